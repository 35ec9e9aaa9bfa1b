"""Imperatives that are spelt like nouns, in recipes and instructions: `cebulę pokrój w kostkę`.

NKJP has few imperatives, so the network prefers the noun even where that leaves no verb.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bocian.encoder.entry import Entry
from bocian.tagging.predicates import PREDICATES
from bocian.tagging.predictor import Scores

_CLAUSE_ENDS = frozenset(", . ; ! ? i a oraz lub albo".split())
#: Another imperative must stand within so many words.
_REACH = 12
#: The share of the noun's probability that is enough, with other words in the clause and without.
_LEAST_SHARE, _LEAST_ALONE = 0.004, 0.04


class Commands:
    def __init__(self, tags: Sequence[str]) -> None:
        self._tags = tags
        self._is_command = np.array([tag.startswith("impt:sg:sec") for tag in tags])
        self._commands = np.flatnonzero(self._is_command)

    def mend(self, best: NDArray[np.intp], probabilities: Scores, entries: Sequence[Entry]) -> None:
        """Change the `best` tags of a stretch, which has these `entries`."""
        sure = np.flatnonzero(self._is_command[best])
        if not len(sure):
            return
        chances = probabilities[:, self._commands]
        shares = chances.max(1) / probabilities.max(1)
        for at in np.flatnonzero((shares > _LEAST_SHARE) & ~self._is_command[best]).tolist():
            command = self._commands[chances[at].argmax()]
            offered = {tag for reading in entries[at].as_typed for tag in reading[1]}
            is_offered = self._tags[command] in offered and "interj" not in offered  # `stop!`
            is_noun = self._tags[best[at]].startswith("subst")
            if not (is_offered and is_noun and abs(sure - at).min() <= _REACH):
                continue
            clause = _clause(entries, at)
            has_verb = any(self._tags[tag].startswith(PREDICATES) for tag in best[clause])
            is_alone = clause.stop - clause.start == 1
            is_plain = all(entry.kind != "mark" for entry in entries[clause])
            if is_plain and not has_verb and (shares[at] > _LEAST_ALONE or not is_alone):
                best[at] = command


def _clause(entries: Sequence[Entry], at: int) -> slice:
    first, end = at, at + 1
    while first > max(at - _REACH, 0) and entries[first - 1].word not in _CLAUSE_ENDS:
        first -= 1
    while end < min(at + _REACH, len(entries)) and entries[end].word not in _CLAUSE_ENDS:
        end += 1
    return slice(first, end)
