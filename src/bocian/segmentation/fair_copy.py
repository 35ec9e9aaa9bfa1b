"""A text as the steps read it, and the way from their results back to the text as written."""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterable, Iterator
from operator import attrgetter
from typing import Self

from bocian.document import Document
from bocian.records import Entity, Sentence, Time, Token, Word
from bocian.segmentation import footnotes, line_ends, markup, typography
from bocian.segmentation.markup import Mark
from bocian.segmentation.markup_tokens import add_marks
from bocian.segmentation.typography import Change

#: A mark within so many characters may stand between a phrase and the word that governs it.
_NEAR = 30


class FairCopy:
    def __init__(self, original: str, changes: Iterable[Change | Mark]) -> None:
        """Of two changes that overlap, the first is taken."""
        self._original = original
        self._marks: list[Mark] = []
        pieces: list[str] = []
        #: Where each change ends in the original and in the copy, after the start of both.
        self._written, self._copied = [0], [0]
        self._leaves_out = [False]
        for change in sorted(changes):
            start, end, read = change[:3]
            if start < self._written[-1]:
                continue
            pieces.append(original[self._written[-1] : start] + read)
            self._written.append(end)
            self._copied.append(self._copied[-1] + len(pieces[-1]))
            self._leaves_out.append(not read)
            if isinstance(change, Mark):
                self._marks.append(change)
        self.text = "".join(pieces) + original[self._written[-1] :]

    @classmethod
    def of(cls, text: str, attested: Container[str]) -> Self | None:
        """None if the text needs no copy. `attested` are the words in use, in lower case."""
        changes: list[Change | Mark] = [
            *typography.find_changes(text, attested),
            *markup.find_marks(text),
            *footnotes.find_marks(text),
            *line_ends.find_marks(text, attested),
        ]
        return cls(text, changes) if changes else None

    def offset(self, written: int) -> int:
        """The place in the copy of an offset of the original."""
        last = bisect_right(self._written, written) - 1
        limit = self._copied[last + 1] if last + 1 < len(self._copied) else len(self.text)
        return min(self._copied[last] + written - self._written[last], limit)

    def differs(self, start: int, end: int) -> bool:
        """Whether a stretch of the original reads otherwise in the copy, or has a mark near."""
        first = bisect_left(self._marks, start - _NEAR, key=attrgetter("end"))
        if first < len(self._marks) and self._marks[first].start <= end + _NEAR:
            return True
        return self.text[self.offset(start) : self.offset(end)] != self._original[start:end]

    def restore(self, doc: Document) -> Document:
        """Move a document of the copy on to the original."""
        names = _with_parts(getattr(doc, "entities", ()))
        stretches: list[Token | Word | Sentence | Entity | Time]
        stretches = [*doc.tokens, *doc.words, *doc.sentences, *names, *getattr(doc, "times", ())]
        for item in stretches:
            item.start, item.end = self._start(item.start), self._end(item.end)
            item.text = self._original[item.start : item.end]
            if item.text[0] == "#" and isinstance(item, Token | Word):
                item.lemma = item.text  # as that of any other hashtag
        doc.text = self._original
        if self._marks:
            add_marks(doc, self._marks)
        return doc

    def _start(self, copied: int) -> int:
        """After what was left out at that place."""
        last = bisect_right(self._copied, copied) - 1
        return self._written[last] + copied - self._copied[last]

    def _end(self, copied: int) -> int:
        """Before what was left out at that place."""
        first = bisect_left(self._copied, copied)
        if self._copied[first : first + 1] == [copied] and not self._leaves_out[first]:
            return self._written[first]
        return self._written[first - 1] + copied - self._copied[first - 1]


def _with_parts(entities: Iterable[Entity]) -> Iterator[Entity]:
    for entity in entities:
        yield entity
        yield from _with_parts(entity.parts)
