"""Days: by their date, by their weekday, or counted from another day."""

from bocian.morphology.spelling import fold
from bocian.times.chart import FOUND, Rules
from bocian.times.dotted import DATE_DOT, HOUR_DOT, NUMBER_DOT
from bocian.times.meanings import LAST, WEEKEND, Length, Point, Unit
from bocian.times.neighbours import (
    HAVING,
    agree,
    counts_something,
    ends_inside,
    folded,
    follows_each,
    is_called_a_date,
    is_capitalised,
    is_deadline,
    is_labelled,
    is_measured,
    is_name,
    is_street,
    modifies_noun,
    numbers_document,
    starts_inside,
)
from bocian.times.rules.years import RECENT_YEARS, YEARS
from bocian.times.words import GLUED, LINE, SPACE, Place

rule = Rules()

#: A day up to this is taken for a mistake in a date, and gets no value.
_HIGHEST_DAY = 39
_BEFORE_DATE = folded("od do z ze dnia dniu dniem dniach dn na termin terminie data czyli")
_BEFORE_WEEKDAY = folded("w we od do z ze na przed po")
#: Abbreviations that also stand for `pod tytułem`, `pod nazwą`, `północny` and `średnio`.
_AMBIGUOUS = folded("pt pn śr sb")
#: After `w` and before one of these, even such an abbreviation is a weekday: `w pt o 18`.
_BEFORE_HOUR = folded("o ok około koło od na rano wieczorem po")
#: No adjective stands before these, as `pn.` and `śr.` would: `w śr. do 17`, `dopiero w pt?`
_AFTER_WEEKDAY = folded("do u przed przy ? !")
_OF_OUR_TIMES = folded("świat czas cywilizacja młodzież społeczeństwo realia epoka")
#: Nobody names such an hour without a preposition, so `02.05` is a date.
_SMALL_HOURS = folded("01 02 03 04")
#: Past verbs that take no amount, so even `8.03` after them is a date.
_EVENTS = folded(
    "dotrzeć dojść przyjść przyjechać wrócić wyjechać wysłać złożyć zamówić zgłosić odebrać "
    "otrzymać podpisać napisać dzwonić zadzwonić urodzić umrzeć zemrzeć odbyć minąć upłynąć"
)
_HOLY = folded("wielki tłusty lany czarny")
_SEASONS = folded("adwentu karnawału postu wielkanocy wielkanocą wakacji ferii semestru")
_OF_EASTER = "wielkanocn", "palmow", "popielcow"

# In words


@rule("DATE", "NTH MONTH")
def _day_and_month(at: Place, day: int, month: Point) -> Point | None:
    """`3 maja`, `15 bm.`, `10 przyszłego miesiąca`."""
    words = at.words[at.start + 1 : at.end]
    if month.pick is not None or day > _HIGHEST_DAY or words[0].form.startswith("miesia"):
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


@rule("DATE", "NTH MONTH_SHORT _.? YEAR|BARE_YEAR?")
def _day_and_short_month(at: Place, day: int, month: int, year: Point | None) -> Point | None:
    # `sie` is `się` without its diacritic, and `lis` is a fox.
    word = at.last.form in ("sie", "lis", "lip", "mar") and not is_capitalised(at.last)
    if not 1 <= day <= 31 or (word and at.before().form not in _BEFORE_DATE):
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

# In figures


def _numeric(at: Place, day: str, month: str | int, year: str | None) -> Point | None:
    if len(day) > 2 or len(str(month)) > 2 or len(year or "00") not in (2, 4):
        return None
    days, months = int(day), int(month)
    marks = {word.form for word in at.words[at.start + 1 : at.start + 4 : 2]}
    if months > 12 >= days and "." not in marks:
        days, months = months, days
    if not (1 <= days <= _HIGHEST_DAY and 1 <= months <= 12) or is_measured(at):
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
        return _numeric(at, third, month, first) if valid and not starts_inside(at) else None
    if len(third) == 2 and at.last.form.isdigit():
        # `1.2.10` is a version or a section, and `12-05-33` may be a telephone number.
        spaced = any(word.gap != GLUED for word in at.words[at.start + 1 : at.end])
        is_version = mark == "." and len(month) < 2 and not is_called_a_date(at)
        if is_version or spaced or is_labelled(at):
            return None
    is_code = (inside and len(third) != 4) or (mark != "." and numbers_document(at))
    return None if is_code else _numeric(at, first, month, third)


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
    return None if named or starts_inside(at) else _numeric(at, day, month, None)


