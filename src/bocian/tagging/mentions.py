"""What a noun's other mentions in the text say of it.

`Janowo` shows that `w Janowie` is no `Janów`, and `z Markiem Kotem` that `Kot uważa` has no cat.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import compress, count
from math import exp
from operator import attrgetter

from bocian.morphology import inflection
from bocian.morphology.tagset import tagged_cell
from bocian.tagging.choices import Choice

#: So many mentions are weighed on each side, within that many words.
_MOST, _REACH = 6, 500
#: The weight of a mention that is in doubt itself.
_DOUBTED = 0.2
_OF_NAME, _OF_COMMON, _NO_MENTION = 4.0, 3.0, 0.5
_LEMMA = attrgetter("lemma")


class Mentions:
    def __init__(
        self, forms: Sequence[str], choices: Sequence[Choice], lemmas: Collection[str]
    ) -> None:
        """Only the mentions of these `lemmas` can be asked for."""
        self._forms, self._choices = forms, choices
        self._places: defaultdict[str, list[int]] = defaultdict(list)
        for place in compress(count(), map(lemmas.__contains__, map(_LEMMA, choices))):
            if choices[place].tag.startswith("subst"):
                self._places[choices[place].lemma].append(place)

    def weights(self, at: int, options: Sequence[Choice], doubted: Collection[int]) -> list[float]:
        """How much likelier the other mentions make each reading of the noun `at` a place."""
        weights = []
        for option in options:
            gender = tagged_cell(option.tag)[2]
            is_bare_name = self._forms[at].islower() and not option.lemma.islower()
            support = sum(
                _DOUBTED if place in doubted else 1
                for place in self._near(option.lemma, at)
                if tagged_cell(self._choices[place].tag)[2] == gender
                and (not is_bare_name or self._forms[place].islower())
            )
            most = _OF_COMMON if option.lemma.islower() else _OF_NAME
            weights.append(exp(most * support / (support + _NO_MENTION)))
        return weights

    def recased(self, at: int, openers: Collection[int]) -> Choice | None:
        """The reading of one of the `openers`, if the text only ever has it with other capitals."""
        lemma, tag = self._choices[at][:2]
        theirs = [p for p in self._near(other_case(lemma), at) if p not in openers]
        if not theirs or any(place not in openers for place in self._near(lemma, at)):
            return None
        nearest = min(theirs, key=lambda place: abs(place - at))
        other = self._choices[nearest]
        if self._forms[nearest][0].isupper() != other.lemma[0].isupper():
            return None
        number, case, gender = tagged_cell(tag)
        sought = other.lemma, number, case, tagged_cell(other.tag)[2]
        if gender == sought[-1]:
            return Choice.of(other.lemma, tag)
        parses = inflection.parses(self._forms[at])
        found = (p for p in parses if (p.lemma, p.number, p.case, p.gender) == sought)
        return next((Choice.of(parse.lemma, parse.tag) for parse in found), None)

    def _near(self, lemma: str, at: int) -> Iterator[int]:
        places = self._places.get(lemma, [])
        middle = bisect(places, at)
        near = places[max(middle - _MOST - 1, 0) : middle + _MOST]
        return (place for place in near if 0 < abs(place - at) <= _REACH)


def other_case(lemma: str) -> str:
    return lemma.title() if lemma.islower() else lemma.lower()
