"""Guesses at the accents of a word typed without them: `zolta` may be `żółta` or `żółtą`."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping

_OPTIONS = {"a": "aą", "c": "cć", "e": "eę", "l": "lł", "n": "nń", "o": "oó", "s": "sś", "z": "zżź"}
_ORDER = 4
_BACK_OFF = 25
_UNSEEN = 150
_BEAM = 10
#: Spellings this much less likely than the best (in tenths of a nat) are not worth a look-up.
_MARGIN = 130


def learn_letter_costs(words: Iterable[str]) -> dict[str, int]:
    """Count a letter n-gram model; a cost is a negative log probability in tenths of a nat."""
    grams: Counter[str] = Counter()
    for word in words:
        padded = f"^{word}$"
        for end in range(2, len(padded) + 1):
            grams.update(padded[start:end] for start in range(max(0, end - _ORDER), end))
    contexts: Counter[str] = Counter()
    for gram, count in grams.items():
        contexts[gram[:-1]] += count
    return {
        gram: round(-10 * math.log(count / contexts[gram[:-1]]))
        for gram, count in sorted(grams.items())
        if count > 1
    }


def spellings(word: str, costs: Mapping[str, int]) -> list[str]:
    """The likeliest other spellings of a lower-case word, best first."""
    beam = [(0, "^")]
    for letter in word + "$":
        grown = []
        for total, prefix in beam:
            for option in _OPTIONS.get(letter, letter):
                text = prefix + option
                grown.append((total + _last_letter(text, costs), text))
        grown.sort()
        beam = [item for item in grown[:_BEAM] if item[0] <= grown[0][0] + _MARGIN]
    return [text[1:-1] for _, text in beam if text[1:-1] != word]


def cost(word: str, costs: Mapping[str, int]) -> int:
    """How unlike Polish a lower-case word's letters are."""
    padded = f"^{word}$"
    return sum(_last_letter(padded[:end], costs) for end in range(2, len(padded) + 1))


def _last_letter(text: str, costs: Mapping[str, int]) -> int:
    gram, penalty = text[-_ORDER:], 0
    while gram and gram not in costs:
        gram, penalty = gram[1:], penalty + _BACK_OFF
    return penalty + costs.get(gram, _UNSEEN)
