"""Stored recognisers label rows of tokens, alone or by a vote."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from bocian.encoder.network import Network
from bocian.models.store import Model
from bocian.names.vectors import Vectors
from bocian.training.names_examples import Row
from bocian.training.names_labelling import label_rows

#: The default recogniser's share of the stored ones' vote, and the referee's of the whole.
_DEFAULTS_SHARE, _REFEREES_SHARE = 0.6, 0.55
_LEAST_CHANCE = 1e-6

#: Gives other chances for the tokens of labelled rows.
Opinions = Callable[[Sequence[Row]], Sequence[NDArray[np.float16]]]


class StoredTeacher:
    def __init__(self, model: Model) -> None:
        self.labels: list[str] = model.table("labels")
        self.moves = torch.from_numpy(model.arrays("moves")["moves"])
        self._network, self._has_context = Network.read(model), "encoder" in model.card
        self._vectors = Vectors(model)

    def label(self, rows: Sequence[Row]) -> list[Row]:
        return label_rows(rows, self.scores, self.moves, self.labels)

    def scores(self, rows: Sequence[Row]) -> torch.Tensor:
        return torch.from_numpy(np.stack([self._scores(row) for row in rows], 1)).log_softmax(-1)

    def _scores(self, row: Row) -> NDArray[np.float32]:
        inputs: dict[str, NDArray[Any]] = {
            "opens": np.array(row.opens, np.int64),
            "vectors": self._vectors(row.keys),
        }
        if self._has_context:
            inputs["context"] = row.vectors.astype(np.float32)
        return self._network(inputs)[0]


def vote(
    accurate: StoredTeacher, default: StoredTeacher, referee: Opinions, rows: Sequence[Row]
) -> list[Row]:
    """The two recognisers label the rows, and then again with the referee's opinion of that."""
    moves = accurate.moves.lerp(default.moves, _DEFAULTS_SHARE)

    def both(rows: Sequence[Row]) -> torch.Tensor:
        return accurate.scores(rows).lerp(default.scores(rows), _DEFAULTS_SHARE)

    def all_three(rows: Sequence[Row]) -> torch.Tensor:
        chances = torch.tensor(np.array([row.chances for row in rows], np.float32)).transpose(0, 1)
        return both(rows).lerp(chances.clamp(min=_LEAST_CHANCE).log(), _REFEREES_SHARE)

    opinions = referee(label_rows(rows, both, moves, accurate.labels))
    judged = [row._replace(chances=own) for row, own in zip(rows, opinions, strict=True)]
    return label_rows(judged, all_three, moves, accurate.labels)
