"""How a person's names decline. The forename shows the sex, and the sex decides the rest."""

import re
from collections.abc import Sequence
from itertools import takewhile

from bocian.morphology import clubs, forenames, inflection
from bocian.morphology.inflection import Parse
from bocian.morphology.spelling import has_diacritics
from bocian.morphology.streets import is_place
from bocian.morphology.tagset import tagged_cell
from bocian.phrases.phrase import Item

FORENAME, SURNAME = "imię", "nazwisko"
#: A second noun after one of these is one more title of the same woman.
WOMENS_TITLES = ("pani", "panna", "siostra", "matka", "królowa", "koleżanka")
#: How the other feminine nouns that can stand before a woman's name end.
_WOMENS_ENDINGS = (
    *WOMENS_TITLES,
    *"księżna hrabina ciocia babcia mama żona córka radna sąsiadka".split(),
    *"yni rka nka tka lka czka ożka".split(),
)
_POLISH_ADJECTIVE = re.compile(r"(?:[^aeiouyn]ny|owy)$|[scr]z")
#: The dictionary has these as surnames too, but after a name they are a club's seat.
_CITIES = frozenset({"Gdynia", "Lublin", "Poznań", "Radom", "Szczecin", "Warszawa"})
#: Chinese and Korean family names, after which only the last word declines: `Xi Jinpinga`.
_EASTERN = frozenset("Chen Czang Deng Ho Hu Jiang Kim Li Liu Mao Wang Xi Zhang Zhou".split())
_MOST_EASTERN_WORDS = 4
#: These are surnames too, but a forename after one is its label: `w Hucie Ferdynand`.
_LABELLED = frozenset(
    """
    Bar Burza Dolina Dworek Góra Grupa Hala Huta Jezioro Klub Komoda Kopiec Kuter Lalka Lampa Las
    Morze Okręt Orkan Osada Pałac Potok Sala Skała Stan Statek Szkoła Szlak Zatoka
    """.split()
)
_PETS = frozenset("chomik koń kocur kot kotek kotka królik pies piesek suczka sunia".split())
_FAMILIES, _SISTERS = ("owie", "scy", "ccy"), ("skie", "ckie", "dzkie")
_QUOTES = frozenset('"„“”«»')


def opening(items: Sequence[Item]) -> Parse | None:
    """The first word's reading, if it is a forename in the nominative, or a woman's other name."""
    first, *rest = items
    names = [item for item in rest if is_capitalised(item)]
    sex = forenames.sex(first.form, names[-1].form if names else "")
    if not sex or not is_capitalised(first) or _is_other_word(first, rest, sex):
        return _before_a_woman(first) if _names_a_woman(first, rest) else _before_a_man(first, rest)
    return None if is_declined(items) else reading(first.form, sex, FORENAME)


def is_declined(items: Sequence[Item]) -> bool:
    """Whether the forename that comes first is not in the nominative, though it might have been.

    Its surname shows that: `Stanisława Nowaka`, `Miriam Kowalskiej`.
    """
    first, *rest = items
    if not (names := list(takewhile(is_capitalised, rest))):
        return False
    last, may_be_other = names[-1].form, forenames.may_be_declined(first.form)
    own = [p for p in inflection.parses(last) if p.number == "sg" and p.pos != "ger"]
    if own and not any(parse.case == "nom" for parse in own):
        is_fixed = forenames.sex(first.form) == "f" and first.form[-1] not in "aA"
        return may_be_other or (is_fixed and any(parse.gender == "f" for parse in own))
    _, case, gender = tagged_cell(first.tag)
    return may_be_other and gender == "m1" and case != "nom" and last.lower().endswith(("a", "ego"))


def eastern_name(items: Sequence[Item]) -> Parse | None:
    """The last word's reading, if the words are a Chinese or a Korean man's name."""
    first, last = items[0].form, items[-1].form
    if first not in _EASTERN or not 1 < len(items) <= _MOST_EASTERN_WORDS:
        return None
    if not items[1].form.istitle() or not last.isalpha():
        return None
    is_woman = first == "Kim" and len(items) == 2  # `Kim Basinger`
    guess = None if is_woman or last[-1] in "aeiouy" else _guess(last, "m1")
    return guess or inflection.unchanging(last, "m1")


def eastern_base(items: Sequence[Item]) -> list[str]:
    """The base form of such a name, if its last word is tagged as a man's: `Kim Ir Sena`."""
    *firsts, last = items
    is_eastern = _is_mans_name(last) and eastern_name(items)
    return [*(item.form for item in firsts), last.lemma] if is_eastern else []


