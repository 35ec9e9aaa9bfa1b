"""Durations, and the words around them that measure them from a date."""

from decimal import Decimal

from bocian.morphology.spelling import fold
from bocian.times.chart import FOUND, Rules
from bocian.times.meanings import Length, Recurrence, Unit, length
from bocian.times.neighbours import (
    agree,
    ends_inside,
    folded,
    has_complement,
    is_capitalised,
    is_labelled,
    is_minute_of_play,
    is_name,
    is_result,
    starts_inside,
)
from bocian.times.rules.clocks import AT
from bocian.times.rules.relative import THROUGH
from bocian.times.words import GLUED, LINE, Place

rule = Rules()

#: The word after a duration: which way it points, and whether from the date last mentioned.
_AFTER = {
    "temu": (-1, False),
    "wstecz": (-1, False),
    "wczesniej": (-1, True),
    "przedtem": (-1, True),
    "pozniej": (1, True),
    "potem": (1, True),
}
#: Units that add up in one duration.
_ADDED = set(Unit) - {Unit.QUARTER, Unit.HALF_YEAR, Unit.DECADE, Unit.CENTURY, Unit.MILLENNIUM}
_APPROXIMATE = folded("około ok jakieś jakiś jakąś jeszcze co najmniej dokładnie zaledwie .")
#: Words after which a unit with no number is one such unit: `przez miesiąc`.
_BEFORE_ONE = folded("po od przed sprzed około ciągu przeciągu niż okres do")
_ACCUSATIVE = folded("przez za na o w z dokładnie zaledwie tylko jeszcze już ma mam mamy mieć")
_BOUNDS = folded("min minimum minimalnie max maks maksimum maksymalnie")
_LASTING = folded(
    "trwać potrwać zająć zajmować minąć mijać upłynąć czekać poczekać zaczekać odczekać spędzić "
    "zostać pozostać wytrzymać potrzebować stracić"
)
_BEFORE_SOME = folded("przez od po przed sprzed na ciągu przestrzeni biegiem")
#: Words that a unit before them measures: `rok więzienia`.
_MEASURED = folded(
    "czasu więzienia pozbawienia aresztu przerwy urlopu dłużej krócej opóźnienia spóźnienia"
)
_AGE = folded(
    "wiek mieć skończyć ukończyć kończyć ukończenie liczyć dożyć osoba dziecko młodzież senior"
)
_IN_AGE = folded(
    "od do - i lub powyżej poniżej około ok . już dopiero zaledwie tylko wtedy wówczas być "
    "teraz dziś obecnie ponad niespełna"
)
#: Nouns that `23-letni` gives the age of, beside men, animals and names.
_AGED = folded(
    "kobieta dziewczyna dziewczynka dziecko niemowlę córka żona matka mama siostra babcia osoba "
    "pani wdowa ofiara mieszkanka staruszka emerytka uczennica wnuczka samochód auto dąb drzewo "
    "budynek dom kamienica wino"
)
_FEMALE = ("erka", "arka", "ntka", "anka", "stka", "orka", "elka", "iczka", "nica", "owniczka")
#: Nouns that `roczny` or `miesięczny` tells the frequency of.
_PERIODIC = folded(
    "raport sprawozdanie dochód przychód wynagrodzenie pensja zarobek opłata rata koszt budżet "
    "limit bilet abonament czynsz składka produkcja obrót zeznanie rozliczenie kwota wydatek "
    "świadczenie stawka dawka deklaracja podatek inflacja wzrost plan"
)


@rule("AMOUNT", "CARDINAL ~długi|~pełny? UNIT_NAME")
def _amount(at: Place, amount: Decimal, unit: Unit) -> Length | None:
    # A whole number over one takes the plural: `2010 roku` and `3 dnia` are ordinals.
    if amount == int(amount) and amount != 1 and not at.last.can_be("pl"):
        return None
    if at.last.gap >= LINE and is_capitalised(at.last):
        return None
    if amount == 1 and at.first.form.isdigit() and unit == Unit.QUARTER:
        return None
    # `w 2010 lata były inne`, `w 2023 dni wolnych będzie mniej`
    if at.before().form == "w" and len(at.first.form) == 4 and 1900 < amount < 2100:
        return None
    return length(amount, unit)


