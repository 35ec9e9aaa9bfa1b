"""Hours and parts of the day that stand alone, if their neighbours show that they tell the time."""

from bocian.morphology.spelling import fold
from bocian.times.chart import FOUND, Rules
from bocian.times.dotted import DATE_DOT
from bocian.times.meanings import MIDNIGHT, Point, Unit
from bocian.times.neighbours import (
    counts_something,
    ends_inside,
    ends_weekdays,
    folded,
    has_complement,
    is_capitalised,
    is_labelled,
    is_measured,
    is_minute_of_play,
    is_name,
    is_result,
    is_score,
    opens_range_of_hours,
    starts_inside,
)
from bocian.times.rules import bare_hours
from bocian.times.rules.clocks import AT, BEFORE_HOUR, describes_noun
from bocian.times.words import LINE, Place

rule = Rules()

#: After these, `o 5` is a difference, and `o pierwszej` a topic.
_NOT_AT = folded(
    "wzrosnąć rosnąć wzrastać wzrost spaść spadać spadek zwiększyć zwiększać zmniejszyć zmaleć "
    "zmniejszać podnieść obniżyć przesunąć wydłużyć skrócić podrożeć zwiększenie zmniejszenie "
    "więcej mniej dużo mało chodzić mówić mowa pytać zapytać prosić poprosić wnioskować jeden "
    "pomylić zapomnieć pamiętać wspomnieć myśleć podwyżka podwyższyć poprawić wyprzedzić "
    "różnić awansować obrócić powiększyć pomniejszyć walka"
)
#: Figures with a colon right after one of these measure something.
_MEASURING = folded(
    "trwać trwanie długość zajmować przewaga strata stracić tempo rekord życiówka format ekran mapa"
)
_RANKS = frozenset("miejsce lokata pozycja liga tytuł medal".split())
_COMPARATIVES = folded("więcej mniej wyżej niżej dalej dłużej razy")
#: Near these, a feminine ordinal stands for a noun that is left out: `od poprawki 2. do piątej`.
_LISTING = folded("jeden pierwszy poprawka klasa kadencja część strona runda liga pozycja")
_HEADINGS = frozenset(("godziny", noun) for noun in folded("otwarcia pracy przyjęć urzędowania"))
#: With these `nocny` tells of a kind, and of no time: `koszula nocna`.
_NOT_OF_NIGHT = folded("bielizna klub koszula koszulka krem lampka lokal motyl stolik szafka")
#: Verbs that tell the time: `dochodziła szósta`.
_STRIKING = folded("dochodzić wybić minąć zbliżać")
#: Before an hour in words these mean `około`.
_NEAR = folded("okolicach okolicy")
#: What goes on from an hour, and comes from no side of the world.
_LASTING = folded(
    "obowiązywać trwać działać spać czekać pracować strajkować protestować drożeć podrożeć tanieć "
    "wzrosnąć kosztować zakaz cisza czynny nieczynny padać"
)
_VERB_REACH = 3
_NOON_PHRASES = folded(
    "w-południe samo-południe do-południa około-południa koło-południa okolicach-południa"
)


@rule(FOUND, "TIME|DAY_TIME")
def _time_alone(at: Place, point: Point) -> Point | None:
    return None if at.first.form.isdigit() and starts_inside(at, ".:") else point


@rule(FOUND, "HOUR")
def _hour_alone(at: Place, clock: Point) -> Point | None:
    cue = at.before(2).form if at.before().form in (".", ":") else at.before().form
    if len(at) > 2 and at.last.form.isdigit():
        return clock if _figures_tell_time(at, cue) else None
    if cue.startswith("godz") and (cue == "godz" or at.before().form != "."):
        return None if counts_something(at) else clock._replace(twelve=None)
    if at.after().form in _COMPARATIVES or (cue == "o" and _is_difference_or_rank(at)):
        return None
    tells = bare_hours.tells_time(at, cue) if at.last.form.isdigit() else _words_tell_time(at, cue)
    return clock if tells and (cue != "o" or _NOT_AT.isdisjoint(at.lemmas_before(4))) else None


def _is_difference_or_rank(at: Place) -> bool:
    """`starszy o 4`, `grają o 5. lokatę`."""
    compared, noun = at.before(2).token, at.after(2).token
    is_compared = compared.tag.startswith("adj") and compared.tag.endswith(":com")
    is_ranked = at.after().form == "." and noun.text.islower() and noun.lemma in _RANKS
    return is_ranked or (is_compared and compared.lemma not in ("późny", "wczesny"))


@rule(FOUND, "HOUR")
def _opening_hour_alone(at: Place, clock: Point) -> Point | None:
    """`czynne 7-15`, `godziny otwarcia: 10-18`, `pn.-pt. 8-16`."""
    steps = 1 + (at.before().form == ":")
    is_heading = (at.before(steps + 1).form, at.before(steps).form) in _HEADINGS
    is_daily = ends_weekdays(at, at.start - steps - (at.before(steps).form == "."))
    is_cued = is_heading or is_daily or bare_hours.says_open(at.before(steps))
    fits = (is_cued and opens_range_of_hours(at)) or bare_hours.opens_duty(at)
    return clock._replace(twelve=None) if fits or bare_hours.opens_list(at) else None


