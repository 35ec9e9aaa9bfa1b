"""Tuning a pretrained encoder to tags and names at once, so that one pass of it serves both."""

import hashlib
import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from bocian.encoder import adapters
from bocian.encoder.lexicon import Lexicon
from bocian.encoder.origin import Origin
from bocian.encoder.pretrained import Words, download
from bocian.formats.corpus import Segment
from bocian.formats.marked import MarkedText
from bocian.names.labels import OUTSIDE
from bocian.training import names_examples, tagger
from bocian.training.adapters import AdaptedEncoder
from bocian.training.examples import GoldUnit, Row, RowMaker, same_length_batches, written_words
from bocian.training.layers import ContextLayer, Shape, drop, mean_loss
from bocian.training.loop import Pace, Run, fit, half_precision, precision
from bocian.training.tagger_network import WIDTH, Batch, TaggerNetwork, Vocabulary

_PACE = Pace(matrices=2e-3, features=2e-3, others=8e-4, weight_decay=0.1)
_SHAPE = Shape(256, (0,), dropout=0.2)
_BATCH = 700
_MOST_FEATURES = 30_000
#: Longer sentences would not fit the encoder's positions.
_MOST_PIECES = 250
#: Of the sentences with neither tags nor a name, each epoch takes this share.
_SAMPLED = 0.08
_NAMES_WEIGHT = 2.0
_NAMES_DROPOUT = 0.1
_SAMPLE = 300
_NO_LABEL = -100


class Example(NamedTuple):
    """A sentence with tags, with a label of names for each word, or with both."""

    words: Words
    tagged: Row | None
    names: list[str] | None


def tune(
    sentences: Sequence[Sequence[Segment]],
    texts: Sequence[MarkedText],
    encoder: str,
    output: Path,
    run: Run,
    card: Mapping[str, object],
) -> None:
    """What the tagger and the recogniser hold out is held out here too."""
    gold, dev = tagger.split(sentences)
    lexicon = tagger.count_words(gold, ())
    named, named_dev = names_examples.labelled_sentences(texts)
    run.start()
    network = AdaptedEncoder(download(encoder), precision())
    held_out = {_key(written_words(units)) for units in dev}
    named = [(words, labels) for words, labels in named if _key(words) not in held_out]
    examples = list(_fitting(_examples(gold, named, lexicon), network))
    tested = [*_examples(dev, [], lexicon), *_examples([], named_dev, lexicon)]
    tested = list(_fitting(tested, network))
    model, maker = _Model(network, examples), RowMaker(gold, lexicon)
    fit(
        model,
        run,
        fingerprint=hashlib.sha256(repr((gold, named, encoder)).encode()).hexdigest(),
        batches=lambda rng: _batches(list(_epoch(examples, maker, rng)), rng),
        loss=model.loss,
        evaluate=lambda: model.report(tested),
        pace=_PACE,
    )
    tuned = Origin(encoder, adapters.pack(network.changes()))
    with tuned.writing(output, "encoder", card):
        run.report(f"the adapters take {len(tuned.adapters) / 1e6:.1f} MB")


class _Model(nn.Module):
    """The heads serve only to train the encoder.

    That of tags has the dictionary, so that the encoder learns what the dictionary cannot tell.
    """

    def __init__(self, encoder: AdaptedEncoder, examples: Sequence[Example]) -> None:
        super().__init__()
        self.encoder = encoder.eval()
        rows = [example.tagged for example in examples if example.tagged]
        self._vocabulary = Vocabulary(rows, least=2, most=_MOST_FEATURES)
        labels = {label for example in examples for label in example.names or ()}
        self._labels = {name: n for n, name in enumerate([OUTSIDE, *sorted(labels - {OUTSIDE})])}
        with torch.no_grad(), half_precision():
            vectors = [encoder([example.words])[:, 0] for example in examples[:_SAMPLE]]
        sample = torch.cat(vectors).numpy().astype(np.float16)
        self.context = ContextLayer(WIDTH, 2 * WIDTH, sample)
        self.tagger = TaggerNetwork(self._vocabulary, _SHAPE, self.context)
        self.names = nn.Linear(sample.shape[1], len(self._labels))

    def loss(self, examples: Sequence[Example]) -> Tensor:
        batch, scores, labels = self._read(examples)
        total = _NAMES_WEIGHT * functional.cross_entropy(scores, labels, reduction="sum")
        return mean_loss(total, len(labels)) + (self.tagger.loss(batch) if batch else 0)

    def report(self, examples: Sequence[Example]) -> str:
        right = words = found = marked = 0
        for part in _batches(examples, random.Random(0)):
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
        f1 = 200 * found / max(marked, 1)
        return f"dev tags {100 * right / max(words, 1):.2f}, F1 of the words of names {f1:.2f}"

    def _read(self, examples: Sequence[Example]) -> tuple[Batch | None, Tensor, Tensor]:
        """The tagger's batch if there are tags, then the scores and labels of names."""
        vectors = self.encoder([example.words for example in examples])
        scaled = (vectors - self.context.mean) / self.context.deviation
        scores = self.names(drop(scaled, _NAMES_DROPOUT, self.training)).flatten(0, 1).float()
        labels = [
            [self._labels.get(label, _NO_LABEL) for label in e.names or [""] * len(e.words)]
            for e in examples
        ]
        rows = [example.tagged for example in examples if example.tagged]
        batch = self._vocabulary.batch(rows)._replace(context=vectors) if rows else None
        return batch, scores, torch.tensor(labels).T.flatten()


def _examples(
    gold: Sequence[list[GoldUnit]], named: Sequence[tuple[Words, list[str]]], lexicon: Lexicon
) -> Iterator[Example]:
    """A sentence that both corpora have is one example."""
    labels = {_key(words): own for words, own in named}
    for row, units in zip(RowMaker(gold, lexicon).clean(gold), gold, strict=True):
        yield Example(written_words(units), row, labels.pop(_key(written_words(units)), None))
    yield from (Example(words, None, own) for words, own in named if _key(words) in labels)


def _fitting(examples: Iterable[Example], encoder: AdaptedEncoder) -> Iterator[Example]:
    return (e for e in examples if len(encoder.pieces.cut_words(e.words)[0]) <= _MOST_PIECES)


def _epoch(examples: Iterable[Example], maker: RowMaker, rng: random.Random) -> Iterator[Example]:
    for example in examples:
        if example.tagged:
            yield example._replace(tagged=maker.forgetful(example.tagged, rng))
        elif set(example.names or ()) != {OUTSIDE} or rng.random() < _SAMPLED:
            yield example


def _batches(examples: Sequence[Example], rng: random.Random) -> list[list[Example]]:
    """All the sentences of a batch have tags, or none has."""
    batches = []
    for group in ([e for e in examples if e.tagged], [e for e in examples if not e.tagged]):
        chosen = same_length_batches([len(example.words) for example in group], rng, _BATCH)
        batches += [[group[index] for index in batch] for batch in chosen]
    rng.shuffle(batches)
    return batches


def _key(words: Words) -> tuple[str, ...]:
    return tuple(form for form, _ in words)
