"""Mending the edges of names, which a network labels one token at a time."""

from collections.abc import Sequence

from bocian.morphology.inflection import parses
from bocian.morphology.spelling import QUOTES
from bocian.morphology.tagset import tagged_cell
from bocian.names.labels import Name
from bocian.records import Token

#: NKJP counts the quotation marks around such names as part of them.
_QUOTED_TYPES = ("orgName", "geogName")
_LOOSE_MARKS = frozenset("-–—,:;/")
_NO_OPENERS = _LOOSE_MARKS | {"."}
_LINKING_CLASSES = ("prep", "conj")
#: A word of so few letters may be an abbreviation that the tagger has missed.
_LONGEST_SHORT = 3


def mend_edges(names: Sequence[Name], tokens: Sequence[Token]) -> None:
    """No name ends in a preposition, or has a dash or one quotation mark of a pair at its edge."""
    free = 0
    for number, name in enumerate(names, 1):
        while name.end - name.first > 1 and _dangles(*tokens[name.end - 2 : name.end]):
            name.end -= 1
        while name.end - name.first > 1 and tokens[name.first].text in _NO_OPENERS:
            name.first += 1
        if name.end - name.first > 1 and _belongs_before(tokens, name.first):
            name.first += 1
        if name.subtype == "persName" and _is_numbered(tokens[name.first : name.end]):
            name.first += 2
        limit = names[number].first if number < len(names) else len(tokens)
        before = name.first > free and _touch(tokens, name.first - 1, name.first)
        after = name.end < limit and _touch(tokens, name.end, name.end - 1)
        if name.end - name.first > 1 or (before and after):
            _pair_quotes(name, tokens, before, after)
        _confine_parts(name)
        free = name.end


def _dangles(before: Token, token: Token) -> bool:
    if token.text == ".":  # only an abbreviation keeps it
        is_whole = len(before.text) > _LONGEST_SHORT and before.tag.startswith(("subst", "adj"))
        return is_whole and bool(parses(before.text))
    linking = token.tag.startswith(_LINKING_CLASSES) and token.text.islower()
    return linking or token.text in _LOOSE_MARKS


def _belongs_before(tokens: Sequence[Token], place: int) -> bool:
    """Whether a small adjective describes the noun before the name: `klub parlamentarny Lewica`."""
    adjective, following = tokens[place : place + 2]
    if not (place and adjective.text.islower() and adjective.tag.startswith("adj:")):
        return False
    noun, cell = tokens[place - 1], tagged_cell(adjective.tag)
    agrees = noun.tag.startswith("subst") and tagged_cell(noun.tag) == cell
    return agrees and following.text[0].isupper() and tagged_cell(following.tag) != cell


def _is_numbered(tokens: Sequence[Token]) -> bool:
    """`2. Nowak`."""
    return len(tokens) > 2 and tokens[0].text.isdigit() and tokens[1].text in ".)"


def _touch(tokens: Sequence[Token], mark: int, word: int) -> bool:
    """Whether a quotation mark is written on to a word."""
    left, right = sorted((mark, word))
    return tokens[mark].text in QUOTES and tokens[left].end == tokens[right].start


def _pair_quotes(name: Name, tokens: Sequence[Token], before: bool, after: bool) -> None:
    quotes = [token.text in QUOTES for token in tokens[name.first : name.end]]
    if sum(quotes) % 2 == 0:
        if before and after and name.subtype in _QUOTED_TYPES:
            name.first, name.end = name.first - 1, name.end + 1
    elif after and not quotes[-1]:
        name.end += 1
    elif before and not quotes[0]:
        name.first -= 1
    elif quotes[0]:
        name.first += 1
    elif quotes[-1]:
        name.end -= 1


def _confine_parts(name: Name) -> None:
    for part in name.parts:
        part.first, part.end = max(part.first, name.first), min(part.end, name.end)
        _confine_parts(part)
    name.parts = [part for part in name.parts if part.first < part.end]
