"""The marks of Markdown, quoted mail, HTML and footnotes, which are no part of a sentence."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bocian.morphology import dictionary
from bocian.segmentation.chunks import RAISED

_PARAGRAPH = "\n\n"
#: What is read in place of each tag.
_TAGS = {
    name: read
    for read, names in {
        "": "a abbr b big cite code del em font i ins mark s small span strike strong sub u wbr",
        " ": "img sup",
        "\t": "td th",
        "\n": "br",
        _PARAGRAPH: """
            article blockquote body center dd div dl dt figcaption figure footer h1 h2 h3 h4 h5 h6
            header hr html li ol p pre section table tbody thead title tr ul
            """,
    }.items()
    for name in names.split()
}
_ANY = re.compile(rf"[*_~#<>\[\\®™{RAISED}]")
# Every repeat that can fail after running stops where the next try would start, or is bounded.
_MARK = re.compile(
    rf"""
    (?=[*_~\#<>\[\]!\\\n®™{RAISED}]) (?:
      (?P<tag></?(?P<name>(?ai:{"|".join(_TAGS)}))(?:\s[^<>=]*+=[^<>]*+|\s?/?)>)
    | (?P<link>\]\([^\s()\[\]]++(?:\([^\s()\[\]]*+\)[^\s()\[\]]*+)?\))
    | (?P<heading>^\#{{1,6}}[ ])
    | (?P<quotes>^(?:>[ ]?)++)
    | (?P<note>(?<=[^\s(])\[\^?\d{{1,3}}\](?!\()
        | (?:(?<=[^\W\d_{RAISED}]{{3}}) | (?<=[.,;:!?”"])) [{RAISED}]++ | (?<=\w)[®™])
    | (?P<escape>(?:\\r)?\\n(?![a-ząćęłńóśźż]) | (?<=[.,!? ])(?:\\r)?\\n)
    | (?P<code>_x000D_) | (?P<backslash>\\(?=[-.()!+]))
    | (?P<empty>\n[ \r]*+(?=\n))
    | !?\[ | \*++ | _++ | ~++
    )
    """,
    re.VERBOSE | re.MULTILINE,
)
_QUOTE = re.compile("> ?")
_EMPHASES = frozenset("* ** *** _ __ ___ ~~".split())
_OPENING = re.compile(r"(?<![^\s(\[„\"*_~>])[*_~]{1,8}+[^\s)\].,;:!?]")
_CLOSING = re.compile(r"(?<=\S)[*_~]{1,8}+(?![^\W_])")
_STARRED = re.compile(r"(?<=[^\W_]{2}|[^\W_][.%])\*{1,3}(?![^\s.,;:)])")
#: One mention before a word in lower case may be its subject.
_ADDRESSEES = re.compile(
    r"^(?:RT @\w++: (?:@\w++ )*+|(?:@\w++ ){2,}+|@\w++ (?![a-ząćęłńóśźż]))", re.MULTILINE
)
_ADDRESSEE = re.compile(r"(?:@?\w+|:) ?")
#: A number that clings to a word before a mark, or to the full stop after it.
_NUMBERED = re.compile(
    r"\d(?:(?<=[a-ząćęłńóśźż]\d)\d{0,2}(?=[.,;:](?!\S))"
    r"|(?<=[a-ząćęłńóśźż]\.\d)\d{0,2}(?= [A-ZĆŁŚŹŻ„]|\r?\n|\Z))"
)
_LAST_WORD = re.compile(r"(?<![\w@#/.-])([^\W\d_]{5,30})\.?\Z")
_WORD_REACH = 32


class Mark(NamedTuple):
    start: int
    end: int
    #: White space or nothing, which is read in its place.
    read: str = ""
    #: Between two sentences, it belongs to the first.
    closes: bool = False
    is_address: bool = False


def find_marks(text: str) -> Iterator[Mark]:
    """They are in no order, and may overlap."""
    if _ANY.search(text):
        yield from _marks(text)
    if "@" in text:
        yield from _addressees(text)
    yield from _numbered_notes(text)


def _marks(text: str) -> Iterator[Mark]:
    """A star or a bracket counts only with its pair in the same paragraph: not in `k*rwa`."""
    opened: dict[str, Mark] = {}
    for match in _MARK.finditer(text):
        start, end = match.span()
        written = match[0]
        if match["tag"]:
            read = _TAGS[match["name"].lower()]
            yield Mark(start, end, read, written[1] == "/" or read == "\n")
        elif match["heading"]:
            yield Mark(start, end, _PARAGRAPH)
            if (line_end := text.find("\n", end)) > 0:
                yield Mark(line_end, line_end + 1, _PARAGRAPH, closes=True)
        elif match["quotes"]:
            yield from (Mark(*own.span()) for own in _QUOTE.finditer(text, start, end))
        elif match["note"] or match["escape"]:
            yield Mark(start, end, "\n" if match["escape"] else _after_note(text, end), closes=True)
        elif match["code"] or match["backslash"]:
            yield Mark(start, end, closes=bool(match["code"]))
        elif match["empty"]:
            opened.clear()
        elif written.endswith("["):
            opened["["] = Mark(start, end)
        elif match["link"] and "[" in opened:
            yield opened.pop("[")
            yield from (Mark(at, at + 1, closes=True) for at in (start, start + 1, end - 1))
            yield Mark(start + 2, end - 1, closes=True, is_address=True)
        elif written in opened and _CLOSING.match(text, start):
            yield from (opened.pop(written), Mark(start, end, closes=True))
        elif written in _EMPHASES and _OPENING.match(text, start):
            opened[written] = Mark(start, end)
        elif _STARRED.match(text, start):
            yield Mark(start, end, closes=True)


def _addressees(text: str) -> Iterator[Mark]:
    """A reply opens with those whom it answers, and its sentence starts after them."""
    for match in _ADDRESSEES.finditer(text):
        for own in _ADDRESSEE.finditer(text, *match.span()):
            yield Mark(*own.span(), is_address=not own[0].startswith(":"))


def _numbered_notes(text: str) -> Iterator[Mark]:
    """A footnote's number that has come down to the line: `w myśl ustawy12, która`."""
    for match in _NUMBERED.finditer(text):
        word = _LAST_WORD.search(text, max(match.start() - _WORD_REACH, 0), match.start())
        if word and _may_have_note(word[1]):
            yield Mark(*match.span(), closes=True)


def _may_have_note(word: str) -> bool:
    """A capital and a number make a brand, unless the word is a declined name: `Przelewy24`."""
    lemmas = [r.lemma for r in dictionary.analyse(word) if not r.tags[0].startswith("brev")]
    if word.islower():
        return any(map(str.islower, lemmas))
    return word not in lemmas and any(map(str.istitle, lemmas))


def _after_note(text: str, end: int) -> str:
    """A footnote's mark may be all that parts two words."""
    return " " if text[end : end + 1].isalnum() else ""
