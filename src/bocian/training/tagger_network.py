"""The tagger's network in PyTorch, and the tensors that it trains on."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from bocian.encoder import features
from bocian.encoder.entry import Entry
from bocian.encoder.network import stack
from bocian.models.store import Model
from bocian.morphology import tagset
from bocian.segmentation.units import GAPS
from bocian.tagging.predictor import GATE, SENTENCE, SPLIT
from bocian.training.examples import Row
from bocian.training.export import Graph
from bocian.training.imitation import Imitator
from bocian.training.layers import Bags, Body, Context, ContextLayer, FeatureBag, Shape, mean_loss

WIDTH = 128
_DROP_RATES = {"w": 0.3, "l": 0.2, "o": 0.2, "s": 0.1, "p": 0.15}


class Batch(NamedTuple):
    words: Bags
    #: The distinct signatures with what they offer, and each unit's place among them.
    signatures: Bags
    offers: Tensor
    places: Tensor
    gaps: Tensor
    #: The labels: a unit's number, a tag and its probability. A gold unit has one label.
    owners: Tensor
    tags: Tensor
    chances: Tensor
    casings: Tensor
    splits: Tensor
    opens: Tensor
    context: Context


class Vocabulary:
    """Numbers the tags, and up to `most` features that are seen `least` times."""

    def __init__(self, rows: Iterable[Row], *, least: int, most: int) -> None:
        entries: Counter[Entry] = Counter()
        tags: set[str] = set()
        for row in rows:
            entries.update(row.entries)
            tags.update(tag for unit in row.units for tag, _ in unit.chances)
        words: Counter[str] = Counter()
        for entry, count in entries.items():
            for feature in features.word_features(entry):
                words[feature] += count
        summaries = {features.signature(entry) for entry in entries}
        shared = {name for summary in summaries for name in features.signature_features(summary)}
        self.tags = _numbered(tags)
        self.words = _numbered(name for name, count in words.most_common(most) if count >= least)
        self.signatures = _numbered(shared)
        self._entries: dict[Entry, tuple[list[int], int]] = {}
        self._numbers: dict[features.Signature, int] = {}
        self._summaries: list[tuple[list[int], bytes]] = []

    @classmethod
    def stored(cls, model: Model) -> Self:
        found = cls((), least=0, most=0)
        found.tags, found.words, found.signatures = (
            _numbered(model.table(name)) for name in ("tags", "words", "signatures")
        )
        return found

    def batch(self, rows: Sequence[Row]) -> Batch:
        """Rows of one length as tensors, with time as the first axis."""
        known = self._entries
        steps = zip(*(row.entries for row in rows), strict=True)
        encoded = [known.get(entry) or self._encode(entry) for step in steps for entry in step]
        units = [unit for step in zip(*(row.units for row in rows), strict=True) for unit in step]
        # In the batch's own order: a resumed run meets signatures, and numbers them, in another.
        order: dict[int, int] = {}
        places = np.array([order.setdefault(number, len(order)) for _, number in encoded])
        summaries = [self._summaries[number] for number in order]
        offers = stack([offer for _, offer in summaries], np.uint8)
        labels = [
            (index, self.tags[tag], chance)
            for index, unit in enumerate(units)
            for tag, chance in unit.chances
            if tag in self.tags
        ]
        owners, tags, chances = np.array(labels, np.float32).reshape(-1, 3).T
        return Batch(
            Bags.of([ids for ids, _ in encoded]),
            Bags.of([ids for ids, _ in summaries]),
            torch.tensor(offers).float(),
            torch.from_numpy(places),
            torch.tensor([row.gaps for row in rows]).T,
            torch.tensor(owners).long(),
            torch.tensor(tags).long(),
            torch.tensor(chances),
            torch.from_numpy(np.array([unit.case for unit in units], np.int64)),
            torch.from_numpy(np.array([unit.split for unit in units], np.float32)),
            torch.from_numpy(np.array([row.opens_sentence for row in rows], np.float32).T.ravel()),
            [row.vectors for row in rows],
        )

    def _encode(self, entry: Entry) -> tuple[list[int], int]:
        summary = features.signature(entry)
        if summary not in self._numbers:
            names = features.signature_features(summary)
            ids = [self.signatures[name] for name in names if name in self.signatures]
            self._numbers[summary] = len(self._summaries)
            self._summaries.append((ids, features.offer(summary, self.tags)))
        ids = [self.words[name] for name in features.word_features(entry) if name in self.words]
        self._entries[entry] = ids, self._numbers[summary]
        return self._entries[entry]


class TaggerNetwork(nn.Module):
    """A tag scores its own weights, its attributes' and a bonus if the dictionary offers it."""

    tag_parts: Tensor

    def __init__(
        self,
        vocabulary: Vocabulary,
        shape: Shape,
        context: ContextLayer | None = None,
        imitator: Imitator | None = None,
    ) -> None:
        super().__init__()
        self.context, self.imitator = context, imitator
        self.words = FeatureBag(list(vocabulary.words), WIDTH, _DROP_RATES, sparse=True)
        self.signatures = FeatureBag(list(vocabulary.signatures), WIDTH, {}, sparse=False)
        self.gaps = nn.Embedding(len(GAPS), WIDTH)
        nn.init.normal_(self.gaps.weight, std=0.05)
        inputs = WIDTH + (context.added if context else 0)
        self.body = Body(inputs, shape)
        parts = [_parts(tag) for tag in vocabulary.tags]
        names = sorted(set().union(*parts))
        self.register_buffer(
            "tag_parts", torch.tensor([[float(n in p) for n in names] for p in parts])
        )
        self.own = nn.Linear(shape.width, len(parts))
        self.parts = nn.Linear(shape.width, len(names), bias=False)
        self.extras = nn.Linear(shape.width, GATE + 1)
        with torch.no_grad():
            for layer in (self.own, self.parts, self.extras):
                layer.weight.mul_(0.1)
            self.extras.bias[GATE] = 1.5

    def tag_weights(self) -> Tensor:
        return self.own.weight + self.tag_parts @ self.parts.weight

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        return self._scores(self._state(batch), batch)

    def _state(self, batch: Batch) -> Tensor:
        shared = self.signatures(batch.signatures).index_select(0, batch.places)
        vectors = self.words(batch.words) + shared
        inputs = vectors.view(*batch.gaps.shape, WIDTH) + self.gaps(batch.gaps)
        if self.context:
            inputs = self.context(inputs, batch.context)
        state: Tensor = self.body(inputs)
        return state

    def _scores(self, state: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
        state = state.flatten(0, 1)
        extras = self.extras(state).float()
        scores = functional.linear(state, self.tag_weights(), self.own.bias).float()
        offers = batch.offers.index_select(0, batch.places)
        return torch.addcmul(scores, offers, extras[:, GATE:]), extras

    def loss(self, batch: Batch) -> Tensor:
        state = self._state(batch)
        scores, extras = self._scores(state, batch)
        binary = functional.binary_cross_entropy_with_logits
        total = (
            tag_loss(scores, batch)
            + functional.cross_entropy(extras[:, :SPLIT], batch.casings, reduction="sum")
            + binary(extras[:, SPLIT], batch.splits, reduction="sum")
            + binary(extras[:, SENTENCE], batch.opens, reduction="sum")
        )
        if self.imitator:
            total = total + self.imitator(state, batch.context)
        return mean_loss(total, len(scores))

    def add_to(self, graph: Graph, vectors: str, temperature: float) -> tuple[str, str]:
        """Add `forward` from the summed vectors on, with probabilities in place of scores."""
        gaps = graph.node("Gather", self.gaps.weight, graph.input("gaps", "int64"))
        state = graph.node("Add", vectors, gaps)
        if self.context:
            state = graph.with_context(state, self.context)
        state = graph.body(state, self.body)
        extras = graph.linear(state, self.extras.weight, self.extras.bias)
        gate = graph.node(
            "Div", graph.node("Gather", extras, [GATE], axis=1), torch.tensor(temperature)
        )
        offers = graph.node("Cast", graph.input("offers", "uint8", self.own.out_features), to=1)
        scores = graph.linear(state, self.tag_weights() / temperature, self.own.bias / temperature)
        scores = graph.node("Add", scores, graph.node("Mul", offers, gate))
        return graph.node("Softmax", scores), extras


def tag_loss(scores: Tensor, batch: Batch) -> Tensor:
    return -(scores.log_softmax(1)[batch.owners, batch.tags] * batch.chances).sum()


def _numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: index for index, name in enumerate(sorted(names))}


def _parts(tag: str) -> set[str]:
    values = tagset.attributes(tag)
    parts = {f"pos={tagset.part_of_speech(tag)}", *values.values()}
    if "case" in values and "number" in values:
        parts.add(f"{values['number']}:{values['case']}")
    return parts
