"""Names of which the network has found only the part that points to a place or a body.

Of `Gazeta Lwowska` it may mark just the adjective, and of `Instytut Historii PAN` all but the end.
"""

import re
from collections.abc import Sequence

from bocian.morphology.tagset import tagged_cell
from bocian.names.companies import ORGANISATION
from bocian.names.labels import Name
from bocian.names.overlay import is_beside, overlapping, overlay, token_at
from bocian.records import Token

_NOUNS = {
    ORGANISATION: "agencja dziennik echo gazeta goniec gwardia głos izba kolej kurier las linia "
    "monitor poczta przegląd radio stocznia telewizja tygodnik woda wspólnota",
    "placeName-country": "cesarstwo imperium królestwo księstwo republika",
    "placeName-region": "okręg region",
}
_HEADS = {noun: subtype for subtype, nouns in _NOUNS.items() for noun in nouns.split()}
#: By themselves these nouns head the name of a place, and in the plural that of a firm.
_PLURAL_ONLY = frozenset({"las", "linia", "woda"})
#: The tagger reads the academy's acronym as the word `pan`.
_OWNERS = frozenset({"PAN", "SA"})
#: A party whose head is left out, and whose name the tagger reads as an adverb.
_PARTY = re.compile(r"Razem\b(?<=[a-ząćęłńóśźż] Razem)(?![-:]| ?\d)")


def with_heads(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each such one made whole."""
    found = (
        _headed(_adjective(name, tokens), tokens, text) or _owned(name, tokens, text)
        for name in names
    )
    names = overlay(names, [name for name in found if name and len(overlapping(names, name)) == 1])
    places = (token_at(tokens, match.start()) for match in _PARTY.finditer(text))
    parties = (Name(at, at + 1, ORGANISATION) for at in places)
    return overlay(names, [name for name in parties if not overlapping(names, name)])


def _adjective(name: Name, tokens: Sequence[Token]) -> Name:
    """Of a body that the network took for a place, the adjective alone: `Wody Polskie`."""
    is_place = name.subtype == "geogName" and name.end - name.first == 2
    is_national = is_place and tokens[name.first + 1].lemma.lower() == "polski"
    return Name(name.first + 1, name.end, "placeName-country") if is_national else name


def _headed(name: Name, tokens: Sequence[Token], text: str) -> Name | None:
    if name.end - name.first > 1 or not tokens[name.first].tag.startswith("adj:"):
        return None
    if not is_beside(tokens, text, name.first - 1):
        return None
    noun, adjective = tokens[name.first - 1 : name.end]
    lemma, cell = noun.lemma.lower(), tagged_cell(noun.tag)
    if lemma not in _HEADS or (lemma in _PLURAL_ONLY and cell[0] != "pl"):
        return None
    is_one = noun.text.istitle() and adjective.text.istitle() and cell == tagged_cell(adjective.tag)
    return Name(name.first - 1, name.end, _HEADS[lemma], [name]) if is_one else None


def _owned(name: Name, tokens: Sequence[Token], text: str) -> Name | None:
    if name.subtype != ORGANISATION or not is_beside(tokens, text, name.end - 1):
        return None
    owner = tokens[name.end].text
    if owner not in _OWNERS or text[tokens[name.first].start : tokens[name.end].start].isupper():
        return None
    academy = [Name(name.end, name.end + 1, ORGANISATION)] if owner == "PAN" else []
    return Name(name.first, name.end + 1, ORGANISATION, [*name.parts, *academy])
