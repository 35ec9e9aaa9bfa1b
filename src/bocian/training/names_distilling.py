"""A second round for names: an accurate recogniser and a default one vote, and teach new ones."""

import random
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from bocian.encoder.network import FeatureTable, Network
from bocian.encoder.origin import Origin
from bocian.errors import ModelError
from bocian.formats.marked import MarkedText
from bocian.models.accurate import ACCURATE
from bocian.models.store import Model
from bocian.names.accurate import DEFAULTS_SHARE
from bocian.names.features import token_features
from bocian.names.gate import Gate
from bocian.names.labels import OUTSIDE, best_path
from bocian.training.examples import same_length_batches
from bocian.training.layers import Shape
from bocian.training.loop import Run
from bocian.training.names_examples import Reader, Row, unlabelled_texts
from bocian.training.names_gating import narrowed
from bocian.training.names_network import label_chances
from bocian.training.names_trainer import TAUGHT_PLAN, Plan, Trainer

_PUPIL = Plan((Shape(256, (0, 1, 0), dropout=0.25),), 20_000, context=256, gated=False)
_PUPILS_EPOCHS = 3


def distil(
    texts: Sequence[MarkedText],
    unlabelled: Iterable[str],
    default: Model,
    accurate: Model,
    output: Path,
    run: Run,
    card: Mapping[str, object],
) -> None:
    """Both models were trained on `texts`."""
    encoder, known = Origin.of(accurate), default.table("known")
    card = {**card, "dictionary": default.card["dictionary"]}
    reader = Reader(run, encoder, noisy=True)
    rows, dev = reader.split(texts)
    rows += reader.taught(unlabelled_texts(unlabelled, texts), _Vote(default, accurate).label)
    pupil = Trainer([row for row in rows if not row.noisy], dev, known, _PUPIL)
    pupil.fit(run.stage("pupil", _PUPILS_EPOCHS), encoder)
    pupil.write(output / ACCURATE, card, encoder)
    small = Trainer(rows, dev, known, TAUGHT_PLAN)
    small.fit(run, encoder)
    small.write(output, card)


class _Stored:
    def __init__(self, model: Model) -> None:
        self.labels: list[str] = model.table("labels")
        self.moves = model.arrays("moves")["moves"]
        table, known, hints = FeatureTable(model, "tokens"), *map(model.table, ("known", "hints"))
        self._vector = cache(
            lambda text, lemma, tag: table.sum(token_features(text, lemma, tag, known))
        )
        self._gate = None if hints is None else Gate(hints)
        self._network, self._has_context = Network.read(model), "encoder" in model.card

    def scores(self, row: Row) -> tuple[list[int], NDArray[np.float32]]:
        """The places of the tokens that are read, and their scores for each label."""
        places, read = narrowed(row, self._gate) if self._gate else ([*range(len(row.keys))], row)
        if not places:
            return places, np.zeros((0, len(self.labels)), np.float32)
        inputs: dict[str, NDArray[Any]] = {"opens": np.array(read.opens, np.int64)}
        inputs["vectors"] = np.stack([self._vector(*key) for key in read.keys])
        if self._has_context:
            inputs["context"] = read.vectors.astype(np.float32)
        return places, self._network(inputs)[0]


class _Vote:
    def __init__(self, default: Model, accurate: Model) -> None:
        self._default, self._accurate = _Stored(default), _Stored(accurate)
        if self._default.labels != self._accurate.labels:
            raise ModelError(f"{accurate.folder}: its labels are not those of {default.folder}")
        moves = self._accurate.moves
        self._moves = moves + DEFAULTS_SHARE * (self._default.moves - moves)

    def label(self, rows: Sequence[Row]) -> list[Row]:
        labelled, moves = list(rows), self._moves.tolist()
        for batch in same_length_batches([len(row.keys) for row in rows], random.Random(0)):
            stacked = np.stack([self._scores(rows[number]) for number in batch], 1)
            scores = torch.from_numpy(stacked).log_softmax(-1)
            chances = label_chances(scores, torch.from_numpy(self._moves)).half().numpy()
            for column, number in enumerate(batch):
                labels = [OUTSIDE] * len(scores)
                for index, label in best_path(scores[:, column].numpy(), moves):
                    labels[index] = self._default.labels[label]
                labelled[number] = rows[number]._replace(labels=labels, chances=chances[:, column])
        return labelled

    def _scores(self, row: Row) -> NDArray[np.float32]:
        scores, (places, theirs) = self._accurate.scores(row)[1], self._default.scores(row)
        scores[places] += DEFAULTS_SHARE * (theirs - scores[places])
        return scores
