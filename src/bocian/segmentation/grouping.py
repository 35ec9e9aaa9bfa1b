"""Grouping tagged units into written words and sentences."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from bocian.document import Document
from bocian.morphology.abbreviations import LEADING
from bocian.morphology.short_places import CLOSING, OPENING
from bocian.records import Sentence, Token, Word
from bocian.segmentation.units import GLUED, LINE, PARAGRAPH, Units

_INSIDE_NUMBERS, _INNER_MARK = frozenset(".:"), re.compile(r"[.:]\w")
#: What opens a list's item. Other pictures more often frame a phrase: `🔥 Nowość 🔥`.
BULLETS = frozenset("•●▪■◦‣►▶➡✅✓✔☑👉🔹🔸")


def sentence_starts(units: Units, predicted: Iterable[int]) -> list[int]:
    """Accept the network's cuts where one can fall, and always cut at an empty line."""
    forms, gaps = units.forms, units.gaps
    starts = {index for index, gap in enumerate(gaps) if gap == PARAGRAPH}
    for index in predicted:
        after_word = forms[index - 1][-1:].isalnum() and forms[index - 1][:1].isalnum()
        after_word &= forms[index] not in BULLETS
        attached = gaps[index] == GLUED and not forms[index][:1].isalpha()
        is_led = index > 1 and forms[index - 1] == "." and _leads(forms[index - 2], forms[index])
        if gaps[index] >= LINE or not (after_word or attached or is_led):
            starts.add(index)
    return sorted(starts)


def _leads(short: str, following: str) -> bool:
    """Whether an abbreviation's sentence goes on: `np. Ala`, `Rep. Czeska`, `Maz. leży`."""
    return short in LEADING or short in (CLOSING if following[:1].islower() else OPENING)


def assemble(text: str, words: list[Word], starts: Sequence[int]) -> Document:
    """Build a document from its words and the places among them where sentences start."""
    tokens: list[Token] = []
    joined: list[Word] = []
    sentences = []
    for first, last in pairwise([*starts, len(words)]):
        own = words[first:last]
        members = tuple([token for word in own for token in word.tokens])
        start, end = members[0].start, members[-1].end
        sentences.append(Sentence(text[start:end], start, end, members))
        tokens += members
        joined += _join_numbers(text, own) if _INNER_MARK.search(text, start, end) else own
    return Document(text=text, tokens=tokens, words=joined, sentences=sentences)


def _join_numbers(text: str, words: list[Word]) -> list[Word]:
    """NKJP cuts `3.14` and `2:1` into three segments each, but they are written as one word."""
    inner = {
        index
        for index in range(1, len(words) - 1)
        if words[index].text in _INSIDE_NUMBERS
        and words[index + 1].start - words[index - 1].end == 1
        and words[index - 1].text.isdigit()
        and words[index + 1].text.isdigit()
    }
    if not inner:
        return words
    firsts = [index for index in range(len(words)) if not {index, index - 1} & inner]
    joined = []
    for first, last in pairwise([*firsts, len(words)]):
        word = words[first]
        if last - first > 1:
            start, end = word.start, words[last - 1].end
            tokens = tuple(token for part in words[first:last] for token in part.tokens)
            word = Word(text[start:end], start, end, text[start:end], tokens)
        joined.append(word)
    return joined
