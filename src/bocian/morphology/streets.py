"""The words of the names of streets and towns."""

import re

from bocian.morphology import inflection

STREETS = frozenset({"ulica", "aleja", "plac", "osiedle"})
#: Streets are named after these women by the surname alone, which looks like a street's adjective.
PATRONESSES = frozenset(
    """
    Boznańskiej Curie Dąbrowskiej Gojawiczyńskiej Jasnorzewskiej Konopnickiej Kownackiej
    Modrzejewskiej Nałkowskiej Orzeszkowej Osieckiej Pawlikowskiej Poświatowskiej Sendlerowej
    Skłodowskiej Szymborskiej Zapolskiej Żmichowskiej
    """.split()
)
#: With an adjective these are a street's own name, and decline: `Nowy Świat`.
DECLINING = frozenset({"świat", "przedmieście", "rynek", "miasto"})
#: A house number and a postal code. The street before them is as it stands on its sign.
POSTAL_ENDING = re.compile(r" \d{1,4}[A-Za-z]?(?:/\d+)?,?\s\d\d-\d{3} ")


def is_place(word: str) -> bool:
    """Whether a word may be a place's name in the nominative."""
    return any("geograf" in p.name and p.case == "nom" for p in inflection.parses(word))