@rule("AMOUNT", "CARDINAL SHORT_UNIT")
def _abbreviated_amount(at: Place, amount: Decimal, unit: Unit) -> Length | None:
    dotted = at.last.form == "."
    name = at.words[at.end - 1 - dotted].form
    # `t. 2 s. 15` is a page, and in `sala 5 godz. 17.00` the hour follows.
    if name == "s" and (dotted or amount >= 1000 or at.after().form.isdigit() or _is_model(at)):
        return None
    is_half = at.after().gap == GLUED and at.after().form in ("1", "2")
    if name == "h" and is_half and "UNIT_SHORT" not in at.after(2).symbols:
        return None  # `23H2` is a release
    if name == "godz" and at.after().form.isdigit() and at.after(2).form in (".", ":", "-"):
        return None
    return None if name == "min" and is_minute_of_play(at) else length(amount, unit)


def _is_model(at: Place) -> bool:
    """`iPhone 6s`, `pakiet 3S`."""
    before = at.before().token
    is_brand = before.lemma[1:] != before.lemma[1:].lower() and not before.text.isupper()
    return is_brand or (at.last.token.text.endswith("S") and before.text.islower())


@rule("AMOUNT", "DIGITS _:_ DIGITS h", "DIGITS _:_ DIGITS godz _.?")
def _hours_and_minutes(at: Place, hours: str, minutes: str) -> Length | None:
    """`trwa 1:30 h`, but not `o 1:30 h`."""
    is_hour = at.before().is_tagged("prep") and at.before().form not in ("w", "przez", "za")
    if is_hour or len(hours) > 1 or len(minutes) != 2 or int(minutes) > 59 or starts_inside(at):
        return None
    parts = (Decimal(hours), Unit.HOUR), (Decimal(minutes), Unit.MINUTE)
    return Length(tuple(part for part in parts if part[0]) or parts[:1])


@rule("AMOUNT", "DIGITS h DIGITS")
def _minutes_after_h(at: Place, hours: str, minutes: str) -> Length | None:
    """`trwa 2h30`."""
    is_whole = at.first.token.text == f"{hours}h{minutes}"
    fits = is_whole and len(hours) == 1 and "00" < minutes < "60" and len(minutes) == 2
    fits = fits and at.before().form not in AT
    return Length(((Decimal(hours), Unit.HOUR), (Decimal(minutes), Unit.MINUTE))) if fits else None


@rule("AMOUNT", "INTEGER + UNIT_NAME")
def _at_least(at: Place, amount: int, unit: Unit) -> Length | None:
    """`5+ lat doświadczenia`."""
    fits = at.words[at.start + 1].gap == GLUED and at.last.can_be("pl")
    return length(amount, unit) if fits else None


@rule("AMOUNT", "DIGITS _:_ DIGITS _:_ DIGITS")
def _result(at: Place, *figures: str) -> Length | None:
    """`przebiegł maraton w 3:45:12`."""
    is_timed = len(figures[0]) <= 2 and all(len(own) == 2 and own < "60" for own in figures[1:])
    if not is_timed or not is_result(at) or ends_inside(at):
        return None
    parts = zip(map(Decimal, figures), (Unit.HOUR, Unit.MINUTE, Unit.SECOND), strict=True)
    return Length(own) if (own := tuple(part for part in parts if part[0])) else None


@rule("AMOUNT", "CARDINAL r _.?")
def _fraction_of_years(_: Place, amount: Decimal) -> Length | None:
    return length(amount, Unit.YEAR) if amount % 1 else None


@rule("AMOUNT", "lat INTEGER|SPELLED")
def _years_first(at: Place, amount: int) -> Length | None:
    """`kara pozbawienia wolności do lat 5`, `na lat trzy`."""
    cued = at.before().form in ("do", "od", "na", "przez") and not ends_inside(at, ".,-/")
    decade = amount in range(20, 100, 10) and at.last.form.isdigit()
    return length(amount, Unit.YEAR) if cued and amount < 100 and not decade else None


