"""Hours and parts of the day, alone and with their day."""

from bocian.morphology.spelling import fold
from bocian.times.chart import FOUND, Rules
from bocian.times.dotted import DATE_DOT, NUMBER_DOT
from bocian.times.meanings import Point, Unit
from bocian.times.neighbours import (
    agree,
    counts_something,
    ends_inside,
    folded,
    has_complement,
    is_capitalised,
    is_labelled,
    is_measured,
    is_minute_of_play,
    is_name,
    is_result,
    is_score,
    modifies_noun,
    names_weekdays,
    opens_range_of_hours,
    starts_inside,
)
from bocian.times.words import GLUED, LINE, Place, Word

rule = Rules()

_AT = folded("o około ok koło")
_BEFORE_HOUR = _AT | folded("od do po przed na między godzinach godzinami godziny godz")
#: After these, `o 5` is a difference, and `o pierwszej` a topic.
_NOT_AT = folded(
    "wzrosnąć rosnąć wzrastać wzrost spaść spadać spadek zwiększyć zwiększać zmniejszyć zmaleć "
    "zmniejszać podnieść obniżyć przesunąć wydłużyć skrócić podrożeć zwiększenie zmniejszenie "
    "więcej mniej dużo mało chodzić mówić mowa pytać zapytać prosić poprosić wnioskować jeden "
    "pomylić zapomnieć pamiętać wspomnieć myśleć podwyżka podwyższyć poprawić wyprzedzić"
)
_COMPARATIVES = folded("więcej mniej wyżej niżej dalej dłużej razy")
_JOINING = folded("- , do czy lub albo")
#: Near these, a feminine ordinal stands for a noun that is left out: `od poprawki 2. do piątej`.
_LISTING = folded("jeden pierwszy poprawka klasa kadencja część strona runda liga pozycja")
#: After a day and one of these, a bare number is an hour, unless it is too low: `dziś na 5`.
_LIMITS, _EARLIEST_LIMIT = _AT | folded("od do na po przed"), 7
_DAYS = frozenset({"WEEKDAY_NAME", "WEEKDAY_SHORT", "DAY_WORD"})
#: After these a bare number is an hour: `wpadnę koło 18`.
_COMING = folded(
    "wpaść przyjść przyjechać podjechać wrócić wracać dotrzeć wyjść wyjechać wstać zadzwonić "
    "wpadać przyjeżdżać wyjeżdżać wstawać ruszać wyruszać"
)
#: These need `około`, `na` or the like, as `zaczynamy od 10` may count anything.
_MEETING = folded("spotkać spotykać zacząć zaczynać kończyć skończyć startować umówić")
_SET_FOR = _AT | folded("na po przed między")
_MUTUAL = folded("widzieć zobaczyć słyszeć zdzwonić")
_FILLERS = folded("się tak gdzieś może pewnie jakoś więc")
_JUST = folded("minut tuż krótko chwilę zaraz")
#: Right after these a bare number is an hour: `czynne 7-15`, `otwarte do 22`.
_OPENED = folded("czynny nieczynny otwarty otworzyć")
_OPEN = _OPENED | folded("godzina pracować zamknięty dyżur codziennie roboczy powszedni")
_HEADINGS = frozenset(("godziny", noun) for noun in folded("otwarcia pracy przyjęć urzędowania"))
_ADVERBS = folded("rano wieczorem wieczór popołudniu rankiem przedpołudniem")
_PREPOSITIONS = folded("w po przed nad z samego")
#: Verbs that tell the time: `dochodziła szósta`.
_STRIKING = folded("dochodzić wybić minąć zbliżać")
_NOON_PHRASES = folded("w-południe samo-południe do-południa około-południa koło-południa")
_ONLY_MONTHS = folded("01 02 03 04 06 07 08 09 11 12")
_MIDNIGHT = Point(clock=(24, 0))
_NOON = Point(clock=(12, 0))

# The clock


def _clock(hour: int, minute: int = 0, twelve: bool = False) -> Point | None:
    if hour > 24 or minute > 59 or (hour == 24 and minute > 0):
        return None
    return Point(clock=(hour, minute), twelve=(twelve and 1 <= hour <= 12) or None)


