"""Which of two nouns a form belongs to: `listach wyborczych`, `listach gończych`.

Their tags differ in gender at most, so the network has little to go by.
"""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import attrgetter

from bocian.morphology import inflection
from bocian.morphology.collocations import TWINS, Sense
from bocian.morphology.inflection import ADJECTIVES, Parse
from bocian.morphology.tagset import tagged_cell
from bocian.tagging.choices import Choice

_LEMMA = attrgetter("lemma")
_MOST_ADJECTIVES = 2


def find(words: Sequence[str], choices: Sequence[Choice]) -> Iterator[tuple[int, Choice]]:
    """The nouns whose neighbours call for their twins, and the adjectives that agree with them."""
    for at in compress(count(), map(TWINS.__contains__, map(_LEMMA, choices))):
        own, twins = TWINS[choices[at].lemma]
        before, after = _reach(choices, at, -1), _reach(choices, at, 1)
        if _is_cued(own, choices, before, after):
            continue
        cued = (twin for twin in twins if _is_cued(twin, choices, before, after))
        parses = (parse for twin in cued for parse in _parses(words[at], twin))
        cell = tagged_cell(choices[at].tag)
        if noun := max(parses, key=lambda parse: _fit(parse, cell[:2]), default=None):
            yield at, Choice.of(noun.lemma, noun.tag)
            for place in before + after:
                if tag := _agreeing(words[place], choices[place], cell, noun):
                    yield place, Choice.of(choices[place].lemma, tag)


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


def _is_cued(sense: Sense, choices: Sequence[Choice], before: list[int], after: list[int]) -> bool:
    """A noun that follows must be a genitive, or it may belong to the verb: `dał premier film`."""
    following = (choices[place] for place in after if choices[place].lemma in sense.after)
    is_followed = any(":gen:" in own.tag or not own.tag.startswith("subst") for own in following)
    return is_followed or any(choices[place].lemma in sense.before for place in before)


def _parses(word: str, sense: Sense) -> list[Parse]:
    own = (parse for parse in inflection.parses(word.lower()) if parse.lemma == sense.lemma)
    return [parse for parse in own if sense.cell in ((), (parse.number, parse.case))]


def _fit(parse: Parse, tagged: tuple[str, ...]) -> tuple[bool, bool, bool]:
    """The case that the network chose, and else the genitive: `podpisywanie list poparcia`."""
    is_tagged = (parse.number, parse.case) == tagged
    return is_tagged, parse.case == tagged[1], parse.case == "gen"


def _agreeing(word: str, choice: Choice, cell: tuple[str, ...], noun: Parse) -> str:
    """The tag of an adjective that agreed with the noun's former `cell`."""
    if not choice.tag.startswith(ADJECTIVES) or tagged_cell(choice.tag) != cell:
        return ""
    tag = choice.tag.replace(":".join(cell), ":".join(noun[4:7]))
    return tag if any(parse.tag == tag for parse in inflection.parses(word)) else ""
