"""Ranks and credits before a name: `st. post. Jan Lis` has no fast, nor two sentences."""

from collections.abc import Iterator, Sequence
from itertools import compress, count

from bocian.morphology import dictionary, forenames, inflection, ranks
from bocian.segmentation.units import GLUED, LINE, PARAGRAPH, Units
from bocian.tagging.choices import Choice


def _table(pairs: str) -> dict[str, str]:
    return dict(pair.split() for pair in pairs.split(","))


#: The police, the fire service, the army, the scouts and the Church.
_RANKS = _table(
    "amb ambasador, bryg brygadier, chor chorąży, kier kierownik, kom komisarz, "
    "nadbryg nadbrygadier, nadinsp nadinspektor, ogn ogniomistrz, phm podharcmistrz, "
    "plut plutonowy, podkom podkomisarz, pwd przewodnik, sekc sekcyjny, szer szeregowy, "
    "wadm wiceadmirał"
)
#: Before anything but a full name, these are a coordinate, a mountain pass and a lecture.
_RANKS |= _table("koord koordynator, przeł przełożyć, wyk wykonanie")
#: Offices and credits that mean nothing else, so that a surname or a genitive may follow.
_OFFICES = _table(
    "asp aspirant, burm burmistrz, choreogr choreografia, prem premier, prez prezydent, "
    "prodziek prodziekan, prorekt prorektor, przekł przekład, rekt rektor, scenogr scenografia, "
    "sł słowo, sołt sołtys, wiceburm wiceburmistrz, wicedyr wicedyrektor, "
    "wicemarsz wicemarszałek, wicemin wiceminister, wiceprem wicepremier, wiceprez wiceprezydent, "
    "wicewoj wicewojewoda, wik wikariusz"
)
#: These end sentences too, so what stands before them must call for a person.
_WORDS = _table(
    "aranż aranżacja, br brat, il ilustracja, kadm kontradmirał, lic licencjat, marsz marszałek, "
    "muz muzyka, post posterunkowy, scen scenariusz, sen senator, tech technik, tłum tłumaczenie, "
    "tren trener"
)
#: These count only after another rank.
_SECOND = _table(
    "inf infułat, kan kanonik, pil pilot, prał prałat, rez rezerwa, str strażak, szt sztabowy, "
    "sztab sztabowy"
)
_GRADES = _table("mł młodszy, st starszy")
_LEMMAS = _RANKS | _OFFICES | _WORDS | _SECOND | _GRADES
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
_NO_ACCUSATIVE = frozenset("bez dla do od przeciw przy u według wobec z".split())
_LONGEST = 4
#: No sentence opens with these after that word, so they show the office: `marsz. Sejmu`.
_SERVED = {"marsz": ("Sejmu", "Senatu", "Województwa")}


def find(units: Units, choices: Sequence[Choice]) -> Iterator[tuple[int, Choice]]:
    """The places of such abbreviations. A full stop follows each, and ends no sentence."""
    forms = units.forms
    for at in compress(count(), map(_FORMS.__contains__, forms)):
        if forms[at + 1 : at + 2] != ["."] or units.gaps[at + 1] != GLUED:
            continue
        is_served = "".join(forms[at + 2 : at + 3]) in _SERVED.get(forms[at].lower(), ())
        if is_served or (_opens_name(units, at) and _is_rank(units, choices, at)):
            is_chair = choices[at].lemma == "prezes"  # as the body after `prez.` has shown
            yield at, choices[at] if is_chair else Choice.of(_LEMMAS[forms[at].lower()], "brev:pun")


def _is_rank(units: Units, choices: Sequence[Choice], at: int) -> bool:
    forms = units.forms
    short, before = forms[at].lower(), _word_before(forms, at)
    if short in _GRADES:
        return forms[at + 2] in _SHORT
    if short in _RANKS or short in _OFFICES or before in _SHORT:
        return before not in _OTHERWISE.get(short, ())
    return short in _WORDS and _calls_for_person(units, choices, at)


def _calls_for_person(units: Units, choices: Sequence[Choice], at: int) -> bool:
    """`mówi post.`, `Jan Lis i sen.`, `(tłum.`, and a case that the word lacks: `z marsz.`"""
    if not at or units.gaps[at] == PARAGRAPH:
        return True
    if units.gaps[at] == LINE and (units.forms[at].istitle() or _is_person(units.forms, at - 2)):
        return True  # a line of credits, and not of a wrapped sentence
    word = choices[at - 1].lemma
    if word in _NO_ACCUSATIVE:
        parses = inflection.parses(units.forms[at].lower())
        return all(parse.case in ("nom", "acc") for parse in parses)
    is_listed = word in ("i", "oraz", ",") and _is_person(units.forms, at - 3)
    return is_listed or word in _SAYING or word == "("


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
            return _is_person(forms, name) or _is_lone_name(forms[at].lower(), forms[name])
        name += 1 + (forms[name + 1 : name + 2] == ["."])
    return False


def _is_person(forms: Sequence[str], at: int) -> bool:
    """`Jan Lis`, `J. Lis`."""
    if not 0 <= at < len(forms) - 1 or not forms[at].istitle():
        return False
    if len(forms[at]) == 1:
        return forms[at + 1] == "." and any(map(str.istitle, forms[at + 2 : at + 3]))
    return forms[at + 1][:1].isupper() and forenames.is_form(forms[at])


def _is_lone_name(short: str, word: str) -> bool:
    """After one of the `_WORDS`, only a surname that can open no sentence: `z marsz. Hołownią`."""
    if not word.istitle():
        return False
    surnames = [parse for parse in inflection.parses(word) if "nazwisko" in parse.name]
    is_common = dictionary.is_common(word.lower())
    if short in _OFFICES:
        return bool(surnames) or not is_common or ranks.may_be_served(word)
    is_declined = bool(surnames) and all(parse.case != "nom" for parse in surnames)
    return short in _WORDS and is_declined and not is_common
