import random

import pytest


@pytest.mark.parametrize("case", ["gen", "dat", "inst", "loc"])
@pytest.mark.parametrize(
    "family",
    [
        "Jan i Anna Kowalscy",
        "Marek i Jacek Nowakowie",
        "Ewa i Anna Kowalskie",
        "bracia Kaczyńscy",
        "siostry Radwańskie",
        "państwo Nowakowie",
    ],
)
def test_a_shared_surname_declines_and_comes_back(nlp, family, case):
    declined = nlp.inflect(family, case=case)
    assert declined.split()[-1] != family.split()[-1]
    assert nlp.lemmatize_phrase(declined) == family


@pytest.mark.parametrize(
    ("phrase", "base"),
    [
        ("siostrą Kowalskiej", "siostra Kowalskiej"),
        ("ojcem Piotra", "ojciec Piotra"),
        ("następcą Wałęsy", "następca Wałęsy"),
        ("doradcą Bidena", "doradca Bidena"),
        ("ojcem Piotrem", "ojciec Piotr"),
        ("panu Kowalskiemu", "pan Kowalski"),
    ],
)
def test_a_name_in_another_case_is_another_persons(nlp, phrase, base):
    assert nlp.lemmatize_phrase(phrase) == base


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Rozmawiałem z Janem i Anną Kowalskimi.", "Anna Kowalska"),
        ("To dom Wandy i Stanisława Jaroszów.", "Stanisław Jarosz"),
        ("Kazimierz Osipów, prezes spółdzielni, odmówił.", "Kazimierz Osipów"),
    ],
)
def test_the_last_of_a_couple_has_the_surname_in_the_singular(nlp, text, last):
    assert [entity.lemma for entity in nlp(text).entities if entity.type == "PER"][-1] == last


@pytest.mark.parametrize("surname", ["Szulc", "Madej", "Nowak"])
def test_a_familys_name_ends_in_owie(nlp, surname):
    assert nlp.inflect(f"pan {surname}", number="pl") == f"panowie {surname}owie"


def test_a_surname_by_itself_is_a_mans(nlp):
    assert nlp.inflect("Kołodziej", case="gen") == "Kołodzieja"


def test_any_run_of_names_and_marks_keeps_its_words(nlp):
    words = 'Jan Anną i Kowalscy braciom pani Wróbel Janusz Cody coś - " , \u00ad \u200b II'.split(
        " "
    )
    rng = random.Random(0)
    for _ in range(300):
        phrase = " ".join(rng.choices(words, k=rng.randint(1, 4)))
        for result in nlp.lemmatize_phrase(phrase), nlp.inflect(phrase, case="dat"):
            assert result.count(" ") == phrase.count(" ")
