"""What the words around a match say about it: is it a price, a name, an age or a score?"""

import re
from itertools import pairwise, takewhile

from bocian.morphology.spelling import QUOTES, fold
from bocian.records import Token
from bocian.times.words import GLUED, LINE, PARAGRAPH, Place, Word


def folded(words: str) -> frozenset[str]:
    """A set to look up `Word.form` and `Place.lemmas_before` in."""
    return frozenset(fold(words).split())


_MEASURES = folded(
    "% ‰ ° $ € £ zł złotych złote złoty gr groszy pln eur euro usd chf gbp dolarów dolary proc "
    "procent procenta pkt punkty punktów tys mln mld bln km m cm mm kg dag mg t ton tony ha ml "
    "mah kw mw kwh mwh kb mb gb hz mhz kcal szt sztuk sztuki osób osoby px x × ccm obr razy"
)
_LABELS = folded(
    "nr numer art artykuł ust ustęp pkt punkt par paragraf § poz pozycja druk str s strona tel "
    "telefon fax faks kod pin sygn sygnatura wersja v ver model typ seria linia pokój sala lok "
    "rozdział rozdz tom rys tab iso pn en nip regon krs isbn issn konto lot # $ € £ kosztować cena "
    "kwota wynosić wynieść gtx rtx"
)
_DATE_LABELS = folded(
    "dzień dn data termin urodzony poniedziałek wtorek środa czwartek piątek sobota niedziela"
)
_DEADLINES = folded("data termin deadline premiera")
_DOCUMENTS = folded("nr numer faktura fv fa fvat umowa zamówienie zlecenie uchwała protokół")
#: Near these, `w niedziele` has not merely lost its diacritic.
_OF_TIMETABLES = re.compile(
    r"\b(?:poniedzialki|wtorki|czwartki|piatki|weekendy|w soboty|w srody|powszednie|robocze"
    r"|(?:nie)?czynn[aey]|otwarte|msze|niedziele (?:i|oraz) swieta)\b"
)
_TIMETABLE_REACH = 14
_STREETS = folded("ul ulica al aleja pl plac os osiedle rondo im imię skwer park most bulwar")
_GAMES = folded(
    "wynik rezultat wygrać wygrywać przegrać przegrywać pokonać zwyciężyć zremisować remis ulec "
    "prowadzić prowadzenie zwycięstwo porażka wygrana przegrana set skala stosunek proporcja "
    "przełożenie rozcieńczyć rozcieńczać"
)
_PLAY = folded(
    "bramka gol mecz spotkanie gra strzał strzelić rzut karny boisko kartka piłka bramkarz "
    "prowadzenie wyrównać wyrównanie"
)
#: After these verbs a pair like `3.10` is an amount or a version.
HAVING = folded(
    "mieć płacić zapłacić dostać osiągnąć uzyskać zainstalować używać biegać pobiec kosztować "
    "wynosić ważyć mierzyć"
)
#: What is announced with its day.
EVENTS = frozenset(
    """
    dostawa wysyłka odbiór egzamin poprawka kolokwium sprawdzian kartkówka koncert spektakl premiera
    mecz finał turniej trening zjazd spotkanie zebranie wizyta zabieg operacja rozprawa ślub wesele
    urodziny impreza wyjazd wylot powrót wycieczka urlop turnus szkolenie warsztat webinar otwarcie
    losowanie termin data dzień pogrzeb zbiórka
    """.split()
)
_WEEKDAYS = frozenset({"WEEKDAY_NAME", "WEEKDAY_SHORT"})
_MINUTES, _QUARTERS = {f"{n:02}" for n in range(0, 60, 5)}, ("00", "15", "30", "45")
_OPENERS = frozenset('.!?:;…"„“«(-*•/')
_UNNAMED, _TITLE_REACH = ("prep", "conj", "fin", "praet", "inf", "bedzie"), 5
_LIST = frozenset((",", "i", "oraz", "-", ".", ":"))
LINKS = folded(", i oraz lub albo czy bądź")
_WEEKDAY_LINKS = LINKS | {"/"}
_NOMINALS = ("subst", "adj:", "ger", "ppas", "pact", "depr")


