"""The parts of a document. Offsets count characters of the original text, end exclusive."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum
from typing import Any

from bocian.errors import LayerError


class Features(Mapping[str, str]):
    """A read-only mapping of UD features, shared by the tokens that have the same ones."""

    __slots__ = ("_values",)

    def __init__(self, values: Mapping[str, str]) -> None:
        self._values = dict(sorted(values.items(), key=lambda item: item[0].lower()))

    def __getitem__(self, name: str) -> str:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(tuple(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)

    def copy(self) -> dict[str, str]:
        return self._values.copy()


@dataclass(slots=True)
class Token:
    """An NKJP segment: `rozmawiałem` has two, `rozmawiał` and `em`."""

    text: str
    start: int
    end: int
    lemma: str
    tag: str
    upos: str
    feats: Features
    #: The probability that `tag` is right.
    confidence: float

    def __reduce__(self) -> tuple[Any, ...]:
        # Several times faster than the default, which matters to `pipe(jobs=...)`.
        reading = (self.lemma, self.tag, self.upos, self.feats, self.confidence)
        return Token, (self.text, self.start, self.end, *reading)


@dataclass(slots=True)
class Word:
    """A word as it is written, or a punctuation mark. Each token is in exactly one word."""

    text: str
    start: int
    end: int
    lemma: str
    tokens: tuple[Token, ...] = field(repr=False)

    def __reduce__(self) -> tuple[Any, ...]:
        return Word, (self.text, self.start, self.end, self.lemma, self.tokens)


def plain_lemma(lemma: str, tag: str) -> str:
    """The lemma without the capital that an adjective may take from a name: `ulica Długa`."""
    return lemma.lower() if tag.startswith("adj") and lemma.istitle() and len(lemma) > 1 else lemma


@dataclass(slots=True)
class Sentence:
    text: str
    start: int
    end: int
    tokens: tuple[Token, ...] = field(repr=False)


@dataclass(frozen=True, slots=True)
class Link:
    """An entry of the knowledge base, with the runners-up as `alternatives`."""

    id: str
    name: str
    url: str | None
    score: float
    alternatives: tuple["Link", ...] = ()


class Layer(Enum):
    NOT_RUN = "not run"


@dataclass(slots=True)
class Span:
    """A stretch of the text with its base form: `Sądu Najwyższego` has `Sąd Najwyższy`."""

    text: str
    start: int
    end: int
    lemma: str
    _link: Link | Layer | None = field(default=Layer.NOT_RUN, repr=False, kw_only=True)

    @property
    def link(self) -> Link | None:
        """What the span names, or `None` if nothing in the knowledge base fits."""
        if isinstance(self._link, Layer):
            raise LayerError("links were not made: load the pipeline with the layer 'links'")
        return self._link

    @link.setter
    def link(self, link: Link | None) -> None:
        self._link = link


@dataclass(slots=True)
class Entity(Span):
    """A name. `type` is `PER`, `ORG` or `LOC`, and `subtype` is NKJP's."""

    type: str
    subtype: str
    #: An adjective or an inhabitant's name made from a name: `rosyjskich`, `Polacy`.
    derived: bool = False
    #: The names inside this one, such as a forename and a surname.
    parts: tuple["Entity", ...] = ()


@dataclass(slots=True)
class Time:
    """A time expression. `type` is `DATE`, `TIME`, `DURATION` or `SET`; values are TIMEX3's."""

    text: str
    start: int
    end: int
    type: str
    value: str | None
    #: What the words say by themselves, before the document's date is applied.
    local_value: str | None
    earliest: datetime | None = None
    latest: datetime | None = None
