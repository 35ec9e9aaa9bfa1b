"""`15.10` may be a date, an hour, an amount or a section. This finds where the text shows which.

It reads farther than a rule of the grammar can. What it leaves open, the rules settle.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from bocian.document import Document
from bocian.morphology.spelling import fold
from bocian.records import Token
from bocian.times.calendar import DAY, exists
from bocian.times.meanings import Point
from bocian.times.neighbours import EVENTS, HAVING

#: The symbols that a pair's full stop gets: it parts a date, an hour, or neither.
DATE_DOT, HOUR_DOT, NUMBER_DOT = "DateDot", "HourDot", "NumberDot"

_REACH = 60
_SIGN = re.compile(r"\.(?<=\d\.)(?:0[1-9]|1[0-2])(?!\d)")
_PAIR = re.compile(
    r"(?<![\w.:])(?<!\d,)([0-9]{1,2})\.([0-9]{2})(\.(?:[0-9]{2}){1,2})?(?![\w%]|[.,:/]\d)"
)
_JOINER = re.compile(r"\.?(?: ?([-–—]) ?|, ?| (?:(do|a)|i|oraz|lub|albo|czy) )", re.IGNORECASE)
_HEADING = re.compile(r"^[ \t]*([1-9][0-9]?)\.(9|1[0-2])\.?\s", re.MULTILINE)

# The patterns below read text in lower case and without diacritics.
_SENTENCE_END = re.compile(r"\n|[!?] |\w{4}\. ")
_OPENING = re.compile(r"(?:^|\n|[.!?] )[-–•* \t]*(?:a |czy )?$")
_BEFORE_HOUR = re.compile(r"\b(?:o|ok\.?|okolo|kolo|g\.|godz\w*\.?:?(?: od| do)?) ?$")
_BEFORE_DATE = re.compile(
    r"\b(?:od|do|miedzy|pomiedzy|po|przed|na|z|dniach|juz|dopiero|najpozniej) $"
)
#: What changes from one number to another: an amount, or a program's version.
_CHANGING = (
    r"(?:wzros|spad)l\w?|ios|macos|php|firmware"
    r"|(?:ubuntu|python|android|windows|django|kernel|jadr|sterownik|bios)\w{0,2}"
)
_BEFORE_NUMBER = re.compile(rf"\b(?:wersj\w+ (?:\S+ do )?|(?:{_CHANGING}) (?:z|(?:z \S+ )?do) )$")
_HOUR_FOLLOWS = re.compile(
    r"\.?,? (?:(?:(?:o|od|do|w|po|przed|ok\.|okolo|miedzy) )?(?:godz|g\.)"
    r"|(?:od|do|po|przed) \d\d?:\d\d|(?:od|miedzy) \d\d?(?:\.\d\d)?(?: do | a | ?[-–] ?)\d)"
)
_WEEKDAY_FOLLOWS = re.compile(r"\.? \((?:po?n|wt|sr|czw|pt|piat|so?b|nd|niedz)\w*\.?\)")
_PART_FOLLOWS = re.compile(r" (?:rano|wieczorem|po poludniu|przed poludniem|w nocy)\b")
_UNIT_FOLLOWS = re.compile(r" ?(?:[%€$£°]|(?:zl|pln|eur|usd|proc|pkt|sek|s|m|km|kg|h|lts)\b)")
_OF_TIMETABLES = re.compile(
    r"\b(?:lekcj|przerw|pociag|autobus|tramwaj|odjazd|odjezdz|przyjazd|odlot|wschod|zachod)"
)
#: After these a round pair is an hour, unless the day that it would name is near.
_OF_ONE_DAY = re.compile(
    r"\b(?:pracuj|(?:za|od)dzwon|bede|jestem|przyj[da]|wpadn|czekam|obiad|czynn)"
)
#: After these only a preposition or an event makes a pair a date: `nowe ceny od 1.10`.
_OF_AMOUNTS = re.compile(
    r"\b(?:punk|rozdz|tabel|rysun|zad(?:\b|ani)|cen[aeiy]|koszt|kwot|kurs|sredni|ocen|wynik|wyni?os"
    r"|rekord|czasem|wag[aei]|\w*biegl|skoczyl|poziom|wartos|to \d|to $|niz $|w $)"
)
_WEEKDAYS = "poniedzial|wtor|srod|czwart|piat|sobot|niedziel"
_WEEKDAY_BEFORE = re.compile(rf"\b({_WEEKDAYS})\w\w? $")
_A_DAY = re.compile(
    rf"\b(?:dzis|dzisiaj|jutro|wczoraj|codziennie|(?:{_WEEKDAYS})(?:ek|ki|[aey]))\b"
)
#: As minutes these are round, so an hour is as likely as May or October.
_ROUND = (5, 10)
_WAKING_HOURS = range(6, 25)
#: Days from the document's: those among which a weekday's date is sought, and those planned for.
_NEAR, _SOON = range(-120, 240), range(-7, 45)
_START = attrgetter("start")


class _Pair(NamedTuple):
    start: int
    dot: int
    end: int
    day: int
    month: int
    has_year: bool

    @property
    def is_date(self) -> bool:
        return 1 <= self.month <= 12 and exists(Point(month=self.month, day=self.day))

    @property
    def is_round_hour(self) -> bool:
        return self.month in _ROUND and self.day in _WAKING_HOURS and not self.has_year


def readings(doc: Document) -> dict[int, str]:
    """The symbol of each full stop whose pair is settled, by its offset."""
    if not _SIGN.search(doc.text):
        return {}
    found = {dot: symbol for chain in _chains(doc.text) for dot, symbol in _settle(doc, chain)}
    return found | dict.fromkeys(_sections(doc.text), NUMBER_DOT)


def _sections(text: str) -> Iterator[int]:
    """`6.10.` opens a section if `6.9.` has opened one."""
    last: dict[str, int] = {}
    for heading in _HEADING.finditer(text):
        chapter, number = heading[1], int(heading[2])
        if number == 9 or last.get(chapter) == number - 1:
            last[chapter] = number
            yield heading.end(1)


def _chains(text: str) -> Iterator[list[_Pair]]:
    """The pairs of each range or list: `12.04, 19.04 i 26.04`."""
    chain: list[_Pair] = []
    for found in _PAIR.finditer(text):
        if chain and not _JOINER.fullmatch(text, chain[-1].end, found.start()):
            yield chain
            chain = []
        day, month = int(found[1]), int(found[2])
        chain.append(_Pair(found.start(), found.end(1), found.end(), day, month, bool(found[3])))
    if chain:
        yield chain


def _settle(doc: Document, chain: Sequence[_Pair]) -> Iterator[tuple[int, str]]:
    first, last = chain[0], chain[-1]
    after = fold(doc.text[last.end : last.end + _REACH].lower())
    if last.is_date and not last.is_round_hour and _WEEKDAY_FOLLOWS.match(after):
        yield last.dot, DATE_DOT
    if not first.is_date or _UNIT_FOLLOWS.match(after):
        return
    before = fold(doc.text[max(first.start - _REACH, 0) : first.start].lower())
    if _BEFORE_HOUR.search(before) or _are_round_hours(doc, chain, before, after):
        yield from ((pair.dot, HOUR_DOT) for pair in chain if len(chain) > 1 and not pair.has_year)
    elif before.endswith("/"):  # `21/22.03`, unlike a code
        if re.search(rf"(?<![\w./-])0?{first.day - 1}/$", before):
            yield first.dot, DATE_DOT
    elif _BEFORE_NUMBER.search(before):
        yield from ((pair.dot, NUMBER_DOT) for pair in chain if not pair.has_year)
    elif _has_its_hour(doc.text, chain, before):
        yield first.dot, DATE_DOT
    elif all(pair.is_date for pair in chain):
        is_sure = (last.has_year and not first.has_year) or _HOUR_FOLLOWS.match(after)
        if is_sure or (not first.has_year and _reads_as_dates(doc, chain, before, after)):
            yield from ((pair.dot, DATE_DOT) for pair in chain)


def _are_round_hours(doc: Document, chain: Sequence[_Pair], before: str, after: str) -> bool:
    """Whether pairs that would do for May or October tell of one day's doings."""
    if not all(pair.is_round_hour for pair in chain) or _HOUR_FOLLOWS.match(after):
        return False
    if _WEEKDAY_BEFORE.search(before) or _has_its_hour(doc.text, chain, before):
        return False
    first, last, clause = chain[0], chain[-1], _SENTENCE_END.split(before)[-1]
    is_lesson = last.month != first.month and 0 < last.day - first.day <= 2  # `8.10-9.05`
    is_daily = _A_DAY.search(clause) or (
        _OF_ONE_DAY.search(clause) and not _named(first, doc, _SOON)
    )
    return bool(is_lesson or is_daily or _PART_FOLLOWS.match(after)) or _is_timetable(before, after)


