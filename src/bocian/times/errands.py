"""Verbs of coming, meeting and sending, whose number is an hour: `muszę być w pracy na 7`."""

from collections.abc import Sequence

from bocian.morphology.spelling import fold
from bocian.records import Token
from bocian.times.neighbours import folded, is_personal

#: So many tokens before the number's preposition are read.
REACH = 7
#: These count nothing even in the third person, unlike `wyjdzie po 15`.
_ARRIVING = folded("przyjść przyjechać przyjeżdżać podjechać wrócić wracać dotrzeć zadzwonić")
COMING = _ARRIVING | folded("wpaść wpadać wyjść wyjechać wyjeżdżać wstać wstawać ruszać wyruszać")
#: These need `około`, `na` or the like, as `zaczynamy od 10` may count anything.
MEETING = folded("spotkać spotykać zacząć zaczynać kończyć skończyć startować umówić")
#: Said of oneself, these too: `idę do pracy na 7`.
_GOING = folded("iść pójść jechać pojechać lecieć wbijać wbić")
#: These may have a deadline: `odezwę się po 16`, `wyślę to do 15`.
_PROMISING = folded("dowieźć odebrać odezwać oddzwonić podrzucić przesłać przywieźć wysłać")
#: With the word that follows them, these take an hour after any preposition: `mam czas od 15`.
_SET_PHRASES = frozenset({("miec", "czas"), ("dac", "rada"), ("dac", "znac")})
#: What takes up some of a day's hours, or is to be awaited in them.
FILLING = folded(
    "biuro zajęcia trening przerwa kurier dostawa spotkanie szkolenie wizyta konsultacja "
    "zebranie serwisant technik śniadanie obiad kolacja recepcja prąd"
)
_VERBS = ("fin", "impt", "bedzie", "inf", "praet", "winien")
#: What stands between a verb and its hour, beside the nouns that cannot be counted by it.
_BETWEEN = ("prep", "ppron", "siebie", "adv", "qub", "aglt")
#: An infinitive follows its own verb within so many tokens: `postaram się dotrzeć`.
_NEAR = 3


def takes_hour(tokens: Sequence[Token], cue: str) -> bool:
    """Whether a number after some tokens and the preposition `cue` is their last verb's hour."""
    at = max((at for at, token in enumerate(tokens) if token.tag.startswith(_VERBS)), default=None)
    if at is None or not _adds_no_count(tokens[at + 1 :]):
        return False
    verb, lemmas = tokens[at], [fold(token.lemma) for token in tokens]
    leading = tokens[max(at - _NEAR, 0) : at] if verb.tag.startswith("inf") else ()
    if not any(map(_is_own, (*leading, *tokens[at : at + 2]))):
        is_awaited = verb.tag.startswith("bedzie:sg") and cue != "na" and lemmas[at - 1] in FILLING
        is_due = is_awaited or lemmas[at] in _ARRIVING
        return cue not in ("od", "do") and is_due and _has_subject(tokens, at)
    if any(tuple(lemmas[place : place + 2]) in _SET_PHRASES for place in (at - 1, at)):
        return cue != "na"
    if lemmas[at] in _PROMISING:
        return cue not in ("od", "na")
    if lemmas[at] == "zdazyc" or lemmas[at] in _ARRIVING:
        return cue != "od"
    will_be = lemmas[at] == "byc" and verb.tag.startswith(("bedzie", "inf"))
    return cue not in ("od", "do") and (will_be or lemmas[at] in COMING | MEETING | _GOING)


def _is_own(token: Token) -> bool:
    """Whether it is a verb, or a verb's ending, in the first or second person."""
    return is_personal(token) and not token.tag.startswith("ppron")


def _has_subject(tokens: Sequence[Token], at: int) -> bool:
    """`mama wróci po 18`; but in `przyjedzie około 20` and `przyszło po 10` the number is one."""
    is_named = at > 0 and tokens[at - 1].tag.startswith("subst:sg:nom")
    return is_named or tokens[at].tag.startswith(("praet:sg:m1", "praet:sg:f"))


def _adds_no_count(tokens: Sequence[Token]) -> bool:
    """Whether no word of these may be what a number after them counts: `paczek około 15`."""
    is_governed = False
    for token in tokens:
        is_governed |= token.tag.startswith("prep")
        lemma = fold(token.lemma)
        is_plain = is_governed or ":sg:acc" in token.tag or lemma in FILLING | {"czas", "rada"}
        is_nominal = token.tag.startswith(("subst", "adj", "ger"))
        if not (token.tag.startswith(_BETWEEN) or (is_nominal and is_plain)):
            return False
    return True
