"""Fitting one name recogniser to rows of labelled tokens."""

import hashlib
import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from bocian.encoder.origin import Origin
from bocian.models import store
from bocian.names.features import token_features
from bocian.names.labels import OUTSIDE, Name, decode
from bocian.training.examples import same_length_batches
from bocian.training.imitation import Imitator
from bocian.training.layers import Bags, ContextLayer, Shape
from bocian.training.loop import CAUTIOUS, Pace, Run, fit
from bocian.training.names_examples import Key, Row
from bocian.training.names_gating import gated, learn_gate
from bocian.training.names_labelling import label_rows
from bocian.training.names_network import WIDTH, Batch, NamesNetwork, Panel

#: Of the noisy copies, and of the rows with no name, each epoch takes this share.
_SAMPLED = 0.5
#: Closing epochs take this share of the invented rows, and of the learning rates.
_CLOSING_INVENTED, _CLOSING_RATE = 0.05, 0.25
_LEAST_SIGHTINGS = 3


class Plan(NamedTuple):
    #: A network of each shape is trained, and they vote.
    shapes: tuple[Shape, ...]
    most_features: int
    pace: Pace = CAUTIOUS
    #: How wide a pretrained encoder's vectors are made, if they are read.
    context: int = 0
    #: Whether only the tokens near a likely name are read, which is quicker and misses a few.
    gated: bool = True
    #: The weight of learning to predict the rows' compressed vectors.
    imitation: float = 0
    #: Further epochs on real text, which take back what invented text costs on it.
    closing_epochs: int = 0


PLAN = Plan((Shape(112, (1, 0, 1), dropout=0.25),), 90_000)
TAUGHT_PLAN = Plan(
    (Shape(112, (1, 0, 1), dropout=0.12),),
    60_000,
    Pace(features=2e-3, weight_decay=0.15),
    imitation=1.5,
)
#: The encoder knows rare words better than features of them do.
ACCURATE_PLAN = Plan(
    (Shape(224, (0, 1, 0), dropout=0.3), Shape(256, (0, 0), dropout=0.3)),
    4_000,
    context=240,
    gated=False,
)


