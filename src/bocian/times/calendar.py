"""Calendar arithmetic: where a fully stated point begins and ends."""

from calendar import monthrange
from datetime import MAXYEAR, MINYEAR, date, datetime, timedelta

from bocian.times.meanings import LAST, SEASONS, WEEKEND, Point, Unit

#: The first moment of a period, and its last microsecond.
Bounds = tuple[datetime, datetime]

DAY = timedelta(days=1)
TICK = timedelta(microseconds=1)
MONTHS_IN = {
    Unit.MONTH: 1,
    Unit.QUARTER: 3,
    Unit.HALF_YEAR: 6,
    Unit.YEAR: 12,
    Unit.DECADE: 120,
    Unit.CENTURY: 1200,
    Unit.MILLENNIUM: 12000,
}
SECONDS_IN = {Unit.SECOND: 1, Unit.MINUTE: 60, Unit.HOUR: 3600, Unit.DAY: 86400, Unit.WEEK: 604800}

_LEAP_YEAR = 2000
#: From which hour up to which. A night belongs to the day on which it starts.
_PARTS = {"MO": (4, 12), "MI": (11, 13), "AF": (12, 18), "EV": (18, 24), "NI": (22, 30)}
#: The first days of the seasons. A winter belongs to the year in which it ends.
_SEASON_STARTS = {"SP": (3, 21), "SU": (6, 22), "FA": (9, 23), "WI": (12, 22)}


def easter(year: int) -> date:
    """Easter Sunday in the Gregorian calendar, by Gauss's method as Lichtenberg amended it."""
    century, golden = year // 100, year % 19
    solar = (3 * century + 3) // 4
    moon = (19 * golden + 15 + solar - (8 * century + 13) // 25) % 30
    full_moon = 21 + moon - (moon + golden // 11) // 29
    paschal = date(year, 3, 1) + (full_moon - 1) * DAY
    return paschal + (7 - paschal.isoweekday() % 7) * DAY


def on(day: date) -> Point:
    return Point(year=day.year, month=day.month, day=day.day)


def add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    first = date(year, month + 1, 1)
    return first.replace(day=min(day.day, monthrange(year, month + 1)[1]))


def exists(point: Point) -> bool:
    """Whether the calendar has such a day and year."""
    if point.year is not None and not MINYEAR <= point.year <= MAXYEAR:
        return False
    if point.day is None or point.day == LAST:
        return True
    year = _LEAP_YEAR if point.year is None or point.before_christ else point.year
    return 1 <= point.day <= monthrange(year, point.month or 1)[1]


def settled(point: Point) -> Point:
    """Turn a rule such as `the last Sunday of March` into its day, once the year is known.

    Raises `ValueError` if there is no such day.
    """
    year, month, weekday = point.year, point.month, point.weekday
    if year is None or point.before_christ:
        return point
    if point.easter is not None:
        day = easter(year) + point.easter * DAY
        return point._replace(month=day.month, day=day.day, easter=None)
    if month and point.day == LAST:
        return point._replace(day=monthrange(year, month)[1])
    if month and point.nth:
        # A week belongs to the month that holds its Thursday, and a weekend to its Saturday's.
        wanted = 4 if weekday is None else 6 if weekday == WEEKEND else weekday
        starts, count = monthrange(year, month)
        days = range((wanted - 1 - starts) % 7 + 1, count + 1, 7)
        if point.nth > len(days):
            raise ValueError("the month is too short")
        day = date(year, month, days[point.nth if point.nth < 0 else point.nth - 1])
        if weekday not in (None, WEEKEND):
            return point._replace(day=day.day, nth=None)
        year, week, _ = day.isocalendar()
        return point._replace(year=year, month=None, week=week, nth=None)
    if point.week and weekday and weekday != WEEKEND:
        day = date.fromisocalendar(year, point.week, weekday)
        return point._replace(year=day.year, month=day.month, day=day.day, week=None)
    return point


def bounds(point: Point) -> Bounds | None:
    """`None` unless the point is one stretch of the years that `datetime` can hold."""
    if point.before_christ or point.vague:
        return None
    try:
        if not (days := _days(point)):
            return None
        first, last = days
        if point.half:
            middle = _middle(point, first, last)
            first, last = (first, middle - DAY) if point.half == 1 else (middle, last)
        start = datetime(first.year, first.month, first.day)
        if point.clock and point.day:
            hour, minute = point.clock
            start += timedelta(hours=hour, minutes=minute, seconds=point.second or 0)
            return start, start + (timedelta(seconds=60 if point.second is None else 1) - TICK)
        if point.part and point.day:
            opens, closes = _PARTS[point.part]
            return start + timedelta(hours=opens), start + (timedelta(hours=closes) - TICK)
        return start, datetime.combine(last, datetime.max.time())
    except (ValueError, OverflowError):
        return None


def _middle(point: Point, first: date, last: date) -> date:
    if point.year is None:
        return first.replace(year=(first.year + last.year + 1) // 2)
    return first.replace(day=16) if point.month else first + (last - first + DAY) // 2


def _days(point: Point) -> tuple[date, date] | None:
    year, month = point.year, point.month
    if year is None:
        if point.decade is not None:
            return date(max(1, point.decade * 10), 1, 1), date(point.decade * 10 + 9, 12, 31)
        # The 20th century runs from 1901 to 2000.
        for number, years in ((point.century, 100), (point.millennium, 1000)):
            if number is not None:
                return date(number * years + 1, 1, 1), date(number * years + years, 12, 31)
        return None
    if month:
        last = point.day or monthrange(year, month)[1]
        return date(year, month, point.day or 1), date(year, month, last)
    if point.week:
        first = date.fromisocalendar(year, point.week, 6 if point.weekday == WEEKEND else 1)
        return first, date.fromisocalendar(year, point.week, 7)
    if point.division in SEASONS:
        following = SEASONS[(SEASONS.index(point.division) + 1) % 4]
        first = date(year - (point.division == "WI"), *_SEASON_STARTS[point.division])
        return first, date(year, *_SEASON_STARTS[following]) - DAY
    if point.division:
        months = 3 if point.division[0] == "Q" else 6
        month = int(point.division[1]) * months
        return date(year, month - months + 1, 1), date(year, month, monthrange(year, month)[1])
    return None if point.day or point.weekday else (date(year, 1, 1), date(year, 12, 31))
