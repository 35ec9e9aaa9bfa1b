"""A phrase as the tagged words of a stretch of a document."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple, Self

from bocian.document import Document
from bocian.morphology.inflection import ADJECTIVES, NOUNS, parses, tag_in_cell
from bocian.morphology.spelling import normalize
from bocian.morphology.tagset import Cell, tagged_cell
from bocian.phrases import accents
from bocian.records import Word, plain_lemma

#: A longer stretch is no phrase, and is left as it is.
MOST_WORDS = 100
CONJUNCTIONS = frozenset({"i", "oraz", "lub", "albo"})
POSSESSIVES = frozenset({"jego", "jej", "ich"})
#: A word that calls for no case. By itself a phrase would open a sentence, where the tagger expects
#: a subject and a capital says nothing.
LEAD_IN = "oraz "
_USES = (0, 7, 60)
_START = attrgetter("start")


class Item(NamedTuple):
    """A word of a phrase. `form` is its normal spelling, with any missing diacritics put back."""

    form: str
    lemma: str
    tag: str

    @classmethod
    def of(cls, form: str, word: Word) -> Self:
        tag = word.tokens[0].tag
        return cls(form, plain_lemma(word.lemma, tag), tag)

    def cells(self, classes: Sequence[str]) -> set[Cell]:
        """Each number, case and gender that it may have as a common word of these classes."""
        return {p[4:7] for p in parses(self.form) if p.pos in classes and p.lemma.islower()}

    def in_cell(self, cell: Cell) -> Self | None:
        """The word tagged with another number, case and gender, if it can have them."""
        tag = tag_in_cell(self.form, self.tag, cell)
        return self._replace(tag=tag) if tag else None

    def describes(self, noun: "Item") -> bool:
        """Whether it is tagged as an adjective that agrees with the noun."""
        return self.tag.startswith(ADJECTIVES) and tagged_cell(self.tag) == tagged_cell(noun.tag)


class Phrase(NamedTuple):
    items: tuple[Item, ...]
    #: The two words before it, nearest first, and the word after; none for a phrase by itself.
    before: tuple[Item, ...] = ()
    after: tuple[Item, ...] = ()
    in_context: bool = False
    opens_sentence: bool = False


class Evidence(NamedTuple):
    """What speaks for a base form of a word."""

    #: 1 if the document has it as a name, plus 2 if it has another form of it.
    in_document: int
    #: How common the base form and the word are in the language, from 0 to 3.
    base_use: int
    word_use: int


class Text:
    """A document, as the place where phrases are found and as evidence about their words."""

    def __init__(self, doc: Document, word_counts: Mapping[str, int]) -> None:
        self.doc = doc
        self.counts = word_counts

    def places(self, start: int, end: int) -> range | None:
        """Which of the document's words a stretch holds; `None` if it cuts through one."""
        words = self.doc.words
        first, last = bisect_left(words, start, key=_START), bisect_left(words, end, key=_START)
        cut = (first and words[first - 1].end > start) or (last and words[last - 1].end > end)
        return None if cut else range(first, last)

    def words(self, places: range) -> list[Word]:
        return accents.restored(self.doc, places, self.counts)

    def phrase(self, places: range, *, in_context: bool, words: Sequence[Word] = ()) -> Phrase:
        """The `words`, if given, stand for the document's own."""
        words = words or self.words(places)
        items = tuple(Item.of(normalize(word.text), word) for word in words)
        if not in_context or not words:
            return Phrase(items)
        before = self._neighbours(max(0, places.start - 2), places.start)[::-1]
        after = self._neighbours(places.stop, places.stop + 1)
        return Phrase(items, before, after, True, words[0].start in self._sentence_starts)

    def rewrite(self, start: int, end: int, places: range, forms: Sequence[str]) -> str:
        """The stretch with its words replaced by `forms`, and its spacing kept."""
        text = self.doc.text
        pieces: list[str] = []
        for word, form in zip(self.doc.words[places.start : places.stop], forms, strict=True):
            pieces += text[start : word.start], form or word.text
            start = word.end
        return "".join(pieces) + text[start:end]

    def support(self, word: str, base: str, *, in_context: bool) -> Evidence:
        found = 0
        if in_context:
            written, forms = self._names
            shared = any(form not in (word, base) for form in forms.get(base.lower(), ()))
            found = (base != word and base in written) + 2 * shared
        return Evidence(found, self._use(base), self._use(word))

    def _use(self, word: str) -> int:
        return bisect_left(_USES, self.counts.get(word.lower(), 0))

    def _neighbours(self, start: int, end: int) -> tuple[Item, ...]:
        return tuple(Item.of("", word) for word in self.doc.words[start:end])

    @cached_property
    def _sentence_starts(self) -> set[int]:
        return {sentence.start for sentence in self.doc.sentences}

    @cached_property
    def _names(self) -> tuple[set[str], dict[str, set[str]]]:
        forms = defaultdict(set)
        for word in self.doc.words:
            if word.text[0].isupper():
                forms[word.lemma.lower()].add(word.text)
        return set().union(*forms.values()), forms


def first_non_adjective(items: Sequence[Item]) -> int | None:
    return next((at for at, item in enumerate(items) if not item.tag.startswith(ADJECTIVES)), None)


def head_place(items: Sequence[Item]) -> int | None:
    """The place of the first noun, if only adjectives stand before it."""
    first = first_non_adjective(items)
    return first if first is not None and items[first].tag.startswith(NOUNS) else None


def group_end(items: Sequence[Item], head: int) -> int:
    """The place after the adjectives that follow a noun and describe it."""
    rest = range(head + 1, len(items))
    return next((at for at in rest if not items[at].describes(items[head])), len(items))


def read_alone(
    phrase: str,
    tag: Callable[[str], Document],
    word_counts: Mapping[str, int],
    lead_in: str = LEAD_IN,
) -> tuple[Text, range]:
    """A phrase that has no context, tagged after one word, and the places of its own words."""
    doc = tag((lead_in.upper() if phrase.isupper() else lead_in) + phrase)
    return Text(doc, word_counts), range(1, len(doc.words))
