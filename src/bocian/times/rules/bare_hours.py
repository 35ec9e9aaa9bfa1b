"""Whether a number with no minutes and no `godz.` is an hour: `będę w domu koło 22`."""

from bocian.morphology.spelling import fold
from bocian.times import hour_lists
from bocian.times.dotted import DATE_DOT
from bocian.times.errands import COMING, FILLING, MEETING, REACH, takes_hour
from bocian.times.neighbours import (
    EVENTS,
    folded,
    is_labelled,
    is_personal,
    modifies_noun,
    opens_range_of_hours,
)
from bocian.times.rules.clocks import AT
from bocian.times.words import GLUED, LINE, Place, Word

_JOINING = folded("- , do czy lub albo")
#: After a day and one of these, a bare number is an hour, unless it is too low: `dziś na 5`.
_LIMITS, _EARLIEST_LIMIT = AT | folded("od do na po przed"), 7
_LATE, _EARLY = range(18, 24), frozenset("45678")
_DAYS = frozenset({"WEEKDAY_NAME", "WEEKDAY_SHORT", "DAY_WORD"})
_SET_FOR = AT | folded("na po przed między")
_MUTUAL = folded("widzieć zobaczyć słyszeć zdzwonić")
_FILLERS = folded("się tak gdzieś może pewnie jakoś więc")
_ONLY = folded("dopiero tylko już")
_JUST = folded("minut tuż krótko chwilę zaraz")
#: Right after these a bare number is an hour: `czynne 7-15`, `otwarte do 22`.
_OPENED = folded("czynny nieczynny otwarty otworzyć")
_OPEN = _OPENED | folded("godzina pracować zamknięty dyżur codziennie roboczy powszedni")
#: An advertisement says when to call: `dzwonić po 17`, `odbiór przed 12`.
_CALLING = folded("dzwonić kontakt kontaktować odbiór telefonować telefon")
_BEFORE_CALL = folded("tylko najlepiej proszę osobisty telefoniczny się :")
#: What goes on each day from an hour or until one: `pracuję do 16`.
_DAILY = folded("pracować spać zameldowanie wymeldowanie")
_COUNTING = folded(
    "kosztować cena koszt wynosić liczyć liczba skala ocena wiek numer odliczać spaść"
)
#: What fills hours, and never days. A shift is told from a change by its length.
_DUTIES = folded(
    "cisza dyżur kolacja obiad praca przerwa recepcja śniadanie trening zajęcia zmiana"
)
_EARLIEST_DUTY, _SHIFTS = 6, (8, 12)
#: What a day's plan lists.
_ITEMS = (
    FILLING
    | folded(" ".join(EVENTS - {"dzień", "termin", "finał"}))
    | folded(
        "angielski apel autobus basen dyżur film fryzjer kino kurs lekarz lunch obchód pociąg "
        "przyjazd odjazd seans spacer start teatr wykład"
    )
)
#: What is set or booked for an hour, and the hours that can be no count of people or things.
_BOOKED = dict.fromkeys(folded("budzik pobudka"), range(3, 24)) | dict.fromkeys(
    folded("rezerwacja stolik taksówka wizyta dentysta fryzjer lekarz"), range(13, 24)
)


def tells_time(at: Place, cue: str) -> bool:
    """`o 15`, `czynne od 9 do 17`, `jutro na 15`."""
    by_day = is_by_day(at) or (at.before(3).form, at.before(2).form, cue) == ("od", "rana", "do")
    link = at.after().form
    joined = (link in _JOINING or (cue, link) == ("miedzy", "a")) and at.after(2).form.isdigit()
    joined = joined and not (link == "," and "MONTH_NAME" in at.after(3).symbols)
    if link == "i" and at.after(2).form.isdigit() and at.after(3).is_tagged("subst"):
        return False  # `mecz o 5 i 6 miejsce`
    if cue in ("od", "miedzy") and joined:
        counted = at.after(3).is_tagged("subst:pl", "adj:pl", "brev") or at.after(3).form == "%"
        is_due = _is_coming(at) or _will_come(at) or _is_called(at)
        is_met = (cue == "miedzy" and is_due) or _fills_hours(at)
        is_met = is_met and int(at.first.form) >= _EARLIEST_LIMIT
        is_met = is_met or _is_overnight(at)
        return not counted and (by_day or is_met or not _OPEN.isdisjoint(at.lemmas_before(4)))
    just = cue in ("po", "przed") and at.before(2).form in _JUST
    is_open = cue in ("od", "do", "po") and says_open(at.before(2), "dostepny", "wolny")
    is_usual = (cue in ("po", "przed") and _is_called(at)) or (
        cue in ("od", "do") and _is_daily(at)
    )
    is_limit = cue in _LIMITS and (
        by_day or is_open or is_usual or _is_coming(at) or _is_free(at) or _is_due(at)
    )
    limit = is_limit and int(at.first.form) >= _EARLIEST_LIMIT
    limit = limit or (cue == "na" and _is_booked(at))
    if joined and (limit or (cue == "o" and (link != "-" or _is_coming(at)))):
        return link != "do" and len(hour_lists.members(at)) > 1
    is_counting = modifies_noun(at) and not _precedes_item(at)
    return (cue == "o" or just or limit) and not joined and not is_counting


def opens_list(at: Place) -> bool:
    """`terminy: 9, 10:30 i 12`, where only a later one has minutes."""
    if at.before().form != ":" or at.after().form != "," or is_labelled(at):
        return False
    listed = hour_lists.members(at)
    return len(listed) > 2 and any(len(member) > 1 for member in listed)


