"""Sets: `co roku`, `w każdy wtorek`, `dwa razy dziennie`."""

from bocian.morphology.spelling import fold
from bocian.times.chart import FOUND, Rules
from bocian.times.meanings import LAST, WORKDAYS, Length, Point, Recurrence, Unit, length
from bocian.times.neighbours import (
    agree,
    counts_something,
    folded,
    follows_each,
    is_labelled,
    is_name,
    names_weekdays,
    opens_range_of_hours,
    opens_with_weekdays,
)
from bocian.times.rules.clocks import USUAL_MINUTES
from bocian.times.words import LINE, Place

rule = Rules()

_ORDINARY = folded("życie dzień język")
_DAILY, _WEEKLY, _MONTHLY, _YEARLY = (
    length(1, unit) for unit in (Unit.DAY, Unit.WEEK, Unit.MONTH, Unit.YEAR)
)


@rule("Each", "co|~każdy")
def _each(at: Place) -> bool | None:
    # In `tyle samo co rok temu`, `co` compares.
    compares = {at.after(2).form, at.after(3).form} & {"temu", "wczesniej"}
    return None if at.first.form == "co" and compares else True


@rule("SET", "EVERY")
def _every(at: Place, unit: Unit) -> Recurrence | None:
    """`życie codzienne` is ordinary life, and nothing that recurs."""
    nouns = {*at.lemmas_before(1), fold(at.after().token.lemma)}
    return None if at.first.inflections and nouns & _ORDINARY else Recurrence(length(1, unit))


@rule("SET", "Each UNIT_NAME")
def _each_unit(at: Place, unit: Unit) -> Recurrence | None:
    return Recurrence(length(1, unit)) if at.last.is_singular and at.last.form != "wieku" else None


@rule("SET", "CARDINAL na UNIT_NAME")
def _rate(at: Place, _: object, unit: Unit) -> Recurrence | None:
    """`trzy na miesiąc`."""
    rate = at.last.can_be("sg:acc") and not at.after().form.isalnum() and not is_labelled(at)
    return Recurrence(length(1, unit)) if rate else None


@rule("SET", "Each LENGTH")
def _every_length(_: Place, every: Length) -> Recurrence:
    return Recurrence(every)


@rule("SET", "co ORDINAL UNIT_NAME")
def _every_other(_: Place, number: int, unit: Unit) -> Recurrence:
    return Recurrence(length(number, unit))


@rule("SET", "Each WEEKDAY_NAME")
def _every_weekday(_: Place, weekday: int) -> Recurrence:
    return Recurrence(_WEEKLY, Point(weekday=weekday))


@rule("SET", "WEEKDAY_NAME")
def _each_listed_weekday(at: Place, weekday: int) -> Recurrence | None:
    return Recurrence(_WEEKLY, Point(weekday=weekday)) if follows_each(at) else None


@rule("SET", "co ORDINAL WEEKDAY_NAME")
def _every_other_weekday(_: Place, number: int, weekday: int) -> Recurrence:
    return Recurrence(length(number, Unit.WEEK), Point(weekday=weekday))


@rule("SET", "WEEKDAY_NAME")
def _weekdays(at: Place, weekday: int) -> Recurrence | None:
    is_set = opens_with_weekdays(at) and not is_name(at)
    return Recurrence(_WEEKLY, Point(weekday=weekday)) if is_set else None


@rule("SET", "dni robocze|powszednie", "~każdy ~dzień ~roboczy|~powszedni")
def _workdays(at: Place) -> Recurrence | None:
    """`w dni robocze`, but not `w 3 dni robocze`."""
    is_set = len(at) > 2 or at.before().form in ("w", "wszystkie") or at.first.gap >= LINE
    return Recurrence(_WEEKLY, Point(weekday=WORKDAYS)) if is_set else None


@rule("SET", "Each PART_NAME")
def _every_part(_: Place, part: str) -> Recurrence:
    return Recurrence(_DAILY, Point(part=part))


