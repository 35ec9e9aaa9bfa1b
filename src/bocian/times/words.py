"""The stretches of a document that are worth parsing, as the words that the grammar reads."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress, count
from operator import attrgetter
from typing import Any

from bocian.document import Document
from bocian.morphology import forenames, ranks
from bocian.morphology.spelling import fold
from bocian.records import Features, Token
from bocian.times.lexicon import LONGEST_TOKEN, Cut, Entry, Lexicon
from bocian.times.meanings import Meaning

GLUED, SPACE, LINE, PARAGRAPH = range(4)
#: How many words a rule may look at on either side of its own.
MARGIN = 3

_MARKS = frozenset(".,:/-")
_LEMMA = attrgetter("lemma")
_NO_TOKEN = Token("", 0, 0, "", "", "", Features({}), 0.0)

#: Gives the pieces of the token at a place.
Cuts = Callable[[int], Cut]


class Word:
    """A run of digits, a run of letters or a mark."""

    __slots__ = ("end", "form", "gap", "index", "inflections", "start", "symbols", "token")

    def __init__(self, entry: Entry, token: Token, index: int, start: int, end: int, gap: int):
        self.form, self.symbols, self.inflections = entry
        self.token = token
        #: The token's place in the document.
        self.index = index
        self.start = start
        self.end = end
        #: What stands before it.
        self.gap = gap

    def can_be(self, inflection: str) -> bool:
        """Whether the dictionary offers a reading such as `sg`, `pl:gen` or `loc:f`."""
        return any(inflection in offered for offered in self.inflections)

    @property
    def is_singular(self) -> bool:
        """Of a unit: `lata` is singular only as a season."""
        return self.can_be("sg") and self.form != "lata"

    def is_tagged(self, *prefixes: str) -> bool:
        return self.token.tag.startswith(prefixes)


_EDGE = Word(Entry("", {}), _NO_TOKEN, 0, 0, 0, PARAGRAPH)


class Place:
    """The words from `start` up to `end` that a rule has matched, among their neighbours."""

    __slots__ = ("end", "start", "tokens", "words")

    def __init__(self, tokens: Sequence[Token], words: list[Word], start: int, end: int) -> None:
        self.tokens = tokens
        self.words = words
        self.start = start
        self.end = end

    def __len__(self) -> int:
        return self.end - self.start

    @property
    def first(self) -> Word:
        return self.words[self.start]

    @property
    def last(self) -> Word:
        return self.words[self.end - 1]

    def before(self, steps: int = 1) -> Word:
        return self.words[self.start - steps]

    def after(self, steps: int = 1) -> Word:
        return self.words[self.end - 1 + steps]

    def lemmas_before(self, count: int) -> list[str]:
        """The lemmas of up to `count` tokens to the left, nearest first and without diacritics."""
        index = self.first.index
        return [fold(t.lemma.lower()) for t in self.tokens[max(0, index - count) : index][::-1]]

    def tokens_after(self, count: int) -> Sequence[Token]:
        return self.tokens[self.last.index + 1 : self.last.index + 1 + count]


@dataclass(slots=True)
class Match:
    """The words of an island from `start` up to `end`."""

    start: int
    end: int
    meaning: Meaning
    continues: bool = False


def islands(doc: Document, lexicon: Lexicon, dots: Mapping[int, str]) -> Iterator[Place]:
    """Each run of tokens that the grammar knows and that holds a core word.

    `dots` has one more symbol for the full stops at some offsets.
    """
    tokens = doc.tokens
    texts = [token.text for token in tokens]
    if max(map(len, texts), default=0) > LONGEST_TOKEN:
        texts = [text[:LONGEST_TOKEN] for text in texts]
    for index in compress(count(), map(lexicon.lemmas.__contains__, map(_LEMMA, tokens))):
        texts[index] = lexicon.meant(texts[index], tokens[index].lemma)

    def cuts(index: int) -> Cut:
        return lexicon.cut(texts[index])

    cores, end = list(compress(count(), map(lexicon.is_core, texts))), 0
    for index in cores:
        if _is_surname(tokens, index):
            texts[index] = ""
    for index in cores:
        if index < end or not texts[index]:
            continue
        start = index
        while start > end and cuts(start - 1).known and not _breaks(doc, cuts, start):
            start -= 1
        end = index + 1
        while end < len(tokens) and cuts(end).known and not _breaks(doc, cuts, end):
            end += 1
        left = [_EDGE] * MARGIN + _words(doc, cuts, max(0, start - MARGIN), start)
        inside = _words(doc, cuts, start, end)
        right = _words(doc, cuts, end, min(len(tokens), end + MARGIN)) + [_EDGE] * MARGIN
        words = left + inside + right
        for place in range(len(left), len(left) + len(inside)):
            _mark_attachment(words[place], words[place + 1])
        for word in words if dots else ():
            if word.start in dots:
                word.symbols = {**word.symbols, dots[word.start]: True}
        yield Place(tokens, words, len(left), len(left) + len(inside))


def _is_surname(tokens: Sequence[Token], index: int) -> bool:
    """`Paweł Maj 45`, `K. Piątek 78`, `Katarzyna Matusik-Lipiec`."""
    if not index:
        return False
    before = [token.text for token in tokens[max(index - 2, 0) : index]]
    is_double = before[-1] == "-" and index > 2 and tokens[index].text.istitle()
    if is_double and forenames.sex(tokens[index - 3].lemma):
        return before[0].istitle()
    if not tokens[index].lemma.istitle() or not tokens[index].tag.startswith("subst"):
        return False
    is_initial = before[-1] == "." and len(before[0]) == 1 and before[0].isupper()
    return is_initial or ranks.ends_short(before) or bool(forenames.sex(before[-1]))


def _gap(doc: Document, index: int) -> int:
    if not index:
        return PARAGRAPH
    previous, token = doc.tokens[index - 1], doc.tokens[index]
    if previous.end != token.start:
        return min(PARAGRAPH, SPACE + doc.text.count("\n", previous.end, token.start))
    follows_word = previous.text.islower() and previous.tag.startswith(("prep", "subst"))
    return SPACE if follows_word and token.text[0].isdigit() else GLUED  # a lost one: `dnia12 maja`


def _breaks(doc: Document, cuts: Cuts, index: int) -> bool:
    """Whether a cell, a paragraph or a sentence starts here, even after the full stop of `r.`."""
    previous, token = doc.tokens[index - 1], doc.tokens[index]
    if _ends_cell(doc.text, previous, token):
        return True
    # One capital tells nothing in `A.D.` or `R. O GODZ.`
    shouted = index > 1 and doc.tokens[index - 2].text.isupper()
    initial = len(token.text) == 1 and (
        token.start == previous.end or (shouted and token.text != "W")
    )
    if previous.text == "." and token.text.istitle() and token.text.isalpha() and not initial:
        return "ROMAN" not in cuts(index).pieces[0][2].symbols and not token.text.startswith("Chr")
    return token.start - previous.end > 1 and _gap(doc, index) == PARAGRAPH


def _ends_cell(text: str, previous: Token, token: Token) -> bool:
    """An hour joins the date in the cell before it, but `3` and `marzec` in two are no date."""
    gap = text[previous.end : token.start]
    if "\n" in gap:
        return text[previous.start - 1 : previous.start] == "\t"
    return "\t" in gap and ":" not in token.text


def _words(doc: Document, cuts: Cuts, first: int, last: int) -> list[Word]:
    words = []
    for index in range(first, last):
        token, gap = doc.tokens[index], _gap(doc, index)
        for start, end, entry in cuts(index).pieces:
            words.append(Word(entry, token, index, token.start + start, token.start + end, gap))
            gap = GLUED
        words[-1].end = token.end  # a typo may be longer or shorter than the word meant
    return words


def _mark_attachment(word: Word, following: Word) -> None:
    """A mark glued to the word before is also the symbol `_.`, and one glued to both `_._`."""
    if word.gap == GLUED and word.form in _MARKS:
        attached: dict[str, Any] = {**word.symbols, f"_{word.form}": True}
        if following.gap == GLUED:
            attached[f"_{word.form}_"] = True
        word.symbols = attached
