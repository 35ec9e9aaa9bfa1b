import random

import pytest


@pytest.mark.parametrize(
    "company",
    [
        "Strabag Sp. z o. o.",
        "InPost sp. z o.o.",
        "Kowalski i Wspólnicy Sp. z o.o.",
        "ABC Logistyka sp. z o.o. sp. k.",
        "Drog-Bud s.c.",
        "Alfa Invest spółka z ograniczoną odpowiedzialnością",
    ],
)
def test_a_companys_name_runs_to_the_end_of_its_legal_form(nlp, company):
    doc = nlp(f"Administratorem danych jest {company} z siedzibą w Poznaniu.")
    assert [(e.text, e.type) for e in doc.entities] == [(company, "ORG"), ("Poznaniu", "LOC")]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Założyłem spółkę z o.o. i teraz mam kłopot.", []),
        (
            "Sąd zasądził od Getin Noble Banku S.A. na rzecz powoda kwotę 120 zł.",
            [("Getin Noble Banku S.A.", "ORG")],
        ),
        ("Napisał S.A. Wotowski.", [("S.A. Wotowski", "PER")]),
        (
            "Wczoraj Jan Kowalski i Alfa sp. z o.o. zawarli umowę.",
            [("Jan Kowalski", "PER"), ("Alfa sp. z o.o.", "ORG")],
        ),
    ],
)
def test_a_legal_form_takes_no_words_that_are_not_its_companys(nlp, text, names):
    assert [(entity.text, entity.type) for entity in nlp(text).entities] == names


def test_names_around_legal_forms_never_overlap_and_hold_their_parts(sound_names):
    words = "Jan Nowak Alfa Warszawa i - & „ ” . w S.A. sp. Sp. z o.o. j. k. s.c. spółka".split()
    rng = random.Random(1)
    for _ in range(300):
        text = " ".join(rng.choices([*words, "sp. z o.o.", "\n\n"], k=rng.randint(1, 12)))
        assert all("\n\n" not in entity.text for entity in sound_names(text)), text