@rule("AMOUNT", "CARDINAL? FIXED_LENGTH")
def _fixed(at: Place, count: Decimal | None, fixed: tuple[int, Unit]) -> Length | None:
    return length(fixed[0] * (count or 1), fixed[1]) if count or at.last.can_be("sg") else None


@rule("AMOUNT", "CARDINAL? UNIT_NAME i pół")
def _and_a_half(_: Place, count: Decimal | None, unit: Unit) -> Length:
    return length((count or 1) + Decimal("0.5"), unit)


@rule("AMOUNT", "Several ~długi? SCALE? UNIT_NAME|SHORT_UNIT")
def _several(at: Place, _: int | None, unit: Unit) -> Length | None:
    return length(None, unit) if at.last.can_be("pl") or not at.last.inflections else None


@rule("ONE", "UNIT_NAME")
def _one(at: Place, unit: Unit) -> Length | None:
    if not at.first.is_singular or at.first.form in ("wieku", "wiekiem", "dobie"):
        return None
    return length(1, unit)


rule.alias("LENGTH", "AMOUNT", "AMOUNT roboczych|robocze|kalendarzowych|kalendarzowe|zegarowych")


@rule("LENGTH", "LENGTH i? AMOUNT", "ONE i AMOUNT")
def _sum(_: Place, larger: Length, smaller: Length) -> Length | None:
    """`2 godziny i 15 minut`."""
    parts = larger.parts + smaller.parts
    whole = all(amount and amount % 1 == 0 and unit in _ADDED for amount, unit in parts)
    return Length(parts) if whole and 0 < larger.parts[-1][1] - smaller.parts[0][1] <= 5 else None


@rule("LENGTH", "AMOUNT , AMOUNT i AMOUNT")
def _listed_sum(at: Place, largest: Length, larger: Length, smaller: Length) -> Length | None:
    """`5 lat, 3 miesiące i 2 dni`."""
    opening = _sum(at, largest, larger)
    return opening and _sum(at, opening, smaller)


@rule("DURATION", "About LENGTH|ONE")
def _about(at: Place, duration: Length) -> Length | None:
    adjective = at.first.inflections and len(at) == 2 and at.first.form[-1] != "o"
    if adjective and at.first.form not in ("prawie", "niemal") and not agree(at.first, at.last):
        return None
    return None if len(at) == 2 and at.after().form.isdigit() else duration


@rule("DURATION", "~cały|~długi UNIT_NAME")
def _long(at: Place, unit: Unit) -> Length | None:
    """`długie lata`, `całymi dniami`."""
    return length(None, unit) if agree(at.first, at.last, "pl") else None


@rule("DURATION", "MODIFIER LENGTH|DURATION")
def _last_or_next(at: Place, modifier: tuple[int, bool], duration: Length) -> Length | None:
    steps, anaphoric = modifier
    if not steps or duration.stretch:
        return None
    return duration._replace(direction=steps, stretch=True, anaphoric=anaphoric)


@rule("DURATION", "CARDINAL|SEVERAL MODIFIER UNIT_NAME")
def _count_of_last(
    at: Place, amount: Decimal, modifier: tuple[int, bool], unit: Unit
) -> Length | None:
    """`trzy ostatnie lata`."""
    if not at.last.can_be("pl") or (at.first.form.isdigit() and amount > 999):
        return None
    return Length(((amount or None, unit),), modifier[0], True, modifier[1])


rule.constant("SEVERAL", Decimal(0), "Several")


@rule("DURATION", "MODIFIER ONE")
def _last_one(at: Place, modifier: tuple[int, bool], one: Length) -> Length | None:
    """`w ciągu ostatniego roku`, `w najbliższej godzinie`."""
    fits = at.first.form.startswith(("ostatn", "najblizsz")) and agree(at.first, at.last, "sg")
    through = at.before().form in THROUGH
    if not fits or not (through or one.parts[0][1] == Unit.HOUR):
        return None
    return one._replace(direction=modifier[0], stretch=True)


rule.alias("DURATION", "LENGTH", "~pierwszy LENGTH")


@rule(FOUND, "DURATION")
def _duration(at: Place, duration: Length) -> Length | None:
    if at.first.form.isdigit() and starts_inside(at):
        return None
    return None if _is_age(at, duration) else anchored(at, duration)


