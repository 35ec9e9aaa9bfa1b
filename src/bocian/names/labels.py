"""Nested names as one label a token, outermost first: `I-persName#B-persName-surname`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from math import inf
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

OUTSIDE = "O"
#: A label that trails a token's best by this much is not worth a search.
_SURE = 7.0
_PLACE = itemgetter(0)

#: A path's score, its last label and place, and the step before.
_Step = tuple[float, int, int, "_Step | None"]


@dataclass(slots=True)
class Name:
    """A name as a range of tokens."""

    first: int
    end: int
    subtype: str
    parts: list["Name"] = field(default_factory=list)


def encode(names: Iterable[Name], length: int) -> list[str]:
    """Label a sequence from a flat list of names. One that crosses another's edge is left out."""
    labels: list[list[str]] = [[] for _ in range(length)]
    ends: list[int] = []
    for name in sorted(names, key=lambda n: (n.first, -n.end, "-" in n.subtype, n.subtype)):
        ends = [end for end in ends if end > name.first]
        if not ends or name.end <= ends[-1]:
            ends.append(name.end)
            for index in range(name.first, name.end):
                labels[index].append(f"{'B' if index == name.first else 'I'}-{name.subtype}")
    return ["#".join(levels) or OUTSIDE for levels in labels]


def decode(labelled: Iterable[tuple[int, str]]) -> list[Name]:
    """The outermost names, from the places and labels of the tokens that are in one."""
    names: list[Name] = []
    for index, label in labelled:
        siblings = names
        for level in label.split("#"):
            last = siblings[-1] if siblings else None
            if last and level[0] == "I" and last.end == index and last.subtype == level[2:]:
                last.end += 1
            else:
                siblings.append(Name(index, index + 1, level[2:]))
            siblings = siblings[-1].parts
    return names


def may_follow(previous: str, label: str) -> bool:
    before = [level[2:] for level in previous.split("#")]
    return all(
        level[0] != "I" or before[depth : depth + 1] == [level[2:]]
        for depth, level in enumerate(label.split("#"))
    )


def best_path(
    scores: NDArray[np.float32], moves: Sequence[Sequence[float]]
) -> list[tuple[int, int]]:
    """The places and labels, other than label 0 (`O`), on the best path through `scores`.

    `moves[a][b]` scores label `b` after `a`. Only each token's likely labels are searched.
    """
    close = scores > scores.max(1, keepdims=True) - _SURE
    close[:, 0] &= close[:, 1:].any(1)
    places, labels = close.nonzero()
    options = zip(places.tolist(), labels.tolist(), scores[places, labels].tolist(), strict=True)
    steps: list[_Step] = [(0.0, 0, -1, None)]
    for place, own in groupby(options, _PLACE):
        if place > steps[0][2] + 1:
            steps = [_follow(steps, moves, place - 1, 0, 0.0)]
        steps = [_follow(steps, moves, *option) for option in own]
    path = []
    step: _Step | None = _follow(steps, moves, len(scores), 0, 0.0)
    while step:
        _, label, place, step = step
        if label:
            path.append((place, label))
    return path[::-1]


def _follow(
    steps: list[_Step], moves: Sequence[Sequence[float]], place: int, label: int, score: float
) -> _Step:
    """The best way to a label from the steps before it."""
    best, total = steps[0], -inf
    for step in steps:
        if (reached := step[0] + moves[step[1]][label]) > total:
            best, total = step, reached
    return total + score, label, place, best
