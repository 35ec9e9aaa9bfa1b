"""A bare number that another hour shows to be one: `przesunięte z 10 na 11:30`, `15 czy 16:30`."""

from bocian.times.chart import FOUND, Rules
from bocian.times.errands import FILLING
from bocian.times.meanings import Point
from bocian.times.neighbours import (
    ends_inside,
    folded,
    has_minutes,
    is_labelled,
    modifies_noun,
    starts_inside,
)
from bocian.times.words import GLUED, Place, Word

rule = Rules()

MOVING = folded(
    "przełożyć przekładać przełożenie przesunąć przesuwać przesunięcie przenieść przestawić"
)
#: These need a noun for what has an hour, as prices change too.
_CHANGING, _TIMED = folded("zmienić zmieniać zmiana"), FILLING | folded("godzina termin budzik")
#: Without one of these or minutes, `z 14 na 16` may be two days of a month.
_OF_ONE_DAY = folded("godzina dziś dzisiaj dzisiejszy jutro jutrzejszy budzik")
_CHOICES = ("czy", "lub", "albo")
_WAKING = {str(hour) for hour in range(5, 24)}
_REACH, _MOST_APART = 8, 8


@rule(FOUND, "HOUR")
def _paired_hour(at: Place, clock: Point) -> Point | None:
    if at.first.form not in _WAKING or starts_inside(at):
        return None
    is_paired = _is_moved_from(at) or (len(at) == 1 and (_is_moved_to(at) or _opens_pair(at)))
    return clock._replace(twelve=None) if is_paired else None


def _is_moved_from(at: Place) -> bool:
    if (at.before().form, at.after().form) != ("z", "na") or at.after(2).form not in _WAKING:
        return False
    if has_minutes(at, at.end + 1) or has_minutes(at, at.start):
        return _is_moved(at)
    return _is_whole(Place(at.tokens, at.words, at.end + 1, at.end + 2)) and _is_moved_in_day(at)


def _is_moved_to(at: Place) -> bool:
    if at.before().form != "na" or not at.before(2).form.isdigit() or not _is_whole(at):
        return False
    if at.before(3).form == "z":
        return at.before(2).form in _WAKING and _is_moved_in_day(at)
    return at.start > 3 and has_minutes(at, at.start - 4) and _is_moved(at)


def _is_moved(at: Place) -> bool:
    near = set(at.lemmas_before(_REACH))
    return bool(near & MOVING or (near & _CHANGING and near & _TIMED))


def _is_moved_in_day(at: Place) -> bool:
    return _is_moved(at) and not _OF_ONE_DAY.isdisjoint(at.lemmas_before(_REACH))


def _is_whole(at: Place) -> bool:
    is_day = "MONTH_NAME" in at.after().symbols
    return not (is_day or modifies_noun(at) or ends_inside(at, ".,:/-"))


def _opens_pair(at: Place) -> bool:
    """`10-11:30`, unlike the room in `sala 10 - 11:30`."""
    link, later = at.after(), at.after(2).form
    is_linked = link.form in _CHOICES or (link.form == "-" and link.gap == GLUED)
    if not (is_linked and later in _WAKING and has_minutes(at, at.end + 1)):
        return False
    is_near = 0 <= int(later) - int(at.first.form) <= _MOST_APART
    return is_near and not is_labelled(at) and not _may_be_numbered(at.before())


def _may_be_numbered(word: Word) -> bool:
    return word.is_tagged("subst", "brev") and FILLING.isdisjoint(folded(word.token.lemma.lower()))
