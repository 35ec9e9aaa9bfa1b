"""One or more trained tagger networks, which vote by the mean of their probabilities."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from bocian.models.store import write_table
from bocian.tagging.predictor import GATE
from bocian.training.examples import Row
from bocian.training.export import Graph, write_features
from bocian.training.tagger_network import WIDTH, Batch, TaggerNetwork, Vocabulary

_TEMPERATURES = [step / 20 for step in range(16, 41)]


class Committee(NamedTuple):
    networks: Sequence[TaggerNetwork]
    vocabulary: Vocabulary

    @torch.no_grad()
    def vote(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The tags' probabilities, and the other scores."""
        scores, extras = self._outputs(batch)
        return scores.softmax(-1).mean(0), extras.mean(0)

    def accuracy(self, dev: Sequence[Sequence[Row]]) -> float:
        right = total = 0
        for batch in map(self.vocabulary.batch, dev):
            right += int((self.vote(batch)[0].argmax(1)[batch.owners] == batch.tags).sum())
            total += len(batch.places)
        return round(100 * right / total, 2)

    @torch.no_grad()
    def write(self, folder: Path, dev: Sequence[Sequence[Row]]) -> None:
        """Write what a `Predictor` reads. The networks' feature vectors lie side by side."""
        graph, count = Graph(), len(self.networks)
        vectors, temperature = graph.input("vectors", "float", WIDTH * count), self._calibrate(dev)
        if count == 1:
            chances, extras = self.networks[0].add_to(graph, vectors, temperature)
        else:
            outputs = [
                network.add_to(graph, graph.columns(vectors, index * WIDTH, WIDTH), temperature)
                for index, network in enumerate(self.networks)
            ]
            chances, extras = (graph.node("Mean", *own) for own in zip(*outputs, strict=True))
        graph.save(folder, {chances: len(self.vocabulary.tags), extras: GATE + 1})
        small = any(network.context for network in self.networks)
        for name in ("words", "signatures"):
            bags = [getattr(network, name) for network in self.networks]
            write_features(folder, name, getattr(self.vocabulary, name), *bags, small=small)
        write_table(folder, "tags", list(self.vocabulary.tags))

    def _calibrate(self, dev: Sequence[Sequence[Row]]) -> float:
        """The temperature that makes the `dev` tags likeliest."""
        scored = [(self._outputs(batch)[0], batch) for batch in map(self.vocabulary.batch, dev)]

        def likelihood(temperature: float) -> float:
            return sum(
                float((s / temperature).softmax(-1).mean(0)[b.owners, b.tags].log().sum())
                for s, b in scored
            )

        return max(_TEMPERATURES, key=likelihood)

    def _outputs(self, batch: Batch) -> tuple[Tensor, Tensor]:
        scores, extras = zip(*(network(batch) for network in self.networks), strict=True)
        return torch.stack(scores), torch.stack(extras)
