"""Dates in figures: `12.03.2024`, `2024-03-12`, `3 V`."""

from bocian.morphology.spelling import fold
from bocian.times.chart import FOUND, Rules
from bocian.times.dotted import DATE_DOT, HOUR_DOT, NUMBER_DOT
from bocian.times.meanings import Point
from bocian.times.neighbours import (
    HAVING,
    counts_something,
    ends_inside,
    folded,
    is_called_a_date,
    is_deadline,
    is_labelled,
    is_measured,
    modifies_noun,
    numbers_document,
    starts_inside,
)
from bocian.times.rules.dates import BEFORE_DATE, HIGHEST_DAY
from bocian.times.rules.years import RECENT_YEARS, YEARS
from bocian.times.words import GLUED, LINE, SPACE, Place

rule = Rules()

#: Near words that begin so, these are volts and times, and no months.
_RATED = {
    "v": tuple("akumulator bateri ladowa napieci prad przetworni wejsciow wyjsciow zasila".split()),
    "x": ("powieksz", "przybliz", "zoom"),
}
_RATING_REACH = 6
#: Nobody names such an hour without a preposition, so `02.05` is a date.
_SMALL_HOURS = folded("01 02 03 04")
#: Past verbs that take no amount, so even `8.03` after them is a date.
_EVENTS = folded(
    "dotrzeć dojść przyjść przyjechać wrócić wyjechać wysłać złożyć zamówić zgłosić odebrać "
    "otrzymać podpisać napisać dzwonić zadzwonić urodzić umrzeć zemrzeć odbyć minąć upłynąć"
)


def _numeric(at: Place, day: str, month: str | int, year: str | None) -> Point | None:
    if len(day) > 2 or len(str(month)) > 2 or len(year or "00") not in (2, 4):
        return None
    days, months = int(day), int(month)
    marks = {word.form for word in at.words[at.start + 1 : at.start + 4 : 2]}
    if months > 12 >= days and "." not in marks:
        days, months = months, days
    if not (1 <= days <= HIGHEST_DAY and 1 <= months <= 12) or is_measured(at):
        return None
    point = Point(month=months, day=days)
    if year is None:
        return point
    if len(year) == 2:
        return point._replace(short_year=int(year))
    return point._replace(year=int(year)) if int(year) >= YEARS.start else None


@rule(
    "DATE",
    "DIGITS _. DIGITS _. DIGITS YearWord?",
    "DIGITS _._ DIGITS DIGITS YearWord",
    "DIGITS _/_ DIGITS _/_ DIGITS YearWord?",
    "DIGITS _-_ DIGITS _-_ DIGITS YearWord?",
)
def _in_figures(at: Place, first: str, month: str, third: str) -> Point | None:
    mark = at.words[at.start + 1].form
    inside = starts_inside(at, mark) or (ends_inside(at, mark) and at.after().form != "t")
    if len(first) == 4:
        valid = len(month) <= 2 and int(month) <= 12 and not (inside and mark != "-")
        is_code = starts_inside(at) or (len(month) < 2 and is_labelled(at))  # `PN-EN 1992-1-1`
        return _numeric(at, third, month, first) if valid and not is_code else None
    if len(third) == 2 and at.last.form.isdigit():
        # `1.2.10` is a version or a section, `12-05-33` may be a telephone number,
        # and `3/6/12 miesięcy` is a choice.
        spaced = any(word.gap != GLUED for word in at.words[at.start + 1 : at.end])
        is_version = mark == "." and len(month) < 2 and not is_called_a_date(at)
        is_choice = "UNIT_NAME" in at.after().symbols and at.after().can_be("pl")
        if is_version or spaced or is_choice or is_labelled(at):
            return None
    is_code = (inside and len(third) != 4) or (mark != "." and numbers_document(at))
    return None if is_code else _numeric(at, first, month, third)