def _numbers_noun(at: Place) -> bool:
    """`art. 5 II ustawy`; but `od 1 VII ceny rosną` has a subject, and `5 XI rano` an adverb."""
    is_subject = at.before().form in _BEFORE_DATE and ":nom:" in at.after().token.tag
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
    opens = before.form in _BEFORE_DATE or enclosed or is_told or is_due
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


# Weekdays


@rule("WEEKDAY", "WEEKDAY_NAME")
def _weekday(at: Place, weekday: int) -> Point | None:
    plural = at.first.can_be("pl") and not at.first.can_be("sg")
    is_holy = not _HOLY.isdisjoint(at.lemmas_before(1)) or at.after().form.startswith(_OF_EASTER)
    if plural or is_holy or follows_each(at):
        return None
    return Point(weekday=weekday, generic=_is_of_season(at) or None)


def _is_of_season(at: Place) -> bool:
    """`II niedziela Adwentu` is not the nearest Sunday."""
    after = at.after(1 + (at.after().form in ("po", "przed", "wielkiego")))
    return after.form in _SEASONS and after.gap < LINE


rule.constant("WEEKDAY_NAME", WEEKEND, "week _-_ end|endu|endzie")


@rule("SHORT_WEEKDAY", "WEEKDAY_SHORT _.?")
def _short_weekday(_: Place, weekday: int) -> Point:
    return Point(weekday=weekday)


@rule("WEEKDAY", "MODIFIER WEEKDAY_NAME", "MODIFIER WEEKDAY_SHORT _.?")
def _picked_weekday(at: Place, modifier: tuple[int, bool], weekday: int) -> Point | None:
    noun = at.words[at.start + 1]
    is_whole = "WEEKDAY_NAME" in noun.symbols and noun.inflections
    if noun.form in _AMBIGUOUS or (is_whole and not agree(at.first, noun, "sg")):
        return None
    if at.first.form.startswith("przyszl"):
        return Point(weekday=weekday, shift=(1, Unit.WEEK))
    if _is_of_season(at):
        return Point(weekday=weekday, generic=True)
    return Point(weekday=weekday, pick=modifier[0], anaphoric=modifier[1] or None)


@rule("WEEKDAY", "ub _.? WEEKDAY_NAME")
def _last_weekday(_: Place, weekday: int) -> Point:
    return Point(weekday=weekday, pick=-1)


@rule("WEEKDAY", "pewnego|pewnej|któregoś|którejś WEEKDAY_NAME")
def _some_weekday(_: Place, weekday: int) -> Point:
    return Point(weekday=weekday, generic=True)


rule.constant("DAY", Point(weekday=WEEKEND, vague=Unit.WEEK), "~długi ~weekend")


@rule("DAY", "WEEKDAY|SHORT_WEEKDAY w|z? WEEK", "WEEK ,? w|we WEEKDAY")
def _weekday_of_week(_: Place, first: Point, second: Point) -> Point | None:
    return first.merged(second)


@rule("DAY", "WEEKDAY za LENGTH|ONE")
def _weekday_in_weeks(_: Place, weekday: Point, length: Length) -> Point | None:
    """`wtorek za dwa tygodnie`."""
    amount, unit = length.parts[0]
    fits = unit == Unit.WEEK and amount and amount == int(amount)
    return weekday.merged(Point(shift=(int(amount or 0), unit))) if fits else None


@rule("DAY", "IN_MONTH WEEKDAY_NAME w|we? MONTH")
def _nth_weekday(at: Place, nth: int, weekday: int, month: Point) -> Point | None:
    """`ostatnia niedziela września`."""
    return month._replace(weekday=weekday, nth=nth) if nth and nth <= 5 else None


