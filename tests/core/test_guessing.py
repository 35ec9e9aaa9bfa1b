"""Lemmas of words that the dictionary lacks."""

import pytest

from bocian.morphology import dictionary
from bocian.morphology.word_list import ENGLISH, FOREIGN_NAMES


def lemma_of(nlp, marked):
    doc = nlp(marked.replace("[", "").replace("]", ""))
    [word] = [word for word in doc.words if word.start == marked.index("[")]
    assert not dictionary.analyse(word.text)
    return word.lemma


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("W [Lagosie] wybuchły protesty.", "Lagos"),
        ("Nigdy nie byłam w [Kagoshimie].", "Kagoshima"),
        ("Baza leży na [Okinawie].", "Okinawa"),
        ("To film z Benem [Affleckiem].", "Affleck"),
        ("Zatrzymano go na lotnisku w [Katmandu].", "Katmandu"),
        ("Wyspa należy do archipelagu [Tuvalu].", "Tuvalu"),
        ("Widok na górę [Fuji] zapiera dech.", "Fuji"),
    ],
)
def test_a_well_known_name_is_preferred(nlp, text, lemma):
    assert lemma_of(nlp, text) == lemma


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Kupiłem laptop z [Officem].", "Office"),
        ("Rozmawiał z panem [Savagem].", "Savage"),
        ("Zagrał u Wojciecha [Bućka].", "Bućek"),
    ],
)
def test_a_lemma_gets_back_its_e(nlp, text, lemma):
    assert lemma_of(nlp, text) == lemma


def test_a_listed_mans_surname_does_not_draw_in_a_womans(nlp):
    assert lemma_of(nlp, "Rozmawiał z Julią [Przyłębską].") == "Przyłębska"


@pytest.mark.parametrize("words", [ENGLISH, FOREIGN_NAMES])
def test_a_list_has_its_words_and_nothing_that_spans_them(words):
    first, second, *_, last = words.path.read_text("utf-8").split()
    assert first in words and second in words and last in words
    assert f"{first}\n{second}" not in words and "" not in words and last[1:] * 9 not in words


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Rozmawiałam z freelancerkami o pracy.", "freelancerka"),
        ("Przyglądał się tym chirurżkom długo.", "chirurżka"),
        ("Myślę o tych dramaturżkach często.", "dramaturżka"),
        ("Rozmawiałam z memiarkami o pracy.", "memiarka"),
    ],
)
def test_a_new_name_for_a_woman_is_feminine_in_the_plural_too(tagger, text, lemma):
    assert lemma in tagger(text).terms()
