"""A day with no month: `zapłać do 10-go`, `wracam dwudziestego`."""

from itertools import takewhile

from bocian.times.chart import FOUND, Rules
from bocian.times.meanings import Point
from bocian.times.neighbours import folded, is_capitalised, is_labelled, modifies_noun
from bocian.times.words import GLUED, Place

rule = Rules()

_REACH = 6
#: No ordinal in the genitive describes these.
_PARTS = folded("rano rankiem wieczorem wieczorkiem nocą")


@rule("BARE_DAY", "INTEGER _-_? go|ego|tego")
def _day_in_figures(at: Place, day: int) -> Point | None:
    """`do 10-go`, but not `do 10-go piętra`."""
    # In `od 1-go do 15-go lipca` it has the other's month.
    onward = takewhile(lambda word: word.symbols, at.words[at.end : at.end + _REACH])
    is_alone = _has_no_noun(at) and not any("MONTH_NAME" in word.symbols for word in onward)
    fits = is_alone and at.last.gap == GLUED and 1 <= day <= 31 and not is_labelled(at)
    return Point(day=day) if fits else None


@rule("BARE_DAY", "ORDINAL")
def _day_in_words(at: Place, day: int) -> Point | None:
    """A low number, or one among others, more often leaves out a noun."""
    if "GENITIVE" not in at.first.symbols or day > 31 or not at.last.form.endswith("ego"):
        return None
    before, after = at.before(), at.after()
    is_cued = before.form in ("do", "od", "", ".", "sie")
    is_cued = is_cued or before.is_tagged("fin", "bedzie", "inf", "praet", "aglt")
    is_whole = _has_no_noun(at) and after.form not in ("z", "ze")
    others = (at.before(2),) if after.form == "o" else (at.before(2), at.after(2))
    is_listed = any("ORDINAL_WORD" in word.symbols for word in others)
    fits = is_cued and is_whole and not is_listed and not is_labelled(at)
    return Point(day=day) if fits else None


def _has_no_noun(at: Place) -> bool:
    return at.after().form in _PARTS or not (modifies_noun(at) or is_capitalised(at.after()))


rule.alias(FOUND, "BARE_DAY")
