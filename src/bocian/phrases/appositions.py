"""Two nouns that name one thing, and decline together: `spółka córka`, `pani sędzia`."""

from collections.abc import Sequence
from itertools import product

from bocian.morphology import forenames, inflection
from bocian.morphology.inflection import Parse
from bocian.phrases import people
from bocian.phrases.phrase import Item

#: The nouns that each second noun goes with. After others it is a label, which stays: `pole klucz`.
_FIRSTS = {
    second: firsts.split()
    for seconds, firsts in {
        "córka matka siostra": "firma spółka",
        "krzak słup widmo wydmuszka": "firma spółka statek miasto",
        "chłodnia cysterna pułapka wywrotka": "auto naczepa samochód wagon",
        "klucz wytrych": "pojęcie słowo",
        "zlecenie": "umowa",
        "przewodnik": "pies",
        "dachowiec": "kot",
        "sygnatariusz": "kraj",
        "sprawozdawca wnioskodawca senior": "marszałek poseł senator sędzia",
        "dentysta internista orzecznik pediatra rezydent specjalista stażysta weterynarz": "lekarz",
        "architekt budowlaniec chemik elektronik elektryk mechanik": "inżynier technik",
        "fotografik grafik malarz muzyk plastyk rzeźbiarz": "artysta",
        "komisarz": "sędzia",
        "bliźniak": "brat",
        "dyrektor": "ojciec",
        "założyciel": "członek ojciec",
    }.items()
    for second in seconds.split()
}
_MAKES = frozenset(
    """
    cupra dacia fiat ford honda hyundai kia lancia mazda nissan opel seat skoda škoda toyota
    volkswagen
    """.split()
)


def second_noun(item: Item, head: Parse) -> Parse | None:
    """The reading of a word in the nominative, if it declines with the `head` before it."""
    if head.lemma.lower() in _MAKES and head.number == "sg":
        return next((parse for parse in _models(item.form) if parse.case == "nom"), None)
    own = (p for p in inflection.parses(item.form) if p[3:6] == ("subst", head.number, "nom"))
    is_governed = head.number == "pl" and ":sg:gen:" in item.tag  # `matki dziewczynki`
    fitting = [p for p in own if is_listed(head, p) or (_is_feminine(head, p) and not is_governed)]
    return max(fitting, key=lambda parse: parse.gender == head.gender, default=None)


def with_second_noun(items: Sequence[Item], forms: Sequence[str]) -> Sequence[str]:
    """The `forms` of a base form, in which a second noun has followed the first."""
    if len(items) == 3 and items[1].form == "-" and (base := _hyphenated(items, forms)):
        return [*forms[:2], base]
    for at in range(1, len(items)):
        first, second = items[at - 1].form, items[at].form
        if forms[at - 1].lower() in _MAKES and (base := _model_after(first, second)):
            return [*forms[:at], base, *forms[at + 1 :]]
        has_changed = first != forms[at - 1] or first.lower() == "pani"
        is_left = has_changed and second == forms[at] and second.islower()
        if is_left and (base := _base_after(first, forms[at - 1], second)):
            return [*forms[:at], base, *forms[at + 1 :]]
    return forms


def _models(word: str) -> list[Parse]:
    """A word's readings as a car's model in `-a`, which always declines."""
    own = inflection.parses(word) or (inflection.guessed_parses(word) if word.istitle() else [])
    feminine = (p for p in own if (p.pos, p.number, p.gender) == ("subst", "sg", "f"))
    return [p for p in feminine if p.lemma.endswith("a") and (word.istitle() or p.lemma.istitle())]


def _model_after(make: str, word: str) -> str | None:
    """`Oplu Astrze`. A forename is taken for no model."""
    cases = {p.case for p in inflection.parses(make) if p.number == "sg" and p.case != "nom"}
    own = (p for p in _models(word) if p.case in cases and not forenames.sex(p.lemma))
    return next((inflection.realise(parse, "nom") for parse in own), None)


def _hyphenated(items: Sequence[Item], forms: Sequence[str]) -> str | None:
    """The second of two common nouns in one case: `klubu-kawiarni`."""
    first, _, second = (item.form for item in items)
    if first == forms[0] or second != forms[2] or not second.islower():
        return None
    for head, parse in product(inflection.parses(first), inflection.parses(second)):
        is_pair = parse.pos == "subst" and parse[3:6] == head[3:6] and parse.lemma == items[2].lemma
        if is_pair and inflection.realise(head, "nom") == forms[0]:
            return inflection.realise(parse, "nom")
    return None


def _base_after(first: str, base: str, second: str) -> str | None:
    """A woman in the genitive more often owns the first noun: `córki sąsiadki`."""
    readings = inflection.parses(second)
    may_own = first.lower() != "pani" and any(parse.case == "gen" for parse in readings)
    for head, parse in product(inflection.parses(first), readings):
        is_pair = is_listed(head, parse) or (_is_feminine(head, parse) and not may_own)
        if is_pair and parse[3:6] == head[3:6] and inflection.realise(head, "nom") == base:
            return inflection.realise(parse, "nom")
    return None


def is_listed(head: Parse, second: Parse) -> bool:
    return head.lemma in _FIRSTS.get(second.lemma, ())


def _is_feminine(head: Parse, second: Parse) -> bool:
    """A woman's second title, or a river's name. Only those in `-a` decline."""
    if head.gender != "f" or not second.lemma.endswith("a") or second.rare:
        return False
    if head.lemma == "rzeka":
        return second.gender == "f" and "geograf" in second.name
    is_title = second.word.islower() and second.lemma.islower() and people.is_person(second)
    return is_title and head.lemma.islower() and people.is_person(head)
