"""Tokens for the marks that the steps did not read, so that a document loses no character."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter

from bocian.document import Document
from bocian.morphology.universal import to_universal
from bocian.records import Sentence, Token, Word
from bocian.segmentation.markup import Mark

_START = attrgetter("start")


def add_marks(doc: Document, marks: Sequence[Mark]) -> None:
    """Each mark becomes a word of the sentence around or beside it, unless a word holds it."""
    added: list[Word] = []
    #: Where each sentence but the first starts, with the marks that open it.
    cuts = [sentence.start for sentence in doc.sentences[1:]]
    for mark in marks:
        before = bisect_right(doc.words, mark.start, key=_START) - 1
        if before >= 0 and mark.start < doc.words[before].end:
            _take_in(doc.words[before], mark, doc.text)
        elif written := doc.text[mark.start : mark.end].rstrip():
            added.append(_word(written, mark))
            at = bisect_right(doc.sentences, mark.start, key=_START) - 1
            if not mark.closes and 0 <= at < len(cuts) and doc.sentences[at].end <= mark.start:
                cuts[at] = min(cuts[at], mark.start)
    doc.words = sorted([*doc.words, *added], key=_START)
    doc.tokens = [token for word in doc.words for token in word.tokens]
    groups = groupby(doc.tokens, lambda token: bisect_right(cuts, token.start))
    doc.sentences = [_sentence(tokens, doc.text) for _, tokens in groups]


def _take_in(word: Word, mark: Mark, text: str) -> None:
    """A mark between a word's segments goes to the first: `miał<b>em</b>`."""
    token = word.tokens[bisect_right(word.tokens, mark.start, key=_START) - 1]
    if token.end <= mark.start:
        token.text = text[token.start : mark.end].rstrip()
        token.end = token.start + len(token.text)


def _word(written: str, mark: Mark) -> Word:
    tag, extent = "xxx" if mark.is_address else "interp", (mark.start, mark.start + len(written))
    lemma = " ".join(written.split())
    token = Token(written, *extent, lemma, tag, *to_universal(tag, lemma), 1.0)
    return Word(written, *extent, lemma, (token,))


def _sentence(members: Iterable[Token], text: str) -> Sentence:
    tokens = tuple(members)
    start, end = tokens[0].start, tokens[-1].end
    return Sentence(text[start:end], start, end, tokens)
