"""Putting a phrase in any case and number."""

import math
import re
from collections.abc import Mapping, Sequence

from bocian.errors import InputError
from bocian.morphology import forenames, inflection, tagset
from bocian.morphology.inflection import ADJECTIVES
from bocian.morphology.usage import usual_form, usual_noun
from bocian.phrases import brands, conjuncts, fixed, labels, numerals, patterns, people
from bocian.phrases.attachment import describes_dependant
from bocian.phrases.conjuncts import Items
from bocian.phrases.phrase import MOST_WORDS, Item
from bocian.phrases.structure import Member, find_members

CELLS = [(number, case) for number in tagset.NUMBERS for case in tagset.CASES]

_OBLIQUE = re.compile(r"(?:owi|ego|emu|iem|ami|[sc]kim|[sc]kiej|[ąę])$")
_NAMES = {
    "case": {
        "nom": "nominative mianownik",
        "gen": "genitive dopełniacz",
        "dat": "dative celownik",
        "acc": "accusative biernik",
        "inst": "ins instrumental narzędnik",
        "loc": "locative miejscownik",
        "voc": "vocative wołacz",
    },
    "number": {"sg": "sing singular", "pl": "plur plural"},
}


def canonical(category: str, name: object) -> str:
    """NKJP's name for a case or a number, from NKJP's, UD's, the English or the Polish one."""
    for short, others in _NAMES[category].items():
        if str(name).strip().lower() in (short, *others.split()):
            return short
    raise InputError(f"unknown {category} {name!r:.40}; choose among {', '.join(_NAMES[category])}")


def count_text(count: object) -> str:
    """A count as Polish writes it, with a decimal comma."""
    if isinstance(count, bool) or not isinstance(count, int | float) or not abs(count) < 1e18:
        raise InputError(f"count must be a number, not {count!r:.40}")
    if count == math.floor(count):
        return str(int(count))
    return f"{count:.10f}".rstrip("0").replace(".", ",")


def decline(
    items: Sequence[Item], case: str, number: str, count: float | None, usage: Mapping[str, int]
) -> Sequence[str]:
    """The words of a phrase in the nominative, put in a case. What has no such form stays."""
    forms = [item.form for item in items]
    if len(items) > MOST_WORDS or patterns.is_unchanging(forms):
        return forms
    if stretch := fixed.stretch(items):
        own = decline(fixed.without(items, stretch), case, number, count, usage)
        return fixed.restored(own, items, stretch)
    if count is None and number != "pl" and (town := patterns.place(forms, case)):
        return town
    if joined := _conjuncts(items):
        first, rest = (decline(own, case, number, count, usage) for own in joined[::2])
        return [*first, *(item.form for item in joined[1]), *rest]
    if settled := patterns.something(forms, case) or numerals.decline(items, case, usage):
        return settled
    if count is None and not number and (listed := conjuncts.with_adjectives(items, case)):
        return listed
    members = find_members(items)
    if len(members) == len(items) == 1:
        members[0] = Member(*[usual_noun(members[0].noun, usage)] * 2)
    for index, (parse, noun) in members.items():
        own_number, own_case = number or noun.number, case
        if count is not None:
            own_number, own_case = numerals.after_count(count, case, noun.gender)
        if own_number != noun.number and not inflection.realise(noun, own_case, own_number):
            own_number = noun.number  # `drzwi` has no singular
        gender = noun.gender if parse.pos in ADJECTIVES else ""
        form = usual_form if count is None else numerals.counted_form
        forms[index] = form(parse, own_case, own_number, gender, usage) or parse.word
    return forms


def _conjuncts(items: Sequence[Item]) -> tuple[Items, Items, Items] | None:
    """People's names are read together, as they may share a surname."""
    has_person = any(item.form.istitle() and forenames.sex(item.form) for item in items)
    return None if has_person else conjuncts.split(tuple(items), only="nom")


def _is_mans(item: Item) -> bool:
    """A surname that is no adjective of the word before it: `pisma Brzozowskiego`."""
    return item.tag == "subst:sg:gen:m1" and item.lemma.istitle()


def is_nominative(items: Sequence[Item]) -> bool:
    """Whether a phrase can be taken for a base form: `pliki` can, `rady nadzorczej` cannot."""
    if len(items) > MOST_WORDS:
        return False
    if stretch := fixed.stretch(items):
        return is_nominative(fixed.without(items, stretch))
    if _conjuncts(items):
        return True
    if labels.split(items):
        return False
    members = find_members(items)
    heads = [
        (place, member.noun) for place, member in members.items() if member.parse is member.noun
    ]
    if not heads:
        return brands.declining([item.form for item in items]) is not None
    place, head = heads[0]
    if people.FORENAME in head.name and people.opening(items[place:]) == head:
        return True
    if people.FORENAME in head.name and people.is_declined(items[place:]):
        return False
    if head.declension:
        return not _OBLIQUE.search(head.word.lower())
    oblique = {p[4:7] for p in inflection.parses(head.word) if p.case not in ("nom", "acc", "voc")}
    is_one = len(items) == 1 or ":sg:" in items[place].tag
    if (
        head.number == "pl"
        and not head.lemma.islower()
        and is_one
        and any(c[0] == "sg" for c in oblique)
    ):
        return False  # `Warszawy`
    for item in items[place + 1 : place + 2] if place + 1 not in members else ():
        if any(p.pos in ADJECTIVES and p[4:7] in oblique for p in inflection.parses(item.form)):
            if describes_dependant(items, place + 1) or _is_mans(item):
                break
            # With a noun after it, the adjective may be that noun's: `zdanie polskim władzom`.
            has_own = place + 2 < len(items)
            return has_own and head.number == "sg" and head.lemma.lower() == head.word.lower()
    return len(items) == 1 or head.lemma.lower() == items[place].lemma.lower()
