"""Polish words in the forms that their units ask for, by Morfeusz."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from bocian.morphology import dictionary, inflection, tagset
from bocian.morphology.inflection import Parse
from bocian.morphology.usage import usual_form
from bocian.translation.rules.units import Unit

#: In the order of `tagset.CASES`; after a slash, the form that follows a preposition.
_PRONOUNS = {
    "1sg": "ja mnie mi/mnie mnie mną mnie",
    "2sg": "ty cię/ciebie ci/tobie cię/ciebie tobą tobie",
    "1pl": "my nas nam nas nami nas",
    "2pl": "wy was wam was wami was",
    "3m": "on go/niego mu/niemu go/niego nim nim",
    "3n": "ono go/niego mu/niemu je/nie nim nim",
    "3f": "ona jej/niej jej/niej ją/nią nią niej",
    "3pl": "oni ich/nich im/nim ich/nich nimi nich",
    "0": "siebie siebie sobie siebie sobą sobie",
}
_MODELS = {
    "noun": [("zda", "nie"), ("wart", "ość"), ("bi", "cie")],
    "adj": [("now", "y"), ("polsk", "i")],
    "verb": [("mal", "ować"), ("czyt", "ać"), ("pal", "ić"), ("licz", "yć")],
}
_PERSONS = {1: "pri", 2: "sec", 3: "ter"}
_ENDINGS = {(1, "sg"): "m", (2, "sg"): "ś", (1, "pl"): "śmy", (2, "pl"): "ście"}
_SHOULD = {"m": "powinien", "f": "powinna", "n": "powinno"}


def person_ending(verb: Unit) -> str:
    return _ENDINGS.get((verb.person, verb.number), "")


def describe(noun: Unit) -> None:
    """Give a noun its translation's gender, and its number if it has only one."""
    words = noun.target.split()
    if parse := _noun_parse(words[_head(words)], noun.animate, noun.gender == "f"):
        if not (parse.declension and noun.proper):
            noun.gender = parse.gender
        if parse.number == "pl" or not inflection.realise(parse, "nom", "pl"):
            noun.number = parse.number


def inflect(unit: Unit, counts: Mapping[str, int]) -> str:
    """`counts` of Polish words choose among a noun's forms."""
    case, number = unit.case or "nom", unit.number or "sg"
    if unit.kind == "pron":
        forms = _PRONOUNS[unit.pronoun].split()
        return forms[tagset.CASES.index(case)].split("/")[-unit.after_preposition]
    if unit.kind == "word":
        return _adverb(unit)
    words = unit.target.split()
    if unit.kind == "noun":
        return _noun(unit, words, case, number, counts)
    if unit.kind == "verb":
        place = int(words[0] == "nie" and len(words) > 1)
        known = dictionary.analyse(words[place])
        words[place] = (_verb if known else _like_a_known_word)(unit, words[place])
        return " ".join(words + ["się"] * (unit.reflexive and "się" not in words))
    return " ".join(_adjective(unit, word, unit.degree) for word in words)


def has_form(verb: Unit, tag: str) -> bool:
    return bool(_form(verb.target.split()[0], tag))


def _like_a_known_word(unit: Unit, text: str) -> str:
    """A loan that the dictionary lacks inflects like a word with the same ending."""
    for stem, ending in _MODELS.get(unit.kind, ()):
        if text.endswith(ending):
            model = inflect(replace(unit, target=stem + ending, reflexive=False, degree=""), {})
            return text.removesuffix(ending) + model.removeprefix(stem)
    return text


def _noun(unit: Unit, words: list[str], case: str, number: str, counts: Mapping[str, int]) -> str:
    head = _head(words)
    parse = _noun_parse(words[head], unit.animate, unit.gender == "f")
    if unit.form == "indeclinable":
        return unit.target
    if not parse:
        if unit.proper or len(words) > 1 or dictionary.analyse(unit.target):
            return " ".join(
                _adjective(replace(unit, kind="adj"), word, "") if word.islower() else word
                for word in words
            )
        return _like_a_known_word(unit, unit.target)
    words[head] = usual_form(parse, case, number, "", counts) or words[head]
    for place in [*range(head), *range(head + 1, len(words))]:
        readings = inflection.parses(words[place])
        cell = ("nom", parse.number, parse.gender)
        agreeing = (
            p
            for p in readings
            if p.pos in inflection.ADJECTIVES and (p.case, p.number, p.gender) == cell
        )
        if not (modifier := next(agreeing, None)):
            break
        words[place] = inflection.realise(modifier, case, number, parse.gender) or words[place]
    return " ".join(words)


