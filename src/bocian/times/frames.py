"""A period that holds the dates named after it: `w zeszłym roku padało w maju`.

Another clause may well count from the day of writing again, so a frame reaches only as far as its
own clause, a list that has begun in it, or what its colon introduces.
"""

import re
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from bocian.document import Document
from bocian.morphology.spelling import fold
from bocian.records import Token
from bocian.times import placing
from bocian.times.meanings import Length, Meaning, Mention, Point, Unit
from bocian.times.neighbours import folded
from bocian.times.placing import day_of
from bocian.times.tense import FUTURE, Tense

_PERIODS = (Unit.WEEK, Unit.MONTH, Unit.YEAR)
#: After these a date is a label or a limit, and stands outside the frame.
_OUTSIDE = folded("z ze za sprzed niż po przed")
#: What follows one of these is set against the frame.
CONTRASTS = folded(
    "ale lecz jednak natomiast więc zatem dlatego bo gdyż ponieważ że iż który niż wobec "
    "porównanie teraz obecnie choć chociaż gdy kiedy jeśli jeżeli"
)
#: And what follows these narrows it: `w przyszłym tygodniu. Może w środę?`
_NARROWING = folded("może np najlepiej czyli konkretnie dokładnie chyba pewnie")
FINITE = ("fin", "praet", "imps", "bedzie", "impt", "pred", "winien")
_PARTICIPLES = ("any", "ony", "ęty", "ący")
_EMPTY_LINE = re.compile(r"\n\s*\n")
#: In tokens: from one date of a frame to the next, and from its opening to its colon.
_REACH, _COLON_REACH = 50, 10
#: A longer range has too many weekdays for one of them to be in it by more than chance.
_MOST_DAYS = 4


class _Frame(NamedTuple):
    period: Point
    #: The expression that opened it, or the last one in it, and then that one's first day.
    last: Mention
    reached: date | None
    #: It is the date of its clause, and not of one noun.
    sets_scene: bool
    #: A colon has opened a list, whose items may be sentences.
    is_heading: bool


class _Event(NamedTuple):
    """A few days, whose programme may follow: `od 5 do 7 lipca. W sobotę wystąpi`."""

    start: date
    end: date
    last: Mention


class Frames:
    """Is told of a document's expressions in their order."""

    def __init__(self, doc: Document) -> None:
        self._doc = doc
        self._open: dict[Unit, _Frame] = {}
        self._event: _Event | None = None

    def within(self, mention: Mention, point: Point, tense: Callable[[], Tense]) -> Point | None:
        """A weekday, a day or a month in the frame that holds it, if one does."""
        unit = placing.cycle(point)
        if not unit or point.generic or point.pick is not None or mention.before in _OUTSIDE:
            return None
        placed = self._in_period(mention, point, unit) or self._in_event(mention, point, unit)
        day, today = day_of(placed), self._doc.date
        is_against = day and today and (day - today).days * (tense().direction or 0) < 0
        return None if is_against else placed

    def note(self, mention: Mention, point: Point, *, is_framed: bool = False) -> None:
        """Take in an expression as it was resolved. One that counts anew ends every frame."""
        said, day = mention.meaning, day_of(point)
        if is_framed:
            self._open = {u: f._replace(last=mention, reached=day) for u, f in self._open.items()}
            self._event = self._event and self._event._replace(last=mention)
        elif not isinstance(said, Point) or placing.is_stated(said):
            self._open, self._event = {}, None
        if day and (unit := _unit(said, point)):
            is_whole = isinstance(said, Length) or placing.grain(point) == unit
            period, is_scene = placing.containing(day, unit), sets_scene(self._doc, mention)
            is_heading = is_whole and self._opens_list(mention, is_scene)
            reached = None if is_whole else day
            self._open[unit] = _Frame(period, mention, reached, is_scene, is_heading)

    def note_range(self, closing: Mention, first: Point | None, last: Point | None) -> None:
        start, end = day_of(first), day_of(last)
        is_dated = isinstance(closing.meaning, Point) and closing.meaning.day
        if is_dated and start and end and 0 < (end - start).days < _MOST_DAYS:
            self._event = _Event(start, end, closing)

    def _in_period(self, mention: Mention, point: Point, unit: Unit) -> Point | None:
        frame = self._open.get(unit)
        if not frame or not self._reaches(frame, mention):
            return None
        day = day_of(placed := point.merged(frame.period))
        return placed if day and day >= (frame.reached or day) else None

    def _in_event(self, mention: Mention, point: Point, unit: Unit) -> Point | None:
        event = self._event
        if not event or unit != Unit.WEEK or mention.token - event.last.token > _REACH:
            return None
        day = day_of(placing.occurrence(point, event.start, Tense(FUTURE, True)))
        is_inside = day and day <= event.end and mention.before not in ("od", "do")
        return point.merged(placing.containing(day, unit)) if day and is_inside else None

    def _reaches(self, frame: _Frame, mention: Mention) -> bool:
        if mention.token - frame.last.token > _REACH:
            return False
        around = self._doc.tokens[frame.last.token : mention.token]
        between = [token for token in around if token.start >= frame.last.end]
        if any(fold(token.lemma.lower()) in CONTRASTS for token in between):
            return False
        if frame.is_heading:
            return not _EMPTY_LINE.search(self._doc.text, frame.last.end, mention.start)
        words = {fold(t.text.lower()) for t in between if not t.tag.startswith(("prep", "interp"))}
        if words and words <= _NARROWING:
            return True
        if frame.reached:
            return not any(token.text in (".", "!", "?") for token in between)
        return frame.sets_scene and _is_one_clause(between)

    def _opens_list(self, mention: Mention, is_scene: bool) -> bool:
        """`Plan na przyszły tydzień:`, `w przyszłym tygodniu jestem w Krakowie:`."""
        following = self._doc.tokens[mention.token : mention.token + _COLON_REACH]
        mark = next((t for t in following if t.start >= mention.end and t.tag == "interp"), None)
        return mark is not None and mark.text == ":" and (is_scene or mark.start == mention.end)


