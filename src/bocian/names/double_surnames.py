"""Double surnames, which the network cuts at the hyphen if a half is a common word: `Całus-Polak`.

`Ribbentrop-Mołotow` are two people, so a forename, an initial, a title or a verb must show one.
"""

import re
from collections.abc import Sequence

from bocian.morphology import dictionary, forenames, inflection, ranks
from bocian.morphology.spelling import CAPITAL, LOWER
from bocian.morphology.streets import is_place
from bocian.names.labels import Name
from bocian.names.overlay import overlapping, overlay, token_at
from bocian.names.persons import FORENAME, PERSON, SURNAME, TITLES
from bocian.names.towns import TOWN
from bocian.records import Token

#: The second half, unless a third follows it.
_SECOND = re.compile(rf"[-–](?<={LOWER}[-–]){CAPITAL}{LOWER}{{2,25}}+(?![-–\w])")
_OWN_TITLES = ranks.PERSONAL | ranks.WOMENS
_OTHER_TITLES = TITLES - {"król"}


def with_double_surnames(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each such person whole."""
    found = []
    for match in _SECOND.finditer(text):
        at = token_at(tokens, match.start() + 1)
        if not 1 < at < len(tokens) or tokens[at].start != match.start() + 1:
            continue
        if tokens[at - 2].text.istitle() and (name := _person(names, tokens, text, at - 2)):
            found.append(name)
    return overlay(names, found)


def _person(names: Sequence[Name], tokens: Sequence[Token], text: str, at: int) -> Name | None:
    """The person whose double surname starts at a place."""
    halves = [Name(at, at + 1, SURNAME), Name(at + 2, at + 3, SURNAME)]
    whole = Name(at, at + 3, PERSON, halves)
    others = overlapping(names, whole)
    if any(other.first <= at and other.end > at + 1 for other in others):
        return _with_last_half(others[0], halves[1])
    second = tokens[at + 2].text
    if any(other.end > whole.end for other in others) or not _is_half(second, at + 2, names):
        return None
    if any(_is_dependant(token) for token in tokens[at + 3 : at + 4]):
        return None
    if others and others[0].first < at:
        return _after_forename(others[0], whole, tokens)
    if tokens[at + 1].text != "-" or not _is_half(tokens[at].text, at, names):
        return None
    if text.endswith("-", 0, tokens[at].start) or forenames.sex(tokens[at].text) == "f":
        return None
    is_found = any(other.subtype == PERSON for other in others) or _is_mans_word(tokens[at])
    return whole if _is_titled(tokens, text, at) or (is_found and _is_hers(tokens, at)) else None


def _with_last_half(name: Name, half: Name) -> Name | None:
    """The network may take the second half into the person, and into none of its parts."""
    is_open = name.subtype == PERSON and name.parts and name.end == half.end
    if not (is_open and name.parts[-1].subtype == SURNAME and name.parts[-1].end == half.first - 1):
        return None
    return Name(name.first, name.end, PERSON, [*name.parts, half])


def _after_forename(name: Name, double: Name, tokens: Sequence[Token]) -> Name | None:
    """A dash may also part a name from a remark, so after one only a woman's surname counts."""
    if name.subtype != PERSON:
        return None
    dash, second = tokens[double.first + 1 : double.end]
    is_hers = tokens[name.first].tag.endswith(":f") and _is_surname(second.text)
    if dash.text != "-" and not (is_hers and not forenames.sex(second.text)):
        return None
    before = [part for part in name.parts if part.end <= double.first]
    parts = before or [Name(name.first, double.first, FORENAME)]
    return Name(name.first, double.end, PERSON, [*parts, *double.parts])


def _is_half(word: str, at: int, names: Sequence[Name]) -> bool:
    """In `Anna Lis-Warszawa` and `Anna Lis-Prezes` the second word is none."""
    types = {name.subtype for name in overlapping(names, Name(at, at + 1, SURNAME))}
    if word.lower() in _OTHER_TITLES or (is_place(word) and TOWN in types):
        return False
    return PERSON in types or _is_surname(word) or not dictionary.analyse(word)


def _is_dependant(token: Token) -> bool:
    """`Anna Nowak-Dział Kadr`."""
    return token.text.istitle() and token.lemma.islower() and ":gen:" in token.tag


def _is_surname(word: str) -> bool:
    return any("nazwisko" in parse.name for parse in inflection.parses(word))


def _is_mans_word(token: Token) -> bool:
    """Before a woman's verb, a word like `Wilk` can only be her surname."""
    return token.tag.startswith("subst:sg:nom:m") and not is_place(token.text)


def _is_titled(tokens: Sequence[Token], text: str, at: int) -> bool:
    if not at or "\n" in text[tokens[at - 1].end : tokens[at].start]:
        return False
    before = tokens[max(at - 2, 0) : at]
    is_short = ranks.ends_short([token.text for token in before])
    return is_short or before[-1].lemma in _OWN_TITLES


def _is_hers(tokens: Sequence[Token], at: int) -> bool:
    """`Wilk-Duch odeszła`, `Rzetelska-Feleszko`."""
    endings = forenames.SURNAME_ENDINGS["f"]
    is_subject = any(token.tag.startswith("praet:sg:f") for token in tokens[at + 3 : at + 4])
    return is_subject or tokens[at].text.endswith(endings) or tokens[at + 2].text.endswith(endings)
