"""A small network also learns to predict its teacher's view of each word.

Most words are in no name, so their labels teach little. The encoder's vector says what kind of
word each is in its sentence, and that is what tells an unknown name's type.
"""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from bocian.training.names_examples import Row

_WIDTH = 96
_SAMPLED_ROWS = 4000
#: Minor components are raised halfway to the size of the major ones.
_WHITENING = 0.25


class Compressor:
    """Cuts an encoder's vectors down to their principal components over the words of `rows`."""

    def __init__(self, rows: Sequence[Row]) -> None:
        read = [row for row in rows if len(row.vectors)]
        some = read[:: len(read) // _SAMPLED_ROWS + 1]
        words = [row.vectors[[text[0].isalnum() for text, _, _ in row.keys]] for row in some]
        sample = np.concatenate(words).astype(np.float32)
        self._mean, deviation = sample.mean(0), sample.std(0) + 1e-3
        scaled = (sample - self._mean) / deviation
        sizes, axes = np.linalg.eigh(scaled.T @ scaled / len(scaled))
        axes = axes[:, -_WIDTH:] / np.maximum(sizes[-_WIDTH:], 1e-3) ** _WHITENING
        self._axes = axes / deviation[:, None] / ((scaled @ axes).std() + 1e-6)

    def __call__(self, row: Row) -> Row:
        if not len(row.vectors):
            return row
        return row._replace(vectors=((row.vectors - self._mean) @ self._axes).astype(np.float16))


class Imitator(nn.Module):
    """An output for the compressed vectors. It serves training alone, and is not exported."""

    def __init__(self, inputs: int, rows: Sequence[Row], weight: float) -> None:
        super().__init__()
        self.linear = nn.Linear(inputs, max(row.vectors.shape[-1] for row in rows))
        self._weight = weight

    def forward(self, state: Tensor, vectors: Sequence[NDArray[np.float16]]) -> Tensor:
        """The summed loss of those rows of a batch that have vectors."""
        columns = [column for column, own in enumerate(vectors) if len(own)]
        if not columns:
            return torch.zeros(())
        targets = torch.from_numpy(np.stack([vectors[column] for column in columns], 1))
        errors: Tensor = self.linear(state[:, columns]).float() - targets.float()
        return self._weight * errors.square().mean(-1).sum()
