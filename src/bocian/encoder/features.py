"""The features of a word form. Training and inference both take them from here.

A form has features of its own (spelling, affixes, lemmas) and a signature, which sums up its
candidate tags. Few signatures exist, so what follows from them is computed once.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import starmap
from sys import intern

from bocian.encoder.entry import Entry, is_weak
from bocian.morphology import tagset
from bocian.morphology.spelling import Casing, casing

#: The kind of form, then (tags, name class, is weak, has a tail) for each reading.
Signature = tuple[str, frozenset[tuple[tuple[str, ...], str, bool, bool]]]

_WEAK_OFFER, _STRONG_OFFER = 2, 3
_MOST_LEMMAS = 4
_SMALL_SHAPES = [f"{Casing.LOWER:d}:{length}" for length in range(6)]
_DIGIT = re.compile(r"\d")
_REPEATS = re.compile(r"(.)\1{4,}")
_NUMERALS = re.compile(r"num:pl:.*|adj:.*:pos")
#: Forms that the dictionary does not tag, and the tags that they may take.
_OPEN_CLASSES = {
    "number": _NUMERALS,
    "dig": _NUMERALS,
    "romandig": re.compile(r"adj:.*:pos"),
    "mark": re.compile("interp"),
}


def word_features(entry: Entry) -> list[str]:
    word = entry.word
    features = [f"w={word}", f"c={shape(entry.form)}"]
    if len(word) > 1:
        endings = "s=" + word[-1], "s=" + word[-2:], "s=" + word[-3:], "s=" + word[-4:]
        features += endings[: len(word) - 1]
        features += ("p=" + word[:2], "p=" + word[:3])[: len(word) - 2]
    lower = entry.form.islower()
    lemmas = {
        lemma.lower(): None
        for _, readings in entry.packed
        for lemma, _, _, labels, _, _ in readings
        if not is_weak(lemma, labels, lower)
    }
    features += [f"l={lemma}" for lemma in list(lemmas)[:_MOST_LEMMAS]]
    if len(entry.packed) > 1:
        other = entry.packed[1][0]
        features += [f"o={other}", f"e={word[-1]}{other[-1]}"]
    if entry.kind == "number" and word.isdecimal() and len(word) <= 4:
        features.append(f"n={sum(int(word) > limit for limit in (12, 24, 31, 999, 2100))}")
    return features


def shape(form: str) -> str:
    """`Tusk` gives `1:3`, its casing and length; `PKP-em` gives `XX-xx`, and `2,5` gives `9,9`."""
    if form.isalpha():
        if form.islower():
            return _SMALL_SHAPES[min(len(form), 5)]
        return f"{'X' if form.isupper() else int(casing(form))}:{min(len(form), 5)}"
    classes = "".join(
        "X" if c.isupper() else "x" if c.isalpha() else "*" if c > "\u2100" else c for c in form
    )
    classes = _REPEATS.sub(r"\1" * 5, _DIGIT.sub("9", classes))
    return re.sub(r"([Xx])\1+", r"\1\1", classes)[:8]


def signature(entry: Entry) -> Signature:
    lower = entry.form.islower()
    summaries = [
        (tags, name, is_weak(lemma, labels, lower), bool(tail))
        for _, readings in entry.packed
        for lemma, tags, name, labels, tail, _ in readings
    ]
    return entry.kind, frozenset(summaries)


def signature_features(summary: Signature) -> list[str]:
    kind, readings = summary
    return sorted({f"k={kind}"}.union(*starmap(_reading_features, readings)))


@lru_cache(maxsize=1024)
def _reading_features(
    tags: tuple[str, ...], name: str, weak: bool, has_tail: bool
) -> tuple[str, ...]:
    mark = "?" if weak else ""
    features = {f"{mark}N={part}" for part in name.split("|") if part}
    features.add(f"{mark}T={tags[0]}/{len(tags)}")
    features.add(f"{mark}P={tagset.part_of_speech(tags[0])}{'+' if has_tail else ''}")
    for tag in () if weak else tags:
        values = tagset.attributes(tag)
        features.update(f"V={value}" for value in values.values())
        if "case" in values and "gender" in values:
            features.add(f"A={values.get('number')}:{values['case']}:{values['gender']}")
    return tuple(map(intern, features))


def offer(summary: Signature, tag_ids: Mapping[str, int]) -> bytes:
    """One byte for each tag of the model: how firmly the dictionary offers it."""
    kind, readings = summary
    levels = bytearray(len(tag_ids))
    for tags, _, weak, _ in sorted(
        [*readings, ((kind,), "", False, False)], key=lambda r: not r[2]
    ):
        if pattern := _OPEN_CLASSES.get(tags[0]):
            tags = tuple(filter(pattern.fullmatch, tag_ids))
        for tag in filter(tag_ids.__contains__, tags):
            levels[tag_ids[tag]] = _WEAK_OFFER if weak else _STRONG_OFFER
    return bytes(levels)
