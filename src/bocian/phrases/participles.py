"""The words that part a participle from its noun, and stay as they are.

They are `wodą` in `wypełniony wodą wąwóz`, and `frontu` in `linia frontu wyciągnięta na wschód`.
"""

from collections.abc import Sequence

from bocian.morphology.inflection import ADJECTIVES, NOUNS
from bocian.morphology.tagset import tagged_cell
from bocian.phrases.phrase import POSSESSIVES, Item, first_non_adjective, group_end, head_place

_PARTICIPLES = ("ppas", "pact")
#: No phrase of one noun reaches over these.
_CLAUSAL = ("fin", "praet", "comp", "conj", "pred", "imps", "inf")


def before_noun(items: Sequence[Item]) -> slice | None:
    """What a participle governs, if it opens a phrase and a later noun agrees with it."""
    start = first_non_adjective(items)
    if not start or not items[start - 1].tag.startswith(_PARTICIPLES):
        return None
    cells = items[start - 1].cells(ADJECTIVES)
    if items[start].tag.startswith(NOUNS) and cells & items[start].cells(NOUNS):
        return None
    free = (at for at in range(start + 1, len(items)) if _is_free_noun(items, at))
    if not (nouns := [at for at in free if cells & items[at].cells(NOUNS)]):
        return None
    end = _first_adjective(items, max(nouns, key=lambda at: tagged_cell(items[at].tag) in cells))
    return slice(start, end) if end > start and _is_one_clause(items[start:end]) else None


def after_noun(items: Sequence[Item]) -> slice | None:
    """A noun's dependants, if a participle after them agrees with that noun alone."""
    if (head := head_place(items)) is None:
        return None
    cell, start = tagged_cell(items[head].tag), group_end(items, head)
    for at in range(start + 1, len(items)):
        if items[at].tag.startswith(_PARTICIPLES) and cell in (own := items[at].cells(ADJECTIVES)):
            others = (item for item in items[start:] if item.tag.startswith(NOUNS))
            has_rival = any(tagged_cell(item.tag) in own for item in others)
            return slice(start, at) if _is_one_clause(items[start:at]) and not has_rival else None
    return None


def _is_free_noun(items: Sequence[Item], at: int) -> bool:
    """The first noun after a preposition is the preposition's."""
    noun, first = items[at], _first_adjective(items, at)
    before = items[first - 1 - (items[first - 1].form in POSSESSIVES)]
    return noun.tag.startswith(NOUNS) and not before.tag.startswith(("prep", "conj"))


def _first_adjective(items: Sequence[Item], noun: int) -> int:
    """Where a noun's own adjectives start."""
    at = noun
    while at > 1 and items[at - 1].describes(items[noun]):
        at -= 1
    return at


def _is_one_clause(items: Sequence[Item]) -> bool:
    return not any(item.tag.startswith(_CLAUSAL) or item.lemma == "który" for item in items)
