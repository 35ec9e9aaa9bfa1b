"""On which side of its noun an adjective stands: `nowa droga`, but `rada nadzorcza`.

`recipes/adjectives.py` writes the table.
"""

from functools import cache
from pathlib import Path


def comes_first(adjective: str) -> bool:
    """Whether this lemma often stands before its noun."""
    return adjective in _table()


def is_set_phrase(noun: str, adjective: str) -> bool:
    """Whether such an adjective is still known to follow this noun: `język polski`."""
    return noun in _table().get(adjective, "").split()


@cache
def _table() -> dict[str, str]:
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    return dict(line.partition(" ")[::2] for line in lines)
