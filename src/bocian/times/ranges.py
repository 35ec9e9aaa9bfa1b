"""Ranges and lists, whose members borrow from each other: `od 3 do 5 maja`, `1987-94`."""

from bisect import bisect_right
from collections.abc import Iterator
from operator import attrgetter
from typing import Any

from bocian.morphology.spelling import fold
from bocian.times import hour_lists, length_lists
from bocian.times.chart import Cell
from bocian.times.meanings import Length, Meaning, Point, Recurrence, length
from bocian.times.neighbours import (
    LINKS,
    agree,
    counts_something,
    ends_inside,
    folded,
    is_capitalised,
    is_labelled,
    starts_inside,
)
from bocian.times.rules.paired_hours import MOVING
from bocian.times.words import GLUED, LINE, Match, Place

CONNECTORS = {"-", "/", ",", "do", "i", "a", "oraz", "lub", "albo", "czy", "bądź", "na"}
_FOLDED = folded(" ".join(CONNECTORS))
#: The most words that the borrowing member of a range may have.
_LONGEST_MEMBER = 6
_VERB_REACH = 6
_END = attrgetter("end")


def complete(matches: list[Match], island: Place, chart: list[Cell]) -> list[Match]:
    """Add the bare numbers that are joined to a match, and mark what is joined."""
    done: list[Match] = []
    for match in matches:
        if done and match.start < done[-1].end:
            continue
        members = [match]
        while member := _opening(members[-1], done[-1] if done else None, island, chart):
            members[-1].continues = True
            members.append(member)
            if done and done[-1].end > member.start:
                replaced = done.pop()
                is_alike = type(member.meaning) is type(replaced.meaning)
                member.continues = replaced.continues and is_alike
                if member == replaced and member.continues:
                    break  # what stands before it has borrowed already
        if isinstance(match.meaning, Length):
            members[:0] = length_lists.or_two(match, island, _following(matches, match))
            if len(members) > 1:
                length_lists.share_lead(members[::-1], island)
        if done and not members[-1].continues and _are_joined(done[-1], members[-1], island):
            _join(done[-1], members[-1])
            _share_part(done)
        done += reversed(members)
        while member := _closing(done[-1], _following(matches, done[-1]), island, chart):
            done.append(member)
        while closing := _closing_of_set(done[-1], island, chart):
            done.append(closing)
    return done


def _following(matches: list[Match], last: Match) -> Match | None:
    at = bisect_right(matches, last.end, key=_END)
    return matches[at] if at < len(matches) else None


def _connector(island: Place, start: int, end: int) -> str:
    """The word that joins what ends at `start` to what starts at `end`, if one does."""
    word = island.words[start]
    joins = end == start + 1 and word.form in _FOLDED and word.gap < LINE
    return word.form if joins else ""


def _are_joined(left: Match, right: Match, island: Place) -> bool:
    connector = _connector(island, left.end, right.start)
    if connector == "na":
        # `w nocy z soboty na niedzielę`, unlike `przełożono z soboty na czwartek`
        at = Place(island.tokens, island.words, left.start, right.end)
        return at.before(2).form.startswith(("noc", "polnoc")) or _is_night(at)
    return bool(connector) and (connector != "," or _rise(left.meaning, right.meaning))


def _is_night(at: Place) -> bool:
    """`z piątku na sobotę spadnie śnieg`."""
    first, last = (word.symbols.get("WEEKDAY_NAME", 0) for word in (at.first, at.last))
    is_next = bool(first) and last == first % 7 + 1 and at.before().form in ("z", "ze")
    near = {*at.lemmas_before(_VERB_REACH), *(fold(t.lemma) for t in at.tokens_after(_VERB_REACH))}
    return is_next and MOVING.isdisjoint(near)


def _rise(first: Meaning, second: Meaning) -> bool:
    """A comma joins a bare month or weekday to a later one: `w styczniu, lutym i marcu 2023`."""
    if not (isinstance(first, Point) and isinstance(second, Point)) or second.day:
        return False
    if first.month and first == Point(month=first.month):
        return first.month < (second.month or 0)
    is_bare = first == Point(weekday=first.weekday) and not (second.month or second.pick)
    return bool(is_bare and first.weekday and first.weekday < (second.weekday or 0))


def _join(left: Match, right: Match) -> None:
    first, second = left.meaning, right.meaning
    if not (isinstance(first, Point) and isinstance(second, Point)):
        return
    if first.clock and second.clock:
        right.continues = True
        if first.twelve and not first.part and first.clock <= second.clock:
            left.meaning = first._replace(part=second.part)
    elif first.short_decade and second.short_decade and first.century is None and not first.shift:
        left.meaning = second._replace(short_decade=first.short_decade, half=first.half)
    elif first.year and second.before_christ and first.year >= (second.year or 0):
        left.meaning = first._replace(before_christ=True)
    else:
        right.continues = any(
            getattr(first, field) and getattr(second, field)
            for field in ("month", "weekday", "division")
        )


