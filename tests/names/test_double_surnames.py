import random

import pytest


def people(nlp, text):
    return [entity for entity in nlp(text).entities if entity.type == "PER"]


@pytest.mark.parametrize(
    ("written", "base"),
    [("Ireną Janik-Wieczorek", "Irena Janik-Wieczorek"), ("Kamilą Dudek-Kot", "Kamila Dudek-Kot")],
)
def test_a_double_surname_is_whole(nlp, written, base):
    found = people(nlp, f"Rozmawiałem z {written} o pracy.")
    assert [(person.text, person.lemma) for person in found] == [(written, base)]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Sprawę prowadzi {}, była rzeczniczka.", "Adrianna Całus-Polak"),
        ("Podpisała {} Dyrektor Szkoły", "Irena Janik-Wieczorek"),
        ("Sprawę prowadzi {} z Ełku.", "Anna Wójcik–Pająk"),
        ("Pisała o tym {} w swojej pracy.", "H. Madej-Sobota"),
        ("Mówiła o tym pani {}.", "Skiba-Schnepf"),
        ("Mówiła o tym prof. {} na wykładzie.", "Chojna-Duch"),
        ("Wczoraj {} podała się do dymisji.", "Wilk-Duch"),
    ],
)
def test_a_half_may_be_a_common_word(nlp, text, name):
    (person,) = people(nlp, text.format(name))
    assert person.text == person.lemma == name
    assert [part.subtype for part in person.parts[-2:]] == ["persName-surname"] * 2


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Dziś mecz Hurkacz–Sinner.", ["Hurkacz", "Sinner"]),
        ("Wygrała para Anna Nowak-Ewa Kowalska.", ["Anna Nowak", "Ewa Kowalska"]),
        ("Anna Nowak-Dział Kadr", ["Anna Nowak"]),
        ("Podpisał Jan Nowak–Prezes", ["Jan Nowak"]),
    ],
)
def test_a_dash_may_part_two_things(nlp, text, names):
    assert [person.text for person in people(nlp, text)] == names


def test_dashes_anywhere_leave_the_names_sound(sound_names):
    rng = random.Random(0)
    pieces = "Anna H. pani prof. Wilk Duch Polak Schnepf Rzetelska odeszła Ko\xadwal".split()
    gaps = [" ", " ", "-", "-", "–", "\n", "-\n"]
    texts = ("".join(rng.choice(pieces) + rng.choice(gaps) for _ in range(5)) for _ in range(300))
    assert sum(len(sound_names(text)) for text in texts) > 300