@rule("FIGURES", "DIGITS _:_|_._ DIGITS")
def _figures(at: Place, hour: str, minute: str) -> Point | None:
    mark = at.words[at.start + 1].symbols
    if len(hour) > 2 or len(minute) != 2 or DATE_DOT in mark or NUMBER_DOT in mark:
        return None
    # ISO 8601 glues a `T` and a `Z` on, and people an `h`.
    if starts_inside(at, ".:") and at.before().form != "t":
        return None
    if ends_inside(at, ".") and at.after().form not in ("h", "z", ":", ",", "-"):
        return None
    return _clock(int(hour), int(minute))


@rule("FIGURES", "FIGURES _:_ DIGITS")
def _with_seconds(at: Place, clock: Point, second: str) -> Point | None:
    fits = len(second) == 2 and int(second) < 60 and len(at) == 5
    return clock._replace(second=int(second)) if fits else None


@rule("HOUR", "INTEGER")
def _hour_in_digits(at: Place, hour: int) -> Point | None:
    if len(at.first.form) > 2 or ends_inside(at, ".,:") or is_measured(at):
        return None
    return _clock(hour, twelve=at.first.form[0] != "0")


@rule("HOUR", "ORDINAL")
def _hour_in_words(at: Place, hour: int) -> Point | None:
    feminine = "FEMININE" in at.last.symbols or at.last.form.endswith(("a", "ej"))
    return _clock(hour, twelve=True) if feminine else None


@rule("HOUR", "FEMININE|ORDINAL zero? SPELLED")
def _hour_and_minutes(at: Place, hour: int, minute: int) -> Point | None:
    """`trzecia piętnaście`."""
    fits = "FEMININE" in at.first.symbols and not counts_something(at)
    return _clock(hour, minute, twelve=True) if fits else None


rule.alias("HOUR", "FIGURES")
rule.alias("HourWord", "godzina|godziny|godzinie|godzinę|godziną", "godz _.?", "g _.")
rule.alias("Around", "około|koło", "ok _.?")


@rule("CLOCK", "HourWord :? Around? HOUR", "HourWord CLOCK")
def _named_hour(at: Place, clock: Point) -> Point | None:
    # `2 godz. 15 min`, `w ciągu godziny 20 osób`
    length = at.before().form.isdigit() and len(at.before().form) <= 2 and at.first.gap < LINE
    if len(at.last.form) <= 2 and at.last.gap != GLUED and counts_something(at):
        return None
    if length and (at.after().symbols.get("UNIT_SHORT") or at.after().symbols.get("UNIT_NAME")):
        return None
    return clock._replace(twelve=None) if at.last.form.isdigit() else clock


@rule("CLOCK", "HOUR godzina|godzinie|godziny|godzinę|godziną", "FIGURES h")
def _hour_named_after(at: Place, clock: Point) -> Point | None:
    """`o piątej godzinie`, `piętnasta godzina`; but `w drugiej godzinie obrad` counts hours."""
    assert clock.clock
    if at.first.form.isdigit() and len(at) == 2 and at.last.form not in ("godzinie", "godzina"):
        return None
    late = clock.clock[0] > 12 and not has_complement(at)
    return clock if late or at.before().form == "o" else None


@rule("CLOCK", "HourWord DIGITS _,_ DIGITS")
def _hour_with_comma(at: Place, hour: str, minute: str) -> Point | None:
    """`godz. 19,30`, but not the list `godz. 10,12`."""
    fits = minute in ("00", "30", "45") and not ends_inside(at) and not is_measured(at)
    return _clock(int(hour), int(minute)) if fits else None


@rule("CLOCK", "HOUR am|pm")
def _english_hour(at: Place, clock: Point) -> Point | None:
    """`2:30 PM`, as mail programs write it."""
    assert clock.clock
    hour, minute = clock.clock
    is_hour = 1 <= hour <= 12 and (len(at) > 2 or at.before().form in _BEFORE_HOUR)
    hour = hour % 12 + 12 * (at.last.form == "pm")
    return clock._replace(clock=(hour, minute), twelve=None) if is_hour else None


@rule("CLOCK", "DIGITS h DIGITS")
def _french_hour(at: Place, hour: str, minute: str) -> Point | None:
    """`o 14h30`."""
    fits = at.before().form in _AT and len(minute) == 2 and at.last.gap == GLUED
    return (
        _clock(int(hour), int(minute))
        if fits and not at.after().symbols.get("UNIT_SHORT")
        else None
    )


