"""Hours and parts of the day that stand alone, if their neighbours show that they tell the time."""

from bocian.morphology.spelling import fold
from bocian.times.chart import FOUND, Rules
from bocian.times.dotted import DATE_DOT
from bocian.times.meanings import Point, Unit
from bocian.times.neighbours import (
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
    opens_range_of_hours,
    starts_inside,
)
from bocian.times.rules.clocks import AT, BEFORE_HOUR, MIDNIGHT, describes_noun
from bocian.times.words import GLUED, LINE, Place, Word

rule = Rules()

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
_LIMITS, _EARLIEST_LIMIT = AT | folded("od do na po przed"), 7
_DAYS = frozenset({"WEEKDAY_NAME", "WEEKDAY_SHORT", "DAY_WORD"})
#: After these a bare number is an hour: `wpadnę koło 18`.
_COMING = folded(
    "wpaść przyjść przyjechać podjechać wrócić wracać dotrzeć wyjść wyjechać wstać zadzwonić "
    "wpadać przyjeżdżać wyjeżdżać wstawać ruszać wyruszać"
)
#: These need `około`, `na` or the like, as `zaczynamy od 10` may count anything.
_MEETING = folded("spotkać spotykać zacząć zaczynać kończyć skończyć startować umówić")
_SET_FOR = AT | folded("na po przed między")
_MUTUAL = folded("widzieć zobaczyć słyszeć zdzwonić")
_FILLERS = folded("się tak gdzieś może pewnie jakoś więc")
_ONLY = folded("dopiero tylko już")
_JUST = folded("minut tuż krótko chwilę zaraz")
#: Right after these a bare number is an hour: `czynne 7-15`, `otwarte do 22`.
_OPENED = folded("czynny nieczynny otwarty otworzyć")
_OPEN = _OPENED | folded("godzina pracować zamknięty dyżur codziennie roboczy powszedni")
#: An advertisement says when to call: `dzwonić po 17`, `odbiór przed 12`.
_CALLING = folded("dzwonić kontakt kontaktować odbiór telefonować")
_BEFORE_CALL = folded("tylko najlepiej proszę osobisty telefoniczny się :")
#: What goes on each day from an hour or until one: `pracuję do 16`.
_DAILY = folded("pracować spać zameldowanie wymeldowanie")
#: What takes up some of a day's hours, or is to be awaited in them.
_FILLING = folded(
    "biuro zajęcia trening przerwa kurier dostawa spotkanie szkolenie wizyta konsultacja "
    "zebranie serwisant technik"
)
_COUNTING = folded("kosztować cena koszt wynosić liczyć liczba skala ocena wiek numer")
_HEADINGS = frozenset(("godziny", noun) for noun in folded("otwarcia pracy przyjęć urzędowania"))
#: Verbs that tell the time: `dochodziła szósta`.
_STRIKING = folded("dochodzić wybić minąć zbliżać")
#: Before an hour in words these mean `około`.
_NEAR = folded("okolicach okolicy")
_NOON_PHRASES = folded(
    "w-południe samo-południe do-południa około-południa koło-południa okolicach-południa"
)
#: What is set or booked for an hour, and the hours that can be no count of people or things.
_BOOKED = dict.fromkeys(folded("budzik pobudka"), range(3, 24)) | dict.fromkeys(
    folded("rezerwacja stolik taksówka wizyta dentysta fryzjer lekarz"), range(13, 24)
)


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
    by_day = by_day or (cue == "do" and at.before(3).form == "od" and at.before(2).form == "rana")
    link = at.after().form
    joined = (link in _JOINING or (cue, link) == ("miedzy", "a")) and at.after(2).form.isdigit()
    if cue in ("od", "miedzy") and joined:
        counted = at.after(3).is_tagged("subst:pl", "adj:pl", "brev") or at.after(3).form == "%"
        is_due = _is_coming(at) or _will_come(at) or _is_called(at)
        is_met = (cue == "miedzy" and is_due) or _fills_hours(at)
        is_met = is_met and int(at.first.form) >= _EARLIEST_LIMIT
        return not counted and (by_day or is_met or not _OPEN.isdisjoint(at.lemmas_before(4)))
    just = cue in ("po", "przed") and at.before(2).form in _JUST
    is_open = cue in ("od", "do", "po") and _is_open(at.before(2), "dostepny")
    is_usual = (cue in ("po", "przed") and _is_called(at)) or (
        cue in ("od", "do") and _is_daily(at)
    )
    is_limit = cue in _LIMITS and (by_day or is_open or is_usual or _is_coming(at) or _is_free(at))
    limit = is_limit and int(at.first.form) >= _EARLIEST_LIMIT
    limit = limit or (cue == "na" and _is_booked(at))
    return (cue == "o" or just or limit) and not joined and not modifies_noun(at)


