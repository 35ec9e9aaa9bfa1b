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
    """Of a name that has handles, the stretches between them that hold a proper noun."""
    places, first = range(name.first, name.end), tokens[name.first].text
    handles = {at for at in places if _HANDLE.match(tokens[at].text)}
    if not handles or (len(places) == 1 and first[0] == "#" and first[1:2].isupper()):
        yield name
        return
    for is_handle, group in groupby(places, handles.__contains__):
        own = list(group)
        if not is_handle and any(tokens[at].lemma[0].isupper() for at in own):
            yield _part(name, own[0], own[-1] + 1)


def _part(name: Name, first: int, end: int) -> Name:
    inside = [part for part in name.parts if first <= part.first and part.end <= end]
    return replace(name, first=first, end=end, parts=inside)
