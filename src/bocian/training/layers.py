"""Layers that Bocian's sequence models share."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

_CONTEXT_DROPOUT = 0.2
_MASKS = 64
_FULL_BATCH = 1600

#: A pretrained encoder's vectors: a stored matrix for each row, or a tensor from one in training.
Context = Sequence[NDArray[np.float16]] | Tensor


class Bags(NamedTuple):
    """Lists of feature numbers, laid end to end."""

    ids: Tensor
    offsets: Tensor

    @classmethod
    def of(cls, lists: Sequence[Sequence[int]]) -> Self:
        ids = np.fromiter(chain.from_iterable(lists), np.int64)
        offsets = np.cumsum([0, *map(len, lists)])[:-1]
        return cls(torch.from_numpy(ids), torch.from_numpy(offsets))


class FeatureBag(nn.Module):
    """Sums feature vectors. Training drops a feature at the rate set for its first letter."""

    rates: Tensor

    def __init__(
        self, names: Sequence[str], width: int, rates: Mapping[str, float], *, sparse: bool
    ) -> None:
        super().__init__()
        self.table = nn.Embedding(len(names), width, sparse=sparse)
        nn.init.normal_(self.table.weight, std=0.01 if sparse else 0.03)
        self.register_buffer("rates", torch.tensor([rates.get(name[0], 0.0) for name in names]))

    def forward(self, bags: Bags) -> Tensor:
        ids, offsets = bags
        if self.training:
            kept = torch.rand(len(ids)) >= self.rates[ids]
            ids, offsets = ids[kept], functional.pad(kept.cumsum(0), (1, 0))[offsets]
        # A gradient with one row for each feature, not for each use of it, is quicker to apply.
        distinct, places = torch.unique(ids, return_inverse=True)
        return functional.embedding_bag(places, self.table(distinct), offsets, mode="sum")


class ContextLayer(nn.Module):
    """Puts a projection of a pretrained encoder's vectors beside a network's own of `width`."""

    def __init__(self, width: int, added: int, mean: Tensor, deviation: Tensor) -> None:
        super().__init__()
        self.width, self.added, self.mean, self.deviation = width, added, mean, deviation
        self.projection = nn.Linear(len(mean), added)

    @classmethod
    def scaled_by(cls, sample: NDArray[np.float16], width: int, added: int) -> Self:
        vectors = torch.tensor(sample).float()
        return cls(width, added, vectors.mean(0), vectors.std(0) + 1e-3)

    def forward(self, vectors: Tensor, context: Context) -> Tensor:
        if not isinstance(context, Tensor):
            context = torch.from_numpy(np.stack(context, 1))
        scaled = (context.float() - self.mean) / self.deviation
        projected = self.projection(drop(scaled, _CONTEXT_DROPOUT, self.training))
        return torch.cat([normalized(vectors), projected.float()], -1)


class Window(nn.Module):
    """A gated convolution over a word and its two neighbours, `reach` places away."""

    def __init__(self, width: int, reach: int) -> None:
        super().__init__()
        self.reach = reach
        self.linear = nn.Linear(3 * width, 2 * width)

    def forward(self, state: Tensor) -> Tensor:
        padded = functional.pad(state, (0, 0, 0, 0, self.reach, self.reach))
        around = torch.cat([padded[: len(state)], state, padded[2 * self.reach :]], -1)
        return functional.glu(self.linear(around))


class Sweep(nn.Module):
    """A bidirectional LSTM."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(width, width // 2, bidirectional=True)

    def forward(self, state: Tensor) -> Tensor:
        result: Tensor = self.lstm(state)[0]
        return result


class Shape(NamedTuple):
    width: int
    #: Each layer is a `Window` of that reach, or for 0 a `Sweep`. On a CPU a window's weights cost
    #: a third as much time as a sweep's, whose steps must run one after another.
    layers: tuple[int, ...]
    dropout: float


class Body(nn.Module):
    """Layers that each add to a word's state what they read in its context."""

    def __init__(self, inputs: int, shape: Shape) -> None:
        super().__init__()
        self.dropout = shape.dropout
        self.opening = nn.Linear(inputs, shape.width)
        self.layers = nn.ModuleList(
            Window(shape.width, reach) if reach else Sweep(shape.width) for reach in shape.layers
        )

    def forward(self, vectors: Tensor) -> Tensor:
        state = self.opening(drop(normalized(vectors), self.dropout, self.training))
        for layer in self.layers:
            state = state + layer(drop(normalized(state), self.dropout, self.training))
        return drop(normalized(state), self.dropout, self.training)


def mean_loss(total: Tensor, words: int) -> Tensor:
    """The loss of one word, except that a small batch counts for less than a full one."""
    return total / max(words, _FULL_BATCH)


def normalized(state: Tensor) -> Tensor:
    return functional.layer_norm(state, state.shape[-1:])


def drop(state: Tensor, rate: float, training: bool) -> Tensor:
    """Dropout by rows of a small random table: several times faster on a CPU than PyTorch's own."""
    if not training or not rate:
        return state
    masks = (torch.rand(_MASKS, state.shape[-1]) >= rate) / (1 - rate)
    return state * masks.to(state.dtype)[torch.randint(_MASKS, state.shape[:-1])]
