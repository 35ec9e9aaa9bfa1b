"""A common noun that says what a name is, in the name's case: `pisarza Jana Nowaka`, `rzece Narwi`.

The tagger takes such a name for a genitive that the noun governs wherever it can be one.
"""

import re
from collections.abc import Iterator, Sequence

from bocian.morphology import callings, forenames, frequencies, inflection
from bocian.morphology.inflection import ADJECTIVES, Parse
from bocian.morphology.particles import PARTICLES
from bocian.phrases import patterns, people
from bocian.phrases.named import MOST_NAMES
from bocian.phrases.phrase import Item

#: A genitive after one of these is its own name, unless it is a land's. Not so `dzielnicy Krakowa`.
_NAMED_IN_GENITIVE = frozenset("miasto miasteczko miejscowość planeta rzeka wieś wyspa".split())
_KINDS = _NAMED_IN_GENITIVE | frozenset("dzielnica góra jezioro osada potok strumień".split())
#: A name in the genitive after one of these is its owner's or its patron's.
_OWNED = frozenset("biuro gabinet imię kampania kancelaria komitet ochrona sztab".split())
_MOST_WORDS = 12
_LAND = re.compile(
    r"""(?:[cjs]ja|(?<!dyn)(?<!ochn)(?<!ześn)ia|szczyzna|[Pp]olska|land|stan)$
    |^(?:Afryka|Ameryka|Arktyka|Atlantyk|Bałtyk|Białoruś|Egipt|Europa|Irak|Iran|Izrael|Kanada|Kaukaz
    |Litwa|Łotwa|Mazowsze|Meksyk|Pacyfik|Podhale|Podkarpacie|Podlasie|Pomorze|Ruś|Śląsk|Ukraina
    |Wołyń|Zagłębie)$""",
    re.VERBOSE,
)


def split(items: Sequence[Item]) -> tuple[list[str], tuple[Item, ...]] | None:
    """The base forms of the words that are settled, and a person's names, tagged in their case."""
    if not 1 < len(items) <= _MOST_WORDS or not _is_in_name(items[-1].form):
        return None
    for noun, lead in reversed(list(_leads(items))):  # `byłego` is a noun only if no other is
        rest = items[len(lead) :]
        if noun.lemma in _KINDS and len(rest) == 1 and (place := _place(noun, rest[0].form)):
            return [*lead, place], ()
        for at in range(len(rest) - 1) if people.is_person(noun) else ():
            if name := _full_name(noun, rest[at:]):
                if _may_own(name[0].form) and any(map(_takes_name, rest[:at])):
                    return [*lead, *(item.form for item in rest)], ()
                if _is_its_own(noun, rest[:at], name[0]):
                    return [*lead, *(item.form for item in rest[:at])], name
                break
    return None


def with_owner_whole(items: Sequence[Item], forms: Sequence[str]) -> Sequence[str]:
    """A thing's owner stays, `piosenka Anny German`, and nobody's name declines by half."""
    if len(items) != 3 or not items[0].lemma.islower() or not items[0].tag.startswith("subst"):
        return forms
    noun, first, last = (item.form for item in items)
    if not (first.istitle() and last.istitle() and _may_own(first)):
        return forms
    nouns = (p for p in inflection.parses(noun) if p.lemma == items[0].lemma)
    is_thing = not any(map(callings.is_person, nouns))
    declines = any(p[4:6] == ("sg", "gen") and p.lemma != last for p in inflection.parses(last))
    is_half = declines and (forms[1] == first) != (forms[2] == last)
    return [forms[0], first, last] if is_thing or is_half or _is_no_person(items[1:]) else forms


def _leads(items: Sequence[Item]) -> Iterator[tuple[Parse, list[str]]]:
    """Each declined singular reading of the first noun, and the base forms of its group."""
    for at, item in enumerate(items[:-1]):
        for noun in inflection.parses(item.form):
            is_common = noun.pos == "subst" and noun.lemma.islower() and not noun.rare
            if not is_common or noun.number != "sg" or noun.case in ("nom", "voc"):
                continue
            group = [*(_agreeing(other, noun) for other in items[:at]), noun]
            if _may_describe(items[at + 1 :]):
                group += filter(None, [_agreeing(items[at + 1], noun)])
            forms = [parse and inflection.realise(parse, "nom") for parse in group]
            if all(forms):
                yield noun, list(filter(None, forms))
        if not item.cells(ADJECTIVES):
            return


