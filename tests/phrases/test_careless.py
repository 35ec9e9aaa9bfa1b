import pytest

from bocian.morphology.spelling import fold

EDITED = [
    ("Rząd poprosił Unię Europejską o pomoc.", "Unia Europejska", None),
    ("Proszę o głos posła Michała Wójcika.", "Michał Wójcik", "Michał Wójcik"),
    ("Wybrał się na Mierzeję Wiślaną.", "Mierzeja Wiślana", None),
    ("Był już na Półwyspie Skandynawskim.", "Półwysep Skandynawski", None),
    ("Rząd mówił o pomocy dla Polaków.", "Polacy", "Polska"),
    ("Spotkał też Japończyków.", "Japończycy", "Japonia"),
    ("Mieszkał już przy ul. Kościuszki.", "ul. Kościuszki", None),
    ("Mieszkał już na Nowogrodzkiej.", "Nowogrodzka", None),
    ("Był już w Tottenhamie.", "Tottenham", None),
    ("Mówił, że głosował na Tuska.", "Tusk", "Donald Tusk"),
]
TYPINGS = {"bare": fold, "lower": str.lower, "upper": str.upper}


@pytest.mark.parametrize("typing", TYPINGS)
@pytest.mark.parametrize(("text", "lemma", "link"), EDITED)
def test_a_name_has_the_same_base_form_however_it_is_typed(nlp, text, lemma, link, typing):
    (name,) = nlp(TYPINGS[typing](text)).entities
    assert name.lemma == (lemma if typing == "bare" else TYPINGS[typing](lemma))
    assert link is None or name.link.name == link


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("wczoraj grali chicago bulls", None),
        ("słucham polskiego radia", None),
        ("to była pis-owska ustawa", "Prawo i Sprawiedliwość"),
        ("nie głosuję na ludzi z pisu", "Prawo i Sprawiedliwość"),
    ],
)
def test_a_body_in_lower_case_is_linked_as_a_whole(nlp, text, link):
    (name,) = nlp(text).entities
    assert (name.link and name.link.name) == link


@pytest.mark.parametrize(
    ("phrase", "base"),
    [
        ("Michala Kleibera", "Michał Kleiber"),
        ("Krolestwie Hiszpanii", "Królestwo Hiszpanii"),
        ("Banku Spoldzielczym", "Bank Spółdzielczy"),
        ("badan naukowych", "badania naukowe"),
        ("Tarnow", "Tarnów"),
        ("Slomnikach", "Słomniki"),
        ("Jana Orzela", "Jan Orzel"),
        ("Marie Tussaud", "Marie Tussaud"),
        ("Katy Perry", "Katy Perry"),
        ("Bin Ladena", "Bin Laden"),
        ("General Public License", "General Public License"),
        ("produkcje multimedialne", "produkcje multimedialne"),
    ],
)
def test_a_lone_phrase_may_lack_its_diacritics(nlp, phrase, base):
    assert nlp.lemmatize_phrase(phrase) == base


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Wysłał list przez Poczte Polską.", "Poczta Polska"),
        ("Był w Towarzystwie Przyjaciol Dzieci już dziś.", "Towarzystwo Przyjaciół Dzieci"),
        ("Był już na Wegrzech.", "Węgry"),
        ("Złożył skargę do Urzedu Ochrony Danych Osobowych.", "Urząd Ochrony Danych Osobowych"),
        ("Znał już wyrok Sądu Najwyzszego.", "Sąd Najwyższy"),
        ("Mówił o tym Lech Kaczynski.", "Lech Kaczynski"),
        ("Mówił o tym Lech Kaczynski, ktory był na miejscu.", "Lech Kaczyński"),
    ],
)
def test_a_name_may_lack_only_some_diacritics(nlp, text, lemma):
    assert [name.lemma for name in nlp(text).entities] == [lemma]


def test_women_of_a_nation_are_no_family(nlp):
    names = nlp("Dziękuję Polkom i Polakom.").entities
    assert [name.lemma for name in names] == ["Polki", "Polacy"]
