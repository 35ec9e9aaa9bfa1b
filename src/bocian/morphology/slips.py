"""The ways in which a finger or an ear goes wrong, and how likely each is."""

from collections.abc import Iterator, Mapping

from bocian.morphology.spelling import fold

_LETTERS = "aąbcćdeęfghijklłmnńoóprsśtuwyzźż"
_ENDINGS = frozenset("aąeęiouy")
_NEIGHBOURS = {
    key: row[max(place - 1, 0) : place] + row[place + 1 : place + 2]
    for row in ("qwertyuiop", "asdfghjkl", "zxcvbnm")
    for place, key in enumerate(row)
}
#: What is written by ear or as before 1936, and what it is written for.
_RESPELLINGS = [
    pair.split(">")
    for pair in (
        "u>ó ó>u ż>rz rz>ż sz>rz sz>ż h>ch ch>h om>ą on>ą em>ę en>ę ą>om ą>on ę>em ę>en oł>ął "
        "f>w ż>ź ź>ż zp>sp zt>st zk>sk zch>sch wz>ws j>i y>j em>ym iem>im"
    ).split()
]
#: So many last letters make a suffix.
_SUFFIX = 3

# What a slip costs, in tenths of a nat, as a letter does in `diacritics`.
_RESPELT = _STRAY_ACCENT = 20
_DOUBLED = _SWAPPED = 30
_LEFT_OUT = 45
_NEIGHBOUR = 60
_ANY_OTHER = 100
#: Added at the start, where one letter often makes a new word: `deforma` is not `reforma`.
_FIRST_LETTER = 30


def near(word: str, letter_costs: Mapping[str, int]) -> Iterator[tuple[str, int]]:
    """The spellings that are one slip away, each with what that costs."""
    for place in _suspect_places(word, letter_costs):
        head, typed, rest, tail = word[:place], word[place], word[place:], word[place + 1 :]
        extra = 0 if place else _FIRST_LETTER
        for letter in _LETTERS:
            yield head + letter + rest, _LEFT_OUT + extra
        if rest in _ENDINGS and not head.endswith(rest):
            break  # rather a form that the dictionary lacks: `militarno`, `ministrę`
        for written, meant in _RESPELLINGS:
            if rest.startswith(written):
                yield head + meant + rest[len(written) :], _RESPELT
        yield head + fold(typed) + tail, _STRAY_ACCENT
        yield head + tail[:1] + typed + tail[1:], _SWAPPED + extra
        yield head + tail, _extra_letter(typed, head[-1:] + tail[:1]) + extra
        keys = _NEIGHBOURS.get(typed, "")
        for letter in _LETTERS:
            yield head + letter + tail, (_NEIGHBOUR if letter in keys else _ANY_OTHER) + extra
    for letter in _LETTERS:
        yield word + letter, _LEFT_OUT


def is_mere(word: str, other: str, slip: int) -> bool:
    """Another suffix or accent more often makes a new word: `ziomalka`, `kreskówa`."""
    if slip == _STRAY_ACCENT:
        return fold(other) != fold(word)
    return slip <= _SWAPPED or (slip <= _NEIGHBOUR and other[-_SUFFIX:] == word[-_SUFFIX:])


def _suspect_places(word: str, letter_costs: Mapping[str, int]) -> range:
    """One slip must account for every three letters in a row that Polish does not have."""
    places = range(len(word))
    odd = [start for start in places[:-2] if word[start : start + 3] not in letter_costs]
    return places[max(odd[-1] - 3, 0) : odd[0] + 3] if odd else places


def _extra_letter(typed: str, beside: str) -> int:
    if typed in beside:
        return _DOUBLED
    return _NEIGHBOUR if any(key in beside for key in _NEIGHBOURS.get(typed, "")) else _ANY_OTHER
