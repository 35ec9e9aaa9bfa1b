"""Gold sentences with other names in them.

NKJP's people, firms and towns are mostly Polish, so a network that sees only those takes
`Kanye West` for a firm. Here they give way to invented names, declined to fit.
"""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple, Self

from bocian.formats.marked import Mark, MarkedText, moved
from bocian.morphology.particles import PARTICLES
from bocian.morphology.tagset import tagged_cell
from bocian.names.companies import ORGANISATION
from bocian.names.overlay import token_at
from bocian.names.persons import FORENAME, PERSON, SURNAME
from bocian.names.towns import TOWN
from bocian.pipeline import load
from bocian.records import Token
from bocian.training.invented_names import SEXES, Inventor

#: Of the names of each type, this share is swapped.
_SWAPPED = {PERSON: 1.0, ORGANISATION: 0.4, TOWN: 0.3}


class Swapped(NamedTuple):
    text: str
    marks: list[Mark]
    #: The new names, each labelled with its base form.
    bases: list[Mark]

    @classmethod
    def joined(cls, pieces: Sequence["Swapped | str"]) -> Self:
        text, marks, bases = "", [], []
        for piece in pieces:
            if isinstance(piece, Swapped):
                marks += moved(piece.marks, len(text))
                bases += moved(piece.bases, len(text))
            text += piece if isinstance(piece, str) else piece.text
        return cls(text, marks, bases)


class Swapper:
    def __init__(
        self, listed: Iterable[tuple[str, str]], seed: int, shares: Mapping[str, float] = _SWAPPED
    ) -> None:
        self._nlp, self._rng, self._shares = load(layers=[]), random.Random(seed), shares
        self._inventor = Inventor(listed, self._rng)

    def __call__(self, marked: MarkedText) -> Swapped:
        """The sentences in which some name has been swapped."""
        pieces: list[Swapped | str] = []
        ordered = sorted(set(marked.marks), key=lambda mark: (mark.start, -mark.end, mark.label))
        for sentence in self._nlp(marked.text).sentences:
            own = [m for m in ordered if m.end > sentence.start and m.start < sentence.end]
            if all(sentence.start <= mark.start and mark.end <= sentence.end for mark in own):
                swapped = self._sentence(marked.text, sentence.tokens, own)
                pieces += (swapped, "\n\n") if swapped.bases else ()
        return Swapped.joined(pieces[:-1])

    def _sentence(self, text: str, tokens: Sequence[Token], marks: Sequence[Mark]) -> Swapped:
        pieces: list[Swapped | str] = []
        done = tokens[0].start
        for outer, *inner in _nested(marks):
            own = tokens[token_at(tokens, outer.start) : token_at(tokens, outer.end)]
            kept = Swapped(text[outer.start : outer.end], moved([outer, *inner], -outer.start), [])
            new = self._swap(outer.label, [mark.label for mark in inner], own)
            pieces += text[done : outer.start], new or kept
            done = outer.end
        return Swapped.joined([*pieces, text[done : tokens[-1].end]])

    def _swap(self, label: str, parts: Sequence[str], tokens: Sequence[Token]) -> Swapped | None:
        if not tokens or self._rng.random() >= self._shares.get(label, 0):
            return None
        number, case, gender = tagged_cell(tokens[0].tag)
        is_noun = tokens[0].tag.startswith("subst") and tokens[0].text[0].isupper()
        pool = gender if label == PERSON else label
        if not is_noun or number != "sg" or case == "voc" or pool not in self._inventor.pools:
            return None
        if pool in SEXES:
            is_plain = parts in ([SURNAME], [FORENAME, SURNAME])
        else:
            is_plain = len(tokens) == 1 and not parts and not tokens[0].lemma.islower()
        if not is_plain:
            return None
        base = self._inventor.name(pool)
        if parts == [SURNAME]:
            del base[: _surname_place(base)]
        words = self._inventor.declined(base, pool, case)
        name = " ".join(words)
        marks = [Mark(0, len(name), label), *(personal_parts(words) if parts else ())]
        return Swapped(name, marks, [Mark(0, len(name), " ".join(base))])


def _surname_place(words: Sequence[str]) -> int:
    return next((at for at, word in enumerate(words) if word in PARTICLES), len(words) - 1)


def personal_parts(words: Sequence[str]) -> Iterator[Mark]:
    last = _surname_place(words)
    names = [*words[:last], " ".join(words[last:])]
    starts = accumulate((len(name) + 1 for name in names), initial=0)
    for start, name, label in zip(starts, names, [*[FORENAME] * last, SURNAME], strict=False):
        yield Mark(start, start + len(name), label)


def _nested(marks: Iterable[Mark]) -> Iterator[list[Mark]]:
    """Each outermost mark with those inside it. They come in order, the outer first."""
    group: list[Mark] = []
    for mark in marks:
        if group and mark.start >= group[0].end:
            yield group
            group = []
        group.append(mark)
    if group:
        yield group
