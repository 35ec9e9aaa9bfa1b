"""The words among a phrase's noun and its adjectives that are the same in every case.

They are `jego` in `jego dom`, `zbyt` in `zbyt duży dom`, and `z cegły` in `zbudowany z cegły dom`.
"""

from collections.abc import Sequence

from bocian.morphology import inflection
from bocian.morphology.inflection import ADJECTIVES, NOUNS, NUMERALS
from bocian.phrases import participles, people
from bocian.phrases.phrase import POSSESSIVES, Item, first_non_adjective, head_place

#: With a capital these are a polite `your`.
POLITE = frozenset({"Pana", "Pani", "Państwa"})
_SHORT = frozenset({"tzw", "ww", "w/w", "śp"})
_OF_DEGREE = frozenset({"ponad", "przeszło", "prawie", "niemal", "nie", "zbyt", "coraz", "co"})
_ADVERBS_OF_TWO = frozenset({("w", "pełni"), ("co", "najmniej"), ("na", "pół"), ("z", "góry")})


def stretch(items: Sequence[Item]) -> slice | None:
    """The first such words, if what is left without them is a phrase with a noun."""
    start = end = first_non_adjective(items) or 0
    while step := _expression(items[end:]):
        end += step
    if start == end:
        return (
            participles.before_noun(items)
            or _complement(items)
            or _after_noun(items)
            or _comma(items)
            or participles.after_noun(items)
        )
    rest = items[end:]
    is_phrase = head_place(rest) is not None or rest[0].tag.startswith(NUMERALS)
    is_one = not start or items[start - 1].cells(ADJECTIVES) & rest[0].cells(ADJECTIVES + NOUNS)
    if is_one and (is_phrase or _complement(rest)):
        return slice(start, end)
    return participles.before_noun(items)


def without(items: Sequence[Item], fixed: slice) -> tuple[Item, ...]:
    return (*items[: fixed.start], *items[fixed.stop :])


def restored(forms: Sequence[str], items: Sequence[Item], fixed: slice) -> list[str]:
    """The `forms` of a phrase `without` its fixed words, with those words back among them."""
    return [*forms[: fixed.start], *(item.form for item in items[fixed]), *forms[fixed.start :]]


def _complement(items: Sequence[Item]) -> slice | None:
    """What an adjective governs before its noun, if only one word can be that noun."""
    if len(items) < 4 or not items[0].tag.startswith(ADJECTIVES):
        return None
    if not items[1].tag.startswith("prep") or not items[1].form.islower():
        return None
    cells = items[0].cells(ADJECTIVES)
    nouns = [
        at
        for at in range(3, len(items))
        if items[at].tag.startswith(NOUNS) and items[at].cells(NOUNS) & cells
    ]
    if len(nouns) != 1 or _may_be_governed(items, nouns[0]):
        return None
    end = nouns[0]
    while items[end - 1].tag.startswith(ADJECTIVES) and items[end - 1].cells(ADJECTIVES) & cells:
        end -= 1
    return None if items[end - 1].tag.startswith(("prep", "conj", "interp")) else slice(1, end)


def _after_noun(items: Sequence[Item]) -> slice | None:
    """The adverbs between a noun and its last adjective: `klimat silnie oceaniczny`."""
    if (head := head_place(items)) is None:
        return None
    end = head + 1
    while step := _expression(items[end:]):
        end += step
    if end == head + 1 or any(item.tag.startswith(NOUNS) for item in items[end + 1 : end + 2]):
        return None
    agrees = items[head].cells(NOUNS) & items[end].cells(ADJECTIVES)
    return slice(head + 1, end) if agrees else None


def _comma(items: Sequence[Item]) -> slice | None:
    """One between the adjectives before a noun: `stary, drewniany dom`."""
    at = first_non_adjective(items)
    if not at or items[at].form != ",":
        return None
    rest = items[at + 1 :]
    head = head_place([item for item in rest if item.form != ","])
    is_one = head and items[at - 1].cells(ADJECTIVES) & rest[0].cells(ADJECTIVES)
    return slice(at, at + 1) if is_one else None


def _may_be_governed(items: Sequence[Item], at: int) -> bool:
    """`każdego z członków zarządu`, unlike `ważnej dla nas sprawy`, `wydanej przez sąd decyzji`."""
    before, preposition = items[at - 1], items[1].form
    is_name = before.form.istitle() and preposition not in ("z", "ze")
    is_closed = is_name or before.tag.startswith("ppron") or (at, preposition) == (3, "przez")
    is_genitive = any(case == "gen" for _, case, _ in items[at].cells(NOUNS))
    return is_genitive and not (is_closed and items[at].form.islower())


def _expression(items: Sequence[Item]) -> int:
    """How many words the fixed expression that opens a phrase has. It is never all of them."""
    if len(items) < 2:
        return 0
    first, second = items[0].form.lower(), items[1].form.lower()
    if first in _SHORT:
        return 1 + (second == "." and len(items) > 2)
    if (first, second) in _ADVERBS_OF_TWO:
        return 2 if len(items) > 2 and _takes_adverb(items[2]) else 0
    is_possessive = first in POSSESSIVES or (items[0].form in POLITE and _is_owned(items))
    if is_possessive or _is_particle(items[0]):
        return 1
    is_adverb = first in _OF_DEGREE or items[0].tag.startswith("adv")
    return int(is_adverb and not items[1].form.istitle() and _takes_adverb(items[1]))


def _is_particle(item: Item) -> bool:
    """`tylko`, `też`, `się`; but `około` governs its number."""
    return item.tag == "qub" and item.form.islower() and item.form not in ("około", "ok")


def _takes_adverb(item: Item) -> bool:
    return item.tag.startswith(("adj:", "adv", "ppas", "pact", *NUMERALS))


def _is_owned(items: Sequence[Item]) -> bool:
    """`Pana wniosek`, `Państwa dane`; but not `Pana ministra`, `Pani domu` or `Państwa prawa`."""
    if (head := head_place(items[1:])) is None or not (noun := items[head + 1]).form.islower():
        return False
    readings = [p for p in inflection.parses(noun.form) if p.pos in NOUNS and p.lemma.islower()]
    if items[0].form == "Pani":
        is_title = any(map(people.is_person, readings))
    else:
        is_title = any((parse.case, parse.gender) == ("gen", "m1") for parse in readings)
    may_be_governed = items[0].form == "Państwa" or noun.lemma == "dom"
    return bool(readings) and not is_title and not (may_be_governed and ":gen:" in noun.tag)
