"""Base forms of the names that need no model: the tagger is sure, and the dictionary agrees.

Each function gives every word's form in the base form, or nothing if there is any doubt.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from bocian.morphology import dictionary, inflection
from bocian.morphology.spelling import copy_capitals
from bocian.phrases.edits import tagged_cell
from bocian.records import Word

_SURE = 0.9


def headwords(words: Sequence[Word], kind: str) -> list[str]:
    """One singular noun, or a person's names that agree: `Donaldem Tuskiem`."""
    head = words[0].tokens[0]
    if head.confidence < _SURE or not head.tag.startswith("subst:sg"):
        return []
    if any(kind != "PER" or word.tokens[0].tag != head.tag for word in words[1:]):
        return []
    return _whole([_nominative(word.text, word.lemma, head.tag) for word in words])


def noun_phrase(words: Sequence[Word], kind: str) -> list[str]:
    """A noun and its adjectives change, and what they govern stays: `Krajowej Radzie Sądów`."""
    if kind == "PER" or not all(word.text.isalpha() for word in words):
        return []
    cell = tagged_cell(words[0].tokens[0].tag)
    group = list(takewhile(lambda word: tagged_cell(word.tokens[0].tag) == cell, words))
    nouns = [index for index, word in enumerate(group) if word.tokens[0].tag.startswith("subst")]
    if len(nouns) > 1:
        del group[nouns[1] :]
    rest = words[len(group) :]
    if not nouns or (rest and not _is_governed(rest[0], kind)):
        return []
    tokens = [word.tokens[0] for word in group]
    if not all(t.confidence >= _SURE and t.tag.startswith(("subst", "adj:")) for t in tokens):
        return []
    if any(inflection.with_diacritics(w.text, w.lemma, w.tokens[0].tag) != w.text for w in rest):
        return []
    changed = [_nominative(token.text, token.lemma, token.tag) for token in tokens]
    return _whole(changed + [word.text for word in rest])


def _is_governed(word: Word, kind: str) -> bool:
    """A genitive in a place's name may be in apposition instead: `rzeki Odry`."""
    tag = word.tokens[0].tag
    is_genitive = tag.startswith("subst") and tagged_cell(tag)[1] == "gen" and kind == "ORG"
    return word.tokens[0].confidence >= _SURE and (is_genitive or tag.startswith("prep"))


def _whole(forms: list[str]) -> list[str]:
    return forms if all(forms) else []


@lru_cache(maxsize=8192)
def _nominative(word: str, lemma: str, tag: str) -> str:
    if tag.startswith("subst:sg"):
        known = any(r.lemma == lemma and tag in r.tags for r in dictionary.analyse(word))
        return copy_capitals(lemma, word) if known and (word + lemma).isalpha() else ""
    parse = next((p for p in inflection.parses(word) if (p.lemma, p.tag) == (lemma, tag)), None)
    return (parse and inflection.realise(parse, "nom")) or ""
