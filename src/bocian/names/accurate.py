"""The accurate recogniser, which also reads each sentence through a pretrained encoder."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from bocian.document import Document
from bocian.encoder.network import windows
from bocian.encoder.pretrained import Words, is_edited, load_encoder
from bocian.models.store import Model
from bocian.morphology.spelling import normalize
from bocian.names.recognizer import Recognizer
from bocian.records import Entity

#: The default network's share of the vote, if it knows the same labels.
_DEFAULTS_SHARE = 0.2


class AccurateRecognizer(Recognizer):
    """Carelessly typed text goes to the default recogniser, which was trained on such text."""

    def __init__(self, model: Model, accurate: Model) -> None:
        super().__init__(accurate)
        self._default = Recognizer(model)
        self._encoder = load_encoder(accurate.card["encoder"])
        self._share = _DEFAULTS_SHARE if self._default._labels == self._labels else 0
        if self._share:
            self._moves = self._moves + self._share * (self._default._moves - self._moves)

    def find(self, doc: Document) -> list[Entity]:
        return super().find(doc) if is_edited(doc.text) else self._default.find(doc)

    def _scores(self, doc: Document) -> Iterator[NDArray[np.float32]]:
        theirs = self._default._scores(doc)
        for scores in self._own_scores(doc):
            yield scores + self._share * (next(theirs) - scores) if self._share else scores

    def _own_scores(self, doc: Document) -> Iterator[NDArray[np.float32]]:
        rows = (
            row
            for words, sizes in sentences(doc)
            for row in np.repeat(self._encoder(words), sizes, axis=0)
        )
        context: list[NDArray[np.float32]] = []
        first = 0
        for inputs, read, keep in self._stretches(doc):
            del context[: read.start - first]
            first = read.start
            context += [next(rows) for _ in range(len(inputs["opens"]) - len(context))]
            yield self._network(inputs | {"context": np.stack(context)})[0][keep]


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
