"""What a text has said of its time so far: the last date, and the one that sets the scene."""

from bisect import bisect_right
from collections import deque
from typing import NamedTuple

from bocian.document import Document
from bocian.times import calendar
from bocian.times.meanings import Length, Meaning, Mention, Point, Unit
from bocian.times.neighbours import folded
from bocian.times.placing import grain
from bocian.times.tense import FUTURE, Tense, tense_of

#: After these a date is a limit or a label (`ustawa z 2002 r.`), and not when the story is set.
ASIDE = folded("z ze od do sprzed niż przed po na")
#: For how many sentences a date is remembered in a dated text, and in one that speaks of its day.
_MEMORY = 6
_TOPICAL_MEMORY = 2
_DAYS = 4


class Seen(NamedTuple):
    point: Point
    sentence: int
    #: Its year was stated, or follows from one that was.
    dated: bool
    #: The date that it was counted back from, as `rok wcześniej` is.
    origin: Point | None
    mention: Mention


class Story:
    def __init__(self, doc: Document) -> None:
        self._doc = doc
        self.today = calendar.on(doc.date) if doc.date else None
        self._sentence_starts = [0]
        for sentence in doc.sentences:
            self._sentence_starts.append(self._sentence_starts[-1] + len(sentence.tokens))
        #: The date last mentioned, and the last that set the scene.
        self.last: Seen | None = None
        self.scene: Seen | None = None
        #: The last few days that set the scene.
        self.days: deque[Seen] = deque(maxlen=_DAYS)
        #: The text has counted from its own date, as a history does not.
        self.is_topical = False

    @property
    def day(self) -> Seen | None:
        return self.days[-1] if self.days else None

    def sentence(self, mention: Mention) -> int:
        return bisect_right(self._sentence_starts, mention.token) - 1

    def opening(self, mention: Mention) -> int:
        """The place of its sentence's first token."""
        return self._sentence_starts[self.sentence(mention)]

    def places(self, mention: Mention) -> range:
        """Those of its sentence's tokens."""
        number = self.sentence(mention)
        starts = [*self._sentence_starts[number : number + 2], len(self._doc.tokens)]
        return range(starts[0], starts[1])

    def tense(self, mention: Mention, ranged: bool = False) -> Tense:
        return tense_of(mention, self._doc.tokens, self.places(mention), ranged)

    def in_sentence(self, mention: Mention) -> Seen | None:
        """The date last mentioned, if that was in the same sentence."""
        return self.last if self.last and self.last.sentence == self.sentence(mention) else None

    def antecedent(self, mention: Mention, unit: Unit) -> Point | None:
        """The date that `następnego dnia` or `rok później` follows on."""
        last = self.in_sentence(mention)
        if last and last.origin and _looks_ahead(mention.meaning):
            return last.origin  # `rok wcześniej 3 mln, a rok później 7 mln`
        known = [
            seen
            for seen in (last, self.scene, self.last, self.day)
            if seen and self._recent(seen, mention)
        ]
        for seen in known:
            exact = (grain(seen.point) or Unit.MILLENNIUM) <= unit
            if exact and (seen is not self.day or self.day_holds()):
                return seen.point
        return known[0].point if known and self.setting(mention) else self.today

    def day_holds(self) -> bool:
        """Whether the day last set is still the scene, with no other year or month since."""
        if not (self.day and self.scene):
            return bool(self.day)
        day, scene = self.day.point, self.scene.point
        return day.year == scene.year and scene.month in (None, day.month)

    def setting(self, mention: Mention) -> Point | None:
        """The scene, if the text is telling of a time other than its own."""
        scene = self._recent(self.scene, mention)
        if not scene or not scene.dated or scene.point.year is None:
            return None
        if self._doc.date is None:
            return scene.point
        past = scene.point.before_christ or scene.point.year < self._doc.date.year
        return scene.point if past and self.tense(mention).direction != FUTURE else None

    def remember(
        self, mention: Mention, point: Point, *, aside: bool = False, origin: Point | None = None
    ) -> None:
        said = mention.meaning
        counted = isinstance(said, Length) or (isinstance(said, Point) and bool(said.shift))
        deictic = counted and not getattr(said, "anaphoric", False)
        self.is_topical |= deictic
        if point.vague or point.generic or not grain(point):
            return
        stated = isinstance(said, Point) and (said.year or said.short_year) is not None
        follows = not deictic and self.setting(mention) is not None
        seen = self.last = Seen(point, self.sentence(mention), stated or follows, origin, mention)
        if not aside and (mention.before not in ASIDE or isinstance(said, Length)):
            self.scene = seen
            if grain(point) == Unit.DAY:
                self.days.append(seen)

    def _recent(self, seen: Seen | None, mention: Mention) -> Seen | None:
        if seen is None or self.today is None:
            return seen
        memory = _TOPICAL_MEMORY if self.is_topical else _MEMORY
        return seen if self.sentence(mention) - seen.sentence <= memory else None


def _looks_ahead(meaning: Meaning) -> bool:
    if isinstance(meaning, Length):
        return meaning.direction > 0
    return isinstance(meaning, Point) and meaning.shift is not None and meaning.shift[0] > 0
