"""A name that goes on a list of names, and is read as the one before it: `o Tomku, Marku`."""

from collections.abc import Sequence
from itertools import compress, count

from bocian.morphology import inflection
from bocian.tagging.choices import Choice

_JOINS = frozenset({",", "i", "oraz"})


def mend(forms: Sequence[str], choices: list[Choice]) -> None:
    for at in compress(count(2), map(_JOINS.__contains__, forms[1:-1])):
        lemma, tag = choices[at - 2][:2]
        if lemma.istitle() and _strays(forms[at], choices[at], forms[at - 2], tag):
            own = (p for p in inflection.parses(forms[at]) if p.tag == tag and "imię" in p.name)
            choices[at] = next((Choice.of(parse.lemma, tag) for parse in own), choices[at])


def _strays(word: str, choice: Choice, previous: str, tag: str) -> bool:
    """It is taken for a vocative after a locative, or for a common word: `jacka i marka`."""
    if choice.tag == tag:
        return tag.endswith("m1") and previous.islower() and choice.lemma.islower()
    return word.istitle() and choice.tag == tag.replace("loc", "voc")
