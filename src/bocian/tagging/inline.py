"""Sentences that share a line and have no full stops, as in chats and in lists pasted flat."""

from collections.abc import Iterator, Sequence
from itertools import compress, count, pairwise

from bocian.encoder.entry import Entry
from bocian.segmentation.grouping import BULLETS
from bocian.segmentation.units import LINE, SPACE, Units
from bocian.tagging.choices import Choice

#: A line or an item that ends so is no whole sentence.
GOES_ON = frozenset(",;")


def mend(
    units: Units, entries: Sequence[Entry], choices: Sequence[Choice], opening: set[int]
) -> None:
    """Change the places where sentences open. An item's sentence opens at its bullet."""
    faces = compress(count(), [entry.kind == "emoticon" for entry in entries])
    opening.update([at + 1 for at in faces if _closes(units, choices, at, opening)])
    for first, second in _items(units):
        opening.add(second)
        opening.difference_update((first + 1, second + 1))


def _closes(units: Units, choices: Sequence[Choice], at: int, opening: set[int]) -> bool:
    """Only a new sentence explains a common word's capital: `Dzięki :) Odezwę się`."""
    if not 0 < at < len(choices) - 1 or units.gaps[at + 1] != SPACE:
        return False
    has_words = at not in opening and units.gaps[at] < LINE and choices[at - 1].tag != "interp"
    return has_words and units.forms[at + 1].istitle() and choices[at + 1].lemma.islower()


def _items(units: Units) -> Iterator[tuple[int, int]]:
    """Pairs of bullets in a list that opens its line or follows a colon: `✅ Dostawa ✅ Zwrot`."""
    forms, gaps, listed = units.forms, units.gaps, 0
    for first, second in pairwise(compress(count(), map(BULLETS.__contains__, forms[:-1]))):
        opens = first in (0, listed) or gaps[first] >= LINE or forms[first - 1] == ":"
        is_flat = second > first + 1 and max(gaps[first + 1 : second + 2]) == gaps[second] == SPACE
        if opens and is_flat and forms[first] == forms[second]:
            listed = second
            if forms[second - 1] not in GOES_ON:
                yield first, second
