"""Sports clubs that the network took for two places: `w Śląsku Wrocław`."""

from collections.abc import Sequence
from itertools import pairwise

from bocian.morphology import clubs
from bocian.names.labels import Name
from bocian.names.overlay import is_beside, overlay
from bocian.names.towns import PLACES
from bocian.records import Token

#: `u nas na Śląsku Rybnik jest duży`.
_BEFORE_PLACE = ("na", "nad")


def with_clubs(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each club's name joined to the town after it."""
    found = [
        Name(club.first, town.end, "orgName", [town])
        for club, town in pairwise(names)
        if town.first == club.first + 1
        and town.subtype.startswith(PLACES)
        and club.subtype != "persName"
        and (not club.first or tokens[club.first - 1].text.lower() not in _BEFORE_PLACE)
        and is_beside(tokens, text, club.first)
        and clubs.is_seat([token.text for token in tokens[town.first : town.end]])
        and clubs.name(tokens[club.first].text)
    ]
    return overlay(names, found)
