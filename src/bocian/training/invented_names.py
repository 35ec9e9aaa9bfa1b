"""Foreign names for training, made from a list and declined as Poles do it."""

import random
import re
import zlib
from collections.abc import Iterable

from bocian.linking.shortening import unqualified
from bocian.morphology import dictionary, forenames, inflection, proper_names
from bocian.morphology.particles import PARTICLES
from bocian.names.companies import ORGANISATION
from bocian.names.towns import TOWN
from bocian.phrases import people

SEXES = ("m1", "f")
#: A product or the like, which has a capital and is no name.
THING = "thing"

_WORD = r"[^\W\d_]{2,}(?:-[^\W\d_]+)?"
_PLAIN = re.compile(rf"{_WORD}(?: {_WORD}){{0,3}}")
#: Of the words, this share is spliced from two, as most names in a text are in no list.
_SPLICED = 0.5
_SPLICE = re.compile(r"(?<=[aeiou][^aeiouy\W])(?=[aeiou])")
#: How often a man's name with such an ending is left as it is: `z Paulo Sousą`.
_LEFT = {"o": 0.7, "e": 0.4}
#: How often one that may have an apostrophe declines as an adjective instead: `Moltkego`.
_ADJECTIVAL = 0.3
_DEV_EVERY = 8
_POOLS = {"organisation": ORGANISATION, "settlement": TOWN, THING: THING}

Listed = list[tuple[str, str]]


class Inventor:
    def __init__(self, listed: Iterable[tuple[str, str]], rng: random.Random) -> None:
        """`listed` has names with their kinds. Only those with a foreign word are used."""
        self._rng = rng
        #: The names of each of `SEXES`, and those of each other type.
        self.pools: dict[str, list[str]] = {}
        for name, kind in listed:
            if pool := _pool(name := unqualified(name), kind):
                self.pools.setdefault(pool, []).append(name)

    def name(self, pool: str) -> list[str]:
        """The words of a name in the nominative."""
        words, others = (name.split() for name in self._rng.choices(self.pools[pool], k=2))
        for place in (0, -1):
            if self._rng.random() < _SPLICED:
                words[place] = _spliced(others[place], words[place])
        return words

    def declined(self, words: list[str], pool: str, case: str) -> list[str]:
        if pool in SEXES:
            roles = [*[people.FORENAME] * (len(words) - 1), people.SURNAME]
            return [self._personal(w, pool, r, case) for w, r in zip(words, roles, strict=True)]
        # Poles leave a firm or a town of several foreign words as it is.
        return words if len(words) > 1 else [self._impersonal(words[0], case)]

    def _personal(self, word: str, sex: str, role: str, case: str) -> str:
        if word in PARTICLES or self._rng.random() < _LEFT.get(word[-1], 0):
            return word
        parse = people.reading(word, sex, role)
        if sex == "m1" and word.endswith("e") and self._rng.random() < _ADJECTIVAL:
            own = (p for p in inflection.guessed_parses(word) if p[4:7] == ("sg", "nom", sex))
            parse = next((p for p in own if p.declension and p.declension.adjectival), parse)
        return inflection.realise(parse, case) or word

    def _impersonal(self, word: str, case: str) -> str:
        parses = inflection.parses(word) or inflection.guessed_parses(word)
        own = [p for p in parses if p[3:6] == ("subst", "sg", "nom") and p.gender in ("m3", "f")]
        if not own or word[-1] in "eiouy" or word[-1].isupper():
            return word
        alike = [parse for parse in own if parse.lexeme == own[0].lexeme]
        return inflection.realise(self._rng.choice(alike), case) or word


def split(listed: Iterable[tuple[str, str]]) -> tuple[Listed, Listed]:
    """The names to train on, and the held-out ones."""
    parts: tuple[Listed, Listed] = [], []
    for name, kind in listed:
        parts[zlib.crc32(name.encode()) % _DEV_EVERY == 0].append((name, kind))
    return parts


def _pool(name: str, kind: str) -> str:
    words = name.split()
    if not _PLAIN.fullmatch(name) or not all(w[0].isupper() or w in PARTICLES for w in words):
        return ""
    if all(map(_is_polish, words)) or words[0] in PARTICLES or words[-1] in PARTICLES:
        return ""
    if kind == "person" and len(words) > 1 and words[-1].istitle():
        return forenames.sex(words[0]) or ("f" if words[0].endswith("a") else "m1")
    return _POOLS.get(kind, "")


def _is_polish(word: str) -> bool:
    return bool(dictionary.look_up(word)) and word not in proper_names.kinds()


def _spliced(first: str, second: str) -> str:
    """`Kishida` and `Navratil` give `Kishidatil`, if each has a place to be cut."""
    opening, ending = _SPLICE.split(first), _SPLICE.split(second)
    return opening[0] + ending[-1] if len(opening) > 1 and len(ending) > 1 else second
