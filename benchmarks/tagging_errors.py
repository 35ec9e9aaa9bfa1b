"""The tagger's errors on the held-out NKJP sentences, from raw text, sorted by kind.

python benchmarks/tagging_errors.py [--model accurate] [--show KIND] [--context]

The tagged sentences are shuffled. `--context` reads each amid its text in the file of names.
"""

import argparse
import re
from bisect import bisect
from collections import Counter
from itertools import accumulate

from common import data

import bocian
from bocian.formats.corpus import Passage
from bocian.formats.inputs import read_corpus
from bocian.formats.names import read_marked
from bocian.morphology import dictionary, tagset

#: As `bocian train tagger` holds them out.
DEV = slice(24, None, 25)
#: So many characters are read on each side of a sentence.
CONTEXT = 800


def tag_error(text, right, ours):
    if text.isalpha() and not dictionary.analyse(text):
        return "unknown word"
    if tagset.part_of_speech(right) != tagset.part_of_speech(ours):
        return "part of speech"
    a, b = tagset.attributes(right), tagset.attributes(ours)
    if {a.get("case"), b.get("case")} == {"nom", "acc"}:
        return "nominative against accusative"
    if a.get("case") != b.get("case"):
        return "other case"
    if a.get("gender") != b.get("gender"):
        return "masculine genders" if a["gender"][0] == b["gender"][0] else "other gender"
    return "other attribute"


def lemma_error(text, right, ours):
    if right.lower() == ours.lower():
        return "capitals"
    return "unknown word" if text.isalpha() and not dictionary.analyse(text) else "other lemma"


def surroundings(sentences):
    """The text before and after each sentence, if it is in one place only."""
    texts = [marked.text for marked in read_marked([data("names/nkjp-train.iob.xz")])]
    squeezed = ["".join(text.split()) for text in texts]
    whole, starts = "\n".join(squeezed), [0, *accumulate(len(text) + 1 for text in squeezed)]
    for sentence in sentences:
        key = "".join(Passage([sentence]).text().split())
        if whole.count(key) != 1:
            yield "", ""
            continue
        number = bisect(starts, at := whole.index(key)) - 1
        text, first = texts[number], at - starts[number]
        places = [match.start() for match in re.finditer(r"\S", text)]
        before, after = text[: places[first]], text[places[first + len(key) - 1] + 1 :]
        yield f"{before[-CONTEXT:].strip()} ".lstrip(), f" {after[:CONTEXT].strip()}"


def errors(nlp, sentence, before, after):
    text = before + Passage([sentence]).text() + after
    found, end = {(t.start, t.end): t for t in nlp(text).tokens}, len(before)
    for segment in sentence:
        start = text.index(segment.text, end)
        end = start + len(segment.text)
        place = f"{text[:start][-25:]}[{segment.text}]{text[end:][:25]}"
        lemma, tag = segment.chosen[0]
        if not (token := found.get((start, end))):
            yield from ((f"{layer}: segmentation", place) for layer in ("tags", "lemmas"))
            continue
        if token.tag != tag:
            yield f"tags: {tag_error(segment.text, tag, token.tag)}", f"{place} {tag} {token.tag}"
        if token.lemma != lemma:
            kind = lemma_error(segment.text, lemma, token.lemma)
            yield f"lemmas: {kind}", f"{place} {lemma} {token.lemma} {token.tag}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--model")
    parser.add_argument("--show", help="list the errors whose kind begins so")
    parser.add_argument("--context", action="store_true")
    options = parser.parse_args()
    files = [data(f"tagging/nkjp-train-{part}.xml.gz") for part in (1, 2)]
    dev = [sentence for passage in read_corpus(files) for sentence in passage.sentences][DEV]
    nlp = bocian.load(model=options.model, layers=[])
    around = surroundings(dev) if options.context else [("", "")] * len(dev)
    found = sorted(e for s, own in zip(dev, around, strict=True) for e in errors(nlp, s, *own))
    for kind, line in found:
        if options.show and kind.startswith(options.show):
            print(kind, line, sep="\t")
    total = sum(map(len, dev))
    for kind, count in sorted(Counter(kind for kind, _ in found).items()):
        print(f"{kind:40}{100 * count / total:5.2f}")
    for layer in ("tags", "lemmas"):
        wrong = sum(kind.startswith(layer) for kind, _ in found)
        print(f"{layer} right: {100 - 100 * wrong / total:.2f}% of {total:,} segments")


if __name__ == "__main__":
    main()
