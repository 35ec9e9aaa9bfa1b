"""People as registers and bibliographies list them: `NOWAK Jan Piotr`, `Sowa D., Dzieje miasta`."""

import re
from collections.abc import Iterator, Sequence

from bocian.morphology import forenames, inflection
from bocian.morphology.spelling import CAPITAL, LOWER
from bocian.names.labels import Name
from bocian.names.overlay import cuts_none, is_beside, overlapping, overlay, token_at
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
_BEFORE_AUTHOR = frozenset(",;.:]()&\n")
#: The same after a comma, as APA's style has them: `Sowa, J., Lis, A. i Kot, E. (2020)`.
_AFTER_COMMA = re.compile(
    rf"\.(?<={LOWER}, {CAPITAL}\.)(?: ?{CAPITAL}\.)?"
    rf"(?=(?:,? [i&]|,) {CAPITAL}[\w-]{{1,40}}+, {CAPITAL}\.|(?: \(red\.\)\.?)? \(\d{{4}})"
)
#: A catalogue's heading, which is all of its field or has the years of a life.
_HEADING = re.compile(rf", (?<={LOWER}, ){CAPITAL}{LOWER}{{1,20}}+(?=;| \(\d{{4}}|\.?$)", re.M)


def with_listed_persons(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each surname joined to two forenames or to initials after it."""
    plain = [*_before_two_forenames(names, tokens, text), *_authors(_INITIALS, tokens, text)]
    found = [name for name in plain if not _holds_town(name, names)]
    found += [*_authors(_AFTER_COMMA, tokens, text), *_headings(names, tokens, text)]
    return overlay(names, [name for name in found if cuts_none(names, name)])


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


def _authors(initials: re.Pattern[str], tokens: Sequence[Token], text: str) -> Iterator[Name]:
    has_comma = initials is _AFTER_COMMA
    for match in initials.finditer(text):
        first, end = token_at(tokens, match.start() - 1), token_at(tokens, match.end())
        last = first - 1 - has_comma
        if last < 0 or end - first not in (2, 4) or not _is_author(tokens[last].text):
            continue
        if not has_comma and forenames.is_form(tokens[last].text):
            continue  # the initial hides a surname: `Jan K.`
        start = surname_start(tokens, text, last)
        before = _mark_before(tokens[start], text)
        if not before or before in _BEFORE_AUTHOR or (before == "i" and has_comma):
            own = [Name(at, at + 2, FORENAME) for at in range(first, end, 2)]
            yield Name(start, end, PERSON, [Name(start, last + 1, SURNAME), *own])


def _headings(names: list[Name], tokens: Sequence[Token], text: str) -> Iterator[Name]:
    """`Mickiewicz, Adam (1798-1855)`. A common word may be a greeting: `Dobra, Marek.`"""
    for match in _HEADING.finditer(text):
        at = token_at(tokens, match.start() + 2)
        if not 1 < at < len(tokens) or tokens[at].end != match.end():
            continue
        surname, forename = tokens[at - 2].text, tokens[at].text
        start = surname_start(tokens, text, at - 2)
        if _mark_before(tokens[start], text) not in ";:\n" or not (sex := forenames.sex(forename)):
            continue
        if forenames.sex(surname):
            continue  # `Obecni: Marek, Adam.`
        name = Name(start, at - 1, SURNAME)
        is_found = any(other.subtype == PERSON for other in overlapping(names, name))
        is_marked = text.startswith((";", " ("), match.end())
        if (is_found or is_marked) and is_surname(surname, forename, sex):
            yield Name(start, at + 1, PERSON, [name, Name(at, at + 1, FORENAME)])


def _mark_before(token: Token, text: str) -> str:
    return text[max(token.start - 2, 0) : token.start].strip(" ")[-1:]


def _is_author(word: str) -> bool:
    if not word.istitle() or word.lower() in _PARTIES:
        return False
    parses = inflection.parses(word)
    return not parses or any("nazwisko" in p.name and p.case == "nom" for p in parses)


def _holds_town(name: Name, names: Sequence[Name]) -> bool:
    """`Radom Jan Piotr`."""
    return any(other.subtype == TOWN for other in overlapping(names, name))
