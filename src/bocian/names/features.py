"""What the recogniser knows of a token. Training and inference both take it from here."""

from collections.abc import Mapping
from functools import lru_cache

from bocian.encoder.features import shape
from bocian.morphology import dictionary, tagset
from bocian.morphology.spelling import QUOTES, casing, fold, normalize
from bocian.records import plain_lemma

_LONGEST = 40
_DASHES = frozenset("-–—")


def token_features(text: str, lemma: str, tag: str, known: Mapping[str, str]) -> list[str]:
    """`known` gives the classes that lists of names and running text put a lower-case word in."""
    form, lemma = normalize(text[:_LONGEST]), plain_lemma(lemma, tag)
    word, base = fold(form.lower()), lemma[:_LONGEST].lower()
    features = [f"w={word}", f"l={base}", f"c={shape(form)}", *_tag_features(tag)]
    features.append(f"C={casing(lemma):d}{tagset.part_of_speech(tag)}")
    if form in QUOTES or form in _DASHES:
        features.append(f"m={form in QUOTES}")
    if len(base) > 2:
        features += (f"s={base[-2:]}", f"s={base[-3:]}", f"s={base[-4:]}", f"p={word[:3]}")
    if classes := known.get(base) or known.get(word):
        features += [f"K={item}" for item in classes.split()]
    if not (form.islower() and lemma.islower()) and form[:1].isalpha():
        features += _dictionary_features(form, base)
    return features


def _dictionary_features(form: str, lemma: str) -> list[str]:
    readings = dictionary.analyse(form) or dictionary.analyse(lemma)
    features = {
        f"{'D' if reading.lemma.lower() == lemma else 'd'}={name}{casing(reading.lemma):d}"
        for reading in readings
        for name in reading.name.split("|")
    }
    if readings:
        return sorted(features)
    return ["D=unknown", *(f"g={lemma[start : start + 3]}" for start in range(len(lemma) - 2))]


@lru_cache(maxsize=2048)
def _tag_features(tag: str) -> tuple[str, ...]:
    pos, values = tagset.part_of_speech(tag), tagset.attributes(tag)
    pairs = (f"T={pos}:{values[name]}" for name in ("gender", "number") if name in values)
    return (f"T={pos}", *pairs, f"T={values.get('case')}")