@rule("CLOCK", "wpół do HOUR", "w? pół do HOUR")
def _half_to(at: Place, clock: Point) -> Point | None:
    return None if at.first.form == "pol" and modifies_noun(at) else _moved(clock, -30)


@rule("CLOCK", "za MINUTES wpół do HOUR", "MINUTES po wpół do HOUR")
def _near_half(at: Place, minutes: int, clock: Point) -> Point | None:
    """`za pięć wpół do trzeciej`."""
    return _moved(clock, -30 + (-minutes if at.first.form == "za" else minutes))


@rule("MINUTES", "INTEGER|SPELLED minut|minuty|minutę|min?")
def _minutes(at: Place, minutes: int) -> int | None:
    return minutes if 0 < minutes < 30 and (len(at) > 1 or minutes % 5 == 0) else None


rule.constant("MINUTES", 15, "kwadrans")
rule.constant("MARK", _MIDNIGHT, "Midnight")
rule.constant("MARK", _NOON, "południa|południem")


def _moved(clock: Point, minutes: int) -> Point | None:
    assert clock.clock
    hour, minute = clock.clock
    return None if minute else clock._replace(clock=(hour, minutes))


@rule("CLOCK", "za MINUTES HOUR|MARK", "MINUTES przed|do HOUR|MARK")
def _minutes_to(at: Place, minutes: int, clock: Point) -> Point | None:
    """`za kwadrans trzecia`; but `za 5 minut 3 osoby` and `od 5 do 10` are no hours."""
    if at.last.form.isdigit() and (at.words[at.end - 2].form != "przed" or modifies_noun(at)):
        return None
    if at.words[at.end - 2].form == "do" and at.first.form != "kwadrans":
        return None
    return None if _describes_noun(at) else _moved(clock, -minutes)


@rule("CLOCK", "MINUTES po HOUR|MARK")
def _minutes_past(at: Place, minutes: int, clock: Point) -> Point | None:
    price = at.last.form.isdigit() and (modifies_noun(at) or at.before().is_tagged("fin", "praet"))
    price = price and at.first.form.isdigit()
    return None if price or _describes_noun(at) else _moved(clock, minutes)


def _describes_noun(at: Place) -> bool:
    """Whether the last ordinal belongs to a feminine noun: `po drugiej stronie`."""
    after = at.after()
    if "FEMININE" not in at.last.symbols or after.gap >= LINE or "PART_NAME" in after.symbols:
        return False
    tag = after.token.tag.split(":")
    if tag[0] not in ("subst", "adj", "ppas", "pact") or tag[1] != "sg" or tag[3] != "f":
        return after.form in ("z", "ze") and at.after(2).form != "rana"
    # The tagger often confuses the genitive, dative and locative, which look alike.
    return tag[2] in ("gen", "dat", "loc") or at.last.can_be(f"sg:{tag[2]}:f")


# Parts of the day


@rule("PART", "PART_NAME", "~wczesny|~późny PART_NAME")
def _part(at: Place, part: str) -> Point | None:
    plural = at.last.can_be("pl") and not at.last.can_be("sg")
    return None if plural else Point(part=part)


rule.constant("PART", Point(part="MO"), "przed południem", "nad ranem", "z samego? rana")
rule.constant("PART", Point(part="MO"), "godzinach rannych")
rule.constant("PART", Point(part="AF"), "po południu")


@rule("PART", "godzinach|godzin PART_ADJECTIVE")
def _hours_of_part(_: Place, part: str) -> Point:
    return Point(part=part)


rule.alias("TIME", "CLOCK")


@rule("TIME", "HOUR|CLOCK w|we? PART")
def _clock_and_part(at: Place, clock: Point, part: Point) -> Point | None:
    """`ósma wieczorem`; but `druga noc` and `przed drugą nocą` are counted."""
    adverbial = at.words[at.end - 2].form in _PREPOSITIONS or at.last.form in _ADVERBS
    if at.last.form == "noca":
        adverbial = not agree(at.first, at.last) or at.first.can_be("nom")
    return clock.merged(part) if adverbial and not is_labelled(at) else None


@rule("TIME", "PART ,? o|Around HOUR|CLOCK", "PART ,? CLOCK|FIGURES")
def _part_and_clock(at: Place, part: Point, clock: Point) -> Point | None:
    return None if _is_quantity(at) or part.part == "MI" else part.merged(clock)