def agree(first: Word, second: Word, number: str = "") -> bool:
    """Whether two words can share number, case and gender; `number` may ask for `sg` or `pl`."""
    return any(item.startswith(number) for item in first.inflections & second.inflections)


def is_personal(token: Token) -> bool:
    """Whether it is in the first or the second person."""
    return ":pri" in token.tag or ":sec" in token.tag


def is_capitalised(word: Word) -> bool:
    return word.token.text.istitle() and word.form.isalpha()


def is_name(at: Place) -> bool:
    """Whether capitals make a name of the match: `pani Środa`, `Środa Śląska`."""
    if not is_capitalised(at.first):
        return False
    if is_street(at):
        return True
    is_town = at.after().token.lemma.endswith("ski")
    if at.first.token.lemma.islower() and not is_town and _is_in_title_case(at):
        return False
    if at.first.gap < LINE and at.before().form not in _OPENERS:
        return True
    after = at.after()
    if not after.form.isalpha() or after.gap >= LINE:
        return False
    return at.first.token.tag.endswith("nom:m1") or (
        is_capitalised(after) and not after.symbols and at.first.can_be("nom")
    )


def _is_in_title_case(at: Place) -> bool:
    """Whether a word near has a capital that no name would give it: `Ceny Wzrosną Od Stycznia`."""
    near = at.tokens[max(at.first.index - _TITLE_REACH, 0) : at.last.index + _TITLE_REACH]
    return any(
        token.text.istitle() and token.tag.startswith(_UNNAMED) and before.text.istitle()
        for before, token in pairwise(near)
    )


def is_street(at: Place) -> bool:
    """`ul. 3 Maja`."""
    word = at.before(2) if at.before().form == "." else at.before()
    return word.form in _STREETS or fold(word.token.lemma.lower()) in _STREETS


def is_measured(at: Place) -> bool:
    """`2000 zł` and `15%`, but not `03T14:30`."""
    is_stamp = at.after().form == "t" and at.after(2).gap == GLUED and at.after(2).form.isdigit()
    return at.after().form in _MEASURES and at.after().gap < LINE and not is_stamp


def counts_something(at: Place) -> bool:
    """Whether the number that ends the match is a quantity: `2000 osób`, `w 2000 gmin(ach)`."""
    after = at.after()
    if after.gap >= LINE:
        return False
    if after.form in _MEASURES or "SCALE" in after.symbols:
        return True
    if not after.is_tagged(*_NOMINALS) or ":pl:" not in after.token.tag:
        return False
    case = after.token.tag.split(":")[2]
    if case in ("nom", "acc"):
        few = at.last.form[-1] in "234" and at.last.form[-2:-1] != "1"
        return few and not at.before().is_tagged("prep") and not is_capitalised(after)
    if case == "gen":
        return at.before().form not in ("w", "we")
    return at.before().is_tagged(f"prep:{case}") or len(at.last.form) != 4


def modifies_noun(at: Place) -> bool:
    """Whether a noun phrase goes on after the match: `po drugiej stronie`, `o 5 punktów`."""
    after = at.after()
    if after.gap >= LINE or is_capitalised(after):
        return False
    return after.form in _MEASURES or after.is_tagged(*_NOMINALS, "num", "brev")


def has_complement(at: Place) -> bool:
    """Whether a genitive follows, as in `drugi rok studiów`."""
    after = at.after()
    return after.gap < LINE and after.is_tagged(*_NOMINALS) and ":gen:" in after.token.tag


def is_labelled(at: Place) -> bool:
    """`art. 1999`, `druki nr 2015 i 2016`, `tel. 22 620 2010`."""
    if at.first.gap == PARAGRAPH:
        return False
    lemmas = at.lemmas_before(8)
    return next((x in _LABELS for x in lemmas if not (x in _LIST or x.isdigit())), False)


