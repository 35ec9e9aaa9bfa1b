"""The units of a text: written words and punctuation marks, with the gaps before them."""

import re
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from bocian.morphology.spelling import is_ordinary
from bocian.segmentation.chunks import NEGATIONS, is_negated_verb, split_chunk

#: What stands before a unit. A text opens with `PARAGRAPH`, as does a line after an empty one.
GLUED, SPACE, LINE, PARAGRAPH = GAPS = range(4)

#: A word before a closing comma or full stop, or else any run without white space.
_CHUNK = re.compile(r"([^\W\d_]++(?=[,.]?(?!\S))|\S+)")
_USUAL_GAPS = {"": GLUED, " ": SPACE, "\n": LINE}
_LONGEST_CACHED = 60
_cached_split = lru_cache(maxsize=4096)(split_chunk)


class Units(NamedTuple):
    """Parallel lists, one item a unit."""

    starts: list[int]
    ends: list[int]
    #: The unit as it is written, and in its normal spelling.
    texts: list[str]
    forms: list[str]
    gaps: list[int]


def find_units(text: str) -> Units:
    parts = _CHUNK.split(text)
    offsets = list(accumulate(map(len, parts)))
    chunks = parts[1::2]
    gaps = [_USUAL_GAPS[space] if space in _USUAL_GAPS else _gap(space) for space in parts[:-1:2]]
    if gaps:
        gaps[0] = PARAGRAPH
    whole = Units(offsets[:-1:2], offsets[1::2], chunks, chunks, gaps)
    ordinary = is_ordinary("".join(chunks))
    to_cut = [
        index
        for index, chunk in enumerate(chunks)
        if (
            chunk.startswith(NEGATIONS) and is_negated_verb(chunk[:_LONGEST_CACHED])
            if chunk.isalpha() and (ordinary or is_ordinary(chunk))
            else chunk not in {",", "."}
        )
    ]
    return _cut(whole, to_cut) if to_cut else whole


def _cut(chunks: Units, places: list[int]) -> Units:
    """Put the pieces of the chunks at `places` in their stead."""
    rows = list(zip(*chunks, strict=True))
    units: list[tuple[int, int, str, str, int]] = []
    done = 0
    for place in places:
        units += rows[done:place]
        offset, _, chunk, _, gap = rows[place]
        split = _cached_split if len(chunk) <= _LONGEST_CACHED else split_chunk
        for start, end, form in split(chunk):
            units.append((offset + start, offset + end, chunk[start:end], form, gap))
            gap = GLUED
        done = place + 1
    units += rows[done:]
    return Units(*map(list, zip(*units, strict=True)))


def _gap(space: str) -> int:
    breaks = len(f"{space}.".splitlines()) - 1
    if breaks > 1 or "\u2029" in space:
        return PARAGRAPH
    return LINE if breaks else SPACE
