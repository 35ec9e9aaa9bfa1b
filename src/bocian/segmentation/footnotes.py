"""The marks that cling to a word and point to a footnote: `rzeką.[1]`, `Polsce²`, `cena*`."""

import re
from collections.abc import Iterator

from bocian.morphology import dictionary
from bocian.morphology.spelling import CAPITAL, LOWER
from bocian.segmentation.chunks import RAISED
from bocian.segmentation.markup import Mark

_ANY = re.compile(rf"[\[*®™{RAISED}]")
_NOTE = re.compile(
    rf"""
      (?<=[^\s(]) \[\^?\d{{1,3}}\] (?!\()
    | (?<=[^\W\d_{RAISED}]{{3}}) [{RAISED}]++ | (?<=[.,;:!?”"]) [{RAISED}]++
    | (?<=[^\W_]{{2}} | [^\W_][.%]) \*{{1,3}} (?![^\s.,;:)])
    | (?<=\w) [®™]
    """,
    re.VERBOSE,
)
#: A number that clings to a word before a mark, or to the full stop after it.
_NUMBER = re.compile(
    rf"\d(?:(?<={LOWER}\d)\d{{0,2}}(?=[.,;:](?!\S))"
    rf"|(?<={LOWER}\.\d)\d{{0,2}}(?= „?{CAPITAL}|\r?\n|\Z))"
)
_LAST_WORD = re.compile(r"(?<![\w@#/.-])([^\W\d_]{5,30})\.?\Z")
_WORD_REACH = 32


def find_marks(text: str) -> Iterator[Mark]:
    for match in _NOTE.finditer(text) if _ANY.search(text) else ():
        parts_words = text[match.end() : match.end() + 1].isalnum()
        yield Mark(*match.span(), " " if parts_words else "", closes=True)
    for match in _NUMBER.finditer(text):  # it has come down to the line: `w myśl ustawy12, która`
        word = _LAST_WORD.search(text, max(match.start() - _WORD_REACH, 0), match.start())
        if word and _may_have_note(word[1]):
            yield Mark(*match.span(), closes=True)


def _may_have_note(word: str) -> bool:
    """A capital and a number make a brand, unless the word is a declined name: `Przelewy24`."""
    lemmas = [r.lemma for r in dictionary.analyse(word) if not r.tags[0].startswith("brev")]
    if word.islower():
        return any(map(str.islower, lemmas))
    return word not in lemmas and any(map(str.istitle, lemmas))