def opens_duty(at: Place) -> bool:
    """`pracuję 7-15`, `przerwa 12-13`, `cisza nocna 22-6`; but not the score `do przerwy 10-12`."""
    if not opens_range_of_hours(at):
        return False
    steps = 1 + (at.before().form == ":")
    word = at.before(steps + (at.before(steps).form == "nocna"))
    lemma = fold(word.token.lemma.lower())
    is_named = lemma in _DUTIES and word.is_tagged("subst")
    is_own = lemma == "pracowac" or (is_named and not at.before(steps + 1).is_tagged("prep"))
    if not (is_own and int(at.first.form) >= _EARLIEST_DUTY):
        return False
    return lemma != "zmiana" or (int(at.after(2).form) - int(at.first.form)) % 24 in _SHIFTS


def is_by_day(at: Place) -> bool:
    """`jutro na 15`, `od 9 w piątek`."""
    days = at.before(2 + (at.before(2).form == ".")), at.after(1 + (at.after().form in ("w", "we")))
    return any(not _DAYS.isdisjoint(day.symbols) for day in days) or _follows_date(at)


def _ends_clause(at: Place, steps: int) -> bool:
    """Whether the clause is over at so many `steps` after the match."""
    word, following = at.after(steps), at.after(steps + 1)
    is_closed = word.form in (".", ",", ";", "!", "?", ")", "") or word.gap >= LINE
    return is_closed and not (following.form.isdigit() and following.gap == GLUED)


def _precedes_item(at: Place) -> bool:
    """`o 13 obiad`, `o 15 mama wraca`: no number counts a singular, though it may rank one."""
    noun = at.after().token
    is_plain = noun.tag.startswith(("subst", "ger")) and noun.text.lower() == noun.lemma
    is_subject = noun.tag.endswith((":sg:nom:f", ":sg:nom:m1")) and noun.text.endswith("a")
    return (
        int(at.first.form) >= _EARLIEST_DUTY
        and is_plain
        and (is_subject or fold(noun.lemma) in _ITEMS)
    )


def _is_free(at: Place) -> bool:
    """`mogę dopiero po 16`, `zajęcia mam do 15`."""
    steps = 2 + (at.before(2).form in _ONLY)
    verb = at.before(steps)
    is_own = is_personal(verb.token)
    is_busy = verb.token.lemma == "mieć" and not FILLING.isdisjoint(at.lemmas_before(steps + 1))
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
    is_filled = not FILLING.isdisjoint(near) or "przyjmowac" in near[:2]
    return is_closed and is_in_day and is_filled and _COUNTING.isdisjoint(near)


def _is_overnight(at: Place) -> bool:
    """`od 22 do 6` falls, as a range of anything else seldom does."""
    is_night = int(at.first.form) in _LATE and at.after(2).form in _EARLY
    return is_night and _ends_clause(at, 3) and _COUNTING.isdisjoint(at.lemmas_before(5))


def _follows_date(at: Place) -> bool:
    """`18.03 od 8`, `18 marca od 8`; but `od 18 marca do 20` names two days."""
    is_named = "MONTH_NAME" in at.before(2).symbols and at.before(3).form.isdigit()
    return (is_named or DATE_DOT in at.before(3).symbols) and at.before().form not in ("do", "na")


def says_open(word: Word, *others: str) -> bool:
    """`otwarte` says that a place is open, while `otwarto` tells of an event."""
    lemma = fold(word.token.lemma)
    return (lemma in _OPENED or lemma in others) and word.is_tagged("adj", "ppas")


def _is_called(at: Place) -> bool:
    """`kontakt tylko po 16`; but in `kontakty po 15` sockets are sold."""
    is_short = (at.before(3).form, at.before(2).form) == ("tel", ".")
    word = at.before(2 + (is_short or at.before(2).form in _BEFORE_CALL))
    return fold(word.token.lemma.lower()) in _CALLING and not word.is_tagged("subst:pl")


def _is_daily(at: Place) -> bool:
    word = at.before(2)
    return word.form in _DAILY or (word.is_tagged("fin") and fold(word.token.lemma) in _DAILY)


def _is_coming(at: Place) -> bool:
    """Whether the speaker is to come: `będę około 17`, unlike `przyszło około 17`."""
    verb = at.before(2)
    if verb.form in _FILLERS:
        verb = at.before(3)
    is_own = verb.is_tagged("impt") or is_personal(verb.token)
    lemma = fold(verb.token.lemma)
    is_mutual = lemma in _MUTUAL and at.before(2).form == "sie"
    is_meeting = is_mutual or lemma in MEETING or verb.is_tagged("bedzie")
    is_set = is_meeting and at.before().form in _SET_FOR
    return is_own and (is_set or not COMING.isdisjoint(at.lemmas_before(3)))


def _is_due(at: Place) -> bool:
    """`wracam z pracy po 18`. With words between it and its verb, a number must end its clause."""
    is_last = _ends_clause(at, 1) or at.after().form in ("bo", "to", "jak")
    if at.after().form == "." and at.after(2).token.text.islower():
        return False  # an ordinal: `wracamy do 12. poprawki`
    cue = at.before()
    before = at.tokens[max(cue.index - REACH, 0) : cue.index]
    return is_last and takes_hour(before, cue.form)


def _will_come(at: Place) -> bool:
    """`kurier przyjedzie między 10 a 14`."""
    return at.before(2).is_tagged("fin") and fold(at.before(2).token.lemma) in COMING
