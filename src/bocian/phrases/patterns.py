"""Base forms that a phrase's pattern settles, whatever its tags. Each gives nothing if in doubt."""

import re

from bocian.morphology import clubs, districts, inflection, towns
from bocian.morphology.inflection import ADJECTIVES
from bocian.morphology.months import MONTHS

#: The genders of the places whose kind is often abbreviated before an adjective.
KINDS = {"pow": "m3", "woj": "n", "jez": "n", "os": "n"}
_PARTS_OF_TEXTS = frozenset("art ust pkt par § rozdz zał poz str".split())
_FRACTION = re.compile(r"\d+[,.]\d+|pół|ćwierć")
_MOST_WORDS = 5
_SOMETHINGS = frozenset({"coś", "nic", "cokolwiek"})
_ADJECTIVES_CASE = dict.fromkeys(("nom", "acc", "voc"), "gen")


def by_pattern(words: list[str]) -> list[str]:
    if is_unchanging(words):
        return words
    if not 1 < len(words) <= _MOST_WORDS:
        return []
    found = place(words, "nom") or something(words, "nom")
    return found or _club(words) or _abbreviated_place(words)


def place(words: list[str], case: str) -> list[str]:
    """A listed town, or a city with its district."""
    return towns.decline(words, case) or districts.decline(words, case)


def something(words: list[str], case: str) -> list[str]:
    """`coś nowego` has its adjective in the genitive, but `czymś nowym` has one that agrees."""
    if len(words) != 2:
        return []
    for pronoun in (p for p in inflection.parses(words[0]) if p.lemma in _SOMETHINGS):
        cell = "sg", _ADJECTIVES_CASE.get(pronoun.case, pronoun.case), "n"
        for parse in inflection.parses(words[1]):
            if parse.pos in ADJECTIVES and parse[4:7] == cell and words[1].islower():
                own = _ADJECTIVES_CASE.get(case, case)
                first = max(inflection.variants(pronoun, case), key=len, default=words[0])
                return [first, inflection.realise(parse, own) or words[1]]
    return []


def is_unchanging(words: list[str]) -> bool:
    """These are the same in every case: `15 marca`, `art. 5 ustawy`, `p.o. szefa`, `0,5 litra`."""
    first, second = [*(word.lower() for word in words[:3] if word != "."), "", ""][:2]
    is_date = first.isdigit() and len(first) <= 2 and second in MONTHS
    if _FRACTION.fullmatch(first):
        return any(parse[3:6] == ("subst", "sg", "gen") for parse in inflection.parses(second))
    return is_date or first == "p.o" or (first in _PARTS_OF_TEXTS and second[:1].isdigit())


def _club(words: list[str]) -> list[str]:
    """`Lecha Poznań`."""
    club = clubs.name(*words[:2]) if clubs.is_seat(words[1:]) else ""
    return [club, *words[1:]] if club else []


def _abbreviated_place(words: list[str]) -> list[str]:
    """`pow. krakowskim` and `woj. krakowskim` differ only in what the abbreviation stands for."""
    gender = KINDS.get(words[0].lower())
    if not gender or len(words) not in (3, 5) or words[1] != "." or words[3:4] not in ([], ["-"]):
        return []
    parses = inflection.parses(words[-1])
    if words[0].lower() == "os" and any(parse.name == "nazwisko" for parse in parses):
        return []  # `os. Sobieskiego`
    fitting = (p for p in parses if p.pos in ADJECTIVES and (p.number, p.gender) == ("sg", gender))
    base = next((inflection.realise(parse, "nom") for parse in fitting), None)
    return [*words[:-1], base] if base else []
