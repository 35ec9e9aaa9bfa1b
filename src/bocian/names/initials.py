"""Names that a published judgment hides behind initials: `powód M. K.`, `z siedzibą w W.`"""

import re
from collections.abc import Sequence

from bocian.morphology.spelling import CAPITAL
from bocian.names.labels import Name
from bocian.names.overlay import cuts_none, overlay, token_at
from bocian.names.persons import FORENAME, PERSON, SURNAME
from bocian.names.towns import TOWN
from bocian.records import Token

#: They stand between lower-case words, or before a mark, so no surname follows them.
_INITIALS = re.compile(
    rf" (?<=[a-ząćęłńóśźż,] ){CAPITAL}\.(?P<second> {CAPITAL}\.)?(?=[,;)]| [a-ząćęłńóśźż(]|\n|$)"
)
_ABBREVIATIONS = frozenset({"S. A.", "S. C.", "P. S.", "M. P.", "A. D.", "O. K."})
_BEFORE_TOWN = frozenset({"w", "we", "miejscowości"})


def with_initials(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with a person for two initials and a town for one after `w`."""
    found = []
    for match in _INITIALS.finditer(text):
        first, end = token_at(tokens, match.start() + 1), token_at(tokens, match.end())
        if match["second"] and end - first == 4 and match[0][1:] not in _ABBREVIATIONS:
            parts = [Name(first, first + 2, FORENAME), Name(first + 2, end, SURNAME)]
            name = Name(first, end, PERSON, parts)
        elif end - first == 2 and tokens[first - 1].text in _BEFORE_TOWN:
            name = Name(first, end, TOWN)
        else:
            continue
        if cuts_none(names, name):
            found.append(name)
    return overlay(names, found)