def _share_part(done: list[Match]) -> None:
    """In `o 6, 7 i 8 wieczorem` the evening goes back from the last hour to the first."""
    for at in range(len(done) - 1, 0, -1):
        earlier, later = done[at - 1].meaning, done[at].meaning
        if not (done[at].continues and isinstance(earlier, Point) and isinstance(later, Point)):
            return
        if not (earlier.twelve and later.clock and later.part) or earlier.part:
            return
        _join(done[at - 1], done[at])


def _ending_at(chart: list[Cell], symbol: str, end: int, limit: int) -> Iterator[tuple[int, Any]]:
    """The matches of a symbol that end at `end`, the longest first."""
    for start in range(max(limit, end - _LONGEST_MEMBER), end):
        for stop, meaning in chart[start].get(symbol, ()):
            if stop == end:
                yield start, meaning


def _opening(
    match: Match, previous: Match | None, island: Place, chart: list[Cell]
) -> Match | None:
    """The number before `match` that borrows its noun: `3` in `3-5 maja`."""
    end = match.start - 1
    if end <= island.start or not (connector := _connector(island, end, match.start)):
        return None
    limit = island.start
    if previous:
        # What was taken for a year or an hour alone may yet turn out to open a range.
        words = island.words[previous.start : previous.end]
        figures = all(word.form.isdigit() or word.form == "." for word in words)
        limit = previous.start if figures and previous.end == end else previous.end
    for symbol in ("FIGURES", "SHORT_DATE", "CARDINAL", "WHICH", "HOUR", "HANGING"):
        for start, value in _ending_at(chart, symbol, end, limit):
            at = Place(island.tokens, island.words, start, end)
            if at.first.form.isdigit() and (starts_inside(at) or is_labelled(at)):
                continue
            if connector == "na" and at.before().form != "z":
                continue
            if borrowed := _borrow(at, connector, symbol, value, match.meaning):
                return Match(start, end, borrowed)
    return None


def _borrow(at: Place, connector: str, symbol: str, value: Any, full: Meaning) -> Meaning | None:
    second = at.after(2)
    opens_with_number = not length_lists.NUMBERS.isdisjoint(second.symbols)
    if isinstance(full, Length):
        amount, unit = full.parts[0]
        counted = symbol in ("CARDINAL", "HANGING") and opens_with_number and amount
        if not counted or connector in ("/", "a") or not 0 < value < (amount or 0):
            return None
        near = connector != "," or value + 1 == amount or length_lists.is_long(at)
        return full._replace(parts=length(value, unit).parts) if near else None
    if isinstance(full, Recurrence):
        is_nth = symbol == "WHICH" and opens_with_number and connector != "na"
        on = _borrow_place(value, full.on) if is_nth else None
        return on and full._replace(on=on)
    if symbol in ("FIGURES", "HOUR"):
        cued = symbol == "FIGURES" or at.before().form in ("od", "miedzy", "o")
        if not (full.clock and cued) or connector in (",", "/", "na") or full.day:
            return None
        earlier = value.twelve and value.clock <= full.clock
        return value._replace(part=full.part if earlier else None)  # type: ignore[no-any-return]
    if symbol == "SHORT_DATE":
        return value if full.day and not full.clock and opens_with_number else None
    if symbol != "WHICH" or not opens_with_number or value < 1:
        return None
    return _borrow_date(at, connector, value, full)


def _borrow_place(number: int, full: Point) -> Point | None:
    """`od 1 do 15 każdego miesiąca`, `w pierwszą i trzecią sobotę maja`."""
    if full.nth:
        return full._replace(nth=number) if 0 < number < full.nth else None
    return full._replace(day=number) if 0 < number < (full.day or 0) and not full.month else None


def _borrow_date(at: Place, connector: str, number: int, full: Point) -> Point | None:
    if full.nth:
        return _borrow_place(number, full)
    roman = "ROMAN" in at.first.symbols
    if full.day and not roman:
        # `ul. Długa 6, 22 listopada`, `o 18, 22 listopada`
        is_house = is_capitalised(at.before()) and not at.before().is_tagged("prep")
        if connector == "," and (is_house or at.before().form == "o"):
            return None
        day = Point(day=number, month=full.month, year=full.year, short_year=full.short_year)
        if number < full.day:
            return day._replace(shift=full.shift)
        # `od 28 do 3 maja` starts in April, which the closing date's year will place.
        crosses = number <= 31 and connector in ("do", "na") and full.month
        return Point(day=number, month=((full.month or 0) - 2) % 12 + 1) if crosses else None
    if full.month:
        fits = roman and "ROMAN" in at.after(2).symbols and number < full.month
        return full._replace(month=number) if fits else None
    if full.division:
        fits = full.division[1].isdigit() and number < int(full.division[1])
        return full._replace(division=f"{full.division[0]}{number}") if fits else None
    if full.year and not roman:
        apart = (number - full.year) if full.before_christ else (full.year - number)
        near = 0 < apart < (500 if connector in ("-", "do") else 100) and not full.half
        return full._replace(year=number) if near and (number > 99 or full.before_christ) else None
    if full.century is not None and full.short_decade is None:
        near = abs(full.century + 1 - number) < 10 and roman == ("ROMAN" in at.after(2).symbols)
        return full._replace(century=number - 1, half=None) if near else None
    return None


