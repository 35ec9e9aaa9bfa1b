"""The spellings that a word stands for if its writer has left out diacritics."""

from collections.abc import Mapping
from functools import lru_cache

from bocian.morphology import diacritics, dictionary, frequencies
from bocian.morphology.dictionary import Packed
from bocian.morphology.word_list import ENGLISH

NASALS = {"a": "ą", "e": "ę"}
_VERBS_LEAD = 40
#: An accented twin needs a use for so many in a billion of a foreign word: `home` is no `homę`.
_RIVAL = 1000
#: A final `ę` is lost so often that a lexeme so many times as common will do: `zadzwonie`.
_LEXEMES_LEAD, _SHORTEST_SLIP = 10, 4
#: The uses in a billion that one in the model's text is worth.
_ONE_USE = 200
#: Of words that the dictionary lacks, a shorter one is too often an acronym.
_SHORTEST_UNLISTED = 5
#: In tenths of a nat, how much more Polish the letters of a word that has no uses must become.
_LETTERS_LEAD = 80


class Accents:
    def __init__(self, counts: Mapping[str, int], letter_costs: Mapping[str, int]) -> None:
        self._counts, self._letter_costs = counts, letter_costs
        #: An unknown word is asked about several times in a row.
        self._spellings = lru_cache(maxsize=4)(self._find_spellings)

    def listed(
        self, form: str, *, is_known: bool, attested_only: bool, is_acronym: bool
    ) -> list[tuple[str, Packed]]:
        """The accented spellings that the dictionary has, with their readings.

        An acronym is no abbreviation that has lost its accents: `PLK` is not `płk`.
        """
        word = form.lower()
        rival = 0 if is_known else frequencies.per_billion(word)
        may_be_slip = rival and not attested_only and _may_lack_nasal(form)
        found = []
        for spelling in self._spellings(word):
            is_in_use = self._counts.get(spelling, 0) >= max(attested_only, rival / _RIVAL)
            is_slip = may_be_slip and spelling.endswith("ę")
            readings = dictionary.look_up(spelling) if is_in_use or is_slip else ()
            if not readings or not (is_in_use or uses_of(readings) > _LEXEMES_LEAD * rival):
                continue
            if not (is_acronym and len(word) > 2 and readings[0][1][0].startswith("brev")):
                found.append((spelling, readings))
        return found

    def in_use(self, word: str) -> str | None:
        """The commoner spelling of a word that the dictionary lacks: `arłukowicz`."""
        if len(word) < _SHORTEST_UNLISTED:
            return None
        best = max(self._spellings(word), key=self._uses, default=word)
        return best if self._uses(best) > self._uses(word) + frequencies.in_english(word) else None

    def by_letters(self, word: str) -> str:
        """A new word as Polish would spell it: `przeprocedować`. Only a tag can settle its end."""
        if self._uses(word) or frequencies.in_english(word):
            return word
        best = next((other for other in self._spellings(word) if other[-1] not in "ąę"), word)
        costs = [diacritics.cost(other, self._letter_costs) for other in (word, best)]
        return best if costs[0] - costs[1] >= _LETTERS_LEAD else word

    def nasal_verb(self, word: str, own: Packed) -> list[tuple[str, Packed]]:
        """Many who type every other accent leave out a verb's last: `musze` is seldom a fly."""
        twin = word[:-1] + NASALS[word[-1]]
        if self._counts.get(twin, 0) <= _VERBS_LEAD * (1 + self._counts.get(word, 0)):
            return []
        readings = dictionary.look_up(twin)
        verbs = {r[0] for r in readings if r[1][0].startswith("fin")}
        return [(twin, readings)] if verbs and verbs.isdisjoint(r[0] for r in own) else []

    def _find_spellings(self, word: str) -> dict[str, None]:
        likely = diacritics.spellings(word, self._letter_costs)
        return dict.fromkeys([*likely, *diacritics.in_use(word, self._counts)])

    def _uses(self, word: str) -> float:
        return _ONE_USE * self._counts.get(word, 0) + frequencies.per_billion(word)


def _may_lack_nasal(form: str) -> bool:
    is_english = form in ENGLISH or frequencies.in_english(form)
    return form.islower() and len(form) >= _SHORTEST_SLIP and not is_english


def uses_of(readings: Packed) -> float:
    """The uses in a billion of the commonest lexeme among some readings."""
    return max((frequencies.per_billion(reading[5]) for reading in readings), default=0)
