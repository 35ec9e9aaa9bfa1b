"""An adjective between a noun and that noun's genitive, which may agree with either.

It is the second noun's in `budowie nowej drogi`, and the first one's in `radzie nadzorczej spółki`.
"""

from collections.abc import Sequence

from bocian.morphology import adjectives
from bocian.morphology.inflection import ADJECTIVES, NOUNS
from bocian.morphology.tagset import tagged_cell
from bocian.phrases.phrase import Item, head_place

_POINTING = frozenset(
    """
    ten tenże tamten ów taki sam każdy żaden jeden pewien jakiś dany inny cały wszystek niektóry
    poszczególny mój twój swój nasz wasz przyszły zeszły ubiegły były kolejny następny poprzedni
    ostatni tamtejszy niniejszy
    """.split()
)
#: These have a genitive of their own: `nocy pełnej pasji`.
_GOVERNING = frozenset({"pełny", "pełen", "godny", "warty"})
_ORDINALS = frozenset("pierwszy drugi trzeci czwarty piąty szósty siódmy ósmy dziewiąty".split())


def describes_dependant(items: Sequence[Item], at: int) -> bool:
    """Whether the adjective at this place has a genitive after it for its noun, by their tags."""
    head, second = _noun_before(items, at), _noun_after(items, at)
    if head is None or second is None:
        return False
    first, adjective, noun = items[head], items[at], items[second]
    cell = tagged_cell(adjective.tag)
    if cell[1] != "gen" or cell != tagged_cell(noun.tag):
        return False
    if at > head + 1 and describes_dependant(items, at - 1):
        return True
    if adjective.lemma in _ORDINALS and first.lemma.islower():
        return True
    if (cell[2] == "f") != (tagged_cell(first.tag)[2] == "f") and cell[0] == "sg":
        return True  # it cannot be the first's: `Kasy Rolniczego Ubezpieczenia`
    if adjective.form.istitle():  # `kościoła Bożego Ciała`, but `Zarządu Głównego Związku`
        opens_name = first.form.islower() and noun.form.istitle() and adjective.tag[:3] == "adj"
        return opens_name and (bool(noun.cells(NOUNS)) or cell[2] == "m1")
    return leans_right(first, adjective)


def retagged(items: tuple[Item, ...]) -> tuple[Item, ...]:
    """Give the genitive those adjectives that the tagger gave the head only for being near it."""
    if (head := head_place(items)) is None or (second := _noun_after(items, head + 1)) is None:
        return items
    cell = tagged_cell(items[second].tag)
    if cell[1] != "gen" or not items[second].cells(NOUNS):
        return items
    for at in range(head + 1, second):
        moved = [item.in_cell(cell) for item in items[at:second]]
        is_common = items[at].form.islower() and items[second].form.islower()
        opens_name = items[head].form.islower() and items[at].form.istitle()
        is_theirs = leans_right(items[head], items[at]) if is_common else opens_name
        if all(moved) and is_theirs and items[second].form.islower() == is_common:
            return (*items[:at], *filter(None, moved), *items[second:])
    return items


def leans_right(noun: Item, adjective: Item) -> bool:
    """Whether an adjective after this noun is likelier to belong to a further one.

    An active participle has that one for its object: `przepisów dotyczących podwyżek`.
    """
    if adjective.lemma in _POINTING:
        return True
    if not adjective.tag.startswith("adj"):
        return adjective.tag.startswith("ppas") and noun.form.islower()
    if adjective.lemma in _GOVERNING or adjectives.is_set_phrase(noun.lemma, adjective.lemma):
        return False
    return noun.tag.startswith("ger") or adjectives.comes_first(adjective.lemma)


def _noun_before(items: Sequence[Item], at: int) -> int | None:
    return _beyond_adjectives(items, range(at, -1, -1))


def _noun_after(items: Sequence[Item], at: int) -> int | None:
    return _beyond_adjectives(items, range(at, len(items)))


def _beyond_adjectives(items: Sequence[Item], places: range) -> int | None:
    """The place of the noun that ends a run of one or more adjectives."""
    end = next((at for at in places if not items[at].tag.startswith(ADJECTIVES)), places.start)
    return end if end != places.start and items[end].tag.startswith(NOUNS) else None
