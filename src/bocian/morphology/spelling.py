"""Letters as people type them: accents, capitals and invisible marks."""

import re
import unicodedata
from enum import IntEnum

#: For regular expressions.
CAPITAL, LOWER = "[A-ZĆŁŚŹŻ]", "[a-ząćęłńóśźż]"
QUOTES = frozenset({*'"„”“«»', "''", "’’"})
#: A hyphen at a line's end, between a letter and one in lower case.
WORD_BREAK = re.compile(
    r"[-\u00ad\u2010](?<=[^\W\d_].)[ \t]{0,3}\r?\n[ \t]{0,20}(?=[a-ząćęłńóśźż])"
)

_PLAIN = str.maketrans("ąćęłńóśźżĄĆĘŁŃÓŚŹŻ", "acelnoszzACELNOSZZ")
#: `translate` is slow on each character that its table lacks.
_FOLDED = [_PLAIN.get(code, code) for code in range(max(_PLAIN) + 1)]
_ACCENTED = re.compile("[ąćęłńóśźżĄĆĘŁŃÓŚŹŻ]")
_ORDINARY = re.compile("[ -~¡-¬®-ſ–-‟…]*")
_JOINER = "\u200d"
_SUBSTITUTES = {
    **{chr(code): unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)},
    "\u2010": "-",
    "\u2011": "-",
    "ʼ": "’",
}
_MOST_MARKS = 4
_NOMINAL = ("subst", "adj")


class Casing(IntEnum):
    """How a word uses capitals: `sejm`, `Sejm`, and `PKP` or `PiS`."""

    LOWER = 0
    TITLE = 1
    OTHER = 2


def casing(word: str) -> Casing:
    if word == word.lower():
        return Casing.LOWER
    if word[0].isupper() and (word[1:] == word[1:].lower() or word.istitle()):
        return Casing.TITLE
    return Casing.OTHER


def in_casing(word: str, case: int) -> str:
    """`word` written in a `Casing`, of which `OTHER` is taken for all capitals."""
    if case == Casing.LOWER:
        return word.lower()
    return word.title() if case == Casing.TITLE else word.upper()


def is_one_case(text: str) -> bool:
    """Whether the letters are all small or all capitals, and so tell nothing about names."""
    return text.islower() or text.isupper()


def copy_capitals(word: str, model: str) -> str:
    """Give `word` the capitals of `model`, letter by letter: `pis`, `PiS-u` gives `PiS`."""
    if model.isupper() and len(model) > 1:
        return word.upper()
    head = "".join(
        a.upper() if b.isupper() else a.lower() for a, b in zip(word, model, strict=False)
    )
    return head + word[len(model) :].lower()


def as_name(word: str, lemma: str, tag: str) -> str:
    """A word of a name that is typed in one case, with its capitals: `PiSu`, `Sądu`."""
    if casing(lemma) == Casing.OTHER:
        is_declined = word.lower().startswith(lemma.lower())
        return lemma + word[len(lemma) :].lower() if is_declined else word
    return word.capitalize() if lemma.istitle() or tag.startswith(_NOMINAL) else word.lower()


def shared_prefix(first: str, second: str) -> int:
    """How many letters two words have in common at their start."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(first), len(second)))


def fold(text: str) -> str:
    """Drop Polish diacritics: `żółć` gives `zolc`."""
    return text if text.isascii() else text.translate(_FOLDED)


def has_diacritics(text: str) -> bool:
    return _ACCENTED.search(text) is not None


def is_ordinary(text: str) -> bool:
    """Whether `normalize` is sure to leave the text as it is."""
    return _ORDINARY.fullmatch(text) is not None


def normalize(text: str) -> str:
    """Compose accents, open ligatures, mend broken words, and drop invisible marks."""
    return text if _ORDINARY.fullmatch(text) else normalize_with_offsets(text)[0]


def normalize_with_offsets(text: str) -> tuple[str, list[int]]:
    """Return the normal form and, for each of its characters and its end, the original offset.

    A dropped mark belongs to the character before it, or to the first character if it opens the
    text, so the offsets cover the whole original.
    """
    letters: list[str] = []
    offsets: list[int] = []
    marks = 0
    breaks = WORD_BREAK.finditer(text) if "\n" in text else ()
    dropped = {offset for match in breaks for offset in range(*match.span())}
    for offset, char in enumerate(text):
        if offset in dropped:
            continue
        category = unicodedata.category(char)
        if category[0] == "M":
            marks += 1
            if letters and marks <= _MOST_MARKS:
                letters[-1] = unicodedata.normalize("NFC", letters[-1] + char)[0]
        elif category != "Cf" or (char == _JOINER and letters and _is_symbol(letters[-1])):
            marks = 0
            for letter in "\ufffd" if category == "Cs" else _SUBSTITUTES.get(char, char):
                letters.append(letter)
                offsets.append(offset)
    if offsets:
        offsets[0] = 0
    return "".join(letters), [*offsets, len(text)]


def _is_symbol(char: str) -> bool:
    return unicodedata.category(char)[0] == "S"
