"""Diminutives that no dictionary has, of things that it has: `routerka`, `kredycik`, `garażyku`.

Any masculine thing may have one, and it looks like a typo: `routerek` is no `rozterek`.
"""

import re

from bocian.morphology import borrowings, dictionary, frequencies
from bocian.morphology.dictionary import BORROWED, Packed

#: A stem, and a form of `-ek`, `-ik` or `-yk`.
_FORM = re.compile(r"(.{4,}?)(?:ek|([iy])k|([iy])?k(?:a|u|owi|iem|i|ów|om|ami|ach))")
#: For each suffix, how a stem may end, and how the noun that it is made from then ends.
_STEMS = {
    "ek": {"ż": "g"} | {end: end for end in "lnrs"},
    "ik": {"śc": "st", "c": "t", "dz": "d"} | {end: end for end in "bflmnpsw"},
    "yk": {end: end for end in ("c", "cz", "sz", "ż")},
}


def readings(word: str) -> Packed:
    """The readings of a word in lower case as such a diminutive."""
    found = _FORM.fullmatch(word) if word.islower() else None
    if not found:
        return ()
    stem, suffix = found[1], f"{found[2] or found[3] or 'e'}k"
    ends = _STEMS[suffix].items()
    if not any(_is_thing(stem[: -len(end)] + own) for end, own in ends if stem.endswith(end)):
        return ()
    lemma = stem + suffix
    own = (tags for form, tags, _ in borrowings.paradigm(lemma) if form == word)
    return tuple((lemma, tags, borrowings.COMMON, "", "", lemma + BORROWED) for tags in own)


def _is_thing(noun: str) -> bool:
    """One in use. A man's noun gives a woman's with the same letters: `testerka`."""
    own = [r for r in dictionary.look_up(noun) if r[0] == noun and r[1][0].startswith("subst:sg")]
    is_used = any(frequencies.per_billion(r[5]) or r[5].endswith(BORROWED) for r in own)
    return is_used and all(r[1][0].endswith(("m2", "m3")) for r in own)
