"""The half of the day that an hour is in, by what is done then: `wstaję o piątej`."""

from collections.abc import Sequence
from itertools import chain, takewhile
from typing import NamedTuple

from bocian.morphology.spelling import fold
from bocian.records import Token
from bocian.times.meanings import Mention, Point
from bocian.times.neighbours import folded

_REACH = 6
_ENDS = frozenset(",;.!?") | folded("i a ale oraz potem")


class _Habit(NamedTuple):
    lemmas: frozenset[str]
    hours: range
    part: str


_HABITS = (
    _Habit(folded("obudzić budzić zbudzić wstać wstawać pobudka budzik rano"), range(3, 12), "MO"),
    _Habit(folded("zasnąć zasypiać usnąć kłaść"), range(1, 13), "NI"),
    _Habit(
        folded("kolacja impreza koncert kino seans spektakl teatr randka piwo wieczór wieczorny"),
        range(6, 11),
        "EV",
    ),
)
_GOING_TO_BED = folded("iść pójść chodzić położyć")


def with_part(point: Point, tokens: Sequence[Token], mention: Mention) -> Point:
    """Add the part of the day that the clause implies, if the point leaves it open."""
    if not (point.clock and point.twelve) or point.part:
        return point
    before = reversed(tokens[max(mention.token - _REACH, 0) : mention.token])
    after = (
        t for t in tokens[mention.token : mention.token + 2 * _REACH] if t.start >= mention.end
    )
    lemmas = set(chain(_clause(list(before)), _clause(list(after))))
    if "spac" in lemmas and not _GOING_TO_BED.isdisjoint(lemmas):
        return point._replace(part="NI")
    for habit in _HABITS:
        if not habit.lemmas.isdisjoint(lemmas):
            return point._replace(part=habit.part) if point.clock[0] in habit.hours else point
    return point


def _clause(tokens: Sequence[Token]) -> list[str]:
    lemmas = (fold(token.lemma.lower()) for token in tokens)
    return list(takewhile(lambda lemma: lemma not in _ENDS, lemmas))
