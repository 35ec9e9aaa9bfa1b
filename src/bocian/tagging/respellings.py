"""A foreign name's own spelling, whose last letters a Polish ending changes: `Benfiki`."""

from collections.abc import Mapping

from bocian.morphology import frequencies
from bocian.morphology.word_list import ENGLISH, FOREIGN_NAMES

#: A shorter stem is too often a foreign word's by chance: `PIPu`.
_SHORTEST = 4
_MASCULINE = ("m1", "m2", "m3")
#: How a stem ends in Polish, how the name may, and how many times as common that must be.
_OF_ANY = (("ka", "ca", 20),)
#: `Celtiku`, `Bronksie`, `Qashqaiem`. An ending also takes the place of a silent `-e`: `Officem`.
_OF_MASCULINE = (("ik", "ic", 20), ("ks", "x", 20), ("a", "ai", 20), ("", "e", 300))
#: The uses in a billion that every stem is given.
_UNSEEN = 5


def original(stem: str, tag: str, counts: Mapping[str, int]) -> str | None:
    """The far commoner spelling of a guessed lemma in lower case, if it has one."""
    if len(stem) < _SHORTEST or stem in counts or stem in FOREIGN_NAMES or stem in ENGLISH:
        return None
    for polish, own, lead in _OF_ANY + _OF_MASCULINE * tag.endswith(_MASCULINE):
        if stem.endswith(polish):
            name = stem.removesuffix(polish) + own
            if name in ENGLISH or _uses(name) > lead * (_uses(stem) + _UNSEEN):
                return name
    return None


def _uses(word: str) -> float:
    return frequencies.per_billion(word) + frequencies.in_english(word)
