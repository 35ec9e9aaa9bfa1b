"""The SGJP dictionary. No other module imports Morfeusz, and nothing reaches it unchecked.

Morfeusz crashes on long runs of punctuation and takes quadratic memory on runs of digits, so it
sees only short words. Each instance leaks memory, so a process has one.
"""

import re
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import repeat
from operator import attrgetter
from typing import Any, NamedTuple

import morfeusz2

from bocian.morphology import borrowings, foreign_forenames, obscure, pet_names, tagset
from bocian.morphology.clitics import TAILS

LONGEST_WORD = 40
#: The style label of a rare word.
RARE = "rzad."
_FORENAME = "imię"
#: The homonym marks of the words that are added to SGJP's, and where their forms come from.
_FOREIGN, _PET, BORROWED = _ADDED = ":foreign", ":pet", ":borrowed"
_PARADIGMS: dict[str, Callable[[str], Iterable[tuple[str, tuple[str, ...], str]]]] = {
    _FOREIGN: foreign_forenames.paradigm,
    _PET: pet_names.paradigm,
    BORROWED: borrowings.paradigm,
}
_LONGEST_ABBREVIATION = 8
_WORD = re.compile(r"[^\W_]+(?:[-’.][^\W_]+){0,3}")
_LONG_NUMBER = re.compile(r"\d{7}")
#: Morfeusz joins any prefix to any name, and so reads `dyskutowa` as `dysKutowa`.
_PREFIXED_NAME = re.compile("[a-ząćęłńóśźż]{2,}[A-ZĆŁŚŹŻ][a-ząćęłńóśźż]")
_RARE_LABELS = re.compile(r"daw\.|przest\.|arch\.|gwar\.|rzad\.|indyw\.|niepopr\.")
_LOCK = threading.Lock()
# The library's Python classes take longer to pass a call on than Morfeusz takes to answer it.
_NATIVE = morfeusz2._morfeusz2
_POINTER = attrgetter("this")
_FOUND = _POINTER(morfeusz2.InterpsList())
_START, _TAG, _ORTH, _LEXEME, _NAME, _LABELS = (
    getattr(_NATIVE, f"MorphInterpretation_{field}_get")
    for field in ("startNode", "tagId", "_orth", "_lemma", "nameId", "labelsId")
)


class Reading(NamedTuple):
    """One lexeme's account of a word form."""

    lemma: str
    tags: tuple[str, ...]
    #: SGJP's name classes, such as `imię` or `nazwisko`, joined by `|`.
    name: str = ""
    #: SGJP's style labels, such as `pot.` or `wulg.`, joined by `|`.
    labels: str = ""
    #: The ending to cut off as separate segments, a key of `clitics.TAILS`, or "".
    tail: str = ""
    #: The lemma with its homonym mark (`zamek:Sm3~a`), which `generate` takes.
    lexeme: str = ""


class Form(NamedTuple):
    """One form in a lexeme's paradigm."""

    text: str
    tags: tuple[str, ...]
    labels: str
    lexeme: str


_Fields = tuple[str, tuple[str, ...], str, str, str, str]
#: Readings as plain tuples, for caches: the collector of cycles skips those, but not named ones.
Packed = tuple[_Fields, ...]


def analyse(word: str) -> list[Reading]:
    """All readings of a whole word, whatever its capitals; none if the dictionary lacks it."""
    return unpack(look_up(word))


def look_up(word: str) -> Packed:
    return _look_up(word) if len(word) <= LONGEST_WORD else ()


def unpack(readings: Packed) -> list[Reading]:
    return [tuple.__new__(Reading, fields) for fields in readings]


@lru_cache(maxsize=2048)
def _look_up(word: str) -> Packed:
    """Cached because each step in turn asks about a new name."""
    if not word.isalpha() and not _is_safe(word := word.replace("'", "’")):
        return ()
    # Morfeusz knows `tzw` only before a full stop.
    query = word + "." if len(word) <= _LONGEST_ABBREVIATION else word
    readings = []
    with _LOCK:
        _NATIVE.InterpsList_clear(_FOUND)
        _NATIVE._Morfeusz_analyse(_analyser().this, query, _FOUND)
        for edge in _edges(_FOUND, but_last=len(query) > len(word)):
            if _START(edge) or not (tags := _tags(_TAG(edge))):
                continue
            tail = word[len(_ORTH(edge)) :]
            if not tail or (tail := tail.lower()) in TAILS:
                lemma, lexeme = _lemma_and_lexeme(_LEXEME(edge))
                if lemma.islower() or not _is_prefixed_name(lemma, word):
                    name, labels = _name(_NAME(edge)), _labels(_LABELS(edge))
                    labels = RARE if lemma in obscure.LEMMAS else labels
                    readings.append((lemma, tags, name, labels, tail, lexeme))
    if readings and word.islower():
        return tuple(readings)
    readings += [(*own, "", own[0] + BORROWED) for own in borrowings.readings(word)]
    readings += list(_foreign_readings(word, readings))
    readings += [(*own, _FORENAME, "", "", own[0] + _PET) for own in pet_names.readings(word)]
    return (*readings, *_named_readings(word, readings))


