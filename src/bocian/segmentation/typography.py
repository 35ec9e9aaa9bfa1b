"""What a writer or a typesetter has done to words, and the changes that undo it."""

import re
import unicodedata
from collections.abc import Container, Iterator
from itertools import accumulate

from bocian.morphology import dictionary, references
from bocian.morphology.spelling import fold
from bocian.morphology.word_list import FOREIGN_NAMES

#: The start and the end of a stretch, and the one character or none that is read in its place.
Change = tuple[int, int, str]

#: Hard spaces, and the letters that stand in for a bold or an italic type in posts.
_STYLED = re.compile("[\u00a0\u202f\U0001d400-\U0001d7ffℎℬℰℱℋℐℒℳℛℯℊℴ\uff01-\uff5e]")
_LETTER = r"[^\W\d_]"
#: Each accent that a PDF sets apart, with its combining twin and the letters that take it.
_ACCENTS = {"˛": ("\u0328", "aeAE"), "˙": ("\u0307", "zZ"), "´": ("\u0301", "cnoszCNOSZ")}
_ACCENT_AFTER = re.compile("|".join(f"[{own}]{mark}" for mark, (_, own) in _ACCENTS.items()))
#: TeX also leaves a space before an ogonek, though no word opens with `ą` or `ę`: `s ˛a`.
_ACCENT_BEFORE = re.compile(
    "|".join([" ˛ ?[aeAE]", *(f"{mark}[{own}]" for mark, (_, own) in _ACCENTS.items())])
)
#: From the first space on, which is far quicker to find than a lone letter.
_SPACED = re.compile(rf" (?<=(?<![\w'’-]){_LETTER} ){_LETTER}(?: {_LETTER}(?![\w'’-])){{2,}}")
_LONGEST_SPACED = 80
_SHORTEST_SPACED = 3
_LONE_LETTERS = frozenset("aiouwz")
_FEMININE = "a ą ej i ią am aś aby ła łam łaś łaby na nna ka ki kę ką ce ek ini czka czki czkę"
_ENDING = "|".join(_FEMININE.split())
_OTHER_GENDER = re.compile(rf"(?:/-?(?:{_ENDING})|\(-?(?:{_ENDING})\))(?![\w/(-]|\.\w)")
_HOST = re.compile(rf"(?:^|[\s(„\"]){_LETTER}{{1,30}}[a-ząćęłńóśźż]{{2}}( ?)\Z")
_HOST_REACH = 35
#: Typed for the apostrophe before a foreign word's ending: ``Disney`a``.
_FALSE_APOSTROPHE = re.compile(
    rf"[`´‘](?<={_LETTER}{{2}}.)(?=(?:[aeiusy]|i?em?|owi|ów|om|ami|ach|e?go|e?mu|[yi]?m)\b)"
)
#: Cyrillic letters that look like Latin ones, as a Ukrainian keyboard or a spammer leaves them.
_TWINS = dict(zip("аеіорсухАВЕІКМНОРСТХ", "aeiopcyxABEIKMHOPCTX", strict=True))
_TWIN = re.compile(f"[{''.join(_TWINS)}]")
_WORD = re.compile(f"{_LETTER}+")
_HASHTAG = re.compile(r"#(?<![\w#&/=]#)([A-ZĆŁŚŹŻ]\w++)(?![-'’])")
#: Between two hashtags the space parts the items of a list.
_LISTED_HASHTAG = re.compile(r"#\w++( )(?=#)")


def find_changes(text: str, attested: Container[str]) -> list[Change]:
    """They are in no order, and may overlap. `attested` are the words in use, in lower case."""
    spaced = _spaced(text, attested)
    letters = [*_characters(text), *_twins(text), *_accents(text)]
    return [*letters, *spaced, *_genders(text), *_tagged_names(text)]


