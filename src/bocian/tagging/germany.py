"""`Niemcy` is a state or its people, as its verb shows: `Niemcy napadły`, `Niemcy napadli`."""

from collections.abc import Sequence

from bocian.tagging.choices import Choice

FORMS = frozenset({"Niemcy", "NIEMCY", "niemcy"})

_STATE, _PEOPLE = Choice.of("Niemcy", "subst:pl:nom:n"), Choice.of("Niemiec", "subst:pl:nom:m1")
_CLAUSE_ENDS = ("interp", "comp")
_JOINS = frozenset({",", "i", "oraz", "czy", "albo", "lub", "ani"})
_PRESENT = ("fin:pl", "bedzie:pl")
_PAST = ("praet:pl", "winien:pl")
_REACH = 8


def reading(choices: Sequence[Choice], at: int) -> Choice:
    """The network knows too few states that are plural, and mostly takes it for the people."""
    if ":nom:" not in choices[at].tag:
        return choices[at]
    if any(_is_joined_to_place(choices, at, step) for step in (1, -1)):
        return _STATE
    tag = _telling_tag(choices, at, 1) or _telling_tag(choices, at, -1)
    return choices[at] if not tag else _PEOPLE if ":m1:" in tag else _STATE


def _is_joined_to_place(choices: Sequence[Choice], at: int, step: int) -> bool:
    """`Niemcy i Francja`, but not `Niemcy i Francuzi`."""
    if not 0 <= at + 2 * step < len(choices) or choices[at + step].lemma not in _JOINS:
        return False
    lemma, tag = choices[at + 2 * step][:2]
    is_name = lemma.istitle() and tag.startswith("subst") and ":nom:" in tag
    return is_name and not tag.endswith("m1")


def _telling_tag(choices: Sequence[Choice], at: int, step: int) -> str:
    """That of the nearest word on one side that agrees with the subject in gender."""
    follows_copula = False
    for place in range(at + step, min(max(at + step * _REACH, -1), len(choices)), step):
        lemma, tag = choices[place][:2]
        is_predicate = follows_copula and tag.startswith(("adj:pl:nom", "ppas:pl:nom"))
        if tag.startswith(_PAST) or is_predicate:
            return tag
        follows_copula = follows_copula or (step > 0 and lemma == "być")
        is_other_verb = tag.startswith(_PRESENT) and lemma != "być"
        if is_other_verb or tag.startswith((*_CLAUSE_ENDS, "conj", "subst:pl:nom")):
            break
    return ""
