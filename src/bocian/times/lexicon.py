"""From a token's text to the symbols of the grammar that it may stand for.

A word is looked up among all forms of the vocabulary's lemmas, so capitals, missing diacritics and
a tagger's slip do not hide it. The rules use the tagger's choice where a form is ambiguous, and a
typo is read as the nearest form of the tagger's lemma.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple

from bocian.morphology import dictionary
from bocian.morphology.spelling import fold, is_ordinary, normalize_with_offsets
from bocian.times.vocabulary import CORE, PREFIXES, SATELLITES, STEMS

_CACHED_CUTS, _CACHED_TOKENS = 4096, 16_384
_NO_SYMBOLS: dict[str, Any] = {}
#: No word of time is this long, so a token may be cut here before it is looked up.
LONGEST_TOKEN = 60
_LONGEST_NUMBER = 12
#: From this length on, a word with misplaced diacritics is still taken for the right one.
_FORGIVEN_LENGTH = 7
#: How like a form of its lemma a typo must be.
_LIKENESS = 0.75
_PIECE = re.compile(r"[0-9]+|[^\W0-9]+|.", re.DOTALL)
_ADDRESS = re.compile(r"[@#/]|\w\w\.[^\W\d]{2}")
#: Typed as it is said, even by those who use diacritics: `w środe`.
_FINAL_NASAL = re.compile("ę$")
_MARKS = {"–": "-", "—": "-", "−": "-", "’": "'", "‘": "'", "`": "'"}
_LOWERED = str.maketrans("⁰¹²³⁴⁵", "012345")
_RAISED_MINUTES = re.compile("[⁰¹²³⁴⁵][⁰⁵]")
_ROMAN = {
    "x" * (number // 10) + " i ii iii iv v vi vii viii ix".split(" ")[number % 10]: number
    for number in range(1, 31)
}
_PREFIXES = {fold(prefix): amount for prefix, amount in PREFIXES.items()}
_STEMS = {fold(stem): unit for stem, unit in STEMS.items()}
_PREFIX = re.compile("|".join(sorted(_PREFIXES, key=len, reverse=True)))
_STEM = re.compile("|".join(_STEMS))
_COMPOUND = re.compile(rf"(.*?)({'|'.join(_STEMS)})(?:y|a|e|ego|emu|ej|y?m|y?mi|y?ch|i)?")
#: An ordinal that ends so may be a day of the month by itself: `dwudziestego`.
_DAYS_ENDINGS = ("esiątego", "esiatego", "nastego", "dziestego")
#: A word that ends so may be in a year that has no `rok`: `w osiemdziesiątym`.
_YEARS_ENDINGS = ("esiatym", "dziestym", "tysiac", "tysiace")
#: Symbols that come from a word's shape and may start an expression.
_CORE_SHAPES = ("DIGITS", "ROMAN", "COMPOUND", "STEM", "FEMININE", "GENITIVE", "IN_YEAR")


class Entry(NamedTuple):
    """What is known of a run of digits, a run of letters or a mark."""

    #: In lower case and without diacritics.
    form: str
    symbols: dict[str, Any]
    #: The `number:case:gender` of each reading.
    inflections: frozenset[str] = frozenset()


class Cut(NamedTuple):
    """A token in pieces, each with its offsets in the token: `23-letni` has three."""

    pieces: tuple[tuple[int, int, Entry], ...]
    #: Some piece has a place in the grammar.
    known: bool
    core: bool


class Lexicon:
    def __init__(self, literals: Iterable[str], core: Iterable[str]) -> None:
        """`literals` are the words that rules spell out, and `core` those that start a parse."""
        self._core = {*CORE, *_CORE_SHAPES, *core}
        self._symbols: dict[str, dict[str, Any]] = defaultdict(dict)
        self._inflections: dict[str, set[str]] = defaultdict(set)
        #: The vocabulary's forms of each lemma.
        self.lemmas: dict[str, set[str]] = {}
        for symbol, table in (CORE | SATELLITES).items():
            for word, value in table.items():
                self._add(word, symbol, value)
        for word in literals:
            if word.startswith("~"):
                self._add(word, word, True)
            else:
                self._symbols[word][word] = self._symbols[fold(word)][word] = True
        self._forms = {*map(fold, self._symbols), *_ROMAN}
        self.cut = lru_cache(_CACHED_CUTS)(self._cut)
        self.is_core = lru_cache(_CACHED_TOKENS)(self._is_core)
        self.meant = lru_cache(_CACHED_CUTS)(self._meant)

    def _meant(self, text: str, lemma: str) -> str:
        """The form of one of `lemmas` that `text` is a typo for, or else `text` itself."""
        if not text.isalpha() or self.cut(text).known or dictionary.look_up(text):
            return text
        near = get_close_matches(text.lower(), self.lemmas[lemma], 1, _LIKENESS)
        return near[0] if near else text

    def _add(self, word: str, symbol: str, value: object) -> None:
        lemmas = [word[1:]] if word[0] == "~" else [r.lemma for r in dictionary.analyse(word)]
        for text, tags in _forms(word):
            for lemma in filter(str.islower, lemmas):
                self.lemmas.setdefault(lemma, set()).add(text)
            inflections = {":".join(tag.split(":")[1:4]) for tag in tags if ":voc:" not in tag}
            singular = [item for item in inflections if item.startswith("sg")]
            for spelling in (text, fold(text), _FINAL_NASAL.sub("e", text)):
                self._symbols[spelling][symbol] = value
                self._inflections[spelling] |= inflections
                if symbol == "ORDINAL_WORD" and any(item.endswith(":f") for item in singular):
                    self._symbols[spelling]["FEMININE"] = value
                elif symbol == "ORDINAL_WORD" and spelling.endswith(_DAYS_ENDINGS):
                    self._symbols[spelling]["GENITIVE"] = value
                elif fold(spelling).endswith(_YEARS_ENDINGS):
                    self._symbols[spelling]["IN_YEAR"] = value

    def _is_core(self, text: str) -> bool:
        if text.isalpha() and is_ordinary(text):
            form = fold(text.lower())
            if form not in self._forms and not _STEM.search(form):
                return False
        return self.cut(text).core

    def _cut(self, text: str) -> Cut:
        if len(text) >= LONGEST_TOKEN:
            return Cut(((0, len(text), Entry(text, {})),), known=False, core=False)
        offsets: Sequence[int]
        if is_ordinary(text):
            plain, offsets = text, range(len(text) + 1)
        else:
            plain, offsets = normalize_with_offsets(text)
        if plain.isalpha() or not plain or _ADDRESS.search(plain):
            pieces = [(0, len(text), self._entry(plain))]
        else:
            pieces = [
                (offsets[match.start()], offsets[match.end()], self._entry(match[0]))
                for match in _PIECE.finditer(plain)
            ]
        symbols = [symbol for _, _, entry in pieces for symbol in entry.symbols]
        return Cut(tuple(pieces), bool(symbols), not self._core.isdisjoint(symbols))

    def _entry(self, text: str) -> Entry:
        lower = _MARKS.get(text) or text.lower()
        form = fold(lower)
        if form.isascii() and form.isdigit():
            return Entry(form, {"DIGITS": form} if len(form) <= _LONGEST_NUMBER else {})
        if _RAISED_MINUTES.fullmatch(form):
            return Entry(digits := form.translate(_LOWERED), {"RAISED": int(digits)})
        key = form if lower not in self._symbols and len(form) >= _FORGIVEN_LENGTH else lower
        symbols = dict(self._symbols.get(key, ()))
        if form in _ROMAN and (text.isupper() or len(form) > 1):
            symbols["ROMAN"] = _ROMAN[form]
        elif match := _COMPOUND.fullmatch(form):
            prefix, unit = match[1], _STEMS[match[2]]
            if not prefix:
                symbols["STEM"] = unit
            elif amounts := _amounts(prefix.removeprefix("ponad")):
                total = None if None in amounts else sum(filter(None, amounts))
                symbols["COMPOUND"] = total, unit
        elif _PREFIXES.get(form):
            symbols["PREFIX"] = _PREFIXES[form]
        if not symbols:
            return Entry(form, _NO_SYMBOLS)
        return Entry(form, symbols, frozenset(self._inflections.get(key, ())))


def _forms(word: str) -> list[tuple[str, list[str]]]:
    """The forms that a word of the vocabulary stands for, with their tags."""
    if word.startswith("~"):
        found = [(f.text.lower(), f.tags) for f in dictionary.generate(word[1:])]
    else:
        found = [(word, reading.tags) for reading in dictionary.analyse(word)]
    forms = [
        (text, kept)
        for text, tags in found
        if (kept := [tag for tag in tags if _is_plain(tag, word.startswith("~"))])
    ]
    return forms or [(word.removeprefix("~"), [])]


def _is_plain(tag: str, positive_only: bool) -> bool:
    inflected = tag.startswith(("subst:", "adj:", "num:"))
    return inflected and not (positive_only and tag.endswith((":com", ":sup")))


def _amounts(prefix: str) -> list[Decimal | None]:
    """The numbers that make up `dwudziestocztero`, or none if something else is among them."""
    parts = _PREFIX.findall(prefix.replace("ipol", "pol"))
    whole = "".join(parts) == prefix.replace("ipol", "pol")
    return [_PREFIXES[part] for part in parts] if whole else []
