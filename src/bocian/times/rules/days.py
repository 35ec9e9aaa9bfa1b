"""Days: by their weekday, or counted from another day."""

from bocian.morphology.spelling import fold
from bocian.times.chart import FOUND, Rules
from bocian.times.dotted import DATE_DOT
from bocian.times.meanings import WEEKEND, Length, Point, Unit
from bocian.times.neighbours import (
    agree,
    ends_weekdays,
    folded,
    follows_each,
    is_among_weekdays,
    is_capitalised,
    is_name,
    is_personal,
    is_street,
)
from bocian.times.words import LINE, Place

rule = Rules()

_BEFORE_WEEKDAY = folded("w we od do z ze na przed po")
#: Abbreviations that also stand for `pod tytułem`, `pod nazwą`, `północny` and `średnio`.
_AMBIGUOUS = folded("pt pn śr sb")
#: After `w` and before one of these, even such an abbreviation is a weekday: `w pt o 18`.
_BEFORE_HOUR = folded("o ok około koło od na rano wieczorem po")
#: No adjective stands before these, as `pn.` and `śr.` would: `w śr. do 17`, `dopiero w pt?`
_AFTER_WEEKDAY = folded("do u przed przy ? !")
_OF_OUR_TIMES = folded("świat czas cywilizacja młodzież społeczeństwo realia epoka")
_HOLY = folded("wielki tłusty lany czarny")
_SEASONS = folded("adwentu karnawału postu wielkanocy wielkanocą wakacji ferii semestru")
_OF_EASTER = "wielkanocn", "palmow", "popielcow"


# Weekdays


@rule("WEEKDAY", "WEEKDAY_NAME")
def _weekday(at: Place, weekday: int) -> Point | None:
    plural = at.first.can_be("pl") and not at.first.can_be("sg")
    is_holy = not _HOLY.isdisjoint(at.lemmas_before(1)) or at.after().form.startswith(_OF_EASTER)
    if plural or is_holy or follows_each(at):
        return None
    return Point(weekday=weekday, generic=_is_of_season(at) or None)


def _is_of_season(at: Place) -> bool:
    """`II niedziela Adwentu` is not the nearest Sunday, nor `weekend majowy` the next weekend."""
    if any("MONTH_ADJECTIVE" in word.symbols for word in (at.before(), at.after())):
        return True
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
    is_open = not modifier[0] or at.after().is_tagged("subst", "adj", "num")  # `to sb kupię`
    is_other = noun.form in _AMBIGUOUS and is_open
    if is_other or not (agree(at.first, noun, "sg") if is_whole else at.first.can_be("sg")):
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
    opens_pair = after.form == "i" and ends_weekdays(at, at.end + 1)
    if (
        opens_range
        or opens_pair
        or is_among_weekdays(at)
        or is_night
        or ends_weekdays(at, at.start)
    ):
        return weekday
    if at.first.token.text.isupper():
        return None
    if at.first.form in _AMBIGUOUS:
        is_north = (before.form, after.form) == ("na", "od") and not at.after(2).form.isdigit()
        has_hour = before.form in ("w", "we", "na") and after.form in _BEFORE_HOUR and not is_north
        return weekday if has_hour or _describes_nothing(at) else None
    alone = at.first.gap >= LINE and not after.form.isalpha()
    return weekday if alone or before.form in _BEFORE_WEEKDAY else None


def _describes_nothing(at: Place) -> bool:
    """`w śr. mam dentystę`, `oddam do pt.`; but not `do pt. 5` or `od pn. graniczy z lasem`."""
    before, after = at.before().form, at.after()
    is_in = before in ("w", "we")
    if is_in and after.form in _AFTER_WEEKDAY:
        return True
    is_own = is_personal(after.token)
    is_led = is_in or (before in ("od", "do", "na") and (is_own or at.first.form != "pn"))
    is_last = after.form in ("", ",", "?", "!") or after.gap >= LINE
    return is_led and (is_last or after.is_tagged("fin", "praet", "bedzie", "impt"))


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
