"""Streets that the network takes for their patrons: `mieszkam na Piłsudskiego`."""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import attrgetter

from bocian.morphology import patron_streets
from bocian.names.addresses import STREET_TYPE
from bocian.names.labels import Name
from bocian.names.overlay import is_beside, overlapping, overlay
from bocian.names.persons import PERSON
from bocian.records import Token

_LEMMA = attrgetter("lemma")


def with_patron_streets(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each such street in its patron's place."""
    leads = compress(count(), map(patron_streets.LEADS.__contains__, map(_LEMMA, tokens[:-1])))
    own = (at for at in leads if ":m1" in tokens[at + 1].tag or tokens[at + 1].text.istitle())
    return overlay(names, [street for at in own for street in _streets(names, tokens, text, at)])


def _streets(
    names: Sequence[Name], tokens: Sequence[Token], text: str, lead: int
) -> Iterator[Name]:
    if street := _street(names, tokens, text, lead + 1):
        yield street
        is_joined = street.end < len(tokens) and tokens[street.end].lemma in patron_streets.JOINS
        if is_joined and (second := _street(names, tokens, text, street.end + 1)):
            yield second


def _street(names: Sequence[Name], tokens: Sequence[Token], text: str, at: int) -> Name | None:
    if not is_beside(tokens, text, at - 1):
        return None
    street = Name(at, at + 1, STREET_TYPE)
    for found in overlapping(names, street):
        if found.first < at or found.subtype != PERSON:
            return None
        street.end = found.end
    goes_on = is_beside(tokens, text, street.end - 1) and tokens[street.end].text.istitle()
    return street if not goes_on and patron_streets.is_street(tokens, at, street.end) else None
