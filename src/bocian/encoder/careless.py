"""Where a word that is spelt right may still have lost its diacritics: `sad` for `sąd`."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import attrgetter

from bocian.encoder.entry import Entry
from bocian.morphology.word_list import ENGLISH

#: A writer who types only some diacritics is not trusted for so many words around a slip.
_REACH = 30
_STRIPPED, _FORM = attrgetter("stripped"), attrgetter("form")
#: The preposition `z` takes its `-e` only before such a word, or before a rough number.
_TAKES_ZE = re.compile(r"(?i)[sśzźżwm][^aeiouyąęó]|sob|sieb|\d")


def places(entries: Sequence[Entry]) -> list[int]:
    """Those near a word that surely lacks its diacritics, and that of any `ze` that may be `że`."""
    found = [at for stretch in _stretches(entries) for at in stretch if entries[at].kind != "mark"]
    for at in compress(count(), map({"ze", "Ze"}.__contains__, map(_FORM, entries[:-1]))):
        if not _TAKES_ZE.match(entries[at + 1].form):
            found.append(at)
    return found


def _stretches(entries: Sequence[Entry]) -> Iterator[range]:
    """Each goes on for as long as no word has a diacritic.

    A name or an English word proves less than a common one, and reaches no further: `SA`, `make`.
    """
    done = 0
    for at in compress(count(), map(_STRIPPED, entries)):
        form = entries[at].form
        reach = _REACH if form.islower() and form not in ENGLISH else 0
        first, end = max(at - reach, done), max(min(at + reach + 1, len(entries)), done)
        while first > done and not entries[first - 1].accented:
            first -= 1
        while end < len(entries) and not entries[end].accented:
            end += 1
        yield range(first, end)
        done = end
