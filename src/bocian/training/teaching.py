"""A teacher, which also sees a large encoder's vectors, labels plain text for the small tagger."""

import hashlib
import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from torch import Tensor

from bocian.encoder.lexicon import Lexicon
from bocian.encoder.origin import Origin
from bocian.encoder.pretrained import Words
from bocian.models.accurate import ACCURATE
from bocian.morphology.spelling import Casing
from bocian.segmentation.units import GLUED, find_units
from bocian.tagging.predictor import SPLIT
from bocian.training.committee import Committee
from bocian.training.examples import (
    Chances,
    GoldUnit,
    Row,
    RowMaker,
    TaughtUnit,
    Unit,
    row_batches,
    written_words,
)
from bocian.training.layers import ContextLayer, Shape
from bocian.training.loop import CAUTIOUS, Pace, Run, fit, half_precision
from bocian.training.tagger_network import (
    WIDTH,
    TaggerNetwork,
    Vocabulary,
)
from bocian.training.unlabelled import new_lines
from bocian.training.word_vectors import word_vectors

#: How many of the teacher's tags are kept for a word, and how likely they must be.
_CHOICES, _LEAST_CHANCE = 4, 0.002
_SENTENCES_AT_ONCE = 20_000

Label = tuple[Chances, Casing, bool]


class Plan(NamedTuple):
    #: The networks that vote, each with its epochs.
    members: Mapping[str, tuple[Shape, int]]
    most_features: int
    #: How wide the encoder's vectors are made.
    context: int = 2 * WIDTH
    pace: Pace = CAUTIOUS


#: Two networks that differ err less together than either alone. The encoder knows rare words
#: better than features of them do.
_PLAN = Plan(
    {
        "teacher": (Shape(320, (0, 1, 0), dropout=0.3), 7),
        "second-teacher": (Shape(384, (0, 0), dropout=0.3), 4),
    },
    48_000,
)


def new_sentences(lines: Iterable[str], gold: Iterable[Sequence[GoldUnit]]) -> list[Words]:
    written = ("".join(unit.form for unit in sentence) for sentence in gold)
    return list(map(plain_words, new_lines(lines, written)))


def plain_words(line: str) -> Words:
    units = find_units(line)
    return [(form, gap == GLUED) for form, gap in zip(units.forms, units.gaps, strict=True)]


def soft_labels(tags: Sequence[str], votes: Tensor, extras: Tensor) -> list[Label]:
    """For each word, its likeliest tags, its lemma's capitals and whether a clitic is cut off."""
    chances, ids = votes.topk(min(_CHOICES, len(tags)))
    chances[:, 1:] *= chances[:, 1:] >= _LEAST_CHANCE
    shares = chances / chances.sum(1, keepdim=True)
    columns = ids, shares, extras[:, :SPLIT].argmax(1), extras[:, SPLIT] > 0
    return [
        (tuple((tags[i], p) for i, p in zip(best, own, strict=True) if p), Casing(case), split)
        for best, own, case, split in zip(*(c.tolist() for c in columns), strict=True)
    ]


class Teacher:
    """The accurate tagger's networks. Making one trains them."""

    def __init__(
        self,
        sentences: Sequence[Sequence[Unit]],
        dev: Sequence[list[GoldUnit]],
        lexicon: Lexicon,
        encoder: Origin,
        run: Run,
        plan: Plan = _PLAN,
    ) -> None:
        self._maker, self._encoder, self._run = RowMaker(sentences, lexicon), encoder, run
        self._plan = plan
        rows = self._rows(sentences)
        self._vocabulary = Vocabulary(rows, least=2, most=plan.most_features)
        self._dev = row_batches(self._rows(dev), random.Random(0))
        fingerprint = hashlib.sha256(repr((sentences, encoder.key)).encode()).hexdigest()
        networks = [
            self._train(rows, shape, run.stage(name, min(run.epochs, epochs)), fingerprint)
            for name, (shape, epochs) in plan.members.items()
        ]
        self._committee = Committee(networks, self._vocabulary)

    def write(self, output: Path, card: Mapping[str, object]) -> None:
        scores = {"dev_tags_of_written_words": self._committee.accuracy(self._dev)}
        card = {**card, "scores": scores}
        with self._encoder.writing(output / ACCURATE, "tagger", card) as folder:
            self._committee.write(folder, self._dev)

    def label(self, sentences: Sequence[Words]) -> Iterator[list[TaughtUnit]]:
        tags = list(self._vocabulary.tags)
        for start in range(0, len(sentences), _SENTENCES_AT_ONCE):
            part = sentences[start : start + _SENTENCES_AT_ONCE]
            rows = self._rows([[TaughtUnit(*word) for word in words] for words in part])
            for batch in row_batches(rows, random.Random(0)):
                with half_precision():
                    votes, extras = self._committee.vote(self._vocabulary.batch(batch))
                labels = soft_labels(tags, votes, extras)
                for place, row in enumerate(batch):
                    own = zip(row.units, labels[place :: len(batch)], strict=True)
                    yield [TaughtUnit(unit.form, unit.glued, *label) for unit, label in own]

    def _train(self, rows: list[Row], shape: Shape, run: Run, fingerprint: str) -> TaggerNetwork:
        run.start()
        sample = np.concatenate([row.vectors for row in rows[:1000]])
        context = ContextLayer.scaled_by(sample, WIDTH, self._plan.context)
        network = TaggerNetwork(self._vocabulary, shape, context)
        alone = Committee([network], self._vocabulary)
        fit(
            network,
            run,
            fingerprint=fingerprint,
            batches=lambda rng: row_batches([self._maker.forgetful(r, rng) for r in rows], rng),
            loss=lambda batch: network.loss(self._vocabulary.batch(batch)),
            evaluate=lambda: f"teacher's dev tags {alone.accuracy(self._dev)}",
            pace=self._plan.pace,
        )
        return network

    def _rows(self, sentences: Sequence[Sequence[Unit]]) -> list[Row]:
        words = [written_words(units) for units in sentences]
        pairs = zip(
            self._maker.clean(sentences), word_vectors(words, self._encoder, self._run), strict=True
        )
        return [row._replace(vectors=matrix) for row, matrix in pairs]
