"""Surnames that the tagger has found after an initial or a title: `W. Wrona`, `wójt Kot`."""

from collections.abc import Sequence
from itertools import compress, count
from operator import attrgetter

from bocian.morphology import ranks
from bocian.morphology.tagset import tagged_cell
from bocian.names.labels import Name
from bocian.names.numbering import label_places
from bocian.names.overlay import cuts_none, overlapping, overlay
from bocian.names.persons import FORENAME, PERSON, SURNAME
from bocian.records import Token

_LEMMA = attrgetter("lemma")


def with_ranked(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with those people that the network missed, cut or mistyped."""
    found = []
    for at in compress(count(1), map(str.istitle, map(_LEMMA, tokens[1:]))):
        before, word = tokens[at - 1 : at + 1]
        if not ranks.may_lead(before.text, before.lemma):
            continue
        if "\n" in text[before.end : word.start] or _goes_on(tokens, text, at):
            continue
        name = _initialled(names, tokens, at) or _titled(names, tokens, at)
        is_free = name and (_is_free(name, names) or _is_house(names, tokens, name))
        if name and is_free and ranks.is_surname(word.text, word.lemma, word.tag):
            found.append(name)
    labels = set(label_places(tokens, text)) if found else ()
    return overlay(names, [name for name in found if name.first not in labels])


def _goes_on(tokens: Sequence[Token], text: str, at: int) -> bool:
    """`prezes Rady Ministrów`, `J. Nowak-Lis`."""
    end = tokens[at].end
    return text.startswith((" ", "-"), end) and text[end + 1 : end + 2].isupper()


def _initialled(names: Sequence[Name], tokens: Sequence[Token], at: int) -> Name | None:
    first = at
    while 1 < first > at - 2 * ranks.MOST_INITIALS and _is_initial(*tokens[first - 2 : first]):
        first -= 2
    if first == at:
        return None
    before, case = tokens[first - 1], tagged_cell(tokens[at].tag)[1]
    if first and case not in ranks.cases_after(before.lemma, before.tag):
        return None
    parts = [Name(place, place + 2, FORENAME) for place in range(first, at, 2)]
    name = Name(first, at + 1, PERSON, [*parts, Name(at, at + 1, SURNAME)])
    # After a list's label the network has found the surname alone: `I. Kowalski`.
    opens = not first or before.text in ".:"
    return None if opens and tokens[first].text in "IVX" and overlapping(names, name) else name


def _is_initial(letter: Token, stop: Token) -> bool:
    is_letter = len(letter.text) == 1 and letter.text.isupper()
    return is_letter and stop.text == "." and stop.start == letter.end


def _titled(names: Sequence[Name], tokens: Sequence[Token], at: int) -> Name | None:
    name, title = Name(at, at + 1, PERSON, [Name(at, at + 1, SURNAME)]), tokens[at - 1]
    lead = _lead(tokens, at)
    if ranks.ends_short(lead) or ranks.ends_polite(lead) or ranks.ends_maiden(lead):
        return name
    short = tokens[max(at - 2, 0)]
    if ranks.follows_short_office(short.lemma, short.tag, tokens[at].text):
        return name
    cell = tagged_cell(title.tag)
    own = tagged_cell(tokens[at].tag)
    if own[2] == "f" and title.text.lower() == title.lemma and cell[2] == "m1":
        cell = own  # `pani poseł Polak`
    if title.lemma not in ranks.TITLES or cell != own:
        return None
    if ranks.may_be_polite(title.text, tokens[at].text):
        return None
    may_be_served = title.lemma in ranks.OFFICES and cell[1] in ("gen", "acc")
    return None if may_be_served and overlapping(names, name) else name


def _is_free(name: Name, names: Sequence[Name]) -> bool:
    """Whether the network has found neither this person nor a name that reaches beyond."""
    others = [(other.first, other.end, other.subtype) for other in overlapping(names, name)]
    return cuts_none(names, name) and (name.first, name.end, PERSON) not in others


def _is_house(names: Sequence[Name], tokens: Sequence[Token], name: Name) -> bool:
    """Whether the network has made a building or a firm of `z domu Wrona`."""
    others = [(other.first + 1, other.end) for other in overlapping(names, name)]
    return others == [(name.first, name.end)] and ranks.ends_maiden(_lead(tokens, name.first))


def _lead(tokens: Sequence[Token], at: int) -> list[str]:
    return [token.text for token in tokens[max(at - ranks.LEAD, 0) : at]]
