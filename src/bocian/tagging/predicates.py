"""A short sentence's only verb, where it is spelt like a noun: `Ryanair lata z Modlina`.

The network tags each word alone, so it may leave a sentence with no verb at all.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from bocian.encoder.entry import Entry
from bocian.tagging.predictor import Scores

#: The tags of what a clause may be built on.
PREDICATES = ("fin", "praet", "impt", "inf", "imps", "bedzie", "pred", "winien", "pcon")

_VERBS = ("fin:sg:ter", "impt:sg:sec", "praet:sg")
_MISTAKEN_FOR = ("subst", "ppron3")
_SUBJECTS = ("subst:sg:nom", "ppron3:sg:nom")
_CONTRASTS = frozenset(", - – — a i ale to".split())
_LONGEST_SENTENCE = 12
#: The share of the noun's probability that is enough: by itself, and beside `nie` or `się`.
_LEAST_SHARE, _LEAST_CUED = 0.1, 0.02


class Predicates:
    def __init__(self, tags: Sequence[str]) -> None:
        self._tags = tags
        self._is_predicate = np.array([tag.startswith(PREDICATES) for tag in tags])
        self._verbs = np.flatnonzero([tag.startswith(_VERBS) for tag in tags])

    def mend(
        self,
        best: NDArray[np.intp],
        probabilities: Scores,
        entries: Sequence[Entry],
        opens: NDArray[np.bool_],
    ) -> None:
        """Change the `best` tags of a stretch, in which a sentence `opens` at some `entries`."""
        if not len(self._verbs):  # a user's corpus may have none
            return
        is_predicate = self._is_predicate[best].tolist()
        for start, end in pairwise([0, *(np.flatnonzero(opens[1:]) + 1).tolist(), len(best)]):
            if 1 < end - start <= _LONGEST_SENTENCE and not any(is_predicate[start:end]):
                self._give_verb(best[start:end], probabilities[start:end], entries[start:end])

    def _give_verb(self, best: NDArray[np.intp], chances: Scores, entries: Sequence[Entry]) -> None:
        of_verbs = chances[:, self._verbs]
        at, column = divmod(int(of_verbs.argmax()), len(self._verbs))
        share, verb = of_verbs[at, column] / chances[at, best[at]], self._verbs[column]
        if share <= _LEAST_CUED or not self._tags[best[at]].startswith(_MISTAKEN_FOR):
            return
        is_offered = any(self._tags[verb] in reading[1] for reading in entries[at].as_typed)
        tags, words = [self._tags[tag] for tag in best], [entry.word for entry in entries]
        is_command = self._tags[verb].startswith("impt")
        fits = _may_command(tags, words[-1], at) if is_command else _has_subject(tags, at)
        is_cued = _is_negated(words, at) or "się" in words[max(at - 1, 0) : at + 2]
        needs_verb = tags[at].startswith("ppron3") or _precedes_accusative(tags, at)
        is_likely = share > _LEAST_SHARE or needs_verb
        if is_offered and (is_cued or (is_likely and fits)):
            best[at] = verb


def _is_negated(words: Sequence[str], at: int) -> bool:
    """`Ona nie goli nóg`, unlike the contrast in `Miesiące, nie lata`."""
    return words[at - 1 : at] == ["nie"] and (at == 1 or words[at - 2] not in _CONTRASTS)


def _has_subject(tags: Sequence[str], at: int) -> bool:
    """`Ukraina broni Charkowa`, unlike `Nowa gra`, `Ale duma` and `Zakaz broni`."""
    before = next((tag for tag in tags[:at][::-1] if not tag.startswith(("adv", "qub"))), "")
    has_object = _is_object(tags, at + 1) or _precedes_accusative(tags, at)
    is_genitive = ":gen:" in tags[at] and not has_object
    return before.startswith(_SUBJECTS) and not is_genitive


def _may_command(tags: Sequence[str], last: str, at: int) -> bool:
    """`Pokrój ziemniaki.`, unlike a heading or a product: `Myśl dnia`, `Pościel bawełniana`."""
    goes_on = tags[1].startswith("adv") or (_is_object(tags, 1) and ":gen:" not in tags[1])
    return at == 0 and last in (".", "!") and goes_on


def _precedes_accusative(tags: Sequence[str], at: int) -> bool:
    """Whether such a noun follows a word, at once or after its modifiers."""
    tag = next((tag for tag in tags[at + 1 :] if not tag.startswith(("adv", "adj"))), "")
    return tag.startswith("subst") and ":acc:" in tag


def _is_object(tags: Sequence[str], at: int) -> bool:
    return at < len(tags) and tags[at].startswith(("subst", "ppron"))
