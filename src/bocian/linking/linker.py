"""Linking all the names of a document together."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from bocian.document import Document
from bocian.linking import candidates, coreference, cues, ranking, retyping, spelling
from bocian.linking.gazetteer import Gazetteer
from bocian.linking.mentions import Mention
from bocian.linking.store import Entry, KnowledgeBase
from bocian.morphology import patron_streets, street_lists, unit_lists
from bocian.morphology.streets import POSTAL_ENDING
from bocian.records import Entity, Span, Token

_CACHED_PHRASES = 4096
_LIST_MARKS = frozenset({",", "i", "oraz", "czy", "lub", "-", "–"})
_PERSONAL_PARTS = frozenset({"persName-forename", "persName-surname", "persName-addName"})


class Linker:
    """Links spans to a knowledge base, by default the starter. Safe across threads and forks.

    With `eager` it gives its best guess even when no link would be the likelier answer.
    """

    def __init__(self, kb: Path | None = None, *, eager: bool = False) -> None:
        self._kb = KnowledgeBase(kb)
        self._eager = eager
        self.gazetteer = Gazetteer(self._kb)
        self._find = lru_cache(_CACHED_PHRASES)(partial(candidates.find, self._kb, eager=eager))

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Linker, self._kb.path, eager=self._eager), ()

    def link(self, doc: Document, spans: Sequence[Span]) -> None:
        """Set `link` on each span, and on the parts of each entity."""
        if not spans:
            return
        tokens = doc.tokens
        mentions = [self._mention(span, doc) for span in _with_nested_names(spans)]
        self._look_up_streets([m for m in mentions if m.subtype == "geogName"], doc.text)
        self._look_up_units([m for m in mentions if m.subtype == "placeName-region"], tokens)
        witnesses = coreference.unmarked_full_names(mentions, tokens)
        mentions += [self._mention(span, doc) for span in witnesses]
        mentions.sort(key=lambda mention: mention.first)
        followed = coreference.antecedents(mentions)
        self._decide([m for m in mentions if m not in followed and m.found.candidates], tokens)
        for mention in mentions:
            link = mention.span.link = followed.get(mention, mention).link
            if isinstance(mention.span, Entity):
                if link:
                    spelling.respell(mention.span, link, mention.found, tokens[mention.end - 1].tag)
                for part in mention.span.parts:
                    if part.subtype in _PERSONAL_PARTS:
                        whole = part.subtype != "persName-forename" or len(mention.span.parts) == 1
                        part.link = link if whole and mention.type == "PER" else None

    def _mention(self, span: Span, doc: Document) -> Mention:
        tokens = doc.tokens
        mention = Mention.of(span, tokens)
        if mention.before in cues.UNITS:
            # `śląskiego` after `województwa` names the voivodeship.
            found = self._find(f"{tokens[mention.first - 1].text} {span.text}", "", False)
            if len(found.words) < 2 or not found.candidates:
                found = self._find(f"{mention.before} {span.text}", "", False)
            if len(found.words) > 1 and found.candidates:
                mention.found = found._replace(words=found.words[1:])
                return mention
        text, lemma = retyping.capitalised(mention, tokens)
        mention.found = self._find(text, lemma, mention.derived)
        if (
            not mention.found.candidates
            and (own := retyping.accented(text, mention, tokens)) != text
        ):
            mention.found = self._find(own, lemma, mention.derived)
        # `ulica Polska` is a street, but `ulice Warszawy` are Warsaw's.
        street = mention.before in cues.STREETS and ":pl:" not in tokens[mention.first - 1].tag
        if street and mention.type != "PER" and span.text[:1].isupper():
            mention.found = self._find(f"{mention.before} {span.text}", "", False)
        elif _is_bare_street(mention, doc):
            mention.found = self._find(f"ulica {span.text}", "", False)
        return mention

    def _look_up_streets(self, places: Sequence[Mention], text: str) -> None:
        """In `ulice Reja i Kopernika` no name is a person's."""
        lists = street_lists.find(text) if places else ()
        names = {street.end: street.base_form for own in lists for street in own.streets}
        for place in places:
            if name := names.get(place.span.end):
                place.found = self._find(f"ulica {name}", "", False)

    def _look_up_units(self, regions: Sequence[Mention], tokens: Sequence[Token]) -> None:
        """In `powiaty kolski i turecki` no name is Turkey's."""
        lists = unit_lists.find(tokens) if regions else ()
        nouns = {places.start: own.noun for own in lists for places in own.adjectives}
        for region in regions:
            if noun := nouns.get(region.first):
                name = unit_lists.nominative(region.span.text, noun)
                region.found = self._find(f"{noun} {name}", "", False)

    def _decide(self, mentions: Sequence[Mention], tokens: Sequence[Token]) -> None:
        groups = _groups(mentions)
        weights = [ranking.weigh(group) for group in groups]
        unclear = [
            pair for pair in zip(groups, weights, strict=True) if not ranking.is_clear(pair[1])
        ]
        for group, weight in unclear:
            ranking.add_context(weight, group, tokens)
        if unclear and len(groups) > 1:
            chosen = [ranking.best(weight) for weight in weights]
            company = ranking.Company([entry for entry in chosen if entry])
            taken = {m: entry for group, entry in zip(groups, chosen, strict=True) for m in group}
            listed = _listed_kinds(mentions, taken, tokens)
            for group, weight in unclear:
                company.favour(weight, {kind for m in group for kind in listed.get(m, ())})
        for group, weight in zip(groups, weights, strict=True):
            link = ranking.to_link(weight, self._eager)
            for mention in group:
                mention.link = link


