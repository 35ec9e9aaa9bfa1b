"""What a clock shows, in figures and in words: `15:30`, `za kwadrans trzecia`."""

from bocian.times.chart import Rules
from bocian.times.dotted import DATE_DOT, NUMBER_DOT
from bocian.times.meanings import MIDNIGHT, Point
from bocian.times.neighbours import (
    counts_something,
    ends_inside,
    folded,
    has_complement,
    is_measured,
    modifies_noun,
    starts_inside,
)
from bocian.times.words import GLUED, LINE, Place

rule = Rules()

AT = folded("o około ok koło")
BEFORE_HOUR = AT | folded("od do po przed na między godzinach godzinami godziny godz")
#: After a space or a full stop, other figures are more often a month, a price or another number.
USUAL_MINUTES = folded("00 15 30 45")
_HOUR_WORDS = folded("godz godzinie godzinach godzinami godziną godziny")
_IN_RANGE_OF_HOURS = folded("- od do a i")
#: After these, `godz.` is a unit: `stawka za godz. 120`.
_BEFORE_UNIT = folded("za / ciągu liczba ilość wymiar suma razem łącznie limit")
_EARLIEST_UNMARKED = 6
#: In words and marks.
_LONGEST_RANGE = 8
#: No everyday fraction has more parts, nor a formula more atoms of oxygen.
_HIGHEST_PART = 4
_NOON = Point(clock=(12, 0))


def clock_at(hour: int, minute: int = 0, twelve: bool = False) -> Point | None:
    if hour > 24 or minute > 59 or (hour == 24 and minute > 0):
        return None
    return Point(clock=(hour, minute), twelve=(twelve and 1 <= hour <= 12) or None)


@rule("FIGURES", "DIGITS _:_|_._ DIGITS")
def _figures(at: Place, hour: str, minute: str) -> Point | None:
    mark = at.words[at.start + 1].symbols
    if len(hour) > 2 or len(minute) != 2 or DATE_DOT in mark or NUMBER_DOT in mark:
        return None
    # ISO 8601 glues a `T` and a `Z` on, and people an `h`.
    if starts_inside(at, ".:") and at.before().form != "t":
        return None
    if ends_inside(at, ".") and at.after().form not in ("h", "z", ":", ",", "-"):
        return None
    return clock_at(int(hour), int(minute))


@rule("FIGURES", "FIGURES _:_ DIGITS")
def _with_seconds(at: Place, clock: Point, second: str) -> Point | None:
    fits = len(second) == 2 and int(second) < 60 and len(at) == 5
    return clock._replace(second=int(second)) if fits else None


@rule("UNMARKED", "DIGITS RAISED")
def _raised_minutes(at: Place, hour: str, minute: int) -> Point | None:
    """`7³⁰`; but `10²⁰` is a power."""
    if len(hour) > 2 or at.last.gap != GLUED or starts_inside(at) or is_measured(at):
        return None
    is_called = _follows_hour_word(at) or at.before().form == "o"
    is_cued = at.before().form in BEFORE_HOUR or "-" in (at.before().form, at.after().form)
    is_power = hour in ("2", "10") and minute != 30
    fits = not minute or is_called or (is_cued and not is_power)
    return clock_at(int(hour), minute) if fits else None


@rule("UNMARKED", "DIGITS DIGITS?")
def _lowered_minutes(at: Place, first: str, second: str | None) -> Point | None:
    """`godz. 730` and `godz. 7 30`, as `7³⁰` comes out of a PDF."""
    hour, minute = (first, second) if second else (first[:-2], first[-2:])
    if not 0 < len(hour) <= 2 or len(minute) != 2 or not _follows_hour_word(at):
        return None
    is_round = minute in USUAL_MINUTES if second else int(minute) % 5 == 0
    goes_on = ends_inside(at) or counts_something(at) or "MONTH_NAME" in at.after().symbols
    is_whole = not (goes_on or starts_inside(at) or (second and at.last.gap >= LINE))
    fits = is_round and is_whole and int(hour) >= _EARLIEST_UNMARKED
    return clock_at(int(hour), int(minute)) if fits else None


