"""A day that follows an hour in its sentence, and is not that hour's: `będę o 15, a jutro o 9`."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile

from bocian.document import Document
from bocian.morphology.spelling import fold
from bocian.records import Token
from bocian.times import frames
from bocian.times.meanings import Mention, Point
from bocian.times.neighbours import folded

_OPENERS = folded("; ale lecz natomiast zaś więc bo gdyż ponieważ że iż choć chociaż")
_TO_WEEKDAY = re.compile(r"[,;]?\s(?:a )?(?:we? )?", re.IGNORECASE)
_TO_OWN_HOUR = re.compile(r"[,:]?(?:\s[^\s,;()]{1,9}){0,3}\s")
#: This stands for a day's hours.
_CLOSED = re.compile(r"[:\s–-]{1,3}(?:nieczynn|zamkni)", re.IGNORECASE)
#: In tokens: the way from an hour to a day, and from either to its verb.
_REACH, _VERB_REACH = 60, 8


def is_apart(doc: Document, mentions: Sequence[Mention], index: int, later: int) -> bool:
    """Whether the `later` day is in another clause than the hour, or has hours of its own."""
    hour, day, tokens = mentions[index], mentions[later], doc.tokens
    between = tokens[max(hour.token, day.token - _REACH) : day.token]
    if any(_opens_clause(*pair) for pair in pairwise(between)):
        return True
    if not (commas := [at for at, token in enumerate(between) if token.text == ","]):
        return False
    before = _up_to_mark(reversed(tokens[max(hour.token - _VERB_REACH, 0) : hour.token]))
    after = _up_to_mark(tokens[day.token : day.token + _VERB_REACH])
    clauses = [*before, *between[: commas[0]]], [*between[commas[-1] :], *after]
    has_verbs = all(any(t.tag.startswith(frames.FINITE) for t in own) for own in clauses)
    return has_verbs or (_has_clock(hour) and _has_hours(doc, mentions, later))


def are_usual_hours(doc: Document, mentions: Sequence[Mention], index: int) -> bool:
    """Those of all days but a weekday that follows them: `czynne 10-18, w sobotę 9-13`."""
    later = index + 1
    while later < len(mentions) and mentions[later].continues:
        later += 1
    if not index + 1 < later < len(mentions):
        return False
    day = mentions[later].meaning
    is_weekly = isinstance(day, Point) and day.weekday and not (day.day or day.pick or day.shift)
    is_near = _TO_WEEKDAY.fullmatch(doc.text, mentions[later - 1].end, mentions[later].start)
    return bool(is_weekly and is_near) and _has_hours(doc, mentions, later)


def _opens_clause(before: Token, token: Token) -> bool:
    """`a` needs its comma, as it has none in `między 9 a 10`."""
    return fold(token.lemma) in _OPENERS or (before.text, token.lemma) == (",", "a")


def _up_to_mark(tokens: Iterable[Token]) -> Iterable[Token]:
    return takewhile(lambda token: token.text not in ",;.!?", tokens)


def _has_hours(doc: Document, mentions: Sequence[Mention], index: int) -> bool:
    day = mentions[index]
    if _has_clock(day) or _CLOSED.match(doc.text, day.end):
        return True
    hours = filter(_has_clock, mentions[index + 1 : index + 2])
    return any(_TO_OWN_HOUR.fullmatch(doc.text, day.end, hour.start) for hour in hours)


def _has_clock(mention: Mention) -> bool:
    return isinstance(mention.meaning, Point) and bool(mention.meaning.clock)
