"""Streets and towns that are written as their signs have them, and only look declined."""

import re
from bisect import bisect_left
from operator import attrgetter

from bocian.document import Document
from bocian.morphology import patron_streets
from bocian.morphology.streets import POSTAL_ENDING, STREETS
from bocian.records import Entity

_AFTER_POSTAL_CODE = re.compile(r"(?<=\b\d\d-\d{3} )")
_START = attrgetter("start")


def is_on_sign(doc: Document, entity: Entity) -> bool:
    """`05-270 Marki`, `Chrobrego 5` before a postal code, `mieszkam na Chrobrego`."""
    text = doc.text
    if _AFTER_POSTAL_CODE.match(text, entity.start):
        return True
    if entity.subtype != "geogName":
        return False
    first, end = (bisect_left(doc.tokens, at, key=_START) for at in (entity.start, entity.end))
    opens_field = text[max(entity.start - 2, 0) : entity.start].endswith(("\n", ", ", ": "))
    if (opens_field or not entity.start) and POSTAL_ENDING.match(text, entity.end):
        return doc.tokens[first].lemma not in STREETS
    return patron_streets.is_street(doc.tokens, first, end)
