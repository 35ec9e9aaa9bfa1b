"""Text with labelled stretches, which names are trained and scored on."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Mark(NamedTuple):
    start: int
    end: int
    #: NKJP's type, such as `orgName` or `placeName-country`.
    label: str


@dataclass(slots=True)
class MarkedText:
    text: str
    marks: list[Mark]
    id: str | None = None


_ALIASES = {"per": "persName", "org": "orgName", "loc": "placeName"}
_PARTS = {
    "persName": ("forename", "surname", "addName"),
    "placeName": ("settlement", "country", "region", "district", "bloc"),
}
_LABELS = [
    *("persName", "orgName", "geogName", "placeName", "date", "time"),
    *(f"{kind}-{part}" for kind, parts in _PARTS.items() for part in parts),
]
_CANONICAL = _ALIASES | {label.lower(): label for label in _LABELS}


def canonical_label(label: str) -> str | None:
    """NKJP's spelling of a label (`persName_addname`, `PER`), or `None` if it has no such type."""
    return _CANONICAL.get(label.lower().replace("_", "-"))


def is_name(label: str) -> bool:
    return label not in ("date", "time")


def moved(marks: Iterable[Mark], by: int) -> list[Mark]:
    return [Mark(mark.start + by, mark.end + by, mark.label) for mark in marks]
