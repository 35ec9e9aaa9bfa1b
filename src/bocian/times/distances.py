"""Where a duration leads from a reference: `dwa dni później`, `przez ostatni rok`."""

from datetime import datetime, time, timedelta

from bocian.times.calendar import DAY, MONTHS_IN, SECONDS_IN, Bounds, add_months, bounds
from bocian.times.meanings import Length, Point, Unit
from bocian.times.placing import containing, grain, is_recurring

_DAYS_IN_MONTH = 30


def precision(duration: Length) -> Unit:
    """`dwa lata temu` is some time in a year, and `półtora roku temu` in a month."""
    amount, unit = duration.parts[-1]
    if unit not in MONTHS_IN:
        return min(unit, Unit.DAY)
    whole = amount is not None and amount % 1 == 0
    return Unit.YEAR if unit > Unit.YEAR or (whole and unit == Unit.YEAR) else Unit.MONTH


def target(reference: Point, duration: Length) -> Point | None:
    """The minute, day, month or year at the far end, if the reference is exact enough."""
    unit = precision(duration)
    exact = reference.clock if unit < Unit.DAY else (grain(reference) or Unit.CENTURY) <= unit
    span = bounds(reference if unit < Unit.DAY else reference._replace(clock=None, part=None))
    if not (exact and span and (moment := _moved(span[0], duration))):
        return None
    period = containing(moment.date(), unit)
    return period._replace(clock=(moment.hour, moment.minute)) if unit < Unit.DAY else period


def inside(point: Point, duration: Length) -> Point | None:
    """A weekday in the week that a duration leads to, or a month in its year: `za rok w maju`."""
    (amount, unit), *more = duration.parts
    if more or not amount or amount % 1 or duration.stretch or duration.anaphoric:
        return None
    cycle = Unit.WEEK if point.weekday and not point.month else Unit.YEAR
    fits = unit == cycle and duration.direction and is_recurring(point) and point.pick is None
    return point._replace(shift=(int(amount) * duration.direction, unit)) if fits else None


def stretch(reference: Point, duration: Length) -> Bounds | None:
    """From the reference to the far end, in whole days."""
    span = bounds(reference._replace(clock=None, part=None))
    if not span or precision(duration) < Unit.DAY:
        return None
    if not (moment := _moved(span[duration.direction > 0], duration)):
        return None
    if duration.direction > 0:
        return span[0], datetime.combine(moment, time.max)
    return datetime.combine(moment, time.min), span[1]


def _moved(moment: datetime, duration: Length) -> datetime | None:
    """`None` for a vague amount, or one that leads off the calendar."""
    try:
        for amount, unit in duration.parts:
            if amount is None:
                return None
            steps = float(amount) * duration.direction
            if unit in MONTHS_IN:
                months = steps * MONTHS_IN[unit]
                moment = datetime.combine(add_months(moment.date(), int(months)), moment.time())
                moment += round((months - int(months)) * _DAYS_IN_MONTH) * DAY
            else:
                moment += timedelta(seconds=steps * SECONDS_IN[unit])
    except (ValueError, OverflowError):
        return None
    return moment
