"""Lengths that share a unit and the words around it: `za 2-3 dni`, `co 4, 6 lub 8 godzin`."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from bocian.times.meanings import Length, Recurrence, length
from bocian.times.neighbours import LINKS, is_capitalised, modifies_noun
from bocian.times.rules.durations import anchored
from bocian.times.words import GLUED, LINE, Match, Place

NUMBERS = frozenset({"DIGITS", "ROMAN", "ORDINAL_WORD", "CARDINAL_WORD", "COMPOUND", "PREFIX"})
_MORE = dict.fromkeys(("dwa", "dwie", "dwoch", "dwu"), Decimal(2)) | dict.fromkeys(
    ("poltora", "poltorej"), Decimal("1.5")
)
_CHOICES = (",", "-", "lub", "albo", "czy", "badz")


def is_long(at: Place) -> bool:
    """`12, 24 lub 36 miesięcy`; but of two the first may be a name's: `grupa 3, 15 minut`."""
    steps = 3 + (at.after(3).form == "-" and at.after(3).gap == GLUED)
    link, third = at.after(steps), at.after(steps + 1)
    is_first = link.form in LINKS and not NUMBERS.isdisjoint(third.symbols)
    is_second = at.before().form == "," and not NUMBERS.isdisjoint(at.before(2).symbols)
    is_named = is_capitalised(at.before()) and at.before().token.lemma.istitle()
    return (is_first or (is_second and len(at.before(2).form) != 4)) and not is_named


def or_two(match: Match, island: Place, following: Match | None) -> Iterator[Match]:
    """`dwa` in `za dzień lub dwa`."""
    one, start = match.meaning, match.end + 1
    if not isinstance(one, Length) or one.parts[0][0] != 1 or start >= island.end:
        return
    at = Place(island.tokens, island.words, start, start + 1)
    link, after = at.before(), at.after()
    is_linked = link.form in _CHOICES and max(link.gap, at.first.gap) < LINE
    is_last = link.form != "," or not after.form.isalpha() or after.form == "temu"
    is_own = not (following and following.start <= start) and not modifies_noun(at)
    if at.first.form in _MORE and is_linked and is_last and is_own and after.form != "razy":
        yield Match(start, at.end, length(_MORE[at.first.form], one.parts[0][1]), True)


def share_lead(members: Sequence[Match], island: Place) -> None:
    """Give each the direction or the recurrence that is written once."""
    first = members[0]
    whole = Place(island.tokens, island.words, first.start, members[-1].end)
    lead = whole.before().form
    if lead == "od" and island.words[first.end].form == "do":
        return
    is_each = lead == "co" and whole.after().form not in ("temu", "wczesniej")
    is_once = (whole.before(2).form, lead) == ("raz", "na")
    recurs = is_each or (is_once and not whole.before(3).is_tagged("adj"))  # `pierwszy raz na`
    for member in members:
        if isinstance(own := member.meaning, Length):
            member.meaning = Recurrence(own) if recurs else anchored(whole, own)
    if recurs:
        first.start -= 1 if is_each else 2
