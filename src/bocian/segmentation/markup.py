"""The marks of Markdown, HTML, BBCode, quoted mail and replies, which are no part of a sentence."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bocian.morphology.spelling import LOWER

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
#: And in place of each of a forum's, if the text also closes it: `[i]` may be an editor's word.
_FORUM_TAGS = dict.fromkeys("b color font i s size u url".split(), "")
_FORUM_TAGS |= dict.fromkeys("center code list quote spoiler".split(), _PARAGRAPH) | {"img": " "}
_FORUM_TAG = re.compile(
    rf"\[(/?)((?ai:{'|'.join(_FORUM_TAGS)}))(?:[= ][^\[\]\n]{{1,500}}+)?\]|\[\*\]"
)
_ANY = re.compile(r"[*_~`#<>\[\\]")
# Every repeat that can fail after running stops where the next try would start, or is bounded.
_MARK = re.compile(
    rf"""
    (?=[*_~`\#<>\[\]!\\\n]) (?:
      (?P<tag></?(?P<name>(?ai:{"|".join(_TAGS)}))(?:\s[^<>=]*+=[^<>]*+|\s?/?)>)
    | (?P<link>\]\([^\s()\[\]]++(?:\([^\s()\[\]]*+\)[^\s()\[\]]*+)?\))
    | (?P<heading>^\#{{1,6}}[ ])
    | (?P<quotes>^(?:>[ ]?)++)
    | (?P<escape>(?:\\r)?\\n(?!{LOWER}) | (?<=[.,!? ])(?:\\r)?\\n)
    | (?P<code>_x000D_) | (?P<backslash>\\(?=[-.()!+]))
    | (?P<empty>\n[ \r]*+(?=\n))
    | !?\[ | \*++ | _++ | ~++ | `++
    )
    """,
    re.VERBOSE | re.MULTILINE,
)
_QUOTE = re.compile("> ?")
_EMPHASES = frozenset("* ** *** _ __ ___ ~~ `".split())
_OPENING = re.compile(r"(?<![^\s(\[„\"*_~>])[*_~`]{1,8}+[^\s)\].,;:!?]")
_CLOSING = re.compile(r"(?<=\S)[*_~`]{1,8}+(?![^\W_])")
#: One mention before a word in lower case may be its subject.
_ADDRESSEES = re.compile(
    rf"^(?:RT @\w++: (?:@\w++ )*+|(?:@\w++ ){{2,}}+|@\w++ (?!{LOWER}))", re.MULTILINE
)
_ADDRESSEE = re.compile(r"(?:@?\w+|:) ?")


class Mark(NamedTuple):
    start: int
    end: int
    #: White space or nothing, which is read in its place.
    read: str = ""
    #: Between two sentences, it belongs to the first.
    closes: bool = False
    #: It is a link's address or a mention, and no punctuation.
    is_address: bool = False


def find_marks(text: str) -> Iterator[Mark]:
    """They are in no order, and may overlap."""
    if _ANY.search(text):
        yield from _marks(text)
    if "[/" in text:
        yield from _forum_tags(text)
    if "@" in text:
        yield from _addressees(text)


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
        elif match["escape"]:
            yield Mark(start, end, "\n", closes=True)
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


def _forum_tags(text: str) -> Iterator[Mark]:
    tags = list(_FORUM_TAG.finditer(text))
    closed = {tag[2].lower() for tag in tags if tag[1]}
    for tag in tags:
        if (name := (tag[2] or "list").lower()) in closed:  # `[*]` is a list's item
            yield Mark(*tag.span(), _FORUM_TAGS[name], closes=bool(tag[1]))


def _addressees(text: str) -> Iterator[Mark]:
    """A reply opens with those whom it answers, and its sentence starts after them."""
    for match in _ADDRESSEES.finditer(text):
        for own in _ADDRESSEE.finditer(text, *match.span()):
            yield Mark(*own.span(), is_address=not own[0].startswith(":"))
