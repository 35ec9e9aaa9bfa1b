"""Lemmas of words that are made with figures, hyphens or apostrophes: `80-tych`, `art. 28a`."""

import re

from bocian.morphology.abbreviations import LONGEST_ACRONYM
from bocian.morphology.spelling import CAPITAL

#: A noun's ending after an apostrophe or a hyphen: `Kennedy'ego`, `PKP-em`.
_MARKED_ENDING = re.compile(
    r"(.+)['’-](?:[aueyi]|[czi]?ie|ze|i?em|owi|owie|[oó]w|om|ami|ach|e?go|e?mu|[yi]?m)", re.I
)
#: A number with the ending of its numeral: `80-tych`, `10-ciu`, `1szy`.
_SPELT_NUMBER = re.compile(
    r"(\d+)(?:-|(?=\w\w))(?:sz|st|[gctm])?"
    r"(?:i?(?:[aąeouy]|ego|emu|ej)|i|[yi](?:m|ch|mi)|o?ma|[eóu]?ch)",
    re.I,
)
#: An article, a flat, a paper or a measure: `28a`, `672-A`, `20mA`, `3x1`, `R-XXI`, `WAW01M`.
_CODE = re.compile(
    r"\d+(?:[a-zA-Z]|-[A-Z]|[a-z][A-Z]\w*|[a-zA-Z]\d+)|[^\W\d]{1,2}-[IVX]+|[A-Z]+\d[A-Z\d]*"
)
_ACRONYM_FIRST = re.compile(rf"{CAPITAL}\w{{0,{LONGEST_ACRONYM - 2}}}{CAPITAL}(?=-[a-z])")


def lemma_by_shape(form: str, tag: str) -> str:
    """The lemma that a form's shape settles whatever the dictionary says, or nothing."""
    if form.isalpha() or tag.startswith("brev"):
        return ""
    if _CODE.fullmatch(form):
        return form
    number = _SPELT_NUMBER.fullmatch(form)
    return number[1] if number else ""


def without_ending(noun: str) -> str:
    """`PKP` for `PKP-em`, and nothing if no ending is set off."""
    marked = _MARKED_ENDING.fullmatch(noun)
    return marked[1] if marked else ""


def with_acronym(lemma: str, form: str) -> str:
    """An acronym keeps its capitals in a word that is made from it: `PiS-owiec`."""
    first = _ACRONYM_FIRST.match(form) if "-" in form else None
    if first and lemma.partition("-")[0].lower() == first[0].lower():
        return first[0] + lemma[first.end() :]
    return lemma
