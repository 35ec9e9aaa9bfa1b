"""Labelling rows of tokens by a recogniser's scores, whether it is in training or stored."""

import random
from collections.abc import Callable, Sequence

import numpy as np
from torch import Tensor

from bocian.names.gate import Gate
from bocian.names.labels import OUTSIDE, best_path
from bocian.training.examples import same_length_batches
from bocian.training.names_examples import Row
from bocian.training.names_gating import narrowed
from bocian.training.names_network import label_chances


def label_rows(
    rows: Sequence[Row],
    score: Callable[[Sequence[Row]], Tensor],
    moves: Tensor,
    names: Sequence[str],
    gate: Gate | None = None,
) -> list[Row]:
    """The rows with the likeliest labels, and each token's chances of every label.

    `score` gives the log-probabilities of rows of one length, with time as the first axis.
    """
    passed = [narrowed(row, gate) if gate else (list(range(len(row.keys))), row) for row in rows]
    labels = [[OUTSIDE] * len(row.keys) for row in rows]
    outside = np.eye(1, len(names), dtype=np.float16)
    chances = [outside.repeat(len(row.keys), 0) for row in rows]
    lengths, listed = [len(places) for places, _ in passed], moves.tolist()
    for batch in same_length_batches(lengths, random.Random(0)):
        if not lengths[batch[0]]:
            continue
        scores = score([passed[number][1] for number in batch])
        found = label_chances(scores, moves).numpy()
        for column, number in enumerate(batch):
            places = passed[number][0]
            chances[number][places] = found[:, column]
            for index, label in best_path(scores[:, column].numpy(), listed):
                labels[number][places[index]] = names[label]
    return [
        row._replace(labels=own, chances=matrix)
        for row, own, matrix in zip(rows, labels, chances, strict=True)
    ]
