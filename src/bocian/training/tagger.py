"""`bocian train tagger`: from gold sentences to a model folder."""

import hashlib
import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from bocian.encoder.lexicon import Lexicon
from bocian.encoder.origin import Origin
from bocian.errors import InputError
from bocian.formats.corpus import Segment
from bocian.models import store
from bocian.morphology import diacritics, dictionary
from bocian.segmentation.units import find_units
from bocian.training import teaching
from bocian.training.committee import Committee
from bocian.training.examples import (
    GoldUnit,
    Row,
    RowMaker,
    TaughtUnit,
    Unit,
    gold_units,
    row_batches,
    written_words,
)
from bocian.training.imitation import Compressor, Imitator, Vectors
from bocian.training.layers import Shape
from bocian.training.lemma_tables import learn_lemma_tables
from bocian.training.loop import BRISK, CAUTIOUS, Pace, Run, fit
from bocian.training.tagger_network import (
    TaggerNetwork,
    Vocabulary,
)
from bocian.training.word_vectors import word_vectors

#: One sentence in so many is held out, to report on and to calibrate the confidence.
DEV_EVERY = 25
_MOST_FEATURES = 92_000
_SHAPE = Shape(192, (1, 0, 1, 2), dropout=0.25)
#: A teacher's labels are too many to learn by heart.
TAUGHT_SHAPE = _SHAPE._replace(dropout=0.05)
#: The weight of learning to predict the encoder's vectors, beside that of the tags.
IMITATION = 1.0
_AT_ONCE = 20_000


class Lessons(NamedTuple):
    """Plain sentences for a teacher to label, and the pretrained encoder that it reads with."""

    encoder: Origin
    lines: Iterable[str]
    epochs: int


def train(
    sentences: Sequence[Sequence[Segment]],
    texts: Iterable[str],
    output: Path,
    run: Run,
    card: Mapping[str, object],
    lessons: Lessons | None = None,
) -> None:
    """Train on gold `sentences`; plain `texts` add to the word counts that restore diacritics."""
    gold, dev = split(sentences)
    plain = teaching.new_sentences(lessons.lines, gold + dev) if lessons else []
    lexicon = count_words(gold, texts)
    card = {**card, "dictionary": dictionary.version()}
    taught: list[list[TaughtUnit]] = []
    if lessons:
        teacher = teaching.Teacher(gold, dev, lexicon, lessons.encoder, run)
        teacher.write(output, card)
        taught = list(teacher.label(plain))
        del teacher
        run = run.stage("taught", lessons.epochs)
    train_default(gold, dev, lexicon, output, run, card, taught, lessons and lessons.encoder)


def train_default(
    gold: Sequence[list[GoldUnit]],
    dev: Sequence[list[GoldUnit]],
    lexicon: Lexicon,
    output: Path,
    run: Run,
    card: Mapping[str, object],
    taught: Sequence[list[TaughtUnit]],
    encoder: Origin | None,
) -> None:
    """Fit the small network. With `taught` sentences it also imitates their teacher's `encoder`."""
    sentences: list[Sequence[Unit]] = [*gold, *taught]
    vectors = compressed(sentences, encoder, run) if encoder else []
    maker = RowMaker(sentences, lexicon, vectors)
    rows = chain(maker.clean(sentences), _stripped_sample(maker, run.seed))
    vocabulary = Vocabulary(rows, least=2, most=_MOST_FEATURES)
    run.report(f"{len(sentences):,} sentences, {len(vocabulary.words):,} features")
    run.start()
    imitator = Imitator(_SHAPE.width, vectors, IMITATION) if vectors else None
    network = TaggerNetwork(vocabulary, TAUGHT_SHAPE if taught else _SHAPE, imitator=imitator)
    data = gold, lexicon.counts, list(map(written_words, taught)), encoder and encoder.key
    alone = Committee([network], vocabulary)
    held_out = fit_alone(alone, maker, dev, data, run, BRISK if taught else CAUTIOUS)
    scores = {"dev_tags_of_written_words": alone.accuracy(held_out)}
    with store.writing(output, "tagger", {**card, "scores": scores}) as folder:
        alone.write(folder, held_out)
        spelling = {"counts": lexicon.counts, "letter_costs": lexicon.letter_costs}
        store.write_table(folder, "spelling", spelling)
        store.write_table(folder, "lemmas", learn_lemma_tables(list(chain(*gold)), lexicon))


def fit_alone(
    alone: Committee,
    maker: RowMaker,
    dev: Sequence[list[GoldUnit]],
    data: object,
    run: Run,
    pace: Pace,
) -> list[list[Row]]:
    """Train a committee of one, and give the batches of `dev`. `data` tells the run from others."""
    [network], held_out = alone.networks, row_batches(list(maker.clean(dev)), random.Random(0))
    fit(
        network,
        run,
        fingerprint=hashlib.sha256(repr(data).encode()).hexdigest(),
        batches=lambda rng: row_batches(list(maker.epoch(rng)), rng),
        loss=lambda batch: network.loss(alone.vocabulary.batch(batch)),
        evaluate=lambda: f"dev tags {alone.accuracy(held_out)}",
        pace=pace,
    )
    return held_out


def split(
    sentences: Sequence[Sequence[Segment]],
) -> tuple[list[list[GoldUnit]], list[list[GoldUnit]]]:
    """The sentences to train on, and the held-out ones."""
    if len(sentences) < DEV_EVERY:
        raise InputError(f"training needs at least {DEV_EVERY} sentences, got {len(sentences)}")
    gold = [gold_units(sentence) for sentence in sentences]
    dev = gold[DEV_EVERY - 1 :: DEV_EVERY]
    del gold[DEV_EVERY - 1 :: DEV_EVERY]
    return gold, dev


def compressed(sentences: Sequence[Sequence[Unit]], encoder: Origin, run: Run) -> list[Vectors]:
    """The main components of each word's vector. Whole vectors would take far more memory."""
    words = list(map(written_words, sentences))
    some = words[:: len(words) // _AT_ONCE + 1]
    forms = ([form for form, _ in sentence] for sentence in some)
    compress = Compressor(zip(forms, word_vectors(some, encoder, run), strict=True))
    parts = (words[start : start + _AT_ONCE] for start in range(0, len(words), _AT_ONCE))
    return [compress(matrix) for part in parts for matrix in word_vectors(part, encoder, run)]


def _stripped_sample(maker: RowMaker, seed: int) -> Iterator[Row]:
    """Rows that show the features found only in noisy text, without counting any word twice."""
    for row in maker.epoch(random.Random(seed)):
        kept = [
            e
            for e, u in zip(row.entries, row.units, strict=True)
            if e.form != u.form and len(e.packed) > 1
        ]
        yield row._replace(entries=kept)


def count_words(gold: Sequence[list[GoldUnit]], texts: Iterable[str]) -> Lexicon:
    seen = Counter(unit.form.lower() for sentence in gold for unit in sentence)
    for text in texts:
        seen.update(map(str.lower, find_units(text).forms))
    words = sorted(word for word in seen if word.isalpha())
    counts = {word: seen[word] for word in words if seen[word] > 1}
    return keeping_entries(Lexicon(counts, diacritics.learn_letter_costs(words)))


def keeping_entries(lexicon: Lexicon) -> Lexicon:
    """Training meets each form in every epoch, and knows an entry by its identity."""
    lexicon.entry = cache(lexicon.entry.__wrapped__)
    return lexicon
