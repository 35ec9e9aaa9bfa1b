"""A recogniser on a large encoder. It is too slow to ship, so it only votes on a pupil's labels."""

import hashlib
import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from bocian.encoder.pretrained import Words
from bocian.morphology.spelling import normalize
from bocian.names.labels import OUTSIDE
from bocian.training.adapters import AdaptedEncoder
from bocian.training.examples import same_length_batches
from bocian.training.layers import drop
from bocian.training.loop import Pace, Run, fit, half_precision, precision
from bocian.training.names_examples import Row
from bocian.training.names_trainer import gold_labels

_PACE = Pace(others=7e-4)
_FROZEN = 0.375
_BATCH = 480
_DROPOUT = 0.1
_SCALED_BY = 150
#: Of the sentences with no name, each epoch takes this share, and the larger one of those that have
#: a capital after their first word.
_SAMPLED, _SAMPLED_WITH_CAPITAL = 0.04, 0.5
#: The referee reads a sentence if its labels are expected to be wrong for so many tokens.
_DOUBT = 0.03


class Sentence(NamedTuple):
    #: The number of its row, and its place there.
    row: int
    place: slice
    words: Words
    labels: list[str]


class Referee(nn.Module):
    """Making one tunes a converted `encoder` to the `rows`. It labels each token by itself."""

    def __init__(self, rows: Sequence[Row], dev: Sequence[Row], encoder: Path, run: Run) -> None:
        super().__init__()
        run.start()
        self.encoder = AdaptedEncoder(encoder, precision(), _FROZEN)
        self._labels = {label: number for number, label in enumerate(gold_labels(rows))}
        sentences = list(self._sentences(rows))
        tested = [own for own in self._sentences(dev) if _is_named(own)]
        self.eval()
        with torch.no_grad(), half_precision():
            some = sentences[:: len(sentences) // _SCALED_BY + 1]
            sample = torch.cat([self.encoder([own.words])[:, 0] for own in some]).float()
        self._mean, self._deviation = sample.mean(0), sample.std(0) + 1e-3
        self.output = nn.Linear(sample.shape[1], len(self._labels))
        with torch.no_grad():
            self.output.weight.zero_()
            self.output.bias.copy_(self._targets(sentences).bincount().log1p().log_softmax(0))
        fit(
            self,
            run,
            fingerprint=hashlib.sha256(repr((sentences, encoder.name)).encode()).hexdigest(),
            batches=lambda rng: _batches([own for own in sentences if _is_drawn(own, rng)], rng),
            loss=lambda batch: self._loss(batch) / _BATCH,
            evaluate=lambda: f"referee's dev loss {self._total_loss(tested):.0f}",
            pace=_PACE,
        )

    def forward(self, batch: Sequence[Sentence]) -> Tensor:
        """The log-probabilities of sentences of one length, with time as the second axis."""
        scaled = (self.encoder([own.words for own in batch]) - self._mean) / self._deviation
        scores: Tensor = self.output(drop(scaled, _DROPOUT, self.training))
        return scores.float().log_softmax(-1).transpose(0, 1)

    @torch.no_grad()
    def opinions(self, rows: Sequence[Row]) -> list[NDArray[np.float16]]:
        """Each labelled row's chances: the referee's own where those were in doubt."""
        chances = [np.array(row.chances, np.float16) for row in rows]
        doubted = [
            own
            for own in self._sentences(rows)
            if (1 - chances[own.row][own.place].max(1)).sum() >= _DOUBT
        ]
        for batch in _batches(doubted, random.Random(0)):
            with half_precision():
                found = self(batch).exp().numpy()
            for own, matrix in zip(batch, found, strict=True):
                chances[own.row][own.place] = matrix
        return chances

    def _sentences(self, rows: Iterable[Row]) -> Iterator[Sentence]:
        for number, row in enumerate(rows):
            cuts = sorted({0, *row.starts(), len(row.keys)})
            for place in (slice(*ends) for ends in pairwise(cuts)):
                words = [(normalize(text), False) for text, _, _ in row.keys[place]]
                if self.encoder.fits(words):
                    yield Sentence(number, place, words, row.labels[place])

    def _targets(self, sentences: Iterable[Sentence]) -> Tensor:
        return torch.tensor([self._labels.get(name, 0) for own in sentences for name in own.labels])

    def _loss(self, batch: Sequence[Sentence]) -> Tensor:
        return functional.nll_loss(self(batch).flatten(0, 1), self._targets(batch), reduction="sum")

    def _total_loss(self, sentences: Sequence[Sentence]) -> float:
        with half_precision():
            return sum(float(self._loss(own)) for own in _batches(sentences, random.Random(0)))


def _is_named(sentence: Sentence) -> bool:
    return set(sentence.labels) != {OUTSIDE}


def _is_drawn(sentence: Sentence, rng: random.Random) -> bool:
    has_capital = any(form[:1].isupper() for form, _ in sentence.words[1:])
    share = _SAMPLED_WITH_CAPITAL if has_capital else _SAMPLED
    return _is_named(sentence) or rng.random() < share


def _batches(sentences: Sequence[Sentence], rng: random.Random) -> list[list[Sentence]]:
    chosen = same_length_batches([len(own.words) for own in sentences], rng, _BATCH)
    return [[sentences[index] for index in batch] for batch in chosen]