def _adjective(unit: Unit, text: str, degree: str) -> str:
    kinds = inflection.NUMERALS if unit.kind == "num" else inflection.ADJECTIVES
    case, number, gender = unit.case or "nom", unit.number or "sg", unit.gender or "m3"
    prefix, hyphen, text = text.rpartition("-")
    readings = [p for p in inflection.parses(text) if p.pos in kinds and p.case == "nom"]
    if not readings:
        known = unit.kind != "adj" or dictionary.analyse(text)
        return prefix + hyphen + (text if known else _like_a_known_word(unit, text))
    parse = min(readings, key=lambda p: (p.rare, p.lemma != text))
    if degree and (
        forms := inflection.find_forms(parse.lexeme, f"adj:{number}:{case}:{gender}:{degree}")
    ):
        return forms[0].text
    if text in ("mój", "twój", "swój"):
        # The dictionary does not mark `me` and `swego` as the bookish forms that they are.
        forms = inflection.find_forms(parse.lexeme, f"adj:{number}:{case}:{gender}:pos")
        return max((form.text for form in forms), key=len, default=text)
    number = "pl" if unit.kind == "num" else number
    text = prefix + hyphen + (inflection.realise(parse, case, number, gender) or text)
    return {"com": "bardziej ", "sup": "najbardziej "}.get(degree, "") + text


def _adverb(unit: Unit) -> str:
    if not unit.degree:
        return unit.target
    forms = inflection.find_forms(unit.target, f"adv:{unit.degree}")
    return forms[0].text if forms else f"bardziej {unit.target}"


def _verb(unit: Unit, text: str) -> str:
    number, person = unit.number or "sg", _PERSONS.get(unit.person, "ter")
    gender = unit.gender or "m1"
    if text == "powinien":
        plural = "powinni" if gender == "m1" else "powinny"
        return _with_person(plural if number == "pl" else _SHOULD[gender[0]], unit)
    if unit.form == "past":
        shape = "agl" if person_ending(unit) and not unit.conditional else "nagl"
        tag = f"praet:{number}:{gender}:*"
        form = _form(text, tag) or _form(text, f"{tag}:{shape}") or text
        return f"{form}by{person_ending(unit)}" if unit.conditional else _with_person(form, unit)
    cell = f"{number}:{unit.case or 'nom'}:{gender}:*:aff"
    tags = {
        "present": [f"fin:{number}:{person}:*"],
        "future": [f"bedzie:{number}:{person}:*"],
        "imperative": [f"impt:{'pl' if unit.person == 1 else number}:{person}:*"],
        "impersonal": ["imps:*"],
        "adverbial": ["pcon:*", "pant:*"],
        "passive": [f"ppas:{cell}"],
        "active": [f"pact:{cell}"],
    }.get(unit.form, [])
    return next(filter(None, (_form(text, tag) for tag in tags)), text)


def _with_person(form: str, verb: Unit) -> str:
    ending = person_ending(verb)
    return form + "e" + ending if ending and form[-1] in "łn" else form + ending


@lru_cache(maxsize=1 << 14)
def _form(infinitive: str, tag: str) -> str:
    """A verb's form, with `*` in the tag for its aspect."""
    readings = [r for r in dictionary.analyse(infinitive) if r.tags[0].startswith("inf")]
    for reading in sorted(readings, key=lambda r: (dictionary.is_rare(r.labels), r.tags[0])):
        for own in reading.tags:
            if forms := inflection.find_forms(reading.lexeme, tag.replace("*", own[4:])):
                return forms[0].text
    return ""


def _head(words: list[str]) -> int:
    """The place of the noun: 1 in `Wielka Brytania`, 0 in `wojna światowa`."""
    adjectival = (
        any(p.pos == "adj" and p.case == "nom" for p in inflection.parses(w)) for w in words[:-1]
    )
    return next((at for at, flag in enumerate(adjectival) if not flag), len(words) - 1)


@lru_cache(maxsize=1 << 14)
def _noun_parse(text: str, animate: bool, feminine: bool) -> Parse | None:
    known = inflection.parses(text)
    readings = [p for p in known if p.case == "nom" and p.pos in ("subst", "ger")]
    if not known and not text.endswith(("e", "i", "y", "u", "ość")):
        readings = [
            p for p in inflection.guessed_parses(text) if p.case == "nom" and p.number == "sg"
        ]
    return min(
        readings,
        key=lambda p: (
            p.lemma.islower() != text.islower() and not p.declension,
            p.rare,
            p.lemma.lower() != text.lower() and p.pos != "ger",
            (p.gender == "f") != feminine and not text.islower(),
            (p.gender in ("m1", "m2")) != animate,
            p.number == "pl",
        ),
        default=None,
    )
