"""Mentions, hashtags, addresses and faces: NKJP has few, so the network joins them to a name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bocian.emoticons import EMOTICON, PICTURE
from bocian.names.labels import Name
from bocian.records import Token

_HANDLE = re.compile(rf"[@#]\w|.+(?:@|://)|(?:{EMOTICON.pattern})$|{PICTURE}")


def without_handles(names: list[Name], tokens: Sequence[Token]) -> list[Name]:
    """The outermost `names`. A hashtag with a capital may be one by itself: `#TVN24`."""
    return [own for name in names for own in _pieces(name, tokens)]


def _pieces(name: Name, tokens: Sequence[Token]) -> Iterator[Name]:
    first = tokens[name.first].text
    if name.end - name.first == 1 and first[0] == "#" and first[1:2].isupper():
        yield name
        return
    for is_handle, group in groupby(range(name.first, name.end), lambda at: _is_handle(tokens[at])):
        places = list(group)
        is_whole = len(places) == name.end - name.first
        if not is_handle and (is_whole or any(map(_is_proper, tokens[places[0] : places[-1] + 1]))):
            yield name if is_whole else _part(name, places[0], places[-1] + 1)


def _is_handle(token: Token) -> bool:
    return _HANDLE.match(token.text) is not None


def _is_proper(token: Token) -> bool:
    return token.lemma[0].isupper()


def _part(name: Name, first: int, end: int) -> Name:
    inside = [part for part in name.parts if first <= part.first and part.end <= end]
    return replace(name, first=first, end=end, parts=inside)
