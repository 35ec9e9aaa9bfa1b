"""What the lines of a printed page leave in the text that is taken from it."""

import re
from collections.abc import Container, Iterator

from bocian.morphology import dictionary
from bocian.morphology.spelling import LOWER
from bocian.segmentation.markup import Mark

#: How programs write a hyphen that was there only for the line's sake.
_OPTIONAL_HYPHEN = re.compile(rf"[\x02\x1f\ufffe¬](?<=[^\W\d_].)(?: ?\r?\n| )?(?={LOWER})")
_STALE_HYPHEN = re.compile(rf"-(?<=[^\W\d_]{LOWER}-)( ?)({LOWER}{{2,30}}+)(?![\w-])")
_LEFT_HALF = re.compile(rf"(?<![\w'’/.@-])[^\W\d_]{LOWER}{{1,30}}\Z")
_HALF_REACH = 32
#: An empty line or a new page, with the character after it unless that marks an item of a list.
_GAP = re.compile(r"\n(?: ?\r?\n\f?|\f) ?(?=(\w(?![.)]))?)")
_DOUBLED_RETURN = re.compile(r"\r\r\n")
#: A line so long may have reached the edge of a page. A longer one is a paragraph.
_FULL_LINE = range(35, 121)
_OPEN_ENDS = frozenset(",-–")
#: Lines of one page differ in length by no more than this share.
_RAGGED = 0.2
#: Of all the empty lines in a double-spaced text, at least this share come before lower case.
_LEAST_WRAPPED = 0.4


def find_marks(text: str, attested: Container[str]) -> Iterator[Mark]:
    """`attested` are the words in use, in lower case."""
    yield from (Mark(*match.span()) for match in _OPTIONAL_HYPHEN.finditer(text))
    yield from _stale_hyphens(text, attested)
    for match in (*_DOUBLED_RETURN.finditer(text), *_false_gaps(text)):
        yield Mark(*match.span(), "\n")


def _stale_hyphens(text: str, attested: Container[str]) -> Iterator[Mark]:
    """The lines have been joined, but not their words: `przed- stawia`, `przedsta-wia`."""
    for match in _STALE_HYPHEN.finditer(text):
        half = _LEFT_HALF.search(text, max(match.start() - _HALF_REACH, 0), match.start())
        if half and _is_broken(half[0].lower(), match[2], bool(match[1]), attested):
            yield Mark(match.start(), match.start(2))


def _is_broken(left: str, right: str, is_spaced: bool, attested: Container[str]) -> bool:
    """Two words with a hyphen alone between them are written so on purpose: `nie-Polak`."""
    if is_spaced and left + right in attested:
        return (left, right) != ("jedno", "czy")  # `jedno- czy dwuosobowy`
    if left in attested and right in attested:
        return False
    is_word = left + right in attested or (is_spaced and dictionary.look_up(left + right))
    return bool(is_word) and not dictionary.look_up(f"{left}-{right}")


def _false_gaps(text: str) -> Iterator[re.Match[str]]:
    """Those that end no paragraph: at a page's end, or after each line of a double-spaced text."""
    gaps = list(_GAP.finditer(text))
    lengths = {gap: length for gap in gaps if gap[1] and (length := _unfinished(text, gap.start()))}
    going_on = sorted(length for gap, length in lengths.items() if gap[1].islower())
    width = going_on[len(going_on) // 2] if going_on else 0
    wrapped = sum(abs(length - width) <= _RAGGED * width for length in going_on)
    is_double_spaced = wrapped >= max(2, _LEAST_WRAPPED * len(gaps))
    for gap, length in lengths.items():
        is_new_page = "\f" in gap[0] and gap[1].islower()
        if is_new_page or (is_double_spaced and length >= (1 - _RAGGED) * width):
            yield gap


def _unfinished(text: str, end: int) -> int:
    """The length of the line that ends at an offset, if it is full and ends no sentence, or 0."""
    line = text[max(end - _FULL_LINE.stop, 0) : end].rpartition("\n")[2]
    last = line.rstrip()[-1:]
    return len(line) if len(line) in _FULL_LINE and (last.isalnum() or last in _OPEN_ENDS) else 0
