"""An hour whose verb turns from the day before it: `Wczoraj zamówiłem. Kurier będzie o 14`."""

from collections.abc import Sequence

from bocian.document import Document
from bocian.morphology.spelling import fold
from bocian.records import Token
from bocian.times.meanings import Mention, Point
from bocian.times.neighbours import folded
from bocian.times.placing import first_day
from bocian.times.story import Seen, Story
from bocian.times.tense import FUTURE, PAST, clause_around, is_future_participle, is_plan

_PAST = ("praet", "imps")
_FINITE = ("fin", "bedzie", "impt", *_PAST)
#: In the past, these tell of an hour that is still to come: `umówiliśmy się o 10`.
_ARRANGING = folded(
    "mieć chcieć musieć móc woleć myśleć prosić umówić umawiać planować zaplanować ustalić "
    "wyznaczyć zapowiedzieć przewidzieć zarezerwować zamówić zaproponować proponować zwołać"
)
#: After these a tense counts from when the words were said: `wczoraj pisał, że będzie o 14`.
_REPORTING = folded('że iż żeby aby by czy „ " « “ :')
_AT = folded("o około ok koło przed po")
#: A day that is farther off, in days or in tokens, is a story's, and has tenses of its own.
_MOST_DAYS, _REACH = 7, 60


def agreeing_day(doc: Document, story: Story, hour: Mention, seen: Seen) -> Point:
    """The day `seen`, unless the hour's verb rules it out: then one named earlier, or today."""
    side = _side(doc, seen)
    if not side or not story.today or seen.dated or hour.token - seen.mention.token > _REACH:
        return seen.point
    is_turned = _direction(doc, story, hour) == -side != story.tense(seen.mention).direction
    start = max(story.opening(hour), seen.mention.token)
    if not is_turned or _is_reported(doc.tokens[start : hour.token]):
        return seen.point
    near = (own for own in reversed(story.days) if hour.token - own.mention.token <= _REACH)
    return next((own.point for own in near if _side(doc, own) in (0, -side)), story.today)


def _side(doc: Document, seen: Seen) -> int | None:
    """Whether a day of the fortnight around the document's is past, that day itself, or to come."""
    day = first_day(seen.point._replace(clock=None, part=None))
    if not (day and doc.date) or abs(days := (day - doc.date).days) > _MOST_DAYS:
        return None
    return (days > 0) - (days < 0)


def _direction(doc: Document, story: Story, hour: Mention) -> int | None:
    """Where the verb of its own clause puts an hour. `obiecał przyjść o 15` leaves that open."""
    tokens, tense = doc.tokens, story.tense(hour)
    clause = clause_around(tokens, hour.token, story.places(hour))
    place = next((at for at in clause if tokens[at].tag.startswith(_FINITE)), None)
    if place is None or not tense.sure:
        return None
    if not tokens[place].tag.startswith(_PAST) or is_future_participle(tokens, place):
        return FUTURE if tense.direction == FUTURE or is_plan(tokens, hour.token) else None
    is_told = tense.direction == PAST and (hour.before in _AT or not hour.before.isalpha())
    return PAST if is_told and fold(tokens[place].lemma.lower()) not in _ARRANGING else None


def _is_reported(tokens: Sequence[Token]) -> bool:
    return any(t.tag[:4] != "prep" and fold(t.text.lower()) in _REPORTING for t in tokens)