def _words_tell_time(at: Place, cue: str) -> bool:
    """`o ósmej`, `była jedenasta`; but not `z jednej strony na drugą`, which leaves a noun out."""
    if describes_noun(at) or (is_name(at) and at.first.token.text[0].isalpha()):
        return False
    if cue in AT or cue in _NEAR or (cue == "punkt" and at.first.can_be("nom")):
        return True
    if not _STRIKING.isdisjoint(at.lemmas_before(2)[:1]):
        return True
    minutes = "CARDINAL_WORD" in at.last.symbols
    low = at.last.symbols.get("FEMININE", 9) <= 3 and len(at) == 1
    if cue in ("jest", "byla", "juz"):
        # `była trzecia` may be her place in a race.
        closed = at.after().form in (".", ",", "") and not low
        return at.first.can_be("nom") and (minutes or (closed and not at.before(2).form.isalpha()))
    listing = not _LISTING.isdisjoint(at.lemmas_before(10))
    return cue in BEFORE_HOUR and not listing and (not low or cue == "przed")


def _figures_tell_time(at: Place, cue: str) -> bool:
    """`15:30` does unless it is a score or a verse; `15.30` needs a preposition or a timetable."""
    if is_measured(at) or starts_inside(at, "/") or ends_inside(at, "/:"):
        return False
    colon = at.words[at.start + 1].form == ":"
    if not colon and counts_something(at):
        return False
    if cue in AT or cue.startswith("godz"):
        return colon or cue != "o" or _NOT_AT.isdisjoint(at.lemmas_before(4))
    if is_labelled(at):
        return False
    cued = cue in BEFORE_HOUR
    if colon:
        verse = is_capitalised(at.before()) and len(at.before().form) <= 3
        return cued or not (is_score(at) or verse or _is_length_or_ratio(at))
    ranged = at.after().form == "-" and at.after(2).form.isdigit() and at.after(3).form == "."
    is_item = cue in (",", ";") and at.after().form == "-" and at.after(2).form.isalpha()
    is_on_agenda = is_item and at.last.form in ("00", "30")
    listed = (at.first.gap >= LINE or cue == "(" or is_on_agenda) and int(at.first.form) > 5
    return at.last.form[-1] in "05" and (cued or ranged or listed)


def _is_length_or_ratio(at: Place) -> bool:
    """`utwór trwa 3:45`, `tempo 5:30/km`, `mapa 1:10 000`. Nothing shows their units."""
    after = at.after().form
    if after == "-":
        return False
    has_hundredths = ends_inside(at, ",") and at.after(3).form != ":"
    is_pace = (after, at.after(2).form) == ("/", "km")
    lead = at.lemmas_before(1 + (at.before().form in (":", "to")))[-1:]
    is_led = not _MEASURING.isdisjoint(lead) or at.before().form == "w"
    is_led = is_led or (len(at) == 5 and is_result(at))
    return is_led or has_hundredths or is_pace or after in ("min", "minuty", "minut")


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
    if form == "swicie" and before not in ("o", "po", "przy"):
        return None  # `w świcie króla`
    if before == "na" and not _NOT_OF_NIGHT.isdisjoint(at.lemmas_before(2)):
        return None  # `krem na noc`
    greeting = before.startswith("dobr") or at.after().form.startswith("dobr")
    return None if greeting or is_name(at) else part


@rule(FOUND, "Midnight")
def _midnight(at: Place) -> Point | None:
    """`północ` is also the north."""
    cued = at.before().form in AT | _NEAR | {"po", "przed", "do"} or (
        at.before().form == "od" and at.after().form == "do" and at.after(2).form != "poludnia"
    )
    struck = not _STRIKING.isdisjoint(at.lemmas_before(1))
    return MIDNIGHT if (cued or struck) and not _is_north(at) else None


@rule(FOUND, "Midnight")
def _since_midnight(at: Place) -> Point | None:
    """`od północy obowiązuje zakaz` opens the day, and `od północy wieje` has no hour."""
    if at.before().form != "od" or at.after().form == "do" or _is_north(at):
        return None
    near = at.tokens[max(at.first.index - _VERB_REACH, 0) : at.last.index + 1 + _VERB_REACH]
    if not _is_dated(at) and _LASTING.isdisjoint(fold(token.lemma) for token in near):
        return None
    has_day = _is_dated(at) or bare_hours.is_by_day(at)
    is_ahead = not has_day and any(token.feats.get("Tense") == "Fut" for token in near)
    is_between = at.after().form in ("z", "ze")  # `z piątku na sobotę`
    return MIDNIGHT if is_ahead or is_between else Point(clock=(0, 0))


def _is_dated(at: Place) -> bool:
    is_month = "MONTH_NAME" in at.after(2).symbols or DATE_DOT in at.after(2).symbols
    return at.after().form.isdigit() and is_month


def _is_north(at: Place) -> bool:
    """`do północy kraju`, unlike `do północy 31 marca` and `o północy czasu polskiego`."""
    is_timed = _is_dated(at) or at.after().form == "czasu"
    return is_name(at) or (has_complement(at) and not is_timed)


@rule(FOUND, "PART_ADJECTIVE")
def _part_adjective(at: Place, part: str) -> Point | None:
    nouns = (*at.lemmas_before(1), fold(at.after().token.lemma))
    is_kind = is_name(at) or not _NOT_OF_NIGHT.isdisjoint(nouns)
    return None if is_kind else Point(part=part, generic=True)


@rule(FOUND, "NTH minucie", "NTH min _.?")
def _minute_of_play(at: Place, minute: int) -> Point | None:
    """`gol padł w 85. minucie` does not tell on which day."""
    ordinal = at.last.form == "minucie" or at.words[at.start + 1].form == "."
    fits = (ordinal and (minute > 1 or len(at) > 2)) or is_minute_of_play(at)
    return Point(vague=Unit.MINUTE, generic=True) if fits else None