def _is_prefixed_name(lemma: str, word: str) -> bool:
    joined = _PREFIXED_NAME.match(lemma)
    return joined is not None and joined[0][1:] not in word


def _foreign_readings(word: str, own: Sequence[_Fields]) -> Iterator[_Fields]:
    """Polish comes first: `Maria` is not from `Mario`, and `Tony` is rare as a name."""
    spelling = word.upper().replace("’", "'")
    for name in foreign_forenames.names_with(word):
        forenames = [r for r in own if _FORENAME in r[2] and ":sg:" in r[1][0]]
        is_common = any(r[0].islower() and not is_rare(r[3]) for r in own)
        is_rival = is_common or any(":voc:" not in r[1][0] for r in forenames)
        is_open = name.upper() == spelling or all(r[2] == "nazwisko" for r in own)
        if is_open and not any(r[0] == name for r in forenames):
            for form, tags, label in foreign_forenames.paradigm(name):
                if form.upper() == spelling:
                    yield name, tags, _FORENAME, RARE if is_rival else label, "", name + _FOREIGN


def _named_readings(word: str, own: Sequence[_Fields]) -> Iterator[_Fields]:
    """A word with other readings in use can only be the name as listed, and rarely: `Temu`.

    A verb is no rival: `w Buczy`.
    """
    for name, tags, kind, label in borrowings.named_readings(word):
        is_taken = any(not (is_rare(r[3]) or r[1][0].startswith(("fin", "impt"))) for r in own)
        if not is_taken or word == name:
            yield name, tags, kind, RARE if is_taken else label, "", name + BORROWED


def without_added_names(readings: Packed) -> Packed:
    """SGJP's own readings, if one of them is a common word in use, and else all."""
    own = tuple(r for r in readings if not r[5].endswith(_ADDED))
    is_common = len(own) < len(readings) and any(r[0].islower() and not is_rare(r[3]) for r in own)
    return own if is_common else readings


def generate(lexeme: str) -> list[Form]:
    """Every form of a lemma, or of one homonym if `lexeme` carries its mark."""
    lemma = lexeme.partition(":")[0]
    if paradigm := _PARADIGMS.get(lexeme[len(lemma) :]):
        return [Form(*fields, lexeme) for fields in paradigm(lemma)]
    if not _is_safe(lemma):
        return []
    with _LOCK:
        _NATIVE.InterpsList_clear(_FOUND)
        _NATIVE._Morfeusz_generate(_analyser().this, lexeme, _FOUND)
        return [
            tuple.__new__(Form, (_ORTH(edge), tags, _labels(_LABELS(edge)), _LEXEME(edge)))
            for edge in _edges(_FOUND)
            if (tags := _tags(_TAG(edge)))
        ]


@cache
def is_rare(labels: str) -> bool:
    """Whether the style labels mark a form as archaic, dialectal or otherwise unlikely."""
    return _RARE_LABELS.search(labels) is not None


def is_common(word: str, classes: tuple[str, ...] = ("",)) -> bool:
    """Whether a word has a reading in use that is no name's, in one of the `classes`."""
    return any(
        lemma.islower() and tags[0].startswith(classes) and not is_rare(labels)
        for lemma, tags, _, labels, *_ in look_up(word)
    )


def version() -> str:
    return str(_analyser().getDictID())


def _edges(found: Any, *, but_last: bool = False) -> Iterator[Any]:
    """The list's own iterator ends by throwing in C++, which takes as long as the look-up."""
    places = range(_NATIVE.InterpsList_size(found) - but_last)
    return map(_POINTER, map(_NATIVE.InterpsList___getitem__, repeat(found), places))


def _is_safe(word: str) -> bool:
    return len(word) <= LONGEST_WORD and (
        word.isalpha() or bool(_WORD.fullmatch(word) and not _LONG_NUMBER.search(word))
    )


@lru_cache(maxsize=8192)
def _lemma_and_lexeme(lexeme: str) -> tuple[str, str]:
    """Cached so that the readings of a word's forms share their strings."""
    return (lexeme.partition(":")[0] or lexeme).replace("_", " "), lexeme


@cache
def _analyser() -> Any:
    return morfeusz2.Morfeusz(case_handling=morfeusz2.IGNORE_CASE)._morfeusz_obj


@cache
def _tags(tag_id: int) -> tuple[str, ...]:
    tag = _analyser().getIdResolver().getTag(tag_id)
    return () if tag == "ign" else tagset.from_morfeusz(tag)


@cache
def _name(name_id: int) -> str:
    return str(_analyser().getIdResolver().getName(name_id)).replace(" ", "_")


@cache
def _labels(labels_id: int) -> str:
    return str(_analyser().getIdResolver().getLabelsAsUnicode(labels_id))