def _ends_clause(at: Place, steps: int) -> bool:
    """Whether the clause is over at so many `steps` after the match."""
    word, following = at.after(steps), at.after(steps + 1)
    is_closed = word.form in (".", ",", ";", "!", "?", ")", "") or word.gap >= LINE
    return is_closed and not (following.form.isdigit() and following.gap == GLUED)


def _is_free(at: Place) -> bool:
    """`mogę dopiero po 16`, `zajęcia mam do 15`."""
    steps = 2 + (at.before(2).form in _ONLY)
    verb = at.before(steps)
    is_own = ":pri" in verb.token.tag or ":sec" in verb.token.tag
    is_busy = verb.token.lemma == "mieć" and not _FILLING.isdisjoint(at.lemmas_before(steps + 1))
    is_cued = is_own and (verb.token.lemma == "móc" or is_busy) and at.before().form != "na"
    return is_cued and _ends_clause(at, 1)


def _is_booked(at: Place) -> bool:
    """`budzik na 6`, `stolik na 20`; but `stolik na 4` is for so many guests."""
    hours = next((_BOOKED[lemma] for lemma in at.lemmas_before(3) if lemma in _BOOKED), ())
    return int(at.first.form) in hours and (_ends_clause(at, 1) or at.after().form == "dla")


def _fills_hours(at: Place) -> bool:
    """`jestem w biurze od 8 do 16`, where the range of a day's hours ends its clause."""
    is_closed = _ends_clause(at, 3)
    is_in_day = "DIGITS" in at.after(2).symbols and int(at.first.form) < int(at.after(2).form) <= 24
    near = at.lemmas_before(5)
    return is_closed and is_in_day and not _FILLING.isdisjoint(near) and _COUNTING.isdisjoint(near)


def _follows_date(at: Place) -> bool:
    """`18.03 od 8`, `18 marca od 8`; but `od 18 marca do 20` names two days."""
    is_named = "MONTH_NAME" in at.before(2).symbols and at.before(3).form.isdigit()
    return (is_named or DATE_DOT in at.before(3).symbols) and at.before().form not in ("do", "na")


def _is_open(word: Word, *others: str) -> bool:
    """`otwarte` says that a place is open, while `otwarto` tells of an event."""
    lemma = fold(word.token.lemma)
    return (lemma in _OPENED or lemma in others) and word.is_tagged("adj", "ppas")


def _is_called(at: Place) -> bool:
    """`kontakt tylko po 16`; but in `kontakty po 15` sockets are sold."""
    steps = 2 + (at.before(2).form in _BEFORE_CALL)
    word = at.before(steps)
    return fold(word.token.lemma.lower()) in _CALLING and not word.is_tagged("subst:pl")


def _is_daily(at: Place) -> bool:
    word = at.before(2)
    return word.form in _DAILY or (word.is_tagged("fin") and fold(word.token.lemma) in _DAILY)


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
    cued = at.before().form in AT | _NEAR | {"po", "przed", "do"} or (
        at.before().form == "od" and at.after().form == "do" and at.after(2).form != "poludnia"
    )
    struck = not _STRIKING.isdisjoint(at.lemmas_before(1))
    return MIDNIGHT if (cued or struck) and not (has_complement(at) or is_name(at)) else None


@rule(FOUND, "PART_ADJECTIVE")
def _part_adjective(at: Place, part: str) -> Point | None:
    return None if is_name(at) else Point(part=part, generic=True)


@rule(FOUND, "NTH minucie", "NTH min _.?")
def _minute_of_play(at: Place, minute: int) -> Point | None:
    """`gol padł w 85. minucie`."""
    ordinal = at.last.form == "minucie" or at.words[at.start + 1].form == "."
    fits = (ordinal and (minute > 1 or len(at) > 2)) or is_minute_of_play(at)
    return Point(vague=Unit.MINUTE) if fits else None