def _is_quantity(at: Place) -> bool:
    return counts_something(at) if at.last.form.isdigit() else _describes_noun(at)


@rule("DAY_TIME", "MODIFIER PART_NAME")
def _this_part(at: Place, modifier: tuple[int, bool], part: str) -> Point | None:
    """`tej nocy`, `następnego ranka`."""
    steps, anaphoric = modifier
    # The genitive of `rano` looks like `rana`, a wound.
    fits = (
        at.first.form.endswith("go") if at.last.form == "rana" else agree(at.first, at.last, "sg")
    )
    if part == "MI" or not fits:
        return None
    # The coming night is today's.
    steps = 0 if at.first.form.startswith(("najblizsz", "nadchodz")) else steps
    return Point(part=part, shift=(steps, Unit.DAY), anaphoric=anaphoric or not steps or None)


@rule("DAY_TIME", "pewnego|pewnej|któregoś|którejś PART_NAME")
def _some_part(_: Place, part: str) -> Point:
    return Point(part=part, vague=Unit.DAY)


# With the day

rule.alias("ANY_DAY", "DAY|WEEKDAY")
rule.alias("At", "o|Around", "o Around", "równo|punktualnie o")
rule.alias("Fraction", "_._ DIGITS")


@rule("Zone", "z", "+|- DIGITS _:_ DIGITS")
def _zone(at: Place, *_: str) -> bool | None:
    """The offset of an ISO 8601 stamp, which is in its span but not in its value."""
    return at.first.gap == GLUED or None


@rule(
    "DAY_TIME",
    "ANY_DAY|SHORT_WEEKDAY|SHORT_DATE ,? At? TIME|FIGURES",
    "ANY_DAY ,? na TIME",
    "ANY_DAY|SHORT_DATE ,? At HOUR",
    "ANY_DAY o MARK",
    "DATE t FIGURES Fraction? Zone?",
    "DAY_TIME ,? At HOUR|CLOCK",
)
def _day_and_hour(at: Place, day: Point, time: Point) -> Point | None:
    # `we wt. 12.03` has a date, as few meet at three past twelve.
    is_bare = day.weekday and not day.day and at.words[at.end - 4].form not in _BEFORE_HOUR
    is_date = is_bare and at.words[at.end - 2].form == "." and at.last.form in _ONLY_MONTHS
    is_other = day.clock or is_date or names_weekdays(at) or _is_quantity(at)
    return None if is_other else day.merged(time)


@rule("DAY_TIME", "SHORT_WEEKDAY ,? At HOUR")
def _short_day_and_hour(at: Place, day: Point, clock: Point) -> Point | None:
    """`na śr. ok. 16`; without a preposition it is "on average about 16"."""
    return _day_and_hour(at, day, clock) if at.before().form in ("w", "we", "na") else None


@rule("DAY_TIME", "WEEKDAY|SHORT_WEEKDAY|DAY_WORD _:? HOUR")
def _opening_hour(at: Place, day: Point, clock: Point) -> Point | None:
    """`sob. 9-13`, but not `sobota 9-13 maja`."""
    fits = opens_range_of_hours(at) and not names_weekdays(at)
    return day.merged(clock._replace(twelve=None)) if fits else None


@rule(
    "DAY_TIME",
    "TIME|FIGURES ,? w|we? ANY_DAY",
    "PART w|we ANY_DAY",
    "PART DATED",
    "TIME|HOUR DAY_TIME",
)
def _hour_and_day(at: Place, time: Point, day: Point) -> Point | None:
    lines = any(word.gap >= LINE for word in at.words[at.start + 1 : at.end])
    counted = "DAY_ADJECTIVE" in at.words[at.start + 1].symbols or is_labelled(at)
    return None if day.clock or lines or counted or _parts_rows(at) else time.merged(day)


def _parts_rows(at: Place) -> bool:
    """Whether the day has hours of its own: `17:00, w sobotę 10:00`, `17:00, wtorek od 9`."""
    steps = 1 + (at.after().form in ("o", "od", ":", "godz"))
    has_comma = any(word.form == "," for word in at.words[at.start : at.end])
    return has_comma and at.after(steps).form.isdigit() and not at.last.form.isdigit()


