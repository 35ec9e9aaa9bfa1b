"""What a title shows: the word after `pani` is a surname."""

import re
from collections.abc import Sequence

from bocian.morphology import inflection
from bocian.morphology.spelling import CAPITAL, LOWER
from bocian.names.labels import Name
from bocian.names.overlay import overlapping, overlay, token_at
from bocian.names.persons import PERSON, SURNAME, TITLES
from bocian.records import Token

#: With a capital the title is a form of address, and so is the next word: `Pani Przewodnicząca`.
_AFTER_TITLE = re.compile(rf"pan(?<!\wpan)(?:a|u|em|ie|i|ią)? (?={CAPITAL}{LOWER})")
_MAN = "subst", "m1"


def with_titles(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with the surnames that only a title marks."""
    places = (token_at(tokens, match.end()) for match in _AFTER_TITLE.finditer(text))
    found = (Name(at, at + 1, PERSON, [Name(at, at + 1, SURNAME)]) for at in places)
    return overlay(
        names,
        [
            name
            for name in found
            if not any(overlapping(names, name)) and _is_surname(*tokens[name.first - 1 : name.end])
        ],
    )


def _is_surname(title: Token, word: Token) -> bool:
    """A surname that is also a thing or an animal. A word for a person may be one more title."""
    parses = inflection.parses(word.text)
    if any(p.lemma in TITLES or (p.lemma.islower() and (p.pos, p.gender) == _MAN) for p in parses):
        return False
    cells = {parse[4:7] for parse in inflection.parses(title.text) if not parse.rare}
    return any("nazwisko" in parse.name and parse[4:7] in cells for parse in parses)
