"""Sports clubs, whose names are other things' too until a town follows: `Wisła Kraków`."""

import re

from bocian.morphology import forenames, inflection
from bocian.morphology.spelling import fold
from bocian.morphology.streets import is_place

_CLUBS = frozenset(
    """
    Ajax Anwil Apator Arka Bayer Bayern Bałtyk Benfica Beskid Borussia Broń Bzura Błyskawica
    Błękitni Chemik Chrobry Concordia Cuiavia Czarni Czuwaj Drukarz Dunajec Dynamo Dąb Elana Falubaz
    Flota Garbarnia Granat Grom Gryf Gwardia Gwarek Górnik Hetman Huragan Hutnik Inter Iskra
    Jagiellonia Jeziorak Juventus Karpaty Kolejarz Korona Kotwica Kujawiak Lech Lechia Legia
    Lokomotiw Mazovia Miedź Motor Naprzód Narew Noteć Odra Ogniwo Olimpia Orkan Orlęta Orzeł
    Partizan Pelikan Piast Pilica Podbeskidzie Pogoń Polonia Pomorzanin Promień Przebój Puszcza
    Płomień Radomiak Raków Rapid Real Resovia Rozwój Ruch Sandecja Siarka Skra Slavia Sokół Soła
    Sparta Spartak Spójnia Stal Start Stilon Stomil Strzelec Szachtar Szombierki Trefl Tur Turów
    Unia Victoria Warta Werder Wicher Widzew Wigry Wisła Wisłoka Wkra Wybrzeże Włókniarz Zagłębie
    Zawisza Zenit Zjednoczeni Znicz Zryw Śląsk Świt
    """.split()
)
#: A name in `-a` declines after these: `FC Barcelony`.
_KINDS = frozenset("AC AS FC FK KS SK SSC".split())
_OF_TOWN, _STEM = re.compile(r"(\w{3,}an)(?:k[aiąę]|ce)"), 3


def name(word: str, seat: str) -> str:
    """The club's name that a word is a form of, if any: `Piaście` gives `Piast`.

    A club may also be named after its `seat`: `Sanoczanka Sanok`.
    """
    if not word.istitle():
        return ""
    if (own := _OF_TOWN.fullmatch(word)) and fold(word[:_STEM]) == fold(seat[:_STEM]):
        return f"{own[1]}ka"
    parses = inflection.parses(word) or inflection.guessed_parses(word)
    nominatives = (inflection.realise(parse, "nom") for parse in parses)
    return word if word in _CLUBS else next((n for n in nominatives if n in _CLUBS), "")


def declining(words: list[str]) -> int | None:
    """The place of the one word that declines in a club's name. `Lech Zielonka` may be a man."""
    if len(words) == 2 and words[0] in _KINDS and words[1].endswith("a"):
        return 1
    is_club = is_seat(words[1:]) and name(*words[:2]) == words[0]
    return 0 if is_club and not forenames.sex(words[0]) else None


def is_seat(words: list[str]) -> bool:
    """Whether some words are a town's name in the nominative: `Lubin`, `Stalowa Wola`."""
    return 0 < len(words) <= 2 and all(word.istitle() for word in words) and _is_town(words)


def _is_town(words: list[str]) -> bool:
    if len(words) == 1:  # not `Beskid Śląski`, nor `Rozwoju Bydgoszczy`
        parses = inflection.parses(words[0])
        is_adjective = words[0].endswith(("ski", "skie", "ska", "cki", "ckie", "cka"))
        return not is_adjective and any("geograf" in p.name and p.lemma == words[0] for p in parses)
    are_nominatives = all(any(p.case == "nom" for p in inflection.parses(word)) for word in words)
    return are_nominatives and any(map(is_place, words))
