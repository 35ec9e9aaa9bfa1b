"""One person whom the network has found in pieces: `Anna W.-K.`, `Ewa z Lisów Nowakowa`."""

from collections.abc import Sequence

from bocian.morphology import forenames, inflection, surnames
from bocian.morphology.particles import PARTICLES
from bocian.names.labels import Name
from bocian.names.overlay import is_beside, overlapping, overlay
from bocian.names.persons import PERSON, SURNAME, full_name
from bocian.records import Token

#: Between a forename and a foreign surname, `ten` is Dutch.
_BETWEEN = PARTICLES | {"ten"}


def with_joined_persons(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with each person's pieces made one."""
    found = []
    for name, following in zip(names, [*names[1:], None], strict=False):
        if name.subtype != PERSON:
            continue
        if following and _is_double(name, following, tokens, text):
            found.append(Name(name.first, following.end, PERSON, name.parts + following.parts))
        elif following and _has_particle(name, following, tokens):
            surname = Name(name.end, following.end, SURNAME)
            found.append(Name(name.first, following.end, PERSON, [*name.parts, surname]))
        elif _follows_sam(name, tokens, text):
            found.append(full_name(name.first - 1))
        elif surnames.has_maiden_name([t.text for t in tokens[name.first : name.first + 4]]):
            end = name.first + 4
            parts = [*name.parts[:1], Name(end - 2, end - 1, SURNAME), Name(end - 1, end, SURNAME)]
            whole = Name(name.first, end, PERSON, parts)
            if name.end == name.first + 1 and overlapping(names, whole)[-1].end <= end:
                found.append(whole)
    return overlay(names, found)


def _is_double(left: Name, right: Name, tokens: Sequence[Token], text: str) -> bool:
    """Two initials of a surname, or two forenames; but `Ribbentrop-Mołotow` are two people."""
    last, first = tokens[left.end - 1], tokens[right.first]
    if right.subtype != PERSON or first.start - last.end != 1 or text[last.end] != "-":
        return False
    if last.text == ".":
        return len(first.text) == 1 and right.end - right.first <= 2
    is_full = right.end - right.first > 1 and bool(forenames.sex(first.lemma))
    return left.end - left.first == 1 and forenames.is_form(last.text) and is_full


def _follows_sam(name: Name, tokens: Sequence[Token], text: str) -> bool:
    """Inside a sentence `Sam` is a forename, though at its start it may say `himself`."""
    at = name.first - 1
    is_inside = is_beside(tokens, text, at - 1) and tokens[at - 1].text.islower()
    return is_inside and tokens[at].text == "Sam" and name.end - name.first == 1


def _has_particle(left: Name, right: Name, tokens: Sequence[Token]) -> bool:
    """`Erik ten Hag`; but in `Jan da Annie` a verb stands between two people."""
    between = [token.text for token in tokens[left.end : right.first]]
    if not (0 < len(between) <= 2 and _BETWEEN.issuperset(between)):
        return False
    parses = inflection.parses(tokens[right.first].text)
    is_foreign = not any("imię" in parse.name or "nazwisko" in parse.name for parse in parses)
    return is_foreign and left.end - left.first == right.end - right.first == 1
