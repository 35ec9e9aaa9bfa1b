"""The accurate recogniser, which also reads each sentence through a pretrained encoder."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from bocian.document import Document
from bocian.encoder.network import windows
from bocian.encoder.origin import Origin
from bocian.encoder.pretrained import Words, is_edited, load_encoder
from bocian.models.store import Model
from bocian.morphology.spelling import normalize
from bocian.names.recognizer import Recognizer, Stretch
from bocian.names.retyping import retyped
from bocian.stages import Stages

#: The default network's share of the vote, if it knows the same labels.
_DEFAULTS_SHARE = 0.4


class AccurateRecognizer(Recognizer):
    """It was trained on edited text, so the default recogniser helps to retype any other."""

    def __init__(self, model: Model, accurate: Model) -> None:
        super().__init__(accurate)
        self._default = Recognizer(model)
        self._encoder = load_encoder(Origin.of(accurate))
        self._share = _DEFAULTS_SHARE if self._default._labels == self._labels else 0
        if self._share:
            both = [self._moves, self._default._moves]
            self._moves = np.average(both, 0, [1 - self._share, self._share]).tolist()

    def _scoring(self, doc: Document) -> Stages[tuple[list[int], NDArray[np.float32]]]:
        edited = doc
        if not is_edited(doc.text):
            edited = retyped(doc, (yield from self._default.finding(doc)))
        places, scores = yield from super()._scoring(edited)
        if self._share:
            others, theirs = yield from self._default._scoring(doc)
            _, here, there = np.intersect1d(places, others, return_indices=True)
            scores[here] += self._share * (theirs[there] - scores[here])
        return places, scores

    def _stretches(
        self, doc: Document, places: list[int], flags: NDArray[np.int64]
    ) -> Iterator[Stretch]:
        rows = self._rows(doc, places)
        context: list[NDArray[np.float32]] = []
        first = 0
        for inputs, read, keep in super()._stretches(doc, places, flags):
            del context[: read.start - first]
            first = read.start
            context += [next(rows) for _ in range(len(inputs["opens"]) - len(context))]
            yield inputs | {"context": np.stack(context)}, read, keep

    def _rows(self, doc: Document, places: list[int]) -> Iterator[NDArray[np.float32]]:
        """The encoder's vector for the token at each place."""
        end = 0
        for words, sizes in sentences(doc):
            start, end = end, end + sum(sizes)
            if own := places[bisect_left(places, start) : bisect_left(places, end)]:
                yield from np.repeat(self._encoder(words), sizes, axis=0)[np.subtract(own, start)]


def sentences(doc: Document) -> Iterator[tuple[Words, list[int]]]:
    """Each sentence, or part of an endless one, with the number of tokens in each of its words."""
    starts = {sentence.start for sentence in doc.sentences}
    numbers = np.cumsum([word.start in starts for word in doc.words]).tolist()
    for _, group in groupby(zip(numbers, doc.words, strict=True), key=lambda pair: pair[0]):
        whole = [word for _, word in group]
        for read, keep in windows(len(whole)):
            words = whole[read][keep]
            ends = [-1, *(word.end for word in words)]
            glued = [word.start == end for word, end in zip(words, ends, strict=False)]
            forms = [normalize(word.text) for word in words]
            yield tuple(zip(forms, glued, strict=True)), [len(word.tokens) for word in words]
