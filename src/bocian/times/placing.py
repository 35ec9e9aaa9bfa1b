"""Completing a point from a reference date: `wczoraj`, `w piątek`, `3 maja`.

These functions raise `ValueError` or `OverflowError` for a result off the calendar.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from bocian.times.calendar import DAY, MONTHS_IN, add_months, bounds, exists, on, settled
from bocian.times.meanings import SEASONS, WEEKEND, Point, Unit
from bocian.times.tense import Tense

#: Stands in for a year that is unknown.
_ANY_YEAR = 2001
#: Two digits mean a year at most this far ahead of the reference.
_YEARS_AHEAD = 15
#: With no verb to go by, a date is in the reference's year unless it is this near in another.
_NEAR_DAYS = range(-31, 92)


def grain(point: Point) -> Unit | None:
    """The smallest unit of the calendar that the point names."""
    if point.day or (point.weekday and point.weekday != WEEKEND):
        return Unit.DAY
    for unit, field in (
        (Unit.WEEK, point.week),
        (Unit.MONTH, point.month),
        (Unit.QUARTER, point.division),
        (Unit.YEAR, point.year),
        (Unit.DECADE, point.decade),
        (Unit.CENTURY, point.century),
    ):
        if field is not None:
            return unit
    return None


def first_day(point: Point) -> date | None:
    if point.year and point.month and point.day and not point.before_christ:
        return date(point.year, point.month, point.day)
    return found[0].date() if (found := bounds(point)) else None


def day_of(point: Point | None) -> date | None:
    """Its first day, whatever its hour. It raises nothing, and is `None` off the calendar."""
    try:
        day = point and settled(point._replace(clock=None, part=None))
        return first_day(day) if day and exists(day) else None
    except (ValueError, OverflowError):
        return None


def containing(day: date, unit: Unit) -> Point:
    """The day, week, month or longer period that `day` falls in."""
    match unit:
        case Unit.WEEK:
            year, week, _ = day.isocalendar()
            return Point(year=year, week=week)
        case Unit.MONTH:
            return Point(year=day.year, month=day.month)
        case Unit.QUARTER:
            return Point(year=day.year, division=f"Q{(day.month + 2) // 3}")
        case Unit.HALF_YEAR:
            return Point(year=day.year, division=f"H{(day.month + 5) // 6}")
        case Unit.YEAR:
            return Point(year=day.year)
        case Unit.DECADE:
            return Point(decade=day.year // 10)
        case Unit.CENTURY:
            return Point(century=(day.year - 1) // 100)
        case Unit.MILLENNIUM:
            return Point(millennium=(day.year - 1) // 1000)
    return on(day)


def shifted(point: Point, reference: Point | None) -> Point:
    """Apply the point's shift. What a reference too coarse cannot tell is left unknown."""
    assert point.shift
    steps, unit = point.shift
    rest = point._replace(shift=None, anaphoric=None)
    unknown = rest if rest.short_decade is not None else rest._replace(vague=unit)
    if reference is None or (grain(reference) or Unit.MILLENNIUM) > unit:
        return unknown
    if reference.before_christ:
        if unit != Unit.YEAR or not reference.year:
            return unknown
        return rest._replace(year=reference.year - steps, before_christ=True)
    yearless = reference.year is None and reference.month is not None
    day = first_day(reference._replace(year=_ANY_YEAR) if yearless else reference)
    if day is None or (yearless and unit not in (Unit.DAY, Unit.MONTH)):
        return unknown
    if unit in MONTHS_IN:
        day = add_months(day, steps * MONTHS_IN[unit])
    else:
        day += steps * DAY * (7 if unit == Unit.WEEK else 1)
    period = containing(day, unit)
    return settled(rest.merged(period._replace(year=None) if yearless else period) or unknown)


def with_century(point: Point, year: int | None) -> Point:
    """Expand `'89` and `lata 80.` near `year`. With no year, only the late decades are sure."""
    if point.short_decade is not None:
        if point.century is not None:
            decade = point.century * 10 + point.short_decade
        elif year is None and point.short_decade < 3:
            return point
        else:
            # A decade is named once it is over, so `lata 20.` in 2024 are the 1920s.
            latest = 199 if year is None else year // 10 - 1
            decade = latest - (latest - point.short_decade) % 10
        return point._replace(decade=decade, short_decade=None, century=None)
    if point.short_year is None or year is None:
        return point
    latest = year + _YEARS_AHEAD
    return point._replace(year=latest - (latest - point.short_year) % 100, short_year=None)


def is_recurring(point: Point) -> bool:
    """Whether the point comes round every year, month or week, and nothing says which is meant."""
    fixed = point.year is not None or point.short_year is not None or point.shift or point.vague
    named = point.month or point.division or point.weekday or point.day or point.easter is not None
    return bool(named) and not fixed


def is_stated(point: Point) -> bool:
    """Whether the words fix the point, with no need of a verb's tense."""
    return bool(point.year or point.short_year or point.shift or point.pick)


def cycle(point: Point) -> Unit | None:
    """How often a recurring point comes round."""
    if not is_recurring(point):
        return None
    if point.weekday and not point.month:
        return Unit.WEEK
    return Unit.MONTH if is_monthly(point) else Unit.YEAR


def is_monthly(point: Point) -> bool:
    """`do 10-go`."""
    return bool(point.day) and not (point.month or point.weekday)


def occurrence(point: Point, today: date, tense: Tense) -> Point:
    """The occurrence of a recurring point that its own words, or else the tense, choose."""
    found = []
    for candidate in _candidates(point._replace(pick=None, anaphoric=None), today):
        if span := bounds(candidate._replace(clock=None, part=None)):
            ahead, behind = (span[0].date() - today).days, (span[1].date() - today).days
            found.append((max(ahead, 0) or min(behind, 0), candidate))
    weekly = point.weekday and not point.month
    if matching := [item for item in found if point.day and _falls_on(item[1], point.weekday)]:
        found = matching
    elif point.pick:
        found = [item for item in found if item[0] * point.pick > 0]
    elif weekly or is_monthly(point) or (tense.sure and tense.direction):
        # People name a weekday to plan, unless the verb looks back.
        found = [item for item in found if item[0] * (tense.direction or 1) >= 0]

    def distance(item: tuple[int, Point]) -> int:
        days, candidate = item
        if tense.direction is None or (point.division in SEASONS and not tense.direction):
            near = candidate.year == today.year or days in _NEAR_DAYS or weekly
            return abs(days) + (0 if near else 1000)
        return abs(days) * (tense.weight if days * tense.direction < 0 else 1)

    return min(found, key=distance)[1] if found else point._replace(pick=None)


def _candidates(point: Point, today: date) -> Iterator[Point]:
    weekly = point.weekday and not point.month
    for step in (-1, 0, 1):
        with suppress(ValueError, OverflowError):
            if weekly:
                year, week, _ = (today + 7 * step * DAY).isocalendar()
                yield settled(point._replace(year=year, week=week))
            elif is_monthly(point):
                year, month = divmod(today.year * 12 + today.month - 1 + step, 12)
                yield point._replace(year=year, month=month + 1)
            else:
                yield settled(point._replace(year=today.year + step))


def _falls_on(point: Point, weekday: int | None) -> bool:
    day = first_day(point) if weekday else None
    return day is not None and day.isoweekday() == weekday
