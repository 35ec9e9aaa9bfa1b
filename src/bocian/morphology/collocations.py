"""Everyday nouns that share some forms, and the neighbours that tell them apart."""

from pathlib import Path
from typing import NamedTuple


class Sense(NamedTuple):
    lemma: str
    #: The number and the case, if those neighbours allow only one.
    cell: tuple[str, ...]
    #: The lemmas of the words that stand before it, and of those that follow it.
    before: frozenset[str]
    after: frozenset[str]


def _sense(line: str) -> Sense:
    (lemma, *cell), before, after = (field.split() for field in line.split("|"))
    return Sense(lemma, tuple(cell), frozenset(before), frozenset(after))


def _groups() -> list[list[Sense]]:
    _, *groups = Path(__file__).with_suffix(".txt").read_text("utf-8").split("\n\n")
    return [[_sense(line) for line in group.splitlines()] for group in groups]


#: Each noun's sense, and those of the nouns that it may be taken for.
TWINS = {own.lemma: (own, [*filter(own.__ne__, group)]) for group in _groups() for own in group}
