"""Words that a line's end has broken, as in text from a PDF: `ko-`, and `niec` in the next line."""

from bisect import bisect_left
from collections.abc import Container, Iterator

from bocian.morphology import dictionary
from bocian.morphology.spelling import WORD_BREAK
from bocian.segmentation.units import Units, join


def mend(units: Units, text: str, attested: Container[str]) -> Units:
    """The units, with the halves of each broken word and their hyphen made one."""
    runs = list(_broken(units, text, attested))
    return join(units, text, runs) if runs else units


def _broken(units: Units, text: str, attested: Container[str]) -> Iterator[range]:
    free = 0
    for match in WORD_BREAK.finditer(text):
        first = bisect_left(units.starts, match.start()) - 1
        last = bisect_left(units.starts, match.end())
        is_free = free <= first and last < len(units.starts) and units.starts[last] == match.end()
        if is_free and _is_one_word(units.forms[first], units.forms[last], attested):
            yield range(first, free := last + 1)


def _is_one_word(left: str, right: str, attested: Container[str]) -> bool:
    """The hyphen of `biało-czerwony`, `kogel-mogel` or `PKP-em` may end a line too."""
    whole = left + right
    if not whole.isalpha() or len(left) < 2 or left.isupper():
        return False
    if whole.lower() in attested:
        return True
    stem = left.removesuffix("o")
    if stem != left and _is_adjective(right) and any(_is_adjective(stem + end) for end in "yi"):
        return False
    are_words = dictionary.look_up(left) and dictionary.look_up(right)
    return bool(dictionary.look_up(whole)) or not (
        are_words or dictionary.look_up(f"{left}-{right}")
    )


def _is_adjective(word: str) -> bool:
    return any(reading.tags[0].startswith("adj:") for reading in dictionary.analyse(word))
