"""Putting one word in another case or number, by the dictionary or by its ending."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from bocian.morphology import (
    anglicisms,
    declensions,
    derivations,
    diacritics,
    dictionary,
    diminutives,
    tagset,
)
from bocian.morphology.declensions import Declension
from bocian.morphology.spelling import Casing, casing, copy_capitals, fold, shared_prefix

NOUNS = ("subst", "ger", "depr")
ADJECTIVES = ("adj", "ppas", "pact")
NUMERALS = ("num", "numcol")

_DECLINED = frozenset({*NOUNS, *ADJECTIVES, *NUMERALS, "ppron12", "ppron3"})
#: The ending of an acronym or a foreign name: `MOPS-u`, `Jacques'a`, `MOPSu`.
_ATTACHED_ENDING = re.compile(
    r"(.+?)(?:['’-]|(?<=[A-Z]{2}))([aueyi]|[czi]?ie|ze|i?em|owi|ów|om|ami|ach|e?go|e?mu|[yi]?m)"
)
_SHORTEST_STEM = 3
#: It becomes `o` before an ending: `Tarnów`, `Tarnowa`.
_LAST_O = re.compile("ó(?=[^aeiouyąę]+$)")
_LETTERS = re.compile(r"[\w'’-]{1,60}")
_MARKED = re.compile(r"char\.|pot\.|środ\.|książk\.|niezal\.")


class Parse(NamedTuple):
    """One way to read a word that declines."""

    word: str
    lemma: str
    tag: str
    pos: str
    number: str
    case: str
    gender: str
    #: The dictionary's lexeme, or the stem that `declension` adds its endings to.
    lexeme: str
    name: str = ""
    rare: bool = False
    declension: Declension | None = None


@lru_cache(maxsize=4096)
def parses(word: str) -> tuple[Parse, ...]:
    """The dictionary's readings of a word that have a case, or else a coined word's."""
    found = []
    readings = dictionary.look_up(word) or anglicisms.readings(word) or diminutives.readings(word)
    for reading in dictionary.unpack(readings):
        pos = tagset.part_of_speech(reading.tags[0])
        if pos in _DECLINED and not reading.tail:
            rest = reading.lexeme, reading.name, dictionary.is_rare(reading.labels)
            found += [
                Parse(word, reading.lemma, tag, pos, *_cell(tag), *rest) for tag in reading.tags
            ]
    return tuple(found)


def tag_in_cell(word: str, tag: str, cell: tagset.Cell) -> str | None:
    """A word's tag with another number, case and gender, if the word can have them."""
    moved = tag.replace(":".join(tagset.tagged_cell(tag)), ":".join(cell))
    return moved if any(parse.tag == moved for parse in parses(word)) else None


def guessed_parses(word: str) -> list[Parse]:
    """The readings that a noun's ending suggests, the longest endings first."""
    if not _LETTERS.fullmatch(word):
        return []
    matches = [*derivations.match(word), *declensions.match(word.lower())]
    if attached := _ATTACHED_ENDING.fullmatch(word):
        stem, ending = attached[1], word[len(attached[1]) :]
        declension = Declension("m3", "sg", ("", *[ending] * (len(tagset.CASES) - 1)))
        matches[:0] = [(stem.lower(), declension, case) for case in tagset.CASES[1:-1]]
    return [
        Parse(
            word,
            stem + declension.endings[0],
            f"subst:{declension.number}:{case}:{declension.gender}",
            "subst",
            declension.number,
            case,
            declension.gender,
            stem,
            declension=declension,
        )
        for stem, declension, case in matches
    ]


def guessed_adjective(word: str, number: str, gender: str) -> Parse | None:
    """The reading of an adjective that the dictionary lacks, if it is such a nominative."""
    if not (found := declensions.adjective(word.lower(), number, gender)):
        return None
    (stem, declension), tag = found, f"adj:{number}:nom:{gender}:pos"
    return Parse(word, word.lower(), tag, "adj", number, "nom", gender, stem, declension=declension)


def unchanging(word: str, gender: str) -> Parse:
    """The reading of a name that is the same in every case."""
    declension, tag = Declension(gender, "sg", ("",) * len(tagset.CASES)), f"subst:sg:nom:{gender}"
    stem = word.lower()
    return Parse(word, stem, tag, "subst", "sg", "nom", gender, stem, declension=declension)


def realise(parse: Parse, case: str, number: str = "", gender: str = "") -> str | None:
    """The word in another case, with its capitals; `None` if it has no such form."""
    return next(variants(parse, case, number, gender), None)


def variants(parse: Parse, case: str, number: str = "", gender: str = "") -> Iterator[str]:
    """The form nearest to the word, then a noun's others of the same style: `uczni`, `uczniów`."""
    number, gender = number or parse.number, gender or parse.gender
    if (number, case, gender) == (parse.number, parse.case, parse.gender):
        yield parse.word
    elif not parse.declension:
        yield from _listed(parse, case, number, gender)
    elif form := _guessed(parse, parse.declension, case, number):
        yield _styled(form, parse.word, acronym=not parse.declension.endings[0])


def _guessed(parse: Parse, declension: Declension, case: str, number: str) -> str | None:
    place = tagset.CASES.index(case)
    if number == parse.number:
        return parse.lexeme + declension.endings[place]
    if derived := derivations.PLURALS.get(declension):
        return parse.lexeme + derived.endings[place]
    plural = declensions.plural(parse.lexeme, declension) if number == "pl" else None
    return plural[place] if plural else None


