"""Telling a name from a word made from one, which NKJP marks alike: `Rosja` and `rosyjski`."""

import re
from collections.abc import Sequence
from functools import lru_cache

from bocian.morphology import dictionary, name_labels
from bocian.records import Token, plain_lemma

_RELATIONAL = re.compile(r".+(?:[sc]ki|dzki|owy|ijny|czny|ży)")
_OF_ACRONYM = ("-owski", "-wski", "-owy")
_INHABITANT = {
    "m1": re.compile(r".+(?:anin|czyk|iec|ak)"),
    "f": re.compile(r".+(?:anka|ijka|yjka)"),
}


def is_derived(tokens: Sequence[Token], kind: str) -> bool:
    if len(tokens) == 1:
        return _is_derived_word(tokens[0].lemma, tokens[0].tag, tokens[0].text.islower(), kind)
    # `kujawsko-pomorskiego`
    words = [token for token in tokens if token.text != "-"]
    return len(words) < len(tokens) and all(word.tag.startswith("adj") for word in words)


def is_town(tokens: Sequence[Token]) -> bool:
    """Whether a noun for an inhabitant is also a town's own name: `Turek`."""
    return tokens[0].tag.startswith("subst") and bool(name_labels.places(tokens[0].text))


@lru_cache(maxsize=8192)
def _is_derived_word(lemma: str, tag: str, lower_case: bool, kind: str) -> bool:
    if tag.startswith("adj"):
        if lemma.endswith(_OF_ACRONYM) or lemma.lower() == "boży":
            return True
        # `Zakopane` and `Kowalska` may be tagged as adjectives too.
        relational = _RELATIONAL.fullmatch(lemma) is not None
        return plain_lemma(lemma, tag).islower() and (lower_case or (relational and kind != "PER"))
    gender = tag.rpartition(":")[2]
    if kind == "PER" or gender not in _INHABITANT:
        return False
    readings = [r for r in dictionary.analyse(lemma) if r.lemma.lower() == lemma.lower()]
    if not readings:
        return kind == "LOC" and _INHABITANT[gender].fullmatch(lemma) is not None
    common = any(
        "pospolita" in reading.name and reading.tags[0].endswith(f":{gender}")
        for reading in readings
    )
    if kind == "ORG":
        return common and gender == "m1" and lemma.islower()
    is_place = any("geograf" in r.name and r.tags[0].endswith(f":{gender}") for r in readings)
    return common and (gender == "m1" or (lemma.endswith("ka") and not is_place))
