"""Companies, of which NKJP has few.

The network often stops at the first full stop of `Polbud sp. z o.o.`, and takes a shop for a town.
"""

import re
from collections.abc import Sequence

from bocian.morphology.borrowings import BRANDS
from bocian.names.labels import Name
from bocian.names.overlay import overlapping, overlay, token_at
from bocian.names.towns import PLACES
from bocian.records import Token

ORGANISATION = "orgName"
_FORM = (
    r"[Ss][Pp](?:\. ?| )(?:[Zz] ?[Oo]\.? ?[Oo]|[JjKk](?:\.[Aa])?)\b\.?"
    r"|S\. ?K\. ?A\.|s\. ?c\.|(?:P\.)?S\.A\b\.?|(?<=[a-z] )SA\b|GmbH\b|LLC\b|s\.r\.o\."
    r"|S(?i:półk\w{1,2}) [AJKC](?i:kcyjn|awn|omandytow|ywiln)\w{1,2}\b"
    r"|(?i:spółk\w{1,2} (?:z ograniczoną odpowiedzialnością|z o\. ?o\b\.?))"
)
_LEGAL_FORMS = re.compile(rf"(?<!\S)(?:{_FORM})(?: (?:{_FORM}))?")
_AND_PARTNERS = re.compile(r" [i&] (?:Wspólnicy|Partnerzy|Synowie|S-ka)\b")
_BRANDS = frozenset(map(str.lower, BRANDS))
_JOINERS = frozenset({"i", "&", "-"})
#: After a legal form these lead to another party, where `w` leads to the company's seat.
_PARTIES = frozenset({"na", "przeciwko", "a", "oraz", "od", "dla", "wobec", "o"})
_PARTNERS = ("wspól", "partner", "syn", "spół", "s-k", "brat", "brac", "cór", "rodzin")
#: The most words before a legal form that are taken for a name where the network found none.
_MOST_WORDS = 6


def retype_brands(names: Sequence[Name], tokens: Sequence[Token]) -> None:
    """A brand is no place, as it seems to be in `w Biedronce` and `na Tinderze`."""
    for name in names:
        is_place = name.subtype.startswith(PLACES) and name.end - name.first == 1
        if is_place and tokens[name.first].lemma.lower() in _BRANDS:
            name.subtype, name.parts = ORGANISATION, []


def with_partners(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with a firm for each person before `i Wspólnicy` or the like."""
    found = []
    for name in names:
        end = tokens[name.end - 1].end
        if name.subtype == "persName" and (partners := _AND_PARTNERS.match(text, end)):
            firm = Name(name.first, token_at(tokens, partners.end()), ORGANISATION, [name])
            if overlapping(names, firm)[-1].end <= firm.end:
                found.append(firm)
    return overlay(names, found)


def with_legal_forms(names: list[Name], tokens: Sequence[Token], text: str) -> list[Name]:
    """The outermost `names`, with one for each company that has a legal form."""
    found: list[Name] = []
    done = 0
    for match in _LEGAL_FORMS.finditer(text):
        form = token_at(tokens, match.start())
        end = token_at(tokens, match.end())
        if form == end or tokens[form].start != match.start():
            continue  # inside a token
        if match[0] == "SA" and tokens[form - 1].lemma.islower():
            continue  # a court of appeal: `Wyrok SA`
        while done < len(names) and names[done].first < end:
            found.append(names[done])
            done += 1
        _add_company(found, tokens, text, range(form, end))
    return found + names[done:]


def _add_company(names: list[Name], tokens: Sequence[Token], text: str, form: range) -> None:
    """Make one name of a legal form and the words that it follows. By itself it is no name."""
    if names and names[-1].end > form.stop and names[-1].subtype != ORGANISATION:
        return  # initials: `S.A. Wotowski`
    first = _first_word(tokens, text, form.start)
    known = next((name for name in reversed(names) if name.first < form.start), None)
    reaches = known and known.end >= form.start and _is_in_line(tokens, text, form.start - 1)
    if known and reaches and known.subtype == ORGANISATION:
        is_cut = first < known.first and tokens[known.first - 1].text == "-"  # `Drog-Bud`
        first = first if is_cut else known.first
    elif form.start and _is_common_noun(*tokens[form.start - 1 : form.start + 1]):
        first = form.start
    if first == form.start:
        while names and names[-1].first >= form.start and names[-1].end <= form.stop:
            names.pop()
        return
    company = Name(first, form.stop, ORGANISATION)
    while names and names[-1].end > company.first:
        inner = names.pop()
        company.first, company.end = min(company.first, inner.first), max(company.end, inner.end)
        is_own = inner.subtype == ORGANISATION or inner.end > form.start
        company.parts[:0] = inner.parts if is_own else [inner]
    if person := _other_party(company, tokens):
        names.append(person)
        company.first, company.parts = person.end + 1, company.parts[1:]
    if company.end > form.stop and tokens[form.stop].text in _PARTIES:
        beyond = [part for part in company.parts if part.first >= form.stop]
        company.end, company.parts = form.stop, [p for p in company.parts if p.end <= form.stop]
        names += company, *beyond
    else:
        names.append(company)


def _is_common_noun(before: Token, form: Token) -> bool:
    """A spelt-out form may name no firm: `Statut Spółki Jawnej`, `w Radomiu spółkę z o.o.`"""
    word = form.text.lower()
    if word == "spółki":
        return before.lemma.islower()
    is_declined = ":loc:" in before.tag and before.lemma.lower() != before.text.lower()
    return word in ("spółka", "spółkę") and is_declined


def _other_party(company: Name, tokens: Sequence[Token]) -> Name | None:
    """The person in `Jan Kowalski i Alfa sp. z o.o.`, but not in `Jan Kowalski i Wspólnicy`."""
    people = [part for part in company.parts if part.subtype == "persName"]
    if len(people) != 1 or people[0].first != company.first or len(people[0].parts) < 2:
        return None
    after = [token.text for token in tokens[people[0].end : company.end][:2]]
    is_other = len(after) == 2 and after[0] == "i" and not after[1].lower().startswith(_PARTNERS)
    return people[0] if is_other else None


def _first_word(tokens: Sequence[Token], text: str, form: int) -> int:
    """Where the capitalised words before a legal form start: `Kowalski i Wspólnicy`."""
    first = form
    for index in range(form - 1, max(form - _MOST_WORDS, 0) - 1, -1):
        token = tokens[index]
        opens = not index or tokens[index - 1].text in (".", "!", "?")
        # A common word that opens a sentence is a name only as a lone noun: `Kwiatek sp. j.`
        is_common = token.lemma.islower() and (first < form or not token.tag.startswith("subst"))
        if not _is_in_line(tokens, text, index):
            break
        if token.text[0].isupper() and not (opens and is_common):
            first = index
        elif token.text not in _JOINERS or first != index + 1 or first == form:
            break
    return first


def _is_in_line(tokens: Sequence[Token], text: str, index: int) -> bool:
    """Whether a token is in the same line as the next."""
    return index >= 0 and "\n" not in text[tokens[index].end : tokens[index + 1].start]