def is_called_a_date(at: Place) -> bool:
    """`z dnia 3.5.24`, `termin płatności: 3.5.24`."""
    return not _DATE_LABELS.isdisjoint([x for x in at.lemmas_before(4) if x.isalpha()][:2])


def is_deadline(at: Place) -> bool:
    """`termin zapłaty: 29.03`, `deadline to 15.04`."""
    lemmas = list(takewhile(str.isalpha, (x for x in at.lemmas_before(3) if x not in ":-")))
    return not _DEADLINES.isdisjoint(lemmas[:2])


def numbers_document(at: Place) -> bool:
    """Invoices are numbered by month and year: `FV/12/03/2024`, `faktura nr 5/01/2024`."""
    before, after = at.before(), at.after()
    is_glued = at.first.gap == before.gap == GLUED and before.form in "/-"
    has_prefix = is_glued and at.before(2).token.text.isupper()
    has_suffix = after.form == "/" and at.after(2).gap == GLUED and at.after(2).form.isalpha()
    is_named = at.first.gap < LINE and not _DOCUMENTS.isdisjoint(at.lemmas_before(1))
    return has_prefix or has_suffix or (is_named and at.words[at.start + 1].form == "/")


def follows_each(at: Place) -> bool:
    """`czwartek` in `w każdy wtorek i czwartek`."""
    for back in range(1, 14, 2):
        if at.before(back).form not in LINKS or "WEEKDAY_NAME" not in at.before(back + 1).symbols:
            return back > 1 and at.before(back).form.startswith("kazd")
    return False


def opens_with_weekdays(at: Place) -> bool:
    """`we wtorki i soboty`. `piątki` are also fives, and `soboty` is also a genitive singular."""
    word, before = at.first, at.before()
    if before.form in LINKS and "WEEKDAY_NAME" in at.before(2).symbols:
        cued = at.before(2).can_be("pl:acc") and at.before(3).form not in ("od", "do", "z")
    else:
        cued = before.form in ("w", "we", "wszystkie")
        # Typed without its diacritic, `w niedzielę` looks like the plural.
        is_bare = word.can_be("sg:acc") and all(t.text.isascii() for t in at.tokens_after(30))
        if is_bare and before.form != "wszystkie" and not is_in_timetable(at):
            return False
    return (cued and word.can_be("pl:acc")) or word.form.endswith("ami")


def is_in_timetable(at: Place) -> bool:
    near = at.tokens[max(at.first.index - _TIMETABLE_REACH, 0) : at.first.index + _TIMETABLE_REACH]
    return bool(_OF_TIMETABLES.search(fold(" ".join(token.text for token in near).lower())))


def names_weekdays(at: Place) -> bool:
    """Whether an hour after the first word recurs: `w soboty 9:00`, unlike `od soboty 9:00`."""
    word = at.first
    if "WEEKDAY_NAME" not in word.symbols or not word.can_be("pl:acc"):
        return False
    if word.form.endswith("e"):  # `w niedziele` is often one day
        return is_in_timetable(at) and not at.before().is_tagged("adj")
    is_listed = word.gap >= LINE or not at.before().form.isalnum()
    return opens_with_weekdays(at) or (is_listed and at.before().form != "-")


def ends_weekdays(at: Place, place: int) -> bool:
    """Whether the word at a `place` in or near the match closes a range: `pn.-pt`.

    Or a pair with hours: `wt. i czw. 10-14`, unlike `wiatr pn. i pn.-zach.`
    """
    if _WEEKDAYS.isdisjoint(at.words[place].symbols):
        return False
    *firsts, link = at.words[place - 3 : place]
    first = firsts[0] if firsts[1].form == "." else firsts[1]
    following = (word.form for word in at.words[place + 1 : place + 4])
    has_hours = next((form for form in following if form not in ".:"), "").isdigit()
    is_linked = link.form in ("-", "do") or (link.form in ("i", ",", "/") and has_hours)
    return is_linked and not _WEEKDAYS.isdisjoint(first.symbols)


