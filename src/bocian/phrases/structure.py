"""Which words of a phrase in the nominative decline with its head, and under which readings.

In `Wojewódzki Sąd Administracyjny w Opolu` the first three do; in `prezydent Andrzej Duda` all do.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bocian.morphology import clubs, foreign_places, inflection, towns
from bocian.morphology.inflection import ADJECTIVES, NOUNS, Parse
from bocian.morphology.particles import PARTICLES
from bocian.morphology.streets import STREETS
from bocian.phrases import appositions, brands, people
from bocian.phrases.patterns import KINDS
from bocian.phrases.phrase import CONJUNCTIONS, POSSESSIVES, Item
from bocian.phrases.readings import agreeing, fit, nominatives

_JOINERS = CONJUNCTIONS | {"ale", "lecz", "czy", "ani", ",", "/", "-", "–"}
#: These open a clause, in which they have their own case.
_RELATIVES = frozenset({"który", "jaki", "czyj"})
#: After these `Polski` is a genitive, unlike in `Bank Polski`.
_OF_A_COUNTRY = frozenset("atlas episkopat herb hymn puchar rekord superpuchar".split())
#: An adjective after these is their own, unless it opens a listed town: `Urząd Pocztowy Konin`.
_OFFICES = frozenset("bank dworzec klub oddział okręg sąd szpital urząd zakład zarząd".split())
_OPENERS = frozenset("\"„“«'(")


class Member(NamedTuple):
    """A word that declines, and the noun that it agrees with (itself, for a noun)."""

    parse: Parse
    noun: Parse


def find_members(items: Sequence[Item]) -> dict[int, Member]:
    """The words that decline, by their places."""
    if last := people.eastern_name(items) if items else None:
        return {len(items) - 1: Member(last, last)}
    forms = [item.form for item in items]
    if (place := clubs.declining(forms)) is not None:
        own = find_members(items[place : place + 1])
        return {place: own[0]} if own else {}
    if (heads := brands.declining(forms)) is not None:
        members = {place: Member(head, head) for place, head in heads.items()}
        for place in heads:
            _add_followers(items, place, members)
        return members
    members = {}
    start: int | None = 0
    while start is not None and (found := _head(items, start)):
        place, head = found
        for index in range(start, place):
            if adjective := agreeing(items[index], head):
                members[index] = Member(adjective, head)
        members[place] = Member(head, head)
        start = _add_followers(items, place, members)
    return members


def _head(items: Sequence[Item], start: int) -> tuple[int, Parse] | None:
    """The first noun that the adjectives before it agree with, or else the last adjective."""
    modifiers: list[Item] = []
    fallback = None
    for index in range(start, len(items)):
        item, following = items[index], items[index + 1 : index + 2]
        if _is_unchanging_place(item, following):
            return index, inflection.unchanging(item.form, "n")
        if _is_transparent(item, following):
            # This abbreviation is the head: `ul. Długa`, but not `prof. Nowak`.
            if item.lemma in STREETS and following and following[0].form == ".":
                name = items[index + 2 : index + 3]
                if not (name and any(p.pos in ADJECTIVES for p in nominatives(name[0]))):
                    return None
            if item.form.lower() == "gm":
                return None  # the name stays: `w gm. Lesznowola`
            continue
        if index == start + 2 and (adjective := _kinds_adjective(items[start], item)):
            return index, adjective
        person = people.opening(items[index:])
        if person and all(agreeing(modifier, person) for modifier in modifiers):
            return index, person
        readings = [p for p in nominatives(item) if all(agreeing(m, p) for m in modifiers)]
        if modifiers:  # `Nowy Rok`
            readings = [p for p in readings if p.name != people.SURNAME] or readings
        adjectives = [parse for parse in readings if parse.pos in ADJECTIVES]
        nouns = [parse for parse in readings if parse.pos not in ADJECTIVES]
        if not modifiers and (person := people.seeming_plural(readings, following)):
            return index, person
        best = max(nouns or adjectives, key=lambda p: fit(p, item, following), default=None)
        if best is None or (best.declension and not _declines_unknown(best, items, index)):
            return fallback
        if not adjectives or (nouns and not _modifies(adjectives, item, items[index + 1 :])):
            return index, best
        is_pronoun = item.lemma == "sam" and bool(modifiers)  # `ten sam` is no shop
        fallback = index, adjectives[0] if is_pronoun else best
        modifiers.append(item)
    return fallback


def _kinds_adjective(kind: Item, item: Item) -> Parse | None:
    """An adjective's reading after an abbreviation, whose gender it has: `woj. śląskie`."""
    short = kind.form.lower()
    gender = "f" if short in ("ul", "al") else KINDS.get(short)
    numbers = ("sg", "pl") if short == "al" else ("sg",)  # `Aleje`
    own = (p for p in nominatives(item) if p.pos in ADJECTIVES and p.gender == gender)
    return next((parse for parse in own if parse.number in numbers), None)