def _follows_hour_word(at: Place) -> bool:
    """At once, or as the end of a range: `w godz. od 730 do 1530`."""
    for back in range(1, _LONGEST_RANGE):
        word = at.before(back)
        if word.form in _HOUR_WORDS:
            before = at.before(back + 1).form
            return before not in _BEFORE_UNIT and not (before.isdigit() and len(before) < 4)
        is_its_mark = word.form in (".", ":") and not at.before(back + 1).form.isdigit()
        is_opening = back > 1 and word.form.isdigit()
        if not (is_its_mark or is_opening or word.form in _IN_RANGE_OF_HOURS):
            break
    return False


rule.alias("FIGURES", "UNMARKED")
rule.alias("CLOCK", "UNMARKED")


@rule("HOUR", "INTEGER")
def _hour_in_digits(at: Place, hour: int) -> Point | None:
    goes_on = ends_inside(at, ".,:") and at.after().form not in ("am", "pm")
    if len(at.first.form) > 2 or goes_on or is_measured(at) or _is_fraction_or_formula(at, hour):
        return None
    return clock_at(hour, twelve=at.first.form[0] != "0")


def _is_fraction_or_formula(at: Place, number: int) -> bool:
    """`o 1/3` and `O2`, unlike `o 8/9`, which is one hour or the other, and `o8`."""
    is_divided = at.after().form == "/" and at.after(2).form.isdigit()
    is_oxygen = at.first.token.text.upper().endswith(f"O{number}")
    return number <= _HIGHEST_PART and (is_divided or is_oxygen)


@rule("HOUR", "ORDINAL")
def _hour_in_words(at: Place, hour: int) -> Point | None:
    feminine = "FEMININE" in at.last.symbols or at.last.form.endswith(("a", "ej"))
    return clock_at(hour, twelve=True) if feminine else None


@rule("HOUR", "FEMININE|ORDINAL zero? SPELLED")
def _hour_and_minutes(at: Place, hour: int, minute: int) -> Point | None:
    """`trzecia piętnaście`."""
    fits = "FEMININE" in at.first.symbols and not counts_something(at)
    return clock_at(hour, minute, twelve=True) if fits else None


rule.alias("HOUR", "FIGURES")
rule.alias("HourWord", "godzina|godziny|godzinie|godzinę|godziną", "godz _.?", "g _.")
rule.alias("Around", "około|koło", "ok _.?")


@rule("CLOCK", "HourWord :? Around? HOUR", "HourWord CLOCK")
def _named_hour(at: Place, clock: Point) -> Point | None:
    # `2 godz. 15 min`, `w ciągu godziny 20 osób`
    length = at.before().form.isdigit() and len(at.before().form) <= 2 and at.first.gap < LINE
    if len(at.last.form) <= 2 and at.last.gap != GLUED and counts_something(at):
        return None
    if length and (at.after().symbols.get("UNIT_SHORT") or at.after().symbols.get("UNIT_NAME")):
        return None
    return clock._replace(twelve=None) if at.last.form.isdigit() else clock


@rule("CLOCK", "HOUR godzina|godzinie|godziny|godzinę|godziną", "FIGURES h")
def _hour_named_after(at: Place, clock: Point) -> Point | None:
    """`o piątej godzinie`, `piętnasta godzina`; but `w drugiej godzinie obrad` counts hours."""
    assert clock.clock
    if at.first.form.isdigit() and len(at) == 2 and at.last.form not in ("godzinie", "godzina"):
        return None
    late = clock.clock[0] > 12 and not has_complement(at)
    return clock if late or at.before().form == "o" else None


@rule("CLOCK", "HourWord DIGITS _,_ DIGITS")
def _hour_with_comma(at: Place, hour: str, minute: str) -> Point | None:
    """`godz. 19,30`, but not the list `godz. 10,12`."""
    fits = minute in ("00", "30", "45") and not ends_inside(at) and not is_measured(at)
    return clock_at(int(hour), int(minute)) if fits else None


