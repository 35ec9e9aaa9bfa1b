"""What the expression before it completes: `w tym roku mniej niż w zeszłym`, `o 18 albo po 19`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile

from bocian.morphology.spelling import fold
from bocian.morphology.tagset import tagged_cell
from bocian.records import Token
from bocian.times.meanings import Mention, Point, Unit
from bocian.times.placing import grain
from bocian.times.rules.clocks import clock_at
from bocian.times.vocabulary import CORE, SATELLITES

#: These tell of time whatever stands between, and those of any noun that came last.
_OF_TIME = frozenset({"przyszły", "zeszły", "ubiegły", "miniony"})
_OF_ANYTHING = frozenset({"następny", "poprzedni"})
_PREPOSITIONS = frozenset({"w", "we", "na", "od", "do", "z", "ze"})
_REACH, _NOUN_REACH = 30, 4
_FEMININE_DAYS = (3, 6, 7)
#: After these a bare number is an hour, if it is a day's and another one is so few tokens back.
_LIMITS, _HOURS, _HOUR_REACH = frozenset({"od", "do", "po", "przed"}), range(7, 24), 8
#: These show that a number counts something, or goes on.
_COUNTED = ("subst", "adj", "num", "brev", "ger", "ppas", "pact", "depr", "xxx")
_STEPS = (CORE | SATELLITES)["MODIFIER"]


def completed(mentions: Sequence[Mention], tokens: Sequence[Token]) -> Iterator[Mention]:
    """The `mentions`, each followed by any such word in the rest of its sentence."""
    ends = [*(mention.token for mention in mentions[1:]), len(tokens)]
    for mention, end in zip(mentions, ends, strict=False):
        yield mention
        if not isinstance(point := mention.meaning, Point):
            continue
        places = range(mention.token + 1, min(end, mention.token + _REACH))
        after = (at for at in places if tokens[at].start >= mention.end)
        rest = takewhile(lambda at: _goes_on(tokens, at), after)
        if point.clock:
            yield from _hours(islice(rest, _HOUR_REACH), tokens, end)
        elif unit := _unit(point):
            yield from _adjectives(rest, tokens, unit, point.weekday)


def _unit(point: Point) -> Unit | None:
    if point.weekday and point == Point(weekday=point.weekday, pick=0):
        return Unit.WEEK  # `w tę środę`
    if point == Point(year=point.year):
        return grain(point)
    is_period = point.shift and point == Point(shift=point.shift, anaphoric=point.anaphoric)
    return point.shift[1] if point.shift and is_period and point.shift[1] > Unit.DAY else None


def _goes_on(tokens: Sequence[Token], at: int) -> bool:
    return tokens[at].text not in ".!?" or tokens[at - 1].tag.startswith("brev")


def _hours(places: Iterable[int], tokens: Sequence[Token], end: int) -> Iterator[Mention]:
    for at in places:
        token, before = tokens[at], tokens[at - 1].text.lower()
        if before not in _LIMITS or not (point := _clock(token)):
            continue
        is_open = before == "od" and at + 2 < end and tokens[at + 1].lemma == "do"
        if is_open and tokens[at - 2].tag.startswith("subst:pl"):
            return  # `dzieci od 7 do 12`
        closing = _clock(last := tokens[at + 2]) if is_open else None
        if closing and _counts_nothing(tokens[at + 3 : at + 5]):
            yield Mention(token.start, token.end, at, point, before)
            yield Mention(last.start, last.end, at + 2, closing, "do", continues=True)
            return
        if _counts_nothing(tokens[at + 1 : at + 3]):
            yield Mention(token.start, token.end, at, point, before)


def _clock(token: Token) -> Point | None:
    is_hour = len(token.text) <= 2 and token.text.isdecimal() and int(token.text) in _HOURS
    return clock_at(int(token.text), twelve=True) if is_hour else None


def _counts_nothing(following: Sequence[Token]) -> bool:
    """A number's clause ends with it, or goes on with one's own verb: `od 17 jestem wolna`."""
    if not following or ":pri" in following[0].tag:
        return True
    goes_on = any(token.text.islower() and token.tag.startswith(_COUNTED) for token in following)
    return following[0].text in (".", ",", ";", "!", "?", ")") and not goes_on


def _adjectives(
    places: Iterable[int], tokens: Sequence[Token], unit: Unit, weekday: int | None
) -> Iterator[Mention]:
    has_rival, is_feminine = False, weekday in _FEMININE_DAYS
    for at in places:
        token, before = tokens[at], fold(tokens[at - 1].text.lower())
        has_rival |= token.tag.startswith(("subst:sg:loc:m", "subst:sg:loc:n"))
        is_meant = token.lemma in _OF_TIME or (token.lemma in _OF_ANYTHING and not has_rival)
        if is_meant and before in _PREPOSITIONS and _is_bare(tokens, at, is_feminine):
            steps, anaphoric = _STEPS[f"~{token.lemma}"]
            point = Point(weekday=weekday, shift=(steps, unit), anaphoric=anaphoric or None)
            yield Mention(token.start, token.end, at, point, before)


def _is_bare(tokens: Sequence[Token], at: int, is_feminine: bool) -> bool:
    """It is of the gender of the noun left out, and has none of its own: `w przyszłym`."""
    number, case, gender = tagged_cell(tokens[at].tag)
    if number != "sg" or (gender == "f") != is_feminine:
        return False
    tags = (token.tag for token in tokens[at + 1 : at + 1 + _NOUN_REACH])
    rest = takewhile(lambda tag: not tag.startswith(("fin", "praet", "prep")), tags)
    nouns = (tag for tag in rest if tag.startswith(("subst", "ger", "brev")))
    return not any(tag.startswith("brev") or tagged_cell(tag)[:2] == ("sg", case) for tag in nouns)
