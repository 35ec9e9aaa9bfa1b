"""An hour whose own sentence rules out the day at hand: `w Wigilię pracuję do 13`."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

from bocian.document import Document
from bocian.morphology.spelling import fold
from bocian.records import Token
from bocian.times import calendar, frames, placing
from bocian.times.meanings import WEEKEND, Length, Meaning, Mention, Point, Recurrence, Unit

#: A habit, or a day that is known only by its occasion. The words have no diacritics.
_OTHER_DAYS = re.compile(
    r"\b(?:(?<!jak )(?<!niz )(?:zwykle|zazwyczaj)|na ogol|przewaznie|codziennie|dzien (?:przed|po) "
    r"|dni w tygodniu"
    r"|(?:we?|podczas) (?:"
    r"wigili|sylwestra|wielkanoc|swi[ae]t[ao]?\b|walentynki|andrzejki|mikolajki|zaduszki|ostatki"
    r"|wakacj|feri[ei]|(?:\w+ )?(?:urodziny|imieniny)|boze (?:cialo|narodzenie)|nowy rok\b"
    r"|wszystkich swietych|trzech kroli|(?:wielk[aiy]|tlusty|lany) (?:czw|pia|sob|pon)"
    r"|(?:\w+ )?dzien swiat\b|(?:dniu|dzien) (?:egzamin|slub|wesel|pogrzeb|zabieg|operacj|badani"
    r"|wizyt|wybor|wyjazd|przyjazd|wylot|mecz|koncert|premier|urodzin|rozpraw|matki|ojca|kobiet)))"
)
_TO_HOURS = re.compile(r"[,:]?\s(?:(?:w|w godzinach|w godz\.|od|między)\s){0,2}", re.IGNORECASE)
#: What follows one of these is of the day at hand again: `zwykle o 8, ale teraz o 9`.
_RETURNS = frames.CONTRASTS | {"tym", "wyjatkowo", ";"}
#: So many tokens before an hour are read.
REACH = 16
_LONGEST_OCCASION = 40


def is_elsewhen(
    doc: Document, hour: Mention, first: int, earlier: Iterable[tuple[Mention, Meaning]], day: Point
) -> bool:
    """Whether an hour is not on `day`, by the `earlier` expressions and the other words.

    Its sentence opens at the token `first`.
    """
    before = reversed(doc.tokens[max(first, hour.token - REACH) : hour.token])
    own = list(takewhile(lambda token: not _returns(token), before))[::-1]
    leading = fold(" ".join(token.text for token in own).lower())
    following = fold(doc.text[hour.end : hour.end + _LONGEST_OCCASION].lstrip(" ").lower())
    if _OTHER_DAYS.search(leading) or _OTHER_DAYS.match(following):
        return True
    start = hour.token - len(own)
    return any(_excludes(doc, *pair, day) for pair in earlier if pair[0].token >= start)


def are_daily_hours(doc: Document, mentions: Sequence[Mention], index: int) -> bool:
    """Hours that hold on each of several days: `od 5 do 7 lipca w godz. 10-18`."""
    if not 0 < index < len(mentions) - 1:
        return False
    days, hour, closing = mentions[index - 1 : index + 2]
    said = days.meaning
    is_day = isinstance(said, Point) and (said.day or said.weekday) and not said.has_time
    is_near = _TO_HOURS.fullmatch(doc.text, days.end, hour.start)
    return bool(is_day and is_near) and days.continues and closing.continues


def _returns(token: Token) -> bool:
    return not _RETURNS.isdisjoint((fold(token.lemma.lower()), fold(token.text.lower())))


def _excludes(doc: Document, mention: Mention, meaning: Meaning, day: Point) -> bool:
    first = doc.tokens[mention.token]
    if first.tag.startswith("adj") and first.end == mention.end:
        return False  # `cotygodniowe zebranie jest o 15`
    if isinstance(meaning, Recurrence):
        return meaning.every.parts[0][1] in (Unit.DAY, Unit.WEEK)
    if isinstance(meaning, Length):
        is_distance = meaning.direction and not meaning.stretch and mention.before != "po"
        return bool(is_distance) and meaning.parts[0][1] >= Unit.DAY
    is_period = meaning.weekday == WEEKEND or (placing.grain(meaning) or 0) > Unit.DAY
    is_season = first.tag.startswith("subst:sg:inst")
    if not is_period or not (is_season or frames.sets_scene(doc, mention, ("w", "we", "od"))):
        return False
    period, own = calendar.bounds(meaning), calendar.bounds(day._replace(clock=None, part=None))
    if not (period and own):
        return True
    return own[0] < period[0] or (own[0] > period[1] and mention.before != "od")
