"""Cardinals and ordinals, in digits and in words."""

from decimal import Decimal

from bocian.times.chart import Rules
from bocian.times.neighbours import is_capitalised, starts_inside
from bocian.times.words import GLUED, SPACE, Place

rule = Rules()


def _extends(larger: int, smaller: int) -> bool:
    """Whether two numbers said in a row make one: 20 and 3 do, 3 and 20 do not."""
    return larger >= 20 and larger % 10 ** len(str(smaller)) == 0


@rule("INTEGER", "DIGITS")
def _integer(at: Place, digits: str) -> int | None:
    inside = at.first.gap == GLUED and at.before().form in ".,:" and starts_inside(at)
    return None if inside else int(digits)


@rule("GROUPED", "INTEGER _._? DIGITS", "GROUPED _._? DIGITS")
def _thousands(at: Place, number: int, digits: str) -> int | None:
    """`25 770`, `10.000`."""
    grouped = len(digits) == 3 and len(at.first.form) <= 3 and at.last.gap <= SPACE
    return number * 1000 + int(digits) if grouped and 0 < number < 10**9 else None


rule.alias("SPELLED", "CARDINAL_WORD")


@rule("SPELLED", "SPELLED CARDINAL_WORD")
def _spelled(_: Place, larger: int, smaller: int) -> int | None:
    return larger + smaller if _extends(larger, smaller) else None


@rule("SPELLED", "SPELLED? SCALE")
def _spelled_thousands(at: Place, number: int | None, scale: int) -> int | None:
    if number is None:
        return scale if at.first.can_be("sg") else None
    return number * scale if number < 1000 else None


@rule("CARDINAL", "INTEGER|GROUPED|SPELLED|FRACTION")
def _cardinal(_: Place, number: int | Decimal) -> Decimal:
    return Decimal(number)


@rule("CARDINAL", "INTEGER _,_|_._ DIGITS")
def _decimal(at: Place, whole: int, digits: str) -> Decimal | None:
    comma = at.words[at.start + 1].form == ","
    return Decimal(f"{whole}.{digits}") if len(digits) <= 1 + comma else None


@rule("CARDINAL", "INTEGER ( słownie? :? SPELLED )", "SPELLED ( INTEGER )")
def _written_twice(_: Place, first: int, second: int) -> Decimal | None:
    """`14 (czternastu) dni`, as contracts have it."""
    return Decimal(first) if first == second else None


@rule("CARDINAL", "INTEGER|SPELLED i pół")
def _and_a_half(_: Place, whole: int) -> Decimal:
    return whole + Decimal("0.5")


@rule("CARDINAL", "CARDINAL SCALE _.?")
def _scaled(_: Place, number: Decimal, scale: int) -> Decimal | None:
    return number * scale if 0 < number < 1000 else None


# `dwu- lub trzydniowy`
rule.alias("HANGING", "PREFIX|CARDINAL _-")
rule.alias("ORDINAL", "ORDINAL_WORD")


@rule("ORDINAL", "ORDINAL_WORD|SPELLED ORDINAL")
def _compound_ordinal(_: Place, larger: int, smaller: int) -> int | None:
    """`dwudziesty trzeci`, `tysiąc dziewięćset ósmy`."""
    return larger + smaller if _extends(larger, smaller) else None


@rule("ORDINAL", "INTEGER _-_? Ending")
def _with_ending(at: Place, number: int) -> int | None:
    return number if at.last.gap == GLUED else None


rule.alias("NTH", "ORDINAL|INTEGER")


@rule("NTH", "INTEGER _.")
def _with_full_stop(at: Place, number: int) -> int | None:
    return None if is_capitalised(at.after()) and at.after().gap != GLUED else number