def _modifies(adjectives: Sequence[Parse], item: Item, rest: Sequence[Item]) -> bool:
    """Whether a word that may also be a noun is an adjective: `Polska Agencja`, `Polska Ludowa`."""
    tagged = item.tag.startswith(ADJECTIVES)
    if not tagged and item.form.istitle() and any("imię" in p.name for p in nominatives(item)):
        return False
    cells = {(parse.number, parse.gender) for parse in adjectives}
    for index, other in enumerate(rest):
        if _is_transparent(other, rest[index + 1 : index + 2]):
            continue
        if (
            ":gen:" in other.tag
            and not tagged
            and (other.form[-1:].isupper() or item.form.islower())
        ):
            return False  # `Rada UE`, `powierzchnia podłoża`
        readings = [p for p in nominatives(other) if (p.number, p.gender) in cells]
        nouns = [p for p in readings if p.pos in NOUNS and (tagged or "nazwisko" not in p.name)]
        if len(nouns) == len(readings) or other.tag.startswith(NOUNS):
            return bool(nouns)
    return tagged and not rest and not item.form.istitle()


def _add_followers(items: Sequence[Item], place: int, members: dict[int, Member]) -> int | None:
    """Add what agrees with the head at `place`, and return where a second head may be sought."""
    head = members[place].noun
    named = not items[place].lemma.islower() or people.FORENAME in head.name
    for index in range(place + 1, len(items)):
        item, following = items[index], items[index + 1 : index + 2]
        if named and people.is_person(head) and people.opens_nickname(items[index:]):
            continue
        if item.form in _OPENERS and not (named and people.opens_nickname(items[index - 2 :])):
            return None
        if item.lemma in _RELATIVES or (item.form == "-" and _is_numeral(items[index - 1])):
            return None  # `Stadion X-lecia`
        if item.tag.startswith("brev") or item.form.lower() in PARTICLES:
            if item.lemma in ("imienia", "imię", "do spraw", "numer"):
                return None
        elif item.form.lower() in _JOINERS and not _is_number_one(item, head):
            if following and not agreeing(following[0], head) and not people.is_person(head):
                return index + 1 if _is_conjunct(following[0]) else None
            if item.form != "-" and following and not agreeing(following[0], head):
                return index + 1
        elif named and _follows_surname(items[place : index + 1]) and item.lemma.islower():
            return None  # `Jan Nowak Usługi Budowlane`
        elif index == place + 1 and (
            second := appositions.second_noun(item, head) or people.town_as_surname(item, head)
        ):
            members[index] = Member(second, second)
        elif index == place + 1 and (name := people.pets_name(item, head)):
            members[index] = Member(name, name)
        elif people.is_person(head) and (name := _name_or_title(item, following, head, named)):
            members[index] = Member(name, name)
            named = named or not name.lemma.islower() or bool(name.declension)
        elif (adjective := agreeing(item, head)) and not _governed(item, following, head):
            if _opens_town(item, following, head):
                return index if items[index - 1].form == "-" else None
            members[index] = Member(adjective, head)
        elif not _is_transparent(item, following):
            return _later_person(items, index, head) or _later_conjunct(items, index)
    return None


def _is_number_one(item: Item, head: Parse) -> bool:
    """`czasy I wojny`; in capitals it may be the conjunction."""
    return item.form == "I" and head.word.islower()


def _later_person(items: Sequence[Item], start: int, head: Parse) -> int | None:
    """The name after a title's dependants: `minister finansów Andrzej Domański`."""
    if head.gender in ("m1", "f") and "imię" not in head.name:
        for index in range(start + 1, len(items)):
            if ":sg:nom:" in items[index].tag and people.opens_full_name(items[index:]):
                return index
    return None


def _later_conjunct(items: Sequence[Item], start: int) -> int | None:
    """A second head after the first one's genitives: `ból głowy i gorączka`."""
    for index in range(start, len(items) - 1):
        if items[index].form in CONJUNCTIONS:
            cases = {parse.case for parse in inflection.parses(items[index + 1].form)}
            is_head = "nom" in cases and "gen" not in cases and items[index + 1].form.islower()
            return index + 1 if is_head else None
        if ":gen:" not in items[index].tag:
            break
    return None