@rule("DATE", "DIGITS _._ DIGITS DIGITS")
def _year_set_off(at: Place, day: str, month: str, year: str) -> Point | None:
    """`z dnia 26.10 2016`; but `26.10 2000 zł` is a date and an amount."""
    is_year = len(year) == 4 and int(year) in RECENT_YEARS and at.last.gap == SPACE
    is_cued = at.before().form in BEFORE_DATE or is_called_a_date(at)
    if not (is_year and is_cued and len(month) == 2) or starts_inside(at) or ends_inside(at):
        return None
    return None if counts_something(at) else _numeric(at, day, month, year)


@rule("DATE", "DIGITS _,_ DIGITS _,_ DIGITS YearWord?")
def _with_commas(at: Place, day: str, month: str, year: str) -> Point | None:
    """`z dnia 12,11,2023`, from a numeric keypad, which has no full stop."""
    is_cued = not at.last.form.isdigit() or is_called_a_date(at)
    fits = len(month) == 2 and month <= "12" and len(year) == 4 and int(year) in RECENT_YEARS
    is_whole = not (starts_inside(at, ",") or ends_inside(at, ","))
    return _numeric(at, day, month, year) if is_cued and fits and is_whole else None


@rule("DATE", "DIGITS DIGITS DIGITS YearWord?")
def _in_boxes(at: Place, day: str, month: str, year: str) -> Point | None:
    """`data urodzenia: 04 03 1985`, `04 03 1985 r.`"""
    is_cued = not at.last.form.isdigit() or (is_called_a_date(at) and not ends_inside(at))
    is_inline = all(word.gap == SPACE for word in at.words[at.start + 1 : at.start + 3])
    fits = is_cued and is_inline and len(month) == 2 and month <= "12" and len(year) == 4
    return _numeric(at, day, month, year) if fits and not starts_inside(at) else None


@rule("DATE", "DIGITS")
def _without_marks(at: Place, digits: str) -> Point | None:
    """`data wystawienia: 20240312`, as programs export it."""
    if len(digits) != 8 or int(digits[:4]) not in RECENT_YEARS or not is_deadline(at):
        return None
    fits = digits[4:6] <= "12" and digits[6:] <= "31" and not ends_inside(at, "/-")
    return _numeric(at, digits[6:], digits[4:6], digits[:4]) if fits else None


@rule("DATE", "DIGITS _.|_-_|_/_? ROMAN _.|_-_|_/_? DIGITS YearWord?")
def _roman_month(at: Place, day: str, month: int, year: str) -> Point | None:
    if month > 12 or ends_inside(at, "/") or starts_inside(at) or is_labelled(at):
        return None
    # In capitals, `12 I 15` is also twelve and fifteen.
    spaced = at.last.form.isdigit() and at.last.gap != GLUED
    return None if spaced and len(year) < 4 else _numeric(at, day, month, year)


@rule("DATE", "DIGITS _-_ MONTH_SHORT|MONTH_NAME _-_ DIGITS")
def _as_in_spreadsheets(at: Place, day: str, month: int, year: str) -> Point | None:
    """`03-maj-2024`, `14-lut-24`."""
    return _numeric(at, day, month, year)


@rule("SHORT_DATE", "DIGITS _._|_/_ DIGITS")
def _day_and_month_in_figures(at: Place, day: str, month: str) -> Point | None:
    """`12.03` may also be an hour or a price, so it needs the support of its neighbours."""
    mark = at.words[at.start + 1]
    is_other = mark.form == "." and (
        len(month) != 2 or bool({HOUR_DOT, NUMBER_DOT} & {*mark.symbols})
    )
    is_part = DATE_DOT not in mark.symbols and starts_inside(at)
    if is_other or is_part or ends_inside(at):
        return None
    return _numeric(at, day, month, None)


@rule("SHORT_DATE", "DIGITS _._|_/_? ROMAN")
def _day_and_roman_month(at: Place, day: str, month: int) -> Point | None:
    # `12V` is a voltage, and in capitals `I` is a conjunction.
    dated = "PERIOD_SHORT" in at.after().symbols
    conjunction = month == 1 and at.after().form.isalnum() and not dated
    word = len(at) == 2 and (at.last.gap == GLUED or conjunction)
    named = word or (_numbers_noun(at) and not dated) or is_labelled(at) or month > 12
    is_other = named or starts_inside(at) or (len(at) == 2 and not dated and _is_rating(at))
    return None if is_other else _numeric(at, day, month, None)


