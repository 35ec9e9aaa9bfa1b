"""Towns whose names have several words, which only a list tells apart.

`Grodzisku Mazowieckim` might as well be from `Grodzisko Mazowieckie`. `recipes/towns.py` writes the
table: a town in each row, a case in each column, and commas between the forms of one case.
"""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from bocian.morphology import short_places, tagset
from bocian.morphology.spelling import copy_capitals, fold

#: In tokens, of which a hyphen is one.
LONGEST = 5
#: `Bielsk Podl.`
_SHORTENED = 3
_TABLE = Path(__file__).with_name("towns.tsv")
_SEPARATOR = re.compile("[- ]")


def decline(words: Sequence[str], case: str) -> list[str]:
    """The words in a case, whichever they are in, or nothing if they name no such town.

    People leave the hyphen out, and its place is kept as they write it: `w Busku Zdroju`.
    """
    if len(words) == _SHORTENED and words[-1] == ".":
        wholes = ([words[0], full.title()] for full in short_places.full_forms(words[1]))
        found = next(filter(None, (decline(whole, case) for whole in wholes)), None)
        return [found[0], *words[1:]] if found else []
    if not 1 < len(words) <= LONGEST or not (words[0][:1] + words[-1][:1]).isupper():
        return []
    parts = [word for word in words if word != "-"]
    if not all(map(str.isalpha, parts)) or not (row := _index().get(_key(" ".join(parts)))):
        return []
    usual = row.split("\t")[tagset.CASES.index(case)].partition(",")[0]
    forms = iter(_SEPARATOR.split(usual))
    return [word if word == "-" else copy_capitals(next(forms), word) for word in words]


def _key(name: str) -> str:
    return fold(name.lower()).replace("-", " ")


@cache
def _index() -> dict[str, str]:
    """A town keeps its own name, and any other shared form goes to the better known."""
    rows = _TABLE.read_text("utf-8").splitlines()[::-1]
    forms = {form: row for row in rows for form in re.split("[\t,]", _key(row))}
    return forms | {_key(row.partition("\t")[0]): row for row in rows}
