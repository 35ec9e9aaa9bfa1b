"""Nouns after numbers: `2 pliki`, `5 plików`, `pięciu plikach`."""

import re
from collections.abc import Mapping, Sequence

from bocian.morphology import inflection
from bocian.morphology.inflection import ADJECTIVES, NUMERALS, Parse
from bocian.morphology.spelling import copy_capitals
from bocian.morphology.tagset import tagged_cell
from bocian.morphology.usage import usual_form
from bocian.phrases.phrase import Item, first_non_adjective

_DIRECT_CASES = ("nom", "acc", "voc")
_WHOLE_NUMBER = re.compile(r"[0-9]{1,18}")
#: Numerals that take one case and number whatever their own case is.
_FIXED = frozenset({"pół", "półtora", "ćwierć"})
#: How the rarer of two forms ends: `dwu` and `dwom` beside `dwoma` and `dwóm`.
_LESS_USUAL = "u", "dwom"
#: These pairs are fractions, whose noun is always in the genitive: `dwóch trzecich głosów`.
_FRACTIONS = frozenset({("dwa", "trzeci"), ("trzy", "czwarty")})
#: These are counted by `dwoje` and `pięcioro`, as the young of animals are: `kocię`.
_COLLECTIVE = frozenset("dziecko drzwi nożyce sanie skrzypce".split())
_YOUNG = re.compile("(?<!mi)(?<!książ)ę$")


def after_count(count: float, case: str, gender: str) -> tuple[str, str]:
    """The number and the case of a noun counted by a number in digits."""
    if count != int(count):
        return "sg", "gen"
    whole = abs(int(count))
    if whole == 1:
        return "sg", case
    if whole % 1000 == 0:
        return "pl", "gen"
    few = whole % 10 in (2, 3, 4) and whole % 100 not in (12, 13, 14)
    agrees = case not in _DIRECT_CASES or (few and gender != "m1")
    return "pl", case if agrees else "gen"


def decline(items: Sequence[Item], case: str, usage: Mapping[str, int]) -> tuple[str, ...] | None:
    """The forms of a cardinal number and its noun, after any adjectives; else `None`."""
    start = next((at for at, i in enumerate(items) if _is_cardinal(i) or i.tag[:4] != "adj:"), 0)
    adjectives, counted = items[:start], items[start:]
    size = next((at for at, item in enumerate(counted) if not _is_cardinal(item)), 0)
    if not start and (fraction := _fraction(items, case)):
        return fraction
    if not size or not (group := _counted_words(counted[size:])):
        return None
    forms = _counted_forms(counted, size, group, case, usage)
    # `ci dwaj posłowie`, but `tych pięciu posłów`
    is_governed = group[0].gender == "m1" and forms[size] == _form(group[0], "gen", "m1")
    own_case = "gen" if is_governed and case in _DIRECT_CASES else case
    before = [_adjective_form(item, own_case, group[0].gender) for item in adjectives]
    return (*before, *forms) if all(before) else None


def _fraction(items: Sequence[Item], case: str) -> tuple[str, ...] | None:
    if tuple(item.lemma for item in items[:2]) not in _FRACTIONS or items[0].form == "dwa":
        return None
    if items[2:] and not items[2].tag.startswith("prep") and ":gen:" not in items[2].tag:
        return None  # `trzy czwarte miejsca`
    whole, _ = _numeral_form(items[0], case, "f", "", alone=True)
    part = _adjective_form(items[1], case, "f")
    return (whole, part, *(item.form for item in items[2:])) if part else None


def _adjective_form(item: Item, case: str, gender: str) -> str:
    own = (p for p in inflection.parses(item.form) if (p.pos, p.number) == ("adj", "pl"))
    return next((_form(parse, case, gender) for parse in own), "")


def _form(parse: Parse, case: str, gender: str) -> str:
    return inflection.realise(parse, case, "pl", gender) or ""