def _is_rating(at: Place) -> bool:
    """`napięcie spadło do 11 V`, `działa na 24 V`, `powiększenie do 10 X`."""
    if not (stems := _RATED.get(at.last.form)):
        return False
    lemmas = at.lemmas_before(_RATING_REACH)
    lemmas += [fold(token.lemma.lower()) for token in at.tokens_after(_RATING_REACH)]
    is_usual = at.last.form == "v" and at.first.form in ("12", "24")
    return (is_usual and at.before().form in ("na", "z")) or any(
        lemma.startswith(stems) for lemma in lemmas
    )


def _numbers_noun(at: Place) -> bool:
    """`art. 5 II ustawy`; but `od 1 VII ceny rosną` has a subject, and `5 XI rano` an adverb."""
    is_subject = at.before().form in BEFORE_DATE and ":nom:" in at.after().token.tag
    return modifies_noun(at) and not is_subject and "PART_NAME" not in at.after().symbols


@rule("DATE", "SHORT_DATE")
def _sure_short_date(at: Place, date: Point) -> Point | None:
    is_timed = "ROMAN" in at.last.symbols and "PART_NAME" in at.after().symbols  # `5 XI rano`
    is_sure = is_timed or DATE_DOT in at.words[at.start + 1].symbols
    return date if is_sure and not is_labelled(at) else None


@rule("DATE", "SHORT_DATE _.? YEAR")
def _short_date_and_year(at: Place, date: Point, year: Point) -> Point | None:
    """`3.05 br.`, `1 IX '39`."""
    return date.merged(year) if year.shift or at.words[at.end - 2].form == "'" else None


@rule(FOUND, "SHORT_DATE _.?")
def _short_date_alone(at: Place, date: Point) -> Point | None:
    """`do 28.02`, `od 3 V`, `26.06. wybuchł pożar`."""
    before, after = at.before(), at.after()
    month = at.words[at.end - 1 - (at.last.form == ".")].form
    fraction = at.words[at.start + 1].form == "/" and month.isdigit() and month[0] != "0"
    if fraction or is_labelled(at) or before.form in ("o", "okolo", "godz", "godzinie"):
        return None
    if at.last.form == "." and after.form == "-" and DATE_DOT in at.words[at.start + 1].symbols:
        return date
    if at.last.form == ".":
        # A price or an hour has no full stop in the middle of a sentence.
        heading = at.first.gap >= LINE and bool(after.form) and len(month) != 1
        return date if heading or (after.token.text.islower() and after.gap < LINE) else None
    may_be_hour = month in ("05", "10") and (date.day or 0) <= 24
    if counts_something(at) or (may_be_hour and before.form in ("od", "do", "na")):
        return None
    enclosed = before.form == "(" and after.form in (")", ".") and month[0] in "0ivx"
    ranged = before.form == "-" and at.before(2).form.isdigit() and month[0] in "0ivx"
    is_told = _says_when(at) and (not may_be_hour or at.first.form in _SMALL_HOURS)
    is_due = is_deadline(at) and not modifies_noun(at)
    opens = before.form in BEFORE_DATE or enclosed or is_told or is_due
    return date if opens or (ranged and at.before(3).form not in (".", ":")) else None


def _says_when(at: Place) -> bool:
    """`Wracam 15.07`, `po 15.07`; but `skoczył 8.12` and `ma 12.04` are amounts."""
    before = at.before()
    if at.words[at.start + 1].form != "." or at.first.gap != SPACE or modifies_noun(at):
        return False
    is_verb = before.is_tagged("fin", "bedzie", "inf") or before.form == "sie"
    is_event = before.is_tagged("imps", "ppas") or not _EVENTS.isdisjoint(at.lemmas_before(2))
    is_past = before.is_tagged("praet", "aglt", "imps", "ppas") and (
        len(at.first.form) == 2 or is_event
    )
    is_amount = not HAVING.isdisjoint(at.lemmas_before(2))
    return (is_verb or is_past or before.form in ("po", "przed")) and not is_amount
