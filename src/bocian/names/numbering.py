"""The letters and Roman numerals of a list's items, which look like initials: `B. Jan Nowak`."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from bocian.names.overlay import token_at
from bocian.records import Token

_LABEL = re.compile(r"^[ \t]*+([A-Z]|[IVX]{2,5})\.(?= (?![A-Z]\.))", re.MULTILINE)
_NUMERALS = [
    tens + unit for tens in ("", "X", "XX") for unit in " I II III IV V VI VII VIII IX".split(" ")
][1:]
#: Two authors may well have the initials `A.` and `B.`
_FEWEST_LETTERS = 3


def label_places(tokens: Sequence[Token], text: str) -> Iterator[int]:
    """The places of such labels and their full stops."""
    labels = list(_LABEL.finditer(text)) if "\n" in text else []
    written = [label[1] for label in labels]
    has_numerals = any(len(label) > 1 for label in written)
    lettered = _lettered(written)
    for number, label in enumerate(labels):
        if number in lettered or (has_numerals and _is_numeral(written, number)):
            yield from range(token_at(tokens, label.start(1)), token_at(tokens, label.end()))


def _lettered(labels: Sequence[str]) -> set[int]:
    """Which of the labels run through the alphabet from its start."""
    found: set[int] = set()
    for first in (at for at, label in enumerate(labels) if label == "A"):
        pairs = zip(labels[first : first + len(ascii_uppercase)], ascii_uppercase, strict=False)
        length = next((at for at, (a, b) in enumerate([*pairs, ("", "?")]) if a != b))
        found.update(range(first, first + length) if length >= _FEWEST_LETTERS else ())
    return found


def _is_numeral(labels: Sequence[str], at: int) -> bool:
    """`V.` is one only beside `IV.` or `VI.`"""
    if len(labels[at]) > 1 or labels[at] not in _NUMERALS:
        return labels[at] in _NUMERALS
    place = _NUMERALS.index(labels[at])
    follows = bool(at and place) and labels[at - 1] == _NUMERALS[place - 1]
    return follows or list(labels[at + 1 : at + 2]) == [_NUMERALS[place + 1]]
