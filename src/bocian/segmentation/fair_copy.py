"""A text as the steps read it, and the way from their results back to the text as written."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence

from bocian.document import Document
from bocian.records import Entity, Sentence, Time, Token, Word
from bocian.segmentation.typography import Change


class FairCopy:
    def __init__(self, original: str, changes: Sequence[Change]) -> None:
        self._original = original
        pieces: list[str] = []
        #: Where each change ends in the original and in the copy, after the start of both.
        self._written, self._copied = [0], [0]
        for start, end, read in changes:
            pieces.append(original[self._written[-1] : start] + read)
            self._written.append(end)
            self._copied.append(self._copied[-1] + len(pieces[-1]))
        self.text = "".join(pieces) + original[self._written[-1] :]

    def offset(self, written: int) -> int:
        """The place in the copy of an offset of the original."""
        last = bisect_right(self._written, written) - 1
        limit = self._copied[last + 1] if last + 1 < len(self._copied) else len(self.text)
        return min(self._copied[last] + written - self._written[last], limit)

    def differs(self, start: int, end: int) -> bool:
        """Whether a stretch of the original reads otherwise in the copy."""
        return self.text[self.offset(start) : self.offset(end)] != self._original[start:end]

    def restore(self, doc: Document) -> Document:
        """Move a document of the copy on to the original."""
        names = _with_parts(getattr(doc, "entities", ()))
        stretches: list[Token | Word | Sentence | Entity | Time]
        stretches = [*doc.tokens, *doc.words, *doc.sentences, *names, *getattr(doc, "times", ())]
        for item in stretches:
            item.start, item.end = self._source(item.start), self._source(item.end)
            written = self._original[item.start : item.end]
            item.text = written.rstrip()  # a space may have been left out just there
            item.end -= len(written) - len(item.text)
        doc.text = self._original
        return doc

    def _source(self, copied: int) -> int:
        last = bisect_right(self._copied, copied) - 1
        return self._written[last] + copied - self._copied[last]


def _with_parts(entities: Iterable[Entity]) -> Iterator[Entity]:
    for entity in entities:
        yield entity
        yield from _with_parts(entity.parts)
