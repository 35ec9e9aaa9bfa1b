"""Cutting a run of text without white space into words, numbers, addresses and punctuation.

The conventions are NKJP's: a full stop is never part of an abbreviation or an ordinal, and
`biało-czerwony` is three units while `PKP-em`, `e-mail` and `23-letni` are one. Clitics stay on
their host here, because only context tells `miał` + `em` from `miałem`.
"""

import re
from collections.abc import Iterator

from bocian.emoticons import EMOTICON, PICTURE
from bocian.morphology import dictionary
from bocian.morphology.spelling import fold, is_ordinary, normalize_with_offsets

#: A unit's start and end in the chunk, and its normalised form.
Piece = tuple[int, int, str]

_DOTTED = (
    "m.in k.p.c k.p.k k.p.a k.k.w k.k.s k.s.h k.r.o k.c k.k s.a p.s o.o p.o b.r p.n.e n.p.m n.e c.o"
)
#: In capitals these are a person's initials.
_DOTTED_LOWER = "p.p.s.a p.p k.p k.w r.pr r.ż m.c t.zw t.j i.t.d i.t.p n.p w.w j.w"
_SLASHED = "w/w w/g w/m d/s z/s n/w n/t m/in"
_DOMAINS = "pl com org net eu gov edu info io biz tv uk de ua ru fm"
_MEASURES = (
    "km m cm mm m2 m3 km2 cm2 cm3 m² m³ kg g mg dag ml ha zł zl gr tys tyś mln mld proc min godz r "
    "x h kb mb gb kw pln"
)
_HYPHENATED_PREFIXES = frozenset({"al", "el", "eks", "ex", "quasi", "pseudo", "anty", "post"})
#: These close a range that has not ended: `2019-obecnie`.
_OPEN_ENDS = frozenset("obecnie nadal teraz dziś dzis dzisiaj aktualnie".split())
_ENDING = re.compile(
    r"[aueyi]|[czi]?ie|ze|em|iem|owi|ow|om|ami|ach|ego|emu|[yi]m|ka|ki|ek|ke|ce"
    r"|ow(?:ie|[yaei]|ego|emu|ej|ym|ymi|ych|iec|c[a-z]{1,3}|s[kc][a-z]{1,4})"
)


def _any_of(words: str) -> str:
    return "|".join(map(re.escape, words.split()))


_CLOCK = r"(?:[01]?\d|2[0-4]):[0-5]\d(?::[0-5]\d)?"
#: After a word these mark a footnote, but after a unit a power: `Polsce²`, `km²`.
RAISED = "¹²³⁰⁴-⁹"
# Every repeat that can fail after running is bounded, which keeps a scan linear.
_UNIT = re.compile(
    rf"""
    (?P<url>(?i:(?:https?|ftp)://|www\.)[^<>"„”“«»]+
      | (?:[^\W_][\w-]{{0,40}}+\.){{1,4}}(?:{_any_of(_DOMAINS)}|PL|COM)
        (?![\w@]|\.[^\W_])(?:/[^<>"„”“«»]*)?)
    | \w[\w.+-]{{0,63}}+@[\w-]{{1,63}}+(?:\.[\w-]{{1,63}}+){{1,5}}
    | (?<!\w)[@\#]\w+
    | (?:(?i:{_any_of(_DOTTED)}) | {_any_of(_DOTTED_LOWER)})(?!\w)
    | (?<![\w/])(?i:{_any_of(_SLASHED)})(?![\w/])
    | {_CLOCK}(?!\d|:\d)
    | \d{{1,3}}(?:\.\d{{1,3}}){{3}}(?!\d|[.,]\d)
    | \d\d?\.\d\d?\.\d{{4}}(?!\d)
    | \d{{4}}-[01]\d-[0-3]\d (?:T{_CLOCK}(?:\.\d{{1,9}})?(?:Z|[-+]\d\d:\d\d)?)? (?!\d)
    | \d{{2,3}}(?:-\d{{2,3}}){{2,3}}(?!\d)
    | (?:\d{{1,3}}(?:\.\d{{3}}){{1,5}}(?:,\d+)? | (?<!\d,)\d{{1,20}}+,\d{{1,20}}+(?!,\d))(?!\d)
        (?:-[^\W\d_]{{3,}})?
    | (?![2-6]G)\d{{1,20}}+(?=(?i:{_any_of(_MEASURES)})(?!\w))
    | [IVX]{{1,5}}+(?=w\.)
    | [^\W\d_{RAISED}]{{3,40}}+(?=[{RAISED}])
    | {EMOTICON.pattern}
    | (?P<word>[^\W_]+(?:[-'’][^\W_]+)*)
    | -{{2,}} | _{{2,}} | ={{2,}} | '' | ’’
    | [\U0001f1e6-\U0001f1ff]{{2}} | {PICTURE}(?:\u200d(?:{PICTURE})?)*
    | .
    """,
    re.VERBOSE | re.DOTALL,
)


def split_chunk(chunk: str) -> tuple[Piece, ...]:
    """Cut a chunk into units that together cover every one of its characters."""
    if is_ordinary(chunk):
        return tuple((start, end, chunk[start:end]) for start, end in _spans(chunk))
    plain, offsets = normalize_with_offsets(chunk)
    pieces = tuple(
        (offsets[start], offsets[end], plain[start:end])
        for start, end in _spans(plain)
        if offsets[start] < offsets[end]  # a cut inside a ligature leaves one side empty
    )
    return pieces or ((0, len(chunk), ""),)


def _spans(chunk: str) -> Iterator[tuple[int, int]]:
    position = 0
    while match := _UNIT.match(chunk, position):
        start, position = match.span()
        if match.lastgroup == "url":
            position = start + _url_length(match[0])
        if match.lastgroup == "word" and "-" in match[0]:
            yield from _split_hyphenated(match[0], start)
        else:
            yield start, position


def _url_length(url: str) -> int:
    """Leave out the sentence's punctuation, but keep the bracket of `/wiki/Wisła_(miasto)`."""
    length = len(url.rstrip(".,;:!?…'’)]}"))
    if url[length : length + 1] == ")" and url.count("(") > url.count(")", 0, length):
        return length + 1
    return length


def _split_hyphenated(word: str, start: int) -> Iterator[tuple[int, int]]:
    if not word[0].isdigit() and dictionary.analyse(word):
        yield start, start + len(word)
        return
    left, *rest = word.split("-")
    end = start + len(left)
    for right in rest:
        if not _hyphen_binds(left, right):
            yield start, end
            yield end, end + 1
            start = end + 1
        end += 1 + len(right)
        left = right
    yield start, end


def _hyphen_binds(left: str, right: str) -> bool:
    if left.isdigit():
        return not right[0].isdigit() and right.lower() not in _OPEN_ENDS
    if right[0].isdigit():
        return left.isupper() or len(left) == 1 or left.lower() == "covid"
    if _ENDING.fullmatch(fold(right.lower())):
        return True
    return left.lower() in _HYPHENATED_PREFIXES or (len(left) == 1 and left not in "IVX")
