"""Mending the choices that a word's neighbours settle better than the network does."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import compress, count

from bocian.encoder.entry import Entry
from bocian.morphology import expansions, forenames, inflection, measures, surnames
from bocian.segmentation.units import Units
from bocian.tagging import (
    acronyms,
    foreign,
    germany,
    labelled,
    parties,
    rolls,
    verb_twins,
    vocatives,
)
from bocian.tagging.choices import Choice


def mend(
    text: str,
    units: Units,
    entries: Sequence[Entry],
    choices: list[Choice],
    counts: Mapping[str, int],
) -> None:
    if not text.isupper():  # or else `KM` and `MW` have lost their meaning
        for at, choice in acronyms.find(units.forms, choices, counts):
            choices[at] = choice
        _name_measures(units.forms, entries, choices)
    _expand_by_neighbours(text, units, choices)
    titled = list(compress(count(), map(str.istitle, units.forms)))
    for at, choice in foreign.find(units.forms, choices, titled, counts):
        choices[at] = choice
    for at, choice in labelled.find(units.forms, choices, titled):
        choices[at] = choice
    _prefer_surnames(units.forms, choices, titled)
    _prefer_women(units.forms, choices, titled)
    rolls.mend(units.forms, choices)
    _prefer_vocatives(vocatives.find(units, entries, titled), choices, counts)
    for at in vocatives.greetings(units, entries):
        choices[at] = Choice.of("cześć", "subst:sg:nom:f")
    verb_twins.mend(units.forms, choices)
    _tell_state_from_people(units.forms, choices)
    for at, choice in parties.find(units.forms, choices):
        choices[at] = choice


def _name_measures(forms: Sequence[str], entries: Sequence[Entry], choices: list[Choice]) -> None:
    for at in compress(count(1), map(measures.SYMBOLS.__contains__, forms[1:])):
        name = measures.unit_name(forms[at], choices[at].tag)
        if name and entries[at - 1].kind == "number":
            choices[at] = Choice.of(name, measures.TAG)


def _expand_by_neighbours(text: str, units: Units, choices: list[Choice]) -> None:
    for at in compress(count(), map(expansions.AMBIGUOUS.__contains__, units.texts)):
        if meant := expansions.meaning(text, units.starts[at], units.ends[at]):
            lemma, tag = meant
            choices[at] = Choice.of(lemma, tag)


def _prefer_surnames(forms: Sequence[str], choices: list[Choice], titled: list[int]) -> None:
    """`Grzegorza Rysia` has the surname `Ryś`, and no second forename `Rysio`.

    The surname in turn tells `Mark` from `Marek`.
    """
    for at in filter(None, titled):
        lemma, tag = choices[at][:2]
        before = choices[at - 1]
        if (forms[at - 1], before.lemma) == ("Kim", "Kto"):
            choices[at - 1] = before._replace(lemma="Kim")
        if before.lemma in forenames.ENGLISH_TWINS and before.lemma != forms[at - 1]:
            choices[at - 1] = before._replace(lemma=forenames.before_surname(before.lemma, lemma))
        if mans := _in_gender_of(before, forms[at], tag):
            choices[at], (lemma, tag) = mans, mans[:2]
        is_second = lemma.endswith("o") and tag == choices[at - 1].tag
        if is_second and forenames.sex(choices[at - 1].lemma) == "m1":
            surname = surnames.instead_of(lemma, forms[at], tag)
            choices[at] = choices[at]._replace(lemma=surname or lemma)


def _in_gender_of(forename: Choice, word: str, tag: str) -> Choice | None:
    """The surname in `z Markiem Kotem` is a man's, and no animal's."""
    is_thing = tag.endswith(("m2", "m3")) and tag[:-1] + "1" == forename.tag
    if not (is_thing and forenames.sex(forename.lemma) == "m1"):
        return None
    own = (p for p in inflection.parses(word) if p.tag == forename.tag and "nazwisko" in p.name)
    return next((Choice.of(parse.lemma, parse.tag) for parse in own), None)


def _prefer_women(forms: Sequence[str], choices: list[Choice], titled: list[int]) -> None:
    """`Polkom` are a nation's women, and no family called `Polek`."""
    for at in titled:
        lemma, tag = choices[at][:2]
        if tag.startswith("subst:pl") and tag.endswith("m1") and lemma.endswith("ek"):
            own = (p for p in surnames.women(forms[at]) if p.case == tag.split(":")[2])
            choices[at] = next((Choice.of(parse.lemma, parse.tag) for parse in own), choices[at])


def _prefer_vocatives(
    found: Iterable[tuple[int, list[tuple[str, str]]]],
    choices: list[Choice],
    counts: Mapping[str, int],
) -> None:
    for at, names in found:
        is_endearment = choices[at].tag.endswith("voc:m2")  # `Misiu`
        if choices[at][:2] not in names and not is_endearment:
            choices[at] = Choice.of(*max(names, key=lambda name: counts.get(name[0].lower(), 0)))


def _tell_state_from_people(forms: Sequence[str], choices: list[Choice]) -> None:
    for at in compress(count(), map(germany.FORMS.__contains__, forms)):
        choices[at] = germany.reading(choices, at)
