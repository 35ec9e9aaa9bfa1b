"""Where a word that is spelt right may still have lost its diacritics: `sad` for `sąd`."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import compress, count
from operator import attrgetter

from bocian.encoder.accents import uses_of
from bocian.encoder.entry import Entry, opens_sentence
from bocian.morphology import forenames, frequencies
from bocian.morphology.dictionary import Packed
from bocian.morphology.spelling import fold
from bocian.morphology.word_list import ENGLISH

#: A writer who types only some diacritics is not trusted for so many words around a slip.
_REACH = 30
#: How many times as common a word must be with accents, to show that a text has lost its own.
_LEAD = 16
#: And for each use that it has as it is spelt: `sadu` is no proof.
_LEAD_OVER_USE = 500
#: The uses in a billion that every spelling of a name is given.
_UNSEEN = 2
#: A shorter name is too often a Polish form by chance, and more so of a common word: `Straka`.
_SHORTEST, _SHORTEST_COMMON = 5, 7
_STRIPPED, _ACCENTED, _FORM = map(attrgetter, ("stripped", "accented", "form"))
#: The preposition `z` takes its `-e` only before such a word, or before a rough number.
_TAKES_ZE = re.compile(r"(?i)[sśzźżwm][^aeiouyąęó]|sob|sieb|\d")


def is_bare(
    entries: Sequence[Entry], look_up: Callable[[str, bool], Entry], counts: Mapping[str, int]
) -> bool:
    """Whether a text has no accents, and a word that is spelt so only by rare chance: `Moj kot`."""
    if any(map(_ACCENTED, entries)):
        return False
    twins = (look_up(entry.form, True) for entry in entries)
    return any(_is_proof(entries, at, twin, counts) for at, twin in enumerate(twins))


def _is_proof(entries: Sequence[Entry], at: int, bare: Entry, counts: Mapping[str, int]) -> bool:
    """`bare` is the word's entry for a text that has lost its diacritics."""
    form, word = bare.form, bare.form.lower()
    twins = [(other, own) for other, own in bare.packed if own and other != word == fold(other)]
    if not twins or word in ENGLISH:
        return False
    own, (twin, readings) = entries[at].as_typed, twins[0]
    if {r[0] for r in own if r[0].islower()} & {r[0] for r in readings}:
        return False  # `produkcje`, `produkcję`
    if form != word and forenames.may_be_foreign(form):
        return False
    is_surname = any(r[2] == "nazwisko" and r[0] == form for r in own)
    if is_surname and not (opens_sentence(entries, at) or forenames.is_form(twin.title())):
        return False  # `Jan Orzel` may well be somebody's own
    if counts.get(twin, 0) >= _LEAD + _LEAD_OVER_USE * counts.get(word, 0):
        return True
    accented = tuple(reading for _, found in twins for reading in found)
    if form != word and (at or not own):
        accented = _for_name(form, accented)
    return word not in counts and _is_rarer_at_large(word, own, accented)


def _for_name(form: str, readings: Packed) -> Packed:
    """The readings that a word with a capital does not have by mere chance."""
    if not form.istitle() or len(form) < _SHORTEST:
        return ()
    return tuple(r for r in readings if r[0].istitle() or len(form) >= _SHORTEST_COMMON)


def _is_rarer_at_large(word: str, own: Packed, accented: Packed) -> bool:
    """A model's text is too small to count `Tarnow` against `Tarnów`, or `bulka`."""
    uses = uses_of(own) + frequencies.per_billion(word) + frequencies.in_english(word)
    return uses_of(accented) >= _LEAD * (_UNSEEN + uses)


def places(entries: Sequence[Entry]) -> list[int]:
    """Those near a word that surely lacks its diacritics, and that of any `ze` that may be `że`."""
    found = [at for stretch in _stretches(entries) for at in stretch if entries[at].kind != "mark"]
    for at in compress(count(), map({"ze", "Ze", "ZE"}.__contains__, map(_FORM, entries[:-1]))):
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
