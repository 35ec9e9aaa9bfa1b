import pytest


@pytest.fixture(scope="module")
def names(nlp):
    return lambda text: [name for name in nlp(text).entities if not name.derived]


@pytest.mark.parametrize(
    ("text", "streets"),
    [
        ("Znowu korek na Sobieskiego.", ["Sobieskiego"]),
        ("Mieszkam przy Kościuszki, pracuję na Piłsudskiego.", ["Kościuszki", "Piłsudskiego"]),
        ("mieszkam na piłsudskiego", ["piłsudskiego"]),
        ("Skręć w Mickiewicza.", ["Mickiewicza"]),
        ("Czekam na Prusa 12a.", ["Prusa"]),
        ("Na Traugutta nie ma prądu.", ["Traugutta"]),
        ("Wypadek na Jana Pawła II i remont na Legionów.", ["Jana Pawła II", "Legionów"]),
        ("Nie świecą latarnie przy Burzyńskiego i Kopernika.", ["Burzyńskiego", "Kopernika"]),
        ("Korek na Placu Wilsona.", ["Plac Wilsona"]),
    ],
)
def test_a_patron_by_himself_is_a_street_that_keeps_its_genitive(names, text, streets):
    assert [(n.lemma, n.subtype, n.link) for n in names(text)] == [
        (street, "geogName", None) for street in streets
    ]


@pytest.mark.parametrize(
    ("text", "person"),
    [
        ("To był zamach na Narutowicza.", "Narutowicz"),
        ("Głosowali na Piłsudskiego.", "Piłsudski"),
        ("Przepisał mieszkanie na Kowalskiego.", "Kowalski"),
        ("Zrzucił wypadek na Nowaka.", "Nowak"),
        ("Był na Chopina zły.", "Chopin"),
        ("Przy Kowalskiego domu stał wóz.", "Kowalski"),
    ],
)
def test_a_man_after_the_same_preposition_stays_a_man(names, text, person):
    assert [(name.lemma, name.type) for name in names(text)] == [(person, "PER")]


def test_a_street_does_not_follow_its_patron_in_the_document(names):
    poet, street = names("Adam Mickiewicz ma pomnik. Mieszkam na Mickiewicza.")
    assert (poet.type, street.type, street.link) == ("PER", "LOC", None)


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("Mieszkam na Pradze, a brat w Pradze.", ["Q1637419", "Q1085"]),
        ("Jadę na Pragę, a potem do Pragi.", ["Q1637419", "Q1085"]),
        ("Mieszkam na Włochach, a urlop spędzam we Włoszech.", ["Q1671187", "Q38"]),
        ("Z warszawskich Włoch jedzie się długo.", ["Q1671187"]),
        ("Zależy nam na Włochach.", ["Q38"]),
        ("Na łódzkim Widzewie nie ma wody. Widzew wygrał mecz.", [None, "Q244981"]),
    ],
)
def test_a_district_is_not_linked_to_its_namesake(names, text, links):
    assert [name.link and name.link.id for name in names(text)] == links
