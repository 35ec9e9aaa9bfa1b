"""Meanings written as TIMEX3 values, the way KPWr writes them."""

from decimal import Decimal

from bocian.times.calendar import exists
from bocian.times.meanings import LAST, WEEKEND, WORKDAYS, Length, Meaning, Point, Recurrence, Unit

#: The hours that mean the afternoon when nothing else is said.
_AFTERNOON = range(1, 6)
_MINUTES_IN_DAY = 1440
_LETTERS = {
    Unit.SECOND: (1, "S"),
    Unit.MINUTE: (1, "M"),
    Unit.HOUR: (1, "H"),
    Unit.DAY: (1, "D"),
    Unit.WEEK: (1, "W"),
    Unit.MONTH: (1, "M"),
    Unit.QUARTER: (3, "M"),
    Unit.HALF_YEAR: (6, "M"),
    Unit.YEAR: (1, "Y"),
    Unit.DECADE: (1, "DE"),
    Unit.CENTURY: (1, "CE"),
    Unit.MILLENNIUM: (1, "ML"),
}
_SEVERAL_DAYS = {WEEKEND: "WE", WORKDAYS: "WD"}
#: How each unit is written where it is unknown, where it recurs, and where it is an offset.
_SHAPES = {
    Unit.DAY: ("xxxx-xx-xx", "xxxx-xx-XX", "0000-00-{:02}"),
    Unit.WEEK: ("xxxx-Wxx", "xxxx-WXX", "0000-W{:02}"),
    Unit.MONTH: ("xxxx-xx", "xxxx-XX", "0000-{:02}"),
    Unit.QUARTER: ("xxxx-Qx", "xxxx-QX", "0000-Q{}"),
    Unit.HALF_YEAR: ("xxxx-Hx", "xxxx-HX", "0000-H{}"),
    Unit.YEAR: ("xxxx", "XXXX", "{:04}"),
    Unit.DECADE: ("xxx", "XXX", "{:03}"),
    Unit.CENTURY: ("xx", "XX", "{:02}"),
    Unit.MILLENNIUM: ("x", "X", "{}"),
}


def kind(meaning: Meaning) -> str:
    if isinstance(meaning, Point):
        return "TIME" if meaning.has_time else "DATE"
    return "DURATION" if isinstance(meaning, Length) else "SET"


def write(meaning: Meaning) -> str | None:
    """The value, or `None` for a date that does not exist."""
    if isinstance(meaning, Length):
        return _length(meaning)
    if isinstance(meaning, Recurrence):
        return _recurrence(meaning)
    if not exists(meaning):
        return None
    pick = "<" if meaning.pick == -1 else ">" if meaning.pick else ""
    return pick + _date(meaning) + _time(meaning)


def on_clock(point: Point) -> Point:
    """Settle the hour on the 24-hour clock: `ósma wieczorem` is 20:00, and `trzecia` 15:00."""
    if not point.clock:
        return point
    hour, minute = point.clock
    if point.part == "NI" and hour <= 12:
        hour = 24 if hour == 12 else hour + 12 * (hour >= 7)
    elif point.part in ("AF", "EV"):
        hour += 12 * (hour < 12)
    elif point.part == "MI" or (point.twelve and not point.part):
        hour += 12 * (hour in _AFTERNOON or (hour == _AFTERNOON.stop and minute < 0))
    # Midnight is 24:00, so a quarter past it is 00:15.
    minutes = hour * 60 + minute
    hour, minute = divmod(minutes if minutes == _MINUTES_IN_DAY else minutes % _MINUTES_IN_DAY, 60)
    return point._replace(clock=(hour, minute), twelve=None, part=None)


def _length(duration: Length) -> str:
    days, hours = "", ""
    for amount, unit in duration.parts:
        if amount is None:
            return "VAGUE"
        factor, letter = _LETTERS[unit]
        text = f"{Decimal(amount * factor).normalize():f}{letter}"
        days, hours = (days + text, hours) if unit >= Unit.DAY else (days, hours + text)
    return f"P{days}T{hours}" if hours else f"P{days}"


def _recurrence(recurrence: Recurrence) -> str | None:
    (amount, unit), *rest = recurrence.every.parts
    if amount != 1 or rest or unit < Unit.DAY:
        return _length(recurrence.every)
    on = on_clock(recurrence.on)
    return _SHAPES[unit][1] + _below(on, unit) + _time(on) if exists(on) else None


def _date(point: Point) -> str:
    era = "BC" if point.before_christ else ""
    half = f"-H{point.half}" if point.half else ""
    if point.shift:
        steps, unit = point.shift
        offset = "+-"[steps < 0] + _SHAPES[unit][2].format(abs(steps))
        return offset + _below(point, unit) + half
    if point.year is not None or point.short_year is not None:
        year = f"xx{point.short_year:02}" if point.year is None else f"{era}{point.year:04}"
        return year + _below(point, Unit.YEAR) + half
    if point.decade is not None:
        return f"{era}{point.decade:03}{half}"
    if point.century is not None:
        return f"{era}{point.century:02}{_below(point, Unit.CENTURY)}{half}"
    if point.millennium is not None:
        return f"{era}{point.millennium}{half}"
    if point.short_decade is not None:
        return f"xx{point.short_decade}{half}"
    if below := _below(point, Unit.YEAR):
        return f"xxxx{below}{half}"
    return _SHAPES[point.vague][0] + half if point.vague in _SHAPES else ""


def _below(point: Point, unit: Unit) -> str:
    """What the point says within `unit`."""
    if unit == Unit.CENTURY:
        return "" if point.short_decade is None else str(point.short_decade)
    weekday = f"-{_SEVERAL_DAYS.get(point.weekday, point.weekday)}" if point.weekday else ""
    day = "" if point.day is None else "-xx" if point.day == LAST else f"-{point.day:02}"
    if unit == Unit.WEEK:
        return weekday
    within_month = day or ("-xx" if point.nth and weekday else "")
    if unit == Unit.MONTH:
        return within_month
    if unit != Unit.YEAR:
        return ""
    if point.month:
        return f"-{point.month:02}{within_month}"
    if day or point.easter is not None:
        return f"-xx{day or '-xx'}"
    if point.week or weekday:
        return f"-W{point.week:02}{weekday}" if point.week else f"-Wxx{weekday}"
    return f"-{point.division}" if point.division else ""


def _time(point: Point) -> str:
    if point.clock:
        # A small `t` says that the half of the day is unknown.
        letter = "t" if point.twelve and not point.part else "T"
        hour, minute = on_clock(point._replace(twelve=None)).clock or (0, 0)
        seconds = "" if point.second is None else f":{point.second:02}"
        return f"{letter}{hour:02}:{minute:02}{seconds}"
    if point.part:
        return f"T{point.part}"
    return "txx:xx" if point.has_time else ""