def _is_bare_street(mention: Mention, doc: Document) -> bool:
    """`na Piotrkowskiej` does not speak of Piotrków, nor the address `Prusa 5` of Prus."""
    if mention.subtype != "geogName" or mention.derived:
        return False
    first = doc.tokens[mention.first]
    if POSTAL_ENDING.match(doc.text, mention.span.end):
        return first.lemma not in cues.STREETS
    return patron_streets.is_street(doc.tokens, mention.first, mention.end) or (
        mention.end - mention.first == 1 and first.tag.startswith("adj:sg") and ":f:" in first.tag
    )


def _with_nested_names(spans: Sequence[Span]) -> Iterator[Span]:
    """The spans and the names inside them, such as the town in a university's name."""
    for span in spans:
        yield span
        if isinstance(span, Entity):
            for part in span.parts:
                if part.subtype not in _PERSONAL_PARTS:
                    yield from _with_nested_names([part])
                elif part.parts:
                    yield from _with_nested_names(part.parts)


def _groups(mentions: Sequence[Mention]) -> list[list[Mention]]:
    """Mentions of one name are decided together, unless their type or noun tells them apart."""
    by_name: dict[tuple[str, bool, bool], list[Mention]] = {}
    for mention in mentions:
        is_district = mention.subtype == "placeName-district"
        name = (mention.found.name, mention.found.words[0].islower(), is_district)
        by_name.setdefault(name, []).append(mention)
    groups: list[list[Mention]] = []
    for alike in by_name.values():
        senses: dict[Entry | str | None, list[Mention]] = {}
        for mention in alike:
            senses.setdefault(_own_sense(mention) if len(alike) > 1 else None, []).append(mention)
        if None in senses and len(senses) > 1:
            plain = senses.pop(None)
            max(senses.values(), key=len).extend(plain)
        groups += senses.values()
    return groups


def _own_sense(mention: Mention) -> Entry | str | None:
    """What a mention's type or the word before it makes of it, if it has either."""
    cued = mention.hinted_kinds or mention.stated_kinds
    if len(mention.found.candidates) == 1 or not (cued or mention.type):
        return None
    return ranking.best(ranking.weigh([mention]))


def _listed_kinds(
    mentions: Sequence[Mention], taken: dict[Mention, Entry | None], tokens: Sequence[Token]
) -> dict[Mention, list[str]]:
    listed: dict[Mention, list[str]] = {}
    for left, right in pairwise(mentions):
        if right.first - left.end == 1 and tokens[left.end].text in _LIST_MARKS:
            for mention, other in ((left, right), (right, left)):
                if (entry := taken[other]) and entry.kind:
                    listed.setdefault(mention, []).append(entry.kind)
    return listed
