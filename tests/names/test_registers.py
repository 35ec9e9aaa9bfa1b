import random

import pytest


def people(nlp, text):
    return [entity for entity in nlp(text).entities if entity.type == "PER"]


@pytest.mark.parametrize(
    "name",
    ["KRUK Agnieszka Olga", "Kaczor Władysław Łukasz", "CZARNY Andrzej", "NOWAK-LIS Anna Maria"],
)
def test_a_candidate_is_one_person(nlp, name):
    (person,) = people(nlp, f"3. {name}, lat 45, wykształcenie wyższe")
    assert person.text == person.lemma == name
    kinds = [part.subtype for part in person.parts]
    assert kinds == ["persName-surname"] + ["persName-forename"] * name.count(" ")


@pytest.mark.parametrize(
    ("entry", "authors"),
    [
        ("Sowa D., Historia gospodarcza, 2010.", ["Sowa D."]),
        ("[4] Wieczorek J., Białek A. M., Chemia ogólna.", ["Wieczorek J.", "Białek A. M."]),
        ("Cichy J. (2019), Rynek pracy.", ["Cichy J."]),
        ("Sowa, J., Lis, A. M. i Kot, E. (2020). Rynek.", ["Sowa, J.", "Lis, A. M.", "Kot, E."]),
        ("Nowak-Lis, A., & Smith, J. (2019). Rynek.", ["Nowak-Lis, A.", "Smith, J."]),
    ],
)
def test_an_author_has_the_initials_that_follow(nlp, entry, authors):
    assert [(person.text, person.lemma) for person in people(nlp, entry)] == [
        (author, author) for author in authors
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Świadek J. K., Prezes Zarządu, zeznał inaczej.",
        "Oskarżony M. B., Polak, milczał.",
        "Witamina C., Magnez i cynk.",
        "Król A., który tam był, odjechał.",
    ],
)
def test_a_common_word_before_initials_is_no_author(nlp, text):
    assert not any(person.start == 0 for person in people(nlp, text))


def test_a_rulers_title_is_no_surname(nlp):
    assert [p.text for p in people(nlp, "Cesarz Franciszek Józef zmarł.")] == ["Franciszek Józef"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Mickiewicz, Adam (1798-1855)", ["Mickiewicz, Adam"]),
        ("Autor: Kowalski, Jan; Nowak, Anna.", ["Kowalski, Jan", "Nowak, Anna"]),
        ("Dobra, Marek.", ["Marek"]),
        ("Obecni: Marek, Adam.", ["Marek", "Adam"]),
        ("Warszawa, Anna", ["Anna"]),
    ],
)
def test_a_catalogues_heading_is_one_person(nlp, text, names):
    assert [person.text for person in people(nlp, text)] == names


def test_commas_anywhere_leave_the_names_sound(sound_names):
    rng = random.Random(0)
    pieces = ["Sowa, J.", "Lis, A. M.", "Nowak-Kot, Anna", "Adam", "(2020)", "i", "&", "\xad"]
    gaps = [" ", " ", ", ", "; ", "\n", ""]
    texts = ("".join(rng.choice(pieces) + rng.choice(gaps) for _ in range(4)) for _ in range(200))
    assert sum(len(sound_names(text)) for text in texts) > 200
