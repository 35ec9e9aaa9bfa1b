"""An adjective whose noun the expression before it supplies: `w tym roku mniej niż w zeszłym`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from bocian.morphology.spelling import fold
from bocian.morphology.tagset import tagged_cell
from bocian.records import Token
from bocian.times.meanings import Mention, Point, Unit
from bocian.times.placing import grain
from bocian.times.vocabulary import CORE, SATELLITES

#: These tell of time whatever stands between, and those of any noun that came last.
_OF_TIME = frozenset({"przyszły", "zeszły", "ubiegły", "miniony"})
_OF_ANYTHING = frozenset({"następny", "poprzedni"})
_PREPOSITIONS = frozenset({"w", "we", "na", "od", "do", "z", "ze"})
_REACH, _NOUN_REACH = 30, 4
_STEPS = (CORE | SATELLITES)["MODIFIER"]


def completed(mentions: Sequence[Mention], tokens: Sequence[Token]) -> Iterator[Mention]:
    """The `mentions`, each followed by any such adjective in the rest of its sentence."""
    ends = [*(mention.token for mention in mentions[1:]), len(tokens)]
    for mention, end in zip(mentions, ends, strict=False):
        yield mention
        if isinstance(mention.meaning, Point) and (unit := _unit(mention.meaning)):
            places = range(mention.token + 1, min(end, mention.token + _REACH))
            after = (at for at in places if tokens[at].start >= mention.end)
            yield from _adjectives(takewhile(lambda at: _goes_on(tokens, at), after), tokens, unit)


def _unit(point: Point) -> Unit | None:
    if point == Point(year=point.year):
        return grain(point)
    is_period = point.shift and point == Point(shift=point.shift, anaphoric=point.anaphoric)
    return point.shift[1] if point.shift and is_period and point.shift[1] > Unit.DAY else None


def _goes_on(tokens: Sequence[Token], at: int) -> bool:
    return tokens[at].text not in ".!?" or tokens[at - 1].tag.startswith("brev")


def _adjectives(places: Iterable[int], tokens: Sequence[Token], unit: Unit) -> Iterator[Mention]:
    has_rival = False
    for at in places:
        token, before = tokens[at], fold(tokens[at - 1].text.lower())
        has_rival |= token.tag.startswith(("subst:sg:loc:m", "subst:sg:loc:n"))
        is_meant = token.lemma in _OF_TIME or (token.lemma in _OF_ANYTHING and not has_rival)
        if is_meant and before in _PREPOSITIONS and _is_bare(tokens, at):
            steps, anaphoric = _STEPS[f"~{token.lemma}"]
            point = Point(shift=(steps, unit), anaphoric=anaphoric or None)
            yield Mention(token.start, token.end, at, point, before)


def _is_bare(tokens: Sequence[Token], at: int) -> bool:
    """It is of the gender of `rok` and `tydzień`, and has no noun of its own: `w przyszłym`."""
    number, case, gender = tagged_cell(tokens[at].tag)
    if number != "sg" or gender == "f":
        return False
    tags = (token.tag for token in tokens[at + 1 : at + 1 + _NOUN_REACH])
    rest = takewhile(lambda tag: not tag.startswith(("fin", "praet", "prep")), tags)
    nouns = (tag for tag in rest if tag.startswith(("subst", "ger", "brev")))
    return not any(tag.startswith("brev") or tagged_cell(tag)[:2] == ("sg", case) for tag in nouns)
