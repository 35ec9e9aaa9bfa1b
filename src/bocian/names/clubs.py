"""Sports clubs that the network took for one or two places: `w Śląsku Wrocław`."""

from collections.abc import Iterator, Sequence

from bocian.morphology import clubs
from bocian.names.labels import Name
from bocian.names.overlay import is_beside, overlapping, overlay
from bocian.names.persons import PERSON
from bocian.names.towns import PLACES, TOWN
from bocian.records import Token

_CLUB = "orgName"
#: `u nas na Śląsku Rybnik jest duży`.
_BEFORE_PLACE = ("na", "nad")


def with_clubs(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each club's name joined to the town after it."""
    found = []
    for at, end in _candidates(names, tokens):
        may_be_club = not at or tokens[at - 1].text.lower() not in _BEFORE_PLACE
        if may_be_club and is_beside(tokens, text, at) and _is_club(tokens[at:end]):
            club = Name(at, end, _CLUB, [Name(at + 1, end, TOWN)])
            if all(at <= other.first for other in overlapping(names, club)):
                found.append(club)
    return overlay(names, found)


def _candidates(names: Sequence[Name], tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
    """A place with the word before it, and a name that may hold both words."""
    for before, name in zip([None, *names], names, strict=False):
        first = tokens[name.first]
        if name.subtype.startswith(PLACES) and name.first and first.text.istitle():
            if before and before.end == name.first:
                may_be_club = before.subtype != PERSON
            else:  # a capital says nothing where a sentence or an item opens
                may_be_club = name.first > 1 and tokens[name.first - 2].tag != "interp"
            if may_be_club:
                yield name.first - 1, name.end
        # A man's surname would have declined with his forename: `Lecha Rypin`.
        is_open = name.subtype != PERSON or (first.text != first.lemma and ":m" in first.tag)
        if name.end - name.first > 1 and name.subtype != _CLUB and is_open:
            yield name.first, name.end


def _is_club(tokens: Sequence[Token]) -> bool:
    words = [token.text for token in tokens]
    return words[0].istitle() and clubs.is_seat(words[1:]) and bool(clubs.name(words[0], words[1]))
