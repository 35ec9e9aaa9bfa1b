"""The units of a text: written words and punctuation marks, with the gaps before them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from bocian.morphology.spelling import is_ordinary, normalize_with_offsets
from bocian.segmentation.chunks import Piece, split_chunk

#: What stands before a unit. A text opens with `PARAGRAPH`, as does a line after an empty one.
GLUED, SPACE, LINE, PARAGRAPH = GAPS = range(4)

#: A word before a closing comma or full stop, except `XIVw.`, or else any run without white space.
_CHUNK = re.compile(r"([^\W\d_]++(?<![IVX]w)(?=[,.]?(?!\S))|\S+)")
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
    pieces = {
        index: (_cached_split if len(chunk) <= _LONGEST_CACHED else split_chunk)(chunk)
        for index, chunk in enumerate(chunks)
        if not (chunk.isalpha() and (ordinary or is_ordinary(chunk))) and chunk not in {",", "."}
    }
    return _cut(whole, pieces, GLUED) if pieces else whole


def set_apart(units: Units, cuts: Mapping[int, Sequence[int]]) -> Units:
    """Cut the units at some places, within their forms, as if spaces had been typed there."""
    pieces = {place: _parts(units.texts[place], own) for place, own in cuts.items()}
    return _cut(units, pieces, SPACE)


def join(units: Units, text: str, runs: Iterable[range]) -> Units:
    """Make one unit of each run, whose form is that of its first and its last."""
    rows = list(zip(*units, strict=True))
    joined: list[tuple[int, int, str, str, int]] = []
    done = 0
    for run in runs:
        (start, _, _, left, gap), (_, end, _, right, _) = rows[run[0]], rows[run[-1]]
        joined += [*rows[done : run.start], (start, end, text[start:end], left + right, gap)]
        done = run.stop
    return Units(*map(list, zip(*joined, *rows[done:], strict=True)))


def _parts(text: str, cuts: Sequence[int]) -> Iterator[Piece]:
    form, offsets = normalize_with_offsets(text)
    for start, end in pairwise((0, *cuts, len(form))):
        written = text[offsets[start] : offsets[end]].rstrip()  # a line may be broken just there
        yield offsets[start], offsets[start] + len(written), form[start:end]


def _cut(chunks: Units, pieces: Mapping[int, Iterable[Piece]], inner_gap: int) -> Units:
    """Put `pieces` in the stead of the chunks at their places."""
    rows = list(zip(*chunks, strict=True))
    units: list[tuple[int, int, str, str, int]] = []
    done = 0
    for place, own in pieces.items():
        units += rows[done:place]
        offset, _, chunk, _, gap = rows[place]
        for start, end, form in own:
            units.append((offset + start, offset + end, chunk[start:end], form, gap))
            gap = inner_gap
        done = place + 1
    units += rows[done:]
    return Units(*map(list, zip(*units, strict=True)))


def _gap(space: str) -> int:
    breaks = len(f"{space}.".splitlines()) - 1
    if breaks > 1 or "\u2029" in space:
        return PARAGRAPH
    return LINE if breaks else SPACE
