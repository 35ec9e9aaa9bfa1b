"""Words whose gender their own sentence leaves open, kept until the whole text is tagged."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bocian.encoder.entry import Entry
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
        genders = np.array([tagset.tagged_cell(tag)[2] for tag in tags])
        self._has_class = np.array(classes) != ""
        self._alike = np.array(classes)[:, None] == classes
        self._rivals = self._alike & (genders[:, None] != genders)

    def find(
        self, best: NDArray[np.intp], chances: Scores, probabilities: Scores
    ) -> Iterator[tuple[int, Chances]]:
        """The open words of a stretch, whose `best` tags have these `chances`."""
        rows = np.flatnonzero(self._has_class[best] & (chances < 1 - _OPEN))
        own = probabilities[rows]
        is_open = (own * self._rivals[best[rows]]).sum(1) >= _OPEN
        rows, own = rows[is_open], own[is_open]
        kept = (own >= _LEAST_CHANCE) & self._alike[best[rows]]
        for row, scores, is_kept in zip(rows.tolist(), own, kept, strict=True):
            tags = np.flatnonzero(is_kept)
            yield row, list(zip(tags.tolist(), scores[tags].tolist(), strict=True))


def may_differ(entry: Entry, choice: Choice) -> bool:
    """Whether the text can settle a word. A common noun's gender may vary, as in `prezes`."""
    if not (choice.tag.startswith("subst") and choice.lemma.islower()):
        return True
    return any(reading[0] != choice.lemma for _, own in entry.packed for reading in own)
