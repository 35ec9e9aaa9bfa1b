"""Names whose type the noun before them shows: `firma Kruk`, `wieś Ludwików`, `pacjent Mucha`."""

from collections.abc import Iterable, Sequence
from itertools import compress, count, takewhile
from operator import attrgetter

from bocian.morphology import name_labels
from bocian.names.companies import ORGANISATION
from bocian.names.labels import Name
from bocian.names.overlay import cuts_none, is_beside, overlapping, overlay
from bocian.names.persons import PERSON, SURNAME
from bocian.names.towns import DISTRICT, PLACES, TOWN
from bocian.records import Token

_TEXT = attrgetter("text")
#: NKJP counts these as part of the name, which is a district's.
_DISTRICTS = ("gmina", "sołectwo")
#: So many words to each side are searched for a clause's verb and subject.
_REACH = 8


def with_labelled(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each such one of a single word that is missed or mistyped."""
    found = []
    for at in compress(count(1), map(str.istitle, map(_TEXT, tokens[1:]))):
        label, word = tokens[at - 1 : at + 1]
        if label.tag.startswith("subst:sg") and word.lemma.title() == word.text:
            is_labelled = label.lemma in name_labels.ALL or name_labels.is_man(
                label.lemma, label.tag
            )
            if is_labelled and _is_whole(tokens, text, at) and (name := _named(names, tokens, at)):
                found.append(name)
    return overlay(names, [name for name in found if cuts_none(names, name)])


def is_plain(tokens: Sequence[Token], label: int) -> bool:
    """A capital shows nothing after a label with one of its own: `Zespół Pieśni`."""
    return tokens[label].text.islower() or not label or tokens[label - 1].tag == "interp"


def _is_whole(tokens: Sequence[Token], text: str, at: int) -> bool:
    end = tokens[at].end
    goes_on = text.startswith((" ", "-"), end) and text[end + 1 : end + 2].isupper()
    is_noun = len(tokens[at].text) > 2 and tokens[at].tag.startswith("subst")
    return is_noun and is_plain(tokens, at - 1) and not goes_on and is_beside(tokens, text, at - 1)


def _named(names: Sequence[Name], tokens: Sequence[Token], at: int) -> Name | None:
    label, word = tokens[at - 1 : at + 1]
    known = overlapping(names, Name(at, at + 1, PERSON))
    if label.lemma not in name_labels.ALL:
        is_missed = not known and word.tag == name_labels.MAN
        is_person = is_missed and name_labels.bearer(label.text, word.text)
        return Name(at, at + 1, PERSON, [Name(at, at + 1, SURNAME)]) if is_person else None
    is_body = label.lemma in name_labels.BODIES
    if known and (known[0].subtype.startswith(ORGANISATION if is_body else PLACES)):
        return None
    if known and _may_be_subject(tokens, at):
        return None
    if is_body:
        return Name(at, at + 1, ORGANISATION) if ":nom:" in word.tag else None
    if not name_labels.places(word.text):
        return None
    town = Name(at, at + 1, TOWN)
    return Name(at - 1, at + 1, DISTRICT, [town]) if label.lemma in _DISTRICTS else town


def _may_be_subject(tokens: Sequence[Token], at: int) -> bool:
    """`W firmie Nowak pracuje od lat`, `prezes spółki Nowak odszedł`."""
    before = _clause(reversed(tokens[max(at - _REACH, 0) : at]))[::-1]
    subjects = [t.tag for t in before if t.tag.startswith(("subst", "ger")) and ":nom:" in t.tag]
    if ":gen:" in tokens[at - 1].tag and any(token.tag.endswith("m1") for token in before[-3:-1]):
        return True
    tags = [token.tag for token in (*before, *_clause(tokens[at + 1 : at + _REACH]))]
    has_third = any(tag.startswith(("fin:sg:ter", "bedzie:sg:ter", "praet:sg")) for tag in tags)
    return has_third and not subjects and not any(tag.startswith("aglt") for tag in tags)


def _clause(tokens: Iterable[Token]) -> list[Token]:
    return list(takewhile(lambda token: token.tag != "interp", tokens))
