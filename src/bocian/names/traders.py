"""Small firms and clinics, whose kind comes first as an acronym: `P.H.U. Budimax`, `NZOZ Medyk`."""

import re
from collections.abc import Sequence

from bocian.morphology.spelling import CAPITAL
from bocian.names.companies import ORGANISATION
from bocian.names.labels import Name
from bocian.names.overlay import overlapping, overlay, token_at
from bocian.records import Token

_KINDS = "FHU FPHU FUH NZOZ PHU PPH PPHU PPUH PUH ZPH ZPHU ZUH".split()
_WRITTEN = [*_KINDS, *(r"\.".join(kind) + r"\." for kind in _KINDS)]
_TRADER = re.compile(
    rf"(?:{'|'.join(_WRITTEN)}) (?:[„\"][^\n„\"”]{{2,40}}[”\"]|{CAPITAL}\w+(?:-{CAPITAL}\w+)?)"
)


def with_traders(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with a firm for each such acronym and the name that follows it."""
    found = []
    for match in _TRADER.finditer(text):
        firm = Name(token_at(tokens, match.start()), token_at(tokens, match.end()), ORGANISATION)
        others = overlapping(names, firm)
        if firm.first == firm.end or tokens[firm.first].start != match.start():
            continue
        if others and (others[0].first < firm.first or _is_whole(others[0], firm)):
            continue
        firm.end = max(name.end for name in (firm, *others))
        own = token_at(tokens, text.index(" ", match.start()))
        firm.parts = [name for name in others if name.first >= own and len(name.parts) > 1]
        found.append(firm)
    return overlay(names, found)


def _is_whole(name: Name, firm: Name) -> bool:
    return (name.first, name.subtype) == (firm.first, ORGANISATION) and name.end >= firm.end
