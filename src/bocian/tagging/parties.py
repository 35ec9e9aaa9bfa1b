"""Participles that name the parties to a contract or a case: `Zamawiający zapłaci`.

The dictionary has few of them as nouns, and a search for one should not find every `zamawiać`.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress, count

from bocian.morphology import dictionary, tagset
from bocian.tagging.choices import Choice
from bocian.tagging.predicates import PREDICATES

_ENDINGS = tuple(vowel + end for vowel in "ąa" for end in ("cy", "cego", "cemu", "cym"))
#: These verbs' participles are parties even where their capital may have another cause.
_USUAL = frozenset(
    """
    brać finansować korzystać leasingować odwoływać poręczać powierzać przechowywać przejmować
    przekazywać przetwarzać przyjmować przystępować sprzedawać ubezpieczać udzielać upoważniać
    użyczać wydzierżawiać wynajmować zamawiać zlecać
    """.split()
)
#: The law of public procurement writes this one in lower case.
_ORDERING = re.compile("[Zz]amawiaj[ąa]c")
_AFTER_SUBJECT = (*PREDICATES, "qub", "conj", "interp", "ppas")
_NOUNS = ("subst", "ger")
_REACH = 3


def find(forms: Sequence[str], choices: Sequence[Choice]) -> Iterator[tuple[int, Choice]]:
    for at in compress(count(), (form.endswith(_ENDINGS) for form in forms)):
        lemma, tag = choices[at][:2]
        if tag.startswith("pact") and _is_party(forms, choices, at) and (noun := _noun(lemma)):
            number, case, _ = tagset.tagged_cell(tag)
            yield at, Choice.of(noun, f"subst:{number}:{case}:m1")


def _is_party(forms: Sequence[str], choices: Sequence[Choice], at: int) -> bool:
    before, after = forms[at - 1] if at else "", "".join(forms[at + 1 : at + 2])
    has_noun = _agrees(choices, at, at + 1)
    if after == "się":
        return False
    if not forms[at].istitle():
        has_noun = has_noun or any(_agrees(choices, at, at - back) for back in range(1, _REACH + 1))
        return not has_noun and _ORDERING.match(forms[at]) is not None
    if (has_noun and after.istitle()) or (before.istitle() and _agrees(choices, at, at - 1)):
        return False  # `Latający Cyrk`, `Komitet Sterujący`
    if before.islower() and not after.istitle():
        return True
    # A capital tells little at a sentence's start: `Korzystający z ulgi podatnicy`.
    is_alone = not after or choices[at + 1].tag.startswith(_AFTER_SUBJECT)
    is_named = is_alone or before.isalpha() or _ORDERING.match(forms[at]) is not None
    return is_named and choices[at].lemma in _USUAL


def _agrees(choices: Sequence[Choice], at: int, other: int) -> bool:
    if not 0 <= other < len(choices) or not choices[other].tag.startswith(_NOUNS):
        return False
    return tagset.tagged_cell(choices[other].tag) == tagset.tagged_cell(choices[at].tag)


@lru_cache(maxsize=256)
def _noun(verb: str) -> str:
    forms = dictionary.generate(verb)
    return next((form.text for form in forms if "pact:sg:nom:m1:imperf:aff" in form.tags), "")