def _counted_forms(
    items: Sequence[Item], size: int, group: Sequence[Parse], case: str, usage: Mapping[str, int]
) -> tuple[str, ...]:
    """The first `size` words are the number, and the `group` follows them."""
    last, gender = items[size - 1], group[0].gender
    forms = [item.form for item in items]
    number = "pl"
    if last.lemma in _FIXED or not (last.form.isalpha() or _WHOLE_NUMBER.fullmatch(last.form)):
        return tuple(forms)
    if not last.form.isalpha():
        number, noun_case = after_count(int(last.form), case, gender)
    else:
        for index, item in enumerate(items[:size]):
            pos = "numcol" if index == size - 1 and _is_collective(group) else ""
            forms[index], governs = _numeral_form(item, case, gender, pos, alone=size == 1)
        noun_case = "gen" if governs else case
    for index, parse in enumerate(group, size):
        forms[index] = counted_form(parse, noun_case, number, gender, usage) or parse.word
    return tuple(forms)


def counted_form(
    parse: Parse, case: str, number: str, gender: str, usage: Mapping[str, int]
) -> str | None:
    """A word's usual form after a number, where `procent` takes few endings."""
    if parse.lemma == "procent" and number == "pl" and case in (*_DIRECT_CASES, "gen"):
        return copy_capitals(parse.lemma, parse.word)
    return usual_form(parse, case, number, gender, usage)


def _is_collective(group: Sequence[Parse]) -> bool:
    return any(parse.lemma in _COLLECTIVE or _YOUNG.search(parse.lemma) for parse in group)


def _is_cardinal(item: Item) -> bool:
    """The tagger has seldom met `trojgu`."""
    classes = {parse.pos for parse in inflection.parses(item.form)}
    return item.tag.startswith(NUMERALS) or classes == {"numcol"}


def _counted_words(items: Sequence[Item]) -> list[Parse]:
    """The plural noun after a number, with the adjectives that agree with it."""
    head = first_non_adjective(items)
    if head is None:
        return []
    if not items[head].tag.startswith(("subst:pl", "ger:pl")) and items[head].form != "procent":
        return []
    noun, tagged = items[head], tagged_cell(items[head].tag)
    readings = [
        p for p in inflection.parses(noun.form) if p.lemma == noun.lemma and p.number == "pl"
    ]
    if not readings:
        return []
    best = max(readings, key=lambda p: (p.gender == tagged[2], p.case == tagged[1]))
    group: list[Parse] = []
    for index, item in enumerate(items):
        agreeing = [
            parse
            for parse in inflection.parses(item.form)
            if parse.pos in ADJECTIVES
            and parse[4:7] == best[4:7]
            and item.tag.startswith(ADJECTIVES)
        ]
        if index != head and not agreeing:
            return group if index > head else []
        group.append(best if index == head else agreeing[0])
    return group


def _numeral_form(item: Item, case: str, gender: str, pos: str, *, alone: bool) -> tuple[str, bool]:
    """A numeral's form, of this class if it has one, and whether its noun is in the genitive."""
    parses = [parse for parse in inflection.parses(item.form) if parse.pos in NUMERALS]
    if not parses:
        return item.form, case in _DIRECT_CASES
    parse = max(parses, key=lambda p: (p.lemma == item.lemma, item.tag.startswith(f"{p.pos}:")))
    pos = pos if pos and inflection.find_forms(parse.lexeme, f"{pos}:pl") else parse.pos
    # `dwaj posłowie`, but `dwudziestu dwóch posłów`
    for agreement in ("congr", "rec") if alone or gender != "m1" else ("rec", "congr"):
        if forms := inflection.find_forms(parse.lexeme, f"{pos}:pl:{case}:{gender}:{agreement}"):
            texts = [form.text for form in forms if "daw." not in form.labels] or [forms[0].text]
            kept = item.form.lower() if case != "inst" else ""
            usual = min(texts, key=lambda text: (text != kept, text.endswith(_LESS_USUAL)))
            return copy_capitals(usual, item.form), agreement == "rec"
    return item.form, case in _DIRECT_CASES
