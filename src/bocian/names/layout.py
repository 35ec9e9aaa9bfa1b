"""Where the layout parts two names: the cells of a table, the lines of a list or a signature.

The network sees no white space, so it would make one name of `Polska`, `Niemcy` and `Litwa` in
three lines. But a name may also run on into the next line of a paragraph.
"""

import re
from collections.abc import Iterator, Sequence

from bocian.morphology import forenames
from bocian.morphology.inflection import ADJECTIVES, NOUNS
from bocian.morphology.tagset import tagged_cell
from bocian.names.overlay import is_beside, token_at
from bocian.records import Token

_BREAK = re.compile(r"[\t\n]|   ")
#: A line so long is taken to end at the edge of a page, and one so short never is.
_FULL_LINE, _SHORT_LINE = 50, 15
#: A line that goes on with a sentence, unlike `tel. 600` or `ul. Polna`.
_CONTINUATION = re.compile(r"\n ?[a-ząćęłńóśźż]{1,30}+[ ,]")
#: How full a line of a narrow column is, with the next word, beside the longest near it.
_FULLNESS = 0.85
#: No cell of a table ends with such a word, so its line has been justified with spaces.
_JUSTIFIED = re.compile(r" (?:[aiowz]|do|dla|na|od|oraz|po|przez|się|ze|że) {2,}+\w")
_WIDEST_JUSTIFIED, _JUSTIFIED_REACH = 5, 240
#: What opens a field of a form or a letter's header: `DW:`, `Data urodzenia:`.
_LABEL = re.compile(r"[^\W\d]{1,20}(?: [a-ząćęłńóśźż]{1,20}){0,2}:")


def cell_starts(tokens: Sequence[Token], text: str) -> Iterator[int]:
    """The places of the capitalised words that the layout sets off from the word before."""
    match = _BREAK.search(text, tokens[0].end) if tokens else None
    while match and (place := token_at(tokens, match.start())) < len(tokens):
        last, token = tokens[place - 1], tokens[place]
        is_between_words = last.end <= match.start() and last.text[-1].isalnum()
        if is_between_words and token.text[0].isupper() and _is_set_off(tokens, text, place):
            yield place
        match = _BREAK.search(text, token.start)


def _is_set_off(tokens: Sequence[Token], text: str, place: int) -> bool:
    end, start = tokens[place - 1].end, tokens[place].start
    breaks = text.count("\n", end, start)
    if breaks > 1 or _LABEL.match(text, start):
        return True
    if not breaks and _is_justified(text, end, start):
        return False
    is_wrapped = breaks and _is_wrapped(text, end, tokens[place])
    return not is_wrapped and not _runs_on(tokens, text, place)


def _is_justified(text: str, end: int, start: int) -> bool:
    if start - end > _WIDEST_JUSTIFIED or text[end:start].strip(" "):
        return False
    return bool(_JUSTIFIED.search(text, max(end - _JUSTIFIED_REACH, 0), end + _JUSTIFIED_REACH))


def _is_wrapped(text: str, end: int, following: Token) -> bool:
    """Whether the line that ends at an offset is full, and so belongs to a paragraph."""
    length = len(text[max(end - _FULL_LINE, 0) : end].rpartition("\n")[2])
    if not _SHORT_LINE <= length < _FULL_LINE:
        return length >= _FULL_LINE
    near = text[max(end - 2 * _FULL_LINE, 0) : end + 2 * _FULL_LINE]
    is_full = length + len(following.text) >= _FULLNESS * max(map(len, near.splitlines()))
    return is_full and _CONTINUATION.search(near) is not None


def _runs_on(tokens: Sequence[Token], text: str, place: int) -> bool:
    """Whether grammar ties two words: `Jan Nowak`, `Ministerstwo Finansów`, `Poczta Polska`."""
    last, token = tokens[place - 1], tokens[place]
    if last.text.islower() and last.tag.startswith(("conj", "prep")):
        return True
    follows = place > 1 and is_beside(tokens, text, place - 2)
    ends_name = follows and tokens[place - 2].text[0].isupper()
    if forenames.sex(last.lemma) and not ends_name:
        return not forenames.sex(token.lemma)
    case = tagged_cell(token.tag)[1]
    if not token.tag.startswith(NOUNS + ADJECTIVES):
        return False
    if case != "nom" and token.text.lower() != token.lemma.lower():
        return True
    if tagged_cell(last.tag) != tagged_cell(token.tag):
        return False
    if token.tag.startswith(NOUNS):
        return last.tag.startswith(ADJECTIVES) and not ends_name
    opens_name = is_beside(tokens, text, place) and tokens[place + 1].text[0].isupper()
    return not opens_name and last.lemma.islower()
