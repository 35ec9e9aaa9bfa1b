"""The parts of a document as JSON-ready data, and back."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from operator import attrgetter
from typing import Any

from bocian.records import Entity, Features, Link, Sentence, Span, Time, Token, Word

Data = dict[str, Any]
_START = attrgetter("start")


def dump_segments(
    tokens: Sequence[Token], words: Sequence[Word], sentences: Sequence[Sentence]
) -> Data:
    """A word or a sentence refers to its tokens by their places in `tokens`."""
    place = dict(zip(map(_START, tokens), range(len(tokens)), strict=True))
    return {
        "tokens": [
            {
                "text": t.text,
                "start": t.start,
                "end": t.end,
                "lemma": t.lemma,
                "tag": t.tag,
                "upos": t.upos,
                "feats": t.feats.copy(),
                "confidence": t.confidence,
            }
            for t in tokens
        ],
        "words": [
            {
                "text": w.text,
                "start": w.start,
                "end": w.end,
                "lemma": w.lemma,
                "tokens": [place[w.start]] if len(w.tokens) == 1 else _places(w, place),
            }
            for w in words
        ],
        "sentences": [{**_extent(s), "tokens": _places(s, place)} for s in sentences],
    }


def load_segments(data: Mapping[str, Any]) -> tuple[list[Token], list[Word], list[Sentence]]:
    tokens = [
        Token(
            *_load_extent(t),
            t["lemma"],
            t["tag"],
            t["upos"],
            _features(tuple(t["feats"].items())),
            t["confidence"],
        )
        for t in data["tokens"]
    ]

    def members(item: Data) -> tuple[Token, ...]:
        return tuple(tokens[index] for index in item["tokens"])

    words = [Word(*_load_extent(w), w["lemma"], members(w)) for w in data["words"]]
    return tokens, words, [Sentence(*_load_extent(s), members(s)) for s in data["sentences"]]


def dump_span(span: Span) -> Data:
    data = {**_extent(span), "lemma": span.lemma}
    if hasattr(span, "link"):
        data["link"] = span.link and _dump_link(span.link)
    return data


def dump_entity(entity: Entity) -> Data:
    return {
        **dump_span(entity),
        "type": entity.type,
        "subtype": entity.subtype,
        "derived": entity.derived,
        "parts": [dump_entity(part) for part in entity.parts],
    }


def load_entity(data: Data) -> Entity:
    parts = tuple(load_entity(part) for part in data["parts"])
    entity = Entity(
        *_load_extent(data), data["lemma"], data["type"], data["subtype"], data["derived"], parts
    )
    if "link" in data:
        entity.link = data["link"] and _load_link(data["link"])
    return entity


def dump_time(time: Time) -> Data:
    return {
        **_extent(time),
        "type": time.type,
        "value": time.value,
        "local_value": time.local_value,
        "earliest": time.earliest and time.earliest.isoformat(),
        "latest": time.latest and time.latest.isoformat(),
    }


def load_time(data: Data) -> Time:
    bounds = [data[key] and datetime.fromisoformat(data[key]) for key in ("earliest", "latest")]
    return Time(*_load_extent(data), data["type"], data["value"], data["local_value"], *bounds)


def _dump_link(link: Link) -> Data:
    others = [_dump_link(other) for other in link.alternatives]
    return {
        "id": link.id,
        "name": link.name,
        "url": link.url,
        "score": link.score,
        "alternatives": others,
    }


def _load_link(data: Data) -> Link:
    others = tuple(_load_link(other) for other in data["alternatives"])
    return Link(data["id"], data["name"], data["url"], data["score"], others)


def _extent(item: Sentence | Span | Time) -> Data:
    return {"text": item.text, "start": item.start, "end": item.end}


def _load_extent(data: Data) -> tuple[str, int, int]:
    return data["text"], data["start"], data["end"]


def _places(item: Word | Sentence, place: Mapping[int, int]) -> list[int]:
    first = place[item.start]
    return list(range(first, first + len(item.tokens)))


@lru_cache(maxsize=4096)
def _features(items: tuple[tuple[str, str], ...]) -> Features:
    return Features(dict(items))
