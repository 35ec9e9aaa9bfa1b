"""The task's form of a text: `w 2019 r.` is `w dwa tysiące dziewiętnastym roku`."""

import re

from bocian.document import Document
from bocian.formats.transcripts import plain_words
from bocian.morphology.months import MONTHS
from bocian.phrases.numerals import after_count
from bocian.speech.spoken import abbreviations, numerals, ordinals, quantities
from bocian.speech.spoken.abbreviations import Noun
from bocian.speech.spoken.items import Place, cut
from bocian.speech.spoken.ordinals import look_up

_ROMAN = re.compile(r"(?=[IVXL])(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})")
_TELEPHONE = re.compile(r"\d{3} \d{3} (?!000)\d{3}")
_CURRENCY_SIGNS = ("$", "€", "£")
#: Endings of a cardinal that some write out: `5-ciu`.
_CARDINAL_ENDINGS = {"u": "gen", "ch": "gen", "ma": "inst"}


def spell_out(doc: Document) -> str:
    """One line in lower case, with words for digits and abbreviations, and no punctuation."""
    items = cut(doc)
    words: list[str] = []
    at = 0
    while at < len(items):
        text, taken = _read(Place(items, at))
        words += plain_words(text)
        at += taken
    # Digits of other kinds, such as ² or ½, have no reading here.
    return " ".join(filter(None, ("".join(filter(str.isalpha, word)) for word in words)))


def _read(place: Place) -> tuple[str, int]:
    """What is said at a place, and how many items that covers."""
    item = place()
    if item.kind == "date":
        day, month, year = map(int, re.split("[./]", item.text))
        words = numerals.ordinal(day, ordinals.day_case(place)), MONTHS[month - 1]
        return " ".join([*words, numerals.ordinal(year, "gen")]), 1
    if item.kind == "clock" and (
        ":" in item.text or not look_up(abbreviations.UNITS, place.move(1))
    ):
        hour, minutes = re.split("[:.]", item.text)
        said = numerals.ordinal(int(hour), ordinals.hour_case(place), "f") if int(hour) else "zero"
        return (said if minutes == "00" else f"{said} {numerals.digits(minutes)}"), 1
    if item.kind in ("number", "clock"):
        return _joined(place) or _fraction(place) or (_number(place), 1)
    if item.text in _CURRENCY_SIGNS and place(1).kind == "number" and place(1).glued:
        currency = quantities.counted(abbreviations.UNITS[item.text], place.move(1))
        return f"{quantities.quantity(place.move(1))} {currency}", 2
    if item.text in ("-", "−") and not item.glued and place(1).kind == "number" and place(1).glued:
        return "minus", 1
    return _roman(place) or _abbreviation(place) or item.text, 1


def _number(place: Place) -> str:
    text = place().text
    if _TELEPHONE.fullmatch(text) and not ordinals.is_in(abbreviations.UNITS, place.move(1)):
        return " ".join(map(numerals.digits, text.split()))
    if not text.isdigit() or len(text) > numerals.MOST_DIGITS:
        return quantities.quantity(place)
    label = place(-1).lower in ("nr", "numer") or (place().glued and place(-1).kind == "word")
    if label or (place(-1).text == "-" and place(-1).glued and place(-2).kind == "word"):
        return numerals.digits(text)
    cell = ordinals.agreement(int(text), place, certain=False)
    return numerals.ordinal(int(text), *cell) if cell else quantities.quantity(place)


def _joined(place: Place) -> tuple[str, int] | None:
    """A number and the letters after its hyphen: `5-letni`, `90-tych`, `5-ciu`."""
    whole, fraction = quantities.split(place().text)
    hyphenated = place(1).text == "-" and place(1).glued and place(2).glued
    if not hyphenated or not place(2).text.islower() or len(whole) > numerals.MOST_DIGITS:
        return None
    number, ending = int(whole), place(2).text
    if ordinal := ordinals.by_ending(number, ending):
        return ordinal, 3
    if len(ending) <= 3 and (
        cases := [c for e, c in _CARDINAL_ENDINGS.items() if ending.endswith(e)]
    ):
        return numerals.cardinal(number, cases[0]), 3
    if fraction not in ("", "5"):
        return None
    stem = numerals.prefix(number)
    if fraction:
        stem = {0: "pół", 1: "półtora"}.get(number, f"{stem}ipół")
    return stem + ending, 3


