"""Dates that programs put into Polish text in English: the head of a quoted mail, an export."""

from bocian.times.chart import Rules
from bocian.times.meanings import Point
from bocian.times.neighbours import ends_inside, is_measured, starts_inside
from bocian.times.words import GLUED, Place

rule = Rules()

_YEARS = range(1900, 2100)


def _stamp(at: Place, day: str, month: int, year: str) -> Point | None:
    if len(day) > 2 or not 1 <= int(day) <= 31 or starts_inside(at) or is_measured(at):
        return None
    if len(year) == 2 and at.last.gap == GLUED and not ends_inside(at):
        return Point(short_year=int(year), month=month, day=int(day))
    return Point(year=int(year), month=month, day=int(day)) if int(year) in _YEARS else None


rule("STAMP", "DIGITS ENGLISH_MONTH _,? DIGITS", "DIGITS _-_ ENGLISH_MONTH _-_ DIGITS")(_stamp)


@rule("STAMP", "ENGLISH_MONTH DIGITS _, DIGITS")
def _month_first(at: Place, month: int, day: str, year: str) -> Point | None:
    """`Oct 22, 2024`."""
    return _stamp(at, day, month, year)


@rule("DATE", "ENGLISH_WEEKDAY _,? STAMP", "STAMP")
def _with_weekday(_: Place, *parts: Point) -> Point:
    return parts[-1]


@rule("DAY_TIME", "DATE at CLOCK|FIGURES")
def _at_hour(_: Place, date: Point, clock: Point) -> Point | None:
    return date.merged(clock)
