"""A person's declined names, found by the dictionary alone: `babci Agnieszce`, `Wronie Wojtku`.

Without a sentence the tagger often misreads them, as most surnames are common nouns too.
"""

from collections.abc import Sequence

from bocian.morphology import forenames, inflection
from bocian.morphology.inflection import ADJECTIVES
from bocian.morphology.tagset import Cell
from bocian.phrases import people
from bocian.phrases.phrase import Item

MOST_NAMES = 4
_CELLS = frozenset(
    ("sg", case, sex) for case in ("nom", "gen", "dat", "acc", "inst", "loc") for sex in ("m1", "f")
)


def find(items: Sequence[Item]) -> tuple[list[int], set[Cell]]:
    """The places of the names, and the readings that they share with any titles before them.

    There are none if the names may be a nominative, or a title's genitive: `córce Urszuli`.
    """
    start = next((at for at, item in enumerate(items) if not item.form.islower()), len(items))
    places = [at for at in range(start, len(items)) if items[at].form != "-"]
    names = [items[at].form for at in places]
    if len(items) < 2 or not 0 < len(names) <= MOST_NAMES or not all(map(str.istitle, names)):
        return [], set()
    cells = set(_CELLS).intersection(
        *(_as(name, people.FORENAME, people.SURNAME) for name in names)
    )
    cases = {case for _, case, _ in cells}
    if "nom" in cases or (start and "gen" in cases):
        return [], set()
    if start:
        cells = cells.intersection(*(_as_title(item.form) for item in items[:start]))
    else:
        cells &= _as(names[0], people.FORENAME) | _as(names[-1], people.FORENAME)
    return (places, cells) if cells else ([], set())


def _as(word: str, *roles: str) -> set[Cell]:
    own = (parse for parse in inflection.parses(word) if parse.lemma not in forenames.OBSCURE)
    return {parse[4:7] for parse in own if any(role in parse.name for role in roles)}


def _as_title(word: str) -> set[Cell]:
    own = (parse for parse in inflection.parses(word) if parse.lemma.islower())
    return {parse[4:7] for parse in own if parse.pos in ADJECTIVES or people.is_person(parse)}
