"""Forenames that are also states: `zadzwoń do Kuby`, `ambasador Kuby`."""

from collections.abc import Sequence

from bocian.names.labels import Name
from bocian.names.persons import FORENAME, PERSON
from bocian.names.towns import COUNTRY
from bocian.records import Token

_STATES = ("kuba", "dominika")
#: With `do`, these have an addressee.
_ADDRESSING = frozenset(
    "dzwonić zadzwonić oddzwonić przedzwonić pisać napisać odpisać odezwać zagadać".split()
)
#: One travels `na Kubę`, so after these `do Kuby` is a visit.
_VISITING = frozenset("iść pójść wpaść wpadać jechać pojechać podjechać zajrzeć zanieść".split())
#: A genitive after one of these is a place's.
_OF_PLACES = frozenset(
    """
    ambasada ambasador gospodarka mieszkaniec obywatel prezydent premier przywódca reprezentacja
    rząd stolica władza wybrzeże
    """.split()
)
_AGAINST = frozenset(("sankcja", "embargo"))
_REACH = 4


def with_forename_twins(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each such word typed by the words before it."""
    return [
        _typed(name, tokens) if tokens[name.first].lemma.lower() in _STATES else name
        for name in names
    ]


def _typed(name: Name, tokens: Sequence[Token]) -> Name:
    at = name.first
    if not at or name.end - at > 1:
        return name
    before = tokens[max(at - _REACH, 0) : at]
    lemmas = [token.lemma.lower() for token in before]
    if name.subtype == PERSON:
        is_owner = lemmas[-1] in _OF_PLACES and ":gen:" in tokens[at].tag
        is_target = before[-1].tag.startswith("prep") and not _AGAINST.isdisjoint(lemmas[-2:])
        return Name(at, at + 1, COUNTRY) if is_owner or is_target else name
    if lemmas[-1] == "do" and not (_ADDRESSING | _VISITING).isdisjoint(lemmas):
        return Name(at, at + 1, PERSON, [Name(at, at + 1, FORENAME)])
    return name
