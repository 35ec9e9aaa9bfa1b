"""The stored vectors of features, and their sums."""

from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from bocian.models.store import Model


class FeatureTable:
    """One int8 vector, with its scale, for each named feature.

    A name is kept only as its hash of 64 bits, in far less memory. Hashes differ between
    interpreters, so a table must not be pickled.
    """

    def __init__(self, model: Model, name: str) -> None:
        hashes = _hashes(model.table(name))
        self._ids = hashes.argsort().astype(np.int32)
        self._hashes = hashes[self._ids]
        arrays = model.arrays(name)
        self._rows, self._scales = arrays["rows"], arrays["scales"]

    def sums(self, bags: Sequence[Sequence[str]]) -> NDArray[np.float32]:
        """A row for each bag of features, whatever the other bags are. An unknown one adds none."""
        hashes = _padded(bags)
        places = self._hashes.searchsorted(hashes)
        ids = self._ids.take(places, mode="clip")
        scales = self._scales.take(ids) * (self._hashes.take(places, mode="clip") == hashes)
        rows = self._rows.take(ids, 0).astype(np.float32)
        # BLAS would round by the amount of padding; this adds a bag's rows in their order.
        sums: NDArray[np.float32] = np.einsum("bf,bfv->bv", scales, rows)
        return sums


def _hashes(names: Iterable[str]) -> NDArray[np.int64]:
    return np.fromiter(map(hash, names), np.int64)


def _padded(bags: Sequence[Sequence[str]]) -> NDArray[np.int64]:
    """The hashes of each bag in a row, filled up with that of the empty name, which is 0."""
    sizes = list(map(len, bags))
    is_filled = np.arange(max(sizes)) < np.array(sizes)[:, None]
    hashes = np.zeros(is_filled.shape, np.int64)
    hashes[is_filled] = _hashes(chain.from_iterable(bags))
    return hashes
