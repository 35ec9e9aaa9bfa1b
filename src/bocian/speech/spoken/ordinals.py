"""Which numbers are read as ordinals, and what they agree with: days, years, hours, articles."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from bocian.morphology import tagset
from bocian.morphology.months import MONTHS
from bocian.phrases.numerals import after_count
from bocian.speech.spoken import abbreviations, numerals
from bocian.speech.spoken.items import Item, Place

Value = TypeVar("Value")

_MONTH_LEMMAS = frozenset(
    "styczeń luty marzec kwiecień maj czerwiec lipiec sierpień wrzesień październik listopad "
    "grudzień wiosna lato jesień zima".split()
)
_JOINERS = frozenset({"-", "–", "/", "i", "a", "lub", "albo", "czy", "oraz", "do", ","})
#: Nouns that an ordinal follows.
_NUMBERED = frozenset(
    "artykuł ustęp punkt paragraf rozdział strona klasa część godzina rok wiek tom poprawka "
    "pozycja raz pytanie".split()
)
#: The case of an hour or a year after each preposition. Digits leave the tagger guessing.
_TEMPORAL = {
    **dict.fromkeys(("w", "we", "o", "po", "przy"), "loc"),
    **dict.fromkeys(("od", "do", "z", "ze", "około", "ok", "koło", "sprzed"), "gen"),
    **dict.fromkeys(("przed", "między", "pomiędzy"), "inst"),
    **dict.fromkeys(("na", "za", "przez"), "acc"),
}
_DAYTIMES = ("rano", "wieczorem", "wieczór", "nad ranem", "po południu", "w nocy")
_YEARS = range(1000, 2101)
_ENDINGS = "y a e i ą go ego mu emu ej ym im ych ich ymi".split()


class Cell(NamedTuple):
    case: str
    gender: str = "m3"
    plural: bool = False


def look_up(table: Mapping[str, Value], place: Place) -> Value | None:
    return next((table[key] for key in place.spellings() if key in table), None)


def is_in(table: Mapping[str, object], place: Place) -> bool:
    return look_up(table, place) is not None


def last_of_series(place: Place) -> Place:
    """In `5, 6 i 7 maja`, the place of the 7, whose noun serves them all."""
    for _ in range(8):
        step = 2 if place(1).text == "." and place(2).text in _JOINERS else 1
        if place(step).lower not in _JOINERS or place(step + 1).kind != place().kind:
            break
        if place().kind == "word" and not place(step + 1).text.isupper():
            break
        place = place.move(step + 1)
    return place


def first_of_series(place: Place) -> Place:
    for _ in range(8):
        step = 2 if place(-2).text == "." else 1
        if place(-1).lower not in _JOINERS - {"do"} or place(-step - 1).kind != place().kind:
            break
        if place().kind == "word" and not place(-step - 1).text.isupper():
            break
        place = place.move(-step - 1)
    return place


def temporal_case(place: Place, default: str) -> str:
    return _TEMPORAL.get(first_of_series(place).before()().lower, default)


def label_case(place: Place) -> str:
    """The case of `art.` or `ul.`: a preposition's, or the genitive after a noun."""
    before = place.before()
    if before().lower in ("w", "we", "o", "po", "przy"):
        return "loc"
    if before().kind == "number" and is_in(abbreviations.LABELS, before.before()):
        return "nom"
    return place.governed() or ("gen" if before().is_noun else "nom")


def day_case(place: Place) -> str:
    before = first_of_series(place).before()()
    if before.lower in ("jest", "dzień", "mamy"):
        return "nom"
    return "loc" if before.lower == "dniu" else temporal_case(place, "gen")


def hour_case(place: Place) -> str:
    before = first_of_series(place).before()
    if before().lower == "godz":
        return label_case(before)
    if before().lemma == "godzina":
        return before().feature("case", "nom")
    return temporal_case(place, "nom")


def period_case(place: Place) -> str:
    """The case of the year or century at this place, which `r.` or `w.` after it shares."""
    before = first_of_series(place).before()()
    return temporal_case(place, "gen" if before.is_noun or before.kind == "date" else "nom")


