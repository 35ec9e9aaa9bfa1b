"""Choosing the plain sentences that a teacher may label."""

from collections.abc import Callable, Iterable, Sequence

from bocian.errors import InputError
from bocian.segmentation.units import find_units

_LONGEST_SENTENCE = 120
#: A sentence that opens or ends with this many letters of a gold one is taken for a copy of it.
_OVERLAP = 50


def novelty(gold: Iterable[str]) -> Callable[[Sequence[str]], bool]:
    """Whether some words are a sentence that is not too long, and is no copy of a `gold` one."""
    seen = {key for sentence in gold for key in _keys(sentence)}
    return lambda words: (
        0 < len(words) <= _LONGEST_SENTENCE and seen.isdisjoint(_keys("".join(words)))
    )


def new_lines(lines: Iterable[str], gold: Iterable[str]) -> list[str]:
    """The lines that are not `gold` sentences, which keeps the held-out ones out of training."""
    is_new = novelty(gold)
    fresh = [line.strip() for line in lines if is_new(find_units(line).forms)]
    if not fresh:
        raise InputError("the unlabelled text holds no sentence that the gold data lacks")
    return fresh


def _keys(sentence: str) -> tuple[str, str]:
    letters = "".join(filter(str.isalpha, sentence)).lower()
    return letters[:_OVERLAP], letters[-_OVERLAP:]