@rule(
    "DAY",
    "WEEKDAY|SHORT_WEEKDAY|DAY_WORD ,? DATED|SHORT_DATE",
    "WEEKDAY|DAY_WORD ( DATED|SHORT_DATE )",
    "DATED ( WEEKDAY|SHORT_WEEKDAY )",
    "DATED , w|we? WEEKDAY",
    "DATED w|we WEEKDAY",
)
def _named_twice(at: Place, first: Point, second: Point) -> Point | None:
    """`czwartek, 7 października`. The date decides."""
    date, other = (first, second) if first.day else (second, first)
    # `w piątek 12.10` may give the hour, unless a comma or a bracket sets the figures off.
    mark = at.words[at.end - 2]
    is_open = mark.form == "." and DATE_DOT not in mark.symbols
    if len(at) == 4 and at.last.form in ("05", "10") and is_open:
        return None
    # In `dziś 3 maja jest świętem`, `dziś` does not name the day.
    if other.shift and date.year and at.words[at.start + 1].form not in (",", "("):
        return None
    return date._replace(weekday=other.weekday) if other.weekday != WEEKEND else None


# Whole days

rule.alias("DayWord", "dzień|dnia|dniu|dniem", "dn _.?")
rule.alias("DATED", "DATE", "DayWord DATE|SHORT_DATE")
rule.alias("DAY", "DATED|DAY_WORD", "DayWord DAY_ADJECTIVE", "DAY_ADJECTIVE DayWord")
rule.constant("DAY", Point(shift=(2, Unit.DAY)), "po jutrze")
rule.constant("DAY", Point(shift=(-2, Unit.DAY)), "przed wczoraj")
rule.constant("DAY", Point(shift=(1, Unit.DAY), anaphoric=True), "na drugi dzień")
rule.constant("DAY", Point(shift=(-1, Unit.DAY), anaphoric=True), "przeddzień")
rule.alias("DAY", "DayWord DAY_WORD")


@rule("DAY", "DAY_WORD ,? w|we WEEKDAY")
def _day_and_weekday(_: Place, day: Point, __: Point) -> Point:
    return day


@rule(FOUND, "DAY")
def _day_alone(at: Place, day: Point) -> Point | None:
    if day.month and not day.year and is_street(at):
        return None
    if len(at) == 1 and is_name(at) and at.before().form.isalpha() and is_capitalised(at.before()):
        return None if at.before().gap < LINE else day
    if day.month and at.before().form.startswith("konstytucj"):
        return day._replace(generic=True)
    return day


@rule(FOUND, "WEEKDAY")
def _weekday_alone(at: Place, weekday: Point) -> Point | None:
    # `w Piątek` is a misplaced capital, while `w Piątku` and `w Środzie Śląskiej` are towns.
    careless = at.before().form in ("w", "we") and at.first.can_be("acc")
    return None if len(at) == 1 and is_name(at) and not careless else weekday


@rule(FOUND, "SHORT_WEEKDAY")
def _short_weekday_alone(at: Place, weekday: Point) -> Point | None:
    before, after = at.before(), at.after()
    opens_range = after.form in ("-", "do") and "WEEKDAY_SHORT" in at.after(2).symbols
    is_night = "noc" in at.lemmas_before(2) and "WEEKDAY_SHORT" in at.after(2).symbols
    follows_day = any("WEEKDAY_SHORT" in at.before(n).symbols for n in (2, 3))
    if opens_range or is_night or (before.form in ("-", "do") and follows_day):
        return weekday
    if at.first.token.text.isupper():
        return None
    if at.first.form in _AMBIGUOUS:
        has_hour = before.form in ("w", "we", "na") and after.form in _BEFORE_HOUR
        is_bare = before.form in ("w", "we") and after.form in _AFTER_WEEKDAY
        return weekday if has_hour or is_bare else None
    alone = at.first.gap >= LINE and not after.form.isalpha()
    return weekday if alone or before.form in _BEFORE_WEEKDAY else None


@rule("DAY_ADJECTIVE", "WEEKDAY_ADJECTIVE")
def _weekday_adjective(_: Place, weekday: int) -> Point:
    return Point(weekday=weekday)


@rule(FOUND, "DAY_ADJECTIVE")
def _day_adjective(at: Place, day: Point) -> Point | None:
    # `dzisiejszy świat` is that of our times.
    noun = at.after().token
    present = fold(noun.lemma) in _OF_OUR_TIMES or (":pl:" in noun.tag and noun.tag.endswith("m1"))
    if day.shift == (0, Unit.DAY) and present:
        return None
    return None if day.weekday and is_name(at) else day
