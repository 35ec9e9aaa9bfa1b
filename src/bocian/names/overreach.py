"""Names that the network has run on into a word of another role, which the tags show."""

from collections.abc import Sequence

from bocian.morphology import forenames
from bocian.morphology.streets import is_place
from bocian.names import patrons, works
from bocian.names.addresses import STREET_TYPE
from bocian.names.labels import Name
from bocian.names.persons import FORENAME, PERSON, SURNAME
from bocian.names.towns import TOWN
from bocian.records import Token


def without_overreach(names: Sequence[Name], tokens: Sequence[Token]) -> list[Name]:
    """The outermost `names`, with each such pair of words taken apart."""
    parted = (_parted(n, *tokens[n.first : n.end]) if n.end - n.first == 2 else [n] for n in names)
    return [own for found in parted for own in found]


def _parted(name: Name, first: Token, last: Token) -> list[Name]:
    if name.subtype == PERSON and works.is_work(first, last):
        return [_person(name.first + 1, SURNAME)]
    if name.subtype == PERSON and ":nom:" in first.tag:
        return _after_subject(name, first, last)
    is_site = name.subtype == STREET_TYPE and first.lemma in patrons.KINDS and ":loc:" in first.tag
    if is_site and last.tag == "subst:sg:nom:m1" and last.lemma.istitle():
        return [_person(name.first + 1, SURNAME)]  # `na moście Nowak skręcił`
    return [name]


def _after_subject(name: Name, first: Token, last: Token) -> list[Name]:
    """`Ewa Warszawę lubi`, `Jan da klucz`, `powiedział Nowak Annie`."""
    left, right = name.first, name.first + 1
    if last.text.endswith(("ę", "ą")) and is_place(last.lemma):
        return [_person(left, FORENAME), Name(right, name.end, TOWN)]
    if last.tag.startswith("fin") and last.text.islower():
        return [_person(left, FORENAME if forenames.is_form(first.text) else SURNAME)]
    is_addressee = ":dat:" in last.tag and last.lemma != last.text and forenames.sex(last.lemma)
    if is_addressee and not forenames.is_form(first.text):
        return [_person(left, SURNAME), _person(right, FORENAME)]
    return [name]


def _person(at: int, part: str) -> Name:
    return Name(at, at + 1, PERSON, [Name(at, at + 1, part)])
