import random

import pytest


@pytest.mark.parametrize(
    ("text", "lemma", "link"),
    [
        ("Mieszkańcy Piotrkowa Tryb. protestują.", "Piotrków Tryb.", "Piotrków Trybunalski"),
        ("Mieszka w Bielsku Podl. od urodzenia.", "Bielsk Podl.", "Bielsk Podlaski"),
        ("Pracuje w Ostrowcu Św., w hucie.", "Ostrowiec Św.", "Ostrowiec Świętokrzyski"),
        ("Jedzie do Gorzowa Wlkp.", "Gorzów Wlkp.", "Gorzów Wielkopolski"),
        ("W Irlandii Pn. pada.", "Irlandia Pn.", "Irlandia Północna"),
        ("Wrócił z Wlk. Brytanii w maju.", "Wlk. Brytania", "Wielka Brytania"),
        ("To granica Rep. Czeskiej.", "Rep. Czeska", "Czechy"),
        ("Odwiedził Stany Zj. w maju.", "Stany Zj.", "Stany Zjednoczone"),
    ],
)
def test_an_abbreviated_place_is_whole_and_linked(nlp, text, lemma, link):
    doc = nlp(text)
    assert [(name.lemma, name.type, name.link.name) for name in doc.entities] == [
        (lemma, "LOC", link)
    ]
    assert len(doc.sentences) == 1


@pytest.mark.parametrize(
    ("text", "short", "lemma"),
    [
        ("Mieszka w Tomaszowie Maz. od roku.", "Maz", "mazowiecki"),
        ("Mieszka w Ostrowcu Św. od roku.", "Św", "świętokrzyski"),
        ("Stoi tam kościół Św. Anny.", "Św", "święty"),
        ("Był w Rep. Czeskiej.", "Rep", "republika"),
    ],
)
def test_the_abbreviation_has_its_words_lemma(nlp, text, short, lemma):
    assert [token.lemma for token in nlp(text).tokens if token.text == short] == [lemma]


def test_an_abbreviated_town_declines(nlp):
    assert nlp.inflect("Bielsk Podl.", case="loc") == "Bielsku Podl."
    assert nlp.lemmatize_phrase("Rudzie Śl.") == "Ruda Śl."


def test_a_king_is_no_town(sound_names):
    assert [name.type for name in sound_names("Zamek zbudował Kazimierz Wlk. z cegły.")] == ["PER"]


def test_abbreviations_anywhere_leave_the_names_sound(sound_names):
    pieces = "Gorzów Gorzowie Sąd w Jan Korea Czeska Wlkp. Wlk. Rep. Płd. Św. Tryb . , i x".split()
    rng = random.Random(1)
    for _ in range(200):
        words = rng.choices(pieces, k=rng.randint(1, 8))
        sound_names("".join(word + rng.choice([" ", " ", " ", "\n", ""]) for word in words).strip())


def test_a_main_station_is_one_name(nlp):
    names = nlp("Jadę do Gdyni Gł. przez Wrocław Gł. i Kutno.").entities
    assert [name.lemma for name in names] == ["Gdynia Gł.", "Wrocław Gł.", "Kutno"]
