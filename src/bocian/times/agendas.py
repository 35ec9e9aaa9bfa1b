"""Weekdays that are told in order, and so share a week: `w poniedziałek jadę, w piątek wracam`.

Each by itself is the nearest, which in midweek would put that Friday before that Monday.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bocian.document import Document
from bocian.morphology.spelling import fold
from bocian.times import frames
from bocian.times.meanings import Mention, Point
from bocian.times.neighbours import folded
from bocian.times.story import Story
from bocian.times.tense import FUTURE, PAST

#: After these a weekday is only referred to.
_REFERRING = folded("z ze sprzed po przed niż")
#: In tokens, from one day to the next.
_REACH = 40


def anchors(
    doc: Document, story: Story, mentions: Sequence[Mention]
) -> Iterator[tuple[int, tuple[Mention, int]]]:
    """For each such weekday's start, the one that fixes its week, and which way it lies from that.

    A plan counts from its first day and a report from its last. Two days are enough only for a
    plan in one sentence, as a report often compares a day with an earlier one.
    """
    for run in _runs(doc, mentions):
        for is_past, own in groupby(run, lambda day: story.tense(day).direction == PAST):
            days = list(own)
            is_plan = not is_past and story.sentence(days[0]) == story.sentence(days[-1])
            count = sum(not day.continues for day in days)
            if count > 2 or (is_plan and count == 2):
                anchor = (days.pop(), PAST) if is_past else (days.pop(0), FUTURE)
                yield from ((day.start, anchor) for day in days)


def _runs(doc: Document, mentions: Sequence[Mention]) -> list[list[Mention]]:
    runs: list[list[Mention]] = []
    last = 0
    for mention in mentions:
        is_adjective = doc.tokens[mention.token].tag.startswith("adj")
        if not isinstance(point := mention.meaning, Point) or is_adjective:
            continue
        if not (last or point.weekday):
            continue
        date = point._replace(clock=None, second=None, twelve=None, part=None)
        if (
            date.weekday
            and date == Point(weekday=date.weekday)
            and mention.before not in _REFERRING
        ):
            if not (0 < last < date.weekday and _follows(doc, runs[-1][-1], mention)):
                runs.append([])
            runs[-1].append(mention)
            last = date.weekday
        elif date != Point():
            last = 0
    return [run for run in runs if len(run) > 1]


def _follows(doc: Document, earlier: Mention, later: Mention) -> bool:
    if later.token - earlier.token > _REACH:
        return False
    between = doc.tokens[earlier.token : later.token]
    return frames.CONTRASTS.isdisjoint(fold(token.lemma.lower()) for token in between)
