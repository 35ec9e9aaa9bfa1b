"""A company's name runs to the end of its legal form: `Polbud sp. z o.o.`

NKJP has few such names, so the network often stops at the first full stop.
"""

import re
from bisect import bisect_left
from collections.abc import Sequence
from operator import attrgetter

from bocian.names.labels import Name
from bocian.records import Token

_ORGANISATION = "orgName"
_FORM = (
    r"[Ss][Pp](?:\. ?| )(?:[Zz] ?[Oo]\.? ?[Oo]|[JjKk](?:\.[Aa])?)\b\.?|S\. ?K\. ?A\.|s\. ?c\.|S\.A\b\.?"
    r"|(?i:spółk\w{1,2} (?:z ograniczoną odpowiedzialnością|z o\. ?o\b\.?))"
)
_LEGAL_FORMS = re.compile(rf"(?<= )(?:{_FORM})(?: (?:{_FORM}))?")
_JOINERS = frozenset({"i", "&", "-"})
#: The most words before a legal form that are taken for a name where the network found none.
_MOST_WORDS = 6
_START = attrgetter("start")


def with_legal_forms(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with one for each company that has a legal form."""
    found: list[Name] = []
    done = 0
    for match in _LEGAL_FORMS.finditer(text):
        form = bisect_left(tokens, match.start(), key=_START)
        end = bisect_left(tokens, match.end(), key=_START)
        while done < len(names) and names[done].first < end:
            found.append(names[done])
            done += 1
        _add_company(found, tokens, form, end)
    return found + names[done:]


def _add_company(names: list[Name], tokens: Sequence[Token], form: int, end: int) -> None:
    """Make one name of the tokens from `form` to `end` and of the words that they follow."""
    if names and names[-1].end > end and names[-1].subtype != _ORGANISATION:
        return  # initials: `S.A. Wotowski`
    opening = next((name for name in reversed(names) if name.first < form), None)
    if opening and opening.end >= form and opening.subtype == _ORGANISATION:
        first = opening.first
    elif (first := _first_word(tokens, form)) == form:
        return
    company = Name(first, end, _ORGANISATION)
    while names and names[-1].end > company.first:
        inner = names.pop()
        company.first, company.end = min(company.first, inner.first), max(company.end, inner.end)
        is_own = inner.subtype == _ORGANISATION or inner.end > form
        company.parts[:0] = inner.parts if is_own else [inner]
    names.append(company)


def _first_word(tokens: Sequence[Token], form: int) -> int:
    """Where the capitalised words before a legal form start: `Kowalski i Wspólnicy`."""
    first = form
    for index in range(form - 1, max(form - _MOST_WORDS, 0) - 1, -1):
        token = tokens[index]
        opens = not index or tokens[index - 1].text in (".", "!", "?")
        # A common word that opens a sentence is a name only as a lone noun: `Kwiatek sp. j.`
        is_common = token.lemma.islower() and (first < form or not token.tag.startswith("subst"))
        if token.text[0].isupper() and not (opens and is_common):
            first = index
        elif token.text not in _JOINERS or first != index + 1 or first == form:
            break
    return first
