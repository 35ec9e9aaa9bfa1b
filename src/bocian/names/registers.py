"""People as registers and bibliographies list them: `NOWAK Jan Piotr`, `Sowa D., Dzieje miasta`."""

import re
from collections.abc import Iterator, Sequence

from bocian.morphology import forenames, inflection
from bocian.morphology.spelling import CAPITAL, LOWER
from bocian.names.labels import Name
from bocian.names.overlay import is_beside, overlapping, overlay, token_at
from bocian.names.persons import FORENAME, PERSON, SURNAME, is_surname, surname_start
from bocian.names.towns import TOWN
from bocian.records import Token

#: Initials after a word, and before a title, the next author or a year.
_INITIALS = re.compile(
    rf"\.(?<={LOWER} {CAPITAL}\.)(?: ?{CAPITAL}\.)?(?=, [„\"]?{CAPITAL}{LOWER}| \(\d{{4}})"
)
#: A published judgment hides these behind initials: `Świadek J. K., Prezes Zarządu`.
_PARTIES = frozenset(
    "bank biegły firma gmina miasto pan pani powiat powód pozwany spółka świadek".split()
)
_BEFORE_AUTHOR = frozenset(",;.:]()\n")


def with_listed_persons(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each surname joined to two forenames or to initials after it."""
    found = [*_before_two_forenames(names, tokens, text), *_authors(tokens, text)]
    return overlay(names, [name for name in found if _is_free(name, names)])


def _before_two_forenames(names: list[Name], tokens: Sequence[Token], text: str) -> Iterator[Name]:
    for name in names:
        if name.subtype != PERSON or name.end - name.first != 2:
            continue
        first, before = name.first, name.first - 1
        if not is_beside(tokens, text, before) or not tokens[before].text[0].isupper():
            continue
        surname, forename, second = (token.text for token in tokens[before : name.end])
        sex = forenames.sex(forename)
        if sex and sex == forenames.sex(second) and is_surname(surname, forename, sex):
            start = surname_start(tokens, text, before)
            own = [Name(at, at + 1, FORENAME) for at in (first, first + 1)]
            yield Name(start, name.end, PERSON, [Name(start, first, SURNAME), *own])


def _authors(tokens: Sequence[Token], text: str) -> Iterator[Name]:
    for match in _INITIALS.finditer(text):
        first, end = token_at(tokens, match.start() - 1), token_at(tokens, match.end())
        if not first or end - first not in (2, 4) or not _is_author(tokens[first - 1].text):
            continue
        start = surname_start(tokens, text, first - 1)
        before = text[max(tokens[start].start - 2, 0) : tokens[start].start].strip(" ")
        if not before or before[-1] in _BEFORE_AUTHOR:
            own = [Name(at, at + 2, FORENAME) for at in range(first, end, 2)]
            yield Name(start, end, PERSON, [Name(start, first, SURNAME), *own])


def _is_author(word: str) -> bool:
    """After a forename the initial hides a surname: `Jan K.`"""
    if not word.istitle() or word.lower() in _PARTIES or forenames.is_form(word):
        return False
    parses = inflection.parses(word)
    return not parses or any("nazwisko" in p.name and p.case == "nom" for p in parses)


def _is_free(name: Name, names: Sequence[Name]) -> bool:
    """Whether it cuts no other name, and holds no town: `Radom Jan Piotr`."""
    others = overlapping(names, name)
    return all(name.first <= o.first and o.end <= name.end and o.subtype != TOWN for o in others)