def _fraction(place: Place) -> tuple[str, int] | None:
    """`3/4` is `trzy czwarte`."""
    above, below = place().text, place(2).text
    if (
        place(1).text != "/"
        or place(3).text == "/"
        or not re.fullmatch(r"\d/\d", f"{above}/{below}")
    ):
        return None
    count, case = int(above), place.governed() or "nom"
    if not 0 < count < int(below):
        return None
    number, part_case = after_count(count, case, "f")
    part = numerals.ordinal(int(below), part_case, "f", number == "pl")
    return f"{numerals.cardinal(count, case, 'f')} {part}", 3


def _roman(place: Place) -> str | None:
    item = place()
    if not _ROMAN.fullmatch(item.text):
        return None
    # One letter may be a conjunction or an initial.
    period = place(1).lemma == "wiek" or ordinals.is_in(abbreviations.PERIODS, place.move(1))
    if len(item.text) == 1 and not period and not item.is_adjective:
        return None
    number = numerals.from_roman(item.text)
    cell = ordinals.agreement(number, place, certain=True)
    return numerals.ordinal(number, *cell) if cell else None


def _abbreviation(place: Place) -> str | None:
    following = place.move(2 if place(1).text == "." else 1)
    numbered = following().kind in ("number", "clock", "date") or _ROMAN.fullmatch(following().text)
    named, head = following().text[:1].isupper(), _head(following)()
    if numbered and (word := look_up(abbreviations.BEFORE_A_NUMBER, place)):
        return word
    # `Dałem im. Potem…` ends a sentence, which only the tagger can tell.
    short = place().tag.startswith("brev")
    if named and short and (word := look_up(abbreviations.BEFORE_A_NAME, place)):
        return word
    if noun := look_up(abbreviations.PERIODS, place):
        return _period(noun, place)
    if numbered and (noun := look_up(abbreviations.LABELS, place)):
        return quantities.decline(noun, "sg", ordinals.label_case(place))
    if (named or numbered) and (noun := look_up(abbreviations.PLACES, place)):
        case = "loc" if place(-1).lower == "na" else ordinals.label_case(place)
        return quantities.decline(noun, "sg", case)
    if (named or short) and (noun := look_up(abbreviations.TITLES, place)):
        declines = head.feature("gender") != "f" and place(-1).lemma != "pani"
        case = place.governed() or head.feature("case", "nom")
        return quantities.decline(noun, "sg", case if declines else "nom")
    cell = head.feature("case", "gen"), head.feature("gender", "m3"), head.feature("number") == "pl"
    if adjective := look_up(abbreviations.ADJECTIVES, place):
        return numerals.adjective(adjective, *cell)
    if phrase := look_up(abbreviations.PARTICIPLES, place):
        return f"{phrase[0]} {numerals.participle(phrase[1], *cell)}"
    return look_up(abbreviations.FIXED, place) or quantities.unit(place)


def _period(noun: Noun, place: Place) -> str | None:
    number = place.before()
    if number().kind == "date":
        return quantities.decline(noun, "sg", "gen")
    if number().kind == "number" or _ROMAN.fullmatch(number().text):
        return quantities.decline(noun, "sg", ordinals.period_case(number))
    if place(2).kind == "number" and place().text.islower():
        return quantities.decline(noun, "sg", ordinals.label_case(place))
    return None


def _head(place: Place) -> Place:
    """The first word that declines, past further titles and quotation marks."""
    return next((place.move(step) for step in range(6) if place(step).feature("case")), place)
