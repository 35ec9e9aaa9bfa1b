"""The accurate tagger: a second network reads each sentence through a pretrained encoder."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from bocian.encoder.entry import Entry
from bocian.encoder.origin import Origin
from bocian.encoder.pretrained import load_encoder
from bocian.errors import ModelError
from bocian.models.store import Model
from bocian.morphology.spelling import is_one_case
from bocian.segmentation.units import GLUED, PARAGRAPH, SPACE
from bocian.tagging.predictor import SENTENCE, SPLIT, Predictor, Scores
from bocian.tagging.retyping import retype

#: The second network's share of the vote.
_SHARE = 0.8


class AccuratePredictor(Predictor):
    """The default network still finds the sentences, and restores lost accents and capitals."""

    def __init__(self, model: Model, accurate: Model) -> None:
        super().__init__(model)
        self._second = Predictor(accurate, keeps_vectors=False)
        if self._second.tags != self.tags:
            raise ModelError(f"{accurate.folder}: not trained together with {model.folder}")
        self._encoder = load_encoder(Origin.of(accurate))

    def score(self, entries: Sequence[Entry], gaps: Sequence[int]) -> list[Scores]:
        chances, extras = super().score(entries, gaps)
        one_case = is_one_case(" ".join(entry.form for entry in entries))
        # The second network would only repeat the capitals that the first one gave it.
        voted = slice(SPLIT if one_case else 0, SENTENCE)
        opens = (extras[:, SENTENCE] > 0) | (np.array(gaps) == PARAGRAPH)
        for start, end in pairwise([0, *np.flatnonzero(opens[1:]) + 1, len(entries)]):
            own = [PARAGRAPH, *(min(gap, SPACE) for gap in gaps[start + 1 : end])]
            tags = [self.tags[number] for number in chances[start:end].argmax(1)]
            cases = extras[start:end, :SPLIT].argmax(1).tolist() if one_case else None
            sentence = retype(entries[start:end], tags, cases)
            words = tuple((e.form, gap == GLUED) for e, gap in zip(sentence, own, strict=True))
            inputs = self._second.inputs(sentence, own) | {"context": self._encoder(words)}
            theirs = self._second.network(inputs)
            chances[start:end] += _SHARE * (theirs[0] - chances[start:end])
            extras[start:end, voted] += _SHARE * (theirs[1][:, voted] - extras[start:end, voted])
        return [chances, extras]
