"""Provinces that share one noun, and so look like nations: `w powiatach kolskim i tureckim`."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import attrgetter
from typing import NamedTuple

from bocian.records import Token

#: Each noun, with the ending of its adjective's nominative.
_NOUNS = {"województwo": "ie", "powiat": "i", "obwód": "i"}
_LEMMAS = {own: noun for noun in _NOUNS for own in (noun, noun.title())}
_ENDING = re.compile(r"(?<=[scz]k)i(?:e|ego|emu|m)?$", re.I)
_JOINS, _LAST_JOINS = (",", ";"), ("i", "oraz", "lub", "czy")
#: The most tokens in an item's brackets: `śląskim (98 osób)`.
_ASIDE = 8
_LEMMA = attrgetter("lemma")


class UnitList(NamedTuple):
    #: The place of the shared noun, and its lemma.
    head: int
    noun: str
    adjectives: list[range]
    is_headed: bool


def find(tokens: Sequence[Token]) -> Iterator[UnitList]:
    """The lists of two adjectives or more."""
    for head in compress(count(), map(_LEMMAS.__contains__, map(_LEMMA, tokens))):
        at = head + 1 + (tokens[head].tag.startswith("brev") and _text(tokens, head + 1) == ".")
        is_headed = _text(tokens, at) == ":"
        adjectives = list(_adjectives(tokens, at + is_headed))
        is_pair = len(adjectives) == 2 and ":pl:" in tokens[head].tag
        if adjectives and not is_pair and _has_own_noun(tokens, adjectives[-1][-1]):
            adjectives.pop()
        if len(adjectives) > 1:
            yield UnitList(head, _LEMMAS[tokens[head].lemma], adjectives, is_headed)


def nominative(adjective: str, noun: str) -> str:
    """`łódzkim` gives `łódzkie` beside `województwo`."""
    return _ENDING.sub(_NOUNS[noun].upper() if adjective.isupper() else _NOUNS[noun], adjective)


def _adjectives(tokens: Sequence[Token], at: int) -> Iterator[range]:
    """Those from a place on that have the ending of the first."""
    first, link = "", ""
    while True:
        is_compound = _text(tokens, at).endswith("o") and _text(tokens, at + 1) in ("-", "–")
        own = range(at, at + 1 + 2 * is_compound)
        ending = _ENDING.search(_text(tokens, own[-1]))
        if not ending or ending[0] != (first := first or ending[0]):
            return
        yield own
        at = _past_brackets(tokens, own.stop)
        if link in _LAST_JOINS and _text(tokens, at) != "oraz":
            return
        if (link := _text(tokens, at)) not in _JOINS + _LAST_JOINS:
            return
        at += 1


def _past_brackets(tokens: Sequence[Token], at: int) -> int:
    inside = range(at + 1, at + 1 + _ASIDE) if _text(tokens, at) == "(" else ()
    return next((place + 1 for place in inside if _text(tokens, place) == ")"), at)


def _has_own_noun(tokens: Sequence[Token], at: int) -> bool:
    """`województwa śląskiego i czeskiego kraju`."""
    own = tokens[at].tag.split(":")[1:4]
    tags = [token.tag.split(":") for token in tokens[at + 1 : at + 2]]
    return any(tag[0] in ("subst", "adj", "ger") and tag[1:4] == own for tag in tags)


def _text(tokens: Sequence[Token], at: int) -> str:
    return tokens[at].text.lower() if at < len(tokens) else ""