def after_undeclined_forename(items: Sequence[Item]) -> list[str]:
    """The base form of a man's name whose forename in `-o` is left as it is: `Bruno Schulza`."""
    if len(items) != 2 or not items[0].form.endswith("o") or forenames.sex(items[0].form) != "m1":
        return []
    first, last = items
    cases = {parse.case for parse in inflection.parses(last.form)}
    return [first.form, last.lemma] if _is_mans_name(last) and cases and "nom" not in cases else []


def _is_mans_name(item: Item) -> bool:
    return item.tag.startswith("subst:sg") and item.tag.endswith("m1") and item.lemma.istitle()


def further_name(items: Sequence[Item], head: Parse, *, after_name: bool) -> Parse | None:
    """The first word's reading as one more name of the person whose name or title is `head`."""
    item = items[0]
    is_acronym = item.form.isupper() and not head.word.isupper()
    if not is_capitalised(item) or is_acronym or _is_seat(item.form):
        return None
    is_forename = forenames.sex(item.form) == head.gender
    is_plain = is_forename and not forenames.may_be_declined(item.form)
    if not (after_name or is_plain or ":nom:" in item.tag):
        return None  # `syn Kowalskiego`, `żona Stanisława`
    parses = inflection.parses(item.form)
    cell = "pl", "nom", "f" if item.form.lower().endswith(_SISTERS) else "m1"
    family = [p for p in parses if SURNAME in p.name and p[4:7] == cell]
    if family and (head.number == "pl" or item.form.lower().endswith(_FAMILIES + _SISTERS)):
        return family[0]
    is_genitive = ":gen:" in item.tag and item.lemma.islower() and item.form.lower()[-1] in "auy"
    if head.number == "pl" or (is_genitive and not any(p.case == "nom" for p in parses)):
        return None
    is_last = after_name and not any(map(is_capitalised, items[1:2]))
    return reading(item.form, head.gender, FORENAME if is_forename and not is_last else SURNAME)


def town_as_surname(item: Item, head: Parse) -> Parse | None:
    """Straight after a forename that no club has, a town's name is a surname: `Karl Mannheim`."""
    is_surname = FORENAME in head.name and head.number == "sg" and _is_seat(item.form)
    if not is_surname or clubs.name(head.word, item.form):
        return None
    return reading(item.form, head.gender, SURNAME)


def pets_name(item: Item, head: Parse) -> Parse | None:
    """`pies Burek`. A name that may be a genitive is the owner's: `kot Marka`."""
    if head.lemma not in _PETS or head.number != "sg" or not item.form.istitle():
        return None
    own = [parse for parse in inflection.parses(item.form) if parse.number == "sg"]
    is_named = ":nom:" in item.tag and not any(p.case == "gen" and p.gender != "f" for p in own)
    sex = "f" if item.form.endswith("a") else "m1"
    return reading(item.form, sex, FORENAME) if is_named and item.form[-1] not in "eiy" else None


def seeming_plural(readings: Sequence[Parse], following: Sequence[Item]) -> Parse | None:
    """A foreign forename that is only known as another name's plural: `Cody Rhodes`.

    One in `-e` may be a woman's, so it stays as it is.
    """
    is_plural = all(p.number == "pl" and p.name in (FORENAME, SURNAME) for p in readings)
    if not (readings and is_plural and following and following[0].form.istitle()):
        return None
    word = readings[0].word
    cases = {parse.case for parse in inflection.parses(following[0].form)}
    is_case = any(FORENAME in p.name and p.number == "sg" for p in inflection.parses(word))
    if is_case or word.endswith(_FAMILIES) or (cases and "nom" not in cases):
        return None  # `Igi Świątek`, `Nowakowie`, `Dudy Andrzeja`
    return reading(word, "f" if word.endswith("e") else "m1", FORENAME)


def opens_nickname(items: Sequence[Item]) -> bool:
    """One word in quotation marks, with a surname after it: `"Litza" Friedrich`."""
    if len(items) < 4 or items[0].form not in _QUOTES or items[2].form not in _QUOTES:
        return False
    return items[1].form.istitle() and items[3].form.istitle()


def opens_full_name(items: Sequence[Item]) -> bool:
    return (
        len(items) > 1
        and all(map(is_capitalised, items[:2]))
        and bool(forenames.sex(items[0].form))
    )


def is_person(head: Parse) -> bool:
    if head.gender != "f":
        return head.gender == "m1"
    is_name = FORENAME in head.name or head.name == SURNAME or bool(head.declension)
    return is_name or head.lemma.endswith(_WOMENS_ENDINGS) or _is_title_of_either(head)


def is_capitalised(item: Item) -> bool:
    """Whether a word has a capital, or the tagger takes it to have lost one."""
    return item.form[:1].isalpha() and (item.form[0].isupper() or item.lemma.istitle())


