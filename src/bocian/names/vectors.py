"""The recogniser's input for each token, through a bounded cache."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from operator import not_
from sys import intern

import numpy as np
from numpy.typing import NDArray

from bocian.encoder.feature_table import FeatureTable
from bocian.encoder.network import stack
from bocian.models.store import Model
from bocian.names.features import token_features

_CACHE_SIZE, _LONGEST_CACHED = 13_000, 60

#: A token's text, lemma and tag.
Key = tuple[str, str, str]


class Vectors:
    def __init__(self, model: Model) -> None:
        # Many words share a few classes, which JSON would hold as so many strings.
        self._known = {word: intern(classes) for word, classes in model.table("known").items()}
        self._features = FeatureTable(model, "tokens")
        #: A new token's place is empty at first, so that all of a call are summed together.
        self._place = lru_cache(_CACHE_SIZE)(lambda text, lemma, tag: bytearray())

    def __call__(self, keys: Sequence[Key]) -> NDArray[np.float32]:
        place = self._place
        rows = [place(*key) if len(key[0]) <= _LONGEST_CACHED else bytearray() for key in keys]
        if new := list(compress(zip(keys, rows, strict=True), map(not_, rows))):
            sums = self._features.sums([token_features(*key, self._known) for key, _ in new])
            for (_, row), vector in zip(new, sums, strict=True):
                row[:] = vector.tobytes()
        return stack(rows, np.float32)
