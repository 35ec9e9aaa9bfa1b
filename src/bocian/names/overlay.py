"""Laying the names that rules find over the network's."""

from bisect import bisect_left
from collections.abc import Sequence
from operator import attrgetter

from bocian.names.labels import Name
from bocian.records import Token

_START, _END = attrgetter("start"), attrgetter("end")


def token_at(tokens: Sequence[Token], offset: int) -> int:
    """The place of the first token that starts at an offset or after it."""
    return bisect_left(tokens, offset, key=_START)


def overlapping(names: Sequence[Name], name: Name) -> list[Name]:
    """Those of the outermost `names` that share a token with `name`."""
    start = bisect_left(names, name.first + 1, key=_END)
    near = names[start : start + name.end - name.first]
    return [other for other in near if other.first < name.end]


def cuts_none(names: Sequence[Name], name: Name) -> bool:
    """Whether each of the `names` that shares a token with `name` lies inside it."""
    return all(name.first <= o.first and o.end <= name.end for o in overlapping(names, name))


def overlay(names: list[Name], found: Sequence[Name]) -> list[Name]:
    """The `found` names, less any that overlaps an earlier one, and the `names` that they leave."""
    if not found:
        return names
    added: list[Name] = []
    for name in sorted(found, key=attrgetter("first")):
        if not added or added[-1].end <= name.first:
            added.append(name)
    kept = [name for name in names if not overlapping(added, name)]
    return sorted(kept + added, key=attrgetter("first"))


def is_beside(tokens: Sequence[Token], text: str, place: int) -> bool:
    """Whether just one space stands between a token and the next."""
    return 0 <= place < len(tokens) - 1 and text[tokens[place].end : tokens[place + 1].start] == " "
