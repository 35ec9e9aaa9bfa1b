"""The NKJP tagset as PolEval 2017 writes it, and the way to it from Morfeusz's newer one."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product

CASES = ("nom", "gen", "dat", "acc", "inst", "loc", "voc")
NUMBERS = ("sg", "pl")
GENDERS = ("m1", "m2", "m3", "f", "n")

_VALUES = {
    "number": NUMBERS,
    "case": CASES,
    "gender": GENDERS,
    "person": ("pri", "sec", "ter"),
    "degree": ("pos", "com", "sup"),
    "aspect": ("imperf", "perf"),
    "negation": ("aff", "neg"),
    "accentability": ("akc", "nakc"),
    "postprepositionality": ("praep", "npraep"),
    "accommodability": ("congr", "rec"),
    "agglutination": ("agl", "nagl"),
    "vocalicity": ("wok", "nwok"),
    "fullstoppedness": ("pun", "npun"),
}
CATEGORY = {value: category for category, values in _VALUES.items() for value in values}

_CLASSES = frozenset(
    "subst depr num numcol adj adja adjp adjc adv ppron12 ppron3 siebie fin bedzie aglt praet impt "
    "imps inf pcon pant ger pact ppas winien pred prep conj comp qub brev burk interj interp xxx "
    "ign dig romandig emo".split()
)
_RENAMED = {"part": "qub", "frag": "burk", "numcomp": "adja", "pacta": "adja", "sym": "interp"}
_DROPPED = {"col", "ncol", "pt"}
_KINDRED = (
    {"qub", "conj", "comp", "adv", "interj", "pred", "prep", "burk"},
    {"subst", "depr"},
    {"adj", "adja", "adjp", "adjc"},
    {"num", "numcol"},
    {"fin", "bedzie", "impt"},
)

#: `closeness` of a tag to itself, and the least that two tags of one word form would share.
SAME, COMPATIBLE = 100, 50
#: A verb's uses say nothing of whether `myślenie` or `zakochany` is its form or a word of its own.
DEVERBAL = ("ger", "ppas", "pact")


def part_of_speech(tag: str) -> str:
    return tag.partition(":")[0]


@lru_cache(maxsize=4096)
def attributes(tag: str) -> Mapping[str, str]:
    """`subst:sg:acc:m2` gives `{"number": "sg", "case": "acc", "gender": "m2"}`."""
    return {CATEGORY[value]: value for value in tag.split(":")[1:] if value in CATEGORY}


#: A number, a case and a gender.
Cell = tuple[str, str, str]


def tagged_cell(tag: str) -> Cell:
    values = attributes(tag)
    return values.get("number", ""), values.get("case", ""), values.get("gender", "")


@lru_cache(maxsize=4096)
def from_morfeusz(tag: str) -> tuple[str, ...]:
    """Expand a Morfeusz tag into NKJP tags: `part` gives `qub`, `subst:sg:nom.acc:m3` gives two."""
    head, *fields = tag.split(":")
    if head == "adjp":
        return ("adjp",)
    if head == "num" and fields[-1:] == ["col"]:
        head = "numcol"
    choices = [field.split(".") for field in fields if not _DROPPED.issuperset(field.split("."))]
    return tuple(":".join((_RENAMED.get(head, head), *values)) for values in product(*choices))


def is_tag(tag: str) -> bool:
    """Whether this is a tag of NKJP, or of Morfeusz and the treebanks that follow it."""
    return bool(expanded := from_morfeusz(tag)) and part_of_speech(expanded[0]) in _CLASSES


@lru_cache(maxsize=16_384)
def closeness(tag: str, others: tuple[str, ...]) -> int:
    """How well the nearest of `others` stands in for `tag` when a lemma is chosen."""
    if tag in others:
        return SAME
    return max((_closeness(tag, other) for other in others), default=0)


def _closeness(tag: str, other: str) -> int:
    pos, other_pos = part_of_speech(tag), part_of_speech(other)
    if pos != other_pos:
        return COMPATIBLE if any({pos, other_pos} <= group for group in _KINDRED) else 0
    mine, theirs = attributes(tag), attributes(other)
    shared = 5 * sum(theirs.get(category) == value for category, value in mine.items())
    if pos == "subst" and mine.get("gender", " ")[0] != theirs.get("gender", " ")[0]:
        return COMPATIBLE // 2 + shared
    return COMPATIBLE + 10 + shared