@rule("DAY_TIME", "ANY_DAY ,? w|we|o|nad? PART", "DAY_ADJECTIVE PART")
def _day_and_part(at: Place, day: Point, part: Point) -> Point | None:
    if at.last.form.startswith("poludni") and at.words[at.end - 2].form not in _PREPOSITIONS:
        return None
    if "DAY_ADJECTIVE" in at.first.symbols and len(at) == 2 and not agree(at.first, at.last):
        return None
    return day.merged(part)


@rule("DAY_TIME", "ANY_DAY tuż|krótko|zaraz|chwilę? po północy")
def _after_midnight(_: Place, day: Point) -> Point:
    if day.shift and day.shift[1] == Unit.DAY:
        day = day._replace(shift=(day.shift[0] + 1, Unit.DAY))
    return day._replace(part="NI")


# Alone


@rule(FOUND, "TIME|DAY_TIME")
def _time_alone(at: Place, point: Point) -> Point | None:
    return None if at.first.form.isdigit() and starts_inside(at, ".:") else point


@rule(FOUND, "HOUR")
def _hour_alone(at: Place, clock: Point) -> Point | None:
    cue = at.before(2).form if at.before().form in (".", ":") else at.before().form
    if len(at) > 2 and at.last.form.isdigit():
        return clock if _figures_tell_time(at, cue) else None
    if cue.startswith("godz"):
        return None if counts_something(at) else clock._replace(twelve=None)
    if at.after().form in _COMPARATIVES:
        return None
    tells = _number_tells_time(at, cue) if at.last.form.isdigit() else _words_tell_time(at, cue)
    return clock if tells and (cue != "o" or _NOT_AT.isdisjoint(at.lemmas_before(4))) else None


@rule(FOUND, "HOUR")
def _opening_hour_alone(at: Place, clock: Point) -> Point | None:
    """`czynne 7-15`, `godziny otwarcia: 10-18`."""
    steps = 1 + (at.before().form == ":")
    is_heading = (at.before(steps + 1).form, at.before(steps).form) in _HEADINGS
    is_cued = is_heading or _is_open(at.before(steps))
    return clock._replace(twelve=None) if is_cued and opens_range_of_hours(at) else None


def _number_tells_time(at: Place, cue: str) -> bool:
    """`o 15`, `czynne od 9 do 17`, `jutro na 15`."""
    days = at.before(2 + (at.before(2).form == ".")), at.after(1 + (at.after().form in ("w", "we")))
    by_day = any(not _DAYS.isdisjoint(day.symbols) for day in days) or _follows_date(at)
    link = at.after().form
    joined = (link in _JOINING or (cue, link) == ("miedzy", "a")) and at.after(2).form.isdigit()
    if cue in ("od", "miedzy") and joined:
        counted = at.after(3).is_tagged("subst:pl", "adj:pl", "brev") or at.after(3).form == "%"
        is_due = _is_coming(at) or _will_come(at)
        is_met = cue == "miedzy" and int(at.first.form) >= _EARLIEST_LIMIT and is_due
        return not counted and (by_day or is_met or not _OPEN.isdisjoint(at.lemmas_before(4)))
    just = cue in ("po", "przed") and at.before(2).form in _JUST
    is_open = cue in ("od", "do", "po") and _is_open(at.before(2), "dostepny")
    is_limit = cue in _LIMITS and (by_day or is_open or _is_coming(at))
    limit = is_limit and int(at.first.form) >= _EARLIEST_LIMIT
    return (cue == "o" or just or limit) and not joined and not modifies_noun(at)


def _follows_date(at: Place) -> bool:
    """`18.03 od 8`, `18 marca od 8`; but `od 18 marca do 20` names two days."""
    is_named = "MONTH_NAME" in at.before(2).symbols and at.before(3).form.isdigit()
    return (is_named or DATE_DOT in at.before(3).symbols) and at.before().form not in ("do", "na")


def _is_open(word: Word, *others: str) -> bool:
    """`otwarte` says that a place is open, while `otwarto` tells of an event."""
    lemma = fold(word.token.lemma)
    return (lemma in _OPENED or lemma in others) and word.is_tagged("adj", "ppas")


def _is_coming(at: Place) -> bool:
    """Whether the speaker is to come: `będę około 17`, unlike `przyszło około 17`."""
    verb = at.before(2)
    if verb.form in _FILLERS:
        verb = at.before(3)
    is_own = verb.is_tagged("impt") or any(p in verb.token.tag for p in (":pri", ":sec"))
    lemma = fold(verb.token.lemma)
    is_mutual = lemma in _MUTUAL and at.before(2).form == "sie"
    is_meeting = is_mutual or lemma in _MEETING or verb.is_tagged("bedzie")
    is_set = is_meeting and at.before().form in _SET_FOR
    return is_own and (is_set or not _COMING.isdisjoint(at.lemmas_before(3)))


