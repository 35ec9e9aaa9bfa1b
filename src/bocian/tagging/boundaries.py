"""Mending the network's sentence boundaries. It learnt from shuffled sentences with no layout."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import compress, count

from bocian.emoticons import PICTURE
from bocian.encoder.entry import Entry
from bocian.morphology import set_phrases
from bocian.morphology.truncations import may_be_cut
from bocian.segmentation.units import GLUED, LINE, PARAGRAPH, SPACE, Units
from bocian.tagging import inline
from bocian.tagging.choices import Choice

_STOPS = frozenset(".?!")
_CLOSERS = frozenset({*'”")»', "''", "’’"})
_OPENERS = frozenset('„"(«')
_MOST_CLOSERS = 3
#: A bullet, a picture or a number before an item's text: `-`, `👉`, `2.1.`, `IV.`, `b)`, `§ 3.`
_MARKER = re.compile(
    rf"(?:(?P<bullet>[-–—•*·|\ue000-\uf8ff]|{PICTURE}\ufe0f?)"
    r"|(?:§ ?)?(?:\d{1,3}[a-z]?[.)]){1,4}|(?:[IVX]{1,4}|[A-Z])[.)]|[a-z]\))[ \t]+(?=\S)"
)
#: What opens a field of a form or a letter's header: `Wady:`, `Data urodzenia:`.
_FIELD = re.compile(r"[A-ZĆŁŚŹŻ][^\W\d]{1,20}(?: [a-ząćęłńóśźż]{1,20}){0,2}: ")
#: A shorter word may be an abbreviation that the dictionary lacks: `serb.`, `Fin.`
_SHORTEST_WORD, _SHORTEST_UNCUT = 3, 5
#: A word with an ending that is set off is no abbreviation: `PiS-u`, `YouTube’a`.
_DECLINED = re.compile(r"\w{2,}['’-][a-ząęó]{1,4}")
#: No name opens with a word of these classes, so its capital is a sentence's.
_UNNAMED = ("prep", "conj", "comp", "qub", "adv", "fin", "praet", "impt", "imps", "bedzie", "pred")
#: Abbreviations that close a phrase though no number stands before them.
_CLOSING = frozenset("br bm etc itd itp n.e p.n.e n.p.m".split())


def mended(
    text: str,
    units: Units,
    entries: Sequence[Entry],
    predicted: Sequence[int],
    choices: Sequence[Choice],
) -> list[int]:
    """The places where sentences open, in no order."""
    kept = {at for at in predicted if not _follows_cut_word(entries, choices, at)}
    stops = compress(count(1), map(_STOPS.__contains__, units.forms[:-1]))
    for after in [at for at in stops if at not in kept or units.gaps[at] == GLUED]:
        at = _past_closers(units, after)
        may_open = _has_capital(units, at, or_digit=at == after)
        if may_open and (
            _ends(units, entries, after, at, choices)
            or _must_open(units, entries, after, at, choices)
        ):
            kept.add(at)
            kept.discard(at + 1)  # or else an opening mark would stand alone
    inline.mend(units, entries, choices, kept)
    return _by_lines(text, units, kept)


def _follows_cut_word(entries: Sequence[Entry], choices: Sequence[Choice], at: int) -> bool:
    """`ogrzew. miejskie`, `gab. 5`."""
    if at < 2:
        return False
    short, (lemma, tag) = entries[at - 2], choices[at - 2][:2]
    is_set = tag == "brev:pun" and (short.form.lower(), lemma) in set_phrases.OPENING
    return is_set or (short.is_cut and entries[at].form.islower())


def _past_closers(units: Units, at: int) -> int:
    """The place after the quotation marks and brackets that cling to a full stop."""
    for place, form in enumerate(units.forms[at : at + _MOST_CLOSERS], at):
        if units.gaps[place] != GLUED or form not in _CLOSERS:
            return place
    return at


def _has_capital(units: Units, at: int, *, or_digit: bool = False) -> bool:
    """Whether a capital stands at a place after a space, if only behind a quotation mark."""
    if at >= len(units.forms) or units.gaps[at] == GLUED:
        return False
    form, *following = units.forms[at : at + 2]
    if form in _OPENERS and following:
        form, or_digit = following[0], False
    return (form.istitle() and form[0].isalpha()) or (or_digit and form[:1].isdigit())


def _ends(
    units: Units, entries: Sequence[Entry], after: int, at: int, choices: Sequence[Choice]
) -> bool:
    """Whether the stop before `after` follows a word that is no abbreviation, so `at` opens."""
    if after < 2:
        return False
    last = entries[after - 2]
    if units.gaps[after - 1] == GLUED and _DECLINED.fullmatch(last.form):
        return not choices[after - 2].tag.startswith("brev")
    if units.forms[after - 1] == "!":
        return False  # `Yahoo! Finance`
    if last.kind or not last.form.isalpha() or choices[after - 2].tag.startswith("brev"):
        return False
    if units.forms[after - 1] == "?" or choices[after - 2].tag == "interj":  # `Jest ok. Nie martw`
        return at == after and units.forms[at][0].isalpha()
    own = last.as_typed
    is_word = bool(own) and not any(r[1][0].startswith(("brev", "romandig")) for r in own)
    is_cut = at == after and may_be_cut(last.form)  # a quotation seldom ends in a cut word
    is_short = len(last.form) < (_SHORTEST_UNCUT if is_cut else _SHORTEST_WORD)
    return is_word and not is_short and units.gaps[after - 1] == GLUED


def _must_open(
    units: Units, entries: Sequence[Entry], after: int, at: int, choices: Sequence[Choice]
) -> bool:
    """Whether only a new sentence explains the capital at `at`: `w 1998 r. Wcześniej`."""
    if after < 3 or at != after or not choices[at].tag.startswith(_UNNAMED):
        return False
    if any(form.istitle() for form in units.forms[at + 1 : at + 2]) and len(units.forms[at]) > 1:
        return False  # a title, or a name such as `De Niro`
    before, last = entries[after - 3], entries[after - 2]
    if last.kind not in ("", "unknown") or units.forms[at + 1 : at + 2] == ["."]:
        return False
    if units.forms[after - 1] == "!" or last.form in _CLOSING:
        return True
    if last.form.isupper() or not choices[after - 2].tag.startswith("brev"):  # `do klasy B.`
        return before.form.islower() and units.gaps[after - 2] == SPACE
    return before.kind == "number"


def _by_lines(text: str, units: Units, opening: set[int]) -> list[int]:
    """Each item of a list and each field of a form opens a sentence, unless commas join them.

    The sentence goes on past the item's marker.
    """
    kind = ""
    for at in compress(count(), map(LINE.__le__, units.gaps)):
        marker = _MARKER.match(text, units.starts[at])
        previous, kind = kind, _kind(marker, _FIELD.match(text, units.starts[at]))
        if kind and kind == previous and units.forms[at - 1] not in inline.GOES_ON:
            opening.add(at)
        if marker and (at in opening or units.gaps[at] == PARAGRAPH):
            opening.difference_update(range(at + 1, bisect_left(units.starts, marker.end()) + 1))
    return list(opening)


def _kind(marker: re.Match[str] | None, field: re.Match[str] | None) -> str:
    """The same for the lines of one list."""
    if not marker:
        return "field" if field else ""
    return "bullet" if marker["bullet"] else "number"
