"""The half of the day that an hour is in, by what is done then and by the hour before it."""

from collections.abc import Sequence
from datetime import date
from itertools import chain, takewhile
from typing import NamedTuple

from bocian.morphology.spelling import fold
from bocian.records import Token
from bocian.times.calendar import DAY, on
from bocian.times.meanings import Mention, Point
from bocian.times.neighbours import folded
from bocian.times.notation import on_clock
from bocian.times.placing import day_of

_REACH = 6
EVENING = (18, 0)
_NOON, _LATE, _DAWN = (12, 0), (22, 0), 5
#: So many hours before the last one may still be meant: `seans o ósmej, wejście o siódmej`.
_EARLIER = 1
_ENDS = frozenset(",;.!?") | folded("i a ale oraz potem")


class _Habit(NamedTuple):
    lemmas: frozenset[str]
    hours: range
    part: str


_HABITS = (
    _Habit(folded("obudzić budzić zbudzić wstać wstawać pobudka budzik rano"), range(3, 12), "MO"),
    _Habit(folded("otwierać otworzyć śniadanie lekcja szkoła"), range(6, 12), "MO"),
    _Habit(folded("zasnąć zasypiać usnąć kłaść"), range(1, 13), "NI"),
    _Habit(folded("noc"), range(1, 6), "NI"),
    _Habit(
        folded("kolacja impreza koncert kino seans spektakl teatr randka piwo wieczór wieczorny"),
        range(6, 11),
        "EV",
    ),
)
_GOING_TO_BED = folded("iść pójść chodzić położyć")


def with_part(point: Point, tokens: Sequence[Token], mention: Mention) -> Point:
    """Add the part of the day that the clause implies, if it is open: `wstaję o piątej`."""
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


def following(point: Point, previous: tuple[int, int]) -> Point:
    """After an hour in the afternoon, `o ósmej` is the evening's, unless that is long over."""
    if not (point.clock and point.twelve) or point.part or previous < _NOON:
        return point
    hour, minute = point.clock
    if previous >= _LATE and hour < _DAWN:
        return point._replace(part="NI")
    is_later = hour < 12 and (hour + 12 + _EARLIER, minute) >= previous
    return point._replace(part="EV") if is_later else point


def closing(point: Point, opening: Point, day: date | None) -> Point:
    """`od 9 do 5` ends in the afternoon, and `od 22.00 do 6.00` on the next day."""
    assert point.clock and opening.clock
    hour, minute = point.clock
    if point.twelve and not point.part:
        later = (hour, minute) < opening.clock < (hour + 12, minute)
        point = point._replace(clock=(hour + 12 * later, minute), twelve=None)
    point = on_clock(point)
    last = opening._replace(clock=point.clock, second=point.second)
    if day and point.clock and point.clock < opening.clock:
        day += DAY
        return last._replace(year=day.year, month=day.month, day=day.day, weekday=None)
    return last


def until(point: Point, since: Point) -> Point:
    """The day of a morning that ends an evening: `w piątek wieczorem, i zostanę do rana`."""
    is_late = since.part == "EV" or (since.clock or _NOON) >= EVENING
    if point.part != "MO" or not is_late or not (day := day_of(since)):
        return since
    return on(day + DAY)


def _clause(tokens: Sequence[Token]) -> list[str]:
    lemmas = (fold(token.lemma.lower()) for token in tokens)
    return list(takewhile(lambda lemma: lemma not in _ENDS, lemmas))
