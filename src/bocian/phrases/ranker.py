"""The stored networks that score a word's edits."""

from collections.abc import Sequence

import numpy as np

from bocian.encoder.feature_table import FeatureTable
from bocian.models.store import Model
from bocian.morphology import inflection
from bocian.phrases import features
from bocian.phrases.agreement import Options
from bocian.phrases.edits import Edit
from bocian.phrases.phrase import Phrase

#: The names of a ranker's two files. Only a model whose card says so has the second pair.
ORDINARY, FOREIGN = ("features", "output"), ("foreign", "foreign-output")


class Ranker:
    def __init__(self, model: Model, files: tuple[str, str]) -> None:
        self._features = FeatureTable(model, files[0])
        self._output = model.arrays(files[1])["weights"]

    def best(self, options: Options, phrase: Phrase, chosen: Sequence[Edit]) -> Edit:
        if len(options) == 1:
            return options[0][0]
        own = [features.edit_features(phrase, chosen, edit, level) for edit, level in options]
        sums = self._features.sums([features.word_features(phrase, chosen), *own])
        hidden = np.maximum(sums[0] + sums[1:], 0)
        return options[int((hidden @ self._output).argmax())][0]


def is_foreign(phrase: Phrase) -> bool:
    """Whether it has a word with a capital that the dictionary lacks."""
    return any(item.form.istitle() and not inflection.parses(item.form) for item in phrase.items)
