"""The whole name of a town of which the network has found parts: `Kostrzyn` nad `Odrą`."""

from collections.abc import Iterator, Sequence

from bocian.morphology import towns
from bocian.names.labels import Name
from bocian.names.overlay import overlapping, overlay
from bocian.records import Token

TOWN, COUNTRY = "placeName-settlement", "placeName-country"
DISTRICT = "placeName-district"
PLACES = ("placeName", "geogName")


def with_towns(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each piece of a listed town's name made the whole."""
    found = []
    for name in names:
        wholes = _around(name, tokens) if name.subtype.startswith(PLACES) else ()
        if town := max(wholes, key=lambda whole: whole.end - whole.first, default=None):
            inner = overlapping(names, town)
            is_in_line = "\n" not in text[tokens[town.first].start : tokens[town.end - 1].end]
            if is_in_line and town.first <= inner[0].first and inner[-1].end <= town.end:
                town.parts = [part for part in inner[1:] if tokens[part.first - 1].text.islower()]
                found.append(town)
    return overlay(names, found)


def _around(name: Name, tokens: Sequence[Token]) -> Iterator[Name]:
    """The towns whose names hold this one and more."""
    firsts = range(max(name.end - towns.LONGEST, 0), name.first + 1)
    for first in (first for first in firsts if tokens[first].text[0].isupper()):
        words = [token.text for token in tokens[first : first + towns.LONGEST]]
        for size in range(name.end - first + (first == name.first), len(words) + 1):
            if words[size - 1][0].isupper() and towns.decline(words[:size], "nom"):
                yield Name(first, first + size, TOWN)
