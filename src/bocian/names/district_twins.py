"""Districts that are also cities, states, men or clubs: one lives `na Pradze`, but `w Pradze`."""

from collections.abc import Sequence

from bocian.morphology.tagset import tagged_cell
from bocian.names.bare_streets import is_abstract
from bocian.names.labels import Name
from bocian.names.towns import DISTRICT
from bocian.records import Token

#: Each with its city's adjective, which does not tell `Widzew` from its club.
_CITIES = {
    "Praga": "warszawski",
    "Włochy": "warszawski",
    "Kazimierz": "krakowski",
    "Widzew": "łódzki",
}
_MOVING = frozenset(
    """
    autobus dojazd dojechać jechać pojechać przeprowadzać przeprowadzić przeprowadzka tramwaj
    wracać wrócić
    """.split()
)
_REACH = 3


def with_district_twins(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each such word typed by the words before it."""
    return [
        Name(name.first, name.end, DISTRICT)
        if tokens[name.first].lemma in _CITIES and _is_district(name, tokens)
        else name
        for name in names
    ]


def _is_district(name: Name, tokens: Sequence[Token]) -> bool:
    at = name.first
    if not at or name.end - at > 1:
        return False
    word, before = tokens[at], tokens[at - 1]
    lemma, case = before.lemma.lower(), tagged_cell(word.tag)[1]
    if lemma == "dzielnica":
        return word.text == word.lemma
    if lemma == _CITIES[word.lemma]:
        return word.lemma != "Widzew" or (at > 1 and tokens[at - 2].lemma == "na" and case == "loc")
    if lemma != "na" or is_abstract(at, tokens):
        return False
    is_bound = any(token.lemma in _MOVING for token in tokens[max(at - 1 - _REACH, 0) : at])
    return case == "loc" or is_bound
