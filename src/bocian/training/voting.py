"""Stored taggers label plain sentences by a vote."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import compress, repeat
from operator import not_

import numpy as np
import torch
from numpy.typing import NDArray

from bocian.encoder.lexicon import Lexicon
from bocian.encoder.origin import Origin
from bocian.encoder.pretrained import Words
from bocian.models.store import Model
from bocian.segmentation.units import GLUED, PARAGRAPH, SPACE
from bocian.tagging.predictor import Predictor, Scores
from bocian.training import teaching
from bocian.training.examples import TaughtUnit
from bocian.training.loop import Run
from bocian.training.word_vectors import word_vectors

_SENTENCES_AT_ONCE = 4000
#: A referee reads a sentence if the teacher expects to get this share of its words wrong.
_DOUBT = 0.025
#: The votes of the teacher and the referee.
_SHARES = 0.5, 0.5


class Voter:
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


def vote(
    voters: Sequence[Voter], shares: Sequence[float], plain: Sequence[Words], run: Run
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


def refereed(
    teacher: Voter, referee: Voter, plain: Sequence[Words], run: Run
) -> list[list[TaughtUnit]]:
    """The teacher labels every sentence, and the slow referee votes on those that it doubts."""
    doubted = [doubt >= _DOUBT for doubt in doubts(teacher, plain)]
    both = vote([teacher, referee], _SHARES, list(compress(plain, doubted)), run)
    alone = vote([teacher], [1], list(compress(plain, map(not_, doubted))), run)
    return [next(both if is_doubted else alone) for is_doubted in doubted]


def doubts(voter: Voter, plain: Sequence[Words]) -> Iterator[float]:
    """For each sentence, the share of its words that the voter expects to get wrong."""
    for start in range(0, len(plain), _SENTENCES_AT_ONCE):
        part = plain[start : start + _SENTENCES_AT_ONCE]
        sizes = np.array([len(words) for words in part])
        errors = 1 - voter.scores(part)[0].max(1)
        yield from (np.add.reduceat(errors, sizes.cumsum() - sizes) / sizes).tolist()
