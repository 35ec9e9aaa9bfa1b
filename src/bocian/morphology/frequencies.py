"""How common a word is in the language at large, which a model's own counts are too few to say.

`recipes/frequencies.py` writes the table. It has the dictionary's lexemes; in lower case, the words
of Polish text that the dictionary lacks; and English words. Each is kept as a hash of 32 bits.
"""

from bisect import bisect_left
from collections.abc import Mapping
from functools import cache
from math import log2
from pathlib import Path
from zlib import crc32

import numpy as np

_PATH = Path(__file__).with_suffix(".npz")
#: A frequency is rounded to one of so many steps in each doubling.
_STEPS = 2
_ENGLISH = "en "


def per_billion(word: str) -> float:
    """The uses of a lexeme in all its forms, or of an unknown word. 0 if it is too rare to list."""
    hashes, levels = _table()
    place = bisect_left(hashes, key := _hash(word), hi=len(hashes) - 1)
    return 2 ** (levels[place] / _STEPS) if hashes[place] == key else 0.0


def in_english(word: str) -> float:
    """The uses of a name or a foreign word in a billion of English, which has no Polish endings."""
    return per_billion(_ENGLISH + word)


def write(polish: Mapping[str, float], english: Mapping[str, float]) -> None:
    """Of two words with one hash, the commoner is kept."""
    frequencies = {**polish, **{_ENGLISH + word: uses for word, uses in english.items()}}
    rising = sorted(frequencies, key=frequencies.__getitem__)
    table = {_hash(word): round(_STEPS * log2(frequencies[word])) for word in rising}
    hashes, levels = zip(*sorted(table.items()), strict=True)
    gaps = np.diff(hashes, prepend=0).astype(np.uint32)
    np.savez_compressed(_PATH, gaps=gaps, levels=np.array(levels, np.uint8))


def _hash(word: str) -> int:
    return crc32(word.encode(errors="surrogatepass"))


@cache
def _table() -> tuple[memoryview, bytes]:
    with np.load(_PATH) as arrays:
        return arrays["gaps"].cumsum(dtype=np.uint32).data, arrays["levels"].tobytes()
