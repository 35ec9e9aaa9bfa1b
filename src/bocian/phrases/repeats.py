"""A surname's base form, from a full name in the same document that is in the nominative."""

from collections.abc import Sequence

from bocian.morphology import surnames
from bocian.records import Entity

_SURNAME = "persName-surname"


def follow_full_names(entities: Sequence[Entity]) -> None:
    """After `Grzegorz Ryś`, a lone `Rysia` is not from `Rysio`."""
    people = [entity for entity in entities if entity.type == "PER"]
    known = {
        part.text
        for person in people
        if len(person.parts) > 1 and person.lemma == person.text
        for part in person.parts
        if part.subtype == _SURNAME
    }
    for person in people if known else ():
        last = person.parts[-1] if person.parts else person
        if last.subtype != _SURNAME or last.lemma in known or not person.lemma.endswith(last.lemma):
            continue
        if len(person.parts) > 1 and person.parts[0].lemma == person.parts[0].text:
            continue  # a woman's `Anna Kowala` is no form of `Kowal`
        if len(meant := known & surnames.nominatives(last.text)) == 1:
            opening, last.lemma = person.lemma.removesuffix(last.lemma), meant.pop()
            person.lemma = opening + last.lemma
