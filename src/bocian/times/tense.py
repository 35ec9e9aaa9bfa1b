"""Whether the verb that governs an expression looks back or ahead."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from bocian.morphology.spelling import fold
from bocian.records import Token
from bocian.times.hindsight import looks_back
from bocian.times.meanings import Mention
from bocian.times.neighbours import EVENTS, folded

PAST, PRESENT, FUTURE = -1, 0, 1

_REACH = 40
_WISH_REACH = 12
_WISHES = folded("by aby żeby oby gdyby")
_CLAUSE_ENDS = frozenset(",;:()–—-")
_STOPS = frozenset(",;:.!?")
_SUBORDINATORS = folded("że który gdy kiedy bo ale aby żeby jak co gdzie iż ponieważ a")
#: These open a clause even where its writer left out the comma.
_CONJUNCTIONS = folded("że iż bo gdyż ponieważ ale lecz gdy jeśli jeżeli")
#: With an infinitive, these look ahead even in the present: `ma się odbyć`.
_INTENTIONS = folded(
    "mieć planować zamierzać chcieć musieć móc trzeba można należeć powinien obiecać postanowić"
)
_INVITATIONS = folded("zapraszać planować zapowiadać")
#: In the present, these tell of a plan: the first with an event, and the others said of oneself.
_HOLDING, _OWN_CASE = folded("mieć być odbywać"), re.compile(r"subst:\w+:(?:nom|acc)")
_PLANNED = EVENTS - {"data", "dzień"}
_JOURNEYS = folded("jechać lecieć wyjeżdżać wylatywać przyjeżdżać przylatywać wracać wyruszać")
#: With an infinitive, these look ahead even in the past: `obiecał oddać w piątek`.
_PROMISES = folded("obiecać zobowiązać przyrzec")
#: A limit that these have set is still to come: `termin przedłużono do piątku`.
_LIMITS = folded(
    "przedłużyć wydłużyć odroczyć przełożyć przesunąć odłożyć zawiesić wstrzymać zamknąć "
    "wyznaczyć ogłosić wprowadzić"
)
_MOVES = folded("przełożyć przekładać przesunąć przesuwać przenieść przenosić")
#: After these a start is still to come too: `zapowiedziano podwyżki od lipca`.
_PLANS = folded("zapowiedzieć zaplanować zarezerwować")
#: In the present, these tell of what has yet to start: `od poniedziałku zaczynam dietę`.
_STARTS = folded("zaczynać rozpoczynać ruszać startować wchodzić")
#: So is the end of one of these, once it has been given: `dali czas do piątku`.
_GRANTS = folded("czas termin zwolnienie urlop")
_LASTING, _LASTING_REACH = folded("obowiązywać trwać ważny aktualny czas termin zostawać"), 4
_LIMIT_REACH = 10
_VERBS = ("fin", "praet", "imps", "ppas")


class Tense(NamedTuple):
    #: `None` if there is no verb to go by.
    direction: int | None
    #: The verb is in the expression's own clause.
    sure: bool = False
    #: If it is not, how many times farther a date seems that lies the other way.
    weight: int = 3


#: Of what lasts or starts, which a text may still say for a month after the day.
_AHEAD_OR_RECENT = Tense(FUTURE, weight=11)


def tense_of(mention: Mention, tokens: Sequence[Token], sentence: range, ranged: bool) -> Tense:
    """Where its verb and its preposition put an expression, which may be `ranged` with others."""
    tense = _tense_at(tokens, mention.token, sentence)
    is_ahead = tense == Tense(FUTURE, True)
    if tense.direction != PAST and looks_back(tokens, mention, in_future=is_ahead):
        return Tense(PAST, True)
    is_goal = mention.before == "na" and ":loc:" not in tokens[mention.token].tag
    if is_goal and tense.direction != PRESENT:
        # `przełożono na piątek`, unlike `na początku maja`
        return Tense(FUTURE, tense.direction == FUTURE)
    if mention.before in ("od", "do") and _sets_limit(tokens, mention.token, mention.before):
        return _AHEAD_OR_RECENT if tense == Tense(PRESENT, True) else Tense(FUTURE)
    if mention.before in ("z", "ze") and _is_put_off(tokens, mention.token):
        return Tense(FUTURE)
    if mention.before in ("z", "ze", "za", "sprzed") and not ranged:
        return Tense(PAST, tense.direction == PAST)
    if tense.direction == PRESENT and mention.before in ("od", "do") and not ranged:
        if mention.before == "od":
            return Tense(PAST)
        return _AHEAD_OR_RECENT if tense.sure and _lasts(tokens, mention.token) else Tense(FUTURE)
    may_be_ahead = tense == Tense(PRESENT, True) and mention.before not in ("po", "o")
    if may_be_ahead and is_plan(tokens, mention.token):
        return Tense(FUTURE, True)
    return tense


def clause_around(tokens: Sequence[Token], index: int, sentence: range) -> list[int]:
    """The places of the other tokens in a token's clause, the nearest first."""
    left, right = _sides(index, sentence)
    return sorted([*_clause(tokens, left), *_clause(tokens, right)], key=lambda at: abs(at - index))


def _sides(index: int, sentence: range) -> tuple[range, range]:
    left = range(index - 1, max(sentence.start, index - _REACH) - 1, -1)
    return left, range(index + 1, min(sentence.stop, index + _REACH))


