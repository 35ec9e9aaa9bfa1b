"""A body's name that ends in a city's district: `Sąd Rejonowy dla Łodzi-Widzewa`."""

from collections.abc import Sequence

from bocian.morphology import districts
from bocian.names.companies import ORGANISATION
from bocian.names.labels import Name
from bocian.names.overlay import overlapping, overlay
from bocian.names.towns import DISTRICT
from bocian.records import Token


def with_districts(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with the district where the network cut it off."""
    found = []
    for name in names:
        if name.subtype == ORGANISATION and _stops_at_city(name, tokens, text):
            district = Name(name.end + 1, name.end + 2, DISTRICT)
            end = max(other.end for other in [district, *overlapping(names, district)])
            found.append(Name(name.first, end, ORGANISATION, [*name.parts, district]))
    return overlay(names, found)


def _stops_at_city(name: Name, tokens: Sequence[Token], text: str) -> bool:
    """A club's town may be followed by its rival: `Wisła Kraków-Widzew`."""
    if name.end - name.first < 3 or name.end + 2 > len(tokens):
        return False
    before, city, _, district = tokens[name.end - 2 : name.end + 2]
    is_joined = text[city.end : district.start] == "-" and before.tag.startswith("prep")
    return is_joined and bool(districts.decline([city.text, district.text], "nom"))
