"""Bare numbers that are hours because they rise in a list of them: `o 9, 11 i 13`."""

from bocian.times.neighbours import LINKS, ends_inside, has_minutes, is_overnight, modifies_noun
from bocian.times.rules.clocks import describes_noun
from bocian.times.words import GLUED, LINE, Place

_LAST_HOUR = 24


def members(first: Place) -> list[Place]:
    """The hours from the `first` on, with both ends of each range.

    There are none if the numbers fall, or count something: `o 5, 10 i 15 procent`.
    """
    found = [first]
    while following := _next(found[-1]):
        found.append(following)
        if _figures(following) < _figures(found[-2]):
            break
    return found if _is_closed(found[-1]) else []


def _next(at: Place) -> Place | None:
    link, word, start = at.after(), at.after(2), at.end + 1
    is_number = "DIGITS" in word.symbols or "FEMININE" in word.symbols
    if not (is_number and _is_link(at)) or (link.form == "," and word.gap == GLUED):
        return None
    is_timed = at.after(3).form == ":" and at.after(4).form.isdigit()
    later = Place(at.tokens, at.words, start, start + 1 + 2 * (is_timed or has_minutes(at, start)))
    own, following = _figures(at), _figures(later)
    if link.form == "-":
        rises = own < following or is_overnight(own[0], following[0])
    else:
        is_shift = own == following and at.before().form == later.after().form == "-"
        rises = own < following or is_shift  # `6-14, 14-22`
    return later if rises and following[0] <= _LAST_HOUR else None


def _is_link(at: Place) -> bool:
    link = at.after()
    return (link.form in LINKS or link.form == "-") and max(link.gap, at.after(2).gap) < LINE


def _figures(at: Place) -> tuple[int, int]:
    hour = at.first.symbols.get("FEMININE") or at.first.symbols.get("DIGITS", 0)
    return int(hour), int(at.last.symbols.get("DIGITS", 0)) if len(at) > 1 else 0


def _is_closed(at: Place) -> bool:
    after, following = at.after(), at.after(2)
    if after.gap >= LINE or "PART_NAME" in after.symbols:
        return True
    if ends_inside(at, ".,:/-") or (_is_link(at) and following.form.isdigit()):
        return False
    is_ordinal = after.form == "." and following.token.text.islower()
    is_amount = after.token.tag.endswith(":com") or after.form == "razy"
    is_subject = at.before().form == "," and after.form.isalpha() and not after.is_tagged("prep")
    has_noun = modifies_noun(at) or describes_noun(at) or "MONTH_NAME" in after.symbols
    return not (is_ordinal or is_amount or has_noun or (is_subject and len(at) == 1))
