"""Years, with and without the word `rok`."""

from decimal import Decimal
from itertools import takewhile

from bocian.times.chart import FOUND, Rules
from bocian.times.meanings import Point
from bocian.times.neighbours import (
    counts_something,
    ends_inside,
    folded,
    has_complement,
    is_capitalised,
    is_labelled,
    is_measured,
    starts_inside,
)
from bocian.times.words import GLUED, LINE, Place

rule = Rules()

#: Four digits alone are read as a year within these bounds; the early ones need a cue.
YEARS = range(1000, 2101)
RECENT_YEARS = range(1801, 2061)
_YEAR_CUES = folded(
    "w we od do z ze po przed około ok lat lata latach latami między sprzed ur zm rocznik ( -"
)
#: What a year of something else is counted in: `18 rok życia`.
_LIFE = folded("życia ż studiów nauki panowania rządów wojny istnienia działalności")
#: The beginnings of words for a year that is not the calendar's.
_SEASONS = "sezon", "szkoln", "akademick"
_NOUN_REACH = 4
#: Names whose number is no year.
_NUMBERED_NAMES = frozenset(
    {("agenda", 2030), ("horyzont", 2020), ("natura", 2000), ("polska", 2050), ("windows", 2000)}
    | {("peugeot", number) for number in (1007, 2008)}
)


rule.alias("YearWord", "rok|roku|rokiem|rokowi", "r _.?", "roku pańskiego|pańskim")


def _year(number: int, era: Point | None) -> Point:
    if era is None and number < 100:
        return Point(short_year=number)
    return (era or Point())._replace(year=number)


@rule("YEAR", "NTH|SPELLED YearWord ERA?")
def _number_and_year(at: Place, number: int, era: Point | None) -> Point | None:
    if era is None and number < 100:
        # `w 89 roku` is a year; `w 3 roku`, `po 50 roku życia` and `jeden rok` are not.
        abbreviated = at.last.form in ("r", ".") and len(at.first.form) == 2
        cardinal = "CARDINAL_WORD" in at.first.symbols
        if {at.after().form, at.after(2).form} & _LIFE or cardinal or has_complement(at):
            return None
        is_tyre = at.last.form == "r" and at.after().form.isdigit() and starts_inside(at, "/")
        if is_tyre or (number < 32 and not abbreviated):  # `205/55 R16`
            return None
    return _year(number, era)


@rule("YEAR", "YearWord NTH|SPELLED ERA?", "a _. d _. INTEGER ERA?", "anno domini? INTEGER ERA?")
def _year_and_number(at: Place, number: int, era: Point | None) -> Point | None:
    if era is not None:
        return _year(number, era)
    if at.last.form == "." or is_measured(at) or ends_inside(at, ".,:"):
        return None
    # `w tym roku 300 osób`, `w 2019 r. 1500, a potem więcej`
    before = at.before()
    taken = before.form.isdigit() or "MODIFIER" in before.symbols or before.form in ("co", "pol")
    if taken or (number not in RECENT_YEARS and counts_something(at)):
        return None
    short = number > 31 and (at.first.form != "r" or "ORDINAL_WORD" in at.last.symbols)
    return _year(number, None) if number >= 100 or short else None


rule.alias("YEAR", "roku|rok BARE_YEAR r _.?")


@rule("YEAR", "INTEGER ERA")
def _year_of_era(_: Place, number: int, era: Point) -> Point:
    return _year(number, era)


@rule("YEAR", "CARDINAL lat|lata ERA")
def _years_before_christ(_: Place, number: Decimal, era: Point) -> Point | None:
    """`3 tysiące lat p.n.e.`"""
    return _year(int(number), era) if era.before_christ and number % 1 == 0 else None


