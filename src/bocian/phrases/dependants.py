"""The words of a phrase that its head governs, which stay as they are in the base form."""

from collections.abc import Sequence

from bocian.morphology import forenames, inflection, streets
from bocian.morphology.inflection import ADJECTIVES, NOUNS
from bocian.morphology.tagset import tagged_cell
from bocian.phrases.attachment import describes_dependant
from bocian.phrases.people import WOMENS_TITLES, is_person
from bocian.phrases.phrase import Item, head_place

#: A man who is named by another: the second noun of `zastępcy naczelnika` is no title of the first.
_RELATED = frozenset(
    """
    adwokat asystent brat doradca dziadek kierowca kolega kuzyn mąż morderca następca obrońca ojciec
    opiekun pełnomocnik pomocnik poprzednik potomek przeciwnik przedstawiciel przyjaciel rodzic
    rywal rzecznik sąsiad sobowtór spadkobierca syn szef wnuk wspólnik współpracownik zabójca
    zastępca zwolennik
    """.split()
)
#: The things whose own name may follow them in their case.
_NAMED = frozenset(
    """
    aleja dzielnica firma gmina góra jezioro klub kotka kraj marka miasteczko miasto miejscowość
    osiedle planeta plac portal przełęcz pustynia rzeka serwis spółka statek suka ulica wieś wyspa
    zespół
    """.split()
)
_PRONOUNS = frozenset("co coś cokolwiek nic".split())


def is_governed(items: Sequence[Item], index: int) -> bool:
    opening = items[: index + 1]
    return index > 0 and (
        _has_patron(items)
        or _follows_noun(opening)
        or _follows_preposition(opening)
        or _has_other_case(opening)
        or follows_adjective(opening)
        or describes_dependant(items, index)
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
    rest = [item for at, item in enumerate(rest) if not (at and item.form == "-")]
    if not all(item.tag.startswith((*NOUNS, *ADJECTIVES)) for item in rest):
        return False
    is_human = ":m1" in head.tag or head.lemma in WOMENS_TITLES
    if is_human and not items[-1].lemma.islower():
        name = next(item for item in rest if not item.lemma.islower())
        return _cannot_agree(head, name) or _is_anothers(head, name)
    return any(_opens_genitive(item, head, is_human) for item in rest)


def _cannot_agree(person: Item, name: Item) -> bool:
    """Whether a name is in none of a person's cases, and so is another's: `ojcem Piotra`."""
    cases = {parse.case for parse in inflection.parses(person.form) if parse.lemma == person.lemma}
    readings = inflection.parses(name.form) or inflection.guessed_parses(name.form)
    own = {p.case for p in readings if p[4:7:2] == tagged_cell(name.tag)[::2]}
    return bool(cases) and "gen" in own and cases.isdisjoint(own)


def _is_anothers(person: Item, name: Item) -> bool:
    """`klientów Orlenu` has a thing's name, and `syna Tuska` another man's."""
    kinds = {parse.name for parse in inflection.parses(name.form)}
    if person.lemma in _RELATED and kinds == {"nazwisko"}:
        return True
    number, _, gender = tagged_cell(name.tag)
    is_thing = gender in ("m3", "n") and not any("nazwisko" in kind for kind in kinds)
    return is_thing or (":pl:" in person.tag and number == "sg" and not forenames.sex(name.lemma))


def _follows_preposition(items: Sequence[Item]) -> bool:
    """Whether the last word is a common one after the head's preposition: `z ograniczoną`."""
    if (head := head_place(items)) is None or not items[-1].form.islower():
        return False
    return any(item.tag.startswith("prep") for item in items[head + 1 : -1])


def _has_other_case(items: Sequence[Item]) -> bool:
    """Whether the last word can be in no case of the head: `ludzi zafascynowanych kolebką`."""
    if (head := head_place(items)) is None or head == len(items) - 1:
        return False
    ours, theirs = ({p.case for p in inflection.parses(items[at].form)} for at in (head, -1))
    return items[-1].form.islower() and bool(ours and theirs) and ours.isdisjoint(theirs)


def _opens_genitive(item: Item, head: Item, is_human: bool) -> bool:
    own, heads = tagged_cell(item.tag), tagged_cell(head.tag)
    if own[1] != "gen":
        return False
    if not item.lemma.islower():
        return _is_owner(item, head)
    if item.tag.startswith(NOUNS):
        return head.lemma in _RELATED or not (is_human and own[::2] == heads[::2])
    if any(parse[4:7] == heads for parse in inflection.parses(item.form)):
        return False  # the tagger may be wrong: `w Unii Europejskiej`
    # A noun that does not decline is often tagged as a nominative: `muzeum narodowego`.
    return heads[1] not in ("gen", "nom") or (heads[1] == "nom" and head.lemma in _PRONOUNS)


def _is_owner(name: Item, head: Item) -> bool:
    """A name after a thing: `stolicy Ukrainy`. A town's, a pet's or a woman's may be its own."""
    if not head.form.islower() or name.form.isdigit() or tagged_cell(head.tag)[2] in ("m1", "m2"):
        return False
    if head.lemma in _NAMED:
        return _case(head) != "gen" or name.tag.endswith("m1")
    own = (p for p in inflection.parses(head.form) if p.lemma == head.lemma and p.gender == "f")
    return not (any(map(is_person, own)) and forenames.sex(name.lemma) == "f")


def _case(item: Item) -> str:
    return tagged_cell(item.tag)[1]
