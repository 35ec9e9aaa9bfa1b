"""Tagged sentences with foreign names in place of their own.

The dictionary knows most names in NKJP, so a tagger that sees only those takes `Farkhoda Vasiyeva`
for a woman. A new name has the old one's tag, and is declined to fit it.
"""

import random
from collections.abc import Iterable, Sequence
from functools import lru_cache

from bocian.morphology import dictionary, forenames, inflection
from bocian.morphology.spelling import Casing
from bocian.morphology.tagset import tagged_cell
from bocian.names.persons import FORENAME, SURNAME
from bocian.names.towns import TOWN
from bocian.training.examples import GoldUnit, Unit
from bocian.training.invented_names import Inventor

#: Of the words in each role, this share is swapped.
_SWAPPED = {FORENAME: 0.7, SURNAME: 0.9, TOWN: 0.4}
#: A teacher's tag must be this likely.
_SURE = 0.8
_MOST_TRIES = 50


class UnitSwapper:
    def __init__(self, listed: Iterable[tuple[str, str]], seed: int) -> None:
        self._rng = random.Random(seed)
        self._inventor = Inventor(listed, self._rng)

    def __call__(self, sentence: Sequence[Unit]) -> list[Unit]:
        """The new sentence, or nothing if no name was swapped."""
        units = list(sentence)
        for at, unit in enumerate(sentence):
            role = _role(unit)
            if role and self._rng.random() < _SWAPPED[role]:
                units[at] = self._swapped(unit, role)
        return units if units != list(sentence) else []

    def _swapped(self, unit: Unit, role: str) -> Unit:
        tag = unit.chances[0][0]
        _, case, gender = tagged_cell(tag)
        pool = TOWN if role == TOWN else gender
        for _ in range(_MOST_TRIES if pool in self._inventor.pools else 0):
            words = self._inventor.name(pool)
            place = 0 if role == FORENAME else -1
            base, form = words[place], self._inventor.declined(words, pool, case)[place]
            fits = role != TOWN or (len(words) == 1 and _gender(base) == gender)
            if fits and base.isalpha() and base.istitle() and _is_only_name(form, base):
                return GoldUnit(form, form, base, tag, unit.glued)
        return unit


def _role(unit: Unit) -> str:
    if unit.case != Casing.TITLE or unit.split or not (unit.form.istitle() and unit.form.isalpha()):
        return ""
    tag, chance = unit.chances[0]
    is_plain = tag.startswith("subst:sg") and ":voc:" not in tag
    return _role_of_word(unit.form, tag) if is_plain and chance >= _SURE else ""


@lru_cache(maxsize=65536)
def _role_of_word(word: str, tag: str) -> str:
    """Of the words that the dictionary lacks, only a man's is sure to be a person's name."""
    gender = tagged_cell(tag)[2]
    own = [parse for parse in inflection.parses(word) if parse.tag == tag]
    if any(forenames.sex(parse.lemma) == gender for parse in own):
        return FORENAME
    if any("geograf" in parse.name for parse in own):
        return TOWN if gender in ("m3", "f", "n") else ""
    is_surname = any("nazwisko" in parse.name for parse in own)
    is_new = gender == "m1" and not inflection.parses(word)
    return SURNAME if gender in ("m1", "f") and (is_surname or is_new) else ""


def _is_only_name(form: str, base: str) -> bool:
    """Or else the network would unlearn that `Lina` is a rope, and `Annie` is from `Anna`."""
    return all(reading.lemma == base for reading in dictionary.analyse(form))


def _gender(town: str) -> str:
    return "f" if town[-1] == "a" else "n" if town[-1] in "eiouy" else "m3"
