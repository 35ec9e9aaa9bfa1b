"""A city with its district, as stations and addresses have them. Both decline: `Gdańsku Oliwie`."""

from collections.abc import Sequence

from bocian.morphology import inflection
from bocian.morphology.inflection import Parse
from bocian.morphology.spelling import shared_prefix

#: Places around these end in `-owo` and `-ino`, and around the others in `-ów` and `-in`.
_NORTHERN = frozenset(
    "Białystok Bydgoszcz Elbląg Gdańsk Gdynia Koszalin Olsztyn Poznań Sopot Szczecin Toruń".split()
)
CITIES = _NORTHERN | frozenset(
    """
    Bytom Chorzów Częstochowa Gliwice Katowice Kielce Kraków Lublin Łódź Opole Radom Rybnik Rzeszów
    Sosnowiec Tarnów Tychy Wałbrzych Warszawa Wrocław Zabrze
    """.split()
)
#: These do not decline: `w Gdańsku-Północ`.
_SIDES = frozenset({"Północ", "Południe", "Wschód", "Zachód"})


def decline(words: Sequence[str], case: str) -> list[str]:
    """The words in a case, whichever they share, or nothing if they are no such pair."""
    if len(words) < 2 or [*words[1:-1]] not in ([], ["-"]):
        return []
    cities = [city for city in _places(words[0]) if city.lemma in CITIES]
    if cities and words[-1] in _SIDES:
        return [inflection.realise(cities[0], case) or words[0], *words[1:]]
    pairs = [(city, own) for city in cities for own in _places(words[-1]) if own.case == city.case]
    if not pairs or any(district.lemma in CITIES for _, district in pairs):
        return []  # `Warszawa-Kraków` is a route
    if len(words) == 2 and any(_describes(words[1], city) for city, _ in pairs):
        return []
    best = max(pairs, key=lambda pair: _rank(*pair))
    first, last = (inflection.realise(parse, case) for parse in best)
    return [first, *words[1:-1], last] if first and last else []


def _places(word: str) -> list[Parse]:
    """The readings as a place in its own number: `Chojnach` is from `Chojny`, not `Chojna`."""
    own = (p for p in inflection.parses(word) if "geograf" in p.name) if word.istitle() else ()
    return [parse for parse in own if inflection.realise(parse, "nom") == parse.lemma]


def _describes(word: str, city: Parse) -> bool:
    """`Krakowa Głównego` has an adjective, and not the village `Główne`."""
    cell = city.number, city.case, "m3"
    return city.gender == "m3" and any(
        p.pos == "adj" and (p.number, p.case, p.gender) == cell for p in inflection.parses(word)
    )


def _rank(city: Parse, district: Parse) -> tuple[bool, bool, int]:
    is_local = district.lemma.endswith("o") == (city.lemma in _NORTHERN)
    return district.case == "nom", is_local, shared_prefix(district.word, district.lemma)
