"""Names that the network has run on into a word of another role, which the tags show."""

from collections.abc import Sequence

from bocian.morphology import forenames
from bocian.morphology.streets import is_place
from bocian.names import patrons
from bocian.names.labels import Name
from bocian.names.persons import FORENAME, PERSON, SURNAME
from bocian.names.towns import TOWN
from bocian.records import Token


def without_overreach(names: Sequence[Name], tokens: Sequence[Token]) -> list[Name]:
    """The outermost `names`, with each such pair of words taken apart."""
    parted = (_parted(n, *tokens[n.first : n.end]) if n.end - n.first == 2 else [n] for n in names)
    return [own for found in parted for own in found]


def _parted(name: Name, first: Token, last: Token) -> list[Name]:
    left, right = name.first, name.first + 1
    if name.subtype == PERSON and ":nom:" in first.tag:
        is_forename = forenames.is_form(first.text)
        subject = _person(left, FORENAME if is_forename else SURNAME)
        if last.text.endswith(("ę", "ą")) and is_place(last.lemma):  # `Ewa Warszawę lubi`
            return [_person(left, FORENAME), Name(right, name.end, TOWN)]
        if last.tag.startswith("fin") and last.text.islower():  # `Jan da`
            return [subject]
        if (
            ":dat:" in last.tag
            and forenames.sex(last.lemma)
            and last.lemma != last.text
            and not is_forename
        ):
            return [subject, _person(right, FORENAME)]  # `powiedział Nowak Annie`
    is_subject = last.tag == "subst:sg:nom:m1" and last.lemma.istitle()
    if (
        name.subtype == "geogName"
        and is_subject
        and first.lemma in patrons.KINDS
        and ":loc:" in first.tag
    ):
        return [_person(right, SURNAME)]  # `na moście Nowak skręcił`
    return [name]


def _person(at: int, part: str) -> Name:
    return Name(at, at + 1, PERSON, [Name(at, at + 1, part)])
