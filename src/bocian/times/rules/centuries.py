"""Millennia, centuries and decades."""

from decimal import Decimal

from bocian.times.chart import Rules
from bocian.times.meanings import Point, Unit
from bocian.times.neighbours import (
    agree,
    counts_something,
    ends_inside,
    folded,
)
from bocian.times.words import GLUED, Place

rule = Rules()

_BEFORE_COUNT = folded("wieku , ( ma miał miała do na przez")


rule.constant("ERA", Point(before_christ=True), "p _. n _. e _.?", "pne _.?", "przed n _. e _.?")
rule.constant("ERA", Point(before_christ=True), "przed naszą erą", "przed Christ")
rule.constant("ERA", Point(), "n _. e _.?", "naszej ery", "po Christ")
rule.alias("Christ", "chrystusem|chrystusie", "chr _.?", "narodzeniem|narodzeniu chrystusa")


@rule("CenturyWord", "~wiek|~stulecie", "w _.?")
def _century_word(at: Place) -> bool | None:
    if at.first.form != "w":
        return at.first.can_be("sg") or at.first.can_be("loc") or None
    # `10W` is a power, and in `Jan XXIII w Rzymie` the `w` is a preposition.
    watts = at.first.token.text.endswith("W") and at.before().form.isdigit()
    closed = len(at) == 2 or not at.after().form.isalnum() or at.after().form == "p"
    return (closed and not watts) or None


@rule("CENTURY", "ROMAN|NTH CenturyWord ERA?", "ROMAN _. CenturyWord ERA?")
def _century(at: Place, number: int, era: Point | None) -> Point | None:
    counted = len(at) == 2 and at.first.form.isdigit() and at.last.can_be("pl")
    conjunction = at.first.form == "i" and not (era or at.before().is_tagged("prep", "subst:sg"))
    third_age = at.before().form.startswith("uniwersytet")
    if counted or conjunction or third_age or not 1 <= number <= 30:
        return None
    return (era or Point())._replace(century=number - 1)


@rule("CENTURY", "x|v CenturyWord ERA?")
def _small_century(at: Place, era: Point | None) -> Point | None:
    """`w x wieku`. Alone, such a letter is no numeral."""
    number = 10 if at.first.form == "x" else 5
    return (era or Point())._replace(century=number - 1) if at.before().is_tagged("prep") else None


@rule("CENTURY", "~wiek|~stulecie ROMAN|ORDINAL ERA?")
def _century_reversed(at: Place, number: int, era: Point | None) -> Point | None:
    second = at.words[at.start + 1]
    fits = second.form != "i" if "ROMAN" in second.symbols else agree(at.first, second)
    known = fits and 1 <= number <= 25 and (number > 9 or "ROMAN" in second.symbols)
    return (era or Point())._replace(century=number - 1) if known else None


@rule("AGE", "ROMAN|ORDINAL ~tysiąclecie ERA?")
def _millennium(_: Place, number: int, era: Point | None) -> Point | None:
    return (era or Point())._replace(millennium=number - 1) if 1 <= number <= 10 else None


@rule("AGE", "ROMAN|INTEGER -? STEM")
def _century_adjective(at: Place, number: int, unit: Unit) -> Point | None:
    """`XIX-wieczny`."""
    fits = unit == Unit.CENTURY and at.last.form.startswith("wieczn") and 1 <= number <= 30
    return Point(century=number - 1) if fits else None


@rule("AGE", "COMPOUND")
def _century_compound(at: Place, compound: tuple[Decimal | None, Unit]) -> Point | None:
    number, _ = compound
    if "wieczn" in at.first.form and number and number in range(4, 31):
        return Point(century=int(number) - 1)
    return None


rule.alias("Years", "lata|lat|latach|latami|laty", "l _.")


@rule("TENS", "NTH", "' INTEGER", "INTEGER '")
def _tens(at: Place, number: int) -> int | None:
    spelled = "ORDINAL_WORD" in at.last.symbols
    if number % 10 or not 10 <= number <= 90 or (spelled and not at.last.can_be("pl")):
        return None
    return number // 10


@rule("DECADE", "Years TENS")
def _decade(at: Place, tens: int) -> Point | None:
    if tens == 1 and at.first.form == "lat" and at.before().form in _BEFORE_COUNT:
        return None
    if at.last.form.isdigit() and (counts_something(at) or ends_inside(at)):
        return None
    # `Jan Nowak, lat 40`, `kara do lat 10`
    age = at.first.form == "lat" and at.before().form in _BEFORE_COUNT
    return None if age and at.last.form.isdigit() else Point(short_decade=tens)


@rule("DECADE", "Years INTEGER _.")
def _decade_before_capital(at: Place, number: int) -> Point | None:
    """In `lat 90. Polska`, the full stop may also end the sentence."""
    counted = at.first.form == "lat" and at.before().form in _BEFORE_COUNT
    known = number in range(10, 100, 10) and not counted
    return Point(short_decade=number // 10) if known and at.after().gap != GLUED else None


@rule("DECADE", "ORDINAL Years")
def _decade_reversed(at: Place, number: int) -> Point | None:
    fits = number in range(20, 100, 10) and agree(at.first, at.last)
    return Point(short_decade=number // 10) if fits else None


rule.constant("DECADE", Point(decade=200), "Years dwutysięczne|dwutysięcznych")


@rule("AGE", "DECADE CENTURY")
def _decade_of_century(_: Place, decade: Point, century: Point) -> Point | None:
    return decade.merged(century)


@rule("AGE", "ORDINAL|ROMAN ~dekada CENTURY")
def _nth_decade(_: Place, number: int, century: Point) -> Point | None:
    return century._replace(short_decade=number - 1) if 1 <= number <= 10 else None


rule.alias("AGE", "CENTURY|DECADE")