@rule(FOUND, "ONE")
def _one_alone(at: Place, one: Length) -> Length | None:
    """`rok temu`, `przez miesiąc`; but not `na rok szkolny` or `z dnia na dzień`."""
    word, before, after = at.first, at.before(), at.after()
    unit = one.parts[0][1]
    is_counted = "ORDINAL_WORD" in before.symbols and agree(before, word)
    if before.form.isdigit() or is_counted or word.form == "wiek":
        return None
    is_rough = at.after(2).form in ("dwa", "dwie") and at.after(3).form in _AFTER  # `rok, dwa temu`
    if after.form in _AFTER or after.form in _MEASURED or is_rough:
        return anchored(at, one)
    neighbours = (at.before(2), at.before(3), at.after(2))
    if any(other.symbols.get("UNIT_NAME") == unit for other in neighbours):
        return None
    if (
        after.form in ("po", "przed", "od")
        and word.can_be("sg:acc")
        and not before.is_tagged("adj")
    ):
        return anchored(at, one)
    qualified = after.gap < LINE and (after.is_tagged("adj:sg", "num") or after.form.isdigit())
    if qualified or is_name(at) or (has_complement(at) and before.form not in ("po", "przez")):
        return None
    if before.form == "na" and _is_rate(at):
        return None
    if unit == Unit.DAY and not word.form.startswith("dob"):
        # `od dnia`, `za dnia`, `na dzień` and `w ciągu dnia` name a day, or daylight.
        cued = before.form in ("przez", "za", "o") and word.form != "dnia"
    elif at.before(1 + (before.form == ".")).form in _BOUNDS:
        cued = word.can_be("sg:acc")
    else:
        cued = before.form in _BEFORE_ONE or (before.form in _ACCUSATIVE and word.can_be("sg:acc"))
    direct = (word.can_be("sg:acc") or word.can_be("sg:nom")) and not before.is_tagged("prep")
    lasts = direct and not _LASTING.isdisjoint([*at.lemmas_before(3), fold(after.token.lemma)])
    return anchored(at, one) if cued or lasts else None


@rule(FOUND, "UNIT_NAME")
def _units_alone(at: Place, unit: Unit) -> Length | None:
    """`od lat`, `tygodniami`; but not `od lat 90.` or `na lata 2021-2027`."""
    word, before, after = at.first, at.before(), at.after()
    plural = word.can_be("pl:acc") and not word.can_be("sg:acc") and before.form in ("na", "przez")
    if (word.is_singular and not plural) or is_name(at) or before.form.isdigit():
        return None
    if after.gap < LINE and (after.form.isdigit() or after.is_tagged("adj:pl")):
        return None
    if word.token.lemma == "dno":  # `na dnie`
        return None
    if has_complement(at) and (unit < Unit.WEEK or before.form == "na"):
        return None
    if word.form.endswith("ami"):
        fits = before.form == "przed" or not (
            before.is_tagged("prep") or ":inst" in before.token.tag
        )
    elif word.form == "lata" and before.form in ("od", "sprzed", "ciagu", "biegiem"):
        fits = False  # the genitive of `lato`
    else:
        lasts = not _LASTING.isdisjoint(at.lemmas_before(1))
        fits = before.form in _BEFORE_SOME or after.form == "temu" or lasts
    return length(None, unit) if fits else None


def _is_rate(at: Place) -> bool:
    """`90 km na godzinę`, `2 tys. euro na dobę`; but not `dostał 100 zł na miesiąc przed`."""
    return any(x.isdigit() or x in ("km", "kilometr", "raz") for x in at.lemmas_before(5))