def _will_come(at: Place) -> bool:
    """`kurier przyjedzie między 10 a 14`."""
    return at.before(2).is_tagged("fin") and fold(at.before(2).token.lemma) in _COMING


def _words_tell_time(at: Place, cue: str) -> bool:
    """`o ósmej`, `była jedenasta`; but not `z jednej strony na drugą`, which leaves a noun out."""
    if _describes_noun(at) or (is_name(at) and at.first.token.text[0].isalpha()):
        return False
    if cue in _AT or not _STRIKING.isdisjoint(at.lemmas_before(2)[:1]):
        return True
    minutes = "CARDINAL_WORD" in at.last.symbols
    low = at.last.symbols.get("FEMININE", 9) <= 3 and len(at) == 1
    if cue in ("jest", "byla", "juz"):
        # `była trzecia` may be her place in a race.
        closed = at.after().form in (".", ",", "") and not low
        return at.first.can_be("nom") and (minutes or (closed and not at.before(2).form.isalpha()))
    listing = not _LISTING.isdisjoint(at.lemmas_before(10))
    return cue in _BEFORE_HOUR and not listing and (not low or cue == "przed")


def _figures_tell_time(at: Place, cue: str) -> bool:
    """`15:30` does unless it is a score or a verse; `15.30` needs a preposition or a timetable."""
    if is_measured(at) or starts_inside(at, "/") or ends_inside(at, "/:"):
        return False
    colon = at.words[at.start + 1].form == ":"
    if not colon and counts_something(at):
        return False
    if cue in _AT or cue.startswith("godz"):
        return colon or cue != "o" or _NOT_AT.isdisjoint(at.lemmas_before(4))
    if is_labelled(at):
        return False
    cued = cue in _BEFORE_HOUR
    if colon:
        verse = is_capitalised(at.before()) and len(at.before().form) <= 3
        return cued or not (is_score(at) or verse or (len(at) == 5 and is_result(at)))
    ranged = at.after().form == "-" and at.after(2).form.isdigit() and at.after(3).form == "."
    is_item = cue in (",", ";") and at.after().form == "-" and at.after(2).form.isalpha()
    is_on_agenda = is_item and at.last.form in ("00", "30")
    listed = (at.first.gap >= LINE or cue == "(" or is_on_agenda) and int(at.first.form) > 5
    return at.last.form[-1] in "05" and (cued or ranged or listed)


@rule(FOUND, "PART")
def _part_alone(at: Place, part: Point) -> Point | None:
    before, form = at.before().form, at.last.form
    if form.startswith("poludni"):
        # `południe` is also the south.
        noon = f"{before}-{form}" in _NOON_PHRASES or len(at) > 1
        return part if noon and not (is_capitalised(at.after()) and has_complement(at)) else None
    if len(at) > 1:
        return part
    if form == "rana" and before not in ("od", "do", "samego", "bialego"):
        return None
    greeting = before.startswith("dobr") or at.after().form.startswith("dobr")
    return None if greeting or is_name(at) else part


@rule(FOUND, "Midnight")
def _midnight(at: Place) -> Point | None:
    """`północ` is also the north."""
    cued = at.before().form in _AT | {"po", "przed", "do"} or (
        at.before().form == "od" and at.after().form == "do" and at.after(2).form != "poludnia"
    )
    struck = not _STRIKING.isdisjoint(at.lemmas_before(1))
    return _MIDNIGHT if (cued or struck) and not (has_complement(at) or is_name(at)) else None


@rule(FOUND, "PART_ADJECTIVE")
def _part_adjective(at: Place, part: str) -> Point | None:
    return None if is_name(at) else Point(part=part, generic=True)


@rule(FOUND, "NTH minucie", "NTH min _.?")
def _minute_of_play(at: Place, minute: int) -> Point | None:
    """`gol padł w 85. minucie`."""
    ordinal = at.last.form == "minucie" or at.words[at.start + 1].form == "."
    fits = (ordinal and (minute > 1 or len(at) > 2)) or is_minute_of_play(at)
    return Point(vague=Unit.MINUTE) if fits else None
