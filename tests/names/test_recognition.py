import pytest

import bocian
from bocian.morphology.spelling import fold

NEWS = "Wczoraj rozmawiałem z Donaldem Tuskiem w Nowym Targu o wyroku Sądu Najwyższego."


def test_names_have_types_base_forms_and_parts(nlp):
    person, town, court = nlp(NEWS).entities
    assert [(e.text, e.lemma, e.type, e.subtype) for e in (person, town, court)] == [
        ("Donaldem Tuskiem", "Donald Tusk", "PER", "persName"),
        ("Nowym Targu", "Nowy Targ", "LOC", "placeName-settlement"),
        ("Sądu Najwyższego", "Sąd Najwyższy", "ORG", "orgName"),
    ]
    assert [(part.lemma, part.subtype) for part in person.parts] == [
        ("Donald", "persName-forename"),
        ("Tusk", "persName-surname"),
    ]
    assert NEWS[person.parts[1].start : person.parts[1].end] == "Tuskiem"


@pytest.mark.parametrize("spell", [str.upper, fold])
def test_capitals_and_missing_diacritics_change_nothing(nlp, spell):
    found = [(e.start, e.end, e.type) for e in nlp(spell(NEWS)).entities]
    assert found == [(e.start, e.end, e.type) for e in nlp(NEWS).entities]


def test_an_acronyms_adjective_is_derived(nlp):
    (entity,) = nlp("To jest wina PiS-owskich rządów.").entities
    assert (entity.derived, entity.lemma) == (True, "PiS-owski")


def test_a_medical_test_is_no_name(nlp):
    assert not nlp("W badaniu MR i EMG bez zmian.").entities


def test_a_holiday_names_no_person(nlp):
    assert all(entity.derived for entity in nlp("Byliśmy tam w Boże Narodzenie.").entities)


def test_adjectives_and_inhabitants_are_derived(nlp):
    doc = nlp("Polacy boją się rosyjskich rakiet, a Niemka mieszka w Zakopanem i w Rosji.")
    assert [(e.text, e.derived) for e in doc.entities] == [
        ("Polacy", True),
        ("rosyjskich", True),
        ("Niemka", True),
        ("Zakopanem", False),
        ("Rosji", False),
    ]
    assert doc.entities[1].lemma == "rosyjski"


def test_a_surname_goes_to_the_nominative_with_its_forename(nlp):
    doc = nlp("To decyzja Andrzeja Dudy. Podziękował Markowi Wojtkowskiemu.")
    assert [e.lemma for e in doc.entities] == ["Andrzej Duda", "Marek Wojtkowski"]


def test_a_surname_alone_follows_the_full_name(nlp):
    doc = nlp("Trenerem został Marek Sosnowiec. Zdaniem Sosnowca drużyna jest gotowa.")
    assert [e.type for e in doc.entities] == ["PER", "PER"]


def test_no_name_crosses_an_empty_line(nlp):
    assert all("\n" not in e.text for e in nlp("Mówił o tym Jan\n\nKowalski milczał.").entities)


def test_names_are_found_all_along_a_long_text(nlp):
    assert [e.lemma for e in nlp("Mieszkam teraz w Krakowie. " * 400).entities] == ["Kraków"] * 400


def test_without_the_layer_of_links_a_link_raises():
    entity = bocian.load(layers=["names"])(NEWS).entities[0]
    with pytest.raises(bocian.LayerError):
        _ = entity.link


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Rozmawiałem z janem kowalskim o polsce.", ["janem kowalskim", "polsce"]),
        ("Jutro jadę do krakowa, a potem do niemiec.", ["krakowa", "niemiec"]),
        ("Mój brat Adam od wielu lat mieszka i pracuje w warszawie.", ["Adam", "warszawie"]),
        ("Płynął łodzią po jeziorze.", []),
    ],
)
def test_a_name_needs_no_capital_in_a_sentence_that_has_one(nlp, text, expected):
    assert [entity.text for entity in nlp(text).entities] == expected
