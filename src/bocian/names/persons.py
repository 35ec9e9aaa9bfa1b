"""Joining a forename and its surname where the network saw two names, or one.

Lists and forms put the surname first, as NKJP seldom does: `Nowak Anna`. And a surname that is also
a common word is easily missed: `Ewa Sobota`.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from operator import attrgetter

from bocian.morphology import forenames, inflection
from bocian.morphology.inflection import ADJECTIVES
from bocian.names.labels import Name
from bocian.records import Token

PERSON, FORENAME, SURNAME = "persName", "persName-forename", "persName-surname"
_CAPITAL, _LOWER = "[A-ZĆŁŚŹŻ]", "[a-ząćęłńóśźż]"
#: Two words that end an item of a list.
_LISTED = re.compile(rf" ({_CAPITAL}{_LOWER}{{1,20}}+)(?= ?(?:[-–,;(\t\r\n\d]|\.?$)|\.\s| i )")
#: These are surnames too, but before a forename they are titles.
_TITLES = frozenset(
    """
    babka biskup brat doktor dyrektor dziadek kapitan kierownik kolega król ksiądz książę major
    marszałek matka minister mistrz ojciec panna papież poseł prezes profesor pułkownik radna
    senator sędzia sołtys starosta tylko wujek wójt
    """.split()
)
_ADJECTIVAL = ("ski", "cki", "dzki", "ska", "cka", "dzka")
_START, _END = attrgetter("start"), attrgetter("end")


def with_full_names(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each lone forename joined to a surname beside it."""
    lone = {name.first for name in names if _is_lone(name)}
    joined: list[Name] = []
    for place in sorted({*lone, *_listed(tokens, text)}):
        name = _surname_after(tokens, text, place)
        name = name or _surname_before(tokens, text, place, is_found=place - 1 in lone)
        if name and _is_free(name, names) and not (joined and joined[-1].end > name.first):
            joined.append(name)
    taken = {index for name in joined for index in range(name.first, name.end)}
    kept = (name for name in names if name.first not in taken)
    return sorted([*kept, *joined], key=attrgetter("first")) if joined else names


def _is_lone(name: Name) -> bool:
    return name.subtype == PERSON and name.end - name.first == 1


def _listed(tokens: Sequence[Token], text: str) -> Iterator[int]:
    for match in _LISTED.finditer(text):
        place = bisect_left(tokens, match.start(1), key=_START)
        if 0 < place < len(tokens) and tokens[place - 1].text[0].isupper():
            yield place


def _is_free(name: Name, names: Sequence[Name]) -> bool:
    """Whether no name of several words holds a part of `name`, unless it is just that."""
    start = bisect_left(names, name.first + 1, key=_END)
    for other in names[start : start + name.end - name.first]:
        is_inside = other.first >= name.first and other.end <= name.end
        is_same = (other.first, other.end, other.subtype) == (name.first, name.end, PERSON)
        if other.first < name.end and (is_same or not is_inside):
            return False
    return True


def _surname_after(tokens: Sequence[Token], text: str, place: int) -> Name | None:
    if not _is_beside(tokens, text, place) or not tokens[place + 1].text.istitle():
        return None
    own = {p[4:7] for p in inflection.parses(tokens[place].text) if "imię" in p.name}
    others = inflection.parses(tokens[place + 1].text)
    if any("imię" in parse.name for parse in others):
        return None
    if not any("nazwisko" in p.name and p[4:7] in own and p.number == "sg" for p in others):
        return None
    parts = [Name(place, place + 1, FORENAME), Name(place + 1, place + 2, SURNAME)]
    return Name(place, place + 2, PERSON, parts)


def _surname_before(
    tokens: Sequence[Token], text: str, place: int, *, is_found: bool
) -> Name | None:
    """A surname that the dictionary lacks counts only if the network has found it."""
    if not _is_beside(tokens, text, place - 1) or not tokens[place - 1].text[0].isupper():
        return None
    word = tokens[place - 1].text
    if not (sex := forenames.sex(tokens[place].text, word)):
        return None
    if ":nom:" not in tokens[place].tag and forenames.may_be_declined(tokens[place].text):
        return None  # `dała Kowalska Annie`
    is_new = is_found and ":nom:" in tokens[place - 1].tag and not inflection.parses(word)
    if not (is_new or _is_surname(word, sex)):
        return None
    first = place - 1
    if first > 1 and text[tokens[first - 2].end : tokens[first].start] == "-":
        first -= 2 * tokens[first - 2].text[0].isupper()
    return Name(
        first, place + 1, PERSON, [Name(first, place, SURNAME), Name(place, place + 1, FORENAME)]
    )


def _is_surname(word: str, sex: str) -> bool:
    """Whether a word is a surname of that sex in the nominative, and no `Drogi` or `Król`."""
    parses, lower = inflection.parses(word), word.lower()
    is_adjective = any(p.pos in ADJECTIVES for p in parses) and not lower.endswith(_ADJECTIVAL)
    if lower in _TITLES or is_adjective:
        return False
    return any("nazwisko" in p.name and p[4:7] == ("sg", "nom", sex) for p in parses)


def _is_beside(tokens: Sequence[Token], text: str, place: int) -> bool:
    """Whether just one space stands between a token and the next."""
    return 0 <= place < len(tokens) - 1 and text[tokens[place].end : tokens[place + 1].start] == " "
