"""From the tagger's segments to units."""

import re
from collections.abc import Sequence

from bocian.morphology import dictionary, inflection, tagset
from bocian.morphology.spelling import normalize
from bocian.records import Token, plain_lemma
from bocian.translation.rules.units import OPENING_MARKS, Unit, beside

#: The kind and form of each of NKJP's classes; the others are words that do not inflect.
_CLASSES = {
    **dict.fromkeys(["subst", "depr", "ger", "xxx", "ign"], ("noun", "")),
    **dict.fromkeys(["adj", "adjc"], ("adj", "")),
    **dict.fromkeys(["num", "numcol"], ("num", "")),
    **dict.fromkeys(["ppron12", "ppron3", "siebie"], ("pron", "")),
    **dict.fromkeys(["fin", "bedzie", "winien"], ("verb", "present")),
    **dict.fromkeys(["pcon", "pant"], ("verb", "adverbial")),
    **dict.fromkeys(["conj", "comp"], ("word", "conjunction")),
    "adja": ("adj", "compound"),
    "praet": ("verb", "past"),
    "inf": ("verb", "infinitive"),
    "impt": ("verb", "imperative"),
    "imps": ("verb", "impersonal"),
    "ppas": ("verb", "passive"),
    "pact": ("verb", "active"),
    "adv": ("word", "adverb"),
    "qub": ("word", "adverb"),
    "prep": ("prep", ""),
    "interp": ("punct", ""),
}
_PERSONS = {"pri": 1, "sec": 2, "ter": 3}
_HARD = {"ń": "nie", "ć": "cie"}
_HELPERS = ("być", "móc", "musieć", "chcieć", "powinien", "zacząć", "zaczynać", "mieć")
_POSSESSIVES = {"jego": "его", "jej": "ее", "ich": "их"}
_ADJECTIVE_ENDING = re.compile("(?:[yiaeą]|ego|emu|ej|[yi]m|[yi]mi|[yi]ch)$")
_VERBAL_NOUN = re.compile("(?:(?<=[nc])i(?:e|a|u|em|om|ami|ach)|ń|ć)$")


def read(tokens: Sequence[Token]) -> list[Unit]:
    units: list[Unit] = []
    clitics = []
    for place, token in enumerate(tokens):
        unit = _unit(token, first=not units or units[-1].text in OPENING_MARKS)
        unit.glued = place > 0 and tokens[place - 1].end == token.start
        if (
            token.tag.startswith("aglt")
            or unit.lower == "się"
            or (unit.lower == "by" and unit.glued)
        ):
            clitics.append((len(units), unit))
        elif not (unit.text == "." and units and _is_inner_stop(tokens, place, units[-1])):
            units.append(unit)
    for place, clitic in clitics:
        _attach(clitic, units, place)
    for unit in units:
        _in_context(unit, units)
    return units


def _is_inner_stop(tokens: Sequence[Token], place: int, before: Unit) -> bool:
    """Whether a full stop belongs to an ordinal or an abbreviation, and goes with it."""
    if place == len(tokens) - 1:
        return False
    if before.text.isdigit() and before.kind == "adj" and not tokens[place + 1].text.isdigit():
        before.form = "ordinal"
        return True
    return tokens[place - 1].tag == "brev:pun" and not before.text.isupper()


def _unit(token: Token, *, first: bool) -> Unit:
    pos, values = tagset.part_of_speech(token.tag), tagset.attributes(token.tag)
    text = normalize(token.text)
    unit = Unit(text, plain_lemma(token.lemma, token.tag), *_CLASSES.get(pos, ("word", "")))
    if text.istitle() and not first and (unit.is_finite or pos in ("adv", "qub")):
        # In the middle of a sentence, `Ma` and `Nadal` are names.
        return Unit(text, text, "noun", "indeclinable", "nom", "sg", proper=True)
    unit.case, unit.number, unit.gender = (values.get(k, "") for k in ("case", "number", "gender"))
    unit.person = _PERSONS.get(values.get("person", ""), 0)
    unit.degree = values.get("degree", "").removeprefix("pos")
    unit.perfective = values.get("aspect") == "perf"
    unit.passive = pos in ("ppas", "ger")
    unit.negated = values.get("negation") == "neg"
    unit.animate = unit.gender in ("m1", "m2")
    if pos == "ger":
        unit.form, unit.base = "verbal", token.lemma
        unit.lemma = _VERBAL_NOUN.sub(lambda end: _HARD.get(end[0], "ie"), unit.lower)
    elif pos == "brev":
        _expand(unit)
    elif unit.degree or pos in ("ppas", "pact"):
        unit.base = _ADJECTIVE_ENDING.sub("y", re.sub("si$", "szy", unit.lower))
    if unit.kind == "noun":
        unit.proper = text[:1].isupper() and (not first or not token.lemma.islower())
        readings = [p for p in inflection.parses(unit.lemma) if p.lemma == unit.lemma]
        unit.plural_only = bool(readings) and all(p.number == "pl" for p in readings)
        named = [p.name.startswith(("imię", "nazwisko")) for p in readings]
        if unit.proper and unit.gender in ("m1", "f") and all(named) and not unit.lemma.islower():
            unit.form = "person"
    return unit


def _expand(unit: Unit) -> None:
    """An abbreviation is translated as the word that it stands for, and an initial as a letter."""
    if unit.text.isupper():
        unit.kind, unit.lemma = "noun", unit.text
    elif any(r.tags[0].startswith("subst") for r in dictionary.analyse(unit.lemma)):
        unit.kind, unit.number, unit.form = "noun", "sg", "abbreviation"


def _attach(ending: Unit, units: list[Unit], place: int) -> None:
    """`się`, `by` and the ending of a person belong to the nearest verb of their clause."""
    if place and units[place - 1].form == "verbal":
        return
    found = []
    for step, start in ((-1, place - 1), (1, place)):
        at = start
        while 0 <= at < len(units) and units[at].kind != "punct":
            unit = units[at]
            if unit.kind == "verb" and unit.form != "passive":
                unlikely = unit.lemma in _HELPERS if ending.lower == "się" else unit.form != "past"
                found.append((abs(at - start) + 9 * unlikely, at))
            elif unit.form == "conjunction":
                break
            at += step
    if not found:
        return
    verb = units[min(found)[1]]
    if ending.lower == "się":
        verb.reflexive = True
    elif ending.lower == "by":
        verb.conditional = True
    else:
        verb.person = ending.person


def _in_context(unit: Unit, units: list[Unit]) -> None:
    before, after = beside(units, unit, -1), beside(units, unit, 1)
    if (
        unit.lower in _POSSESSIVES
        and unit.case == "gen"
        and (after.kind == "noun" or after.is_modifier)
    ):
        unit.kind, unit.form, unit.case = "word", "possessive", ""
        unit.say(_POSSESSIVES[unit.lower])
    elif unit.form == "abbreviation":
        unit.case = before.case or "gen"
    elif (
        unit.form == "passive"
        and unit.case == "nom"
        and before.lemma in ("być", "zostać", "zostawać")
    ):
        unit.short = True
    elif unit.form == "past":
        unit.person = unit.person or 3
