"""Surnames that are also common words, after an initial or a title: `S. Musiał`, `wójt Kot`."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import compress, count

from bocian.morphology import forenames, ranks, tagset
from bocian.morphology.inflection import Parse
from bocian.morphology.spelling import fold
from bocian.segmentation.units import GLUED, LINE, Units
from bocian.tagging.choices import Choice
from bocian.tagging.predicates import PREDICATES

_NOMINAL = ("subst", "adj", "ger", "ppas")
_FINITE = ("praet", "fin")
#: At the start of a line these are more often the labels of a list.
_LABELS = frozenset("ABCDIVX")


def find(
    units: Units, choices: Sequence[Choice], opening: Collection[int], counts: Mapping[str, int]
) -> Iterator[tuple[int, Choice]]:
    """The places of such surnames, unless one is read as a surname already."""
    forms = units.forms
    for at in compress(count(1), map(str.istitle, forms[1:])):
        is_cued = ranks.may_lead(forms[at - 1], choices[at - 1].lemma)
        if not is_cued or len(forms[at]) < 3 or units.gaps[at] >= LINE:
            continue
        if at in opening and not _ends_clause(units, choices, at):
            continue
        own = _after_title(forms, choices, at) or _after_initials(units, choices, at, opening)
        lemma, tag = choices[at][:2]
        if not own or any(p.lemma in (lemma, fold(lemma)) and p.tag == tag for p in own):
            continue
        if at + 1 < len(forms) and _opens_phrase(forms, choices, at):
            continue
        best = max(own, key=lambda parse: _rank(parse, tag, counts))
        yield at, Choice.of(best.lemma, best.tag)


def _ends_clause(units: Units, choices: Sequence[Choice], at: int) -> bool:
    """Whether a word that the network took for a whole sentence is the subject of the last one."""
    is_alone = units.forms[at + 1 : at + 2] in ([], ["."])
    follows_verb = at > 2 and choices[at - 3].tag.startswith(_FINITE)
    return is_alone and follows_verb and _is_initial(units, at - 2)


def _after_title(forms: Sequence[str], choices: Sequence[Choice], at: int) -> list[Parse]:
    word, (title, tag) = forms[at], choices[at - 1][:2]
    lead = forms[max(at - ranks.LEAD, 0) : at]
    if ranks.ends_maiden(lead):
        return [] if forenames.is_form(word) else ranks.surnames(word, ["nom"], "f")
    if ranks.ends_polite(lead):
        is_governed = choices[at - 3].tag.startswith("prep")
        return _of_either_sex(word, ranks.CASES[1:] if is_governed else ranks.CASES)
    if ranks.ends_short(lead) or ranks.follows_short_office(*choices[max(at - 2, 0)][:2], word):
        return _of_either_sex(word, ranks.CASES)
    number, case, gender = tagset.tagged_cell(tag)
    if title not in ranks.TITLES or number != "sg" or _is_object(forms[at], choices[at], case):
        return []
    if ranks.may_be_polite(forms[at - 1], word):
        return []
    if forms[at - 1].lower() == title and gender == "m1" and _is_womans(choices, at):
        return ranks.surnames(word, ranks.CASES, "f")
    if case in ("gen", "acc") and title in ranks.OFFICES and choices[at].tag.startswith(_NOMINAL):
        return []
    own = ranks.surnames(word, [case], gender)
    # Any form is some woman's surname that does not decline: `pani Rady`.
    is_declined = choices[at].tag.startswith("subst:sg") and choices[at].lemma.title() != word
    return [p for p in own if p.lemma != word] if gender == "f" and is_declined else own


def _is_womans(choices: Sequence[Choice], at: int) -> bool:
    """A woman's title looks like a man's nominative: `pani poseł Wrona`, `minister Pitera`."""
    lemma, tag = choices[at][:2]
    before = choices[at - 2].lemma if at > 1 else ""
    is_tagged = lemma.istitle() and tagset.tagged_cell(tag)[2] == "f"
    return before in ranks.WOMENS or (is_tagged and before != "pan")


def _is_object(word: str, choice: Choice, case: str) -> bool:
    """`Czy zna pan Koło?`, `odwiedził prezes Marka`."""
    is_name = choice.lemma.istitle() and choice.tag.startswith("subst")
    own = tagset.tagged_cell(choice.tag)[1]
    return case == "nom" and is_name and own != "nom" and (own == "acc" or choice.lemma != word)


def _after_initials(
    units: Units, choices: Sequence[Choice], at: int, opening: Collection[int]
) -> list[Parse]:
    forms, first = units.forms, at
    while at - first < 2 * ranks.MOST_INITIALS and _is_initial(units, first - 2):
        first -= 2
    if first == at:
        return []
    if first in opening or units.gaps[first] >= LINE:
        is_subject = at + 1 < len(forms) and choices[at + 1].tag.startswith(PREDICATES)
        if forms[first] in _LABELS and not is_subject:
            return []
        return _of_either_sex(forms[at], ["nom"])
    before = choices[first - 1]
    cases = ranks.cases_after(before.lemma, before.tag)
    return _of_either_sex(forms[at], cases, declined="nom" not in cases)


def _is_initial(units: Units, at: int) -> bool:
    form = units.forms[at] if at >= 0 else ""
    is_letter = len(form) == 1 and form.isupper()
    return is_letter and units.forms[at + 1] == "." and units.gaps[at + 1] == GLUED


def _of_either_sex(word: str, cases: Collection[str], *, declined: bool = False) -> list[Parse]:
    """Only a surname that is `declined` shows that no sentence has ended: `w W. Biały budynek`."""
    if forenames.sex(word):
        return []  # `ks. Jerzy`
    own = ranks.surnames(word, cases, "m1") + ranks.surnames(word, cases, "f")
    return [parse for parse in own if parse.lemma != word or not declined]


def _opens_phrase(forms: Sequence[str], choices: Sequence[Choice], at: int) -> bool:
    """`prezes Rady Ministrów`, `S. Mały chłopiec`."""
    return forms[at + 1][:1].isupper() or ranks.may_describe(forms[at], choices[at + 1].tag)


def _rank(parse: Parse, tag: str, counts: Mapping[str, int]) -> tuple[bool, bool, bool, int]:
    """A man's first, as a woman's may be any case. `Białka` has `Białek`, not `Białko`."""
    is_tagged = parse.case == (tagset.tagged_cell(tag)[1] or "nom")
    uses = 0 if parse.lemma.endswith("o") else counts.get(parse.lemma.lower(), 0)
    return is_tagged, parse.case == "nom", parse.gender == "m1", uses