def _listed(parse: Parse, case: str, number: str, gender: str) -> Iterator[str]:
    pos, _, _, _, *rest = parse.tag.split(":")
    if pos in NUMERALS:
        rest = []
    elif pos == "ppron3":
        rest = [rest[0], "akc", "npraep"]
    elif pos == "ppron12" and number == "sg" and case in ("gen", "dat", "acc"):
        rest = [rest[0], "akc"]
    elif pos == "depr":
        pos, gender = "subst", "m1"
    tag = ":".join((pos, number, case, gender, *rest))
    forms = find_forms(parse.lexeme, tag)
    if parse.lemma == parse.word and parse.word.isupper() and _has_softened_t(forms):
        yield f"{parse.word}-cie"  # as people write it, where the dictionary has `VA-cie`
        return
    word = parse.word.lower()
    usual = [form.text for form in forms if _oddness(form, tag) == _oddness(forms[0], tag)]
    # The short forms of a pronoun are bookish: `mego`.
    usual.sort(key=lambda text: (-shared_prefix(text.lower(), word), -len(text) * (pos == "adj")))
    keeps_capitals = casing(parse.lemma) == Casing.OTHER and parse.word.startswith(parse.lemma[:-1])
    for text in usual if pos == "subst" else usual[:1]:
        yield text if keeps_capitals else _styled(text, parse.word, acronym=False)


@lru_cache(maxsize=4096)
def find_forms(lexeme: str, tag: str) -> tuple[dictionary.Form, ...]:
    """A lexeme's forms with a tag, or with a longer tag that begins so; the usual ones first."""
    forms = [
        form
        for form in paradigm(lexeme)
        if tag in form.tags
        or (tag.startswith("num") and any(other.startswith(f"{tag}:") for other in form.tags))
    ]
    return tuple(sorted(forms, key=lambda form: _oddness(form, tag)))


@lru_cache(maxsize=8192)
def with_diacritics(word: str, lemma: str, tag: str) -> str:
    """The form of `lemma` that `word` stands for: `Sadu`, `sąd` gives `Sądu`.

    A word that is a form as it stands changes only to have the tag: `unie` as an accusative.
    """
    if not word.isalpha() or any((p.lemma, p.tag) == (lemma, tag) for p in parses(word)):
        return word
    typed = word.lower()
    if tag.endswith(":sup") and typed.startswith("naj"):  # no paradigm lists a superlative
        return word[:3] + with_diacritics(word[3:], lemma, tag.replace(":sup", ":com"))
    forms = chain.from_iterable(map(dictionary.generate, dict.fromkeys((lemma, lemma.lower()))))
    twins = [form for form in forms if diacritics.is_typed_for(typed, form.text.lower())]
    if not twins:
        is_bare = word.isascii() and not dictionary.look_up(word)
        return _accented_like(word, lemma, tag) if is_bare else word
    if own := [form for form in twins if form.text.lower() == typed]:
        twins = own + [form for form in twins if tag in form.tags]
    return copy_capitals(max(twins, key=lambda form: tagset.closeness(tag, form.tags)).text, word)


def _accented_like(word: str, lemma: str, tag: str) -> str:
    """An unknown word with the accents of its lemma and of its tag's ending: `Jachirę`."""
    typed, base = word.lower(), lemma.lower()
    stem = shared_prefix(typed, fold(base))
    if stem < _SHORTEST_STEM or " " in base:
        return word
    spelt = (base if typed == fold(base) else _LAST_O.sub("o", base))[:stem] + typed[stem:]
    if typed[stem : stem + 1] == "i":  # `Kołtoń`, `Kołtoniem`
        spelt = spelt[: stem - 1] + typed[stem - 1 :]
    is_declined = spelt != base and typed[stem:] in ("e", "a", "ow")
    return copy_capitals((is_declined and diacritics.with_ending(spelt, tag)) or spelt, word)


@lru_cache(maxsize=512)
def paradigm(lexeme: str) -> tuple[dictionary.Form, ...]:
    forms = dictionary.generate(lexeme)
    return tuple([form for form in forms if form.lexeme == lexeme] or forms)


@lru_cache(maxsize=2048)
def _cell(tag: str) -> tuple[str, str, str]:
    number, case, gender = tag.split(":")[1:4]
    return number, case, gender


def _has_softened_t(forms: Sequence[dictionary.Form]) -> bool:
    return any(
        form.text.endswith("-cie") and form.lexeme.startswith(form.text[:-4] + "T")
        for form in forms
    )


def _oddness(form: dictionary.Form, tag: str) -> int:
    """A common noun that declines has a plural of its own: `pasy`, `promile`."""
    is_counted = "po_liczebniku" in form.labels and form.lexeme.startswith(form.text)
    is_same = is_counted or len(form.tags) > len(tagset.CASES)
    is_bare = form.text.islower() and is_same and "subst:pl" in tag
    return 2 * dictionary.is_rare(form.labels) + bool(is_bare or _MARKED.search(form.labels))


def _styled(form: str, word: str, *, acronym: bool) -> str:
    form = form.replace("'", "’") if "’" in word else form.replace("’", "'")
    return (
        word[: len(form)]
        if acronym and word.lower().startswith(form)
        else copy_capitals(form, word)
    )
