"""`bocian train names`: from text with marked names to a model folder."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from bocian.encoder.origin import Origin
from bocian.errors import InputError
from bocian.formats.marked import MarkedText, is_name
from bocian.models.accurate import ACCURATE
from bocian.morphology import dictionary
from bocian.training.imitation import Compressor
from bocian.training.loop import Run
from bocian.training.names_examples import Reader, Row, known_words, unlabelled_texts
from bocian.training.names_trainer import ACCURATE_PLAN, PLAN, TAUGHT_PLAN, Trainer

_TEACHER_EPOCHS = 4


def train(
    texts: Sequence[MarkedText],
    listed: Iterable[tuple[str, str]],
    plain: Iterable[str],
    output: Path,
    run: Run,
    card: Mapping[str, object],
    encoder: Origin | None = None,
    unlabelled: Iterable[str] | None = None,
) -> None:
    """Train on `texts`. Lists of (name, kind) and `plain` text add what is known of each word.

    With a pretrained `encoder` the result is the accurate model. If there are `unlabelled`
    sentences too, it labels them, and the default model is trained on both.
    """
    if not any(is_name(mark.label) for text in texts for mark in text.marks):
        raise InputError("the training data marks no names")
    lessons = [] if unlabelled is None else unlabelled_texts(unlabelled, texts)
    known = known_words(listed, plain)
    card = {**card, "dictionary": dictionary.version()}
    reader = Reader(run, encoder, noisy=bool(lessons) or not encoder)
    rows, dev = reader.split(texts)
    if encoder:
        own = run.stage("teacher", min(run.epochs, _TEACHER_EPOCHS)) if lessons else run
        teacher = Trainer([row for row in rows if not row.noisy], dev, known, ACCURATE_PLAN)
        teacher.fit(own, encoder)
        teacher.write(output / ACCURATE, card, encoder)
        if not lessons:
            return
        rows = add_lessons(rows, reader, lessons, teacher.label)
    trainer = Trainer(rows, dev, known, TAUGHT_PLAN if lessons else PLAN)
    trainer.fit(run, encoder)
    trainer.write(output, card)


def add_lessons(
    gold: Sequence[Row],
    reader: Reader,
    lessons: Sequence[MarkedText],
    label: Callable[[Sequence[Row]], list[Row]],
) -> list[Row]:
    """The gold rows and those that a teacher labels, each with vectors for a pupil to imitate."""
    compressor = Compressor(([text for text, _, _ in row.keys], row.vectors) for row in gold)

    def compress(row: Row) -> Row:
        return row._replace(vectors=compressor(row.vectors))

    taught = reader.taught(lessons, lambda rows: list(map(compress, label(rows))))
    return [*map(compress, gold), *taught]
