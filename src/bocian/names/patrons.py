"""Squares, bridges and parks, of which the network finds only the patron: `skwer Kościuszki`."""

from collections.abc import Sequence
from itertools import compress, count
from operator import attrgetter

from bocian.morphology import forenames, ranks
from bocian.morphology.tagset import tagged_cell
from bocian.names.addresses import STREET_TYPE
from bocian.names.labels import Name
from bocian.names.overlay import is_beside, overlapping, overlay
from bocian.names.persons import PERSON
from bocian.records import Token

KINDS = frozenset("bulwar estakada kładka most park pasaż rondo skwer wiadukt".split())
_BEFORE_PATRON = ranks.SHORT | {"gen", "im", "marsz", "św"}
_VERBS = ("praet", "fin", "imps", "inf", "impt", "pcon")
#: With one of these a clause takes no object.
_NO_OBJECT = frozenset(
    "się być czekać dojść iść jechać leżeć mieszkać powstać rosnąć stać stanąć trwać".split()
)
_REACH = 5
_LEMMA = attrgetter("lemma")


def with_patrons(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each such place made whole."""
    kinds = compress(count(), map(KINDS.__contains__, map(_LEMMA, tokens)))
    places = (_place(names, tokens, at) for at in kinds if is_beside(tokens, text, at))
    return overlay(names, [place for place in places if place])


def _place(names: Sequence[Name], tokens: Sequence[Token], at: int) -> Name | None:
    first = at + 1
    while first + 2 < len(tokens) and tokens[first].text in _BEFORE_PATRON:
        first += 1 + (tokens[first + 1].text == ".")
    word, found = tokens[first], overlapping(names, Name(at, first + 1, STREET_TYPE))
    if not word.text.istitle() or any(name.first < first for name in found):
        return None
    end = found[0].end if found else first + 1
    if word.tag.startswith("adj") and end == at + 2:
        is_named = tagged_cell(word.tag) == tagged_cell(tokens[at].tag)
    elif first == at + 1 and _lacks_object(tokens, at):
        return None
    else:
        is_named = all(name.subtype == PERSON for name in found) and _is_patron(tokens[first:end])
    return Name(at, end, STREET_TYPE, found) if is_named else None


def _lacks_object(tokens: Sequence[Token], at: int) -> bool:
    """Whether the person may be that of a verb just before: `zatrzymano na moście Jana Lisa`."""
    if not at or not tokens[at - 1].tag.startswith("prep"):
        return False
    before = [t for t in tokens[max(at - _REACH, 0) : at - 1] if not t.tag.startswith("aglt")]
    if any(token.lemma in _NO_OBJECT for token in before):
        return False
    words = (token for token in reversed(before) if not token.tag.startswith(("adv", "qub")))
    return next((token.tag.startswith(_VERBS) for token in words), False)


def _is_patron(words: Sequence[Token]) -> bool:
    """A forename by itself is none, nor is the subject in `na moście Nowak skręcił`."""
    first = words[0]
    if len(words) == 1 and (forenames.sex(first.lemma) or first.lemma.islower()):
        return False
    return any(":gen:" in word.tag and word.lemma != word.text for word in words)
