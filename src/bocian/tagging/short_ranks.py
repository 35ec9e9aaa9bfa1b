"""Abbreviated ranks before a person's name: `st. post. Jan Lis` has no fast, nor two sentences."""

from collections.abc import Iterator, Sequence
from itertools import compress, count

from bocian.morphology import forenames, ranks
from bocian.segmentation.units import GLUED, PARAGRAPH, Units
from bocian.tagging.choices import Choice


def _table(pairs: str) -> dict[str, str]:
    return dict(pair.split() for pair in pairs.split(","))


#: The police, the fire service, the army, the scouts and the Church.
_RANKS = _table(
    "amb ambasador, asp aspirant, bryg brygadier, chor chorąży, kier kierownik, kom komisarz, "
    "nadbryg nadbrygadier, nadinsp nadinspektor, ogn ogniomistrz, phm podharcmistrz, "
    "plut plutonowy, podkom podkomisarz, pwd przewodnik, sekc sekcyjny, szer szeregowy, "
    "wadm wiceadmirał"
)
#: These end sentences too, so what stands before them must call for a person.
_WORDS = _table("br brat, kadm kontradmirał, post posterunkowy, sen senator")
#: These count only after another rank.
_SECOND = _table(
    "inf infułat, kan kanonik, pil pilot, prał prałat, rez rezerwa, str strażak, szt sztabowy, "
    "sztab sztabowy"
)
_GRADES = _table("mł młodszy, st starszy")
_LEMMAS = _RANKS | _WORDS | _SECOND | _GRADES
_SHORT = ranks.SHORT | {"gen", "insp", "kmdr", "por", *_LEMMAS}
_FORMS = frozenset(spell(form) for form in _LEMMAS for spell in (str.lower, str.title))
_SAYING = frozenset(
    """
    apelować informować mówić podkreślać poinformować powiedzieć przekazać przestrzegać
    przypominać relacjonować tłumaczyć wyjaśniać zaznaczać
    """.split()
)
#: The words after which one means something else: a brigade, a mobile, a direction, a width.
_OTHERWISE = {"bryg": ("gen",), "kom": ("tel", "na"), "kier": ("w",), "szer": ("m", "cm", "mm")}
_LONGEST = 4


def find(units: Units, choices: Sequence[Choice]) -> Iterator[tuple[int, Choice]]:
    """The places of such abbreviations. A full stop follows each, and ends no sentence."""
    forms = units.forms
    for at in compress(count(), map(_FORMS.__contains__, forms)):
        if forms[at + 1 : at + 2] != ["."] or units.gaps[at + 1] != GLUED:
            continue
        if _opens_name(units, at) and _is_rank(forms, choices, at):
            yield at, Choice.of(_LEMMAS[forms[at].lower()], "brev:pun")


def _is_rank(forms: Sequence[str], choices: Sequence[Choice], at: int) -> bool:
    short, before = forms[at].lower(), _word_before(forms, at)
    if short in _GRADES:
        return forms[at + 2] in _SHORT
    if short in _RANKS or before in _SHORT:
        return before not in _OTHERWISE.get(short, ())
    if short not in _WORDS or not at:
        return False
    word = choices[at - 1].lemma
    return word in _SAYING or (word in ("i", "oraz", ",") and _is_person(forms, at - 3))


def _word_before(forms: Sequence[str], at: int) -> str:
    """The word before a place, past its full stop."""
    before = at - 1 - (forms[max(at - 1, 0) : at] == ["."])
    return forms[before].lower() if before >= 0 else ""


def _opens_name(units: Units, at: int) -> bool:
    """Whether a name follows the abbreviation, if only after more of them."""
    forms, name = units.forms, at + 2
    for _ in range(_LONGEST):
        if name >= len(forms) or units.gaps[name] == PARAGRAPH:
            break
        if forms[name] not in _SHORT:
            return _is_person(forms, name) or (forms[at] == "asp" and forms[name].istitle())
        name += 1 + (forms[name + 1 : name + 2] == ["."])
    return False


def _is_person(forms: Sequence[str], at: int) -> bool:
    """`Jan Lis`, `J. Lis`."""
    if not 0 <= at < len(forms) - 1 or not forms[at].istitle():
        return False
    if len(forms[at]) == 1:
        return forms[at + 1] == "." and any(map(str.istitle, forms[at + 2 : at + 3]))
    return forms[at + 1][:1].isupper() and forenames.is_form(forms[at])
