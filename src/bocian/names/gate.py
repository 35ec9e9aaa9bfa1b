"""Choosing the tokens that may be in a name or near one: in edited text, about a third."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from bocian.morphology.spelling import QUOTES

#: How many tokens are read on each side of a likely one.
MARGIN = 3
#: What the network is told of a token's place: it opens a sentence, or follows skipped tokens.
OPENS, RESUMES = 1, 2
#: Words made from the names of places: `olecki`, `olecczanin`.
_DERIVED = ("ski", "cki", "dzki", "anin", "czanka")
_SPREAD = np.ones(2 * MARGIN + 1, np.float32)


class Gate:
    """`hints` are lemmas that start names with no capital or, in title case, to open a sentence."""

    def __init__(self, hints: Iterable[str]) -> None:
        self.hints = frozenset(hints)

    def likely(self, texts: Sequence[str], lemmas: Sequence[str], starts: list[int]) -> set[int]:
        """The places of the likely tokens. `starts` are those where sentences start."""
        hints = self.hints
        found = {
            index
            for index, lemma in enumerate(lemmas)
            if lemma in hints
            or texts[index][0].isupper()
            or lemma[0].isupper()
            or lemma.endswith(_DERIVED)
        }
        for first, sentence in _first_words(texts, starts):
            lemma = lemmas[first]
            if texts[first][0].islower():  # this writer's names may have no capitals either
                found.update(sentence)
            elif _only_opens(texts, lemma, first) and hints.isdisjoint((lemma, lemma.title())):
                found.discard(first)
        return found


def has_inner_capitals(texts: Sequence[str], starts: list[int]) -> bool:
    """Without any, a text's capitals may be a telephone's, and its names may have none."""
    rests = (texts[first + 1 : sentence.stop] for first, sentence in _first_words(texts, starts))
    return any(any(map(str.istitle, rest)) for rest in rests)


def surroundings(
    likely: Iterable[int], starts: list[int], length: int
) -> tuple[list[int], NDArray[np.int64]]:
    """The places to read among so many tokens, with `OPENS` and `RESUMES` for each."""
    marks, opens = np.zeros(length + 1, np.float32), np.zeros(length, np.int64)
    marks[list(likely)], opens[starts] = 1, OPENS
    places = np.convolve(marks, _SPREAD)[MARGIN : MARGIN + length].nonzero()[0]
    flags = opens[places]
    flags[1:] += RESUMES * (places[1:] - places[:-1] > 1)
    return places.tolist(), flags


def with_separators(
    places: list[int], flags: NDArray[np.int64], cells: Iterable[int]
) -> tuple[list[int], NDArray[np.int64], list[int]]:
    """Repeat the place before each of `cells` that is read, and give the rows of the repeats."""
    found = ((bisect_left(places, cell), cell) for cell in cells)
    rows = [row for row, cell in found if row and places[row - 1 : row + 1] == [cell - 1, cell]]
    if not rows:
        return places, flags, []
    flags[rows] = 0
    repeated = np.insert(places, rows, [places[row - 1] for row in rows]).tolist()
    return repeated, np.insert(flags, rows, 0), [row + moved for moved, row in enumerate(rows)]


def _first_words(texts: Sequence[str], starts: list[int]) -> Iterator[tuple[int, range]]:
    for start, end in pairwise([*starts, len(texts)]):
        for index in range(start, end):
            if texts[index][0].isalpha():
                yield index, range(start, end)
                break


def _only_opens(texts: Sequence[str], lemma: str, first: int) -> bool:
    """Whether a first word's capital is all that speaks for it."""
    quoted = first > 0 and texts[first - 1] in QUOTES
    common = lemma.islower() and not lemma.endswith(_DERIVED)
    return common and not quoted and not texts[first][1:].isupper()
