"""Dates whose month is a word: `3 maja`, `14 lut. 2024`."""

from bocian.times.chart import Rules
from bocian.times.meanings import LAST, Point
from bocian.times.neighbours import ends_inside, folded, is_capitalised, modifies_noun
from bocian.times.rules.years import RECENT_YEARS
from bocian.times.words import GLUED, LINE, Place

rule = Rules()

#: A day up to this is taken for a mistake in a date, and gets no value.
HIGHEST_DAY = 39
BEFORE_DATE = folded("od do z ze dnia dniu dniem dniach dn na termin terminie data czyli")
#: These follow the date of a post, and count nothing: `15 grudnia, 2021 o 10:15`.
_AFTER_POSTED = folded("o w we przez godz at by autor")
_YEARS_OF_POSTS = range(1995, 2041)


@rule("DATE", "NTH MONTH")
def _day_and_month(at: Place, day: int, month: Point) -> Point | None:
    """`3 maja`, `15 bm.`, `10 przyszłego miesiąca`."""
    words = at.words[at.start + 1 : at.end]
    if month.pick is not None or day > HIGHEST_DAY or words[0].form.startswith("miesia"):
        return None
    if month.shift and month.month is None:
        genitive = at.last.can_be("gen") or not at.last.inflections
        return month._replace(day=day) if genitive and day else None
    name = next((word for word in words if "MONTH_NAME" in word.symbols), None)
    if name is None or (name.gap >= LINE and is_capitalised(name)):
        return None
    feminine = "FEMININE" in at.first.symbols and not at.first.can_be("sg:gen:m3")
    return (
        None
        if feminine or (name.can_be("loc") and not name.can_be("gen"))
        else month._replace(day=day)
    )


@rule("DATE", "BARE_YEAR NTH MONTH_NAME")
def _year_first(at: Place, year: Point, day: int, month: int) -> Point | None:
    """`1989 4 czerwca`, as chronicles have it."""
    heading = at.first.gap >= LINE and at.words[at.start + 1].gap < LINE
    return year._replace(month=month, day=day) if heading and day <= 31 else None


@rule("DATE", "NTH MONTH_NAME _, DIGITS YearWord?")
def _year_after_comma(at: Place, day: int, month: int, year: str) -> Point | None:
    """`15 grudnia, 2021`, as blogs print it; but `15 grudnia, 2000 osób` has a count."""
    years = _YEARS_OF_POSTS if at.last.form.isdigit() else RECENT_YEARS
    is_year = len(year) == 4 and int(year) in years and 1 <= day <= 31
    if not is_year or not at.first.form.isdigit() or ends_inside(at):
        return None
    after = at.after()
    goes_on = after.form.isalpha() and after.gap < LINE and after.token.text.islower()
    is_other = goes_on and at.last.form.isdigit() and after.form not in _AFTER_POSTED
    return None if is_other else Point(year=int(year), month=month, day=day)


@rule("DATE", "NTH MONTH_SHORT _.? YEAR|BARE_YEAR?")
def _day_and_short_month(at: Place, day: int, month: int, year: Point | None) -> Point | None:
    # `sie` is `się` without its diacritic, and `lis` is a fox.
    word = at.last.form in ("sie", "lis", "lip", "mar") and not is_capitalised(at.last)
    if not 1 <= day <= 31 or (word and at.before().form not in BEFORE_DATE):
        return None
    return (year or Point())._replace(month=month, day=day)


@rule("DATE", "NTH MONTH_NAME DIGITS YearWord?")
def _two_digit_year(at: Place, day: int, month: int, digits: str) -> Point | None:
    """`14 kwietnia 15 r.`; without `r.`, nothing may follow."""
    closed = not at.last.form.isdigit() or not at.after().form
    fits = closed and len(digits) == 2 and 1 <= day <= 31
    return Point(short_year=int(digits), month=month, day=day) if fits else None


@rule("MONTH_FIRST", "MONTH_NAME NTH", "MONTH_SHORT _.? NTH")
def _month_first(at: Place, month: int, day: int) -> Point | None:
    """`Luty 15`, as blogs and calendars translated from English print it."""
    before, after = at.before(), at.after()
    heading = not before.form.isalnum() or "WEEKDAY_NAME" in before.symbols
    if not heading or at.last.form == "." or ends_inside(at, ".,:") or not 1 <= day <= 31:
        return None
    if len(after.form) == 4 and after.form.isdigit():
        return Point(month=month, day=day)
    capital = at.first.token.text[:2].istitle() and after.gap != GLUED
    closed = after.form in ("", ",", "-") or after.gap >= LINE
    goes_on = modifies_noun(at) or after.is_tagged("fin", "praet")
    return Point(month=month, day=day) if closed or (capital and not goes_on) else None


@rule("DATE", "MONTH_FIRST ,? YEAR|BARE_YEAR", "BARE_YEAR|YEAR , MONTH_FIRST")
def _month_first_and_year(_: Place, first: Point, second: Point) -> Point | None:
    return first.merged(second)


rule.alias("DATE", "MONTH_FIRST")


@rule("DATE", "WHICH dzień|dnia|dniu|dniem w|we? MONTH", "LAST_OF MONTH")
def _nth_day(_: Place, day: int, month: Point) -> Point | None:
    return month._replace(day=day) if day <= 31 else None


rule.constant("LAST_OF", LAST, "ostatniego")
