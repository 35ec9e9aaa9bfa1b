"""Verbs that share some forms, and that only the clause tells apart: `stanie`, `stanie się`."""

from collections.abc import Iterator, Sequence
from itertools import compress, count, takewhile

from bocian.tagging.choices import Choice
from bocian.tagging.predicates import PREDICATES

_STANDING, _FLYING = ("stanąć", "stać"), ("polecieć", "polecić")
_LAUGHING = ("śmieć", "śmiać")
#: With `się` these are past forms of `podziać`, and no noun or future of `podziałać`.
_GONE = {"podział": "praet:sg:m3:perf", "podziała": "praet:sg:f:perf"}
_FORMS = frozenset(
    spell(form)
    for form in """
    stanę stane staniesz stanie staniemy staniecie staną stana stań stan stańmy stanmy stańcie
    stancie polecę polece polecisz poleci polecimy polecicie polecą poleć polećcie poleccie podział
    podziała śmiał śmiała śmiało śmiali śmiały śmieli śmiałem śmiałam śmiałeś śmiałaś
    """.split()
    for spell in (str.lower, str.title, str.upper)
)
_CLAUSE_ENDS = frozenset(", . ; : ? ! i a ale oraz że".split())
_BEFORE, _AFTER = 5, 3


def mend(forms: Sequence[str], choices: list[Choice]) -> None:
    for at in compress(count(), map(_FORMS.__contains__, forms)):
        lemma, tag = choices[at][:2]
        if lemma in _STANDING and tag.endswith(":perf"):
            choices[at] = choices[at]._replace(lemma=_STANDING[_is_reflexive(forms, at)])
        elif lemma in _LAUGHING and tag.startswith("praet"):
            dares = any(choices[place].tag.startswith("inf") for place in _after(forms, at))
            laughs = _is_reflexive(forms, at) and not dares
            choices[at] = choices[at]._replace(lemma=_LAUGHING[laughs])
        elif forms[at] in _GONE and lemma != "podziać" and _asks_where(forms, choices, at):
            choices[at] = Choice.of("podziać", _GONE[forms[at]])
        elif lemma in _FLYING:
            has_object = any(_is_object(choices, place) for place in _clause(forms, at))
            choices[at] = choices[at]._replace(lemma=_FLYING[has_object])


def _is_reflexive(forms: Sequence[str], at: int) -> bool:
    return any(forms[place].lower() in ("się", "sie") for place in _clause(forms, at))


def _asks_where(forms: Sequence[str], choices: Sequence[Choice], at: int) -> bool:
    """`gdzie się podziała`, in a clause with no other verb."""
    clause = list(_clause(forms, at))
    has_where = any(forms[place].lower().startswith("gdzie") for place in clause)
    has_verb = any(choices[place].tag.startswith(PREDICATES) for place in clause)
    return has_where and not has_verb and _is_reflexive(forms, at)


def _clause(forms: Sequence[str], at: int) -> Iterator[int]:
    yield from _after(forms, at)
    yield from _within(forms, range(at - 1, max(at - _BEFORE, 0) - 1, -1))


def _after(forms: Sequence[str], at: int) -> Iterator[int]:
    return _within(forms, range(at + 1, min(at + 1 + _AFTER, len(forms))))


def _within(forms: Sequence[str], places: range) -> Iterator[int]:
    return takewhile(lambda place: forms[place].lower() not in _CLAUSE_ENDS, places)


def _is_object(choices: Sequence[Choice], at: int) -> bool:
    """One who recommends has an object, which follows no preposition: `poleci dentystę`."""
    if not choices[at].tag.startswith(("subst", "ppron", "adj")) or ":acc" not in choices[at].tag:
        return False
    tags = (choice.tag for choice in reversed(choices[max(at - _AFTER, 0) : at]))
    before = (tag for tag in tags if not tag.startswith(("adj", "num")))
    return not next(before, "").startswith("prep")
