"""An unknown word that is two common ones: `okazałosię`, `65lat`, `biletySprawa`.

Text from the web has many, where a line break or a tag has been taken out.
"""

import re
from collections.abc import Mapping

from bocian.morphology.dictionary import is_common, look_up
from bocian.morphology.spelling import CAPITAL, LOWER

_NUMBER_FIRST = re.compile(r"(\d+)([^\W\d_]{3,})")
_NUMBER_LAST = re.compile(rf"({LOWER}{{3,}}|o|od|do|na|po|za|nr|[wz](?=\d{{4}}))\d+")
#: A shorter first word is mostly a brand's: `wPolityce`, `naTemat`.
_CAPITAL = re.compile(rf"({LOWER}{{3,}})({CAPITAL}{LOWER}*)")
#: These make one word with a number: `100lecie`, `20latka`.
_COMPOUNDS = ("leci", "latek", "latk")
#: These make one word with another: `przedwyborczy`, `superciało`. So do most words in `-o`.
_PREFIXES = frozenset(
    """
    anty bez bieda hiper kontr mega między mini multi nad naj nie pod ponad poza prze przeciw przed
    przy pół roz sub super ultra wewnątrz wice współ
    """.split()
)
_SHORTEST = 3
#: The uses of a word beside a number, and the product of two words' uses.
_COMMON, _COMMON_PAIR = 100, 1_000_000


def find_cut(form: str, counts: Mapping[str, int]) -> tuple[int, ...]:
    """Where a space is missing in a form that the dictionary lacks, if anywhere."""
    if form.isalpha() and form.islower():
        return _between_words(form, counts)
    if match := _CAPITAL.fullmatch(form):
        is_pair = match[1] in counts and is_common(match[1]) and bool(look_up(match[2]))
    elif match := _NUMBER_FIRST.fullmatch(form):
        word = match[2].lower()
        is_noun = is_common(word, ("subst", "brev")) and not word.startswith(_COMPOUNDS)
        is_pair = is_noun and not form.isupper() and counts.get(word, 0) >= _COMMON
    elif match := _NUMBER_LAST.fullmatch(form):
        is_pair = counts.get(match[1], 0) >= _COMMON and is_common(match[1])
    return (match.end(1),) if match and is_pair else ()


def _between_words(word: str, counts: Mapping[str, int]) -> tuple[int, ...]:
    places = range(_SHORTEST, len(word) - _SHORTEST + 1)
    pairs = ((counts.get(word[:at], 0) * counts.get(word[at:], 0), at) for at in places)
    uses, at = max(pairs, default=(0, 0))
    left, right = word[:at], word[at:]
    is_prefix = left in _PREFIXES or (left.endswith("o") and right != "się")
    # `-nie` also ends adverbs and verbal nouns.
    is_pair = uses >= _COMMON_PAIR and not is_prefix and right != "nie"
    return (at,) if is_pair and is_common(left) and is_common(right) else ()
