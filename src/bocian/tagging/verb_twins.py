"""Verbs that share their future, and that only the clause tells apart: `stanie`, `stanie się`."""

from collections.abc import Iterator, Sequence
from itertools import compress, count, takewhile

from bocian.tagging.choices import Choice

_STANDING, _FLYING = ("stanąć", "stać"), ("polecieć", "polecić")
_FORMS = frozenset(
    spell(form)
    for form in """
    stanę stane staniesz stanie staniemy staniecie staną stana stań stan stańmy stanmy stańcie
    stancie polecę polece polecisz poleci polecimy polecicie polecą poleć polećcie poleccie
    """.split()
    for spell in (str.lower, str.title, str.upper)
)
_CLAUSE_ENDS = frozenset(", . ; : ? ! i a ale oraz że".split())
_BEFORE, _AFTER = 5, 3


def mend(forms: Sequence[str], choices: list[Choice]) -> None:
    for at in compress(count(), map(_FORMS.__contains__, forms)):
        lemma, tag = choices[at][:2]
        if lemma in _STANDING and tag.endswith(":perf"):
            is_reflexive = any(forms[p].lower() in ("się", "sie") for p in _clause(forms, at))
            choices[at] = choices[at]._replace(lemma=_STANDING[is_reflexive])
        elif lemma in _FLYING:
            has_object = any(_is_object(choices, place) for place in _clause(forms, at))
            choices[at] = choices[at]._replace(lemma=_FLYING[has_object])


def _clause(forms: Sequence[str], at: int) -> Iterator[int]:
    after = range(at + 1, min(at + 1 + _AFTER, len(forms)))
    for side in (after, range(at - 1, max(at - _BEFORE, 0) - 1, -1)):
        yield from takewhile(lambda place: forms[place].lower() not in _CLAUSE_ENDS, side)


def _is_object(choices: Sequence[Choice], at: int) -> bool:
    """One who recommends has an object, which follows no preposition: `poleci dentystę`."""
    if not choices[at].tag.startswith(("subst", "ppron", "adj")) or ":acc" not in choices[at].tag:
        return False
    tags = (choice.tag for choice in reversed(choices[max(at - _AFTER, 0) : at]))
    before = (tag for tag in tags if not tag.startswith(("adj", "num")))
    return not next(before, "").startswith("prep")
