"""What is known of a guessed lemma itself, whatever edit gives it."""

import re
from collections.abc import Mapping

from bocian.morphology import dictionary, frequencies
from bocian.morphology.word_list import ENGLISH, FOREIGN_NAMES

#: How much likelier a lemma is if it has been seen as a word.
_ATTESTED = 6.0
#: And if it is a well-known name, as it stands or without an ending: `Katmandu`, `Lagosie`.
_LISTED = 30.0
#: And if it is commoner at large than its form. A shorter one is too often some acronym.
_COMMONER, _SHORTEST_COMMONER = 4.0, 5
#: A form with so many uses in a billion is seldom of a lemma that has none: `Emory`, `Emora`.
_IN_USE = 20
#: Above so many uses in English, a word is likely to have no Polish ending: `Alabama`, `Medusa`.
_IN_ENGLISH, _DAMPING = 10, 0.7
#: No noun ends so: `Ptaśk`, `Offiiec`, `KODowc`.
_UNSAYABLE = re.compile(r"(?:[bdfłmptwżśźćń]k|(?<!d)zk|iiec|(?:ow|ń)c|[iy]śta)$")
_UNSAID = 0.02
#: Nor does a new common one, unless it is English: `freelancerk`, `zwrotnic`, `palenisk`.
_BARE_STEM = re.compile(r"(?:(?:ch|l|(?<!pa)r|is)k|nic|[ak]tur|cje)$")
#: The suffixes that most new nouns have, if their form allows: `chirurżka`, `planszówka`.
_NEW_SUFFIX = re.compile(r"(?:(?:[aeio]r|ż|ist|yst|nt|ów|at)ka|nica|[ak]tura|isko|cja)$")
_PRODUCTIVE = 3.0


def weigh(lemma: str, word: str, tag: str, is_name: bool, counts: Mapping[str, int]) -> float:
    """1 if nothing speaks for or against it. The lemma and the word are in lower case."""
    if is_name and lemma in FOREIGN_NAMES:
        return _LISTED
    weight = _in_polish(lemma, word, tag, is_name, counts)
    if tag.startswith(("subst", "xxx")) and (uses := frequencies.in_english(lemma)):
        return max(weight, min(_LISTED, float((uses / _IN_ENGLISH) ** _DAMPING)))
    return weight


def _in_polish(lemma: str, word: str, tag: str, is_name: bool, counts: Mapping[str, int]) -> float:
    if lemma == word:
        return 1.0
    if lemma in counts:
        return _ATTESTED
    return _by_ending(lemma, is_name) * (_by_use(lemma, word) if tag.startswith("subst") else 1)


def _by_ending(lemma: str, is_name: bool) -> float:
    if not is_name and _NEW_SUFFIX.search(lemma):
        return _PRODUCTIVE
    if not is_name and _BARE_STEM.search(lemma) and lemma not in ENGLISH:
        return _UNSAID
    return _UNSAID if _UNSAYABLE.search(lemma) else 1.0


def _by_use(lemma: str, word: str) -> float:
    of_lemma, of_word = frequencies.per_billion(lemma), frequencies.per_billion(word)
    if of_lemma > of_word and len(lemma) >= _SHORTEST_COMMONER:
        return _COMMONER
    if of_lemma or not of_word or dictionary.look_up(lemma):
        return 1.0
    return 1 / (1 + of_word / _IN_USE)