def _governed(item: Item, following: Sequence[Item], head: Parse) -> bool:
    """Whether a word that could agree is a noun in the genitive: `historia Śląska`, `moc prawa`.

    In `Politechnika Śląska` the head has a capital too, so this word's capital says nothing.
    """
    has_own = item.lemma.islower() and any(":gen:" in other.tag for other in following)
    if item.form.islower() or (has_own and item.tag.startswith(NOUNS)):  # `Katedra Prawa Karnego`
        is_name = item.form.islower() and not item.lemma.islower()  # `czas polski`
        return item.tag.startswith(NOUNS) and ":gen:" in item.tag and not is_name
    is_place = any(
        parse[4:6] == ("sg", "gen") and "geograf" in parse.name
        for parse in inflection.parses(item.form)
    )
    if not is_place or not item.form.istitle() or head.lemma in STREETS:
        return False
    return head.word.islower() or head.gender == "m1" or head.lemma in _OF_A_COUNTRY


def _follows_surname(items: Sequence[Item]) -> bool:
    """Whether the last word is a noun with a capital, and comes after a forename and a surname."""
    is_noun = items[-1].form.istitle() and items[-1].tag.startswith(NOUNS)
    if not is_noun or _is_numeral(items[-2]):  # `Zygmunt I Stary`
        return False
    return people.opens_full_name(items[-3:-1]) and not people.opens_full_name(items[-2:])


def _is_numeral(item: Item) -> bool:
    return item.form.isdigit() or not item.form.strip("IVXL")


def _opens_town(item: Item, following: Sequence[Item], head: Parse) -> bool:
    """Whether an adjective belongs to the next word, a place's name: `gmina Stalowa Wola`."""
    if people.is_person(head) or not all(i.form.istitle() for i in (item, *following)):
        return False
    if head.word.istitle() and head.lemma in _OFFICES:
        return bool(towns.decline([i.form for i in (item, *following)], "nom"))
    readings = (parse for other in following for parse in nominatives(other))
    return any("geograf" in parse.name and parse[4:7] == head[4:7] for parse in readings)


def _name_or_title(item: Item, following: Sequence[Item], head: Parse, named: bool) -> Parse | None:
    """The word's reading as a name or a second title of the same person."""
    if _is_transparent(item, following) and not (item.form.istitle() and len(item.form) > 1):
        return None
    is_noun = any(parse.pos in NOUNS and parse[4:7] == head[4:7] for parse in nominatives(item))
    if not is_noun and agreeing(item, head):
        return None
    if item.lemma.islower() and not named:
        return _second_title(item, head) or people.further_name(
            [item, *following], head, after_name=named
        )
    return people.further_name([item, *following], head, after_name=named) or _second_title(
        item, head
    )


def _second_title(item: Item, head: Parse) -> Parse | None:
    """`pan prezes`. A woman's is a form that does not decline, or else a governed one."""
    if head.gender != "m1" or not item.tag.startswith(NOUNS) or ":nom:" not in item.tag:
        return None
    nouns = (p for p in nominatives(item) if p.pos in NOUNS and p.name != "nazwisko")
    same = [parse for parse in nouns if parse[4:7] == head[4:7]]
    return max(same, key=lambda parse: (parse.lemma == item.lemma, not parse.rare), default=None)


def _is_unchanging_place(item: Item, following: Sequence[Item]) -> bool:
    """`Togo` and `Los Angeles`, but not `Las Kabacki` or `Los Człowieka`."""
    if item.form not in foreign_places.OPENERS or not following:
        return item.form in foreign_places.UNCHANGING and not any(
            map(people.is_capitalised, following)
        )
    is_polish = any(
        parse.lemma.islower() and (parse.pos in ADJECTIVES or parse.case == "gen")
        for parse in inflection.parses(following[0].form)
    )
    return following[0].form.istitle() and not is_polish


def _is_conjunct(item: Item) -> bool:
    """`Prawo i Sprawiedliwość`, `Bielsko-Biała`."""
    return bool(nominatives(item)) or item.tag == "adja"


def _is_transparent(item: Item, following: Sequence[Item]) -> bool:
    """Whether a word stands among agreeing words without declining: `bardzo`, `II`, `prof.`."""
    if not any(map(str.isalpha, item.form)) or item.form.lower() in _JOINERS | PARTICLES:
        return True
    if following and (item.form in foreign_places.PREFIXES or item.form in POSSESSIVES):
        return True
    if following and following[0].form == "-" and item.form.lower().endswith("o"):
        return item.tag == "adja" or not nominatives(item) or item.tag.startswith("adv")
    if item.form.isupper() and set(item.form) <= set("IVXL"):
        return True
    return item.tag.startswith(("brev", "adja")) or (
        item.tag.startswith(("adv", "qub")) and not inflection.parses(item.form)
    )


def _declines_unknown(head: Parse, items: Sequence[Item], place: int) -> bool:
    """A foreign name of several words declines only if it is a person's."""
    following = items[place + 1 : place + 2]
    if not following or not following[0].form[:1].isupper() or agreeing(following[0], head):
        return True
    return head.gender in ("m1", "f") and all(
        i.tag.startswith(("subst", "brev", "interp")) for i in items
    )
