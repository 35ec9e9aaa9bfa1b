"""Phrases that are joined into one, and share a case: `telefonach komórkowych i laptopach`."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from bocian.morphology import adjectives, forenames, inflection
from bocian.morphology.inflection import ADJECTIVES, NOUNS, NUMERALS, Parse
from bocian.morphology.tagset import Cell, tagged_cell
from bocian.phrases.attachment import leans_right
from bocian.phrases.phrase import CONJUNCTIONS, POSSESSIVES, Item, group_end, head_place

Items = tuple[Item, ...]

_DASHES = ("–", "—")
_JOINERS = CONJUNCTIONS | {",", *_DASHES, "czy", "ani", "a", "bądź"}
#: These may stand between a joining word and the second phrase: `, a nawet`, `, jak i`.
_FILLERS = _JOINERS | {"lecz", "ale", "jak", "także", "też", "również", "nawet", "zwłaszcza"}
#: Their remit may be joined to their adjective: `Komisji Regulaminowej i Spraw Senatorskich`.
_COMMITTEES = ("komisja", "podkomisja", "wydział")


def split(items: Items, only: str = "") -> tuple[Items, Items, Items] | None:
    """The first phrase, the words that join, and the rest, with both heads tagged in one case.

    That case can be `only` the one given, if any is.
    """
    for at, joiner in enumerate(items):
        if joiner.form.lower() in _JOINERS and joiner.tag.startswith(("conj", "interp", "qub")):
            joining = tuple(takewhile(lambda item: item.form.lower() in _FILLERS, items[at:]))
            first, rest = items[:at], items[at + len(joining) :]
            is_one = _joins_adjectives(first, rest) or _is_aside(first, joining, rest)
            is_one = is_one or _is_one_name(first, joining, rest)
            if not is_one and (pair := _in_one_case(first, rest, only)):
                return pair[0], joining, pair[1]
    return None


def with_adjectives(items: Sequence[Item], case: str) -> list[str]:
    """A noun with a list of adjectives after it, in a case: `językach polskim i angielskim`."""
    if len(items) < 4 or items[-2].form not in CONJUNCTIONS or head_place(items) != 0:
        return []
    if len(items) % 2 or not all(item.form in _JOINERS for item in items[2::2]):
        return []
    own = [p for p in inflection.parses(items[0].form) if p.pos in NOUNS and p.case != "voc"]
    for noun in sorted(own, key=lambda p: (p.lemma != items[0].lemma, p.tag != items[0].tag)):
        for number in (noun.number, "sg"):
            cell = number, noun.case, noun.gender
            listed = [_adjective(item, cell, case) for item in items[1::2]]
            if all(listed) and (head := inflection.realise(noun, case)):
                forms = [head, *(item.form for item in items[1:])]
                forms[1::2] = listed
                return forms
    return []


def _adjective(item: Item, cell: Cell, case: str) -> str:
    own = (p for p in inflection.parses(item.form) if p.pos in ADJECTIVES and p[4:7] == cell)
    return next((inflection.realise(p, case) or "" for p in own if item.form.islower()), "")


def _is_aside(first: Items, joining: Items, rest: Items) -> bool:
    """A comma inside brackets, or before the first noun's participle: `wyż, powodujący napływ`."""
    marks = Counter(item.form for item in first)
    is_described = joining[-1].form == "," and bool(rest) and rest[0].tag.startswith("pact")
    return marks["("] > marks[")"] or is_described


def _is_one_name(first: Items, joining: Items, rest: Items) -> bool:
    """A double surname, `Broël–Platera`, or a committee with its remit."""
    if not (first and rest):
        return False
    if joining[0].form in _DASHES:
        return not rest[0].lemma.islower()
    return first[0].lemma in _COMMITTEES and rest[0].form == "Spraw"


def _joins_adjectives(first: Items, rest: Items) -> bool:
    """Both adjectives are one noun's: `polityki społecznej i gospodarczej gminy`."""
    if not (first[1:] and rest and first[-1].tag.startswith(ADJECTIVES)):
        return False
    if not any(parse.tag == first[-1].tag for parse in inflection.parses(rest[0].form)):
        return False
    return leans_right(first[-2], first[-1]) or not adjectives.comes_first(rest[0].lemma)


def _in_one_case(first: Items, rest: Items, only: str) -> tuple[Items, Items] | None:
    if first and rest and all(own[0].tag.startswith(NUMERALS) for own in (first, rest)):
        return (first, rest) if head_place(first[1:]) is not None else None
    if rest and rest[0].form in POSSESSIVES:
        pair = _in_one_case(first, rest[1:], only)
        return pair and (pair[0], (rest[0], *pair[1]))
    heads = head_place(first), head_place(rest)
    if heads[0] is None or heads[1] is None:
        return None
    ours, theirs = _by_case(first, heads[0]), _by_case(rest, heads[1])
    tagged = [tagged_cell(item.tag)[1] for item in (first[heads[0]], rest[heads[1]])]
    # The tagger takes a phrase's first word for a subject too readily, so other cases lead.
    cases = [only] if only else [*sorted(tagged, key=lambda case: case == "nom"), "nom", *ours]
    case = next((case for case in cases if case in ours and case in theirs), None)
    if case is None or _dependants_cases(first, heads[0]) & theirs.keys():
        return None
    return ours[case], theirs[case]


def _dependants_cases(items: Items, head: int) -> set[str]:
    """A noun in one of these may be joined to a dependant: `ministra kultury i sztuki`."""
    noun = items[head]
    dependants = [i for i in items[head + 1 :] if not (i.describes(noun) or _names(i, noun))]
    cases = {tagged_cell(item.tag)[1] for item in dependants if item.tag.startswith(NOUNS)}
    return cases | {"gen"} if dependants else cases


def _by_case(items: Items, head: int) -> dict[str, Items]:
    """A phrase tagged in each case that it may be in, as like its own tags as can be."""
    item = items[head]
    own = [p for p in inflection.parses(item.form) if p.pos in NOUNS and p.case != "voc"]
    if item.form.lower() != "panie":  # it is tagged as a man, even in `panie i panowie`
        own = [parse for parse in own if parse.lemma == item.lemma]
    own.sort(key=lambda parse: (parse.tag == item.tag, not parse.rare, parse.number == "sg"))
    end = group_end(items, head)
    groups = ((parse.case, _agreeing(items[:end], head, parse)) for parse in own)
    found = {case: (*group, *items[end:]) for case, group in groups if group}
    return found or {tagged_cell(item.tag)[1]: items}  # with a word that the dictionary lacks


def _names(item: Item, head: Item) -> bool:
    is_person = head.tag.endswith("m1") or bool(forenames.sex(head.lemma))
    return is_person and item.tag == head.tag and item.lemma.istitle()


def _agreeing(group: Sequence[Item], head: int, noun: Parse) -> list[Item]:
    """A noun and its adjectives under one reading, or nothing if any of them cannot have it."""
    found = [
        Item(item.form, noun.lemma, noun.tag) if at == head else item.in_cell(noun[4:7])
        for at, item in enumerate(group)
    ]
    return list(filter(None, found)) if all(found) else []
