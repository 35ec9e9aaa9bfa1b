"""Text with marked names as the recogniser's training examples."""

import random
import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, compress, count, islice, pairwise, repeat, starmap
from sys import intern
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bocian.document import Document
from bocian.encoder.origin import Origin
from bocian.encoder.pretrained import Words
from bocian.formats.marked import MarkedText, is_name, moved
from bocian.models import store
from bocian.names.accurate import sentences
from bocian.names.labels import Name, encode
from bocian.segmentation.units import find_units
from bocian.tagging.tagger import Tagger
from bocian.training.loop import Run
from bocian.training.noise import choose_noise
from bocian.training.unlabelled import new_lines
from bocian.training.word_vectors import word_vectors

#: One document in so many is held out.
DEV_EVERY = 20
_ROW_TOKENS = 40
_NOISY_SHARE = 0.7
_DOCUMENTS_AT_ONCE = 500
_LINES_IN_A_DOCUMENT = 12
_LINES_AT_ONCE = 4000
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|\n")
_NO_VECTORS = np.zeros(0, np.float16)

Key = tuple[str, str, str]
#: A sentence, and a label for each of its words.
Labelled = tuple[Words, list[str]]


class Row(NamedTuple):
    """Consecutive sentences: each token's text, lemma and tag, and its label."""

    keys: list[Key]
    opens: list[int]
    labels: list[str]
    #: A pretrained encoder's vectors, a row for each token: to read, or compressed, to imitate.
    vectors: NDArray[np.float16]
    #: For a teacher's labels: each token's probability of every label.
    chances: NDArray[np.float16] | None = None
    noisy: bool = False
    invented: bool = False

    def starts(self) -> list[int]:
        return list(compress(count(), self.opens))


def known_words(listed: Iterable[tuple[str, str]], plain: Iterable[str]) -> dict[str, str]:
    """Each word's places in listed names, and how often it has a capital inside a sentence."""
    classes: defaultdict[str, set[str]] = defaultdict(set)
    for name, kind in listed:
        words = [word for word in find_units(name).forms if word.isalpha()]
        for index, word in enumerate(words):
            place = "only" if len(words) == 1 else "first" if index == 0 else "later"
            classes[word.lower()].add(f"{'_'.join(kind.split())}:{place}")
    seen: Counter[str] = Counter()
    for text in plain:
        forms = find_units(text).forms
        seen.update(word for before, word in pairwise(forms) if before.isalpha())
    for word, capitals in seen.items():
        if word.isalpha() and not word.islower() and capitals > 1:
            share = capitals / (capitals + seen[word.lower()])
            classes[word.lower()].add(
                f"{'acronym' if word.isupper() else 'title'}:{int(share * 2.99)}"
            )
    return {word: " ".join(sorted(found)) for word, found in sorted(classes.items())}


def trained_texts(gold: Iterable[MarkedText]) -> list[MarkedText]:
    """The documents that are not held out."""
    return [text for number, text in enumerate(gold, 1) if number % DEV_EVERY]


def unlabelled_lines(lines: Iterable[str], gold: Sequence[MarkedText]) -> list[str]:
    """The sentences, without those that the held-out documents have."""
    held_out = (text.text for text in gold[DEV_EVERY - 1 :: DEV_EVERY])
    return new_lines(lines, (part for text in held_out for part in _SENTENCE_END.split(text)))


def unlabelled_texts(lines: Iterable[str], gold: Sequence[MarkedText]) -> list[MarkedText]:
    return in_documents([MarkedText(line, []) for line in unlabelled_lines(lines, gold)])


def in_documents(lines: Sequence[MarkedText]) -> list[MarkedText]:
    """Each sentence becomes a paragraph."""
    documents = []
    for at in range(0, len(lines), _LINES_IN_A_DOCUMENT):
        own = lines[at : at + _LINES_IN_A_DOCUMENT]
        starts = accumulate((len(line.text) + 2 for line in own), initial=0)
        marks = [m for line, by in zip(own, starts, strict=False) for m in moved(line.marks, by)]
        documents.append(MarkedText("\n\n".join(line.text for line in own), marks))
    return documents


def labelled_sentences(texts: Iterable[MarkedText]) -> tuple[list[Labelled], list[Labelled]]:
    """The sentences to train on, and the held-out ones. A word has its first token's label."""
    tagger = Tagger(store.Model("tagger"))
    found: tuple[list[Labelled], list[Labelled]] = [], []
    for number, marked in enumerate(texts, 1):
        doc = tagger.tag_text(marked.text)
        found[number % DEV_EVERY == 0].extend(_by_sentence(doc, _labels(marked, doc)))
    return found


def taught_sentences(
    lines: Sequence[str], label: Callable[[Sequence[Row]], list[Row]], encoder: Origin, run: Run
) -> Iterator[Labelled]:
    """Plain sentences, with the labels of a teacher that reads the `encoder`'s vectors."""
    tagger = Tagger(store.Model("tagger"))
    for start in range(0, len(lines), _LINES_AT_ONCE):
        docs = [tagger.tag_text(line) for line in lines[start : start + _LINES_AT_ONCE]]
        pairs = zip(docs, _vectors(docs, encoder, run), strict=True)
        rows = label([Row(_keys(doc), _opens(doc), [], matrix) for doc, matrix in pairs])
        for doc, row in zip(docs, rows, strict=True):
            yield from _by_sentence(doc, row.labels)