def _may_describe(items: Sequence[Item]) -> bool:
    """Whether the first may be an adjective of the word before: not in `prezesa nowego banku`."""
    first, *rest = items
    has_own = bool(rest) and rest[0].lemma.islower() and first.describes(rest[0])
    return not has_own and (first.form.islower() or first.tag.startswith(ADJECTIVES))


def _agreeing(item: Item, noun: Parse) -> Parse | None:
    own = (parse for parse in inflection.parses(item.form) if parse.pos in ADJECTIVES)
    return next((parse for parse in own if parse[4:7] == noun[4:7]), None)


def _place(noun: Parse, word: str) -> str | None:
    """The base form of a place's name, if it is declined as the noun is."""
    names = [parse for parse in inflection.parses(word) if parse.lemma.istitle()]
    places = [p for p in names if "geograf" in p.name or noun.lemma == "planeta"]
    own = [parse for parse in places if parse.case == noun.case]
    if not own or any(parse[4:6] == ("sg", "nom") for parse in places):
        return None
    best = max(own, key=lambda parse: frequencies.per_billion(parse.lexeme))
    if any(parse.case == "gen" for parse in places):
        is_land = _LAND.search(best.lemma) and noun.lemma != "planeta"
        if is_land or best.number == "pl" or noun.lemma not in _NAMED_IN_GENITIVE:
            return None
    return inflection.realise(best, "nom")


def _full_name(noun: Parse, name: Sequence[Item]) -> tuple[Item, ...]:
    is_name = len(name) <= MOST_NAMES and all(_is_in_name(item.form) for item in name)
    if not is_name or not (first := _reading(name[0], noun, people.FORENAME)):
        return ()
    if _is_no_person(name):
        return ()
    return first, *(_reading(item, noun, people.SURNAME) or item for item in name[1:])


def _is_in_name(word: str) -> bool:
    return word.istitle() or word in PARTICLES or word.strip("IVX") in ("-", "")


def _is_no_person(name: Sequence[Item]) -> bool:
    """`Lecha Poznań`, `Kazimierza Dolnego`."""
    return bool(patterns.by_pattern([item.form for item in name[:2]]))


def _is_its_own(noun: Parse, between: Sequence[Item], forename: Item) -> bool:
    """Whether the noun only governs the words `between`, and surely not the name after them."""
    if not all(map(_may_be_governed, between)):
        return False
    is_labelled = callings.is_office(noun) if between else callings.names_its_bearer(noun)
    return is_labelled or not _may_own(forename.form)


def _may_be_governed(item: Item) -> bool:
    cases = {parse.case for parse in inflection.parses(item.form)}
    return item.form == "-" or (item.form.isalpha() and (not cases or bool(cases & {"gen", "nom"})))


def _takes_name(item: Item) -> bool:
    """A name after it is its own or its owner's: `doradcy prezydenta Andrzeja Dudy`."""
    own = (parse for parse in inflection.parses(item.form) if parse.lemma == item.lemma)
    return any(parse.lemma in _OWNED or callings.is_person(parse) for parse in own)


def _may_own(forename: str) -> bool:
    own = (p for p in inflection.parses(forename) if people.FORENAME in p.name)
    return any(p[4:6] == ("sg", "gen") and p.lemma != forename for p in own)


def _reading(item: Item, noun: Parse, role: str) -> Item | None:
    own = [p for p in inflection.parses(item.form) if p.tag == noun.tag and role in p.name]
    own = [parse for parse in own if parse.lemma not in forenames.OBSCURE]
    best = max(own, key=lambda p: (p.lemma == item.lemma, p.lemma != p.word), default=None)
    return best and Item(item.form, best.lemma, best.tag)
