"""A surname by itself, in a document that also has it beside a forename: `Ewa Mucha`, `Musze`."""

from collections.abc import Iterator, Sequence

from bocian.morphology import inflection, surnames
from bocian.names.labels import Name
from bocian.names.overlay import overlapping, overlay
from bocian.names.persons import PERSON, SURNAME, TITLES
from bocian.records import Token

_STOPS = frozenset('.!?…:–—-„"')
#: So many letters are the same in every form of a surname.
_STEM = 2


def with_repeated_surnames(names: list[Name], tokens: Sequence[Token]) -> list[Name]:
    """The outermost `names`, with each such surname as a person."""
    if not (known := set(_surnames(names, tokens))):
        return names
    for name in names:
        if name.end - name.first == 1 and tokens[name.first].lemma in known:
            name.subtype, name.parts = PERSON, [Name(name.first, name.end, SURNAME)]
    stems, found = {surname[:_STEM] for surname in known}, []
    for place in [at for at, token in enumerate(tokens) if token.text[:_STEM] in stems]:
        name = Name(place, place + 1, PERSON, [Name(place, place + 1, SURNAME)])
        others = overlapping(names, name)
        if any(other.end - other.first > 1 or other.subtype == PERSON for other in others):
            continue
        if _is_form(tokens[place], known) and (others or _stands_alone(tokens, place)):
            found.append(name)
    return overlay(names, found)


def _surnames(names: Sequence[Name], tokens: Sequence[Token]) -> Iterator[str]:
    for name in names:
        for part in name.parts if len(name.parts) > 1 else ():
            if part.subtype == SURNAME and part.end - part.first == 1:
                surname = tokens[part.first]
                yield surname.text if ":nom:" in tokens[name.first].tag else surname.lemma


def _is_form(token: Token, known: set[str]) -> bool:
    is_word = token.text.istitle() and len(token.text) > _STEM and token.lemma.lower() not in TITLES
    return is_word and not known.isdisjoint(surnames.nominatives(token.text))


def _stands_alone(tokens: Sequence[Token], place: int) -> bool:
    """It opens no longer name, and its capital is not just a sentence's on a common word."""
    if any(token.text[0].isupper() for token in tokens[place + 1 : place + 2]):
        return False
    if place and tokens[place - 1].text not in _STOPS:
        return True
    parses = inflection.parses(tokens[place].text)
    return tokens[place].tag.startswith("subst") and (
        tokens[place].tag.endswith("m1") or not any(parse.lemma.islower() for parse in parses)
    )