@rule("YEAR", "' DIGITS YearWord?")
def _apostrophe_year(at: Place, digits: str) -> Point | None:
    """`w '89`, but not the party `Kukiz'15`."""
    glued = at.words[at.start + 1].gap == GLUED and not at.before().form.isdigit()
    quoted = at.after().form == "'" or is_measured(at)
    is_year = len(digits) == 2 and glued and not quoted and not at.before().form.startswith("kukiz")
    return Point(short_year=int(digits)) if is_year else None


@rule(FOUND, "DIGITS")
def _year_of_season(at: Place, digits: str) -> Point | None:
    """Either number of `sezon 23/24`."""
    if at.before().form == "/":
        cue, first, second = at.before(3), at.before(2).form, digits
    elif at.after().form == "/":
        cue, first, second = at.before(), digits, at.after(2).form
    else:
        return None
    is_pair = len(first) == 2 and first.isdigit() and second == f"{(int(first) + 1) % 100:02}"
    return Point(short_year=int(digits)) if is_pair and cue.form.startswith(_SEASONS) else None


@rule("BARE_YEAR", "DIGITS")
def _bare_year(at: Place, digits: str) -> Point | None:
    if len(digits) != 4 or int(digits) not in YEARS or is_measured(at):
        return None
    return Point(year=int(digits))


@rule(FOUND, "BARE_YEAR")
def _year_alone(at: Place, point: Point) -> Point | None:
    before, after = at.before(), at.after()
    if (before.token.lemma.lower(), point.year) in _NUMBERED_NAMES:
        return None
    # `2006/07` and `2006/2007` are seasons; `2016/679` is a number.
    next_year = after.form == "/" and str(int(at.first.form) + 1).endswith(at.after(2).form)
    in_list = after.form == "," and len(at.after(2).form) == 4
    if ends_inside(at, ".,/") and not (next_year or in_list):
        return None
    if (starts_inside(at) and before.form != "'") or counts_something(at) or is_labelled(at):
        return None
    if before.form == "-" and at.first.gap == GLUED and len(at.before(2).form) < 4:
        return None
    if before.form.isdigit() and len(before.form) <= 3 and at.first.gap < LINE:
        return None
    if point.year in RECENT_YEARS and point.year not in (1900, 2000):
        return point
    if at.first.form.endswith("00"):
        cued = before.form in ("w", "latach") or (point.year == 2000 and is_capitalised(before))
        ranged = after.form == "-" and len(at.after(2).form) == 4 and at.after(2).form[2:] != "00"
        return point if cued or ranged else None
    cue = at.before(2) if before.form == "." else before
    dated = before.is_tagged("ppas") or (at.first.gap >= LINE and is_capitalised(after))
    return point if cue.form in _YEAR_CUES or dated or after.form in ("-", ")") else None


@rule(FOUND, "INTEGER|ORDINAL")
def _year_after_preposition(at: Place, number: int) -> Point | None:
    """`w 966 przyjął chrzest`, `w dwa tysiące piątym`, `w osiemdziesiątym dziewiątym`."""
    if at.before().form != "w":
        return None
    if at.last.form.isdigit():
        fits = len(at) == 1 and 300 < number < 1000 and at.after().is_tagged("praet", "imps")
    elif at.first.form.isdigit():
        fits = number in YEARS and number != 1000 and not at.after().is_tagged("subst:sg:loc")
    else:
        fits = (number in YEARS or 31 < number < 100) and _has_no_noun(at)
    return _year(number, None) if fits else None


def _has_no_noun(at: Place) -> bool:
    """Of an ordinal in the locative, unlike in `w czterdziestym ostatnim odcinku`."""
    tags = (token.tag for token in at.tokens_after(_NOUN_REACH))
    rest = takewhile(lambda tag: not tag.startswith(("prep", "fin", "praet", "imps")), tags)
    has_noun = any(tag.startswith(("subst:sg:loc", "ger:sg:loc")) for tag in rest)
    return at.last.can_be("sg:loc:m3") and not has_noun and "ORDINAL_WORD" not in at.after().symbols
