"""Seasons, quarters, months and weeks, and the stages of any period."""

from bocian.morphology.spelling import fold
from bocian.times.chart import FOUND, Rules
from bocian.times.meanings import LAST, LAST_BUT_ONE, Point, Unit
from bocian.times.neighbours import (
    agree,
    counts_something,
    ends_inside,
    folded,
    is_capitalised,
    is_labelled,
    is_name,
    is_street,
    modifies_noun,
    starts_inside,
)
from bocian.times.rules.years import RECENT_YEARS, YEARS
from bocian.times.words import GLUED, LINE, Place, Word

rule = Rules()

_BEFORE_GENITIVE = folded("od do z ze około przełomie ciągu dla i oraz lub albo koniec -")
_EVENTS = folded("powstanie konstytucja rewolucja zamach przewrót kampania porozumienie klęska")
_MOTORING = folded(
    "audi auto samochód silnik kwalifikacja kwalifikacje okrążenie bolid kierowca odpaść awansować"
)
_CODES = ("Q1", "Q2", "Q3", "Q4", "H1", "H2")
_VALIDITY = folded("ważny ważność przydatność exp")
_WEEKS = 52
#: With these a season's adjective tells of a kind, and of no time: `kurtka zimowa`.
_NOT_SEASONS = folded(
    "babi woda temperatura czas kurtka płaszcz but buty kozak czapka szalik rękawiczka sukienka "
    "spódnica spodnie ubranie odzież okrycie kołdra opona ogumienie płyn olej ogród domek "
    "herbata mleko prysznic kąpiel"
)


@rule("DIVISION", "SEASON_NAME")
def _season(at: Place, season: str) -> Point | None:
    if at.first.can_be("pl") and not at.first.can_be("sg"):
        return None
    if at.first.form == "lata":
        # `lata` is more often the plural of `rok`.
        before = at.before()
        singular = before.form in ("od", "do", "tego") or before.form.endswith("ego")
        return Point(division=season) if singular or "Stage" in before.symbols else None
    is_jubilee = at.first.form == "lecie" and at.before().form.isdigit()  # `na 100 lecie`
    is_joined = at.first.gap == GLUED and at.before().form == "-"
    return None if is_jubilee or is_joined else Point(division=season)


@rule("DIVISION", "MODIFIER SEASON_NAME")
def _picked_season(at: Place, modifier: tuple[int, bool], season: str) -> Point | None:
    plural = at.last.form == "lata" and not at.first.form.endswith("go")
    if plural or not agree(at.first, at.last, "sg"):
        return None
    return Point(division=season, pick=modifier[0], anaphoric=modifier[1] or None)


@rule("DIVISION", "~wczesny|~późny SEASON_NAME")
def _early_season(at: Place, season: str) -> Point | None:
    plural = at.last.form == "lata" and not at.first.form.endswith("go")
    return None if plural else Point(division=season)


@rule("DIVISION", "SEASON_NAME BARE_YEAR /|- DIGITS")
def _winter(_: Place, season: str, start: Point, end: str) -> Point | None:
    """`zima 2009/10`."""
    year = (start.year or 0) + 1
    return Point(year=year, division=season) if season == "WI" and str(year).endswith(end) else None


rule.alias("WHICH", "NTH|ROMAN")
rule.constant("WHICH", LAST, "~ostatni")
rule.alias("IN_MONTH", "WHICH")
rule.constant("IN_MONTH", LAST_BUT_ONE, "~przedostatni")


@rule("DIVISION", "WHICH kwartał|kwartału|kwartale|kwartałem", "WHICH kw _.?")
def _quarter(at: Place, number: int) -> Point | None:
    if number == LAST:
        return Point(division="Q4") if at.after().form.isdigit() else None
    return Point(division=f"Q{number}") if 1 <= number <= 4 else None


@rule("DIVISION", "q|h DIGITS", "DIGITS q|h")
def _code(at: Place, digits: str) -> Point | None:
    """`Q3 2024`, `1H 2025`, `wyniki za Q3`. Alone it may be a car, or a round of a race."""
    division = _division(at.first, at.last, digits)
    dated = at.after().form.startswith("20") and len(at.after().form) == 4
    is_set = at.before().form in ("w", "za", "na") and division[:1] == "Q" and not ends_inside(at)
    is_told = is_set and _MOTORING.isdisjoint(at.lemmas_before(12))
    return Point(division=division) if division and (dated or is_told) else None


