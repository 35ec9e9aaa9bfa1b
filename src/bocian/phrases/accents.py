"""A phrase's words with the diacritics that the tagger has seen to be missing."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bocian.document import Document
from bocian.morphology import forenames
from bocian.morphology.diacritics import with_ending
from bocian.morphology.dictionary import look_up
from bocian.morphology.foreign_places import OPENERS
from bocian.morphology.inflection import parses, with_diacritics
from bocian.morphology.particles import PARTICLES
from bocian.morphology.spelling import has_diacritics, normalize
from bocian.morphology.word_list import ENGLISH
from bocian.phrases.brands import is_all_foreign
from bocian.records import Word, plain_lemma

#: How far a writer's habits are sought, in characters and in words.
_NEARBY, _NEAR_WORDS = 80, 30
_SHOUTED = re.compile("[A-Z]{5}")
#: The uses that make a form common.
_COMMON = 10
#: A shorter name is too often a Polish form by chance: `Losi`.
_SHORTEST_RARE = 5


def restored(doc: Document, places: range, counts: Mapping[str, int]) -> list[Word]:
    """The document's words, or copies of them. A careful writer's are nearly all as they stand."""
    if not (words := doc.words[places.start : places.stop]):
        return words
    around = doc.text[max(0, words[0].start - _NEARBY) : words[-1].end + _NEARBY]
    is_accented = has_diacritics(around)
    if is_accented and not any(map(_may_lack_accents, words)):
        return words
    kept, is_shouted = _foreign(words), _SHOUTED.search(around) is not None and not is_accented
    forms = [word.text if word in kept else _meant(word, is_shouted) for word in words]
    changed = [at for at, word in enumerate(words) if forms[at] != word.text]
    if changed and is_accented:
        is_careless = _has_slips(doc, places)
        changed = [at for at in changed if _is_slip(words[at], forms[at], is_careless, counts)]
    elif changed and all(_is_foreign_name(words[at].text) for at in changed):
        changed = changed if _has_slips(doc, places) else []
    return [respelt(word, forms[at]) if at in changed else word for at, word in enumerate(words)]


def respelt(word: Word, form: str) -> Word:
    return replace(word, text=form, tokens=(replace(word.tokens[0], text=form),))


def _may_lack_accents(word: Word) -> bool:
    """A quick test, which most words of an edited text fail."""
    typed, lemma, tag = word.text.lower(), word.lemma.lower(), word.tokens[0].tag
    is_bare_stem = len(typed) < len(lemma) and ":pl:gen:" in tag  # `osob`, `badan`
    is_odd = is_bare_stem or (not lemma.isascii() and not typed.startswith(lemma))
    return is_odd or tag.endswith((":com", ":sup")) or with_ending(typed, tag) is not None


def _meant(word: Word, is_shouted: bool = False) -> str:
    """An acronym only looks like a word without its diacritics: `ROW Rybnik`, `PKP PLK`.

    So does a noun that the tagger takes for a verb: `widza`.
    """
    form, tag = normalize(word.text), word.tokens[0].tag
    if (form.isupper() and not is_shouted) or (tag.startswith("fin") and parses(form)):
        return word.text
    meant = with_diacritics(form, plain_lemma(word.lemma, tag), tag)
    return word.text if meant == form else meant


def _has_slips(doc: Document, places: range) -> bool:
    """Whether a word near the phrase is none without its accents."""
    before = doc.words[max(places.start - _NEAR_WORDS, 0) : places.start]
    near = (*before, *doc.words[places.stop : places.stop + _NEAR_WORDS])
    suspects = (word for word in near if word.text.islower() and _may_lack_accents(word))
    return any(not look_up(word.text) and look_up(_meant(word)) for word in suspects)


def _is_slip(word: Word, meant: str, is_careless: bool, counts: Mapping[str, int]) -> bool:
    """A name in the nominative may be somebody's own spelling, unlike `Poczte` or `kosciele`."""
    if word.text.islower() and word.text.isascii() and not parses(word.text):
        return True
    is_common = counts.get(meant.lower(), 0) >= _COMMON
    if is_careless:
        return is_common or len(meant) >= _SHORTEST_RARE
    return is_common and ":nom:" not in word.tokens[0].tag


def _is_foreign_name(word: str) -> bool:
    """The tagger may take one for a Polish accusative: `Marie`."""
    return word.istitle() and forenames.may_be_foreign(word)


def _foreign(words: Sequence[Word]) -> Sequence[Word]:
    """Those that have lost no accents: `General Public License`, `Bin Laden`, `Los Patos`."""
    forms = [word.text for word in words]
    if len(forms) > 1 and (forms[0] in OPENERS or is_all_foreign(forms)):
        return words
    english = [word for word in words if word.text.istitle() and word.text.lower() in ENGLISH]
    particles = [word for word in words[:-1] if word.text.lower() in PARTICLES]
    return english + particles if len(english) > 1 else particles
