"""Words whose gender their own sentence leaves open, kept until the whole text is tagged."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bocian.morphology import tagset
from bocian.tagging.choices import Choice
from bocian.tagging.predictor import Scores

#: A word's other readings are sought in its own class.
_CLASSES = ("subst", "ppron12", "ppron3", "praet:pl")
#: A gender is open if the others have this much probability, and a tag is kept if it has that.
_OPEN, _LEAST_CHANCE = 0.02, 0.004

#: The numbers of a word's tags, each with its probability.
Chances = list[tuple[int, float]]


class Option(NamedTuple):
    choice: Choice
    chance: float


class OpenGenders:
    def __init__(self, tags: Sequence[str]) -> None:
        classes = [next((c for c in _CLASSES if tag.startswith(c)), "") for tag in tags]
        genders = [tagset.tagged_cell(tag)[2] for tag in tags]
        self._has_class = np.array(classes) != ""
        self._classes = np.unique(classes, return_inverse=True)[1]
        self._genders = np.unique(genders, return_inverse=True)[1]

    def find(
        self, best: NDArray[np.intp], chances: Scores, probabilities: Scores
    ) -> dict[int, Chances]:
        """The open words of a stretch, whose `best` tags have these `chances`."""
        rows = np.flatnonzero(self._has_class[best] & (chances < 1 - _OPEN))
        own = probabilities[rows]
        numbers, tags = np.divmod(np.flatnonzero(own >= _LEAST_CHANCE), own.shape[1])
        rows, theirs = rows[numbers], own[numbers, tags]
        is_alike = self._classes[tags] == self._classes[best[rows]]
        is_rival = is_alike & (self._genders[tags] != self._genders[best[rows]])
        kept = is_alike & (np.bincount(rows, theirs * is_rival)[rows] >= _OPEN)
        found: defaultdict[int, Chances] = defaultdict(list)
        for row, tag, chance in zip(*(a[kept].tolist() for a in (rows, tags, theirs)), strict=True):
            found[row].append((tag, chance))
        return found
