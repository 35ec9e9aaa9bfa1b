"""The words of a phrase that its head governs, which stay as they are in the base form."""

from collections.abc import Sequence
from itertools import takewhile

from bocian.morphology import forenames, inflection, streets
from bocian.morphology.inflection import ADJECTIVES, NOUNS
from bocian.morphology.tagset import tagged_cell
from bocian.phrases.people import WOMENS_TITLES
from bocian.phrases.phrase import Item, head_place

_POINTING = frozenset(
    """
    ten tamten ów taki sam każdy żaden jeden pewien jakiś dany inny cały wszystek poszczególny mój
    twój swój nasz wasz przyszły zeszły ubiegły były kolejny następny poprzedni ostatni tamtejszy
    """.split()
)
_ORDINALS = frozenset("pierwszy drugi trzeci czwarty piąty szósty siódmy ósmy dziewiąty".split())
_PRONOUNS = frozenset("co coś cokolwiek nic".split())


def is_governed(items: Sequence[Item], index: int) -> bool:
    opening = items[: index + 1]
    return index > 0 and (
        _has_patron(items)
        or _follows_noun(opening)
        or _follows_preposition(opening)
        or follows_adjective(opening)
        or describes_dependant(items[index - 1 : index + 2])
    )


def follows_adjective(items: Sequence[Item]) -> bool:
    """Whether the words after an opening adjective are its genitive: `godne tego miejsca`."""
    if len(items) < 2 or not items[0].tag.startswith(ADJECTIVES):
        return False
    cases = {parse.case for parse in inflection.parses(items[0].form) if parse.pos in ADJECTIVES}
    is_common = all(item.form.islower() and _case(item) == "gen" for item in items[1:])
    return is_common and "nom" in cases and "gen" not in cases


def _has_patron(items: Sequence[Item]) -> bool:
    """Whether the phrase is a street's, named in the genitive: `ul. Królowej Jadwigi`."""
    if items[0].lemma.lower() not in streets.STREETS:
        return False
    name = [item for item in items[1:] if item.form != "."]
    if name and (name[0].tag.startswith("brev") or name[0].form.title() in streets.PATRONESSES):
        return True
    for item in name:
        genitives = [parse for parse in inflection.parses(item.form) if parse.case == "gen"]
        if not genitives or item.form.islower() or item.lemma.lower() in streets.DECLINING:
            return False
        if item.tag.startswith(NOUNS) and not any(p.pos in ADJECTIVES for p in genitives):
            return not item.form.lower().endswith(("ej", "ego", "ych", "ich"))
    return False


def _follows_noun(items: Sequence[Item]) -> bool:
    """Whether the last word is a common noun's genitive, or a part of it: `w imieniu klubu`."""
    place = head_place(items)
    if place is None or not items[place].lemma.islower() or _case(items[-1]) != "gen":
        return False
    head, rest = items[place], items[place + 1 :]
    if not all(item.tag.startswith((*NOUNS, *ADJECTIVES)) for item in rest):
        return False
    is_person = ":m1" in head.tag or head.lemma in WOMENS_TITLES
    if is_person and not items[-1].lemma.islower():
        return _cannot_agree(head, next(item for item in rest if not item.lemma.islower()))
    return any(_opens_genitive(item, head, is_person) for item in rest)


def _cannot_agree(person: Item, name: Item) -> bool:
    """Whether a name is in none of a person's cases, and so is another's: `ojcem Piotra`."""
    cases = {parse.case for parse in inflection.parses(person.form) if parse.lemma == person.lemma}
    readings = inflection.parses(name.form) or inflection.guessed_parses(name.form)
    own = {p.case for p in readings if p[4:7:2] == tagged_cell(name.tag)[::2]}
    return bool(cases) and "gen" in own and cases.isdisjoint(own)


def _follows_preposition(items: Sequence[Item]) -> bool:
    """Whether the last word is a common one after the head's preposition: `z ograniczoną`."""
    words = takewhile(lambda item: item.tag.startswith(NOUNS + ADJECTIVES), reversed(items))
    governed = list(words)
    place, head = len(items) - len(governed) - 1, head_place(items)
    if not governed or head is None or place <= head or not items[place].tag.startswith("prep"):
        return False
    return all(item.form.islower() for item in governed)


def _opens_genitive(item: Item, head: Item, is_person: bool) -> bool:
    own, heads = tagged_cell(item.tag), tagged_cell(head.tag)
    if own[1] != "gen":
        return False
    if not item.lemma.islower():
        return _is_owner(item, head)
    if item.tag.startswith(NOUNS):
        return not (is_person and own[::2] == heads[::2])
    if any(parse[4:7] == heads for parse in inflection.parses(item.form)):
        return False  # the tagger may be wrong: `w Unii Europejskiej`
    # A noun that does not decline is often tagged as a nominative: `muzeum narodowego`.
    return heads[1] not in ("gen", "nom") or (heads[1] == "nom" and head.lemma in _PRONOUNS)


def _is_owner(name: Item, head: Item) -> bool:
    """A person's name after a thing: `mieszkaniu Ryszarda`; but `psa Burka`, `poetki Anny`."""
    gender, heads = tagged_cell(name.tag)[2], tagged_cell(head.tag)[2]
    is_woman = gender == "f" and heads != "f" and forenames.sex(name.lemma) == "f"
    return head.form.islower() and heads not in ("m1", "m2") and (gender == "m1" or is_woman)


def _case(item: Item) -> str:
    return tagged_cell(item.tag)[1]


def describes_dependant(items: Sequence[Item]) -> bool:
    """Whether an adjective between two nouns is the second's.

    One that points, counts or has degrees stands before its noun (`budowy nowej drogi`), and one
    that classifies stands after it (`rady nadzorczej spółki`).
    """
    if len(items) < 3:
        return False
    first, adjective, second = items
    cell = tagged_cell(adjective.tag)
    between = first.tag.startswith(NOUNS) and second.tag.startswith(NOUNS)
    if not between or cell[1] != "gen" or cell != tagged_cell(second.tag):
        return False
    if adjective.lemma in _ORDINALS and first.lemma.islower():
        return True
    if adjective.lemma in _POINTING and not adjective.form.istitle():
        return True
    if (cell[2] == "f") != (tagged_cell(first.tag)[2] == "f") and cell[0] == "sg":
        return True  # it cannot be the first's: `Kasy Rolniczego Ubezpieczenia`
    opens_name = first.form.islower() and adjective.form.istitle() and second.form.istitle()
    if (
        opens_name
        and adjective.tag.startswith("adj")
        and (second.lemma.islower() or cell[2] == "m1")
    ):
        return True  # `kościoła Bożego Ciała`
    if adjective.form.istitle() or adjective.lemma.endswith("ny"):
        return False  # these may classify, degrees or not: `Zarządu Głównego Związku`
    return any(
        inflection.find_forms(parse.lexeme, "adj:sg:nom:m1:com")
        for parse in inflection.parses(adjective.form)
        if parse.tag == adjective.tag and parse.tag.endswith(":pos")
    )
