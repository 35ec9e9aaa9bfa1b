"""A phrase whose noun the tagger takes for another word, as it expects a sentence: `dacie ślubu`.

After a preposition that calls for the noun's case, it does not.
"""

from collections.abc import Sequence

from bocian.morphology import frequencies, inflection
from bocian.morphology.inflection import ADJECTIVES, NOUNS, Parse
from bocian.phrases.phrase import Item, first_non_adjective

_PREPOSITIONS = {"loc": "o ", "gen": "do ", "dat": "dzięki ", "inst": "przed ", "acc": "przez "}
_VERBS = ("fin", "praet", "impt")
#: These are seldom the other words that the tagger takes them for: `stanie wody`, `dnie jeziora`.
_LOCATIVES = frozenset({"stanie", "dnie", "kole"})
#: Before any other genitive, `prawie` means `almost`.
_LAWS = frozenset("azylu głosu jazdy łaski pracy spółek weta własności wyboru".split())
#: A genitive may be a verb's object too, so it speaks only for a noun with these uses in a billion.
_COMMON = 5000


def lead_in(items: Sequence[Item]) -> str:
    """Such a preposition with its space, if a word's neighbours show it to be the noun."""
    at = first_non_adjective(items)
    if at is None or len(items) == 1:
        return ""
    before, word, after = items[:at], items[at], items[at + 1 :]
    if word.form not in _LOCATIVES and not word.tag.startswith((*_VERBS, "adv", "qub")):
        return ""
    own = [p for p in inflection.parses(word.form) if p.pos == "subst" and p.lemma.islower()]
    for noun in sorted(own, key=lambda parse: -frequencies.per_billion(parse.lexeme)):
        is_open = word.form.islower() and not noun.rare and noun.case in _PREPOSITIONS
        is_shown = bool(before) or _has_adjective(noun, after) or _has_genitive(noun, word, after)
        if is_open and is_shown and all(_agrees(item, noun) for item in before):
            return _PREPOSITIONS[noun.case]
    return ""


def _agrees(item: Item, noun: Parse) -> bool:
    return any(p.pos in ADJECTIVES and p[4:7] == noun[4:7] for p in inflection.parses(item.form))


def _has_adjective(noun: Parse, after: Sequence[Item]) -> bool:
    """One that has no noun of its own: `musze owocowej`."""
    is_last = not any(item.tag.startswith(NOUNS) for item in after[1:2])
    return is_last and _agrees(after[0], noun)


def _has_genitive(noun: Parse, word: Item, after: Sequence[Item]) -> bool:
    if word.form not in _LOCATIVES and not word.tag.startswith(_VERBS):
        return word.form == "prawie" and after[0].form in _LAWS
    if word.form in _LOCATIVES and after[0].form.istitle():
        return True  # `stanie Teksas`
    second = next((item for item in after if not item.tag.startswith(ADJECTIVES)), after[0])
    is_genitive = any(p.pos in NOUNS and p.case == "gen" for p in inflection.parses(second.form))
    return is_genitive and frequencies.per_billion(noun.lexeme) > _COMMON
