import random
import re

import pytest

from bocian.formats.marked import Mark, MarkedText
from bocian.training.names_swapping import Swapper

LISTED = [
    ("Dirk van Zorvan", "person"),
    ("Emma Thorn", "person"),
    ("Jan Nowak", "person"),
    ("Louis XIV", "person"),
    ("Zorvex", "organisation"),
]


def person(text, *words):
    start, end = text.index(words[0]), text.index(words[-1]) + len(words[-1])
    labels = [*["persName-forename"] * (len(words) - 1), "persName-surname"]
    parts = zip(words, labels, strict=True)
    return [
        Mark(start, end, "persName"),
        *(Mark(text.index(word), text.index(word) + len(word), label) for word, label in parts),
    ]


def shown(marked):
    return [(marked.text[mark.start : mark.end], mark.label) for mark in marked.marks]


@pytest.fixture(scope="module")
def swap():
    return Swapper(LISTED, 1)


def test_a_new_name_has_the_old_ones_sex_and_case(swap):
    text = "Pada deszcz. Dałem to Piotrowi Kowalskiemu w Polsce. Rozmawiam z Anną Kowalską."
    country = Mark(text.index("Polsce"), text.index("Polsce") + 6, "placeName-country")
    marks = [*person(text, "Piotrowi", "Kowalskiemu"), country, *person(text, "Anną", "Kowalską")]
    swapped = swap(MarkedText(text, marks))
    assert swapped.text == "Dałem to Dirkowi van Zorvanowi w Polsce.\n\nRozmawiam z Emmą Thorn."
    assert shown(swapped) == [
        ("Dirkowi van Zorvanowi", "persName"),
        ("Dirkowi", "persName-forename"),
        ("van Zorvanowi", "persName-surname"),
        ("Polsce", "placeName-country"),
        ("Emmą Thorn", "persName"),
        ("Emmą", "persName-forename"),
        ("Thorn", "persName-surname"),
    ]


def test_a_new_name_comes_with_its_base_form(swap):
    text = "Nie ma Anny Kowalskiej."
    swapped = swap(MarkedText(text, person(text, "Anny", "Kowalskiej")))
    assert [(swapped.text[a:b], base) for a, b, base in swapped.bases] == [
        ("Emmy Thorn", "Emma Thorn")
    ]


def test_a_surname_gives_way_to_a_surname(swap):
    text = "Nie ma Kowalskiej."
    swapped = swap(MarkedText(text, person(text, "Kowalskiej")))
    assert shown(swapped) == [("Thorn", "persName"), ("Thorn", "persName-surname")]


def test_marks_keep_to_their_words(swap):
    names = [("Piotr", "Kowalski"), ("Anny", "Wiśniewskiej"), ("Zielińskiemu",), ("Nowakowie",)]
    rng = random.Random(1)
    for _ in range(40):
        chosen = rng.sample(names, 3)
        gaps = rng.choices([" i ", ", ", ". ", " zna ", "\n\n"], k=3)
        text = "".join(" ".join(words) + gap for words, gap in zip(chosen, gaps, strict=True))
        swapped = swap(MarkedText(text, [m for words in chosen for m in person(text, *words)]))
        wholes = [name for name, label in shown(swapped) if label == "persName"]
        parts = [name for name, label in shown(swapped) if label != "persName"]
        assert " ".join(wholes) == " ".join(parts), text
        words = set(re.findall(r"\w+", swapped.text)) - {"i", "zna"}
        assert words == set(" ".join(parts).split()), text
