"""A man's surname after a particle, which the model takes for a dependant: `Jana van Eycka`."""

from collections.abc import Sequence

from bocian.morphology import forenames, inflection
from bocian.morphology.particles import ITALIAN, PARTICLES
from bocian.morphology.spelling import copy_capitals
from bocian.morphology.tagset import tagged_cell
from bocian.phrases.edits import edits
from bocian.phrases.phrase import Item

_OBLIQUE = frozenset({"gen", "dat", "acc", "inst", "loc"})
#: A surname after these seldom ends in `-o`.
_GERMANIC = ("van", "von")


def with_surname(items: Sequence[Item], forms: Sequence[str]) -> Sequence[str]:
    """The base `forms` of a phrase, with the surname that ends it put in the nominative too."""
    first = last = len(items) - 1
    while first > 0 and items[first - 1].form.lower() in PARTICLES:
        first -= 1
    if first == last or not (items[last].form.istitle() and items[last].form.isalpha()):
        return forms
    found = list(forms)
    if not first:
        cases = _own_cases(items[last])
    elif _is_mans(forename := forms[first - 1]):
        own = (edit for edit in edits(items[first - 1]) if edit.text == forename)
        is_declined = forename != items[first - 1].form
        cases = {case for edit in own for _, case, _ in edit.cells if is_declined}
        if is_declined and items[first].form in ITALIAN and forenames.sex(f"{forename}o"):
            found[first - 1] += "o"  # `Leonarda da Vinci`
    else:
        return forms
    is_doubtful = forms[last].endswith("o") and items[first].form in _GERMANIC
    if forms[last] == items[last].form or is_doubtful:
        found[last] = _nominative(items[last].form, cases & _OBLIQUE)
    return found


def _is_mans(forename: str) -> bool:
    """A woman's name that the dictionary lacks either ends in `-a`, or has not been declined."""
    sex = forenames.sex(forename)
    return sex == "m1" if sex else forename.istitle() and not forename.endswith("a")


def _own_cases(surname: Item) -> set[str]:
    """With no forename, the dictionary shows the case (`van Gogha`), or else the tagger does."""
    if known := inflection.parses(surname.form):
        return set() if any(p.case == "nom" for p in known) else {p.case for p in known}
    return {tagged_cell(surname.tag)[1]} if surname.lemma != surname.form else set()


def _nominative(surname: str, cases: set[str]) -> str:
    """The dictionary's reading comes first, and then one that only drops an ending."""
    known, guessed = (
        [parse for parse in parses if parse[4:7:2] == ("sg", "m1") and parse.case in cases]
        for parses in (inflection.parses(surname), inflection.guessed_parses(surname))
    )
    guessed.sort(key=lambda parse: not surname.lower().startswith(parse.lemma))
    return next((copy_capitals(parse.lemma, surname) for parse in (*known, *guessed)), surname)
