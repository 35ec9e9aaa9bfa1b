"""Names that the knowledge base lists, where the recogniser has split, mistyped or missed them.

Several words seldom spell a listed name by chance, so `Kanye West` is one person whatever the
network made of it. One word may, and counts only if a user has added it.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from bocian.document import Document
from bocian.linking import candidates, forms, kinds
from bocian.linking.keys import WORD
from bocian.linking.store import KnowledgeBase, Name, Origin, Role
from bocian.morphology.particles import PARTICLES
from bocian.records import Entity, Token

_START, _END = attrgetter("start"), attrgetter("end")
_MOST_TOKENS, _LONGEST_WORD = 12, 40
#: The most tokens from a name's first capital to its second, and letters before a full stop in it.
_NEAR, _SHORT = 3, 2
#: What may stand between a name's first two capitals.
_BETWEEN = PARTICLES | set("- & . al and bint el i nad of ten the y z".split())
_NUMERAL = re.compile(r"[IVX]+|[JS]r\.?")
_SUBTYPES = {
    kinds.PERSON: "persName",
    **dict.fromkeys(kinds.ORGANISATIONS, "orgName"),
    **dict.fromkeys(kinds.PLACES, "geogName"),
    **{kind: f"placeName-{kind}" for kind in ("country", "region", "settlement")},
}
_TYPES = {kind: type for type, own in kinds.BY_TYPE.items() for kind in own}
#: A town may stand for its team, a body for its building, and a person for a street.
_STANDS_FOR = {
    "orgName": frozenset({"country", "region", "settlement", "airport", "place"}),
    "geogName": kinds.ORGANISATIONS | kinds.PEOPLE,
}


class _Listed(NamedTuple):
    #: The kinds of the entries that have the name, likeliest first.
    kinds: tuple[str, ...]
    goes_on: bool


class Gazetteer:
    def __init__(self, kb: KnowledgeBase) -> None:
        self._kb = kb
        self._has_additions = kb.has_additions()
        self._listed = lru_cache(4096)(self._look_up)

    def completed(self, doc: Document) -> list[Entity]:
        """The document's names, with each listed one in place of those that it covers."""
        tokens, entities = doc.tokens, doc.entities
        found: list[Entity] = []
        done = free = 0
        for first in self._openings(tokens):
            start = tokens[first].start
            place = bisect_left(entities, start + 1, done, key=_END)
            if start < free or (place < len(entities) and entities[place].start < start):
                continue
            for end, listed in reversed(list(self._matches(doc, first))):
                stop = bisect_left(entities, tokens[end - 1].end, place, key=_START)
                covered = entities[place:stop]
                if covered and covered[-1].end > tokens[end - 1].end:
                    continue
                found += entities[done:place]
                found.append(_named(doc.text, start, tokens[end - 1].end, listed, covered))
                done, free = stop, tokens[end - 1].end
                break
        return found + entities[done:]

    def _openings(self, tokens: Sequence[Token]) -> list[int]:
        """The capitals at which a name may start. Most are ruled out without asking the base."""
        capitals = [at for at, token in enumerate(tokens) if token.text[0].isupper()]
        if self._has_additions:
            return capitals
        return [
            at
            for at, following in pairwise(capitals)
            if following - at <= _NEAR
            and all(token.text in _BETWEEN for token in tokens[at + 1 : following])
            and (tokens[at + 1].text != "." or len(tokens[at].text) <= _SHORT)
        ]

    def _matches(self, doc: Document, first: int) -> Iterator[tuple[int, tuple[str, ...]]]:
        """Where each listed name that starts at a token ends, and its kinds."""
        words: tuple[str, ...] = ()
        end = doc.tokens[first].start
        for place, token in enumerate(doc.tokens[first : first + _MOST_TOKENS], first + 1):
            gap = doc.text[end : token.start]
            if gap not in ("", " ") or len(token.text) > _LONGEST_WORD:
                return
            end = token.end
            if own := WORD.findall(forms.detach(token.text)):
                words += tuple(own)
                listed = self._listed(words)
                if listed.kinds:
                    yield place, listed.kinds
                if not listed.goes_on:
                    return
            elif not (words and _joins(words[-1], gap + token.text)):
                return

    def _look_up(self, words: tuple[str, ...]) -> _Listed:
        if len(words) == 1 and not self._has_additions:
            return _Listed((), candidates.opens_name(self._kb, words[0]))
        names, goes_on = candidates.listing(self._kb, words)
        own = (name.entry.kind for name in names if name.entry and _counts(name, words))
        return _Listed(tuple(dict.fromkeys(own)), goes_on)


def _joins(word: str, mark: str) -> bool:
    """A dash with a space before it parts two names: `Polska - Niemcy`."""
    return mark in ("-", "&", " &") or (mark == "." and len(word) <= _SHORT)


def _counts(name: Name, words: Sequence[str]) -> bool:
    if not name.entry or name.entry.kind not in kinds.NAMED or name.role != Role.NAME:
        return False
    if len(words) == 1:
        return name.origin == Origin.USER and not forms.facts(words[0]).common
    listed = WORD.findall(name.form)
    return all(a[0].isupper() >= b[0].isupper() for a, b in zip(words, listed, strict=False))


def _named(text: str, start: int, end: int, listed: Sequence[str], covered: list[Entity]) -> Entity:
    if len(covered) == 1 and (covered[0].start, covered[0].end) == (start, end):
        known = covered[0]
        fitting = kinds.BY_TYPE[known.type] | _STANDS_FOR.get(known.subtype, frozenset())
        if not fitting.isdisjoint(listed):
            return known
    written, kind = text[start:end], listed[0]
    if kind == kinds.PERSON:
        parts = tuple(_personal_parts(written, start))
    else:
        places = (part for part in covered if part.type == "LOC" and not part.derived)
        parts = tuple(part for part in places if part.text != written)
    return Entity(written, start, end, written, _TYPES[kind], _SUBTYPES[kind], parts=parts)


def _personal_parts(name: str, start: int) -> Iterator[Entity]:
    """Forenames, then the surname from its particle on. A ruler's number opens an added name."""
    words = list(re.finditer(r"\S+", name))
    marked = (n for n, w in enumerate(words) if n and (w[0].islower() or _NUMERAL.fullmatch(w[0])))
    last = next(marked, len(words) - 1)
    extents = [(*word.span(), "forename") for word in words[:last]]
    is_added = _NUMERAL.fullmatch(words[last][0]) or words[last][0] in ("of", "the", "z", "ze")
    extents.append((words[last].start(), len(name), "addName" if is_added else "surname"))
    for first, end, subtype in extents:
        own = name[first:end]
        yield Entity(own, start + first, start + end, own, "PER", f"persName-{subtype}")
