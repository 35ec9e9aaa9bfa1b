"""The bundled recognisers: an accurate one, and the default one that it teaches."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bocian.encoder.origin import Origin
from bocian.errors import ModelError
from bocian.formats.marked import MarkedText
from bocian.models.accurate import ACCURATE
from bocian.models.store import Model
from bocian.morphology import dictionary
from bocian.training.loop import Run
from bocian.training.names import add_lessons
from bocian.training.names_examples import Reader, Row, unlabelled_texts
from bocian.training.names_referee import Referee
from bocian.training.names_trainer import ACCURATE_PLAN, TAUGHT_PLAN, Trainer, gold_labels
from bocian.training.names_voting import StoredTeacher, vote

_PUPIL_PLAN = TAUGHT_PLAN._replace(closing_epochs=2)
_REFEREE_EPOCHS = 2


class Hearing(NamedTuple):
    """Plain `lines`, for the two `stored` recognisers and a referee on a `large` encoder."""

    lines: Iterable[str]
    stored: Path
    large: Path


def train_teacher(
    texts: Sequence[MarkedText],
    invented: Sequence[MarkedText],
    known: Mapping[str, str],
    encoder: Origin,
    output: Path,
    run: Run,
    card: Mapping[str, object],
    hearing: Hearing | None = None,
) -> None:
    """An accurate recogniser, with the labels that `texts` have."""
    reader = Reader(run, encoder, noisy=False)
    gold, dev = reader.split(texts)
    rows = gold + _within(gold_labels(gold), reader.invented(invented))
    if hearing:
        accurate = _teacher(Model("names", hearing.stored / ACCURATE), gold)
        default = _teacher(Model("names", hearing.stored), gold)
        referee = Referee(gold, dev, hearing.large, run.stage("referee", _REFEREE_EPOCHS))
        label = partial(vote, accurate, default, referee.opinions)
        rows += reader.taught(unlabelled_texts(hearing.lines, texts), label)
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
    encoder = Origin.of(accurate)
    reader = Reader(run, encoder, noisy=True)
    rows, dev = reader.split(texts)
    teacher = _teacher(accurate, rows)
    rows = add_lessons(rows, reader, unlabelled_texts(unlabelled, texts), teacher.label)
    rows += _within(teacher.labels, Reader(run, None, noisy=True).invented(invented))
    trainer = Trainer(rows, dev, accurate.table("known"), _PUPIL_PLAN)
    trainer.fit(run, encoder)
    trainer.write(output, {**card, "dictionary": dictionary.version()})


def _teacher(model: Model, gold: Sequence[Row]) -> StoredTeacher:
    teacher = StoredTeacher(model)
    if gold_labels(gold) != teacher.labels:
        raise ModelError(f"{model.folder}: not trained on these documents")
    return teacher


def _within(labels: Sequence[str], rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if set(row.labels).issubset(labels)]
