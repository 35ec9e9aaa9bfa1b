"""The streets and towns of addresses, which their pattern shows better than their words do."""

import re
from collections.abc import Sequence

from bocian.morphology import forenames, inflection
from bocian.morphology.inflection import ADJECTIVES
from bocian.morphology.streets import POSTAL_ENDING, STREETS, is_place
from bocian.names.labels import Name
from bocian.names.overlay import is_beside, overlapping, overlay, token_at
from bocian.names.persons import full_name
from bocian.names.towns import TOWN
from bocian.records import Token

STREET_TYPE = "geogName"
_WORD = r"[A-ZĆŁŚŹŻ][^\W\d_]{1,30}+"
#: `Długa`, `11 Listopada`, `gen. W. Andersa`, `Żwirki i Wigury`, `Mieszka I`.
_NAME = (
    rf"(?:\d\d?(?:-go)? )?(?:[^\W\d_]{{1,4}}\. ?){{0,2}}"
    rf"{_WORD}(?:(?:[- ]| i ){_WORD}){{0,3}}+(?:(?<=[a-z]) [IV]\b)?"
)
_HOUSE = r" \d{1,4}[A-Za-z]?\b(?! [A-ZĆŁŚŹŻ][a-z])"
_CODE = r"\d\d-\d{3} "
_KIND = (
    r"(?:UL|AL)\. ?|[UuAaPp]l(?:\. ?|ic[ayąę] |ei |ej[aąę] |ac(?:u|em)? )"
    r"|[Oo]s(?:\. ?|iedl[eau]m? )"
)
_STREET = re.compile(rf"(?P<name>(?P<kind>{_KIND}){_NAME})(?P<house>{_HOUSE})?")
#: Without `ul.`, a street opens its line or field, and a postal code follows its number.
_BARE_STREET = re.compile(rf"(?:^|[,:] )(?P<name>{_NAME}){POSTAL_ENDING.pattern}", re.M)
_TOWN = re.compile(rf"{_CODE}(?P<name>{_WORD}(?:-{_WORD})?)")
_DATE = r"(?:dn(?:ia|\.) ?)?\d\d?(?:\.\d\d?\.| \w{1,12} )\d{4}"
_DATELINE = re.compile(rf"^(?P<name>{_WORD}(?:(?:[- ]| nad ){_WORD}){{0,2}}), {_DATE}", re.M)
_WEEKDAYS = frozenset("Poniedziałek Wtorek Środa Czwartek Piątek Sobota Niedziela".split())
_MOST_TOWN_WORDS = 3


