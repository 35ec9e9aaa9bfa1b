"""Sports clubs, whose names are other things' too until a town follows: `Wisła Kraków`."""

from bocian.morphology import inflection
from bocian.morphology.streets import is_place

_CLUBS = frozenset(
    """
    Ajax Arka Bayer Bayern Benfica Borussia Błękitni Chemik Concordia Czarni Dynamo Elana Garbarnia
    Gwardia Górnik Hetman Huragan Hutnik Inter Iskra Jagiellonia Jeziorak Juventus Karpaty Korona
    Kotwica Lech Lechia Legia Lokomotiw Mazovia Miedź Motor Naprzód Odra Olimpia Orzeł Partizan
    Piast Podbeskidzie Pogoń Polonia Promień Puszcza Radomiak Raków Rapid Real Resovia Ruch Sandecja
    Siarka Skra Slavia Sokół Sparta Spartak Spójnia Stal Start Stilon Stomil Szachtar Trefl Turów
    Unia Victoria Warta Werder Widzew Wigry Wisła Włókniarz Zagłębie Zawisza Zenit Znicz Śląsk Świt
    """.split()
)


def name(word: str) -> str:
    """The club's name that a word is a form of, if any: `Piaście` gives `Piast`."""
    if not word.istitle():
        return ""
    parses = inflection.parses(word) or inflection.guessed_parses(word)
    nominatives = (inflection.realise(parse, "nom") for parse in parses)
    return word if word in _CLUBS else next((n for n in nominatives if n in _CLUBS), "")


def is_seat(words: list[str]) -> bool:
    """Whether some words are a town's name in the nominative: `Lubin`, `Stalowa Wola`."""
    return 0 < len(words) <= 2 and all(word.istitle() for word in words) and _is_town(words)


def _is_town(words: list[str]) -> bool:
    are_nominatives = all(any(p.case == "nom" for p in inflection.parses(word)) for word in words)
    return are_nominatives and any(map(is_place, words))
