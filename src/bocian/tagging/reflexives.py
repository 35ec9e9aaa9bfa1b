"""Two verbs that share their future, and that only `się` tells apart: `stanie`, `stanie się`."""

from collections.abc import Sequence

#: Each is a form of both `stanąć` and `stać się`.
FORMS = frozenset(
    spell(form)
    for form in """
    stanę stane staniesz stanie staniemy staniecie staną stana stań stan stańmy stanmy stańcie
    stancie
    """.split()
    for spell in (str.lower, str.title, str.upper)
)
PLAIN, REFLEXIVE = LEMMAS = "stanąć", "stać"
_CLAUSE_ENDS = frozenset(", . ; : ? ! i a ale oraz że".split())
_BEFORE, _AFTER = 5, 3


def lemma(forms: Sequence[str], at: int) -> str:
    """The lemma of one of `FORMS`, by whether its clause has `się` near it."""
    for side in (forms[at + 1 : at + 1 + _AFTER], forms[max(at - _BEFORE, 0) : at][::-1]):
        for word in map(str.lower, side):
            if word in ("się", "sie"):
                return REFLEXIVE
            if word in _CLAUSE_ENDS:
                break
    return PLAIN
