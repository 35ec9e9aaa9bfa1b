"""Short mentions that follow a fuller one in the same document, before it or after it."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from bocian.linking import cues, forms, kinds, shortening
from bocian.linking.candidates import FAMILY
from bocian.linking.keys import key
from bocian.linking.mentions import Mention
from bocian.linking.store import Role
from bocian.records import Span, Token

_TRUSTED = 0.5
#: How many full names on each side of a short one are considered.
_NEIGHBOURS = 8


def antecedents(mentions: Sequence[Mention]) -> dict[Mention, Mention]:
    """Map `Tuska` to `Donald Tusk`, and `PAN` to `Polska Akademia Nauk`. Mentions are in order."""
    index: dict[tuple[str, str], list[Mention]] = {}
    for mention in mentions:
        if len(mention.found.words) > 1:
            for handle in dict.fromkeys(_handles(mention)):
                index.setdefault(handle, []).append(mention)
    followed = {}
    for mention in mentions if index else ():
        for handles in _sought(mention):
            near = [m for handle in handles for m in _around(index.get(handle, ()), mention)]
            if fitting := [m for m in near if m is not mention and _fits(mention, m)]:
                followed[mention] = min(fitting, key=lambda m: _distance(mention, m))
                break
    return followed


def unmarked_full_names(mentions: Sequence[Mention], tokens: Sequence[Token]) -> Iterator[Span]:
    """Full names that the caller did not mark, but whose surname is a mention by itself."""
    alone = [m for m in mentions if not m.type and len(m.found.words) == 1 and m.may_be_person()]
    surnames = {base for mention in alone for base in _bases(mention.found.words[0])}
    marked = {i for m in mentions if len(m.found.words) > 1 for i in range(m.first, m.end)}
    for index in range(1, len(tokens)) if surnames else ():
        first, second = tokens[index - 1], tokens[index]
        if (
            first.text.istitle()
            and second.text.istitle()
            and index not in marked
            and first.tag.startswith("subst")
            and forms.facts(first.text).forename
            and not surnames.isdisjoint(_bases(second.text))
        ):
            yield Span(f"{first.text} {second.text}", first.start, second.end, "")


def _bases(word: str) -> list[str]:
    return [variant.key for variant in forms.facts(word).variants if variant.trust >= _TRUSTED]


def _handles(full: Mention) -> Iterator[tuple[str, str]]:
    """What a full name can be called by."""
    words = full.found.words
    if full.is_full_name():
        if len(words[0]) > 1:
            surnames = words[-2:] if "-" in full.span.text and len(words) > 2 else words[-1:]
            yield from (("surname", base) for word in surnames for base in _bases(word))
            yield from (("forename", base) for base in _bases(words[0]))
    elif words[0][0].isupper() and full.type != "PER":
        name = shortening.SEAT.sub("", shortening.PATRON.sub("", full.span.text))
        if letters := shortening.initials(name):
            yield from (("initials", letters.upper()), ("initials", letters.replace("i", "")))
        best = full.found.candidates[:1]
        if full.type == "ORG" or any(c.entry.kind in kinds.ORGANISATIONS for c in best):
            yield from (("head", base) for base in _bases(words[0]))


def _sought(short: Mention) -> Iterator[list[tuple[str, str]]]:
    words = short.found.words
    if not words or short.derived or not words[-1][0].isupper():
        return
    if short.may_be_person() and all(len(w) == 1 or w.islower() for w in words[:-1]):
        if not short.stated_kinds or kinds.PERSON in short.stated_kinds:
            bases = dict.fromkeys((*_bases(words[-1]), key(short.span.lemma)))
            # `Kaczyńscy` are several, though `Bach` is one.
            own = [key(words[-1])] if FAMILY.search(words[-1]) else bases
            yield [("surname", base) for base in own]
        if len(words) == 1:
            yield [("forename", base) for base in _bases(words[0])]
    if len(words) == 1 and short.type != "PER":
        if words[0][-1].isupper():
            yield [("initials", words[0].upper())]
        elif short.type != "LOC" and short.stated_kinds <= kinds.ORGANISATIONS | kinds.PEOPLE:
            yield [("head", base) for base in _bases(words[0])]


def _fits(short: Mention, full: Mention) -> bool:
    word, best = short.found.words[0], short.found.candidates[:1]
    if full.is_full_name():
        if len(word) == 1:
            return key(full.found.words[0]).startswith(key(word))
        endings = {base.endswith("a") for base in _bases(full.found.words[0])}
        return not short.sex or ("woman" in short.sex) in endings or not _is_polish(full)
    if word[-1].isupper():
        # `Polska Akademia Nauk (PAN)` defines it; elsewhere `PO` is not any `Plan Odbudowy`.
        defined = 0 <= short.first - full.end <= 1
        return defined or all(candidate.role == Role.INITIALS for candidate in best)
    # `Polska` is not short for `Polska Akademia Nauk`, nor `Sejm` for `Sejm Dzieci i Młodzieży`.
    if forms.facts(word).adjectives:
        return False
    wanted = {candidate.entry for candidate in full.found.candidates}
    return not best or any(candidate.entry in wanted for candidate in short.found.candidates)


def _is_polish(full: Mention) -> bool:
    """Whether the forename is one whose ending tells the sex."""
    return not cues.COMMON_FORENAMES.isdisjoint(_bases(full.found.words[0]))


def _around(mentions: Sequence[Mention], short: Mention) -> Sequence[Mention]:
    place = bisect_left(mentions, short.first, key=lambda mention: mention.first)
    return mentions[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS]


def _distance(short: Mention, full: Mention) -> tuple[bool, int]:
    """The last full name before the short one comes first, then the first after it."""
    return full.first > short.first, abs(full.first - short.first)
