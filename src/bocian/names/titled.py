"""What a title shows: the word after `pani` is a surname."""

import re
from collections.abc import Sequence

from bocian.morphology import inflection
from bocian.morphology.inflection import ADJECTIVES
from bocian.morphology.spelling import CAPITAL, LOWER
from bocian.names.labels import Name
from bocian.names.overlay import overlapping, overlay, token_at
from bocian.names.persons import PERSON, SURNAME, TITLES
from bocian.records import Token

_AFTER_TITLE = re.compile(rf"an(?<=\b[Pp]an)(?:a|u|em|ie|i|ią)? (?={CAPITAL}{LOWER})")


def with_titles(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with the surnames that only a title marks."""
    places = (token_at(tokens, match.end()) for match in _AFTER_TITLE.finditer(text))
    found = (Name(at, at + 1, PERSON, [Name(at, at + 1, SURNAME)]) for at in places)
    return overlay(
        names,
        [
            name
            for name in found
            if all(_gives_way(other, name, tokens) for other in overlapping(names, name))
            and _is_surname(*tokens[name.first - 1 : name.end])
        ],
    )


def _gives_way(other: Name, name: Name, tokens: Sequence[Token]) -> bool:
    """To the network `Czech` is an inhabitant, even in `pani Czech`. `pani Polka` is one."""
    is_same = (other.first, other.end) == (name.first, name.end)
    is_woman = tokens[name.first].lemma.endswith("ka")
    return is_same and other.subtype.startswith("placeName") and not is_woman


def _is_surname(title: Token, word: Token) -> bool:
    """A surname that is also a thing or an animal. A word for a person may be one more title."""
    parses = inflection.parses(word.text)
    common = [parse for parse in parses if parse.lemma.islower() and parse.lemma != "król"]
    genders = {parse.gender for parse in common if parse.pos == "subst"}
    if any(parse.lemma in TITLES for parse in common) or ("m1" in genders and "m2" not in genders):
        return False
    if title.text.istitle() and any(parse.pos in ADJECTIVES for parse in common):
        return False  # `Pani Przewodnicząca`
    cells = {parse[4:7] for parse in inflection.parses(title.text) if not parse.rare}
    return any("nazwisko" in parse.name and parse[4:7] in cells for parse in parses)