def _has_its_hour(text: str, chain: Sequence[_Pair], before: str) -> bool:
    """`do 10.05 do 12.30`, `12.04, 18.10`."""
    if len(chain) != 2:
        return False
    first, second = chain
    joiner = text[first.end : second.start].strip().lower()
    if joiner == "do":
        return before.endswith("do ")
    return joiner == "," and second.is_round_hour and not first.is_round_hour


def _reads_as_dates(doc: Document, chain: Sequence[_Pair], before: str, after: str) -> bool:
    """Of pairs that the calendar has, by the plain text around them."""
    first, clause = chain[0], _SENTENCE_END.split(before)[-1]
    if (weekday := _WEEKDAY_BEFORE.search(before)) and doc.date and len(chain) == 1:
        day = _named(first, doc, _NEAR)  # `w piątek 15.05` is a date if that day is a Friday
        return day is not None and day.weekday() == _WEEKDAYS.split("|").index(weekday[1])
    preceding, following = _neighbours(doc, chain)
    is_range = len(chain) > 1 and bool((j := _JOINER.match(doc.text, first.end)) and j.lastindex)
    is_cued = bool(_BEFORE_DATE.search(before)) or (is_range and doc.text[first.end] == ".")
    is_cued = is_cued or (preceding is not None and _asks_when(preceding))
    if not is_cued and _OF_AMOUNTS.search(clause):
        return False
    if all(pair.is_round_hour for pair in chain):
        return is_cued or is_range
    if is_cued or _PART_FOLLOWS.match(after):
        return True
    if _is_timetable(before, after):
        return any(pair.day > 24 for pair in chain)
    is_marked = any(_looks_like_date(doc.text, pair) for pair in chain)
    if _OPENING.search(before):
        is_heading = following is not None and following.text.istitle()  # `1.02 Strony umowy`
        return is_marked or (doc.text[first.dot + 1] == "0" and not is_heading)
    is_counted = (
        following is not None and following.tag.startswith("subst") and ":gen" in following.tag
    )
    return is_marked and not is_counted and not _is_name(preceding)