def _characters(text: str) -> Iterator[Change]:
    """Polish typography ties a short word to the next with a hard space: `w`, `ul.`, `5`."""
    for start, end, char in references.find(text):
        yield start, end, _STYLED.sub(_plain, char)
    yield from ((*match.span(), _plain(match)) for match in _STYLED.finditer(text))
    if "`" in text or "´" in text or "‘" in text:
        yield from ((*match.span(), "'") for match in _FALSE_APOSTROPHE.finditer(text))


def _plain(match: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", match[0])


def _twins(text: str) -> Iterator[Change]:
    """Only in a word whose other letters are Latin, so a Russian one stays."""
    for word in _WORD.finditer(text) if _TWIN.search(text) else ():
        if (rest := _TWIN.sub("", word[0])) and fold(rest).isascii():
            own = _TWIN.finditer(text, *word.span())
            yield from ((*match.span(), _TWINS[match[0]]) for match in own)


def _accents(text: str) -> Iterator[Change]:
    """`ksia˛z˙ka` or `ksi ˛a˙zka`. Acute accents alone are apostrophes: `McDonald´s`."""
    if "˛" in text or "˙" in text:
        orders = (list(pattern.finditer(text)) for pattern in (_ACCENT_AFTER, _ACCENT_BEFORE))
        for match in max(orders, key=len):
            letter, mark = sorted(match[0].replace(" ", ""))
            yield *match.span(), unicodedata.normalize("NFC", letter + _ACCENTS[mark][0])


def _spaced(text: str, attested: Container[str]) -> Iterator[Change]:
    """Courts and offices space a word out for emphasis: `W Y R O K`, `p o s t a n a w i a`."""
    for match in _SPACED.finditer(text):
        if len(letters := text[match.start() - 1 : match.end() : 2]) <= _LONGEST_SPACED:
            words = _words(letters, attested)
            ends = set(accumulate(map(len, words)))
            spaces = enumerate(range(*match.span(), 2), 1) if words else ()
            yield from ((at, at + 1, "") for before, at in spaces if before not in ends)


def _words(letters: str, attested: Container[str]) -> list[str]:
    """The fewest words that the letters make, or none."""
    best: dict[int, list[str]] = {0: []}
    for end in range(1, len(letters) + 1):
        pieces = ((words, letters[start:end].lower()) for start, words in best.items())
        options = [
            [*words, last]
            for words, last in pieces
            if last in _LONE_LETTERS or _is_word(last, attested, is_last=end == len(letters))
        ]
        if options:
            best[end] = min(options, key=len)
    words = best.get(len(letters), [])
    return words if any(len(word) > _SHORTEST_SPACED for word in words) else []


def _is_word(word: str, attested: Container[str], *, is_last: bool) -> bool:
    """The dictionary is asked only about what ends a run, which keeps the search quick."""
    if len(word) < _SHORTEST_SPACED:
        return False
    if word in attested:
        return True
    return is_last and any(not dictionary.is_rare(r.labels) for r in dictionary.analyse(word))


def _genders(text: str) -> Iterator[Change]:
    """A form addresses both sexes at once: `podpisany/a`, `zapoznałem(-am)`, `Pan(i)`."""
    for match in _OTHER_GENDER.finditer(text):
        host = _HOST.search(text, max(match.start() - _HOST_REACH, 0), match.start())
        if host and (not host[1] or "-" in match[0]):
            last = host.start(1) - 1
            yield last, match.end(), text[last]


def _tagged_names(text: str) -> Iterator[Change]:
    """A name that is made a hashtag is still declined in its sentence: `w #Warszawie`."""
    names = [match for match in _HASHTAG.finditer(text) if _is_name(match[1])]
    yield from ((match.start(), match.start() + 2, match[1][0]) for match in names)
    if names:
        yield from ((*match.span(1), "\t") for match in _LISTED_HASHTAG.finditer(text))


def _is_name(word: str) -> bool:
    """Not one that may be cut into segments, as a hashtag is one."""
    if not (readings := dictionary.analyse(word)):
        return word.lower() in FOREIGN_NAMES
    return any(r.lemma[0].isupper() for r in readings) and not any(r.tail for r in readings)
