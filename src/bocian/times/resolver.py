"""Resolving a document's expressions in order, each against the date or the ones before it."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from bocian.document import Document
from bocian.times import (
    agendas,
    calendar,
    distances,
    endings,
    hours,
    later_days,
    occasions,
    placing,
    turns,
)
from bocian.times.calendar import Bounds
from bocian.times.frames import Frames
from bocian.times.meanings import MIDNIGHT, Length, Meaning, Mention, Point, Recurrence, Unit
from bocian.times.notation import on_clock
from bocian.times.placing import first_day, grain, is_recurring
from bocian.times.story import ASIDE, Story
from bocian.times.tense import FUTURE, PAST, PRESENT, Tense

#: What may stand between a duration and the date that it moves.
_BESIDE = re.compile(r"(?: temu)?,? (?:(?:we?|za) )?", re.IGNORECASE)
_FEW_WORDS = re.compile(r"(?: \w{1,20}){0,3} ")
#: How many later expressions an hour may look through for its day.
_LOOK_AHEAD = 3
#: How much earlier the century of two digits is sought after a verb in the past.
_YEARS_BACK = 10
#: An hour before dawn that follows an evening's is on the next day.
_DAWN = (6, 0)
#: A story that has reached December goes on in the next year's January.
_MONTHS_BACK = 6


class Resolved(NamedTuple):
    #: `None` if the expression falls off the calendar.
    meaning: Meaning | None
    bounds: Bounds | None = None


class Resolver:
    def __init__(self, doc: Document, mentions: Sequence[Mention]) -> None:
        self._doc = doc
        self._mentions = mentions
        self._story, self._frames = Story(doc), Frames(doc)
        self._today = self._story.today
        self._anchors = dict(agendas.anchors(doc, self._story, mentions))
        self._latest: deque[tuple[Mention, Meaning]] = deque(maxlen=occasions.REACH)

    def __iter__(self) -> Iterator[Resolved]:
        start = 0
        for end in range(1, len(self._mentions) + 1):
            if end == len(self._mentions) or not self._mentions[end].continues:
                for index, resolved in enumerate(self._resolve_group(range(start, end)), start):
                    if resolved.meaning:
                        self._latest.append((self._mentions[index], resolved.meaning))
                    yield resolved
                start = end

    def _resolve_group(self, group: range) -> Iterator[Resolved]:
        """One member of a range is placed by the context, and each other by its neighbour."""
        mentions = self._mentions
        if not isinstance(mentions[group[0]].meaning, Point):
            yield from (self._measure(mentions[index], index == group[-1]) for index in group)
            return
        framed = self._framed(group)
        lead = group[0] if framed else self._lead(group)
        points = {lead: self._place(lead, len(group) > 1, framed)}
        for index in range(lead + 1, group.stop):
            points[index] = self._place_beside(index, points[index - 1], FUTURE)
        for index in range(lead - 1, group.start - 1, -1):
            points[index] = self._place_beside(index, points[index + 1], PAST)
        for index in group:
            point = points[index]
            if point and calendar.exists(point):
                self._story.remember(
                    mentions[index], point, aside=len(group) > 1 and not point.clock
                )
                self._frames.note(mentions[index], point, is_framed=bool(framed))
                yield Resolved(point._replace(pick=None), calendar.bounds(point))
            else:
                yield Resolved(None)
        if len(group) > 1:
            self._frames.note_range(mentions[group[-1]], points[group[0]], points[group[-1]])

    def _point(self, index: int) -> Point:
        point = self._mentions[index].meaning
        assert isinstance(point, Point)
        return point

    def _framed(self, group: range) -> Point | None:
        if any(placing.is_stated(self._point(index)) for index in group):
            return None
        mention, point = self._mentions[group[0]], self._with_distance(group[0])
        return self._frames.within(mention, point, lambda: self._story.tense(mention, ranged=True))

    def _lead(self, group: range) -> int:
        if len(group) == 1 or self._point(group[0]).clock:
            return group[0]
        stated = (index for index in reversed(group) if placing.is_stated(self._point(index)))
        past = self._story.tense(self._mentions[group[0]], ranged=True).direction == PAST
        # A range of dates may have begun already, but one of weekdays is told from its start.
        weekly = not self._point(group[0]).month
        return next(stated, group[0] if past or weekly else group[-1])

    def _place(self, index: int, ranged: bool = False, framed: Point | None = None) -> Point | None:
        mention = self._mentions[index]
        point = hours.with_part(framed or self._with_distance(index), self._doc.tokens, mention)
        point = on_clock(self._after_last_hour(mention, point))
        try:
            if point.shift:
                point = placing.shifted(point, self._reference(mention, point))
            point = placing.with_century(point, self._century_guide(mention))
            if is_recurring(point):
                chosen = self._choose(mention, point, ranged)
                pair = self._mentions[index : index + 2]
                return endings.in_order(self._doc, self._story, pair, point, chosen)
            if point.has_time and point.vague != Unit.DAY and not grain(point):
                return self._on_its_day(index, point)
            if point.weekday and point.vague == Unit.WEEK and not self._point(index).shift:
                return point._replace(year=self._today.year if self._today else None)
            return calendar.settled(point)
        except (ValueError, OverflowError):
            return None

    def _after_last_hour(self, mention: Mention, point: Point) -> Point:
        """One who writes `o 18` means the morning by `o 8`, but may not by `o ósmej`."""
        last = self._story.in_sentence(mention)
        if not (last and last.point.clock) or grain(point) or point.shift:
            return point
        is_spelt = not self._doc.tokens[mention.token].text[0].isdigit()
        return hours.following(point, last.point.clock) if is_spelt else point

    def _with_distance(self, index: int) -> Point:
        """The point, moved by a duration that stands beside it: `w piątek dwa tygodnie temu`."""
        point = self._point(index)
        for first in range(max(index - 1, 0), min(index + 1, len(self._mentions) - 1)):
            left, right = self._mentions[first : first + 2]
            other = right if first == index else left
            if not isinstance(other.meaning, Length):
                continue
            moved = distances.inside(point, other.meaning)
            beside = _BESIDE.fullmatch(self._doc.text, left.end, right.start)
            is_anothers = other is right and beside and "," in beside[0] and self._leads(first + 1)
            if moved and beside and not (is_anothers or self._is_no_distance(other)):
                return moved
        return point

    def _leads(self, index: int) -> bool:
        """Whether a duration has a date in its own clause: `21 czerwca, za rok już 27 czerwca`."""
        if index + 1 == len(self._mentions):
            return False
        own, following = self._mentions[index : index + 2]
        is_near = _FEW_WORDS.fullmatch(self._doc.text, own.end, following.start)
        return bool(is_near and isinstance(following.meaning, Point) and grain(following.meaning))

    def _is_no_distance(self, mention: Mention) -> bool:
        """`zapłacił za trzy dni`, `od roku pracował tam`."""
        if mention.before not in ("za", "od"):
            return False
        return self._story.tense(mention, ranged=True) == Tense(PAST, True)

    def _place_beside(self, index: int, neighbour: Point | None, side: int) -> Point | None:
        point = self._point(index)
        try:
            day = first_day(neighbour) if neighbour and calendar.exists(neighbour) else None
            if neighbour and neighbour.clock and point.clock and not (grain(point) or point.shift):
                return hours.closing(point, neighbour, day)
            if day and is_recurring(point) and not point.pick:
                point = hours.with_part(point, self._doc.tokens, self._mentions[index])
                return placing.occurrence(on_clock(point), day, Tense(side, True))
        except (ValueError, OverflowError):
            return None
        return self._place(index, ranged=True)

    def _reference(self, mention: Mention, point: Point) -> Point | None:
        """What a shift is counted from."""
        assert point.shift
        steps, unit = point.shift
        # With no date to count from, `w tym roku` in a story is the story's year.
        story = (
            self._today is None and not steps and unit > Unit.DAY and self._story.setting(mention)
        )
        if not (point.anaphoric or story):
            return self._today
        return self._story.antecedent(mention, unit)

    def _century_guide(self, mention: Mention) -> int | None:
        point = mention.meaning
        assert isinstance(point, Point)
        if point.short_year is None and point.short_decade is None:
            return None
        story = self._story.setting(mention)
        if story and story.year and not story.before_christ:
            if story.year < 1900:
                return story.year + 50
            if self._doc.date is None:
                return max(story.year, 2000)
        if self._doc.date is None:
            return None
        # `było to w '39` is long ago, though `uchwalono budżet '25` may be next year's.
        is_over = point.short_year is not None and self._story.tense(mention) == Tense(PAST, True)
        return self._doc.date.year - _YEARS_BACK * is_over

    def _choose(self, mention: Mention, point: Point, ranged: bool) -> Point:
        """Which Friday, or which year's May."""
        unplaced = point._replace(pick=None)
        # `zimą ptaki odlatują` holds of every winter.
        is_inst = self._doc.tokens[mention.token].tag.startswith("subst:sg:inst")
        habit = point.division and is_inst and self._story.tense(mention) == Tense(PRESENT, True)
        if point.generic or (habit and point.pick is None and mention.before != "przed"):
            return unplaced
        story = self._story.setting(mention) if point.pick is None or point.anaphoric else None
        weekly = point.weekday and not point.month
        last = self._story.in_sentence(mention)
        if weekly and mention.before == "(" and last and last.point.day and last.point.year:
            # `14-15.04 (wt.-śr.)`
            return placing.occurrence(point, first_day(last.point) or date.min, Tense(PAST, True))
        if story and story.year:
            if placing.is_monthly(point):
                return unplaced._replace(year=story.year, month=story.month)
            if not weekly and not point.pick:
                turned = story.month and point.month and story.month - point.month > _MONTHS_BACK
                year = story.year + bool(turned and not story.before_christ)
                return calendar.settled(
                    unplaced._replace(year=year, before_christ=story.before_christ)
                )
            day = first_day(story) if story.day or not weekly else None
            if day and (point.pick or not self._story.is_topical):
                return placing.occurrence(point, day, Tense(FUTURE, True))
            if (
                not self._story.is_topical
                and self._story.scene
                and self._story.scene.sentence == self._story.sentence(mention)
            ):
                return unplaced
        if self._doc.date is None:
            return unplaced
        return self._nearest(mention, point, self._doc.date, ranged)

    def _nearest(self, mention: Mention, point: Point, today: date, ranged: bool) -> Point:
        anchor, side = self._anchors.get(mention.start, (None, None))
        if anchor and isinstance(anchor.meaning, Point):
            weekday = Point(weekday=anchor.meaning.weekday)
            day = first_day(placing.occurrence(weekday, today, self._story.tense(anchor)))
            return placing.occurrence(point, day or today, Tense(side, True))
        return placing.occurrence(point, today, self._story.tense(mention, ranged))

    def _on_its_day(self, index: int, point: Point) -> Point:
        """Give an hour the day named in its sentence, or the scene's, or the document's."""
        mention = self._mentions[index]
        sentence = self._story.sentence(mention)
        day: Point | None = None
        if (point.vague and point.generic) or self._follows_recurrence(index):
            return point
        if occasions.are_daily_hours(self._doc, self._mentions, index):
            return point
        if (last := self._story.in_sentence(mention)) and grain(last.point) == Unit.DAY:
            day = turns.agreeing_day(self._doc, self._story, mention, last)
            if point.clock and day.clock and point.clock <= _DAWN and day.clock >= hours.EVENING:
                return hours.closing(point, day, first_day(day))
            if mention.before == "do":
                day = hours.until(point, day)
        elif not (point.generic or later_days.are_usual_hours(self._doc, self._mentions, index)):
            day = self._day_ahead(index, sentence) or self._day_at_hand(mention, point)
        if day is None:
            return point
        return point._replace(
            year=day.year,
            month=day.month,
            day=day.day,
            weekday=day.weekday,
            before_christ=day.before_christ,
        )

    def _follows_recurrence(self, index: int) -> bool:
        """`w soboty do 14` tells of no one day."""
        if not index:
            return False
        previous, mention = self._mentions[index - 1 : index + 1]
        between = self._doc.text[previous.end : mention.start].split()
        return (
            isinstance(previous.meaning, Recurrence) and len(between) == 1 and between[0].isalpha()
        )

    def _day_ahead(self, index: int, sentence: int) -> Point | None:
        # `w nocy z 5 na 6 maja`
        own, end = self._point(index), self._mentions[index].end
        is_between = own.clock == MIDNIGHT.clock and self._doc.text.startswith((" z ", " ze "), end)
        night = own.part == "NI" or is_between
        for later in range(index + 1, min(index + 1 + _LOOK_AHEAD, len(self._mentions))):
            mention = self._mentions[later]
            point = mention.meaning
            if self._story.sentence(mention) != sentence or not isinstance(point, Point):
                break
            daily = grain(point) == Unit.DAY or (point.shift and point.shift[1] == Unit.DAY)
            if daily and (mention.before not in ASIDE or night):
                if later_days.is_apart(self._doc, self._mentions, index, later):
                    break
                day = self._place(later, ranged=night)
                return day if day and calendar.exists(day) else None
        return None

    def _day_at_hand(self, mention: Mention, point: Point) -> Point | None:
        day, first = self._day_behind(mention, point), self._story.opening(mention)
        is_other = day and occasions.is_elsewhen(self._doc, mention, first, self._latest, day)
        return None if is_other else day

    def _day_behind(self, mention: Mention, point: Point) -> Point | None:
        # `wstaję o świcie` tells of a habit.
        if point.part and self._story.tense(mention).direction in (PRESENT, None):
            same = self._story.day and self._story.sentence(mention) - self._story.day.sentence <= 1
            return self._story.day.point if self._story.day and same else None
        if self._story.day and self._story.day_holds():
            return turns.agreeing_day(self._doc, self._story, mention, self._story.day)
        return None if self._story.setting(mention) else self._today

    def _measure(self, mention: Mention, is_last: bool) -> Resolved:
        """A duration keeps its value; its bounds are those of the date that it points to."""
        duration = mention.meaning
        if isinstance(duration, Recurrence):
            on = hours.with_part(duration.on, self._doc.tokens, mention)
            return Resolved(duration._replace(on=on))
        if not isinstance(duration, Length) or not duration.direction:
            return Resolved(duration)
        if self._is_no_distance(mention):
            return Resolved(duration)
        reference = self._today
        if duration.anaphoric:
            reference = self._story.antecedent(
                mention, max(distances.precision(duration), Unit.DAY)
            )
        # `po roku` counts from an event, which is seldom the writing of the text.
        if reference is None or (mention.before == "po" and reference is self._today):
            return Resolved(duration)
        if duration.stretch:
            return Resolved(duration, distances.stretch(reference, duration))
        if (target := distances.target(reference, duration)) is None:
            return Resolved(duration)
        span = calendar.bounds(target)
        ahead = span and self._doc.date and span[0].date() > self._doc.date
        if ahead and self._story.tense(mention).direction == PAST and duration.anaphoric:
            return Resolved(duration)
        is_earlier = duration.anaphoric and duration.direction < 0
        if is_last:  # all of a list count from one date
            self._story.remember(mention, target, origin=reference if is_earlier else None)
            self._frames.note(mention, target)
        return Resolved(duration, span)
