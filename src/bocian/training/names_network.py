"""The name recogniser's network: a body of layers under a conditional random field."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from bocian.names.gate import OPENS, RESUMES
from bocian.names.labels import may_follow
from bocian.training.export import Graph, write_features
from bocian.training.imitation import Imitator
from bocian.training.layers import Bags, Body, ContextLayer, FeatureBag, Shape, mean_loss

WIDTH = 80
_DROP_RATES = {"w": 0.5, "l": 0.3, "s": 0.2, "p": 0.25, "g": 0.3, "K": 0.15, "D": 0.1, "C": 0.15}
_FORBIDDEN = -30.0
#: Each token's own loss keeps its scores meaningful alone, which lets decoding skip most tokens.
_TOKEN_LOSS = 1.0


class Batch(NamedTuple):
    """Rows of one length, with time as the first axis."""

    tokens: Bags
    opens: Tensor
    context: list[NDArray[np.float16]]


class NamesNetwork(nn.Module):
    forbidden: Tensor

    def __init__(
        self,
        features: Sequence[str],
        labels: Sequence[str],
        shape: Shape,
        context: ContextLayer | None,
        imitator: Imitator | None = None,
    ) -> None:
        super().__init__()
        self.context, self.imitator = context, imitator
        self.tokens = FeatureBag(features, WIDTH, _DROP_RATES, sparse=True)
        self.opens = nn.Embedding(OPENS + RESUMES + 1, WIDTH)
        nn.init.normal_(self.opens.weight, std=0.02)
        self.body = Body(WIDTH + (context.added if context else 0), shape)
        self.output = nn.Linear(shape.width, len(labels))
        self.transitions = nn.Parameter(torch.zeros(len(labels), len(labels)))
        rules = [[0.0 if may_follow(a, b) else _FORBIDDEN for b in labels] for a in labels]
        self.register_buffer("forbidden", torch.tensor(rules))

    def moves(self) -> Tensor:
        return self.transitions + self.forbidden

    def forward(self, batch: Batch) -> Tensor:
        return self._scores(self._state(batch))

    def _state(self, batch: Batch) -> Tensor:
        vectors = self.tokens(batch.tokens).view(*batch.opens.shape, WIDTH)
        vectors = vectors + self.opens(batch.opens)
        if self.context:
            vectors = self.context(vectors, batch.context)
        state: Tensor = self.body(vectors)
        return state

    def _scores(self, state: Tensor) -> Tensor:
        scores: Tensor = self.output(state)
        return scores.float().log_softmax(-1)

    def loss(self, batch: Batch, targets: tuple[Tensor, Tensor]) -> Tensor:
        """`targets` are the best path's labels, and each token's chances of every label."""
        state = self._state(batch)
        scores, (labels, chances) = self._scores(state), targets
        with torch.autocast("cpu", enabled=False):
            padded = functional.pad(labels, (0, 0, 1, 1))
            own = scores.gather(2, labels[..., None]).sum()
            path = own + self.moves()[padded[:-1], padded[1:]].sum()
            total = _all_paths(scores, self.moves()) - path - _TOKEN_LOSS * (scores * chances).sum()
        if self.imitator:
            total = total + self.imitator(state, batch.context)
        return mean_loss(total, labels.numel())

    def add_to(self, graph: Graph, vectors: str) -> str:
        """Add `forward` from the summed vectors on, without its last step."""
        opens = graph.node("Gather", self.opens.weight, graph.input("opens", "int64"))
        state = graph.node("Add", vectors, opens)
        if self.context:
            state = graph.with_context(state, self.context)
        return graph.linear(graph.body(state, self.body), self.output.weight, self.output.bias)


class Panel(NamedTuple):
    """One or more trained networks, which vote by the mean of their scores."""

    networks: Sequence[NamesNetwork]

    @torch.no_grad()
    def scores(self, batch: Batch) -> Tensor:
        return torch.stack([network(batch) for network in self.networks]).mean(0)

    @torch.no_grad()
    def moves(self) -> Tensor:
        return torch.stack([network.moves() for network in self.networks]).mean(0)

    def write(self, folder: Path, features: Sequence[str]) -> None:
        """Write the network and its tables. The members' feature vectors lie side by side."""
        graph, count, moves = Graph(), len(self.networks), self.moves()
        vectors = graph.input("vectors", "float", WIDTH * count)
        if count == 1:
            scores = self.networks[0].add_to(graph, vectors)
        else:
            own = [
                network.add_to(graph, graph.columns(vectors, index * WIDTH, WIDTH))
                for index, network in enumerate(self.networks)
            ]
            scores = graph.node("Mean", *own)
        graph.save(folder, {scores: len(moves)})
        np.savez(folder / "moves.npz", moves=moves.numpy())
        bags = [network.tokens for network in self.networks]
        write_features(folder, "tokens", features, *bags, small=bool(self.networks[0].context))


def label_chances(scores: Tensor, moves: Tensor) -> Tensor:
    """Each token's probability of each label, over all paths."""
    scores = scores.detach().requires_grad_()
    with torch.enable_grad():
        return torch.autograd.grad(_all_paths(scores, moves), scores)[0]


def _all_paths(scores: Tensor, moves: Tensor) -> Tensor:
    """The forward algorithm on probabilities, rescaled at each step, from `O` to `O`."""
    weights, sums = moves.exp(), []
    mass = torch.eye(len(weights))[:1]
    for chances in scores.exp().unbind():
        mass = (mass @ weights) * chances
        sums.append(mass.sum(1, keepdim=True))
        mass = mass / sums[-1]
    return torch.cat([*sums, mass @ weights[:, :1]]).log().sum()
