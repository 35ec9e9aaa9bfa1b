"""The gender of `ja` and `ty`, which only other words show: `Byłam tam. Dał mi receptę`."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import compress, count
from math import exp
from operator import attrgetter

from bocian.morphology import clitics, tagset
from bocian.tagging.choices import Choice

#: A number and a person.
Speaker = tuple[str, str]

_PAST = ("praet", "winien")
#: Their predicate shows the gender: `jestem gotowa`, `będziesz czekała`.
_COPULAS = {
    "jestem": ("sg", "pri"),
    "będę": ("sg", "pri"),
    "jesteś": ("sg", "sec"),
    "będziesz": ("sg", "sec"),
}
_COPULAS |= {case(word): own for word, own in _COPULAS.items() for case in (str.title, str.upper)}
_PREDICATES = ("praet:sg", "adj:sg:nom", "ppas:sg:nom")
_ADVERBS = ("adv", "qub")
#: A verb is sought so many words after its ending or its copula: `żebym ci to dała`.
_VERB_REACH = 6
#: So many signs are weighed on each side. One counts half at that many words, and not beyond those.
_MOST_SIGNS, _HALF, _REACH = 6, 30, 400
_IN_SENTENCE, _ELSEWHERE, _NO_SIGN = 5.0, 2.5, 0.3


class Speakers:
    def __init__(self, forms: Sequence[str], choices: Sequence[Choice]) -> None:
        self._signs: defaultdict[Speaker, list[tuple[int, str]]] = defaultdict(list)
        for speaker, place in sorted([*_endings(choices), *_copulas(forms, choices)]):
            self._signs[speaker].append((place, tagset.tagged_cell(choices[place].tag)[2]))

    def weights(self, at: int, options: Sequence[Choice], sentence: range) -> list[float]:
        """How much likelier the text makes each reading of the pronoun `at` a place."""
        signs = self._signs[_speaker(options[0].tag)]
        middle = bisect(signs, (at, ""))
        near = signs[max(middle - _MOST_SIGNS, 0) : middle + _MOST_SIGNS]
        own = [sign for sign in near if sign[0] in sentence]
        support: defaultdict[str, float] = defaultdict(float)
        for place, gender in own or near:
            if abs(place - at) <= _REACH:
                support[gender] += _HALF / (_HALF + abs(place - at))
        scale = (_IN_SENTENCE if own else _ELSEWHERE) / (sum(support.values()) + _NO_SIGN)
        return [exp(scale * support[tagset.tagged_cell(option.tag)[2]]) for option in options]


def _speaker(tag: str) -> Speaker:
    values = tagset.attributes(tag)
    return values.get("number", ""), values.get("person", "")


def _endings(choices: Sequence[Choice]) -> Iterator[tuple[Speaker, int]]:
    for at in compress(count(), map(attrgetter("tail"), choices)):
        tag = clitics.TAILS[choices[at].tail][-1].tag
        verbs = (p for p in _onwards(choices, at) if choices[p].tag.startswith(_PAST))
        if tag.startswith("aglt") and (verb := next(verbs, None)) is not None:
            yield _speaker(tag), verb


def _copulas(forms: Sequence[str], choices: Sequence[Choice]) -> Iterator[tuple[Speaker, int]]:
    for at in compress(count(), map(_COPULAS.__contains__, forms)):
        rest = (p for p in _onwards(choices, at + 1) if not choices[p].tag.startswith(_ADVERBS))
        if (place := next(rest, None)) and choices[place].tag.startswith(_PREDICATES):
            yield _COPULAS[forms[at]], place


def _onwards(choices: Sequence[Choice], first: int) -> Iterator[int]:
    for place in range(first, min(first + _VERB_REACH, len(choices))):
        if choices[place].tag == "interp":
            return
        yield place