def by_ending(number: int, ending: str) -> str | None:
    """`90-tych`, `2-go`: the ordinal that ends so."""
    if not any(ending.endswith(usual) and len(ending) <= len(usual) + 2 for usual in _ENDINGS):
        return None
    cells = [Cell(c, g, p) for p in (False, True) for g in ("m3", "f", "n") for c in tagset.CASES]
    forms = (numerals.ordinal(number, *cell) for cell in cells)
    return next((form for form in forms if form.endswith(ending)), None)


def agreement(number: int, place: Place, *, certain: bool) -> Cell | None:
    """How to decline the ordinal at this place; `None` if it is a cardinal."""
    last, before = last_of_series(place), first_of_series(place).before()
    dotted = last(1).text == "." and last(2).text[:1].islower()
    after = last.move(2 if dotted else 1)
    if after().lower in MONTHS and 1 <= number <= 31:
        return Cell(day_case(place))
    if look_up(abbreviations.PERIODS, after):
        return Cell(period_case(place))
    if look_up(abbreviations.UNITS, after) and not look_up(abbreviations.LABELS, before):
        return None
    if number <= 24 and (
        after().lower in _DAYTIMES or f"{after().lower} {after(1).lower}" in _DAYTIMES
    ):
        return Cell(hour_case(place), "f")
    if cell := _with_next_noun(number, place, after, certain or dotted):
        return cell
    if _counts(after) and not certain and not look_up(abbreviations.LABELS, before):
        return None
    if cell := _with_noun_before(number, before):
        return cell
    preposition = before().lower in _TEMPORAL and not _counts(after)
    if number in _YEARS and (preposition or before().lemma in _MONTH_LEMMAS):
        return Cell(period_case(place))
    if before().lower == "po" and number <= 10 and last(1).text in (",", ":"):
        return Cell("acc", "n")
    if 1 <= number <= 24 and preposition and not certain and _is_hour(before, after):
        return Cell(hour_case(place), "f")
    if certain or dotted:
        item = before() if before().is_noun and certain else place()
        return Cell(item.feature("case", "nom"), item.feature("gender", "m3"))
    return None


def _with_next_noun(number: int, place: Place, after: Place, certain: bool) -> Cell | None:
    """`w 5 klasie`: a cardinal over one cannot count a singular."""
    noun = after.past_adjectives()()
    if not noun.is_noun or not (cases := noun.cases("sg")):
        return None
    if noun.lemma in ("rok", "wiek"):
        wanted: str | None = temporal_case(place, "gen")
        if number == 1 and not certain and wanted != "loc":
            return None
    elif certain:
        # `Jan Paweł II encyklikę ogłosił`
        if place(-1).text.istitle() and place(-1).feature("gender") == "m1":
            return None
        wanted = place.governed()
    else:
        wanted = place.governed()
        labelled = place(-1).lemma in _NUMBERED or is_in(abbreviations.LABELS, place.before())
        if number < 2 or number in _YEARS or labelled or _can_count(number, noun, wanted):
            return None
    return Cell(wanted if wanted and wanted in cases else cases[0], noun.feature("gender", "m3"))


def _can_count(number: int, noun: Item, governed: str | None) -> bool:
    """`3 klasy` may be three classes, but `5 klasy` and `do 3 klasy` may not."""
    cases = set(noun.cases("pl"))
    few = after_count(number, "nom", "m3")[1] == "nom" and governed != "gen"
    return bool(cases if few else cases - set(numerals.DIRECT_CASES))


def _with_noun_before(number: int, before: Place) -> Cell | None:
    word = before()
    if label := look_up(abbreviations.LABELS, before):
        return Cell(label_case(before), label.gender)
    if word.lower in ("lata", "lat", "latach", "latami", "latom"):
        decade = number in range(20, 100, 10) and (word.lower != "lat" or before(2).text == ".")
        return Cell(word.cases("pl")[0], "m3", True) if decade else None
    if word.lemma in _NUMBERED and word.feature("number") == "sg":
        if word.lemma == "wiek" and before(1).kind == "number" and number > 21:
            return None
        return Cell(word.feature("case", "nom"), word.feature("gender", "m3"))
    return None


def _counts(after: Place) -> bool:
    noun = after.past_adjectives()()
    return noun.is_noun and bool(noun.cases("pl"))


def _is_hour(before: Place, after: Place) -> bool:
    ends = not after().is_noun and after().kind != "number" and not after().tag.startswith("num")
    return ends and before().lower in ("o", "przed", "po", "do", "od", "około")
