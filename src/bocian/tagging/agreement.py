"""An adjective and the noun beside it, read together.

The network tags each word alone, so where it is in doubt it may give `rosyjskim gazie` a masculine
adjective and a feminine noun.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bocian.morphology import tagset
from bocian.tagging.predictor import Scores

_NOUN, _ADJECTIVE = 1, 2
_ROLES = {"subst": _NOUN, "ger": _NOUN, "adj": _ADJECTIVE, "ppas": _ADJECTIVE, "pact": _ADJECTIVE}
#: A pair of tags that agree is taken if it has this share of the best pair's probability.
_LEAST_SHARE = 0.3
#: A word that is this sure of its tag leaves no other such a share.
_SURE = 1 / (1 + _LEAST_SHARE)


class Agreement:
    def __init__(self, tags: Sequence[str]) -> None:
        cells: dict[tagset.Cell, int] = {}
        keys = map(tagset.tagged_cell, tags)
        self._cells = np.array([cells.setdefault(key, len(cells)) for key in keys])
        self._roles = np.array([_ROLES.get(tagset.part_of_speech(tag), 0) for tag in tags])

    def best_tags(self, probabilities: Scores) -> NDArray[np.intp]:
        """Each word's likeliest tag, unless a pair that agrees is nearly as likely."""
        best: NDArray[np.intp] = probabilities.argmax(1)
        roles, cells = self._roles[best], self._cells[best]
        unsure = probabilities[np.arange(len(best)), best] < _SURE
        paired = roles[:-1] + roles[1:] >= _NOUN + _ADJECTIVE
        clashing = paired & (cells[:-1] != cells[1:]) & (unsure[:-1] | unsure[1:])
        for place in np.flatnonzero(clashing).tolist():
            pair = slice(place, place + 2)
            # The first of two adjectives may be a noun: `Fundacja Dobra Wspólnego`.
            sought = _NOUN + _ADJECTIVE - roles[place + 1], roles[place + 1]
            best[pair] = self._agreeing(probabilities[pair], np.array(sought)) or best[pair]
        return best

    def _agreeing(self, pair: Scores, roles: NDArray[np.intp]) -> tuple[int, int] | None:
        shares = pair / pair.max(1, keepdims=True) * (self._roles == roles[:, None])
        firsts, seconds = (np.flatnonzero(row > _LEAST_SHARE).tolist() for row in shares)
        options = [(a, b) for a in firsts for b in seconds if self._cells[a] == self._cells[b]]
        scored = [(shares[0, a] * shares[1, b], (a, b)) for a, b in options]
        share, tags = max(scored, default=(0.0, None))
        return tags if share > _LEAST_SHARE else None