def _by_sentence(doc: Document, labels: Sequence[str]) -> Iterator[Labelled]:
    at = 0
    for words, sizes in sentences(doc):
        *starts, at = accumulate(sizes, initial=at)
        yield words, [labels[start] for start in starts]


class Reader:
    """Tags documents and cuts them into rows, with an `encoder`'s vectors and `noisy` copies."""

    def __init__(self, run: Run, encoder: Origin | None, *, noisy: bool) -> None:
        self._run, self._encoder = run, encoder
        self._noisy_share = _NOISY_SHARE if noisy else 0
        self._tagger = Tagger(store.Model("tagger"))
        self._rng = random.Random(run.seed)

    def split(self, texts: Sequence[MarkedText]) -> tuple[list[Row], list[Row]]:
        """The rows to train on, and the held-out ones."""
        rows: list[Row] = []
        dev: list[Row] = []
        read = (item for part in self._parts(texts) for item in part)
        for number, (marked, own) in enumerate(read, 1):
            if number % DEV_EVERY == 0:
                dev += own
            else:
                rows += own
                if copy := self._noisy_copy(marked):
                    rows += _retyped(own, copy) or _bare_rows(marked, copy)
        return rows, dev

    def invented(self, texts: Sequence[MarkedText]) -> Iterator[Row]:
        """Rows of text that is in no corpus, which count as noisy copies."""
        for part in self._parts(texts):
            for marked, own in part:
                copy = self._noisy_copy(marked)
                for row in own + (_bare_rows(marked, copy) if copy else []):
                    yield row._replace(noisy=True, invented=True)

    def taught(
        self, texts: Sequence[MarkedText], label: Callable[[Sequence[Row]], list[Row]]
    ) -> Iterator[Row]:
        """Rows with a teacher's labels. A noisy copy has those of its clean text."""
        for part in self._parts(texts):
            labelled = iter(label([row for _, own in part for row in own]))
            for marked, own in part:
                rows = list(islice(labelled, len(own)))
                yield from rows
                if copy := self._noisy_copy(marked):
                    yield from _retyped(rows, copy)

    def _parts(self, texts: Sequence[MarkedText]) -> Iterator[list[tuple[MarkedText, list[Row]]]]:
        for start in range(0, len(texts), _DOCUMENTS_AT_ONCE):
            part = texts[start : start + _DOCUMENTS_AT_ONCE]
            docs = [self._tagger.tag_text(marked.text) for marked in part]
            matrices: Iterable[NDArray[np.float16]] = repeat(_NO_VECTORS)
            if self._encoder:
                matrices = _vectors(docs, self._encoder, self._run)
            yield [
                (marked, list(_rows(marked, doc, matrix)))
                for marked, doc, matrix in zip(part, docs, matrices, strict=False)
            ]

    def _noisy_copy(self, marked: MarkedText) -> Document | None:
        if self._rng.random() >= self._noisy_share:
            return None
        while (noise := choose_noise(self._rng)) is str:
            pass
        text = noise(marked.text)
        return self._tagger.tag_text(text) if len(text) == len(marked.text) else None


def _retyped(rows: Sequence[Row], copy: Document) -> list[Row]:
    """A clean text's labels and vectors on the tokens of its noisy copy, if it is cut alike."""
    if [len(key[0]) for row in rows for key in row.keys] != [len(t.text) for t in copy.tokens]:
        return []
    keys = iter(_keys(copy))
    return [row._replace(keys=list(islice(keys, len(row.keys))), noisy=True) for row in rows]


def _bare_rows(marked: MarkedText, doc: Document) -> list[Row]:
    return [row._replace(noisy=True) for row in _rows(marked, doc, _NO_VECTORS)]


def _keys(doc: Document) -> list[Key]:
    return [(intern(token.text), token.lemma, token.tag) for token in doc.tokens]


def _opens(doc: Document) -> list[int]:
    openings = {sentence.start for sentence in doc.sentences}
    return [int(token.start in openings) for token in doc.tokens]


def _vectors(docs: Sequence[Document], encoder: Origin, run: Run) -> Iterator[NDArray[np.float16]]:
    parts = [list(sentences(doc)) for doc in docs]
    matrices = iter(word_vectors([words for own in parts for words, _ in own], encoder, run))
    for own in parts:
        rows = [np.repeat(next(matrices), sizes, axis=0) for _, sizes in own]
        yield np.concatenate(rows) if rows else _NO_VECTORS


def _labels(marked: MarkedText, doc: Document) -> list[str]:
    starts, ends = [token.start for token in doc.tokens], [token.end for token in doc.tokens]
    names = [
        Name(bisect_right(ends, mark.start), bisect_left(starts, mark.end), mark.label)
        for mark in set(marked.marks)
        if is_name(mark.label)
    ]
    return encode([name for name in names if name.first < name.end], len(doc.tokens))


def _rows(marked: MarkedText, doc: Document, vectors: NDArray[np.float16]) -> Iterator[Row]:
    labels, opens = _labels(marked, doc), _opens(doc)
    cuts = [0]
    for index, label in enumerate(labels):
        if index - cuts[-1] >= _ROW_TOKENS * (1 if opens[index] else 4) and label[0] != "I":
            cuts.append(index)
    keys = _keys(doc)
    for row in starmap(slice, pairwise([*cuts, len(keys)]) if keys else ()):
        yield Row(keys[row], opens[row], labels[row], vectors[row])