def _closing(
    match: Match, following: Match | None, island: Place, chart: list[Cell]
) -> Match | None:
    """The number after `match` that borrows from it: `94` in `1987-94`."""
    point, start = match.meaning, match.end + 1
    if not isinstance(point, Point) or start >= island.end:
        return None
    if not (connector := _connector(island, match.end, start)) or connector == "na":
        return None
    roman = point.century is not None and "ROMAN" in island.words[match.end - 1].symbols
    symbol = (
        "HOUR" if point.clock else "TENS" if point.short_decade else "ROMAN" if roman else "INTEGER"
    )
    for end, value in sorted(chart[start].get(symbol, ()), key=lambda found: -found[0]):
        at = Place(island.tokens, island.words, start, end)
        if following and following.start < end:
            dotted = following.end == end and symbol == "HOUR" and len(at) == 3
            if not dotted:
                return None
        if counts_something(at) and len(at) == 1 and at.last.form.isdigit():
            return None
        if symbol == "HOUR":
            listed = connector in (",", "/", "i", "a", "oraz") and len(at) == 1
            cued = island.words[match.start - 1].form.startswith(("miedzy", "pomiedzy", "godz"))
            is_paired = cued and connector in ("i", "a")
            if listed and not (is_paired or _is_next_hour(at, point, value)):
                return None
            twelve = value.twelve if point.twelve or value.clock < (point.clock or ()) else None
            return Match(start, end, value._replace(twelve=twelve), True)
        if symbol == "ROMAN":
            # `w wiekach XV i XVI`
            later = 0 < value - 1 - (point.century or 0) < 10
            return Match(start, end, Point(century=value - 1)) if later else None
        if symbol == "TENS":
            return _closing_decade(match, at, value, chart)
        if not ends_inside(at) and (closing := _closing_date(at, connector, value, point)):
            return Match(start, end, closing, True)
    return None


def _is_next_hour(at: Place, last: Point, own: Point) -> bool:
    """`11` in `o 9, 11 i 13`, and the second `14` in `6-14, 14-22`."""
    assert last.clock and own.clock
    rises = own.clock > last.clock or (own.clock == last.clock and at.after().form == "-")
    is_alike = (at.first.form + at.before(2).form).isdigit() or agree(at.before(2), at.first)
    is_linked = at.before().form in LINKS and GLUED < at.first.gap < LINE
    return rises and is_alike and is_linked and bool(hour_lists.members(at))


def _closing_of_set(match: Match, island: Place, chart: list[Cell]) -> Match | None:
    """`codziennie w godz. 8-16`."""
    days = match.meaning
    if not isinstance(days, Recurrence) or not days.on.clock:
        return None
    closing = _closing(Match(match.start, match.end, days.on), None, island, chart)
    if not (closing and isinstance(closing.meaning, Point)):
        return None
    on = days.on._replace(clock=closing.meaning.clock, twelve=closing.meaning.twelve)
    return Match(closing.start, closing.end, days._replace(on=on))


def _closing_decade(match: Match, at: Place, tens: int, chart: list[Cell]) -> Match:
    """`lat 60. i 70. XX wieku`."""
    decade, end = Point(short_decade=tens), at.end
    if centuries := chart[end].get("CENTURY"):
        end, century = max(centuries, key=lambda found: found[0])
        decade = century._replace(short_decade=tens)
    closing = Match(at.start, end, decade)
    _join(match, closing)
    return closing


def _closing_date(at: Place, connector: str, number: int, point: Point) -> Point | None:
    if point.day:
        # `Lipiec 13-15`
        month_first = at.before(2).form.isdigit() and point.year is None and point.month
        fits = month_first and connector in ("-", "do") and point.day < number <= 31
        return point._replace(day=number) if fits else None
    if point.year is None or point.month or point.before_christ or not at.before(2).form.isdigit():
        return None
    if len(at.first.form) == 2 and connector in ("-", "/"):
        year = point.year - point.year % 100 + number
        year += 100 * (year < point.year and point.year % 100 > 89 and number < 20)
        tight = at.first.gap == GLUED or connector == "-"
        return Point(year=year) if tight and year > point.year else None
    near = 0 < number - point.year < (300 if connector in ("-", "do") else 100)
    return Point(year=number) if near and number > 99 else None
