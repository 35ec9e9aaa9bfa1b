import random

import pytest


@pytest.mark.parametrize(
    ("text", "written", "base"),
    [
        ("Tomasz Sroka zeznał pierwszy. O Sroce nic nie wiadomo.", "Sroce", "Sroka"),
        ("Bukayo Saka strzelił gola. Trener chwalił Sakę.", "Sakę", "Saka"),
        ("Łukasz Biały zeznał pierwszy. Według Białego to błąd.", "Białego", "Biały"),
        ("Elon Musk kupił serwis. Rozmowy z Muskiem trwały długo.", "Muskiem", "Musk"),
        ("Grzegorz Ryś przybył. Słuchano Grzegorza Rysia.", "Grzegorza Rysia", "Grzegorz Ryś"),
        ("Anna Kwiatkowska wygrała. Drugi był Kwiatkowski.", "Kwiatkowski", "Kwiatkowski"),
    ],
)
def test_a_surname_follows_the_full_name(nlp, text, written, base):
    last = nlp(text).entities[-1]
    assert (last.text, last.lemma, last.type) == (written, base, "PER")
    assert last.parts[-1].lemma == base.split()[-1]


@pytest.mark.parametrize(
    ("text", "person"),
    [
        ("Karol Nowy złożył wniosek. Nowy rząd go odrzucił.", "Karol Nowy"),
        ("Ewa Mucha złożyła wniosek. Na stole siedziała mucha.", "Ewa Mucha"),
        ("Mówił Piotr Marszałek. Dziękuję, Panie Marszałku.", "Piotr Marszałek"),
    ],
)
def test_a_common_word_stays_one(nlp, text, person):
    assert [entity.text for entity in nlp(text).entities] == [person]


def test_a_declined_surname_has_the_full_names_link(nlp):
    full, short = nlp("Elon Musk kupił serwis. Rozmowy z Muskiem trwały długo.").entities
    assert full.link.name == short.link.name == "Elon Musk"


def test_repeated_surnames_never_overlap_other_names(sound_names):
    words = "Jan Ewa Sroka Sroce Srokę Nowy Nowego Targu Kania Kani - . , i pani w".split()
    rng = random.Random(1)
    for _ in range(200):
        text = " ".join(rng.choices(words, k=rng.randint(1, 12)))
        assert all(entity.lemma for entity in sound_names(text)), text