@rule("DIVISION", "DIGITS q|h '|_/_? DIGITS", "q|h DIGITS '|_/_ DIGITS")
def _code_and_year(at: Place, digits: str, year: str) -> Point | None:
    """`1Q24`, `Q3'25`, `Q1/2024`."""
    division = _division(at.first, at.words[at.start + 1], digits)
    point = _glued_year(at, year)
    return point._replace(division=division) if division and point else None


@rule("DIVISION", "BARE_YEAR _-_|_/_? q|h DIGITS")
def _year_and_code(at: Place, year: Point, digits: str) -> Point | None:
    """`2024Q3`, `2024-H1`; but in `2023 Q1 2024` the code has its own year."""
    division = _division(at.words[at.end - 2], at.last, digits)
    is_whole = not ends_inside(at, "/'") and not at.after().form.isdigit()
    return year._replace(division=division) if division and is_whole else None


@rule("YEAR", "fy '? DIGITS")
def _financial_year(at: Place, year: str) -> Point | None:
    """`FY24`."""
    return _glued_year(at, year)


def _glued_year(at: Place, digits: str) -> Point | None:
    if at.last.gap != GLUED or ends_inside(at):
        return None
    if len(digits) == 2:
        return Point(short_year=int(digits))
    return Point(year=int(digits)) if int(digits) in RECENT_YEARS else None


def _division(first: Word, second: Word, digits: str) -> str:
    """A lower-case `h` is an hour."""
    letter = second if first.form.isdigit() else first
    code = letter.form.upper() + digits
    is_whole = second.gap == GLUED and (letter.form == "q" or letter.token.text.isupper())
    return code if is_whole and code in _CODES else ""


@rule("HALF", "WHICH ~połowa", "WHICH poł _.")
def _half(_: Place, number: int) -> int | None:
    return number if number in (1, 2) else None


@rule("DIVISION", "WHICH ~półrocze", "HALF roku")
def _half_year(_: Place, number: int) -> Point | None:
    return Point(division=f"H{number}") if number in (1, 2) else None


@rule("MONTH", "MONTH_NAME", "~miesiąc MONTH_NAME")
def _month(at: Place, month: int) -> Point | None:
    return Point(month=month) if at.last.can_be("sg") else None


@rule("MONTH", "MODIFIER MONTH_NAME")
def _picked_month(at: Place, modifier: tuple[int, bool], month: int) -> Point | None:
    # `do tego maja prawo` has the verb, and `ostatniego maja` is a day.
    if not agree(at.first, at.last) or at.last.form == "maja" or at.first.form == "ostatniego":
        return None
    return Point(month=month, pick=modifier[0], anaphoric=modifier[1] or None)


@rule("MONTH", "MONTH YEAR|BARE_YEAR", "MONTH w YEAR")
@rule("DIVISION", "DIVISION YEAR|BARE_YEAR", "DIVISION w YEAR")
def _of_year(at: Place, part: Point, year: Point) -> Point | None:
    if part.shift or part.pick is not None or part.year is not None or part.short_year is not None:
        return None
    if at.last.form.isdigit() and year.year not in RECENT_YEARS and counts_something(at):
        return None
    return part.merged(year)


@rule("MONTH", "MONTH_NAME INTEGER")
def _short_year(at: Place, month: int, year: int) -> Point | None:
    """`w grudniu 97`, `w kwietniu 896`."""
    if at.before().form.isdigit() or modifies_noun(at) or ends_inside(at, ".,:/-"):
        return None
    if 300 < year < 1000 and year % 10 and not at.after().is_tagged("praet", "fin", "prep"):
        return Point(year=year, month=month)
    closed = at.after().form in ("", ".", ",", ")") or is_capitalised(at.after())
    return Point(short_year=year, month=month) if 43 < year < 100 and closed else None


