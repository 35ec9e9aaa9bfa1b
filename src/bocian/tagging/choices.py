"""What is decided of one word."""

from typing import NamedTuple, Self

from bocian.morphology import inflection
from bocian.morphology.tagset import Cell, tagged_cell
from bocian.morphology.universal import to_universal
from bocian.records import Features

#: A confidence is rounded to so many.
DECIMALS = 4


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

    def agreeing(self, word: str, former: Cell, cell: Cell) -> Self:
        """An adjective that agreed with a noun's `former` cell takes its new one, if it can."""
        if not self.tag.startswith(inflection.ADJECTIVES) or tagged_cell(self.tag) != former:
            return self
        tag = inflection.tag_in_cell(word, self.tag, cell)
        return self.of(self.lemma, tag, self.tail) if tag else self
