"""Words that the dictionary lacks, read together: `Stroop` shows that `Stroopa` is no woman."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bocian.encoder.entry import Entry
from bocian.morphology.spelling import Casing
from bocian.tagging.lemmas import Lemmatizer
from bocian.tagging.predictor import SPLIT, Scores

#: A lemma is sought under so many of the likeliest tags, if they have this share of the best one.
_TAGS_TRIED, _LEAST_SHARE = 6, 0.02
#: The best tag is one whose lemmas have this weight, which they lack if the ending rules it out.
_FAIR_WEIGHT = 0.1
#: How much likelier a lemma is if another form in the text is sure to have it.
_SHARED = 20.0
#: So many unknown words are read together, which bounds the memory.
_AT_ONCE = 2000


class Guess(NamedTuple):
    #: Proportional to the probability of this lemma with this tag.
    weight: float
    lemma: str
    tag: str
    confidence: float


class UnknownWords:
    """Notes the unknown words of one text as it is scored, and then settles their readings."""

    def __init__(self, entries: Sequence[Entry], lemmatizer: Lemmatizer, tags: list[str]) -> None:
        self._entries, self._lemmatizer, self._tags = entries, lemmatizer, tags
        self._open: dict[int, list[Guess]] = {}
        self._settled: dict[int, Guess] = {}

    def note(self, first: int, probabilities: Scores, extras: Scores) -> None:
        """Take the scores of a stretch that starts at the place `first`."""
        for row, entry in enumerate(self._entries[first : first + len(extras)]):
            if entry.kind == "unknown" and self._lemmatizer.is_new(entry):
                case = Casing(int(extras[row, :SPLIT].argmax()))
                self._open[first + row] = list(self._guesses(entry, probabilities[row], case))
        if len(self._open) >= _AT_ONCE:
            self.settle()

    def settle(self) -> dict[int, Guess]:
        """The reading at each place. A lemma's chance counts first, whatever tags bring it."""
        forms = [self._entries[place].word for place in self._open]
        uses = Counter(forms)
        chances: defaultdict[tuple[str, str], float] = defaultdict(float)
        support: defaultdict[str, float] = defaultdict(float)
        for form, guesses in zip(forms, self._open.values(), strict=True):
            total = uses[form] * sum(guess.weight for guess in guesses)
            for guess in guesses:
                chances[form, guess.lemma] += guess.weight / total
                support[guess.lemma] += guess.weight / total
        for form, (place, guesses) in zip(forms, self._open.items(), strict=True):
            own = ((chances[form, guess.lemma], guess) for guess in guesses)
            scored = ((c * (1 + _SHARED * (support[guess.lemma] - c)), guess) for c, guess in own)
            self._settled[place] = max(scored)[1]
        self._open.clear()
        return self._settled

    def _guesses(self, entry: Entry, probabilities: Scores, case: Casing) -> Iterator[Guess]:
        numbers = probabilities.argsort()[: -_TAGS_TRIED - 1 : -1]
        best = 0.0
        for number, chance in zip(numbers.tolist(), probabilities[numbers].tolist(), strict=True):
            if chance < _LEAST_SHARE * best:
                return
            tag = self._tags[number]
            weights = self._lemmatizer.guesses(entry, tag, case)
            best = max(best, chance * min(sum(weights.values()) / _FAIR_WEIGHT, 1))
            for lemma, weight in weights.items():
                yield Guess(chance * weight, lemma, tag, chance)
