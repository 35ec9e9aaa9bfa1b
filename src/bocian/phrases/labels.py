"""A common noun that says what a name is, in the name's case: `pisarza Jana Nowaka`, `rzece Narwi`.

The tagger takes such a name for a genitive that the noun governs wherever it can be one.
"""

from collections.abc import Iterator, Sequence

from bocian.morphology import callings, forenames, inflection, ranks
from bocian.morphology.inflection import ADJECTIVES, Parse
from bocian.morphology.particles import PARTICLES
from bocian.phrases import appositions, patterns, people, place_labels
from bocian.phrases.named import MOST_NAMES
from bocian.phrases.phrase import CONJUNCTIONS, Item

#: A name in the genitive after one of these is its owner's or its patron's.
_OWNED = frozenset("biuro gabinet imię kampania kancelaria komitet ochrona sztab".split())
_POLITE = ranks.PERSONAL | {"pani"}
_ELDERS = frozenset({"babcia", "ciocia", "ciotka", "dziadek", "wuj", "wujek"})
#: After these a name is that of one thing, unlike in `karty SIM` or `telefony Samsung`.
_OF_ONE = frozenset(
    """
    autostrada droga firma fundacja gmina grupa kawiarnia klasa marka miejscowość partia restauracja
    sala spółka szkoła trasa wyspa
    """.split()
)
_AGES = frozenset({"młody", "stary"})
_MOST_WORDS = 12


def split(items: Sequence[Item]) -> tuple[list[str], tuple[Item, ...]] | None:
    """The base forms of the words that are settled, and a person's names, tagged in their case."""
    if not 1 < len(items) <= _MOST_WORDS or not _is_in_name(items[-1].form):
        return None
    for noun, lead in reversed(list(_leads(items))):  # `byłego` is a noun only if no other is
        rest = items[len(lead) :]
        if place := place_labels.base_form(noun, [item.form for item in rest]):
            return [*lead, *place], ()
        if len(rest) == 1 and (lone := _lone_name(noun, rest[0])):
            return lead, (lone,)
        for at in range(len(rest) - 1) if _may_be_person(noun) else ():
            if name := _full_name(noun, rest[at:]):
                if _may_own(name[0].form) and any(map(_takes_name, rest[:at])):
                    return [*lead, *(item.form for item in rest)], ()
                if _is_its_own(noun, rest[:at], name[0]):
                    return [*lead, *(item.form for item in rest[:at])], name
                break
    return None


def names_one(head: Item, rest: Sequence[Item]) -> bool:
    """Whether a noun is the label of one name or number: `autostrady A4`, `marki Nike`."""
    if head.lemma not in _OF_ONE or not head.form.islower() or not rest:
        return False
    first = rest[0].form
    is_listed = any(item.form in CONJUNCTIONS | {",", "-", "–"} for item in rest)
    cases = {parse.case for parse in inflection.parses(first) if parse.name != people.SURNAME}
    is_name = first[:1].isupper() and not rest[0].tag.startswith(ADJECTIVES)
    is_name = is_name and ("gen" not in cases or ("nom" in cases and rest[0].lemma == first))
    is_genitive = any(p[4:6] == ("sg", "gen") for p in inflection.parses(head.form))
    return is_genitive and not is_listed and (is_name or first[:1].isdigit() or first == "nr")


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
            is_declined = is_common and noun.number == "sg" and noun.case not in ("nom", "voc")
            if not (is_declined and (noun.lemma in place_labels.KINDS or _may_be_person(noun))):
                continue
            group = [*(_agreeing(other, noun) for other in items[:at]), noun]
            if title := _second_title(noun, items[at + 1]):
                group.append(title)
            elif _may_describe(item, items[at + 1 :]):
                group += filter(None, [_agreeing(items[at + 1], noun)])
            forms = [parse and inflection.realise(parse, "nom") for parse in group]
            if all(forms):
                yield title or noun, list(filter(None, forms))
        if not item.cells(ADJECTIVES):
            return


def _may_be_person(noun: Parse) -> bool:
    return people.is_person(noun) or (noun.gender == "f" and callings.is_person(noun))


def _second_title(first: Parse, item: Item) -> Parse | None:
    """`księdza proboszcza`, `pani doktor`, `ojca dyrektora`."""
    own = (
        p for p in inflection.parses(item.form) if p.tag == first.tag and p.lemma in ranks.TITLES
    )
    return next((p for p in own if first.lemma in _POLITE or appositions.is_listed(first, p)), None)


def _may_describe(noun: Item, items: Sequence[Item]) -> bool:
    """Whether the first may be an adjective of the noun: not in `prezesa nowego banku`."""
    first, *rest = items
    has_own = bool(rest) and rest[0].lemma.islower() and first.describes(rest[0])
    return not has_own and (first.form.islower() or (noun.form.istitle() and first.describes(noun)))


def _agreeing(item: Item, noun: Parse) -> Parse | None:
    own = (parse for parse in inflection.parses(item.form) if parse.pos in ADJECTIVES)
    return next((parse for parse in own if parse[4:7] == noun[4:7]), None)


def _lone_name(noun: Parse, item: Item) -> Item | None:
    """A surname that can be no club, town or party: `posłanki Kowalskiej`, but `posłanki Lewicy`.

    Or a forename after what children call their elders: `cioci Basi`.
    """
    is_elder = noun.lemma in _ELDERS and item.form.istitle()
    if is_elder and (forename := _reading(item, noun, people.FORENAME)):
        return forename
    is_calling = callings.names_its_bearer(noun) or noun.lemma in ranks.TITLES | _AGES
    surname = _reading(item, noun, people.SURNAME) if is_calling and item.form.istitle() else None
    if not surname or surname.lemma == item.form:
        return None
    others = (p for p in inflection.parses(item.form) if p.pos == "subst" and not p.rare)
    is_sure = surname.lemma.endswith(forenames.SURNAME_ENDINGS["m1"])
    return surname if is_sure or all(parse.name == people.SURNAME for parse in others) else None


def _full_name(noun: Parse, name: Sequence[Item]) -> tuple[Item, ...]:
    is_name = len(name) <= MOST_NAMES and all(_is_in_name(item.form) for item in name)
    if not is_name or not (first := _reading(name[0], noun, people.FORENAME)):
        return ()
    if _is_no_person(name):
        return ()
    return first, *(_reading(item, noun, people.SURNAME) or item for item in name[1:])


def _is_in_name(word: str) -> bool:
    return word.istitle() or word in PARTICLES or word.strip("IVX") in ("-", ".", "")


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