def reading(word: str, sex: str, role: str) -> Parse:
    """The nominative of a man's or a woman's `FORENAME` or `SURNAME`."""
    own = [
        parse
        for parse in inflection.parses(word)
        if parse[3:7] == ("subst", "sg", "nom", sex) and parse.lemma.lower() == word.lower()
    ]
    declines = sex == "m1" or word[-1] in "aAáÁ"
    if usable := [parse for parse in own if role in parse.name] or (own if declines else []):
        return max(usable, key=lambda parse: (parse.lemma.istitle(), not parse.rare))
    guess = _guess(word, sex) if declines else None
    return (guess or inflection.unchanging(word, sex))._replace(name=role)


def _guess(word: str, sex: str) -> Parse | None:
    is_polish = has_diacritics(word) or _POLISH_ADJECTIVE.search(word.lower())
    if sex == "m1" and is_polish and (adjective := inflection.guessed_adjective(word, "sg", sex)):
        return adjective._replace(pos="subst")
    # A name may be shorter than the least stem that other words are allowed: `Un`.
    for parse in inflection.guessed_parses(f"_{word}"):
        if parse[4:7] == ("sg", "nom", sex):
            return parse._replace(word=word, lemma=parse.lemma[1:], lexeme=parse.lexeme[1:])
    return None


def _is_other_word(first: Item, rest: Sequence[Item], sex: str) -> bool:
    """`Pan Nowak`, `Frank Szwajcarski`, `Róża Wiatrów`, and by themselves `Jordan` and `IRA`."""
    parses = inflection.parses(first.form)
    if any(p.lemma == first.form.lower() and p.gender == "m1" and not p.rare for p in parses):
        return True
    is_common = bool(parses) and first.lemma == first.form.lower()
    if not rest:
        is_thing = ":m3" in first.tag and any(parse.tag == first.tag for parse in parses)
        return is_common or is_thing or first.form.isupper()
    if rest[0].form == "-":
        return not any(forenames.sex(item.form) for item in rest[1:2])
    others = inflection.parses(rest[0].form)
    is_surname = any(SURNAME in p.name and p[4:7] == ("sg", "nom", sex) for p in others)
    return is_common and not (is_capitalised(rest[0]) and (is_surname or not others))


def _names_a_woman(first: Item, rest: Sequence[Item]) -> bool:
    """Whether a woman's forename follows at once, or her full name after a title's dependants."""
    place = next((at for at, item in enumerate(rest) if item.form[:1].isupper()), None)
    if place is None or (place and not opens_full_name(rest[place:])):
        return False
    name = rest[place].form
    kinds = {parse.name for parse in inflection.parses(first.form) if parse.case == "nom"}
    owns_nothing = kinds == {SURNAME} and len(rest) == 1  # `Pawlak Aleksandra`
    return forenames.sex(name) == "f" and (owns_nothing or not forenames.may_be_declined(name))


def _before_a_woman(item: Item) -> Parse | None:
    """A title or a surname that might have been a man's: `mecenas Anna Lis`, `Nowak Anna`."""
    parses = inflection.parses(item.form)
    if not parses:
        is_name = is_capitalised(item) and item.tag.startswith("subst") and item.form.isalpha()
        return reading(item.form, "f", SURNAME) if is_name else None
    own = [parse for parse in parses if parse[3:7] == ("subst", "sg", "nom", "f")]
    titles = [parse for parse in own if _is_title_of_either(parse)]
    surnames = [p for p in own if p.name == SURNAME and is_capitalised(item)]
    is_noun = any(parse.lemma.islower() for parse in own)
    if is_noun and (titles or item.form.title() in _LABELLED or item.form.islower()):
        return next(iter(titles), None)
    return next(iter(surnames), None)


def _before_a_man(item: Item, rest: Sequence[Item]) -> Parse | None:
    """A surname that comes first, as in a register, and is a common noun too: `Wróbel Janusz`."""
    names = [other.form for other in rest]
    if not 0 < len(names) <= 2 or not item.form[:1].isupper() or item.form.title() in _LABELLED:
        return None
    if not all(name[:1].isupper() and forenames.sex(name) == "m1" for name in names):
        return None
    own = (p for p in inflection.parses(item.form) if p[4:7] == ("sg", "nom", "m1"))
    return next((parse for parse in own if parse.name == SURNAME), None)


def _is_title_of_either(parse: Parse) -> bool:
    """`minister`, `sędzia`."""
    others = inflection.parses(parse.word)
    return parse.lemma.islower() and any((p.lemma, p.gender) == (parse.lemma, "m1") for p in others)


def _is_seat(word: str) -> bool:
    """`Lech Poznań`, `Piast Gliwice`."""
    own = [parse for parse in inflection.parses(word) if parse.case == "nom"]
    is_other = any(parse.number == "sg" and parse.name != "nazwa_geograficzna" for parse in own)
    return word.title() in _CITIES or (is_place(word) and not is_other and not forenames.sex(word))
