"""A text of a few bare words, such as a query, a label or a cell of a table.

The network has learnt from sentences. With none around it, `krakowie` looks to it like the plural
of `Krak`, so here it also counts how common each reading's lemma is.
"""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from bocian.encoder.entry import Entry
from bocian.morphology.dictionary import Reading
from bocian.morphology.tagset import DEVERBAL
from bocian.tagging.predictor import Scores

_MOST_WORDS = 3
#: These show a sentence, however short.
_ENDS = ("mark", "emoticon")
#: A shorter word is a function word, or part of a foreign name: `de`.
_SHORTEST = 3
#: The uses in a billion that are added to every lemma's, and those of a tag that no reading has.
_UNSEEN, _NOT_OFFERED = 100.0, 10.0


def is_fragment(entries: Sequence[Entry]) -> bool:
    return len(entries) <= _MOST_WORDS and all(entry.kind not in _ENDS for entry in entries)


def weigh(
    probabilities: Scores,
    entries: Sequence[Entry],
    tag_ids: Mapping[str, int],
    frequency: Callable[[Sequence[Reading]], float],
) -> None:
    """Multiply each tag's probability by the root of its commonest lemma's `frequency`.

    A later word with a capital is left alone, as it may be a name that is in no dictionary.
    """
    for at, (row, entry) in enumerate(zip(probabilities, entries, strict=True)):
        readings = [reading for _, found in entry.spellings for reading in found]
        if not readings or len(entry.form) < _SHORTEST or (at and not entry.form.islower()):
            continue
        is_deverbal = any(reading.tags[0].startswith(DEVERBAL) for reading in readings)
        weights = np.full(len(row), _NOT_OFFERED)
        for reading in readings:
            offered = [tag_ids[tag] for tag in reading.tags if tag in tag_ids]
            weight = _UNSEEN + (0 if is_deverbal else frequency([reading]))
            weights[offered] = np.maximum(weights[offered], weight)
        row *= np.sqrt(weights)
        row /= row.sum()