def _tense_at(tokens: Sequence[Token], index: int, sentence: range) -> Tense:
    """The tense of the clause that holds token `index`, else of its sentence or the one before."""
    if (direction := _first_tense(tokens, clause_around(tokens, index, sentence))) is not None:
        return Tense(direction, True)
    left, right = _sides(index, sentence)
    # An expression set off by commas belongs to the next verb, unless a new clause opens first.
    onward = range(right.start, next((i for i in right if _opens_clause(tokens, i)), right.stop))
    earlier = range(sentence.start - 1, max(0, sentence.start - _REACH) - 1, -1)
    # `Pogrzeb w piątek.` is a notice, whatever was told before it.
    is_notice = tokens[sentence.start].lemma.lower() in EVENTS
    for places in (left, onward, right, () if is_notice else earlier):
        if (direction := _first_tense(tokens, places)) is not None:
            return Tense(direction)
    return Tense(None)


def _sets_limit(tokens: Sequence[Token], index: int, preposition: str) -> bool:
    """Whether the verb of the clause puts ahead the time at `index`, which follows `od` or `do`.

    `dali czas do piątku` does, unlike `czekał do piątku`.
    """
    if (place := _own_verb(tokens, index)) is None:
        return False
    verb, lemma = tokens[place], fold(tokens[place].lemma.lower())
    if verb.tag.startswith("fin"):
        return lemma in _STARTS
    if place > index or preposition == "od":
        return place < index and lemma in _PLANS
    noun = tokens[index - 2]
    is_granted = ":perf" in verb.tag and ":acc:" in noun.tag and noun.lemma in _GRANTS
    return is_granted or lemma in _LIMITS or lemma in _PLANS


def _lasts(tokens: Sequence[Token], index: int) -> bool:
    """`umowa obowiązuje do 31 grudnia`, `karta jest ważna do maja`."""
    near = tokens[max(index - _LASTING_REACH, 0) : index]
    return any(fold(token.lemma.lower()) in _LASTING for token in near)


def is_plan(tokens: Sequence[Token], index: int) -> bool:
    """A verb in the present that looks ahead: `wyjeżdżamy 28 grudnia`, `ślub jest 28 grudnia`."""
    if (place := _own_verb(tokens, index)) is None:
        return False
    lemma = fold(tokens[place].lemma.lower())
    if lemma in _HOLDING:
        nouns = (t for t in tokens[max(place - 2, 0) : place + 3] if _OWN_CASE.match(t.tag))
        return any(noun.lemma.lower() in _PLANNED for noun in nouns)
    return lemma in _JOURNEYS and ":pri:" in tokens[place].tag


def _own_verb(tokens: Sequence[Token], index: int) -> int | None:
    before = _clause(tokens, range(index - 1, max(index - _LIMIT_REACH, 0) - 1, -1))
    after = _clause(tokens, range(index + 1, min(index + _LIMIT_REACH, len(tokens))))
    return next((at for at in (*before, *after) if tokens[at].tag.startswith(_VERBS)), None)


def _is_put_off(tokens: Sequence[Token], index: int) -> bool:
    """Whether the time at `index`, after `z`, is one that was planned: `przełożono z 10 maja`."""
    before = _clause(tokens, range(index - 1, max(index - _LIMIT_REACH, 0) - 1, -1))
    return any(fold(tokens[place].lemma.lower()) in _MOVES for place in before)


def _opens_clause(tokens: Sequence[Token], index: int) -> bool:
    lemma = fold(tokens[index].lemma.lower())
    return _is_conjunction(tokens[index]) or (
        tokens[index - 1].text == "," and lemma in _SUBORDINATORS
    )


def _is_conjunction(token: Token) -> bool:
    """Its tag tells `że` without its dot from the preposition `ze`."""
    return token.tag in ("comp", "conj") and fold(token.lemma.lower()) in _CONJUNCTIONS


def _clause(tokens: Sequence[Token], places: range) -> range:
    for count, place in enumerate(places):
        token = tokens[place]
        if _is_conjunction(token):
            return places[:count]
        if token.text in _CLAUSE_ENDS and tokens[place - 1].tag[:3] not in ("num", "adj"):
            return places[:count]
        if token.text == "," and place + 1 < len(tokens) and _opens_clause(tokens, place + 1):
            return places[:count]
    return places


def _first_tense(tokens: Sequence[Token], places: Iterable[int]) -> int | None:
    for place in places:
        kind = tokens[place].tag.partition(":")[0]
        if kind in ("bedzie", "impt", "winien"):
            return FUTURE
        if kind in ("praet", "imps"):
            if is_future_participle(tokens, place):
                return FUTURE
            if fold(tokens[place].lemma.lower()) in _PROMISES and _has_infinitive(tokens, place):
                return FUTURE
            wished = tokens[max(0, place - _WISH_REACH) : place + 2]
            return FUTURE if _is_wish(wished) else PAST
        if kind in ("fin", "pred"):
            lemma = fold(tokens[place].lemma.lower())
            if tokens[place].tag.endswith(":perf") or lemma in _INVITATIONS:
                return FUTURE
            if lemma in _INTENTIONS and _has_infinitive(tokens, place):
                return FUTURE
            if kind == "fin":
                return PRESENT
    return None


def is_future_participle(tokens: Sequence[Token], place: int) -> bool:
    """`będzie padało`, unlike `padało, będzie mokro`."""
    sides = tokens[max(0, place - 4) : place][::-1], tokens[place + 1 : place + 3]
    near = (t for side in sides for t in takewhile(lambda t: t.text not in _STOPS, side))
    return tokens[place].tag.endswith("imperf") and any(t.tag[:6] == "bedzie" for t in near)


def _has_infinitive(tokens: Sequence[Token], place: int) -> bool:
    return any(token.tag.startswith("inf") for token in tokens[place + 1 : place + 7])


def _is_wish(tokens: Sequence[Token]) -> bool:
    """After `by` or `żeby` in its clause, a verb's past form tells of no past."""
    for token in reversed(tokens):
        if fold(token.text.lower()) in _WISHES:
            return True
        if token is not tokens[-1] and token.text in (",", ".", ";"):
            break
    return False
