"""The network that tunes an encoder, and the sentences that it learns from."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from bocian.encoder import adapters
from bocian.encoder.lexicon import Lexicon
from bocian.encoder.origin import Origin
from bocian.encoder.pretrained import Words
from bocian.names.labels import OUTSIDE
from bocian.training.adapters import AdaptedEncoder
from bocian.training.committee import Committee
from bocian.training.examples import (
    Row,
    RowMaker,
    Unit,
    row_batches,
    same_length_batches,
    written_words,
)
from bocian.training.layers import ContextLayer, Shape, drop, mean_loss
from bocian.training.loop import Run, half_precision
from bocian.training.tagger_network import WIDTH, Batch, TaggerNetwork, Vocabulary
from bocian.training.word_vectors import word_vectors

_SHAPE = Shape(256, (0,), dropout=0.2)
_BATCH = 700
_MOST_FEATURES = 30_000
#: Of the sentences with neither tags nor a name, each epoch takes this share.
_SAMPLED = 0.08
_NAMES_WEIGHT = 2.0
_NAMES_DROPOUT = 0.1
_NO_LABEL = -100


class Example(NamedTuple):
    """A sentence with tags, with a label of names for each word, or with both."""

    words: Words
    tagged: Row | None
    names: list[str] | None


class JointModel(nn.Module):
    """An encoder with a head for tags and one for names.

    That of tags has the dictionary, so that the encoder learns what the dictionary cannot tell.
    """

    def __init__(
        self,
        encoder: AdaptedEncoder,
        tagger: TaggerNetwork,
        vocabulary: Vocabulary,
        examples: Sequence[Example],
    ) -> None:
        """The head of names starts at the labels' shares, so as not to jolt a tuned encoder."""
        super().__init__()
        assert tagger.context
        self.encoder, self.tagger, self.vocabulary = encoder, tagger, vocabulary
        self._mean, self._deviation = tagger.context.mean, tagger.context.deviation
        counts = Counter(label for example in examples for label in example.names or ())
        labels = [OUTSIDE, *sorted(counts.keys() - {OUTSIDE})]
        self._labels = {name: number for number, name in enumerate(labels)}
        self.names = nn.Linear(len(self._mean), len(labels))
        with torch.no_grad():
            self.names.weight.zero_()
            self.names.bias.copy_(torch.tensor([counts[n] for n in labels]).log1p().log_softmax(0))

    @classmethod
    def untrained(cls, encoder: AdaptedEncoder, examples: Sequence[Example], sampled: int) -> Self:
        """The vectors are scaled by those of the first `sampled` examples."""
        rows = [example.tagged for example in examples if example.tagged]
        vocabulary = Vocabulary(rows, least=2, most=_MOST_FEATURES)
        encoder.eval()
        with torch.no_grad(), half_precision():
            vectors = [encoder([example.words])[:, 0] for example in examples[:sampled]]
        sample = torch.cat(vectors).numpy().astype(np.float16)
        context = ContextLayer.scaled_by(sample, WIDTH, 2 * WIDTH)
        return cls(encoder, TaggerNetwork(vocabulary, _SHAPE, context), vocabulary, examples)

    def loss(self, examples: Sequence[Example]) -> Tensor:
        batch, scores, labels = self._read(examples)
        total = _NAMES_WEIGHT * functional.cross_entropy(scores, labels, reduction="sum")
        return mean_loss(total, len(labels)) + (self.tagger.loss(batch) if batch else 0)

    def report(self, examples: Sequence[Example]) -> str:
        right = words = found = marked = 0
        for part in batches(examples, random.Random(0)):
            with half_precision():
                batch, scores, labels = self._read(part)
                if batch:
                    right += int(
                        (self.tagger(batch)[0].argmax(1)[batch.owners] == batch.tags).sum()
                    )
                    words += len(labels)
            if not batch:
                best = scores.argmax(1)
                found += int(((best == labels) & (best > 0)).sum())
                marked += int((best > 0).sum() + (labels > 0).sum())
        names = f", F1 of the words of names {200 * found / marked:.2f}" if marked else ""
        return f"dev tags {100 * right / max(words, 1):.2f}{names}"

    def write_tagger(
        self, encoder: str, dev: Sequence[Row], output: Path, run: Run, card: Mapping[str, object]
    ) -> None:
        """Write the head of tags, calibrated on the int8 vectors that it will be given."""
        tuned = Origin(encoder, adapters.pack(self.encoder.changes()))
        vectors = word_vectors([written_words(row.units) for row in dev], tuned, run)
        rows = [row._replace(vectors=own) for row, own in zip(dev, vectors, strict=True)]
        held_out = row_batches(rows, random.Random(0))
        alone = Committee([self.tagger], self.vocabulary)
        scores = {"dev_tags_of_written_words": alone.accuracy(held_out)}
        with tuned.writing(output, "tagger", {**card, "scores": scores}) as folder:
            alone.write(folder, held_out)

    def _read(self, examples: Sequence[Example]) -> tuple[Batch | None, Tensor, Tensor]:
        """The tagger's batch if there are tags, then the scores and labels of names."""
        vectors = self.encoder([example.words for example in examples])
        scaled = (vectors - self._mean) / self._deviation
        scores = self.names(drop(scaled, _NAMES_DROPOUT, self.training)).flatten(0, 1).float()
        labels = [
            [self._labels.get(label, _NO_LABEL) for label in e.names or [""] * len(e.words)]
            for e in examples
        ]
        rows = [example.tagged for example in examples if example.tagged]
        batch = self.vocabulary.batch(rows)._replace(context=vectors) if rows else None
        return batch, scores, torch.tensor(labels).T.flatten()


def joined(
    tagged: Sequence[Sequence[Unit]], named: Sequence[tuple[Words, list[str]]], lexicon: Lexicon
) -> Iterator[Example]:
    """A sentence that both corpora have is one example."""
    labels = {key(words): own for words, own in named}
    for row, units in zip(RowMaker(tagged, lexicon).clean(tagged), tagged, strict=True):
        yield Example(written_words(units), row, labels.pop(key(written_words(units)), None))
    yield from (Example(words, None, own) for words, own in named if key(words) in labels)


def fitting(examples: Iterable[Example], encoder: AdaptedEncoder) -> Iterator[Example]:
    return (e for e in examples if encoder.fits(e.words))


def drawn(examples: Iterable[Example], maker: RowMaker, rng: random.Random) -> Iterator[Example]:
    for example in examples:
        if example.tagged:
            yield example._replace(tagged=maker.forgetful(example.tagged, rng))
        elif set(example.names or ()) != {OUTSIDE} or rng.random() < _SAMPLED:
            yield example


def batches(
    examples: Sequence[Example], rng: random.Random, size: int = _BATCH
) -> list[list[Example]]:
    """All the sentences of a batch have tags, or none has."""
    batches = []
    for group in ([e for e in examples if e.tagged], [e for e in examples if not e.tagged]):
        chosen = same_length_batches([len(example.words) for example in group], rng, size)
        batches += [[group[index] for index in batch] for batch in chosen]
    rng.shuffle(batches)
    return batches


def key(words: Words) -> tuple[str, ...]:
    return tuple(form for form, _ in words)
