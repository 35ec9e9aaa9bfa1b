"""Mending the network's sentence boundaries. It learnt from shuffled sentences with no layout."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import compress, count, pairwise

from bocian.encoder.entry import Entry
from bocian.morphology.truncations import may_be_cut
from bocian.segmentation.units import GLUED, LINE, SPACE, Units

_STOPS = frozenset(".?")
_BULLETS = frozenset("-–—•*·▪►✓✔✅|")
#: A line that ends so is no whole item.
_GOES_ON = frozenset(",;")
#: What opens a field of a form or a letter's header: `Wady:`, `Data urodzenia:`.
_FIELD = re.compile(r"[A-ZĆŁŚŹŻ][^\W\d]{1,20}(?: [a-ząćęłńóśźż]{1,20}){0,2}: ")
#: A shorter word may be an abbreviation that the dictionary lacks: `serb.`, `Fin.`
_SHORTEST_WORD, _SHORTEST_UNCUT = 3, 5


def mended(
    text: str,
    units: Units,
    entries: Sequence[Entry],
    predicted: Sequence[int],
    tag_at: Callable[[int], str],
) -> list[int]:
    """The places where sentences open, in no order."""
    kept = {at for at in predicted if not _follows_cut_word(entries, at)}
    stops = compress(count(1), map(_STOPS.__contains__, units.forms[:-1]))
    sure = [at for at in stops if at not in kept and _opens(units, entries, at, tag_at)]
    return [*kept, *sure, *(_items(text, units) if "\n" in text else ())]


def _follows_cut_word(entries: Sequence[Entry], at: int) -> bool:
    """`ogrzew. miejskie`."""
    return at > 1 and entries[at - 2].is_cut and entries[at].form.islower()


def _opens(units: Units, entries: Sequence[Entry], at: int, tag_at: Callable[[int], str]) -> bool:
    """Whether a capital or a number follows the stop of a word that is no abbreviation."""
    form = units.forms[at]
    is_capital = form.istitle() and form[0].isalpha()
    if at < 2 or units.gaps[at] == GLUED or not (is_capital or form[:1].isdigit()):
        return False
    last = entries[at - 2]
    if last.kind or not last.form.isalpha() or tag_at(at - 2).startswith("brev"):
        return False
    if units.forms[at - 1] == "?" or tag_at(at - 2) == "interj":  # `Jest ok. Nie martw się`
        return is_capital
    own = last.as_typed
    is_word = bool(own) and not any(r[1][0].startswith(("brev", "romandig")) for r in own)
    is_short = len(last.form) < (_SHORTEST_UNCUT if may_be_cut(last.form) else _SHORTEST_WORD)
    return is_word and not is_short and units.gaps[at - 1] == GLUED


def _items(text: str, units: Units) -> Iterator[int]:
    """The lines of a list and the fields of a form, unless commas make one sentence of them."""
    forms, gaps = units.forms, units.gaps
    lines = [at for at, gap in enumerate(gaps) if gap >= LINE]
    for previous, at in pairwise(lines):
        if forms[at - 1] in _GOES_ON:
            continue
        is_bullet = forms[at] in _BULLETS and gaps[at + 1 : at + 2] == [SPACE]
        are_fields = _FIELD.match(text, units.starts[at]) and _FIELD.match(
            text, units.starts[previous]
        )
        if are_fields or (is_bullet and forms[previous] == forms[at]):
            yield at
