"""The name recogniser's network: a body of layers under a conditional random field."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from bocian.names.labels import may_follow
from bocian.training.export import Graph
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
    ) -> None:
        super().__init__()
        self.context = context
        self.tokens = FeatureBag(features, WIDTH, _DROP_RATES, sparse=True)
        self.opens = nn.Embedding(2, WIDTH)
        nn.init.normal_(self.opens.weight, std=0.02)
        self.body = Body(WIDTH + (context.added if context else 0), shape)
        self.output = nn.Linear(shape.width, len(labels))
        self.transitions = nn.Parameter(torch.zeros(len(labels), len(labels)))
        rules = [[0.0 if may_follow(a, b) else _FORBIDDEN for b in labels] for a in labels]
        self.register_buffer("forbidden", torch.tensor(rules))

    def moves(self) -> Tensor:
        return self.transitions + self.forbidden

    def forward(self, batch: Batch) -> Tensor:
        vectors = self.tokens(batch.tokens).view(*batch.opens.shape, WIDTH)
        vectors = vectors + self.opens(batch.opens)
        if self.context:
            vectors = self.context(vectors, batch.context)
        scores: Tensor = self.output(self.body(vectors))
        return scores.float().log_softmax(-1)

    def loss(self, batch: Batch, targets: tuple[Tensor, Tensor]) -> Tensor:
        """`targets` are the best path's labels, and each token's chances of every label."""
        scores, (labels, chances) = self(batch), targets
        with torch.autocast("cpu", enabled=False):
            padded = functional.pad(labels, (0, 0, 1, 1))
            own = scores.gather(2, labels[..., None]).sum()
            path = own + self.moves()[padded[:-1], padded[1:]].sum()
            total = self._all_paths(scores) - path - _TOKEN_LOSS * (scores * chances).sum()
        return mean_loss(total, labels.numel())

    def chances(self, scores: Tensor) -> Tensor:
        """Each token's probability of each label, over all paths."""
        scores = scores.detach().requires_grad_()
        with torch.enable_grad():
            return torch.autograd.grad(self._all_paths(scores), scores)[0]

    def _all_paths(self, scores: Tensor) -> Tensor:
        """The forward algorithm on probabilities, rescaled at each step, from `O` to `O`."""
        weights, sums = self.moves().exp(), []
        mass = torch.eye(len(weights))[:1]
        for chances in scores.exp().unbind():
            mass = (mass @ weights) * chances
            sums.append(mass.sum(1, keepdim=True))
            mass = mass / sums[-1]
        return torch.cat([*sums, mass @ weights[:, :1]]).log().sum()

    def export(self, folder: Path) -> None:
        graph = Graph()
        opens = graph.node("Gather", self.opens.weight, graph.input("opens", "int64"))
        vectors = graph.node("Add", graph.input("vectors", "float", WIDTH), opens)
        if self.context:
            vectors = graph.with_context(vectors, self.context)
        scores = graph.linear(graph.body(vectors, self.body), self.output.weight, self.output.bias)
        graph.save(folder, {scores: self.output.out_features})
        np.savez(folder / "moves.npz", moves=self.moves().detach().numpy())
