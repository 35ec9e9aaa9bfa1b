"""The `rules` engine, a sentence at a time."""

from collections.abc import Sequence
from pathlib import Path

from bocian.models.store import Model
from bocian.pipeline import load
from bocian.translation.rules import polish_reading, russian_reading
from bocian.translation.rules.into_polish import steps as into_polish
from bocian.translation.rules.into_russian import steps as into_russian
from bocian.translation.rules.lexicon import Lexicon
from bocian.translation.rules.transfer import write
from bocian.translation.rules.units import OPENING_MARKS, Unit
from bocian.translation.sentences import halves

#: A longer sentence is done in parts, which keeps the time linear.
_LONGEST = 600


class RulesEngine:
    def __init__(self, pair: str, overlay: Path | None) -> None:
        model = Model("translation", overlay)
        self._lexicon = Lexicon(model, pair)
        self._habits = {name: frozenset(words) for name, words in model.table("habits").items()}
        self._tagger = load(model=overlay, layers=[]) if pair == "pl-ru" else None
        self._counts = {} if self._tagger else Model("tagger", overlay).table("spelling")["counts"]

    def __call__(self, sentences: Sequence[str]) -> list[str]:
        return [self._translate(sentence) for sentence in sentences]

    def _translate(self, sentence: str) -> str:
        if len(sentence) > _LONGEST:
            parts = halves(sentence)
            middle = len(sentence) // 2
            return (" " if parts else "").join(
                self(parts or (sentence[:middle], sentence[middle:]))
            )
        shouted = sentence.isupper() and " " in sentence
        text = sentence.capitalize() if shouted else sentence
        if self._tagger:
            units = polish_reading.read(self._tagger(text).tokens)
        else:
            units = russian_reading.read(text, self._lexicon)
        openings = _openings(units)
        if self._tagger:
            into_russian.translate(units, self._lexicon, self._habits["following"])
        else:
            into_polish.translate(units, self._lexicon, self._habits, self._counts)
        for mark in openings:
            if mark in units[:-1] or mark is None:
                units[units.index(mark) + 1 if mark else 0].capital = True
        result = write(units)
        return (result.upper() if shouted else result) or sentence


def _openings(units: list[Unit]) -> list[Unit | None]:
    """The marks, or `None` for the sentence's start, after which any word takes a capital.

    Other capitals stay with their words, wherever those move.
    """
    found = []
    for before, unit in zip([None, *units], units, strict=False):
        if unit.text[:1].isupper() and (before is None or before.text in OPENING_MARKS):
            found.append(before)
        else:
            unit.capital = unit.text.istitle()
    return found
