"""The steps from Russian to Polish, in their order."""

import re
from collections.abc import Mapping
from functools import partial

from bocian.translation.rules import polish_forms, syntax, transfer
from bocian.translation.rules.into_polish import frames, particles, verbs
from bocian.translation.rules.into_polish.frames import Habits
from bocian.translation.rules.lexicon import Lexicon
from bocian.translation.rules.prepositions import FROM_RUSSIAN, POLISH_OBJECTS, RUSSIAN_OBJECTS
from bocian.translation.rules.units import Unit, beside, having, swap

_MARKS = {"«": "„", "»": "”", "—": "–"}
_CLASSIFYING = ("owy", "czny", "ski", "cki", "yjny", "alny", "czy")
#: A preposition, the openings of the words before which it grows, and what it grows by.
_EASED = [
    ("w", re.compile("[wf][^aąeęioóuy]|mnie$"), "e"),
    ("z", re.compile("(?:[szśźż]z?+|w[sz]z?+)[^aąeęioóuy]|(?:mną|sobą)$"), "e"),
    *((name, re.compile("(?:mnie|mną)$"), "e") for name in "przed nad pod od przez bez".split()),
]


def translate(
    units: list[Unit], lexicon: Lexicon, habits: Habits, counts: Mapping[str, int]
) -> None:
    """Change the units in place, until each holds its Polish text."""
    transfer.join_prepositions(units, FROM_RUSSIAN)
    lexicon.join_phrases(units)
    particles.drop_opening_comma(units)
    syntax.link(units, None)
    for clause in syntax.clauses(units):
        particles.settle(units, clause)
        verbs.settle(units, clause)
    for unit in units:
        lexicon.translate(unit)
    frames.name_agents(units)
    grammar = transfer.Government(RUSSIAN_OBJECTS, POLISH_OBJECTS, FROM_RUSSIAN, negated="gen")
    transfer.govern(units, grammar, partial(frames.choose, units, habits))
    transfer.agree(units, polish_forms.describe)
    _count(units)
    _adjectives_last(units, habits)
    verbs.unfold_participles(units)
    for clause in syntax.clauses(units):
        verbs.drop_subjects(clause)
    verbs.unfront_pronoun(units)
    for unit in units:
        if unit.kind == "punct":
            unit.say(_MARKS.get(unit.target, unit.target))
        elif not unit.final:
            unit.say(polish_forms.inflect(unit, counts))
    transfer.ease_prepositions(units, _EASED)


def _count(units: list[Unit]) -> None:
    """`dwa domy były`, but `pięć domów było`, and `dwóch panów było` too."""
    for noun in units:
        if not (numeral := noun.count):
            continue
        amount = syntax.quantity(numeral)
        single = amount == "part" or numeral.lemma == "1"
        ruled = noun.case in ("nom", "acc") and (amount != "few" or noun.gender == "m1")
        if noun.gender == "m1" and numeral.case == "nom":
            numeral.case = "acc"
        for unit in [noun, *having(units, head=noun, is_modifier=True)]:
            unit.case = "gen" if amount == "part" or (ruled and not single) else unit.case
            unit.number = "sg" if single else unit.number
        for verb in having(units, head=noun, is_finite=True) if ruled else ():
            verb.number, verb.gender = "sg", noun.gender if numeral.lemma == "1" else "n"


def _adjectives_last(units: list[Unit], habits: Habits) -> None:
    """An adjective that names a kind follows its noun: `польский язык` is `język polski`."""
    for unit in having(units, kind="adj", attribute=True, degree=""):
        likely = unit.target.endswith(_CLASSIFYING) and unit.target not in habits["preceding"]
        listed = beside(units, unit, -1).lower in syntax.COORDINATORS
        follows = (likely or unit.target in habits["following"]) and not listed
        if follows and unit.head and beside(units, unit, 1) is unit.head:
            swap(units, unit, unit.head)
            unit.head.capital |= unit.capital
