"""Abbreviations whose neighbours show that they do not have their usual meaning."""

import re
from typing import NamedTuple

#: How many characters before an abbreviation are read.
_REACH = 12
_NUMBER = r"(?:\d\.?|mln|mld|tys\.|kilk[au]|par[ęu]) ?"
_NAME = r"\. [A-ZĆŁŚŹŻ]"


class _Sense(NamedTuple):
    lemma: str
    #: Patterns for the text that follows, for what precedes, and for what must not precede.
    after: str
    before: str = ""
    unless: str = ""
    tag: str = "brev:pun"


_SENSES = {
    "dol": [_Sense("dolina", _NAME, unless=_NUMBER)],
    "kw": [_Sense("kwartał", r"\.", r"\b(?:I{1,3}|IV|[1-4]\.?) ")],
    "m": [_Sense("mieszkanie", r"\. ?\d{1,3}(?![.,]?\d)(?:[,;)]|\.?$| [-–w] |\. |\n)", r"\d\w? ")],
    "min": [
        _Sense("minuta", "", "/", tag="brev:npun"),
        _Sense("minister", _NAME, unless=_NUMBER),
        _Sense("minimum", r"\. \d", unless=_NUMBER),
    ],
    "os": [_Sense("osoba", r"\.", r"(?:\d ?|/)")],
    "p": [
        _Sense("punkt", r"\. ?\d", unless=_NUMBER),
        _Sense("piętro", r"\.(?:[,;)]|$|\n)", r"(?:\b[IVX]{1,4}|\bna \d\d?\.?) ", r"\bkl\. \w+ "),
    ],
    "nd": [_Sense("niedziela", "", r"(?:\b(?:[Pp]o?n|[Pp]t|[Ss]o?b)\.? ?[-–,i] ?|\b[Ww] )")],
    "par": [_Sense("parafia", r"\. (?:św|pw)\.")],
    "pn": [_Sense("poniedziałek", r"\.? ?[-–] ?(?:pt|czw|sob|nd)\b")],
    "pow": [_Sense("powierzchnia", r"\.:? (?:ok\. )?(?:\d|użytk|całk|mieszk|działk)")],
    "pt": [_Sense("piątek", "", r"(?:\b[Pp]o?n\.? ?[-–] ?|\b[Ww] )")],
    "red": [_Sense("redakcja", r"\.", r"(?:\b[Pp]od|przyp\.) "), _Sense("redakcja", r"\.[)\]]")],
    "s": [
        _Sense("sekunda", r"(?!\.? ?\d)", r"(?:\d |[mbB3³l]/)", tag="brev:npun"),
        _Sense("siostra", _NAME + r"\w+(?:[aąęy]|ie)\b", unless=", "),  # `Jan, s. Józefa`
    ],
    "st": [
        _Sense("stołeczny", r"\.", r"\b[Mm]\. ?"),
        _Sense("starszy", r"\. (?:sierż|szer|asp|post|chor|kpr|bryg|kpt|insp|specj|wykł)"),
    ],
    "zm": [_Sense("zmarły", r"\. (?:w |ok\. )?\d", unless=r"(?:\bze|późn\.|[;:]) ")],
}
#: One capital letter is more often an initial.
_SENSES |= {form.title(): senses for form, senses in _SENSES.items() if len(form) > 1}
_SENSES["Gł"] = [_Sense("główny", r"\.", r"\w ")]
_SENSES["V"] = [_Sense("V", r" \d{4}\b", r"\d ", tag="adj:sg:gen:m3:pos")]  # `5 V 1920`
AMBIGUOUS = frozenset(_SENSES)


def meaning(text: str, start: int, end: int) -> tuple[str, str] | None:
    """The lemma and the tag of one of `AMBIGUOUS` in a text, unless they are the usual ones."""
    before, after = text[max(start - _REACH, 0) : start], text[end : end + 2 * _REACH]
    for sense in _SENSES[text[start:end]]:
        is_barred = sense.unless and re.search(f"(?:{sense.unless})$", before)
        if re.match(sense.after, after) and re.search(f"{sense.before}$", before) and not is_barred:
            return sense.lemma, sense.tag
    return None
