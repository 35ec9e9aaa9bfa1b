"""Taggers that learn from stored ones.

The accurate tagger learns the vote of three, and needs only one pass of an encoder. A tuned encoder
knows the gold sentences by heart, so a network trained on those alone trusts it too far. On plain
sentences, labelled by taggers that err in different ways, it learns how far to. It then teaches the
default tagger.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from bocian.encoder.lexicon import Lexicon
from bocian.encoder.origin import Origin
from bocian.encoder.pretrained import Words
from bocian.errors import ModelError
from bocian.formats.corpus import Segment
from bocian.models.accurate import ACCURATE
from bocian.models.store import Model
from bocian.morphology import dictionary
from bocian.segmentation.units import GLUED, PARAGRAPH, SPACE
from bocian.tagging.predictor import Predictor, Scores
from bocian.training import tagger, teaching
from bocian.training.examples import TaughtUnit, Unit
from bocian.training.layers import Shape
from bocian.training.loop import BRISK, Run
from bocian.training.word_vectors import word_vectors

_VOTER = teaching.Plan({"voter": (Shape(320, (0, 0), dropout=0.3), 3)}, 30_000)
_PUPIL = Shape(384, (0, 1, 0), dropout=0.15)
_MOST_FEATURES = 64_000
#: The votes of the default tagger, of its teacher, and of a network on the tuned encoder.
_SHARES = 0.26, 0.37, 0.37
_SENTENCES_AT_ONCE = 4000


def distil(
    sentences: Sequence[Sequence[Segment]],
    lessons: tagger.Lessons,
    taught: Path,
    output: Path,
    run: Run,
    card: Mapping[str, object],
) -> None:
    """`taught` is what `train tagger --unlabelled` made of the same `sentences`."""
    gold, dev = tagger.split(sentences)
    plain = teaching.new_sentences(lessons.lines, gold + dev)
    default, own = Model("tagger", taught), run.checkpoint.with_suffix(".model")
    spelling = default.table("spelling")
    lexicon = tagger.keeping_entries(Lexicon(**spelling))
    teaching.Teacher(gold, dev, lexicon, lessons.encoder, run, _VOTER).write(own, {})
    models = default, Model("tagger", taught / ACCURATE), Model("tagger", own / ACCURATE)
    voters = [_Voter(model, Lexicon(**spelling), run) for model in models]
    if any(voter.tags != voters[0].tags for voter in voters):
        raise ModelError(f"{taught}: not trained on these sentences")
    labelled: list[Sequence[Unit]] = [*gold, *_vote(voters, _SHARES, plain, run)]
    del voters
    plan = teaching.Plan({"pupil": (_PUPIL, lessons.epochs)}, _MOST_FEATURES, _PUPIL.width, BRISK)
    pupil = teaching.Teacher(labelled, dev, lexicon, lessons.encoder, run, plan)
    pupil.write(output, {**card, "dictionary": dictionary.version()})


def distil_default(
    sentences: Sequence[Sequence[Segment]],
    texts: Iterable[str],
    lines: Iterable[str],
    accurate: Model,
    output: Path,
    run: Run,
    card: Mapping[str, object],
) -> None:
    """The `accurate` tagger, trained on the same `sentences`, labels the plain `lines`."""
    gold, dev = tagger.split(sentences)
    plain, lexicon = teaching.new_sentences(lines, gold + dev), tagger.count_words(gold, texts)
    if set(accurate.table("tags")) != {unit.tag for sentence in gold for unit in sentence}:
        raise ModelError(f"{accurate.folder}: not trained on these sentences")
    taught = label(accurate, Lexicon(lexicon.counts, lexicon.letter_costs), plain, run)
    card = {**card, "dictionary": dictionary.version()}
    tagger.train_default(gold, dev, lexicon, output, run, card, taught, Origin.of(accurate))


def label(
    teacher: Model, lexicon: Lexicon, plain: Sequence[Words], run: Run
) -> list[list[TaughtUnit]]:
    return list(_vote([_Voter(teacher, lexicon, run)], [1], plain, run))


class _Voter:
    """A stored tagger. It needs a lexicon of its own, whose entries keep its vectors."""

    def __init__(self, model: Model, lexicon: Lexicon, run: Run) -> None:
        self._predictor, self._lexicon, self._run = Predictor(model), lexicon, run
        self._encoder = Origin.of(model) if "encoder" in model.card else None
        self.tags = self._predictor.tags

    def scores(self, sentences: Sequence[Words]) -> list[Scores]:
        """The tags' probabilities and the other scores, with a row for each word."""
        contexts: Iterable[NDArray[np.float16] | None] = repeat(None)
        if self._encoder:
            contexts = word_vectors(sentences, self._encoder, self._run)
        with ThreadPoolExecutor(self._run.threads) as pool:
            found = pool.map(self._predictor.network, map(self._inputs, sentences, contexts))
            return [np.concatenate(parts) for parts in zip(*found, strict=True)]

    def _inputs(self, words: Words, context: NDArray[np.float16] | None) -> dict[str, Scores]:
        gaps = [PARAGRAPH, *(GLUED if glued else SPACE for _, glued in words[1:])]
        inputs = self._predictor.inputs(self._lexicon.entries([form for form, _ in words]), gaps)
        return inputs if context is None else inputs | {"context": context.astype(np.float32)}


def _vote(
    voters: Sequence[_Voter], shares: Sequence[float], plain: Sequence[Words], run: Run
) -> Iterator[list[TaughtUnit]]:
    for start in range(0, len(plain), _SENTENCES_AT_ONCE):
        part = plain[start : start + _SENTENCES_AT_ONCE]
        votes, extras = (
            torch.from_numpy(np.tensordot(np.array(shares, np.float32), own, 1))
            for own in zip(*(voter.scores(part) for voter in voters), strict=True)
        )
        labels = iter(teaching.soft_labels(voters[0].tags, votes, extras))
        for words in part:
            yield [TaughtUnit(form, glued, *next(labels)) for form, glued in words]
        run.report(f"voted on {start + len(part):,} of {len(plain):,} sentences")
