"""A form that an everyday word shares with a rare one: `Elfy` is seldom from `elfa`.

The network has met few such forms, and goes by their endings and neighbours alone.
"""

from collections.abc import Callable, Mapping, Sequence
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
        """Move probability from a rare lemma's tags to its twin's. Names are left alone."""
        rows = np.flatnonzero(list(map(_IS_SHARED, entries)))
        are_common = extras[rows, :SPLIT].argmax(1) == Casing.LOWER
        for at in rows[are_common & (probabilities[rows].max(1) < _SURE)].tolist():
            if weights := self._weights(entries[at]):
                own = probabilities[at, list(weights)]
                weighed = own * list(weights.values())
                if total := weighed.sum():
                    probabilities[at, list(weights)] = weighed * (own.sum() / total)

    def _weights(self, entry: Entry) -> dict[int, float]:
        """A weight for the number of each tag, or none if no twin is rare."""
        twins: dict[str, list[Reading]] = {}
        for _, readings in entry.spellings:
            for reading in readings:
                if reading.lemma.islower() and reading.tags[0].startswith(_WEIGHED):
                    twins.setdefault(reading.lemma, []).append(reading)
        if len(twins) < 2:
            return {}
        uses = {lemma: self._frequency(own) for lemma, own in twins.items()}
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
