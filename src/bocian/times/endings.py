"""A date that ends what another began, and so is later: `wyjeżdżam w piątek, wracam w środę`."""

from collections.abc import Sequence

from bocian.document import Document
from bocian.morphology.spelling import fold
from bocian.records import Token
from bocian.times import calendar, frames, placing
from bocian.times.meanings import Mention, Point
from bocian.times.neighbours import folded
from bocian.times.notation import on_clock
from bocian.times.story import Story
from bocian.times.tense import FUTURE, PAST, Tense

_LEAVING = folded("wyjechać wyjeżdżać wylecieć wylatywać wyjazd wylot wyruszyć wyruszać")
_ARRIVING = folded("przyjechać przyjeżdżać przylecieć przylatywać przyjazd przylot zameldowanie")
_STARTING = folded(
    "zacząć zaczynać rozpocząć rozpoczynać ruszyć ruszać startować wystartować początek start"
)
#: The words of a beginning, and those of its end.
_PAIRS = (
    (_LEAVING | folded("jechać lecieć pojechać polecieć"), folded("wrócić wracać powrót")),
    (_ARRIVING, _LEAVING | folded("wracać wrócić wymeldowanie")),
    (_STARTING, folded("skończyć kończyć zakończyć koniec zakończenie finał")),
)
_BEGINNING = _LEAVING | _ARRIVING | _STARTING
_ENDING = frozenset(word for _, closing in _PAIRS for word in closing)
_LASTING = folded("trwać potrwać zostać zostawać pozostać pobyć")
#: In tokens: from one date to the other, and from a date back to its verb.
_REACH, _VERB_REACH = 20, 5
_TOLD = Tense(PAST, True)


def in_order(
    doc: Document, story: Story, mentions: Sequence[Mention], said: Point, chosen: Point
) -> Point:
    """The occurrence `chosen` for the first of the `mentions`, unless its neighbour rules it out.

    An end that is yet to come moves after its start, and a start in the past before its end.
    """
    (mention, *following), today, last = mentions, doc.date, story.last
    if said.pick is not None or not (today and (day := placing.day_of(chosen))):
        return chosen
    start = placing.day_of(last.point) if last else None
    if last and start and day < start >= today and _is_end(doc.tokens, last.mention, mention):
        return placing.occurrence(said, start, Tense(FUTURE, True))
    for end in following if day <= today else ():
        if not (isinstance(own := end.meaning, Point) and placing.is_recurring(own)):
            continue
        if _is_end(doc.tokens, mention, end) and story.tense(end) == _TOLD:
            closing = calendar.bounds(placing.occurrence(on_clock(own), today, _TOLD))
            if closing and closing[1].date() < day:
                return placing.occurrence(said, closing[1].date(), _TOLD)
    return chosen


def _is_end(tokens: Sequence[Token], start: Mention, end: Mention) -> bool:
    if not 0 < end.token - start.token <= _REACH:
        return False
    between = [token for token in tokens[start.token : end.token] if token.start >= start.end]
    lemmas = _lemmas(between)
    subjects = _lemmas([t for t in between if t.tag.startswith("subst") and ":nom:" in t.tag])
    if not frames.CONTRASTS.isdisjoint(lemmas) or subjects - _ENDING:
        return False  # `kurs rusza w maju, a nabór kończy się w kwietniu`
    leading = _lemmas(tokens[max(start.token - _VERB_REACH, 0) : start.token]) | _lemmas(
        between[:1]
    )
    if end.before == "do":
        is_lasting = bool(lemmas & _LASTING and leading & _BEGINNING)
        return is_lasting or (start.before == "od" and len(between) == 1)
    near = _lemmas(tokens[max(end.token - _VERB_REACH, start.token) : end.token + 2])
    is_dated = end.before not in ("z", "ze", "od", "po", "przed", "sprzed")
    return is_dated and any(leading & opening and near & closing for opening, closing in _PAIRS)


def _lemmas(tokens: Sequence[Token]) -> set[str]:
    return {fold(token.lemma.lower()) for token in tokens}
