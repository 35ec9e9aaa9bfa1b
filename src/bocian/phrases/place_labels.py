"""A place's name after the noun for its kind: `miasta Krakowa`, but `miasta Polski`."""

import re

from bocian.morphology import districts, frequencies, inflection
from bocian.morphology.inflection import Parse
from bocian.phrases import patterns

_TOWNS = frozenset({"miasto", "miasteczko", "miejscowość", "wieś"})
#: A genitive after one of these is its own name, unless it is a land's. Not so `dzielnicy Krakowa`.
_NAMED_IN_GENITIVE = _TOWNS | {"planeta", "rzeka", "wyspa"}
KINDS = _NAMED_IN_GENITIVE | frozenset("dzielnica góra jezioro osada potok strumień".split())
_OF_LAND = re.compile("(?:[cjs]ja|(?<!dyn)(?<!ochn)(?<!ześn)ia|szczyzna|[Pp]olska|land|stan)$")
_LANDS = frozenset(
    """
    Afryka Ameryka Antyle Arktyka Atlantyk Azory Bahamy Bałkany Bałtyk Beskidy Białoruś Bieszczady
    Chiny Czechy Egipt Europa Filipiny Hawaje Indie Irak Iran Izrael Kanada Karaiby Karpaty Kaszuby
    Kaukaz Kresy Kujawy Litwa Łotwa Malediwy Mazowsze Mazury Meksyk Niemcy Pacyfik Podhale
    Podkarpacie Podlasie Pomorze Prusy Ruś Sudety Śląsk Tatry Ukraina Węgry Włochy Wołyń Zagłębie
    Żuławy
    """.split()
)


def base_form(noun: Parse, words: list[str]) -> list[str]:
    """The base form of a place's name, if it is declined as the noun is."""
    if noun.lemma not in KINDS or not words:
        return []
    if len(words) > 1:
        is_town = noun.lemma in _TOWNS and patterns.place(words, noun.case) == words
        return base if is_town and (base := patterns.place(words, "nom")) != words else []
    names = [parse for parse in inflection.parses(words[0]) if parse.lemma.istitle()]
    places = [p for p in names if "geograf" in p.name or noun.lemma == "planeta"]
    own = [parse for parse in places if parse.case == noun.case]
    if not own or any(parse[4:6] == ("sg", "nom") for parse in places):
        return []
    best = max(own, key=lambda parse: frequencies.per_billion(parse.lexeme))
    if any(parse.case == "gen" for parse in places) and _may_hold(best.lemma, noun.lemma):
        return []
    return [inflection.realise(best, "nom") or best.word]


def _may_hold(place: str, kind: str) -> bool:
    """Whether a place in the genitive is likely to be where one of that kind lies."""
    if kind == "planeta":
        return False
    is_land = place in _LANDS or _OF_LAND.search(place) is not None
    is_city = place in districts.CITIES and kind not in _TOWNS
    return is_land or is_city or kind not in _NAMED_IN_GENITIVE