class Trainer:
    def __init__(
        self, rows: Sequence[Row], dev: Sequence[Row], known: Mapping[str, str], plan: Plan
    ) -> None:
        self._gate = learn_gate([row for row in rows if not row.noisy]) if plan.gated else None
        self._rows = list(gated(rows, self._gate)) if self._gate else rows
        self._dev, self._known, self._plan = dev, known, plan
        counts: Counter[str] = Counter()
        for key, count in Counter(key for row in self._rows for key in row.keys).items():
            counts.update(dict.fromkeys(token_features(*key, known), count))
        common = counts.most_common(plan.most_features)
        self._features = sorted(name for name, count in common if count >= _LEAST_SIGHTINGS)
        self._feature_ids = {name: index for index, name in enumerate(self._features)}
        self._bags: dict[Key, list[int]] = {}
        self._labels = gold_labels(rows)
        self._label_ids = {label: index for index, label in enumerate(self._labels)}

    def fit(self, run: Run, encoder: Origin | None) -> None:
        run.report(f"{len(self._labels)} labels, {len(self._features):,} features")
        digest = hashlib.sha256(repr((self._features, encoder and encoder.key)).encode())
        for row in self._rows:
            digest.update(repr((row.keys, row.labels)).encode())
        networks = []
        for number, shape in enumerate(self._plan.shapes):
            own = run.stage(f"member-{number}", run.epochs) if number else run
            own = replace(own, seed=run.seed + number)
            networks.append(self._fit(shape, own, digest.hexdigest()))
        self._panel = Panel(networks)

    def write(
        self, output: Path, card: Mapping[str, object], encoder: Origin | None = None
    ) -> None:
        card = {**card, "scores": {"dev_f1": self.f1(self._dev)}}
        with (encoder or store).writing(output, "names", card) as folder:
            self._panel.write(folder, self._features)
            store.write_table(folder, "labels", self._labels)
            store.write_table(folder, "known", self._known)
            store.write_table(folder, "hints", self._gate and sorted(self._gate.hints))

    def label(self, rows: Sequence[Row]) -> list[Row]:
        return label_rows(rows, self._scores, self._panel.moves(), self._labels, self._gate)

    def f1(self, rows: Sequence[Row]) -> float | None:
        right = total = 0
        for row, ours in zip(rows, self.label(rows), strict=True):
            gold, found = _names(row.labels), _names(ours.labels)
            right, total = right + len(found & gold), total + len(found) + len(gold)
        return round(200 * right / total, 2) if total else None

    def _fit(self, shape: Shape, run: Run, fingerprint: str) -> NamesNetwork:
        run.start()
        context = imitator = None
        if self._plan.imitation:
            vectors = (row.vectors for row in self._rows)
            imitator = Imitator(shape.width, vectors, self._plan.imitation)
        if self._plan.context:
            some = self._rows[:: len(self._rows) // 500 + 1]
            sample = np.concatenate([row.vectors for row in some])
            context = ContextLayer.scaled_by(sample, WIDTH, self._plan.context)
        network = NamesNetwork(self._features, self._labels, shape, context, imitator)
        self._panel = Panel([network])
        stage = partial(
            fit,
            network,
            fingerprint=fingerprint,
            loss=lambda rows: network.loss(self._tensors(rows), self._targets(rows)),
            evaluate=lambda: f"dev F1 {self.f1(self._dev)}",
        )
        stage(run, batches=partial(self._batches, _SAMPLED), pace=self._plan.pace)
        if self._plan.closing_epochs:
            stage(
                run.stage("closing", self._plan.closing_epochs),
                batches=partial(self._batches, _CLOSING_INVENTED),
                pace=self._plan.pace.slowed(_CLOSING_RATE),
            )
        return network

    def _scores(self, rows: Sequence[Row]) -> torch.Tensor:
        return self._panel.scores(self._tensors(rows))

    def _batches(self, invented: float, rng: random.Random) -> list[list[Row]]:
        rows = [
            row
            for row in self._rows
            if (not row.noisy and set(row.labels) != {OUTSIDE})
            or rng.random() < (invented if row.invented else _SAMPLED)
        ]
        chosen = same_length_batches([len(row.keys) for row in rows], rng)
        return [[rows[index] for index in batch] for batch in chosen]

    def _tensors(self, rows: Sequence[Row]) -> Batch:
        steps = zip(*(row.keys for row in rows), strict=True)
        return Batch(
            Bags.of([self._bags.get(key) or self._bag(key) for step in steps for key in step]),
            torch.from_numpy(np.array([row.opens for row in rows]).T),
            [row.vectors for row in rows],
        )

    def _bag(self, key: Key) -> list[int]:
        ids = map(self._feature_ids.get, token_features(*key, self._known))
        self._bags[key] = [index for index in ids if index is not None]
        return self._bags[key]

    def _targets(self, rows: Sequence[Row]) -> tuple[torch.Tensor, torch.Tensor]:
        labels = np.array([[self._label_ids[label] for label in row.labels] for row in rows])
        chances = np.eye(len(self._labels), dtype=np.float32)[labels]
        for index, row in enumerate(rows):
            if row.chances is not None:
                chances[index] = row.chances
        return torch.from_numpy(labels.T), torch.from_numpy(chances).transpose(0, 1)


def gold_labels(rows: Iterable[Row]) -> list[str]:
    gold = {label for row in rows if row.chances is None for label in row.labels}
    return [OUTSIDE, *sorted(gold - {OUTSIDE})]


def _names(labels: Sequence[str]) -> set[tuple[int, int, str]]:
    return _flat(decode(item for item in enumerate(labels) if item[1] != OUTSIDE))


def _flat(names: Iterable[Name]) -> set[tuple[int, int, str]]:
    return {item for n in names for item in ((n.first, n.end, n.subtype), *_flat(n.parts))}
