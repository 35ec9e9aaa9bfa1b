"""Acronyms that only look like a word or an abbreviation: `HR` is no `hrabia`, nor `KAS` `kasa`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, count

from bocian.morphology.spelling import fold
from bocian.tagging.choices import Choice

_LONGEST = 4
#: A word with so many uses is more likely shouted: `od LAT`, `ART 5`.
_COMMON = 100
#: How many words away another accent is sought, and how many a small letter.
_ACCENT_REACH, _CASE_REACH = 20, 3
_TAG = "subst:sg:nom:n"


def find(
    forms: Sequence[str], choices: Sequence[Choice], counts: Mapping[str, int]
) -> Iterator[tuple[int, Choice]]:
    """The places of such words in capitals that stand among small letters, and their readings."""
    for at in compress(count(), map(str.isupper, forms)):
        form, (lemma, tag) = forms[at], choices[at][:2]
        if len(form) > _LONGEST or not form.isalpha() or lemma.upper() == form:
            continue
        if len(form) == 1:
            if _is_label(forms, choices, at):
                yield at, Choice.of(form, _TAG)
            continue
        uses = min(counts.get(form.lower(), 0), counts.get(lemma.lower(), 0))
        if uses >= _COMMON or not _stands_out(forms, at):
            continue
        if fold(lemma).upper() == form and tag.startswith("subst"):  # `LKS` is not `ŁKS`
            if not all(map(str.isascii, forms[max(at - _ACCENT_REACH, 0) : at + _ACCENT_REACH])):
                yield at, Choice.of(form, tag)
        elif tag.startswith("subst") and lemma[:-1].upper() == form:  # as a bare genitive plural
            yield at, Choice.of(form, tag.replace(":pl:", ":sg:"))
        elif tag == "brev:pun" and "." not in forms[at + 1 : at + 2] and not _is_unit(forms, at):
            yield at, Choice.of(form, _TAG)


def _is_label(forms: Sequence[str], choices: Sequence[Choice], at: int) -> bool:
    """`rozmiar M` and `limfocyty T`, unlike `kilka V`, `5 stopni C` and an initial."""
    if not at or not forms[at - 1].isalpha() or forms[at - 1].isupper():
        return False
    lemma, tag = choices[at - 1][:2]
    is_counted = lemma in ("stopień", "tysiąc") or tag.startswith(("num", "brev"))
    is_shortened = "." in forms[at + 1 : at + 2] and choices[at].tag == "brev:pun"
    return not (is_counted or is_shortened)


def _is_unit(forms: Sequence[str], at: int) -> bool:
    """`5 SZT`"""
    return at > 0 and forms[at - 1][:1].isdigit()


def _stands_out(forms: Sequence[str], at: int) -> bool:
    """Whether there are small letters near, and no longer word in capitals is beside it."""
    beside = (*forms[max(at - 1, 0) : at], *forms[at + 1 : at + 2])
    if any(form.isupper() and len(form) > _LONGEST for form in beside):
        return False
    near = forms[max(at - _CASE_REACH, 0) : at + _CASE_REACH + 1]
    return any(form != form.upper() for form in near)
