"""Parts of the day, and hours with their part or their day."""

from bocian.times.chart import Rules
from bocian.times.meanings import Point, Unit
from bocian.times.neighbours import (
    agree,
    counts_something,
    ends_weekdays,
    folded,
    is_labelled,
    names_weekdays,
    opens_range_of_hours,
)
from bocian.times.rules.clocks import BEFORE_HOUR, describes_noun
from bocian.times.words import GLUED, LINE, Place

rule = Rules()

_ADVERBS = folded("rano wieczorem wieczór popołudniu rankiem przedpołudniem")
_PREPOSITIONS = folded("w po przed nad z samego")
_ONLY_MONTHS = folded("01 02 03 04 06 07 08 09 11 12")

# Parts of the day


@rule("PART", "PART_NAME", "~wczesny|~późny PART_NAME")
def _part(at: Place, part: str) -> Point | None:
    plural = at.last.can_be("pl") and not at.last.can_be("sg")
    return None if plural else Point(part=part)


rule.constant("PART", Point(part="MO"), "przed południem", "nad ranem", "z samego? rana")
rule.constant("PART", Point(part="MO"), "godzinach rannych")
rule.constant("PART", Point(part="AF"), "po południu")


@rule("PART", "godzinach|godzin PART_ADJECTIVE")
def _hours_of_part(_: Place, part: str) -> Point:
    return Point(part=part)


rule.alias("TIME", "CLOCK")


@rule("TIME", "HOUR|CLOCK w|we? PART")
def _clock_and_part(at: Place, clock: Point, part: Point) -> Point | None:
    """`ósma wieczorem`; but `druga noc` and `przed drugą nocą` are counted."""
    adverbial = at.words[at.end - 2].form in _PREPOSITIONS or at.last.form in _ADVERBS
    if at.last.form == "noca":
        adverbial = not agree(at.first, at.last) or at.first.can_be("nom")
    return clock.merged(part) if adverbial and not is_labelled(at) else None


@rule("TIME", "PART ,? o|Around HOUR|CLOCK", "PART ,? CLOCK|FIGURES")
def _part_and_clock(at: Place, part: Point, clock: Point) -> Point | None:
    return None if _is_quantity(at) or part.part == "MI" else part.merged(clock)


def _is_quantity(at: Place) -> bool:
    return counts_something(at) if at.last.form.isdigit() else describes_noun(at)


@rule("DAY_TIME", "MODIFIER PART_NAME")
def _this_part(at: Place, modifier: tuple[int, bool], part: str) -> Point | None:
    """`tej nocy`, `następnego ranka`."""
    steps, anaphoric = modifier
    # The genitive of `rano` looks like `rana`, a wound.
    fits = (
        at.first.form.endswith("go") if at.last.form == "rana" else agree(at.first, at.last, "sg")
    )
    if part == "MI" or not fits:
        return None
    # The coming night is today's.
    steps = 0 if at.first.form.startswith(("najblizsz", "nadchodz")) else steps
    return Point(part=part, shift=(steps, Unit.DAY), anaphoric=anaphoric or not steps or None)


@rule("DAY_TIME", "pewnego|pewnej|któregoś|którejś PART_NAME")
def _some_part(_: Place, part: str) -> Point:
    return Point(part=part, vague=Unit.DAY)


# With the day

rule.alias("ANY_DAY", "DAY|WEEKDAY|BARE_DAY")
rule.alias("At", "o|Around", "o Around", "równo|punktualnie o")
rule.alias("Fraction", "_._ DIGITS")


@rule("Zone", "z", "+|- DIGITS _:_ DIGITS")
def _zone(at: Place, *_: str) -> bool | None:
    """The offset of an ISO 8601 stamp, which is in its span but not in its value."""
    return at.first.gap == GLUED or None


@rule(
    "DAY_TIME",
    "ANY_DAY|SHORT_WEEKDAY|SHORT_DATE ,? At? TIME|FIGURES",
    "ANY_DAY ,? na TIME",
    "ANY_DAY|SHORT_DATE ,? At HOUR",
    "ANY_DAY o MARK",
    "DATE t FIGURES Fraction? Zone?",
    "DAY_TIME ,? At HOUR|CLOCK",
)
def _day_and_hour(at: Place, day: Point, time: Point) -> Point | None:
    # `we wt. 12.03` has a date, as few meet at three past twelve.
    is_bare = day.weekday and not day.day and at.words[at.end - 4].form not in BEFORE_HOUR
    is_date = is_bare and at.words[at.end - 2].form == "." and at.last.form in _ONLY_MONTHS
    is_daily = at.after().form == "-" and at.after(2).form.isdigit() and ends_weekdays(at, at.start)
    is_other = day.clock or is_date or is_daily or names_weekdays(at) or _is_quantity(at)
    return None if is_other else day.merged(time)


@rule("DAY_TIME", "SHORT_WEEKDAY ,? At HOUR")
def _short_day_and_hour(at: Place, day: Point, clock: Point) -> Point | None:
    """`na śr. ok. 16`; without a preposition it is "on average about 16"."""
    return _day_and_hour(at, day, clock) if at.before().form in ("w", "we", "na") else None


@rule("DAY_TIME", "WEEKDAY|SHORT_WEEKDAY|DAY_WORD _:? HOUR")
def _opening_hour(at: Place, day: Point, clock: Point) -> Point | None:
    """`sob. 9-13`, but not `sobota 9-13 maja`."""
    fits = opens_range_of_hours(at) and not (names_weekdays(at) or ends_weekdays(at, at.start))
    return day.merged(clock._replace(twelve=None)) if fits else None


@rule(
    "DAY_TIME",
    "TIME|FIGURES ,? w|we? ANY_DAY",
    "PART w|we ANY_DAY",
    "PART DATED",
    "TIME|HOUR DAY_TIME",
)
def _hour_and_day(at: Place, time: Point, day: Point) -> Point | None:
    lines = any(word.gap >= LINE for word in at.words[at.start + 1 : at.end])
    counted = "DAY_ADJECTIVE" in at.words[at.start + 1].symbols or is_labelled(at)
    return None if day.clock or lines or counted or _parts_rows(at) else time.merged(day)


def _parts_rows(at: Place) -> bool:
    """Whether the day has hours of its own, or the hour ends another day's.

    `17:00, w sobotę 10:00`, `17:00, wtorek od 9`, `10:00-14:00, niedziela nieczynne`.
    """
    steps = 1 + (at.after().form in ("o", "od", ":", "godz"))
    has_comma = any(word.form == "," for word in at.words[at.start : at.end])
    has_own = at.after(steps).form.isdigit() and not at.last.form.isdigit()
    is_closing = at.before().form in ("-", "do", ",", "i") and at.before(2).form.isdigit()
    return has_comma and (has_own or is_closing)


@rule("DAY_TIME", "ANY_DAY ,? w|we|o|nad|pod? PART", "DAY_ADJECTIVE PART")
def _day_and_part(at: Place, day: Point, part: Point) -> Point | None:
    if at.last.form.startswith("poludni") and at.words[at.end - 2].form not in _PREPOSITIONS:
        return None
    if "DAY_ADJECTIVE" in at.first.symbols and len(at) == 2 and not agree(at.first, at.last):
        return None
    return day.merged(part)


@rule("DAY_TIME", "ANY_DAY tuż|krótko|zaraz|chwilę? po północy")
def _after_midnight(_: Place, day: Point) -> Point:
    if day.shift and day.shift[1] == Unit.DAY:
        day = day._replace(shift=(day.shift[0] + 1, Unit.DAY))
    return day._replace(part="NI")
