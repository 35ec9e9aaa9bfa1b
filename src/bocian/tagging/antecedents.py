"""The gender of a pronoun or a plural verb, from the nouns that it may stand for.

In `Kupił buty. Założył je. Były za małe` only the first sentence tells `m3` from `f`.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import exp

from bocian.morphology import tagset
from bocian.tagging.choices import Choice

#: A noun is sought so many words back, and its weight falls by a factor of e in that many.
_REACH, _FADING = 48, 12
_FADED = [exp(-distance / _FADING) for distance in range(_REACH + 1)]
#: A verb's subject may also follow it.
_REACH_ON = 7
#: The weight of a noun by its case, for a pronoun and for a verb. Any other mention has the rest.
_OF_PRONOUN = {"nom": 24.0, "acc": 18.0, "gen": 16.0, "dat": 20.0}
_OF_VERB = {"nom": 30.0, "acc": 4.0}
_REST_OF_PRONOUN, _REST_OF_VERB = 6.0, 1.0
#: A pronoun seldom stands for a noun of its own clause, and a verb's subject mostly is one.
_BESIDE_PRONOUN, _BESIDE_VERB = 0.3, 2.0
#: Plural nouns are rarer, so one nearby says more.
_POWERS = {"sg": 0.7, "pl": 1.2}
_MENTIONS = ("subst", "ger", "ppron3", "praet")


def weights(at: int, options: Sequence[Choice], choices: Sequence[Choice]) -> list[float]:
    """How much likelier the words around it make each reading of the word `at` a place."""
    is_verb = options[0].tag.startswith("praet")
    support: defaultdict[tuple[str, str], float] = defaultdict(float)
    sides = [range(at - 1, max(at - _REACH, 0) - 1, -1)]
    if is_verb:
        sides.append(range(at + 1, min(at + _REACH_ON + 1, len(choices))))
    for places in sides:
        share = _BESIDE_VERB if is_verb else _BESIDE_PRONOUN
        for place in places:
            tag = choices[place].tag
            if tag == "interp":
                if place > at:
                    break
                share = 1.0
            elif mention := _mention(tag, is_verb):
                support[mention[0]] += share * mention[1] * _FADED[abs(at - place)]
    cells = (tagset.tagged_cell(option.tag) for option in options)
    return [(1 + support[number, gender]) ** _POWERS.get(number, 0) for number, _, gender in cells]


@cache
def _mention(tag: str, is_verb: bool) -> tuple[tuple[str, str], float] | None:
    if not tag.startswith(_MENTIONS):
        return None
    number, case, gender = tagset.tagged_cell(tag)
    by_case, rest = (_OF_VERB, _REST_OF_VERB) if is_verb else (_OF_PRONOUN, _REST_OF_PRONOUN)
    return (number, gender), by_case.get(case, rest) if tag.startswith("subst") else rest
