"""Guesses at the accents of a word typed without them: `zolta` may be `żółta` or `żółtą`."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product

from bocian.morphology.spelling import fold

_OPTIONS = {"a": "aą", "c": "cć", "e": "eę", "l": "lł", "n": "nń", "o": "oó", "s": "sś", "z": "zżź"}
_ORDER = 4
_BACK_OFF = 25
_UNSEEN = 150
_BEAM = 10
#: Spellings this much less likely than the best (in tenths of a nat) are not worth a look-up.
_MARGIN = 130
#: A word with no more spellings has each of them sought among the words in use.
_MOST_TRIED = 512
_ENDINGS = {
    "ów": re.compile("subst:pl:(?:gen:[mn]|acc:m1)"),
    "ę": re.compile("subst:sg:acc:(?:f|m1)|fin:sg:pri"),
    "ą": re.compile("subst:sg:inst|adj:sg:(?:acc|inst):f|fin:pl:ter"),
    "ć": re.compile("inf"),
}
#: Lemmas that hardly anyone uses, whose forms are common words less an accent: `moglem`, `reki`.
_SHADOWS = frozenset(
    """
    bac badan bil bila bioraca boj doplatać glosować gorze graca jadro kolacho kopula laka lamia
    lodzić lon lóżka łózka marzyca mogel mowca mozga naleźć niecal odbil odbila odcieć oddajać
    odkryl odwolanin palica palka panowal panska panski piat pieter placowa placowe plota pochowek
    podajać podawal podaz poddal podloża podłoza podrożny podstep podwaza podwojna podworek polaczeć
    polnocnoatlantycki ponizać pospiech postepować pozadany prosil prowaga przeraza przerożny rek
    rozsadka rożnorodny rzez sadowy sep sil skrepować slup solecki spadlać szla trójkat trójkata
    trzymaca trzymaja watka wolanin wybiorczo wybiorczy zbiorek zdajać zdolały znal zona zwolnica
    """.split()
)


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
    found = [text[1:-1] for _, text in beam]
    head, vowel, tail = word.rpartition("o")
    if vowel and len(tail) == 1 and tail not in "aeiouy":
        found.append(f"{head}ó{tail}")  # the beam drops `swój`, as most words go on from `swoj`
    return [text for text in dict.fromkeys(found) if text != word]


def in_use(word: str, counts: Mapping[str, int]) -> list[str]:
    """The other spellings that are counted, however odd their letters: `gałąź`, `źdźbło`."""
    options = [_OPTIONS.get(letter, letter) for letter in word]
    if math.prod(map(len, options)) > _MOST_TRIED:
        return []
    return [text for text in map("".join, product(*options)) if text in counts and text != word]


def with_ending(word: str, tag: str) -> str | None:
    """A word with the accented ending that its tag calls for: `jahusow` as `jahusów`."""
    typed, ending = _ending(tag)
    return word.removesuffix(typed) + ending if typed and word.endswith(typed) else None


@cache
def _ending(tag: str) -> tuple[str, str]:
    ending = next((own for own, tags in _ENDINGS.items() if tags.match(tag)), "")
    return fold(ending), ending


def is_typed_for(typed: str, word: str) -> bool:
    """Whether `typed` is the word, less any of its accents."""
    same = (own in (letter, fold(letter)) for own, letter in zip(typed, word, strict=True))
    return len(typed) == len(word) and all(same)


def is_shadow(lemma: str, tag: str) -> bool:
    """Whether a reading is less likely than a lost accent. Lawyers write `glosowany wyrok`."""
    return lemma in _SHADOWS and not tag.startswith("ppas")


def cost(word: str, costs: Mapping[str, int]) -> int:
    """How unlike Polish a lower-case word's letters are."""
    padded = f"^{word}$"
    return sum(_last_letter(padded[:end], costs) for end in range(2, len(padded) + 1))


def _last_letter(text: str, costs: Mapping[str, int]) -> int:
    gram, penalty = text[-_ORDER:], 0
    while gram and gram not in costs:
        gram, penalty = gram[1:], penalty + _BACK_OFF
    return penalty + costs.get(gram, _UNSEEN)
