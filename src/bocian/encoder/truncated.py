"""Finding the words of a text that are cut short before a full stop: `z dośw. w sprzedaży`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, count

from bocian.encoder.entry import Entry, is_weak
from bocian.morphology.spelling import has_diacritics
from bocian.morphology.truncations import COMPLETIONS, may_be_cut
from bocian.segmentation.units import GLUED, SPACE, Units

_TAG = "brev:pun"
#: No sentence ends at a full stop before one of these.
_INNER_MARKS = frozenset(",;:/")
#: A word met more often than this is itself, even where a lower-case word follows its full stop.
_RARE = 20
#: How many words on either side show how their writer types.
_REACH = 20


def find(units: Units, entries: Sequence[Entry], counts: Mapping[str, int]) -> Iterator[int]:
    """The places of such words, but for the dictionary's own abbreviations."""
    for at in compress(count(), map(".".__eq__, units.forms[1:])):
        entry = entries[at]
        word = entry.form.lower()
        is_open = word in COMPLETIONS or entry.kind == "unknown" or entry.word != word
        is_open = is_open and units.gaps[at + 1] == GLUED and may_be_cut(word)
        if is_open and _is_cut(units, entries, at, counts.get(entry.word, 0) <= _RARE):
            yield at


def as_entry(form: str) -> Entry:
    word = form.lower()
    lemma = COMPLETIONS.get(word, word)
    reading = lemma, (_TAG,), "", "", "", lemma
    return Entry(form, ((word, (reading,)),), accented=has_diacritics(form), is_cut=True)


def _is_cut(units: Units, entries: Sequence[Entry], at: int, is_rare: bool) -> bool:
    entry, near = entries[at], entries[max(at - _REACH, 0) : at + _REACH]
    word, own = entry.form.lower(), entry.as_typed
    following, gap = (
        (units.forms[at + 2], units.gaps[at + 2]) if entries[at + 2 : at + 3] else ("", 0)
    )
    if following == "." or any(r[1][0] == _TAG and r[0].islower() for r in own):
        return False
    is_inside = following in _INNER_MARKS and gap == GLUED
    # The lack of a capital tells something only of a writer who uses them.
    has_capitals = any(other.form.istitle() for other in (entries[0], *near))
    goes_on = gap == SPACE and following.islower() and has_capitals
    if word not in COMPLETIONS:
        is_unknown = entry.form == word and not own and (is_rare or entry.accented)
        return is_unknown and (is_inside or goes_on)
    if any(not is_weak(r[0], r[3], entry.form == word) for r in own):
        return is_inside or (goes_on and is_rare)
    # `zal` may be `żal` without its accent.
    return is_inside or is_rare or entry.accented or (goes_on and any(e.accented for e in near))