def with_addresses(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with the streets and towns that the network missed or cut."""
    names = [_passer_by(name, tokens) or name for name in names]
    coded = [match for match in _TOWN.finditer(text) if _is_token(match.start(), tokens)]
    bare = [_named(m, tokens, STREET_TYPE) for m in (_BARE_STREET.finditer(text) if coded else ())]
    starts = {street.first for street in bare if street}
    names = [_before_street(name, starts, tokens, text) for name in names] if starts else names
    streets = [
        *(_street(match, names, tokens) for match in _STREET.finditer(text)),
        *(_around(street, names, tokens, is_open=False) for street in bare if street),
    ]
    towns = [
        *(_coded_town(match, names, tokens, text) for match in coded),
        *(_dated_town(match, tokens) for match in _DATELINE.finditer(text)),
    ]
    towns = [town for town in towns if town and _is_new(town, names)]
    named = [n for n in names if n.end - n.first > 1 or not _is_kind(tokens[n.first])]
    return overlay(named, [name for name in streets + towns if name])


def _passer_by(name: Name, tokens: Sequence[Token]) -> Name | None:
    """A patron is never in the nominative, so `na ulicy Jan Nowak` has a person and no street."""
    if name.subtype != STREET_TYPE or name.end - name.first != 3:
        return None
    kind, forename, surname = tokens[name.first : name.end]
    is_person = forenames.sex(forename.text) and ":nom:" in forename.tag and ":nom:" in surname.tag
    if not (_is_kind(kind) and is_person) or forenames.may_be_declined(forename.text):
        return None
    return full_name(name.first + 1)


def _before_street(name: Name, starts: set[int], tokens: Sequence[Token], text: str) -> Name:
    """An addressee does not run on into the next line: `Jan Nowak`, `Prusa 5`."""
    for at in range(name.first + 1, name.end):
        if at in starts and "\n" in text[tokens[at - 1].end : tokens[at].start]:
            return Name(name.first, at, name.subtype, [p for p in name.parts if p.end <= at])
    return name


def _is_kind(token: Token) -> bool:
    return token.lemma in STREETS and token.text.islower()


def _street(match: re.Match[str], names: Sequence[Name], tokens: Sequence[Token]) -> Name | None:
    street = _named(match, tokens, STREET_TYPE)
    if not street or tokens[street.first].lemma.lower() not in STREETS:
        return None
    if any(map(_is_kind, tokens[street.first + 1 : street.end])):
        return None  # `na osiedlu ul. Polna`
    last = tokens[street.end - 1].tag
    is_numbered = match["house"] and ":gen:" in last and not last.startswith("prep")
    if not ("." in match["kind"] or is_numbered or _is_patron(street, names, tokens)):
        return None  # `na ulicy Jan spotkał`, `ulice Warszawy`
    return _around(street, names, tokens, is_open=not match["house"])


def _is_patron(street: Name, names: Sequence[Name], tokens: Sequence[Token]) -> bool:
    """Whether a title or a day opens the street's name, or a full name in the genitive is it."""
    first = tokens[street.first + 1]
    if first.tag.startswith("brev") or first.text[0].isdigit():
        return ":gen:" in tokens[street.end - 1].tag
    return ":gen:" in first.tag and any(
        name.first == street.first + 1 < name.end - 1 and name.subtype in ("persName", "orgName")
        for name in overlapping(names, street)
    )


def _around(
    street: Name, names: Sequence[Name], tokens: Sequence[Token], *, is_open: bool
) -> Name | None:
    """The street with the names inside it, unless the network's is as good.

    Where no house number marks its end, it `is_open`, and may be shorter than it looks.
    """
    others = overlapping(names, street)
    if others and others[0].first < street.first:
        return None
    if others and (others[0].first, others[0].subtype) == (street.first, STREET_TYPE):
        is_cut = others[0].end < street.end and (len(others) > 1 or not is_open)
        is_one = not _joins_two(tokens[street.first : street.end], is_open)
        if tokens[others[0].end - 1].text[0].isupper() and not (is_cut and is_one):
            return None
    street.parts = [o for o in others if o.first > street.first and o.end <= street.end]
    return street


def _joins_two(words: Sequence[Token], is_open: bool) -> bool:
    """`Żwirki i Wigury 1` is one street, and `Długiej i Krótkiej` are two."""
    return any(word.text == "i" for word in words) and (is_open or words[-1].tag.startswith("adj"))


def _coded_town(
    match: re.Match[str], names: Sequence[Name], tokens: Sequence[Token], text: str
) -> Name | None:
    town = _named(match, tokens, TOWN)
    if not town:
        return None
    word, others = tokens[town.first].text, overlapping(names, town)
    if not (others or is_place(word) or _is_adjective(word) or not inflection.parses(word)):
        return None
    if others and not others[-1].subtype.startswith("pers"):
        town.end = max(town.end, others[-1].end)
    while town.end - town.first < _MOST_TOWN_WORDS and (more := _more(town.end, tokens, text)):
        town.end += more
    return town


def _more(end: int, tokens: Sequence[Token], text: str) -> int:
    """How many more words a town's name has: `Nowa Wieś`, `Solec Kujawski`, `Kostrzyn nad Odrą`."""
    if not is_beside(tokens, text, end - 1):
        return 0
    last, word = tokens[end - 1].text, tokens[end].text
    if word == "nad":
        return 2 * (is_beside(tokens, text, end) and tokens[end + 1].text.istitle())
    is_part = _is_adjective(word) or (_is_adjective(last) and is_place(word))
    return int(is_part and word.istitle() and word != "Polska")


def _dated_town(match: re.Match[str], tokens: Sequence[Token]) -> Name | None:
    """In `Środa, 3.05.2024` and `Anna, 3.05.2024` there is none."""
    first = match["name"].replace("-", " ").split()[0]
    is_person = any("imię" in p.name and p.number == "sg" for p in inflection.parses(first))
    is_town = is_place(first) and not is_person and match["name"].title() not in _WEEKDAYS
    return _named(match, tokens, TOWN) if is_town else None


def _is_new(town: Name, names: Sequence[Name]) -> bool:
    return not any(
        other.first < town.first
        or other.end > town.end
        or (other.first, other.end, other.subtype) == (town.first, town.end, TOWN)
        for other in overlapping(names, town)
    )


def _named(match: re.Match[str], tokens: Sequence[Token], subtype: str) -> Name | None:
    start, end = match.span("name")
    first, stop = token_at(tokens, start), token_at(tokens, end)
    is_whole = first < stop and (tokens[first].start, tokens[stop - 1].end) == (start, end)
    return Name(first, stop, subtype) if is_whole else None


def _is_token(offset: int, tokens: Sequence[Token]) -> bool:
    place = token_at(tokens, offset)
    return place < len(tokens) and tokens[place].start == offset


def _is_adjective(word: str) -> bool:
    return any(p.pos in ADJECTIVES and p.case == "nom" for p in inflection.parses(word))
