"""The words beside an expression that put it in the past, whatever the tense of its clause."""

from collections.abc import Sequence

from bocian.morphology.spelling import fold
from bocian.records import Token
from bocian.times.meanings import Mention
from bocian.times.neighbours import folded

#: Their participles tell of what is to be: `spotkanie umówione w piątek`, `sklep otwarty w sobotę`.
_ARRANGED = folded(
    "umówić przewidzieć ustalić otworzyć zamknąć zająć odwołać zwołać zapowiedzieć zaplanować "
    "zarezerwować wyznaczyć przełożyć przesunąć przenieść odłożyć odroczyć przedłużyć wydłużyć "
    "zawiesić wstrzymać"
)
#: These tell of the past, though they are no perfective participles: `widziany w niedzielę`.
_GONE = folded("widzieć kupować zaginiony zmarły")
_AUXILIARIES, _REACH = ("być", "zostać", "zostawać"), 4
#: What nobody knows of beforehand.
_UNFORESEEN = folded(
    "atak awaria eksplozja incydent katastrofa kolizja kradzież napad nawałnica porażka pożar "
    "przegrana remis słowo strzelanina śmierć tragedia trzęsienie wichura włamanie wybuch wygrana "
    "wypadek wypowiedź zabójstwo zamach zamieszki zdarzenie zwycięstwo"
)
#: What comes after the event that it is of, or looks back on it.
_AFTERMATH = folded(
    "bohater echo nawiązanie nawiązywać odpowiedź ofiara okoliczność podsumowanie przyczyna "
    "reakcja relacja skrót skutek sprawca świadek wynik"
)
_FORMER = folded("poprzedni niedawny")
_BETWEEN = folded("do na z nasz wasz")


def looks_back(tokens: Sequence[Token], mention: Mention, *, in_future: bool) -> bool:
    """`in_future` is whether the clause's own verb is."""
    is_deed = _follows_deed(tokens, mention, in_future)
    is_former = not in_future and _follows_former(tokens, mention)
    return is_deed or is_former or _dates_past_event(tokens, mention.token, in_future)


def _follows_former(tokens: Sequence[Token], mention: Mention) -> bool:
    """`poprzednia wizyta w maju`. A verb may take the time for its own: `w maju wygasa`."""
    at = mention.token - 1 - (mention.before in ("w", "we"))
    if at < 1 or not tokens[at].tag.startswith("subst") or _lemma(tokens[at - 1]) not in _FORMER:
        return False
    after = tokens[mention.token : mention.token + _REACH]
    return not any(token.tag.startswith("fin") for token in after)


def _follows_deed(tokens: Sequence[Token], mention: Mention, in_future: bool) -> bool:
    """A participle tells what was done: `sprzedam rower kupiony w maju`.

    A plural one may set a condition: `wnioski złożone w piątek będą rozpatrzone`.
    """
    at = mention.token - 1 - (mention.before in ("w", "we"))
    if at < 0 or not tokens[at].tag.startswith(("ppas", "adj")):
        return False
    if in_future and ":pl:" in tokens[at].tag:
        return False
    if at == mention.token - 1 and tokens[mention.token].tag.startswith("subst"):
        return False  # it is the time's own: `miło spędzonego weekendu`
    near = tokens[max(at - _REACH, 0) : at]
    if any(token.lemma in _AUXILIARIES or token.text.lower() == "mieć" for token in near):
        return False
    lemma = _lemma(tokens[at])
    return lemma in _GONE or (tokens[at].tag.endswith(":perf:aff") and lemma not in _ARRANGED)


def _dates_past_event(tokens: Sequence[Token], at: int, in_future: bool) -> bool:
    """`ofiary piątkowego wypadku`, `po sobotnim meczu`, `wracając do poniedziałkowej rozmowy`."""
    if not tokens[at].tag.startswith("adj") or not tokens[at].text.isalpha():
        return False
    nouns = [token for token in tokens[at + 1 : at + 2] if token.tag.startswith(("subst", "ger"))]
    if not nouns or in_future:
        return False
    before = reversed(tokens[max(at - _REACH, 0) : at])
    cue = next((token for token in before if _lemma(token) not in _BETWEEN), nouns[0])
    is_recalled = _lemma(cue) in _AFTERMATH or fold(cue.text.lower()) in ("po", "wracajac")
    return is_recalled or _lemma(nouns[0]) in _UNFORESEEN


def _lemma(token: Token) -> str:
    return fold(token.lemma.lower())
