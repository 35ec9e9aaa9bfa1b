"""English words with Polish endings that no dictionary has: `setupa`, `deadlinem`, `threadzie`.

Polish makes a masculine noun of any that ends in a consonant or a silent `-e`.
"""

from collections.abc import Iterable

from bocian.morphology import borrowings
from bocian.morphology.dictionary import BORROWED, LONGEST_WORD, Packed
from bocian.morphology.word_list import ENGLISH

#: Shorter words, and shorter parts of compounds, are too often in Polish words by chance.
_SHORTEST, _SHORTEST_PART = 4, 3
_PARTICLES = ("up", "out", "off")
#: These take the gender of their Polish twins: `checklista`, `roadmapa`.
_FEMININE = ("list", "map")
_ENDINGS = "a u y i e ie em iem owi ów om ami ach".split()
#: How a form may end, and the end of the word that it is then a form of.
_ENDS = {mark + ending: "" for mark in ("", "'") for ending in _ENDINGS}
_ENDS |= {f"ks{ending}": "x" for ending in _ENDINGS}
_ENDS |= {"ście": "st", "cie": "t", "dzie": "d", "rze": "r"}


def readings(word: str) -> Packed:
    """The readings of a word as a form of an English one. With a capital it may be a name."""
    if not word.islower() or len(word) > LONGEST_WORD or word in ENGLISH:
        return ()
    spelling = word.replace("’", "'")
    for lemma in filter(_is_english, _lemmas(spelling)):
        if own := [tags for form, tags, _ in borrowings.paradigm(lemma) if form == spelling]:
            rest = borrowings.COMMON, "", "", lemma + BORROWED
            return tuple((lemma, tags, *rest) for tags in (*own, _as_a_man(spelling, own)) if tags)
    return ()


def _as_a_man(word: str, things: Iterable[tuple[str, ...]]) -> tuple[str, ...]:
    """It may be a person too, or a name that has lost its capital: `usera`, `johna carpentera`."""
    cells = {tag.removeprefix("subst:").rpartition(":")[0] for tags in things for tag in tags}
    cells -= {"pl:nom", "pl:acc", "pl:voc", "sg:gen" if word.endswith("u") else ""}
    cells |= {"pl:acc"} if "pl:gen" in cells else set()
    return tuple(f"subst:{cell}:m1" for cell in sorted(cells))


def _lemmas(word: str) -> list[str]:
    stems = [word[: -len(ending)] + end for ending, end in _ENDS.items() if word.endswith(ending)]
    silent = [f"{s}e" for s in stems if len(s) >= _SHORTEST or word.startswith(f"{s}e")]
    return [lemma for lemma in (*stems, *silent) if len(lemma) >= _SHORTEST and lemma != word]


def _is_english(word: str) -> bool:
    """A listed word, its plural or a compound: `reels`, `rollback`, `meetup`.

    A part that opens with a vowel is more often a Polish suffix: `adrenal-inka`.
    """
    if word.endswith(_FEMININE):
        return False
    if word in ENGLISH or word.removesuffix("s") in ENGLISH:
        return True
    parts = ((word[:cut], word[cut:]) for cut in range(_SHORTEST_PART, len(word) - 1))
    return any(
        (last in _PARTICLES or (last[0] not in "aeiouy" and last in ENGLISH)) and first in ENGLISH
        for first, last in parts
    )
