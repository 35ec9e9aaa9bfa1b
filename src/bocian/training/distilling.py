"""Taggers that learn from stored ones.

The accurate tagger learns the vote of three, and needs only one pass of an encoder. A tuned encoder
knows the gold sentences by heart, so a network trained on those alone trusts it too far. On plain
sentences, labelled by taggers that err in different ways, it learns how far to. It then teaches the
default tagger.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from bocian.encoder.lexicon import Lexicon
from bocian.encoder.origin import Origin
from bocian.errors import ModelError
from bocian.formats.corpus import Segment
from bocian.models.accurate import ACCURATE
from bocian.models.store import Model
from bocian.morphology import dictionary
from bocian.training import tagger, teaching
from bocian.training.examples import Unit
from bocian.training.layers import Shape
from bocian.training.loop import BRISK, Run
from bocian.training.voting import Voter, vote

_VOTER = teaching.Plan({"voter": (Shape(320, (0, 0), dropout=0.3), 3)}, 30_000)
ACCURATE_SHAPE = Shape(384, (0, 1, 0), dropout=0.15)
_MOST_FEATURES = 64_000
#: The votes of the default tagger, of its teacher, and of a network on the tuned encoder.
_SHARES = 0.26, 0.37, 0.37


def distil(
    sentences: Sequence[Sequence[Segment]],
    lessons: tagger.Lessons,
    taught: Path,
    output: Path,
    run: Run,
    card: Mapping[str, object],
) -> None:
    """`taught` is what `train tagger --unlabelled` made of the same `sentences`."""
    gold, dev = tagger.split(sentences)
    plain = teaching.new_sentences(lessons.lines, gold + dev)
    default, own = Model("tagger", taught), run.checkpoint.with_suffix(".model")
    spelling = default.table("spelling")
    lexicon = tagger.keeping_entries(Lexicon(**spelling))
    teaching.Teacher(gold, dev, lexicon, lessons.encoder, run, _VOTER).write(own, {})
    models = default, Model("tagger", taught / ACCURATE), Model("tagger", own / ACCURATE)
    voters = [Voter(model, Lexicon(**spelling), run) for model in models]
    if any(voter.tags != voters[0].tags for voter in voters):
        raise ModelError(f"{taught}: not trained on these sentences")
    labelled: list[Sequence[Unit]] = [*gold, *vote(voters, _SHARES, plain, run)]
    del voters
    members = {"pupil": (ACCURATE_SHAPE, lessons.epochs)}
    plan = teaching.Plan(members, _MOST_FEATURES, ACCURATE_SHAPE.width, BRISK)
    pupil = teaching.Teacher(labelled, dev, lexicon, lessons.encoder, run, plan)
    pupil.write(output, {**card, "dictionary": dictionary.version()})


def distil_default(
    sentences: Sequence[Sequence[Segment]],
    texts: Iterable[str],
    lines: Iterable[str],
    accurate: Model,
    output: Path,
    run: Run,
    card: Mapping[str, object],
) -> None:
    """The `accurate` tagger, trained on the same `sentences`, labels the plain `lines`."""
    gold, dev = tagger.split(sentences)
    plain, lexicon = teaching.new_sentences(lines, gold + dev), tagger.count_words(gold, texts)
    if set(accurate.table("tags")) != {unit.tag for sentence in gold for unit in sentence}:
        raise ModelError(f"{accurate.folder}: not trained on these sentences")
    teacher = Voter(accurate, Lexicon(lexicon.counts, lexicon.letter_costs), run)
    taught = list(vote([teacher], [1], plain, run))
    card = {**card, "dictionary": dictionary.version()}
    tagger.train_default(gold, dev, lexicon, output, run, card, taught, Origin.of(accurate))
