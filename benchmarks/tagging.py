"""Accuracy on PolEval 2017 task C from raw text, on noisy copies of it, and of the UD mapping.

python benchmarks/tagging.py [accurate]
"""

import random
import re
import sys

import conllu
from common import NOISES, add_noise, data

import bocian
from bocian.formats.corpus import Analysis, Passage, Segment
from bocian.formats.inputs import read_corpus
from bocian.formats.streams import read_lines
from bocian.morphology.spelling import fold
from bocian.morphology.tagset import from_morfeusz
from bocian.morphology.universal import to_universal
from bocian.scoring.tagging import score


def as_passage(doc, text, lemma=str):
    """The tokens as segments of `text`, of which the document may be a noisy copy."""
    tokens = [
        Segment(text[t.start : t.end], chosen=(Analysis(lemma(t.lemma), t.tag),))
        for t in doc.tokens
    ]
    return Passage([tokens])


def loosely(lemma):
    return fold(lemma.lower())


def mistyped(text):
    """Swap two neighbouring letters in one of ten lower-case words of five letters or more."""
    rng = random.Random(1)

    def slip(match):
        word = match[0]
        if not word.islower() or rng.random() >= 0.1:
            return word
        at = rng.randrange(len(word) - 1)
        return word[:at] + word[at + 1] + word[at] + word[at + 2 :]

    return re.sub(r"[^\W\d_]{5,}", slip, text)


def universal_agreement():
    """Map the treebank's own tags and lemmas, and compare with its UPOS and features."""
    text = "".join(read_lines(data("tagging/ud-pdb-dev.conllu.gz")))
    rows = [
        row for sentence in conllu.parse(text) for row in sentence if isinstance(row["id"], int)
    ]
    mapped = [to_universal(from_morfeusz(row["xpos"])[0], row["lemma"]) for row in rows]
    upos = sum(ours[0] == row["upos"] for ours, row in zip(mapped, rows, strict=True))
    feats = sum(ours[1] == (row["feats"] or {}) for ours, row in zip(mapped, rows, strict=True))
    print(f"UD PDB dev: UPOS {100 * upos / len(rows):.1f}, features {100 * feats / len(rows):.1f}")


def main(model=None):
    nlp = bocian.load(model=model, layers=[])
    text = "".join(read_lines(data("tagging/poleval2017-c-test.txt")))
    gold = list(read_corpus([data("tagging/poleval2017-c-test-gold.xml.gz")]))
    print(score(gold, [as_passage(nlp(text), text)]).to_text(), end="\n\n")
    for segment in (s for passage in gold for sentence in passage.sentences for s in sentence):
        segment.chosen = tuple(Analysis(loosely(lemma), tag) for lemma, tag in segment.chosen)
    print("Lemmas are compared without regard to case and accents:")
    copies = {name: add_noise(text, noise) for name, noise in NOISES.items()}
    copies |= {"no ą or ę": text.translate(str.maketrans("ąęĄĘ", "aeAE")), "typos": mistyped(text)}
    for name, noisy in copies.items():
        scores = score(gold, [as_passage(nlp(noisy), text, loosely)]).scores
        print(f"{name:14} tags {scores['tags'].value:.2f}  lemmas {scores['lemmas'].value:.2f}")
    if not model:
        universal_agreement()


if __name__ == "__main__":
    main(*sys.argv[1:])
