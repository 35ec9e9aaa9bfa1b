"""What is decided of one word."""

from typing import NamedTuple, Self

from bocian.morphology.universal import to_universal
from bocian.records import Features


class Choice(NamedTuple):
    lemma: str
    tag: str
    upos: str
    feats: Features
    #: The clitics to cut off.
    tail: str

    @classmethod
    def of(cls, lemma: str, tag: str, tail: str = "") -> Self:
        return cls(lemma, tag, *to_universal(tag, lemma), tail)
