"""Which surnames a word may be a form of."""

import re
from collections.abc import Sequence
from functools import lru_cache

from bocian.morphology import dictionary, forenames, inflection
from bocian.morphology.inflection import Parse

_MARRIED = re.compile("(?:ow|[scz]k)(?:a|i?ej|ą)$")
#: The plural cases that no singular shares.
_OF_WOMEN = frozenset(f"subst:pl:{case}:f" for case in ("gen", "dat", "inst", "loc"))


@lru_cache(maxsize=1024)
def nominatives(word: str) -> frozenset[str]:
    """By its ending too, whatever the dictionary says: `Muskiem` gives `Muskie` and `Musk`."""
    if word.endswith(forenames.SURNAME_ENDINGS["m1"]):
        return frozenset({word})
    parses = (*inflection.parses(word), *inflection.guessed_parses(word))
    own = (parse for parse in parses if parse.number == "sg" and parse.case != "voc")
    return frozenset(filter(None, (inflection.realise(parse, "nom") for parse in own)))


def agreeing(word: str, forename: str) -> list[Parse]:
    """A word's readings as a surname in a case, number and gender that a `forename` may have."""
    cells = {p[4:7] for p in inflection.parses(forename) if "imię" in p.name}
    return [p for p in inflection.parses(word) if "nazwisko" in p.name and p[4:7] in cells]


def instead_of(forename: str, word: str, tag: str) -> str:
    """A surname made of a common word, where a form was read as the `forename`'s: `Marca`."""
    own = [r.lemma for r in dictionary.analyse(word) if tag in r.tags and "nazwisko" in r.name]
    common = (name for name in own if any(r.lemma.islower() for r in dictionary.analyse(name)))
    return "" if forename in own else next(common, "")


def women(word: str) -> list[Parse]:
    """A word's readings as the women of a nation, which a family's name may share: `Polkom`."""
    parses = inflection.parses(word)
    if any(parse.name == "nazwa_geograficzna" for parse in parses):
        return []
    return [p for p in parses if p.tag in _OF_WOMEN and "pospolita" in p.name and p.lemma.istitle()]


def has_maiden_name(words: Sequence[str]) -> bool:
    """`Janina z Kowalskich Nowakowa`, in any case."""
    if len(words) != 4 or words[1] != "z" or not words[2].endswith(("ów", "ich", "ych")):
        return False
    if not (words[2].istitle() and words[3].istitle()):
        return False
    is_womans = any("imię" in p.name and p.gender == "f" for p in inflection.parses(words[0]))
    return is_womans and _MARRIED.search(words[3]) is not None
