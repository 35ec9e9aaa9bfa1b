"""A body's name that opens with a compound adjective: `Polsko-Niemiecka Izba Handlowa`."""

from collections.abc import Sequence

from bocian.names.companies import ORGANISATION
from bocian.names.labels import Name
from bocian.names.overlay import cuts_none, overlapping, overlay
from bocian.names.towns import COUNTRY
from bocian.records import Token


def with_compounds(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with the first half of the adjective where the network cut it off."""
    found = []
    for name in names:
        if name.subtype == ORGANISATION and name.first > 1 and _is_halved(name, tokens, text):
            half = Name(name.first - 2, name.first, ORGANISATION)
            if cuts_none(names, half):
                parts = [*overlapping(names, half), *name.parts]
                found.append(Name(half.first, name.end, ORGANISATION, parts))
        elif name.subtype == ORGANISATION and not name.parts and _is_of_two_states(name, tokens):
            name.parts = [Name(at, at + 1, COUNTRY) for at in (name.first, name.first + 2)]
    return overlay(names, found)


def _is_of_two_states(name: Name, tokens: Sequence[Token]) -> bool:
    """After `Polsko-`, an adjective in `-ki` is another country's."""
    if name.end - name.first < 3:
        return False
    half, hyphen, rest = tokens[name.first : name.first + 3]
    return (half.text, hyphen.text) == ("Polsko", "-") and rest.lemma.endswith(("ski", "cki"))


def _is_halved(name: Name, tokens: Sequence[Token], text: str) -> bool:
    half, _, rest = tokens[name.first - 2 : name.first + 1]
    is_compound = text[half.end : rest.start] == "-" and half.tag == "adja"
    return is_compound and half.text[0].isupper() and rest.tag.startswith("adj:")
