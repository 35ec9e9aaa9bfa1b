"""Which of two nouns a form belongs to: `listach wyborczych`, `listach gończych`.

Their tags differ in gender at most, so the network has little to go by.
"""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import attrgetter

from bocian.morphology import inflection
from bocian.morphology.collocations import TWINS, Sense
from bocian.morphology.inflection import ADJECTIVES, NOUNS, Parse
from bocian.morphology.tagset import Cell, tagged_cell
from bocian.tagging.choices import Choice

_LEMMA = attrgetter("lemma")
_MOST_ADJECTIVES = 2


def mend(words: Sequence[str], choices: list[Choice]) -> None:
    for at, choice in list(_find(words, choices)):
        choices[at] = choice


def _find(words: Sequence[str], choices: Sequence[Choice]) -> Iterator[tuple[int, Choice]]:
    """The nouns whose neighbours call for their twins, and the adjectives that agree with them."""
    for at in compress(count(), map(TWINS.__contains__, map(_LEMMA, choices))):
        own, twins = TWINS[choices[at].lemma]
        cell = tagged_cell(choices[at].tag)
        before, after = _reach(choices, at, -1), _reach(choices, at, 1)
        lemmas = {choices[place].lemma for place in before}, _following(choices, after, cell)
        if _is_cued(own, *lemmas):
            continue
        cued = (twin for twin in twins if _is_cued(twin, *lemmas))
        if noun := next((p for twin in cued for p in _parses(words[at], twin, cell)), None):
            yield at, Choice.of(noun.lemma, noun.tag)
            for place in before + after:
                yield place, choices[place].agreeing(words[place], cell, tagged_cell(noun.tag))


def _reach(choices: Sequence[Choice], at: int, step: int) -> list[int]:
    """The places of the adjectives on one side of a noun, and of the word beyond them."""
    places = []
    for place in range(at + step, at + step * (_MOST_ADJECTIVES + 2), step):
        if not 0 <= place < len(choices):
            break
        places.append(place)
        if not choices[place].tag.startswith(ADJECTIVES):
            break
    return places


def _following(choices: Sequence[Choice], places: list[int], cell: Cell) -> set[str]:
    """The lemmas after a noun, less an adjective of the next noun and a noun in no genitive.

    Those are `poleconych` in `liście poleconych książek`, and `film` in `u premiera film`.
    """
    lemmas = set()
    for place in places:
        lemma, tag = choices[place][:2]
        if tag.startswith(ADJECTIVES):
            is_last = not choices[places[-1]].tag.startswith(NOUNS)
            is_own = is_last or tagged_cell(tag)[:2] == cell[:2]
        else:
            is_own = ":gen:" in tag or not tag.startswith(NOUNS)
        if is_own:
            lemmas.add(lemma)
    return lemmas


def _is_cued(sense: Sense, before: set[str], after: set[str]) -> bool:
    return bool(sense.before & before or sense.after & after)


def _parses(word: str, sense: Sense, tagged: Cell) -> list[Parse]:
    """The number and the case stay, unless the sense has its own: `bez zwłoki`."""
    own = (parse for parse in inflection.parses(word.lower()) if parse.lemma == sense.lemma)
    return [parse for parse in own if (parse.number, parse.case) == (sense.cell or tagged[:2])]