@rule("MONTH", "MONTH_SHORT _.? YEAR|BARE_YEAR", "ROMAN _._|_/_? YEAR|BARE_YEAR")
def _short_month(at: Place, month: int, year: Point) -> Point | None:
    # `Jan III 1683`, `I 2020 rok był zły`, `sie 2020`
    word = at.first.form in ("i", "sie", "lis") and at.words[at.start + 1].gap != GLUED
    regnal = "ROMAN" in at.first.symbols and is_capitalised(at.before()) and at.before().form != "w"
    fits = month <= 12 and year.year in YEARS and not word and not regnal
    return year._replace(month=month) if fits else None


@rule("MONTH", "DIGITS _._|_/_ YEAR|BARE_YEAR")
def _numeric_month(at: Place, digits: str, year: Point) -> Point | None:
    """`03.2004`; but `uchwała 12/2020` has a number."""
    if len(digits) != 2 or not 1 <= int(digits) <= 12 or year.year not in RECENT_YEARS:
        return None
    slash = at.words[at.start + 1].form == "/"
    if starts_inside(at) or ends_inside(at) or is_labelled(at):
        return None
    plain = digits[0] == "0" or at.before().is_tagged("prep") or not slash
    cues = _cues(at)
    is_expiry = not _VALIDITY.isdisjoint(cues) and cues[1:] != ["wazny"]  # `ważna uchwała`
    return year._replace(month=int(digits)) if plain or is_expiry else None


@rule("MONTH", "DIGITS _/_ DIGITS")
def _expiry(at: Place, month: str, year: str) -> Point | None:
    """`ważna do 12/26`, as cards have it."""
    fits = len(month) == len(year) == 2 and 1 <= int(month) <= 12 < int(year)
    if not fits or starts_inside(at) or ends_inside(at) or _VALIDITY.isdisjoint(_cues(at)):
        return None
    return Point(short_year=int(year), month=int(month))


def _cues(at: Place) -> list[str]:
    """The lemmas that may call the figures an expiry, nearest first: `ważność karty:`."""
    return [lemma for lemma in at.lemmas_before(3) if lemma not in (":", "do", ".")][:2]


@rule("MONTH", "BARE_YEAR _-_ DIGITS")
def _iso_month(at: Place, year: Point, digits: str) -> Point | None:
    """`2024-05`; but `2004-05` and `1998-02` are ranges of years."""
    since_2000 = (year.year or 0) - 2000
    fits = (
        len(digits) == 2 and 1 <= int(digits) <= min(since_2000, 12) and year.year in RECENT_YEARS
    )
    inside = starts_inside(at, ".,:/-") or ends_inside(at, ".,:/-") or is_labelled(at)
    return year._replace(month=int(digits)) if fits and not inside else None


@rule("WEEK", "IN_MONTH tydzień|tygodnia|tygodniu|tygodniem w|we? MONTH")
def _week_of_month(_: Place, nth: int, month: Point) -> Point | None:
    return month._replace(nth=nth) if nth and nth <= 5 else None


@rule("WEEK", "NTH tydzień|tygodnia|tygodniu|tygodniem YEAR|BARE_YEAR")
@rule("WEEK", "tydzień|tygodnia|tygodniu|tydz|tyg _.? INTEGER _/_ BARE_YEAR")
def _week_of_year(_: Place, week: int, year: Point) -> Point | None:
    return year._replace(week=week) if 1 <= week <= _WEEKS and year.year else None


@rule("WEEK", "BARE_YEAR _-_ w DIGITS")
def _iso_week(at: Place, year: Point, digits: str) -> Point | None:
    """`2024-W12`."""
    is_whole = at.last.gap == GLUED and len(digits) == 2 and not ends_inside(at, "-/")
    return _week_of_year(at, int(digits), year) if is_whole and not starts_inside(at) else None


@rule("WEEK", "NTH tydzień|tygodnia|tygodniu|tygodniem roku", "tydzień|tygodniu nr INTEGER")
def _week_of_this_year(at: Place, week: int) -> Point | None:
    """`w 12. tygodniu roku`, but not `roku szkolnego`."""
    is_calendar = 1 <= week <= _WEEKS and not modifies_noun(at)
    return Point(week=week, shift=(0, Unit.YEAR), anaphoric=True) if is_calendar else None


