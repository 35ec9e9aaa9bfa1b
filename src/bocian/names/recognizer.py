"""Finding the names in a tagged document."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, compress, count
from operator import eq
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bocian.document import Document
from bocian.encoder.network import Network, windows
from bocian.models.store import Model
from bocian.names.addresses import with_addresses
from bocian.names.bare_streets import is_bare_street, with_bare_streets
from bocian.names.clubs import with_clubs
from bocian.names.companies import retype_brands, with_legal_forms, with_partners
from bocian.names.compounds import with_compounds
from bocian.names.derived import is_derived, is_town
from bocian.names.district_twins import with_district_twins
from bocian.names.double_surnames import with_double_surnames
from bocian.names.edges import mend_edges
from bocian.names.enumerations import with_enumerated
from bocian.names.forename_twins import with_forename_twins
from bocian.names.gate import Gate, has_inner_capitals, surroundings, with_separators
from bocian.names.handles import without_handles
from bocian.names.heads import with_heads
from bocian.names.initials import with_initials
from bocian.names.joining import with_joined_persons
from bocian.names.labelled import with_labelled
from bocian.names.labels import Name, best_path, decode
from bocian.names.layout import cell_starts
from bocian.names.listed_streets import with_listed_streets
from bocian.names.listed_units import with_listed_units
from bocian.names.lookalikes import without_lookalikes
from bocian.names.numbering import label_places
from bocian.names.overreach import without_overreach
from bocian.names.patron_streets import with_patron_streets
from bocian.names.patrons import with_patrons
from bocian.names.persons import with_full_names
from bocian.names.places import with_whole_places
from bocian.names.ranked import with_ranked
from bocian.names.registers import with_listed_persons
from bocian.names.repeats import with_repeated_surnames
from bocian.names.seats import with_districts
from bocian.names.short_places import with_short_places
from bocian.names.titled import with_titles
from bocian.names.towns import TOWN, with_towns
from bocian.names.traders import with_traders
from bocian.names.vectors import Vectors
from bocian.records import Entity, Token
from bocian.stages import Stages

_TYPES = {"persName": "PER", "orgName": "ORG", "placeName": "LOC", "geogName": "LOC"}
_MENDS = (
    with_full_names,
    with_listed_persons,
    with_joined_persons,
    with_titles,
    with_ranked,
    with_double_surnames,
    with_initials,
    with_heads,
    with_compounds,
    with_districts,
    with_towns,
    with_short_places,
    with_clubs,
    with_addresses,
    with_patrons,
    with_bare_streets,
    with_whole_places,
    with_partners,
    with_traders,
    with_legal_forms,
    with_labelled,
    with_enumerated,
    with_listed_streets,
    with_listed_units,
    with_forename_twins,
    with_district_twins,
)
#: The token that the network is shown between two cells, and its score for being in a name.
_SEPARATOR, _OUTSIDE = (";", ";", "interp"), -100.0

#: The network's inputs, with the places that they cover and the part of those to keep.
Stretch = tuple[dict[str, NDArray[Any]], slice, slice]


class Recognizer:
    def __init__(self, model: Model) -> None:
        self._labels: list[str] = model.table("labels")
        self._moves: list[list[float]] = model.arrays("moves")["moves"].tolist()
        self._vectors = Vectors(model)
        self._network = Network.read(model)
        # A network without hints, as all of format 1 are, was trained to read every token.
        hints = model.table("hints") if model.format > 1 else None
        self._gate = None if hints is None else Gate(hints)

    def finding(self, doc: Document) -> Stages[list[Entity]]:
        """The outermost names. A later step gives them their base forms."""
        tokens = doc.tokens
        places, scores = yield from self._scoring(doc)
        yield
        path = [(places[at], label) for at, label in best_path(scores, self._moves)]
        names = decode((index, self._label(doc, index, label)) for index, label in path)
        yield
        names = [name for name in names if _has_letters(tokens[name.first : name.end])]
        names = without_handles(names, tokens)
        mend_edges(names, tokens)
        names = without_lookalikes(names, tokens)
        retype_brands(names, tokens)
        names = without_overreach(names, tokens)
        for mend in _MENDS:
            yield
            names = mend(names, tokens, doc.text)
        names = with_patron_streets(with_repeated_surnames(names, tokens), tokens, doc.text)
        yield
        entities = [_entity(name, doc) for name in names]
        for name, entity in zip(names, entities, strict=True):
            entity.derived = entity.derived and not is_bare_street(name, tokens, doc.text)
        return entities

    def _scoring(self, doc: Document) -> Stages[tuple[list[int], NDArray[np.float32]]]:
        """The places of the tokens that are read, and their scores for each label.

        A place that is repeated stands for a separator after its token.
        """
        places, flags = self._select(doc)
        places, flags, marks = with_separators(places, flags, cell_starts(doc.tokens, doc.text))
        yield
        scores = np.empty((len(places), len(self._labels)), np.float32)
        for inputs, read, keep in self._stretches(doc, places, flags):
            yield
            scores[read][keep] = self._network(inputs)[0][keep]
        if labels := set(label_places(doc.tokens, doc.text)):
            marks += [row for row, place in enumerate(places) if place in labels]
        if marks:
            scores[marks] = _OUTSIDE * (np.arange(len(self._labels)) > 0)
        return places, scores

    def _select(self, doc: Document) -> tuple[list[int], NDArray[np.int64]]:
        tokens = doc.tokens
        starts = list(accumulate((len(s.tokens) for s in doc.sentences), initial=0))[:-1]
        likely: Iterable[int] = range(len(tokens))
        texts = [token.text for token in tokens]
        if self._gate and has_inner_capitals(texts, starts):
            likely = self._gate.likely(texts, [token.lemma for token in tokens], starts)
        return surroundings(likely, starts, len(tokens))

    def _stretches(
        self, doc: Document, places: list[int], flags: NDArray[np.int64]
    ) -> Iterator[Stretch]:
        before = [-1, *places]
        for read, keep in windows(len(places)):
            keys = [(t.text, t.lemma, t.tag) for t in map(doc.tokens.__getitem__, places[read])]
            for at in compress(count(), map(eq, places[read], before[read])):
                keys[at] = _SEPARATOR
            yield {"vectors": self._vectors(keys), "opens": flags[read]}, read, keep

    def _label(self, doc: Document, index: int, label: int) -> str:
        """No name runs across an empty line, or into the number of a list's next item."""
        breaks = doc.text.count("\n", doc.tokens[index - 1].end, doc.tokens[index].start)
        is_cut = breaks > 1 or (breaks and not doc.tokens[index].text[0].isalpha())
        return self._labels[label].replace("I-", "B-") if is_cut else self._labels[label]


def _has_letters(tokens: Iterable[Token]) -> bool:
    return any(char.isalpha() for token in tokens for char in token.text)


def _entity(name: Name, doc: Document) -> Entity:
    tokens = doc.tokens[name.first : name.end]
    start, end = tokens[0].start, tokens[-1].end
    text, kind = doc.text[start:end], _TYPES[name.subtype.partition("-")[0]]
    parts = tuple(_entity(part, doc) for part in name.parts)
    derived = is_derived(tokens, kind) and not (name.subtype == TOWN and is_town(tokens))
    return Entity(text, start, end, text, kind, name.subtype, derived, parts)