def sets_scene(doc: Document, mention: Mention, prepositions: Sequence[str] = ("w", "we")) -> bool:
    """Unlike a noun's own date: `udział w wyborach w 2025 r. potwierdzi w maju`."""
    is_distance = isinstance(mention.meaning, Length)
    place, tokens = mention.token - 1, doc.tokens
    if place >= 0 and tokens[place].tag.startswith("prep"):
        if mention.before not in (("za",) if is_distance else prepositions):
            return False
        place -= 1
    elif not is_distance:
        return False
    if place < 0 or "\n" in doc.text[tokens[place].end : mention.start]:
        return True
    return not tokens[place].tag.startswith(("subst", "ger", "adj", "ppas", "pact"))


def _unit(said: Meaning, point: Point) -> Unit | None:
    """The period that an expression names, or by which it is counted: `w przyszły wtorek`."""
    if isinstance(said, Length):
        (amount, unit), *more = said.parts
        return unit if unit in _PERIODS and amount and not (more or amount % 1) else None
    if not isinstance(said, Point):
        return None
    if said.shift:
        return said.shift[1] if said.shift[1] in _PERIODS else None
    if said.weekday and said.pick and not said.month:
        return Unit.WEEK
    grain = placing.grain(point)
    return grain if grain in _PERIODS and not point.weekday else None


def _is_one_clause(tokens: Sequence[Token]) -> bool:
    """Or an apposition: `w zeszłym roku, w maju`. Not `ruszy budowa zapowiedziana w maju`."""
    if [token.text for token in tokens if not token.tag.startswith("prep")] == [","]:
        return True
    if any(token.tag in ("interp", "conj", "comp") for token in tokens):
        return False
    verbs = [token.tag for token in tokens if token.tag.startswith(FINITE)]
    is_one = len(verbs) < 2 or (len(verbs) == 2 and verbs[0].startswith("bedzie"))
    return is_one and not any(map(_is_attribute, tokens, tokens[1:]))


def _is_attribute(noun: Token, word: Token) -> bool:
    is_adjective = word.tag.startswith("adj") and word.lemma.endswith(_PARTICIPLES)
    return noun.tag.startswith("subst") and (is_adjective or word.tag.startswith(("ppas", "pact")))
