"""A form that an everyday word shares with a rare one: `Elfy` is seldom from `elfa`.

The network has met few such forms, and goes by their endings and neighbours alone.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import compress, count
from operator import attrgetter

import numpy as np

from bocian.encoder.entry import Entry
from bocian.morphology.dictionary import Reading
from bocian.morphology.spelling import Casing
from bocian.tagging.predictor import SPLIT, Scores

_WEIGHED = ("subst", "depr", "fin", "impt", "praet", "inf", "adj:")
#: No weight outdoes such a chance.
_SURE = 0.999
#: A lemma is rare below so many uses in a billion, if its twin has so many times more.
_RARE, _LEAD = 1000, 2
_IS_SHARED = attrgetter("is_shared")


class RareTwins:
    def __init__(
        self, tag_ids: Mapping[str, int], frequency: Callable[[Sequence[Reading]], float]
    ) -> None:
        self._tag_ids, self._frequency = tag_ids, frequency

    def weigh(self, probabilities: Scores, extras: Scores, entries: Sequence[Entry]) -> None:
        """Move probability from a rare lemma's tags to its twin's."""
        rows = np.fromiter(compress(count(), map(_IS_SHARED, entries)), np.intp)
        if not len(rows):
            return
        rows = rows[probabilities[rows].max(1) < _SURE]
        for at, case in zip(rows.tolist(), extras[rows, :SPLIT].argmax(1).tolist(), strict=True):
            is_twin = _is_common if case == Casing.LOWER else _is_declined_place
            if weights := self._weights(_twins(entries[at], is_twin), entries):
                own = probabilities[at, list(weights)]
                weighed = own * list(weights.values())
                if total := weighed.sum():
                    probabilities[at, list(weights)] = weighed * (own.sum() / total)

    def _weights(
        self, twins: Mapping[str, Sequence[Reading]], entries: Sequence[Entry]
    ) -> dict[int, float]:
        """A weight for the number of each tag, or none if no twin is rare."""
        if len(twins) < 2:
            return {}
        uses = {lemma: self._frequency(own) for lemma, own in twins.items()}
        if not any(map(str.islower, twins)):  # a place that the text names is not rare in it
            uses |= {entry.form: _RARE * _LEAD for entry in entries if entry.form in twins}
        # An adjective has all the forms of its twin noun, whose own uses are thus unknown.
        leading = (uses[lemma] for lemma, own in twins.items() if own[0].tags[0][:3] != "adj")
        enough = min(_RARE, max(leading, default=0) / _LEAD)
        if min(uses.values()) >= enough:
            return {}
        return {
            self._tag_ids[tag]: min(uses[lemma] / enough, 1)
            for lemma in sorted(uses, key=uses.__getitem__)
            for reading in twins[lemma]
            for tag in reading.tags
            if tag in self._tag_ids
        }


def _twins(entry: Entry, is_twin: Callable[[Reading], bool]) -> dict[str, list[Reading]]:
    """The readings that count, by their lemmas."""
    twins: dict[str, list[Reading]] = {}
    for _, readings in entry.spellings:
        for reading in filter(is_twin, readings):
            twins.setdefault(reading.lemma, []).append(reading)
    return twins


def _is_common(reading: Reading) -> bool:
    return reading.lemma.islower() and reading.tags[0].startswith(_WEIGHED)


def _is_declined_place(reading: Reading) -> bool:
    """`we Władysławowie`. Other names are left to their context: the village `Ludwików`."""
    tag = reading.tags[0]
    return reading.name == "nazwa_geograficzna" and ":sg:" in tag and ":nom:" not in tag
