"""The tagger's network: from entries to scores."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import filterfalse
from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bocian.encoder import features
from bocian.encoder.entry import Entry
from bocian.encoder.feature_table import FeatureTable
from bocian.encoder.network import Network, stack, windows
from bocian.models.store import Model
from bocian.morphology.spelling import Casing

#: Columns of the network's second output: the lemma's casing, then three single scores.
SPLIT, SENTENCE, GATE = range(len(Casing), len(Casing) + 3)

#: So many new forms are encoded together, which bounds the memory.
_AT_ONCE = 128
_VECTOR, _OFFER = attrgetter("vector"), attrgetter("offer")

Scores = NDArray[np.float32]


class Predictor:
    """A form's entry has room for one network's input, so a second must not keep its own there."""

    def __init__(self, model: Model, *, keeps_vectors: bool = True) -> None:
        self.tags: list[str] = model.table("tags")
        self.tag_ids = {tag: index for index, tag in enumerate(self.tags)}
        self.network = Network.read(model)
        self._keeps_vectors = keeps_vectors
        self._words = FeatureTable(model, "words")
        self._signatures = FeatureTable(model, "signatures")
        self._shared = lru_cache(maxsize=4096)(self._encode_signature)

    def predict(
        self, entries: Sequence[Entry], gaps: Sequence[int]
    ) -> Iterator[tuple[Scores, Scores]]:
        """Yield the tags' probabilities and the other scores, a stretch of units at a time."""
        for read, keep in windows(len(entries)):
            probabilities, extras = self.score(entries[read], gaps[read])
            yield probabilities[keep], extras[keep]

    def encode(self, entries: Iterable[Entry]) -> None:
        """Give each new form its vector now, which `predict` would otherwise do as it goes."""
        new = list(dict.fromkeys(filterfalse(_VECTOR, entries)))
        for start in range(0, len(new), _AT_ONCE):
            self._encode(new[start : start + _AT_ONCE])

    def score(self, entries: Sequence[Entry], gaps: Sequence[int]) -> list[Scores]:
        return self.network(self.inputs(entries, gaps))

    def inputs(self, entries: Sequence[Entry], gaps: Sequence[int]) -> dict[str, NDArray[Any]]:
        if not self._keeps_vectors:
            entries = [replace(entry, vector=b"") for entry in entries]
        self.encode(entries)
        return {
            "vectors": stack(list(map(_VECTOR, entries)), np.float32),
            "offers": stack(list(map(_OFFER, entries)), np.uint8),
            "gaps": np.array(gaps, np.int64),
        }

    def _encode(self, entries: Sequence[Entry]) -> None:
        shared, offers = zip(*map(self._shared, map(features.signature, entries)), strict=True)
        vectors = self._words.sums(list(map(features.word_features, entries)))
        vectors += stack(shared, np.float32)
        for entry, offer, vector in zip(entries, offers, vectors, strict=True):
            entry.offer, entry.vector = offer, vector.tobytes()

    def _encode_signature(self, summary: features.Signature) -> tuple[bytes, bytes]:
        vector = self._signatures.sums([features.signature_features(summary)])
        return vector.tobytes(), features.offer(summary, self.tag_ids)
