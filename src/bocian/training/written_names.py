"""Sentences and lists that were written to teach the names of today, of which NKJP has few.

A sentence has its names in brackets: `Prezes [o Sądu w [t Płocku]] [p Anna Lis] używa [x Worda]`.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

from bocian.errors import InputError
from bocian.formats.marked import Mark, MarkedText, moved
from bocian.morphology import proper_names
from bocian.names.companies import ORGANISATION
from bocian.names.persons import FORENAME, PERSON
from bocian.names.towns import TOWN
from bocian.training.invented_names import THING, Listed
from bocian.training.names_swapping import personal_parts

_TYPES = {
    "o": ORGANISATION,
    "g": "geogName",
    "t": TOWN,
    "d": "placeName-district",
    "r": "placeName-region",
    "c": "placeName-country",
    "x": THING,
}
#: A person's name with a surname last, a forename alone, and a pseudonym.
_PEOPLE = {"p": "", "f": FORENAME, "a": "persName-addName"}
_KINDS = {
    proper_names.FIRM: "organisation",
    proper_names.PRODUCT: THING,
    proper_names.PLACE: "settlement",
}
_PIECE = re.compile(r"\[(?P<kind>\w) |(?P<close>\])|[^][]+|\[")
_DEV_EVERY = 5


class Written(NamedTuple):
    sentences: list[MarkedText]
    held_out: list[MarkedText]
    listed: Listed

    @classmethod
    def read(cls, folder: Path) -> Self:
        """The folder has `sentences/*.txt`, and `listed.txt` with lines of `kind: name, name`."""
        parts: tuple[list[MarkedText], list[MarkedText]] = [], []
        for path in sorted(folder.glob("sentences/*.txt")):
            for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
                parts[number % _DEV_EVERY == 0].append(parse(line))
        added = [(name, _KINDS[kind]) for name, (kind, _) in proper_names.kinds().items()]
        return cls(*parts, [*_listed(folder / "listed.txt"), *added])


def parse(line: str) -> MarkedText:
    text, marks = "", []
    opened: list[tuple[int, str]] = []
    for piece in _PIECE.finditer(line):
        if piece["kind"] in _TYPES or piece["kind"] in _PEOPLE:
            opened.append((len(text), piece["kind"]))
        elif piece["close"] and opened:
            marks += _marks(text, *opened.pop())
        elif piece[0][0] in "[]":
            raise InputError(f"a stray bracket or an unknown type: {line}")
        else:
            text += piece[0]
    if opened:
        raise InputError(f"a bracket is left open: {line}")
    return MarkedText(text, marks)


def without_things(marked: MarkedText) -> MarkedText:
    return MarkedText(marked.text, [mark for mark in marked.marks if mark.label != THING])


def _listed(path: Path) -> Iterator[tuple[str, str]]:
    for line in path.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            kind, names = line.split(": ")
            yield from ((name, kind) for name in names.split(", "))


def _marks(text: str, start: int, kind: str) -> list[Mark]:
    if kind in _TYPES:
        return [Mark(start, len(text), _TYPES[kind])]
    whole = Mark(start, len(text), PERSON)
    if _PEOPLE[kind]:
        return [whole, Mark(start, len(text), _PEOPLE[kind])]
    return [whole, *moved(personal_parts(text[start:].split()), start)]
