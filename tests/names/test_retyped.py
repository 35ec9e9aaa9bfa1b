import random

import pytest

from bocian.morphology.spelling import fold
from bocian.names.retyping import retyped

TEXT = "Wczoraj byłem w Łodzi z Janem Nowakiem. Sąd Najwyższy uchylił wyrok, a PKP czekają."


@pytest.mark.parametrize("noise", [str.upper, str.lower, fold])
def test_capitals_and_accents_come_back(nlp, noise):
    doc = nlp(noise(TEXT))
    assert retyped(doc, doc.entities).text == TEXT
    assert doc.text == noise(TEXT)


@pytest.mark.parametrize("seed", range(20))
def test_every_offset_stays(nlp, seed):
    rng = random.Random(seed)
    pieces = "bylem ß ǆ İ ﬁrma 3.14 2:1 lodzi . , pkp-em :) zolta \n\n ko-\nniec \u200b".split(" ")
    doc = nlp(rng.choice([str.upper, str.lower])(" ".join(rng.choices(pieces, k=30))))
    copy = retyped(doc, doc.entities)
    for layer in ("tokens", "words", "sentences"):
        ours, theirs = getattr(copy, layer), getattr(doc, layer)
        assert [(x.start, x.end) for x in ours] == [(x.start, x.end) for x in theirs]
        assert all(x.text == copy.text[x.start : x.end] for x in ours)
