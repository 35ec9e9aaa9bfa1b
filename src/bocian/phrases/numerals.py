"""Nouns after numbers: `2 pliki`, `5 plików`, `pięciu plikach`."""

import re
from collections.abc import Sequence

from bocian.morphology import inflection
from bocian.morphology.inflection import ADJECTIVES, NUMERALS, Parse
from bocian.morphology.spelling import copy_capitals
from bocian.morphology.tagset import tagged_cell
from bocian.phrases.phrase import Item

_DIRECT_CASES = ("nom", "acc", "voc")
_WHOLE_NUMBER = re.compile(r"[0-9]{1,18}")
#: Numerals that take one case and number whatever their own case is.
_FIXED = frozenset({"pół", "półtora", "ćwierć"})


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


def decline(items: Sequence[Item], case: str) -> tuple[str, ...] | None:
    """The forms of a phrase that opens with a cardinal number and its noun; else `None`."""
    size = next((index for index, item in enumerate(items) if not _is_cardinal(item)), 0)
    if not size or not (group := _counted_words(items[size:])):
        return None
    last, gender = items[size - 1], group[0].gender
    forms = [item.form for item in items]
    number = "pl"
    if last.lemma in _FIXED or not (last.form.isalpha() or _WHOLE_NUMBER.fullmatch(last.form)):
        return tuple(forms)
    if not last.form.isalpha():
        number, noun_case = after_count(int(last.form), case, gender)
    else:
        for index, item in enumerate(items[:size]):
            forms[index], governs = _numeral_form(item, case, gender, alone=size == 1)
        noun_case = "gen" if governs else case
    for index, parse in enumerate(group, size):
        forms[index] = inflection.realise(parse, noun_case, number, gender) or parse.word
    return tuple(forms)


def _is_cardinal(item: Item) -> bool:
    return item.tag.startswith(NUMERALS)


def _counted_words(items: Sequence[Item]) -> list[Parse]:
    """The plural noun after a number, with the adjectives that agree with it."""
    head = next(
        (index for index, item in enumerate(items) if not item.tag.startswith(ADJECTIVES)), None
    )
    if head is None or not items[head].tag.startswith(("subst:pl", "ger:pl")):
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


def _numeral_form(item: Item, case: str, gender: str, *, alone: bool) -> tuple[str, bool]:
    """A numeral's form, and whether the noun after it is in the genitive."""
    parses = [parse for parse in inflection.parses(item.form) if parse.pos in NUMERALS]
    if not parses:
        return item.form, case in _DIRECT_CASES
    parse = max(parses, key=lambda p: (p.lemma == item.lemma, item.tag.startswith(f"{p.pos}:")))
    # `dwaj posłowie`, but `dwudziestu dwóch posłów`
    for agreement in ("congr", "rec") if alone or gender != "m1" else ("rec", "congr"):
        if forms := inflection.find_forms(
            parse.lexeme, f"{parse.pos}:pl:{case}:{gender}:{agreement}"
        ):
            texts = [form.text for form in forms]
            usual = min(texts, key=lambda text: (text != item.form.lower(), text.endswith("u")))
            return copy_capitals(usual, item.form), agreement == "rec"
    return item.form, case in _DIRECT_CASES
