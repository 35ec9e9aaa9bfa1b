"""Names with an abbreviated word, at which the network tends to stop: `Tomaszów Maz.`"""

import re
from collections.abc import Sequence

from bocian.morphology import forenames
from bocian.morphology.short_places import CLOSING, OPENING
from bocian.morphology.streets import is_place
from bocian.names.labels import Name
from bocian.names.overlay import is_beside, overlapping, overlay, token_at
from bocian.names.persons import PERSON
from bocian.names.towns import COUNTRY, TOWN
from bocian.records import Token

_SHORT = re.compile(rf"(?:{'|'.join(CLOSING | OPENING)})\.")


def with_short_places(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each such word and its full stop inside one."""
    places = (token_at(tokens, match.start()) for match in _SHORT.finditer(text))
    found = (
        _closed(names, tokens, text, at) or _opened(names, tokens, text, at)
        for at in places
        if at < len(tokens) - 1 and tokens[at + 1].text == "."
    )
    return overlay(names, [name for name in found if name])


def _closed(names: list[Name], tokens: Sequence[Token], text: str, at: int) -> Name | None:
    short, noun = tokens[at], tokens[at - 1]
    if CLOSING.get(short.text) != short.lemma.lower() or not is_beside(tokens, text, at - 1):
        return None
    if not noun.text[0].isupper():
        return None
    whole = Name(at - 1, at + 2, TOWN)
    inner = overlapping(names, whole)
    if inner and inner[-1].end > whole.end:
        return None
    if inner and inner[0].first < at and inner[0].subtype != PERSON:
        whole.first, whole.subtype = inner[0].first, inner[0].subtype
        whole.parts = [part for part in inner[0].parts if part.first < at]
        for part in whole.parts:
            part.end = whole.end if part.end >= at else part.end
        return whole
    is_town = is_place(noun.lemma) and not forenames.sex(noun.lemma)  # `Kazimierz Wlk.`
    return whole if is_town and all(name.first >= whole.first for name in inner) else None


def _opened(names: list[Name], tokens: Sequence[Token], text: str, at: int) -> Name | None:
    if tokens[at].text not in OPENING or not is_beside(tokens, text, at + 1):
        return None
    inner = overlapping(names, Name(at, at + 3, COUNTRY))
    if not inner or inner[0].first < at or inner[-1].end < at + 3:
        return None
    subtype = COUNTRY if tokens[at].text == "Rep" else inner[-1].subtype
    return None if inner[-1].subtype == PERSON else Name(at, inner[-1].end, subtype)