@rule("CLOCK", "HOUR am|pm")
def _english_hour(at: Place, clock: Point) -> Point | None:
    """`2:30 PM`, as mail programs write it."""
    assert clock.clock
    hour, minute = clock.clock
    is_glued = at.last.gap == GLUED and not ends_inside(at)
    is_hour = 1 <= hour <= 12 and (len(at) > 2 or is_glued or at.before().form in BEFORE_HOUR)
    hour = hour % 12 + 12 * (at.last.form == "pm")
    return clock._replace(clock=(hour, minute), twelve=None) if is_hour else None


@rule("CLOCK", "DIGITS h DIGITS")
def _french_hour(at: Place, hour: str, minute: str) -> Point | None:
    """`o 9h30`, `od 14h30`; but `trwa 2h30` is a duration."""
    is_cued = at.before().form in (BEFORE_HOUR if len(hour) == 2 else AT)
    is_whole = at.last.gap == GLUED and "UNIT_SHORT" not in at.after().symbols
    return clock_at(int(hour), int(minute)) if is_cued and is_whole and len(minute) == 2 else None


@rule("CLOCK", "wpół do HOUR", "w? pół do HOUR")
def _half_to(at: Place, clock: Point) -> Point | None:
    return None if at.first.form == "pol" and modifies_noun(at) else _moved(clock, -30)


@rule("CLOCK", "za MINUTES wpół do HOUR", "MINUTES po wpół do HOUR")
def _near_half(at: Place, minutes: int, clock: Point) -> Point | None:
    """`za pięć wpół do trzeciej`."""
    return _moved(clock, -30 + (-minutes if at.first.form == "za" else minutes))


@rule("MINUTES", "INTEGER|SPELLED minut|minuty|minutę|min?")
def _minutes(at: Place, minutes: int) -> int | None:
    return minutes if 0 < minutes < 30 and (len(at) > 1 or minutes % 5 == 0) else None


rule.constant("MINUTES", 15, "kwadrans")
rule.constant("MARK", MIDNIGHT, "Midnight")
rule.constant("MARK", _NOON, "południa|południem")


def _moved(clock: Point, minutes: int) -> Point | None:
    assert clock.clock
    hour, minute = clock.clock
    return None if minute else clock._replace(clock=(hour, minutes))


@rule("CLOCK", "za MINUTES HOUR|MARK", "MINUTES przed|do HOUR|MARK")
def _minutes_to(at: Place, minutes: int, clock: Point) -> Point | None:
    """`za kwadrans trzecia`; but `za 5 minut 3 osoby` and `od 5 do 10` are no hours."""
    if at.last.form.isdigit() and (at.words[at.end - 2].form != "przed" or modifies_noun(at)):
        return None
    if at.words[at.end - 2].form == "do" and at.first.form != "kwadrans":
        return None
    return None if describes_noun(at) else _moved(clock, -minutes)


@rule("CLOCK", "MINUTES po HOUR|MARK")
def _minutes_past(at: Place, minutes: int, clock: Point) -> Point | None:
    price = at.last.form.isdigit() and (modifies_noun(at) or at.before().is_tagged("fin", "praet"))
    price = price and at.first.form.isdigit()
    return None if price or describes_noun(at) else _moved(clock, minutes)


def describes_noun(at: Place) -> bool:
    """Whether the last ordinal has a feminine noun: `na trzynastą i czternastą emeryturę`."""
    is_listed = at.after().form in ("i", "oraz", "lub", ",") and "FEMININE" in at.after(2).symbols
    after = at.after(3 if is_listed and at.after(3).is_tagged("subst") else 1)
    if "FEMININE" not in at.last.symbols or after.gap >= LINE or "PART_NAME" in after.symbols:
        return False
    tag = after.token.tag.split(":")
    if tag[0] not in ("subst", "adj", "ppas", "pact") or tag[1] != "sg" or tag[3] != "f":
        return after.form in ("z", "ze") and at.after(2).form != "rana"
    # The tagger often confuses the genitive, dative and locative, which look alike.
    return tag[2] in ("gen", "dat", "loc") or at.last.can_be(f"sg:{tag[2]}:f")