@rule("SET", "PART_NAME")
def _in_parts(at: Place, part: str) -> Recurrence | None:
    """`wieczorami`, `po nocach`."""
    fits = at.first.form.endswith("ami") or (at.before().form, at.first.form) == ("po", "nocach")
    return Recurrence(_DAILY, Point(part=part)) if fits else None


@rule("SET", "Each SEASON_NAME")
def _every_season(_: Place, season: str) -> Recurrence:
    return Recurrence(_YEARLY, Point(division=season))


@rule("SET", "~każdy MONTH_NAME")
def _every_month(at: Place, month: int) -> Recurrence | None:
    return Recurrence(_YEARLY, Point(month=month)) if agree(at.first, at.last) else None


@rule("SET", "DATE|MONTH każdego roku")
def _yearly_on(_: Place, date: Point) -> Recurrence | None:
    return None if date.year or date.shift else Recurrence(_YEARLY, date)


@rule("SET", "WHICH DayWord? każdego miesiąca", "WHICH DayWord miesiąca")
def _monthly_on(_: Place, day: int) -> Recurrence | None:
    if day > 31:
        return None
    return Recurrence(_MONTHLY, Point() if day == LAST else Point(day=day))


@rule("SET", "~każdy? WHICH WEEKDAY_NAME każdego? miesiąca")
def _monthly_on_weekday(_: Place, nth: int, weekday: int) -> Recurrence | None:
    return Recurrence(_MONTHLY, Point(weekday=weekday, nth=nth)) if nth <= 5 else None


rule.alias("Count", "CARDINAL", "Several")
rule.alias("Times", "Count? raz", "Count razy|x", "dwukrotnie|trzykrotnie|kilkakrotnie")


@rule("SET", "Times w|na UNIT_NAME", "Times do? EVERY", "Times do|w ciągu? UNIT_NAME")
@rule("SET", "Times w|na UNIT_SHORT _.", "Times / UNIT_NAME", "Times / UNIT_SHORT _.?")
def _times_a_unit(at: Place, unit: Unit) -> Recurrence | None:
    # `pierwszy raz w roku 2020`
    first_time = at.before().is_tagged("adj") or at.after().form.isdigit()
    return None if first_time else Recurrence(length(1, unit))


@rule("SET", "Times na LENGTH")
def _times_a_length(at: Place, every: Length) -> Recurrence | None:
    return None if at.before().is_tagged("adj") else Recurrence(every)


@rule("SET", "SET ,? At HOUR|TIME", "SET w|we? PART|CLOCK")
def _at_an_hour(at: Place, days: Recurrence, time: Point) -> Recurrence | None:
    if days.on.clock or (days.on.part and not time.clock):
        return None
    daily = days.every == _DAILY or days.on.weekday or days.on.day
    quantity = at.last.form.isdigit() and counts_something(at)
    on = days.on.merged(time)
    return days._replace(on=on) if on and daily and not quantity else None


@rule("ROW_OF_DAYS", "WEEKDAY_NAME")
def _row_of_days(at: Place, weekday: int) -> Recurrence | None:
    return Recurrence(_WEEKLY, Point(weekday=weekday)) if names_weekdays(at) else None


@rule("SET", "SET|ROW_OF_DAYS _:|-? At? HOUR")
def _timetable_row(at: Place, days: Recurrence, time: Point) -> Recurrence | None:
    """`w soboty 9-13`, `czwartki: 14:00`."""
    mark = at.words[at.end - 2].form if at.words[at.end - 3].form.isdigit() else ""
    has_minutes = mark == ":" or (mark == "." and at.last.form in USUAL_MINUTES)
    is_hour = has_minutes or opens_range_of_hours(at)
    return _at_an_hour(at, days, time._replace(twelve=None)) if is_hour else None


rule.alias(FOUND, "SET")
