"""A surname in the plural, which several people share: `Jana i Anny Kowalskich`."""

from collections.abc import Sequence

from bocian.morphology import forenames, inflection
from bocian.morphology.inflection import Parse
from bocian.phrases.phrase import Item

_COUPLE = "państwo"
_KIN = frozenset({"brat", "małżonek", "pan", "siostra"})


def base_forms(items: Sequence[Item]) -> list[str]:
    """`państwu Nowakom`, `braciom Kaczyńskim`, `Janem i Anną Kowalskimi`; or else nothing."""
    words = [item.form for item in items]
    is_pair = len(words) == 4 and words[1] in ("i", "oraz")
    if not (is_pair or len(words) == 2) or not words[-1][:1].isupper():
        return []
    for family in surnames(words[-1]):
        if is_pair:
            first, second = (_forename(items[at], family.case) for at in (0, 2))
            sexes = {forenames.sex(first), forenames.sex(second)}
            opening = [first, words[1], second] if first and second else []
        else:
            kin = _kin(words[0], family)
            sexes = {kin.gender} if kin else set()
            opening = [inflection.realise(kin, "nom") or words[0]] if kin else []
        if opening and (family.gender == "m1") == ("m1" in sexes):
            return [*opening, inflection.realise(family, "nom") or words[-1]]
    return []


def surnames(word: str) -> list[Parse]:
    """A word's readings as a surname that declines in the plural."""
    own = (p for p in inflection.parses(word) if "nazwisko" in p.name and p.pos == "subst")
    return [parse for parse in own if parse.number == "pl" and parse.lemma != word]


def _kin(word: str, family: Parse) -> Parse | None:
    """After one that may be singular, the surname may be a relative's: `siostry Kowalskiej`."""
    own = [p for p in inflection.parses(word) if p.lemma in _KIN or p.lemma == _COUPLE]
    if any(parse.number == "sg" and parse.lemma in _KIN for parse in own):
        return None
    return next((p for p in own if p[3:6] == ("subst", "pl", family.case)), None)


def _forename(item: Item, case: str) -> str:
    """The nominative of a forename in a case. The tagger tells `Marek` from `Mark`."""
    own = [p for p in inflection.parses(item.form) if "imię" in p.name and p[4:6] == ("sg", case)]
    best = max(own, key=lambda parse: parse.lemma == item.lemma, default=None)
    return (inflection.realise(best, "nom") or "") if best else ""
