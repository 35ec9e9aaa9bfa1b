"""Joining a forename and its surname where the network saw two names, or one.

Lists and forms put the surname first, as NKJP seldom does: `Nowak Anna`. And a surname that is also
a common word is easily missed: `Ewa Sobota`.
"""

import re
from collections.abc import Iterator, Sequence

from bocian.morphology import forenames, inflection, surnames
from bocian.morphology.inflection import ADJECTIVES
from bocian.morphology.spelling import CAPITAL, LOWER
from bocian.names.labels import Name
from bocian.names.overlay import is_beside, overlapping, overlay, token_at
from bocian.records import Token

PERSON, FORENAME, SURNAME = "persName", "persName-forename", "persName-surname"
#: Two words that end an item of a list.
_LISTED = re.compile(rf" ({CAPITAL}{LOWER}{{1,20}}+)(?= ?(?:[-–,;(\t\r\n\d]|\.?$)|\.\s| i )")
#: These are surnames too, but before a forename they are titles.
TITLES = frozenset(
    """
    babka biskup brat car cesarz doktor dyrektor dziadek hetman hrabia kanclerz kapitan kardynał
    kierownik kolega król ksiądz książę major marszałek matka minister mistrz ojciec opat panna
    papież pastor poseł prezes profesor prymas pułkownik radna sędzia senator sołtys starosta szach
    tylko wojewoda wójt wujek
    """.split()
)
_ADJECTIVAL = forenames.SURNAME_ENDINGS["m1"] + forenames.SURNAME_ENDINGS["f"]


def with_full_names(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each lone forename joined to a surname beside it."""
    lone = {name.first for name in names if _is_lone(name)}
    joined = (
        _surname_after(tokens, text, place)
        or _surname_before(tokens, text, place, is_found=place - 1 in lone)
        or (place in lone and _declined_before(tokens, text, place, names))
        for place in sorted({*lone, *_listed(tokens, text)})
    )
    return overlay(names, [name for name in joined if name and _is_free(name, names)])


def full_name(place: int) -> Name:
    """A forename at `place`, and a surname after it."""
    parts = [Name(place, place + 1, FORENAME), Name(place + 1, place + 2, SURNAME)]
    return Name(place, place + 2, PERSON, parts)


def _is_lone(name: Name) -> bool:
    return name.subtype == PERSON and name.end - name.first == 1


def _listed(tokens: Sequence[Token], text: str) -> Iterator[int]:
    for match in _LISTED.finditer(text):
        place = token_at(tokens, match.start(1))
        if 0 < place < len(tokens) and tokens[place - 1].text[0].isupper():
            yield place


def _is_free(name: Name, names: Sequence[Name]) -> bool:
    """Whether the network has found neither this person in parts nor a name that reaches beyond."""
    for other in overlapping(names, name):
        is_same = (other.first, other.end, other.subtype) == (name.first, name.end, PERSON)
        if (is_same and len(other.parts) > 1) or other.first < name.first or other.end > name.end:
            return False
    return True


def _surname_after(tokens: Sequence[Token], text: str, place: int) -> Name | None:
    if not is_beside(tokens, text, place) or not tokens[place + 1].text.istitle():
        return None
    word = tokens[place + 1].text
    if forenames.is_form(word):
        return None
    own = surnames.agreeing(word, tokens[place].text)
    return full_name(place) if any(parse.number == "sg" for parse in own) else None


def _surname_before(
    tokens: Sequence[Token], text: str, place: int, *, is_found: bool
) -> Name | None:
    """A surname that the dictionary lacks counts only if the network has found it."""
    if not is_beside(tokens, text, place - 1) or not tokens[place - 1].text[0].isupper():
        return None
    word = tokens[place - 1].text
    if not (sex := forenames.sex(tokens[place].text, word)):
        return None
    if ":nom:" not in tokens[place].tag and forenames.may_be_declined(tokens[place].text):
        return None  # `dała Kowalska Annie`
    is_new = is_found and ":nom:" in tokens[place - 1].tag and not inflection.parses(word)
    if not (is_new or is_surname(word, tokens[place].text, sex)):
        return None
    return _reversed(tokens, text, place)


def _declined_before(
    tokens: Sequence[Token], text: str, place: int, names: Sequence[Name]
) -> Name | None:
    """A surname in its forename's case: `z Nowakiem Janem`, `dla Wilk Anny`."""
    if place < 2 or not is_beside(tokens, text, place - 1):
        return None
    before, surname, forename = tokens[place - 2 : place + 1]
    others = overlapping(names, Name(place - 1, place, PERSON))
    is_free = all(other.subtype == PERSON for other in others) and before.tag != "interp"
    if not (is_free and surname.text.istitle()) or surname.lemma.lower() in TITLES:
        return None
    own = surnames.agreeing(surname.text, forename.text)
    # A man's accusative is his genitive, which the tagger expects after a noun: `Muchę Andrzeja`.
    tags = forename.tag, forename.tag.replace(":gen:m1", ":acc:m1")
    if not any(f":{p.case}:{p.gender}" in tag for p in own for tag in tags):
        return None
    # One that does not decline may be the subject: `powiedział Nowak Annie`.
    is_shown = any(p.lemma != p.word for p in own) or _takes_no_subject(before)
    return _reversed(tokens, text, place) if is_shown else None


def _takes_no_subject(token: Token) -> bool:
    return token.tag.startswith(("prep", "imps", "impt", "aglt")) or ":pri:" in token.tag


def _reversed(tokens: Sequence[Token], text: str, place: int) -> Name:
    """A forename at `place`, and the surname before it."""
    first = surname_start(tokens, text, place - 1)
    return Name(
        first, place + 1, PERSON, [Name(first, place, SURNAME), Name(place, place + 1, FORENAME)]
    )


def surname_start(tokens: Sequence[Token], text: str, last: int) -> int:
    """Where a surname that ends at `last` starts, as it may be a double one."""
    is_double = last > 1 and text[tokens[last - 2].end : tokens[last].start] == "-"
    return last - 2 if is_double and tokens[last - 2].text[0].isupper() else last


def is_surname(word: str, forename: str, sex: str) -> bool:
    """Whether a word before a forename is a surname in the nominative, and no `Drogi` or `Król`.

    Capitals that the forename lacks mark even those as one.
    """
    parses, lower, cell = inflection.parses(word), word.lower(), ("sg", "nom", sex)
    describes = any(p.pos in ADJECTIVES and p[4:7] == cell for p in parses)
    is_other = lower in TITLES or (describes and not lower.endswith(_ADJECTIVAL))
    if is_other and not (word.isupper() and forename.istitle()):
        return False
    return any("nazwisko" in parse.name and parse[4:7] == cell for parse in parses)
