"""Firms, products and foreign places that SGJP lacks, which count only with their capital."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path

#: SGJP's classes.
FIRM, PRODUCT, PLACE = "nazwa_firmy", "marka", "nazwa_geograficzna"
_CLASSES = {"firm": FIRM, "product": PRODUCT, "place": PLACE}
#: As `borrowings` has them.
_GENDERS = {"-a": "m2", "-u": "m3", "feminine": "f", "fixed": "n"}
_SECTION = re.compile(r"^\[(\w+) (\S+)\]([^[]*)", re.MULTILINE)
#: No ending changes a word's first letters, or more than so many of its last.
_KEY, _CHANGED = 2, 3
#: In capitals such a short word is more often an acronym.
_LONGEST_ACRONYM = 4


@cache
def kinds() -> dict[str, tuple[str, str]]:
    """Each name's class and gender."""
    text = Path(__file__).with_suffix(".txt").read_text("utf-8")
    return {
        name: (_CLASSES[kind], _GENDERS[declension])
        for kind, declension, names in _SECTION.findall(text)
        for name in names.split()
    }


def names_like(word: str) -> list[str]:
    """The names of which a word may be a form, to judge by its opening."""
    if word.islower() or (word.isupper() and len(word) <= _LONGEST_ACRONYM):
        return []
    lower = word.lower()
    return [name for stem, name in _index().get(lower[:_KEY], ()) if lower.startswith(stem)]


@cache
def _index() -> dict[str, list[tuple[str, str]]]:
    stems = defaultdict(list)
    for name in kinds():
        stems[name[:_KEY].lower()].append((name[:-_CHANGED].lower(), name))
    return dict(stems)
