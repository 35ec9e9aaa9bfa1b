"""Each street of a list is a name: `ulicami Kopernika, Reja i Leśną`."""

from collections.abc import Sequence

from bocian.morphology import street_lists
from bocian.morphology.street_lists import Street
from bocian.names.addresses import STREET_TYPE
from bocian.names.labels import Name
from bocian.names.overlay import cuts_none, overlapping, overlay, token_at
from bocian.records import Token


def with_listed_streets(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`. As in NKJP, the first street has the word for them all."""
    found, headings = [], set()
    for start, streets, is_headed in street_lists.find(text):
        own = [_name(street.start, street.end, tokens) for street in streets]
        if not is_headed and _is_town(streets[0], own[0], names):
            continue  # `ulicami Płocka i Radomia`
        if not is_headed and _is_town(streets[-1], own[-1], names):
            own.pop()
        if is_headed:
            headings.add(own[0].first - 2)
        own[0] = _name(start, streets[0].end, tokens)
        for name in (name for name in own if name.first < name.end):
            others = overlapping(names, name)
            is_found = [(o.first, o.end, o.subtype) for o in others] == [
                (name.first, name.end, STREET_TYPE)
            ]
            if not is_found and (cuts_none(names, name) or _are_run_together(others, own)):
                found.append(name)
    return overlay([n for n in names if n.first not in headings] if headings else names, found)


def _name(start: int, end: int, tokens: Sequence[Token]) -> Name:
    return Name(token_at(tokens, start), token_at(tokens, end), STREET_TYPE)


def _is_town(street: Street, name: Name, names: Sequence[Name]) -> bool:
    others = overlapping(names, name)
    return not street.is_adjective and any(o.subtype.startswith("placeName") for o in others)


def _are_run_together(others: Sequence[Name], streets: Sequence[Name]) -> bool:
    """Whether the network's names end within the list, or at its last house number."""
    return all(streets[0].first - 2 <= o.first and o.end <= streets[-1].end + 1 for o in others)