def is_among_weekdays(at: Place) -> bool:
    """`pon., śr. albo pt.`, `wt/czw`, unlike `wiatr pn. i pn.-zach.`"""
    own = _weekday(at.first)
    earlier = _weekday(at.before(2 + (at.before(2).form == ".")))
    later = _weekday(at.after(2))
    is_title = at.first.form == "pt" and any(t.text in QUOTES for t in at.tokens_after(2))
    follows = at.before().form in _WEEKDAY_LINKS and 0 < earlier < own and not is_title
    return follows or (at.after().form in _WEEKDAY_LINKS and own < later)


def _weekday(word: Word) -> int:
    return int(word.symbols.get("WEEKDAY_SHORT") or word.symbols.get("WEEKDAY_NAME", 0))


def opens_range_of_hours(at: Place) -> bool:
    """Whether a dash and a later hour follow, which count nothing."""
    opening, closing = at.last.form, at.after(2).form
    if not (opening.isdigit() and at.after().form == "-" and "DIGITS" in at.after(2).symbols):
        return False
    whole = Place(at.tokens, at.words, at.start, at.end + 2)
    goes_on = modifies_noun(whole) or is_measured(whole) or ends_inside(whole, ".,:/-")
    is_hour = has_minutes(at, at.end + 1) or not goes_on
    rises = int(opening) < int(closing) <= 24 or is_overnight(int(opening), int(closing))
    return len(closing) <= 2 and rises and is_hour


def is_overnight(opening: int, closing: int) -> bool:
    return 18 <= opening <= 23 and closing <= 8


def has_minutes(at: Place, place: int) -> bool:
    """Whether the number at a `place` opens a clock's figures, and no date's or price's."""
    if place + 3 >= len(at.words):
        return False
    mark, minutes = at.words[place + 1 : place + 3]
    usual = _MINUTES if mark.form == ":" else _QUARTERS if mark.form == "." else ()
    if minutes.form not in usual or max(mark.gap, minutes.gap) > GLUED:
        return False
    whole = Place(at.tokens, at.words, place, place + 3)
    return not (counts_something(whole) or is_measured(whole) or ends_inside(whole, ".:/"))


def is_result(at: Place) -> bool:
    """Whether figures like `3:45:12` tell how long something took."""
    return at.before().form == "w" or at.lemmas_before(1) in (["czas"], ["rekord"])


def is_score(at: Place) -> bool:
    """`wygrali 21:19`. The earlier sets of a list do not count towards the distance."""
    lemmas = at.lemmas_before(20)
    listed = sum(1 for _ in takewhile(lambda x: x.isdigit() or x in (":", ",", "i"), lemmas))
    return not _GAMES.isdisjoint(lemmas[: listed + 8 if ":" in lemmas[1:listed] else 8])


def is_minute_of_play(at: Place) -> bool:
    """Whether `w 85 min` is a moment of a match, rather than the time that something takes."""
    if at.before().form != "w" or not at.first.form.isdigit():
        return False
    lemmas = at.lemmas_before(12) + [fold(token.lemma) for token in at.tokens_after(12)]
    return not _PLAY.isdisjoint(lemmas)


def starts_inside(at: Place, marks: str = ".,:/") -> bool:
    """Whether the match is the tail of a longer number or code: `2016/679`, `A380`."""
    before = at.before()
    if at.first.gap != GLUED:
        return False
    if before.form in marks and before.gap == GLUED:
        return at.before(2).form.isdigit()
    return before.form.isalnum() or before.form in "#@_=+" or before.index == at.first.index


def ends_inside(at: Place, marks: str = ".,:/") -> bool:
    after = at.after()
    if after.gap != GLUED:
        return False
    if after.form in marks and at.after(2).gap == GLUED:
        return at.after(2).form.isdigit()
    return after.form.isalnum() or after.index == at.last.index
