"""Periods counted from a reference: `w przyszłym roku`, `ub.r.`, `tego samego dnia`."""

from bocian.times.chart import FOUND, Rules
from bocian.times.meanings import Point, Unit
from bocian.times.neighbours import (
    LINKS,
    agree,
    folded,
    has_complement,
)
from bocian.times.words import LINE, Place

rule = Rules()

#: `w ciągu ostatniego roku` is a duration.
THROUGH = folded("przez ciągu przeciągu przestrzeni")


rule.constant("MODIFIER", (0, True), "~ten|~tenże ~sam")


@rule("SHIFTED", "MODIFIER UNIT_NAME")
def _shifted(at: Place, modifier: tuple[int, bool], unit: Unit) -> Point | None:
    """`w przyszłym roku`, `następnego dnia`."""
    steps, anaphoric = modifier
    adjective, noun = at.first, at.last
    if unit < Unit.DAY or not (noun.is_singular and agree(adjective, noun, "sg")):
        return None
    if noun.form.startswith("wiek") and adjective.form.startswith("t"):
        return None  # `w tym wieku` tells of someone's age
    if adjective.form.startswith(("ostatn", "najblizsz")):
        counted = at.before().form in THROUGH or has_complement(at) or at.after().form.isdigit()
        if counted or (unit == Unit.DAY and not noun.form.startswith("dob")):
            return None
    if adjective.form == "tamtym" and unit in (Unit.WEEK, Unit.MONTH, Unit.YEAR):
        return Point(shift=(-1, unit))  # as people say it, `w tamtym roku` is last year
    # `w tym roku` is the year of writing, but `tego dnia` is the day spoken of.
    anaphoric = anaphoric or (unit == Unit.DAY and not steps)
    return Point(shift=(steps, unit), anaphoric=anaphoric or None)


@rule(FOUND, "MODIFIER")
def _first_of_two(at: Place, modifier: tuple[int, bool]) -> Point | None:
    """`w tym i przyszłym roku`, `w zeszłym lub w tym tygodniu`."""
    if not at.before().is_tagged("prep") or at.after().form not in LINKS - {","}:
        return None
    steps = 2 + (at.after(2).form == at.before().form)
    other, noun = at.after(steps), at.after(steps + 1)
    unit = noun.symbols.get("UNIT_NAME", 0)
    is_other = other.symbols.get("MODIFIER", modifier)[0] != modifier[0]
    fits = is_other and unit > Unit.DAY and agree(at.first, noun, "sg") and agree(other, noun, "sg")
    return Point(shift=(modifier[0], unit), anaphoric=modifier[1] or None) if fits else None


@rule("SHIFTED", "UNIT_NAME MODIFIER")
def _shifted_reversed(at: Place, unit: Unit, modifier: tuple[int, bool]) -> Point | None:
    """`w roku ubiegłym`; but in `do roku następnego programu` the adjective has its own noun."""
    steps, anaphoric = modifier
    if unit < Unit.DAY or at.last.form.startswith(("t", "ostat")) or at.before().form.isdigit():
        return None
    inflection = at.after().token.tag.partition(":")[2]
    if at.after().is_tagged("subst") and inflection in at.last.inflections:
        return None
    fits = at.first.is_singular and agree(at.first, at.last, "sg")
    return Point(shift=(steps, unit), anaphoric=anaphoric or None) if fits else None


@rule(FOUND, "~nowy UNIT_NAME")
def _new_period(at: Place, unit: Unit) -> Point | None:
    """`od nowego roku`, but not `od nowego roku szkolnego`."""
    is_limit = at.before().form in ("od", "do", "po", "przed") and agree(at.first, at.last, "sg")
    if (
        not is_limit
        or has_complement(at)
        or (at.after().is_tagged("adj") and at.after().gap < LINE)
    ):
        return None
    if unit == Unit.YEAR:
        return Point(month=1, day=1)
    return Point(shift=(1, unit)) if unit in (Unit.WEEK, Unit.MONTH) else None


@rule("SHORT_UNIT", "UNIT_SHORT _.?")
def _short_unit(at: Place, unit: Unit) -> Unit | None:
    """A symbol takes no full stop, so the one in `w ciągu 24h.` is the sentence's."""
    return None if len(at) > 1 and at.first.form == "h" else unit


rule.constant("SHORT_UNIT", Unit.MONTH, "m _-_ c|ca|ce|cy|cu|cach")
rule.constant("SHORT_PERIOD", Unit.YEAR, "r _.?")
rule.constant("SHORT_PERIOD", Unit.MONTH, "m _.")
rule.constant("SHORT_PERIOD", Unit.CENTURY, "w _.")
rule.constant("SHIFTED", Point(shift=(0, Unit.YEAR)), "b _._ r _.?")
rule.constant("SHIFTED", Point(shift=(0, Unit.MONTH)), "b _._ m _.?")


@rule("SHIFTED", "PERIOD_SHORT _.?")
def _current(at: Place, point: Point) -> Point | None:
    """`br.`; but `BM` alone is someone's initials."""
    bare_capitals = len(at) == 1 and not at.first.token.text.islower()
    return None if bare_capitals and not at.before().token.text.isupper() else point


@rule("SHIFTED", "Relative _.? UNIT_NAME|SHORT_UNIT|SHORT_PERIOD")
def _abbreviated(at: Place, unit: Unit) -> Point | None:
    """`ub.r.`, `bież. roku`."""
    steps = {"biez": 0, "przyszl": 1}.get(at.first.form, -1)
    return Point(shift=(steps, unit)) if unit > Unit.DAY else None


@rule("SHIFTED", "MODIFIER SHORT_UNIT|SHORT_PERIOD")
def _shifted_short(at: Place, modifier: tuple[int, bool], unit: Unit) -> Point | None:
    fits = unit > Unit.DAY and at.first.can_be("sg") and not at.after().form.startswith("in")
    return Point(shift=(modifier[0], unit), anaphoric=modifier[1] or None) if fits else None


def _sort_shifted(head: str, *units: Unit) -> None:
    rule(head, "SHIFTED")(lambda _, point: point if point.shift[1] in units else None)


_sort_shifted("DAY", Unit.DAY)
_sort_shifted("WEEK", Unit.WEEK)
_sort_shifted("MONTH", Unit.MONTH)
_sort_shifted("DIVISION", Unit.QUARTER, Unit.HALF_YEAR)
_sort_shifted("YEAR", Unit.YEAR)
_sort_shifted("AGE", Unit.DECADE, Unit.MILLENNIUM)
_sort_shifted("CENTURY", Unit.CENTURY)


@rule(FOUND, "MODIFIER UNIT_NAME")
def _some_units(at: Place, _: tuple[int, bool], unit: Unit) -> Point | None:
    """`w ostatnich latach` names no year."""
    return Point(vague=unit, generic=True) if agree(at.first, at.last, "pl") else None


@rule(FOUND, "pewnego|któregoś|pewnej|którejś|danego|danym UNIT_NAME")
def _some_unit(_: Place, unit: Unit) -> Point | None:
    return Point(vague=unit) if Unit.DAY <= unit <= Unit.YEAR else None


@rule(FOUND, "ORDINAL_WORD dnia")
def _nth_day(at: Place, _: int) -> Point | None:
    """`drugiego dnia` counts from the start of an event."""
    return None if has_complement(at) or not agree(at.first, at.last) else Point(vague=Unit.DAY)
