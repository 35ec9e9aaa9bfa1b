"""The bundled recognisers: an accurate one, and the default one that it teaches."""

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
from bocian.morphology import dictionary
from bocian.names.features import token_features
from bocian.training.loop import Run
from bocian.training.names import add_lessons
from bocian.training.names_examples import Reader, Row, unlabelled_texts
from bocian.training.names_labelling import label_rows
from bocian.training.names_trainer import ACCURATE_PLAN, TAUGHT_PLAN, Trainer, gold_labels

_PUPIL_PLAN = TAUGHT_PLAN._replace(closing_epochs=2)


def train_teacher(
    texts: Sequence[MarkedText],
    invented: Sequence[MarkedText],
    known: Mapping[str, str],
    encoder: Origin,
    output: Path,
    run: Run,
    card: Mapping[str, object],
) -> None:
    """An accurate recogniser, with the labels that `texts` have."""
    reader = Reader(run, encoder, noisy=False)
    rows, dev = reader.split(texts)
    rows += _within(gold_labels(rows), reader.invented(invented))
    trainer = Trainer(rows, dev, known, ACCURATE_PLAN)
    trainer.fit(run, encoder)
    trainer.write(output / ACCURATE, {**card, "dictionary": dictionary.version()}, encoder)


def distil(
    texts: Sequence[MarkedText],
    unlabelled: Iterable[str],
    invented: Sequence[MarkedText],
    accurate: Model,
    output: Path,
    run: Run,
    card: Mapping[str, object],
) -> None:
    """The `accurate` model was trained on these `texts`."""
    encoder, teacher = Origin.of(accurate), StoredTeacher(accurate)
    reader = Reader(run, encoder, noisy=True)
    rows, dev = reader.split(texts)
    if gold_labels(rows) != teacher.labels:
        raise ModelError(f"{accurate.folder}: not trained on these documents")
    rows = add_lessons(rows, reader, unlabelled_texts(unlabelled, texts), teacher.label)
    rows += _within(teacher.labels, Reader(run, None, noisy=True).invented(invented))
    trainer = Trainer(rows, dev, accurate.table("known"), _PUPIL_PLAN)
    trainer.fit(run, encoder)
    trainer.write(output, {**card, "dictionary": dictionary.version()})


def _within(labels: Sequence[str], rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if set(row.labels).issubset(labels)]


class StoredTeacher:
    def __init__(self, model: Model) -> None:
        self.labels: list[str] = model.table("labels")
        self._moves, self._network = model.arrays("moves")["moves"], Network.read(model)
        table, known = FeatureTable(model, "tokens"), model.table("known")
        self._vector = cache(
            lambda text, lemma, tag: table.sum(token_features(text, lemma, tag, known))
        )

    def label(self, rows: Sequence[Row]) -> list[Row]:
        return label_rows(rows, self._stacked, torch.from_numpy(self._moves), self.labels)

    def _stacked(self, rows: Sequence[Row]) -> torch.Tensor:
        return torch.from_numpy(np.stack([self._scores(row) for row in rows], 1)).log_softmax(-1)

    def _scores(self, row: Row) -> NDArray[np.float32]:
        inputs: dict[str, NDArray[Any]] = {
            "opens": np.array(row.opens, np.int64),
            "vectors": np.stack([self._vector(*key) for key in row.keys]),
            "context": row.vectors.astype(np.float32),
        }
        return self._network(inputs)[0]