# Stages of a period

rule.alias("PERIOD", "AGE|YEAR|DIVISION|MONTH|WEEK")


@rule("STAGED", "HALF PERIOD|BARE_YEAR")
def _half_of(_: Place, half: int, period: Point) -> Point | None:
    whole_year = period.year or period.short_year or (period.shift and period.shift[1] == Unit.YEAR)
    if whole_year and not (period.month or period.division):
        return period._replace(division=f"H{half}")
    return period._replace(half=half)


rule.alias("STAGED", "Stage _.? PERIOD|BARE_YEAR")


@rule("STAGED", "Stage roku|miesiąca|tygodnia|kwartału|stulecia", "Stage tyg|mies _.?")
def _stage_of_this(at: Place) -> Point | None:
    """`do końca roku`, but not `pod koniec roku szkolnego`."""
    if at.after().is_tagged("adj:sg:gen") and at.after().gap < LINE:
        return None
    symbols = at.words[at.start + 1].symbols
    unit = symbols["UNIT_SHORT"] if "UNIT_SHORT" in symbols else at.last.symbols["UNIT_NAME"]
    return Point(shift=(0, unit), anaphoric=at.before().form != "do" or None)


@rule(FOUND, "końca dnia")
def _end_of_today(at: Place) -> Point | None:
    """`do końca dnia`, but not `do końca dnia roboczego`."""
    is_plain = at.before().form == "do" and not modifies_noun(at)
    return Point(shift=(0, Unit.DAY), anaphoric=True) if is_plain else None


rule.alias("Which", "WHICH")
rule.alias("STAGED", "Which ~dekada MONTH", "~pierwszy|~ostatni dniach|dni MONTH")


@rule(FOUND, "PERIOD|STAGED")
def _period_alone(at: Place, point: Point) -> Point | None:
    if at.first.form.isdigit() and starts_inside(at, ".,:"):
        return None
    if len(at) > 1 or point.shift:
        return point
    before = at.before()
    if point.month:
        if is_street(Place(at.tokens, at.words, at.start - 1, at.end)) and before.form.isdigit():
            return None
        if is_name(at) and not (before.form in ("w", "we") and at.first.can_be("loc")):
            return None
        # Without diacritics, `maja` is also the verb `mają`, and the name `Mają`.
        if at.first.form == "maja" and (before.form not in _BEFORE_GENITIVE or _is_other_maja(at)):
            return None
    elif point.division and (is_name(at) or not _NOT_SEASONS.isdisjoint(at.lemmas_before(1))):
        return None
    return point


def _is_other_maja(at: Place) -> bool:
    if at.before().form in ("od", "do"):
        return False
    if (
        at.before().form == "z"
        and at.after().token.lemma.istitle()
        and at.after().token.tag.endswith(":f")
    ):
        return True  # `Z MAJA KOWALSKA`
    in_range = "MONTH_NAME" in at.before(2).symbols or at.before().form == "przelomie"
    return not in_range and (not at.before().is_tagged("prep") or at.first.is_tagged("fin"))


rule.alias(FOUND, "PERIOD_ADJECTIVE")


@rule(FOUND, "MONTH_ADJECTIVE")
def _month_adjective(at: Place, month: int) -> Point | None:
    """`czerwcowe wybory`, but not `powstanie styczniowe` or `ulica Majowa`."""
    named = is_name(at) or is_street(at) or not _EVENTS.isdisjoint(at.lemmas_before(1))
    return None if named else Point(month=month)


@rule(FOUND, "SEASON_ADJECTIVE")
def _season_adjective(at: Place, season: str) -> Point | None:
    before = at.before()
    aged = before.form.isdigit() or before.form == "-" or "CARDINAL_WORD" in before.symbols
    nouns = {*at.lemmas_before(1 + (before.form == "na")), fold(at.after().token.lemma)}
    if (aged and season == "SU") or is_name(at) or not _NOT_SEASONS.isdisjoint(nouns):
        return None
    return Point(division=season)
