"""Streets that go by their adjective alone: `na Puławskiej` is no woman, and no word for Puławy."""

import re
from collections.abc import Iterator, Sequence

from bocian.morphology import inflection, patron_streets
from bocian.morphology.spelling import CAPITAL, LOWER
from bocian.morphology.streets import POSTAL_ENDING, is_place
from bocian.morphology.tagset import tagged_cell
from bocian.names.addresses import STREET_TYPE
from bocian.names.labels import Name
from bocian.names.overlay import overlapping, overlay, token_at
from bocian.names.towns import TOWN
from bocian.records import Token

_OBLIQUE = re.compile(rf"{CAPITAL}{LOWER}{{2,20}}ej\b")
_LEADS = frozenset({"na", "przy", "róg", "rogu", "wzdłuż", "skrzyżowaniu"})
_JOINS = frozenset({",", "i", "oraz", "czy", "lub"})
#: After these, `na` and `przy` lead to a person: `zależy mu na Zakrzewskiej`.
_OF_PEOPLE = frozenset(
    """
    ciążyć koncentrować mścić polegać poznać skupiać skupić spocząć spoczywać trwać wrażenie
    wymusić wymóc wzorować zależeć zawieść zemsta zemścić
    """.split()
)
_LOOK_BACK = 4
_ENDING = re.compile(r"(?:i?ej|[aą])$")


def with_bare_streets(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`. A street that one mention shows is a street in all the text."""
    stems: set[str] = set()
    for at in (token_at(tokens, match.start()) for match in _OBLIQUE.finditer(text)):
        is_led = 0 < at < len(tokens) and _is_led(at, tokens, stems)
        if is_led and _may_be(at, names, tokens) and not _is_village(at, names, tokens):
            stems.add(_stem(tokens[at]))
    stems.update(_stem(tokens[at]) for at in _after_kind(names, tokens))
    if not stems:
        return names
    places = (at for at, token in enumerate(tokens) if token.text[0].isupper())
    own = (at for at in places if _stem(tokens[at]) in stems and _may_be(at, names, tokens))
    return overlay(names, [Name(at, at + 1, STREET_TYPE) for at in own])


def is_bare_street(name: Name, tokens: Sequence[Token], text: str) -> bool:
    """Whether an outermost name is one, and so no derived word."""
    if POSTAL_ENDING.match(text, tokens[name.end - 1].end):
        return True
    is_lone = name.subtype == STREET_TYPE and name.end - name.first == 1
    return is_lone and (
        _stands_alone(name.first, tokens) or patron_streets.is_street(tokens, name.first, name.end)
    )


def is_abstract(at: int, tokens: Sequence[Token]) -> bool:
    """Whether the preposition before a token tells of no place."""
    return any(token.lemma in _OF_PEOPLE for token in tokens[max(at - _LOOK_BACK, 0) : at])


def _stem(token: Token) -> str:
    return _ENDING.sub("", token.text)


def _is_led(at: int, tokens: Sequence[Token], stems: set[str]) -> bool:
    before = tokens[at - 1].text.lower()
    if before in _JOINS:
        return at > 1 and _stem(tokens[at - 2]) in stems
    return before in _LEADS and not is_abstract(at, tokens)


def _after_kind(names: Sequence[Name], tokens: Sequence[Token]) -> Iterator[int]:
    """The adjectives of `ul. Długa` and `ulicy Długiej`."""
    for name in (name for name in names if name.subtype == STREET_TYPE):
        kind, *rest = (token for token in tokens[name.first : name.end] if token.text != ".")
        if kind.lemma == "ulica" and len(rest) == 1 and _is_adjective(rest[0].text):
            yield name.end - 1


def _may_be(at: int, names: Sequence[Name], tokens: Sequence[Token]) -> bool:
    others = overlapping(names, Name(at, at + 1, ""))
    return all(other.end - other.first == 1 for other in others) and _stands_alone(at, tokens)


def _is_village(at: int, names: Sequence[Name], tokens: Sequence[Token]) -> bool:
    """`na Białej`."""
    is_found = any(other.subtype == TOWN for other in overlapping(names, Name(at, at + 1, "")))
    return is_found and tokens[at].tag.startswith("subst") and is_place(tokens[at].lemma)


def _stands_alone(at: int, tokens: Sequence[Token]) -> bool:
    """A feminine adjective with a capital or `na` before it, and no noun that it describes."""
    word = tokens[at]
    before, after = tokens[at - 1], tokens[at + 1 : at + 2]
    is_marked = word.text.istitle() or before.text.lower() in _LEADS
    if not (at and is_marked and _is_adjective(word.text)):
        return False
    if before.text[0].isupper() and not before.tag.startswith("prep"):
        return False
    if not (before.text.isalpha() or before.text in ",("):
        return False
    cell = tagged_cell(word.tag)
    nouns = (token for token in (before, *after) if token.tag.startswith("subst"))
    return not any(tagged_cell(noun.tag) == cell for noun in nouns)


def _is_adjective(word: str) -> bool:
    """A possessive is none here: `na Twojej`."""
    own = (parse for parse in inflection.parses(word) if parse.pos == "adj")
    return any(p[4:7:2] == ("sg", "f") and not p.lemma.endswith(("ój", "sz")) for p in own)