def anchored(at: Place, duration: Length) -> Length:
    """`temu`, `za` and their like stay outside the span, but say where it lies."""
    if duration.stretch:
        return duration
    after = at.after().form
    if after in _AFTER:
        direction, anaphoric = _AFTER[after]
        compared = at.after(2).form == "niz" or at.before().form == "o"
        return duration if compared else duration._replace(direction=direction, anaphoric=anaphoric)
    if after == "od" and at.after(2).form in ("dzis", "dzisiaj", "teraz"):
        return duration._replace(direction=1)
    before = next((w for w in map(at.before, (1, 2, 3)) if w.form not in _APPROXIMATE), None)
    if before is None or has_complement(at) or after in ("od", "po", "przed"):
        return duration
    match before.form:
        case "za":
            return duration._replace(direction=1)
        case "przed" | "sprzed":
            return duration._replace(direction=-1)
        case "po":
            return duration._replace(direction=1, anaphoric=True)
        case "od" if after not in ("do", "-"):
            return duration._replace(direction=-1, stretch=True)
    return duration


def _is_age(at: Place, duration: Length) -> bool:
    """KPWr does not mark ages: `ma 75 lat`, `w wieku od 6 do 9 lat`, `Jan (34 lata)`."""
    unit = duration.parts[0][1]
    is_rest = unit == Unit.MONTH and at.lemmas_before(2) == ["i", "rok"]  # `2 lata i 4 miesiące`
    if not (unit == Unit.YEAR or is_rest) or duration.stretch or at.after().form in _AFTER:
        return False
    # `mamy 4 lata na reformy`, `ma 20 lat stażu`
    allotted = at.after().form in ("na", "zeby", "aby", "by") or has_complement(at)
    index = at.first.index
    for steps, lemma in enumerate(at.lemmas_before(7), 1):
        if lemma in _AGE:
            return lemma == "wiek" or not allotted
        if lemma == "(":
            named = index > steps and at.tokens[index - steps - 1].text.istitle()
            return named and at.after().form == ")"
        is_listed = lemma == "," and at.tokens[index - steps - 1].tag.startswith("num")
        is_part = lemma in _IN_AGE or is_listed or (is_rest and lemma == "rok")
        if not is_part and not at.tokens[index - steps].tag.startswith("num"):
            break
    return False


# Adjectives


@rule("ADJECTIVE", "COMPOUND")
def _compound(at: Place, compound: tuple[Decimal | None, Unit]) -> Length | None:
    return None if "wieczn" in at.first.form else length(*compound)


@rule("ADJECTIVE", "CARDINAL -? STEM", "CARDINAL _-_ cio|ro|mio|io|o|stu|to|u -? STEM")
def _number_and_stem(at: Place, amount: Decimal, unit: Unit) -> Length | None:
    """`3-dniowy`, `3 miesięczne`, `5-cio letni`."""
    if "wieczn" in at.last.form or (at.last.gap != GLUED and amount > 999):
        return None
    return length(amount, unit)


@rule(FOUND, "ADJECTIVE", "ponad|prawie|niemal|blisko|niespełna ADJECTIVE")
def _adjective(at: Place, duration: Length) -> Length | None:
    amount, unit = duration.parts[0]
    if is_labelled(at) and at.last.gap != GLUED:
        return None
    return None if amount and unit >= Unit.MONTH and _describes_aged(at) else duration


@rule(FOUND, "STEM")
def _stem(at: Place, unit: Unit) -> Length | Recurrence | None:
    """`godzinny spacer` lasts an hour; `raport roczny` comes every year."""
    form = at.first.form
    if form.startswith(("letni", "wie", "dniow")) or _describes_aged(at):
        return None
    periodic = not _PERIODIC.isdisjoint([*at.lemmas_before(1), fold(at.after().token.lemma)])
    if periodic or (form.startswith("dobow") and unit == Unit.DAY):
        return Recurrence(length(1, unit))
    return None if form.startswith("dzienn") else length(1, unit)


def _describes_aged(at: Place) -> bool:
    """Whether the adjective's noun is something that has an age: `23-letni kierowca`."""
    for token in at.tokens_after(3):
        if token.tag.startswith("subst"):
            lemma = fold(token.lemma.lower())
            animate = token.tag.endswith(("m1", "m2")) or token.text.istitle()
            return animate or lemma in _AGED or lemma.endswith(_FEMALE)
        if not token.tag.startswith(("adj", "ppas", "pact", "adv")) and token.text != ",":
            break
    before = at.before()
    return before.token.tag.endswith("m1") or fold(before.token.lemma.lower()) in _AGED
