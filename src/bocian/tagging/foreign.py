"""Words of a foreign name that only look like Polish forms: `Red Lake` has no `Reda`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from bocian.morphology import dictionary, frequencies
from bocian.morphology.word_list import ENGLISH, FOREIGN_NAMES
from bocian.tagging.choices import Choice

#: A Polish word with so many uses is more likely meant.
_COMMON = 40
#: A name is listed if it has so many uses in a billion of English: `Indian Wells`.
_IN_ENGLISH = 1000


def find(
    forms: Sequence[str], choices: Sequence[Choice], titled: list[int], counts: Mapping[str, int]
) -> Iterator[tuple[int, Choice]]:
    """Such words among the `titled` places, each with itself as its lemma."""
    for first, second in pairwise(titled):
        for at, other in ((first, second), (second, first)) if second == first + 1 else ():
            lemma, tag = choices[at][:2]
            if lemma.title() == forms[at] or choices[other].lemma.title() != forms[other]:
                continue
            is_rare = counts.get(lemma.lower(), 0) < _COMMON
            if is_rare and _is_listed(forms[at]) and _is_foreign(forms[other]):
                yield at, Choice.of(forms[at], tag)


def _is_listed(form: str) -> bool:
    word = form.lower()
    is_english = word in ENGLISH or frequencies.in_english(word) > _IN_ENGLISH
    return form.isascii() and (is_english or word in FOREIGN_NAMES)


def _is_foreign(form: str) -> bool:
    """Unlike the first word of `Order Suworowa`, which is English too."""
    if not dictionary.look_up(form):
        return form.isascii()
    return _is_listed(form) and not dictionary.is_common(form, ("subst:sg:nom",))