def _named(pair: _Pair, doc: Document, steps: range) -> date | None:
    """The day that a pair names, among those so many `steps` from the document's."""
    with suppress(OverflowError):
        days = (doc.date + step * DAY for step in steps) if doc.date else ()
        return next((d for d in days if (d.day, d.month) == (pair.day, pair.month)), None)
    return None


def _is_timetable(before: str, after: str) -> bool:
    """By its words, or by a pair that can be no date and has no `o` or `godz.`"""
    text = f"{before} {after}"
    return bool(_OF_TIMETABLES.search(_SENTENCE_END.split(before)[-1])) or any(
        not 1 <= int(pair[2]) <= 12 and not _BEFORE_HOUR.search(text, 0, pair.start())
        for pair in _PAIR.finditer(text)
    )


def _looks_like_date(text: str, pair: _Pair) -> bool:
    """Few amounts look like `18.03`, `01.07` or `27.11`."""
    return text[pair.start] == "0" or pair.day > (12 if text[pair.dot + 1] == "0" else 24)


def _neighbours(doc: Document, chain: Sequence[_Pair]) -> tuple[Token | None, Token | None]:
    """The token before, past a colon or a dash, and the token after."""
    first = bisect_left(doc.tokens, chain[0].start, key=_START)
    end = bisect_left(doc.tokens, chain[-1].end, key=_START)
    before = [token for token in doc.tokens[max(first - 2, 0) : first] if token.text not in ":-–("]
    return before[-1] if before else None, doc.tokens[end] if end < len(doc.tokens) else None


def _asks_when(token: Token) -> bool:
    """`egzamin`, `wracam`, `odbędzie się`; but `jest 15.10` tells the time."""
    is_verb = token.tag.startswith(("fin", "inf")) and fold(token.lemma) not in {"byc", *HAVING}
    return is_verb or token.lemma == "się" or token.lemma.lower() in EVENTS


def _is_name(token: Token | None) -> bool:
    """`Ubuntu 22.04`, unlike `w Spodku 21.06`."""
    if token is None:
        return False
    return token.text.isalpha() and not token.lemma.islower() and ":loc" not in token.tag
