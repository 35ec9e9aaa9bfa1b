"""The plain sentences that an accurate tagger has most to learn from, with their labels."""

from collections.abc import Iterable, Sequence
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from bocian.encoder.lexicon import Lexicon
from bocian.encoder.origin import Origin
from bocian.encoder.pretrained import Words
from bocian.errors import ModelError
from bocian.formats.marked import MarkedText
from bocian.models.accurate import ACCURATE
from bocian.models.store import Model
from bocian.training import joint, names_examples, teaching
from bocian.training.examples import GoldUnit, TaughtUnit, written_words
from bocian.training.loop import Run
from bocian.training.names_examples import Labelled
from bocian.training.names_voting import StoredTeacher
from bocian.training.unlabelled import novelty
from bocian.training.voting import Voter, doubts, vote

#: A sentence is kept if the default tagger expects to get this share of its words wrong.
_DOUBT = 0.03
#: The votes of the default tagger, the accurate one and the referee.
_SHARES = 0.12, 0.33, 0.55


class Course(NamedTuple):
    tagged: list[list[TaughtUnit]]
    #: The names of those sentences, and of any gold ones whose names are known.
    named: list[Labelled]

    def joined(self, other: "Course") -> "Course":
        return Course(self.tagged + other.tagged, self.named + other.named)


class Teachers:
    """The `stored` models and a referee, all trained on `gold`. `texts` have their names marked."""

    def __init__(
        self,
        gold: Sequence[list[GoldUnit]],
        dev: Sequence[list[GoldUnit]],
        texts: Sequence[MarkedText],
        stored: Path,
        referee: Model,
        run: Run,
    ) -> None:
        models = Model("tagger", stored), Model("tagger", stored / ACCURATE), referee
        spelling = models[0].table("spelling")
        self._voters = [Voter(model, Lexicon(**spelling), run) for model in models]
        tags = {unit.tag for units in gold for unit in units}
        if any(set(voter.tags) != tags for voter in self._voters):
            raise ModelError(f"{stored}: not trained on these sentences")
        self._recognizer = Model("names", stored / ACCURATE)
        self._is_new = novelty("".join(unit.form for unit in units) for units in [*gold, *dev])
        self._gold, self._texts, self._run = gold, texts, run

    def tag_texts(self) -> Course:
        """The marked texts, without the held-out ones."""
        named, _ = names_examples.labelled_sentences(self._texts)
        course = self._tagged(compress(named, self._doubted([words for words, _ in named])))
        known = {joint.key(written_words(units)) for units in self._gold}
        return course.joined(Course([], [pair for pair in named if joint.key(pair[0]) in known]))

    def label(self, lines: Iterable[str]) -> Course:
        """Plain sentences, whose names the accurate recogniser finds."""
        fresh = names_examples.unlabelled_lines(lines, self._texts)
        chosen = list(compress(fresh, self._doubted(list(map(teaching.plain_words, fresh)))))
        label, encoder = StoredTeacher(self._recognizer).label, Origin.of(self._recognizer)
        return self._tagged(names_examples.taught_sentences(chosen, label, encoder, self._run))

    def _doubted(self, sentences: Sequence[Words]) -> list[bool]:
        return [doubt >= _DOUBT for doubt in doubts(self._voters[0], sentences)]

    def _tagged(self, named: Iterable[Labelled]) -> Course:
        new = [(words, labels) for words, labels in named if self._is_new(joint.key(words))]
        self._run.report(f"{sum(len(labels) for _, labels in new):,} words are to be tagged")
        return Course(list(vote(self._voters, _SHARES, [w for w, _ in new], self._run)), new)
