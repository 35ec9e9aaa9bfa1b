"""Gold sentences as the tagger's training examples, with the noise of real text mixed in."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bocian.encoder.entry import Entry
from bocian.encoder.lexicon import Lexicon
from bocian.encoder.pretrained import Words
from bocian.formats.corpus import Segment
from bocian.morphology import tagset
from bocian.morphology.spelling import Casing, casing, normalize
from bocian.segmentation.given import group_segments
from bocian.segmentation.units import GLUED, PARAGRAPH, SPACE
from bocian.training.noise import choose_gaps, choose_noise, choose_typed

_SENTENCES_IN_A_ROW = (1, 2, 2, 3, 3, 4, 5)
_STEPS = 300
_SMALLEST_BATCH, _LARGEST_BATCH = 400, 3200
#: How often a rare word is shown as unknown to the dictionary, which trains the guessing.
_FORGOTTEN = 0.05
_RARE = 2

#: Tags with their probabilities.
Chances = tuple[tuple[str, float], ...]


class GoldUnit(NamedTuple):
    """A written word, labelled as its first segment is."""

    form: str
    host: str
    lemma: str
    tag: str
    glued: bool

    @property
    def chances(self) -> Chances:
        return ((self.tag, 1.0),)

    @property
    def case(self) -> Casing:
        return casing(self.lemma)

    @property
    def split(self) -> bool:
        return self.form != self.host


class TaughtUnit(NamedTuple):
    """A written word with a teacher's labels: its likeliest tags, each with its probability."""

    form: str
    glued: bool
    chances: Chances = ()
    case: Casing = Casing.LOWER
    split: bool = False


Unit = GoldUnit | TaughtUnit


class Row(NamedTuple):
    """A few sentences in a row, as the network will meet them."""

    units: Sequence[Unit]
    entries: list[Entry]
    gaps: list[int]
    opens_sentence: list[bool]
    #: What a teacher also sees, or a pupil learns to predict: a row for each unit.
    vectors: NDArray[np.float16] = np.zeros(0, np.float16)


def gold_units(sentence: Sequence[Segment]) -> list[GoldUnit]:
    units = []
    for group in group_segments(sentence):
        lemma, tag = group[0].chosen[0]
        form = normalize("".join(segment.text for segment in group))
        lemma = " ".join(normalize(lemma).split())
        tag = tagset.from_morfeusz(tag)[0]
        units.append(GoldUnit(form, normalize(group[0].text), lemma, tag, group[0].glued))
    return units


def written_words(units: Iterable[Unit]) -> Words:
    """A sentence as a pretrained encoder reads it."""
    return [(unit.form, unit.glued) for unit in units]


def same_length_batches(
    lengths: Sequence[int], rng: random.Random, largest: int = _LARGEST_BATCH
) -> list[list[int]]:
    """Group row numbers into shuffled batches that need no padding."""
    # Large batches are cheaper, but an epoch needs enough steps.
    size = min(max(sum(lengths) // _STEPS, _SMALLEST_BATCH), largest)
    by_length = defaultdict(list)
    for index, length in enumerate(lengths):
        by_length[length].append(index)
    batches = []
    for length, rows in by_length.items():
        count = max(1, min(len(rows), round(len(rows) * length / size)))
        batches += [rows[offset::count] for offset in range(count)]
    rng.shuffle(batches)
    return batches


def row_batches(rows: Sequence[Row], rng: random.Random) -> list[list[Row]]:
    chosen = same_length_batches([len(row.units) for row in rows], rng)
    return [[rows[index] for index in batch] for batch in chosen]


class RowMaker:
    """Strings shuffled sentences into rows, differently in each epoch."""

    def __init__(
        self,
        sentences: Sequence[Sequence[Unit]],
        lexicon: Lexicon,
        vectors: Sequence[NDArray[np.float16]] = (),
    ) -> None:
        """An epoch's rows carry the `vectors` of their sentences, if those are given."""
        self._sentences, self._vectors = sentences, vectors
        self._lexicon = lexicon
        self._counts = Counter(unit.form.lower() for sentence in sentences for unit in sentence)
        self._forgotten: dict[str, Entry] = {}

    def epoch(self, rng: random.Random) -> Iterator[Row]:
        order = rng.sample(range(len(self._sentences)), len(self._sentences))
        while order:
            chosen = [order.pop() for _ in range(min(len(order), rng.choice(_SENTENCES_IN_A_ROW)))]
            sentences = [self._sentences[number] for number in chosen]
            units = [unit for sentence in sentences for unit in sentence]
            gaps = choose_gaps(list(map(written_words, sentences)), rng)
            opens = [not at for sentence in sentences for at in range(len(sentence))]
            kept, noise = choose_typed([u.form for u in units], gaps, opens, rng), choose_noise(rng)
            entries = self._lexicon.entries([noise(units[at].form) for at in kept])
            row = Row(
                [units[at] for at in kept],
                entries,
                [gaps[at] for at in kept],
                [opens[at] for at in kept],
            )
            if self._vectors:
                vectors = np.concatenate([self._vectors[number] for number in chosen])
                row = row._replace(vectors=vectors[kept])
            yield self.forgetful(row, rng)

    def clean(self, sentences: Iterable[Sequence[Unit]]) -> Iterator[Row]:
        for units in sentences:
            gaps = [PARAGRAPH, *(GLUED if unit.glued else SPACE for unit in units[1:])]
            entries = self._lexicon.entries([unit.form for unit in units])
            yield Row(units, entries, gaps, [gap == PARAGRAPH for gap in gaps])

    def forgetful(self, row: Row, rng: random.Random) -> Row:
        """The row with a few of its rare words shown as unknown."""
        entries = list(row.entries)
        for index, unit in enumerate(row.units):
            if self._counts[unit.form.lower()] <= _RARE and rng.random() < _FORGOTTEN:
                entries[index] = self._forget(entries[index])
        return row._replace(entries=entries)

    def _forget(self, entry: Entry) -> Entry:
        if entry.kind:
            return entry
        if entry.form not in self._forgotten:
            packed = ((entry.form.lower(), ()),)
            self._forgotten[entry.form] = replace(entry, packed=packed, kind="unknown")
        return self._forgotten[entry.form]
