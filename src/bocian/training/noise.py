"""The ways in which people's typing departs from edited text, and how often training shows each."""

import random
from collections.abc import Callable, Sequence

from bocian.encoder.pretrained import Words
from bocian.morphology.spelling import fold
from bocian.segmentation.units import GLUED, LINE, PARAGRAPH, SPACE

_NOISES: dict[Callable[[str], str], float] = {
    str: 74,
    str.upper: 7,
    str.lower: 7,
    fold: 6,
    lambda word: fold(word).lower(): 3,
    lambda word: fold(word).upper(): 1,
    lambda word: word[:-1] + "e" if word.endswith("ę") else word: 2,
}
_NO_FINAL_STOP = 0.12
_NO_COMMAS = 0.06
_NO_SPACE_AFTER_MARKS = 0.04
_HARD_WRAPPED = 0.08
_WORDS_PER_LINE = 9
_MARKS = frozenset(",.?!")


def choose_noise(rng: random.Random) -> Callable[[str], str]:
    return rng.choices(list(_NOISES), list(_NOISES.values()))[0]


def choose_gaps(sentences: Sequence[Words], rng: random.Random) -> list[int]:
    """What stands before each word of some sentences in a row."""
    wrapped, cramped = rng.random() < _HARD_WRAPPED, rng.random() < _NO_SPACE_AFTER_MARKS
    gaps: list[int] = []
    last = ""
    for sentence in sentences:
        for place, (form, glued) in enumerate(sentence):
            if not gaps:
                gaps.append(PARAGRAPH)
            elif cramped and last in _MARKS and form.isalpha():
                gaps.append(GLUED)
            elif place:
                breaks = wrapped and rng.random() < 1 / _WORDS_PER_LINE
                gaps.append(GLUED if glued else LINE if breaks else SPACE)
            elif any(map(str.isalnum, last)):
                gaps.append(LINE)
            else:
                gaps += rng.choices((SPACE, LINE, PARAGRAPH), (80, 14, 6))
            last = form
    return gaps


def choose_typed(
    forms: Sequence[str], gaps: Sequence[int], opens: Sequence[bool], rng: random.Random
) -> list[int]:
    """The places of the words that are typed: the last full stop or the commas may not be."""
    places = list(range(len(forms)))
    if forms[-1] == "." and not opens[-1] and rng.random() < _NO_FINAL_STOP:
        places.pop()
    if rng.random() < _NO_COMMAS:
        spaced = [gap != GLUED for gap in (*gaps[1:], SPACE)]
        places = [at for at in places if forms[at] != "," or opens[at] or not spaced[at]]
    return places
