"""Places of two words, of which the network has found one: `Kraków Główny`, `Costa Brava`."""

from collections.abc import Sequence

from bocian.morphology import foreign_places
from bocian.morphology.tagset import tagged_cell
from bocian.names.addresses import STREET_TYPE
from bocian.names.labels import Name
from bocian.names.overlay import cuts_none, is_beside, overlapping, overlay
from bocian.names.towns import PLACES, TOWN
from bocian.records import Token

_OF_STATIONS = frozenset(
    "główny centralny fabryczny wschodni zachodni północny południowy miejski".split()
)


def with_whole_places(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each such place whole, and the second of two listed streets."""
    found: list[Name | None] = []
    for name in names:
        if name.subtype == STREET_TYPE:
            found.append(_next_street(name, names, tokens))
        if name.end - name.first == 1:
            found.append(_station(name, tokens, text) or _foreign(name, tokens, text))
    return overlay(names, [place for place in found if place and cuts_none(names, place)])


def _station(name: Name, tokens: Sequence[Token], text: str) -> Name | None:
    if name.subtype != TOWN or not is_beside(tokens, text, name.first):
        return None
    town, word = tokens[name.first : name.end + 1]
    is_own = word.text.istitle() and word.lemma.lower() in _OF_STATIONS and _agree(town, word)
    is_last = not any(token.text.istitle() for token in tokens[name.end + 1 : name.end + 2])
    return Name(name.first, name.end + 1, TOWN) if is_own and is_last else None


def _foreign(name: Name, tokens: Sequence[Token], text: str) -> Name | None:
    """A word such as `Costa` may open a person's name too, so one of the two must be a place."""
    at = name.first - 1
    if not is_beside(tokens, text, at) or tokens[at].text not in foreign_places.OPENERS:
        return None
    if name.subtype.startswith(PLACES):
        return Name(at, name.end, name.subtype)
    return Name(at, name.end, TOWN) if tokens[at + 1].text in foreign_places.UNCHANGING else None


def _next_street(name: Name, names: Sequence[Name], tokens: Sequence[Token]) -> Name | None:
    """`na ul. Długiej i Krótkiej`."""
    if name.end + 1 >= len(tokens) or tokens[name.end].text != "i":
        return None
    last, _, word = tokens[name.end - 1 : name.end + 2]
    street = Name(name.end + 1, name.end + 2, STREET_TYPE)
    is_alike = word.tag.startswith("adj") and word.tag == last.tag and word.text.istitle()
    following = tokens[street.end : street.end + 1]
    is_last = not any(token.tag.startswith("subst") and _agree(token, word) for token in following)
    return street if is_alike and is_last and not overlapping(names, street) else None


def _agree(noun: Token, adjective: Token) -> bool:
    return tagged_cell(noun.tag) == tagged_cell(adjective.tag)
