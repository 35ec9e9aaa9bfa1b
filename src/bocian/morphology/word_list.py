"""A long list of words in a file beside the code, read when it is first needed."""

from functools import cached_property
from itertools import groupby
from operator import itemgetter
from pathlib import Path


class WordList:
    """Searched in a text for each first letter, which takes a tenth of a set's memory."""

    def __init__(self, name: str) -> None:
        self.path = Path(__file__).with_name(name)

    def __contains__(self, word: str) -> bool:
        return word.isalpha() and f"\n{word}\n" in self._texts.get(word[0], "")

    @cached_property
    def _texts(self) -> dict[str, str]:
        groups = groupby(sorted(self.path.read_text("utf-8").split()), itemgetter(0))
        return {letter: "\n".join(["", *words, ""]) for letter, words in groups}


#: In lower case. `recipes/english.py` and `recipes/foreign_names.py` write them.
ENGLISH, FOREIGN_NAMES = WordList("english.txt"), WordList("foreign_names.txt")
