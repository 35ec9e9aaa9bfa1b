"""A small network also learns to predict its teacher's view of each word.

A label says little of a word, and most words are in no name at all. The encoder's vector says what
kind of word each is in its sentence, and that is what tells a subject from an object, or an unknown
name's type.
"""

from collections.abc import Iterable, Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

_WIDTH = 96
_SAMPLED_ROWS = 4000
#: Minor components are raised halfway to the size of the major ones.
_WHITENING = 0.25

#: A vector for each word of a row, or none at all.
Vectors = NDArray[np.float16]


class Compressor:
    """Cuts an encoder's vectors down to their principal components over the words of `rows`."""

    def __init__(self, rows: Iterable[tuple[Sequence[str], Vectors]]) -> None:
        read = [(forms, vectors) for forms, vectors in rows if len(vectors)]
        some = read[:: len(read) // _SAMPLED_ROWS + 1]
        words = [vectors[[form[:1].isalnum() for form in forms]] for forms, vectors in some]
        sample = np.concatenate(words).astype(np.float32)
        self._mean, deviation = sample.mean(0), sample.std(0) + 1e-3
        scaled = (sample - self._mean) / deviation
        sizes, axes = np.linalg.eigh(scaled.T @ scaled / len(scaled))
        axes = axes[:, -_WIDTH:] / np.maximum(sizes[-_WIDTH:], 1e-3) ** _WHITENING
        self._axes = axes / deviation[:, None] / ((scaled @ axes).std() + 1e-6)

    def __call__(self, vectors: Vectors) -> Vectors:
        if not len(vectors):
            return vectors
        short: Vectors = ((vectors - self._mean) @ self._axes).astype(np.float16)
        return short


class Imitator(nn.Module):
    """An output for the compressed vectors. It serves training alone, and is not exported."""

    def __init__(self, inputs: int, rows: Iterable[Vectors], weight: float) -> None:
        super().__init__()
        self.linear = nn.Linear(inputs, max(vectors.shape[-1] for vectors in rows))
        self._weight = weight

    def forward(self, state: Tensor, vectors: Sequence[Vectors]) -> Tensor:
        """The summed loss of those rows of a batch that have vectors."""
        columns = [column for column, own in enumerate(vectors) if len(own)]
        if not columns:
            return torch.zeros(())
        targets = torch.from_numpy(np.stack([vectors[column] for column in columns], 1))
        errors: Tensor = self.linear(state[:, columns]).float() - targets.float()
        return self._weight * errors.square().mean(-1).sum()
