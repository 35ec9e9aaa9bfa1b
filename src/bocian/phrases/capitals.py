"""A phrase is read with the capitals that suit it, and its base form gets back the written ones.

`SPÓŁKI CÓRKI` and `Odrabiania lekcji` are read in lower case, where no village or surname competes
with their words. The name in `do tottenhamu` is read with its capital.
"""

from collections.abc import Callable, Sequence

from bocian.morphology import dictionary
from bocian.morphology.abbreviations import LONGEST_ACRONYM
from bocian.morphology.spelling import as_name, is_one_case, normalize
from bocian.phrases.accents import respelt
from bocian.phrases.fixed import POLITE
from bocian.phrases.phrase import Item
from bocian.records import Word

#: Several words as short as this may all be acronyms: `ZE PAK`.
_SHORT = 3


def restorer(phrase: str, items: Sequence[Item]) -> Callable[[str], str] | None:
    """What gives the phrase's capitals back to a form of it, if it may be read without them."""
    lower = phrase.lower()
    words = [item for item in items if item.form.isalpha()]
    if lower == phrase or not words or not all(map(_is_common, words)):
        return None
    if lower.upper() == phrase:
        longest = max(len(item.form) for item in words)
        return str.upper if longest > (_SHORT if len(words) > 1 else LONGEST_ACRONYM) else None
    # One word may well be a name, and `Pana` has its capital as a possessive.
    is_plain = len(words) > 1 and words[0].form not in POLITE
    return _with_first_capital if is_plain and _with_first_capital(lower) == phrase else None


def of_name(words: list[Word], text: str) -> tuple[list[Word], Callable[[str], str]]:
    """The words of a name that is typed in one case, with their capitals; and the way back."""
    if not is_one_case(text) or (text.isupper() and all(word.lemma.isupper() for word in words)):
        return words, str
    forms = [as_name(normalize(word.text), word.lemma, word.tokens[0].tag) for word in words]
    return list(map(respelt, words, forms)), str.lower if text.islower() else str.upper


def _is_common(item: Item) -> bool:
    form, lemma, _ = item
    return form.islower() or (lemma.islower() and dictionary.is_common(form.lower()))


def _with_first_capital(text: str) -> str:
    return text[:1].upper() + text[1:]
