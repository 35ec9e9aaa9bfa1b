"""A text with its annotation. A document is plain data: it pickles and needs no model."""

import datetime
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Self

from bocian import collector, serialization
from bocian.dates import as_date
from bocian.errors import InputError, LayerError
from bocian.flattening import COLUMNS, flatten
from bocian.records import Entity, Sentence, Time, Token, Word, plain_lemma
from bocian.stopwords import is_term

#: The longest document, in characters: several times a very long novel.
MAX_LENGTH = 10_000_000
#: The version of what `Document.to_dict` returns.
FORMAT_VERSION = 1
_MOST_DRAWN = 3000


@dataclass(frozen=True, slots=True)
class Source:
    """A text for `Pipeline.pipe`, with what its document should carry."""

    text: str
    _: KW_ONLY
    id: str | int | None = None
    date: datetime.date | str | None = None
    meta: Mapping[str, Any] | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            raise InputError(f"the text must be a string, not {type(self.text).__name__}")
        if len(self.text) > MAX_LENGTH:
            raise InputError(f"the text is over the limit of {MAX_LENGTH:,} characters; split it")
        if not isinstance(self.meta, Mapping | None):
            raise InputError(f"meta must be a mapping, not {type(self.meta).__name__}")
        as_date(self.date)


@dataclass(slots=True, repr=False, kw_only=True)
class Document:
    """What a pipeline returns. Reading a layer that was not run raises `LayerError`."""

    text: str
    tokens: list[Token]
    words: list[Word]
    sentences: list[Sentence]
    id: str | int | None = None
    date: datetime.date | None = None
    meta: dict[str, Any] = field(default_factory=dict)
    _entities: list[Entity] | None = None
    _times: list[Time] | None = None

    @property
    def entities(self) -> list[Entity]:
        """The outermost names, in order."""
        if self._entities is None:
            raise LayerError("names were not found: load the pipeline with the layer 'names'")
        return self._entities

    @entities.setter
    def entities(self, entities: list[Entity]) -> None:
        self._entities = entities

    @property
    def times(self) -> list[Time]:
        """The time expressions, in order."""
        if self._times is None:
            raise LayerError("times were not found: load the pipeline with the layer 'times'")
        return self._times

    @times.setter
    def times(self, times: list[Time]) -> None:
        self._times = times

    def terms(self) -> list[str]:
        """Lemmas for a search index, in order, without punctuation and stop words."""
        readings = ((word.lemma, word.tokens[0].tag) for word in self.words)
        lemmas = ((plain_lemma(lemma, tag), tag) for lemma, tag in readings)
        return [lemma for lemma, tag in lemmas if is_term(lemma, tag)]

    def records(self, layer: str = "tokens") -> list[dict[str, Any]]:
        """The `tokens`, `entities` or `times` as flat rows: `pandas.DataFrame(doc.records())`."""
        if layer not in COLUMNS:
            raise InputError(f"unknown layer {layer!r}; choose among {', '.join(COLUMNS)}")
        starts = [sentence.start for sentence in self.sentences]
        return [
            {"id": self.id, "sentence": bisect_right(starts, x.start) - 1, **flatten(x, layer)}
            for x in getattr(self, layer)
        ]

    @collector.paused
    def to_dict(self) -> dict[str, Any]:
        """The document as JSON-ready data. A layer that was not run has no key."""
        data = {
            "version": FORMAT_VERSION,
            "id": self.id,
            "date": self.date.isoformat() if self.date else None,
            "meta": dict(self.meta),
            "text": self.text,
            **serialization.dump_segments(self.tokens, self.words, self.sentences),
        }
        if self._entities is not None:
            data["entities"] = [serialization.dump_entity(entity) for entity in self._entities]
        if self._times is not None:
            data["times"] = [serialization.dump_time(time) for time in self._times]
        return data

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """Rebuild a document from `to_dict` or from a line of `--format jsonl`."""
        version = data.get("version") if isinstance(data, Mapping) else None
        if not isinstance(version, int):
            raise InputError("not a Bocian document: it has no format version")
        if version > FORMAT_VERSION:
            raise InputError(
                f"the document has format version {version}; upgrade Bocian to read it"
            )
        try:
            tokens, words, sentences = serialization.load_segments(data)
            doc = cls(
                text=data["text"],
                tokens=tokens,
                words=words,
                sentences=sentences,
                id=data.get("id"),
                date=as_date(data.get("date")),
                meta=dict(data.get("meta") or {}),
            )
            if "entities" in data:
                doc.entities = [serialization.load_entity(item) for item in data["entities"]]
            if "times" in data:
                doc.times = [serialization.load_time(item) for item in data["times"]]
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise InputError(f"the document is damaged: {error!r}") from error
        return doc

    def __repr__(self) -> str:
        shown = self.text if len(self.text) <= 60 else self.text[:59] + "…"
        return f"<Document {shown!r}, {len(self.tokens)} tokens>"

    def _repr_html_(self) -> str:
        from bocian.drawing import draw, style

        return f"<style>{style()}</style>{draw(self, most_words=_MOST_DRAWN)}"
