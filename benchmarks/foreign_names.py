"""Held-out foreign names, declined by rule into held-out NKJP sentences.

python benchmarks/foreign_names.py
"""

from collections import Counter

from common import data
from names import DEV, find

import bocian
from bocian.formats.marked import MarkedText
from bocian.formats.names import read_list, read_marked
from bocian.scoring.names import score
from bocian.training.invented_names import split
from bocian.training.names_swapping import Swapper

COPIES = 4


def main():
    _, held_out = split(read_list(data("linking/starter-entities.jsonl.xz")))
    texts = list(read_marked([data("names/nkjp-train.iob.xz")]))[DEV]
    swapped = [own for own in map(Swapper(held_out, seed=1), texts * COPIES) if own.text]
    nlp = bocian.load(layers=["names"])
    gold = [MarkedText(text, marks) for text, marks, _ in swapped]
    print(f"names, F1 {score(gold, find(nlp, gold)).scores['f1'].value:.1f}")
    total, right = Counter(), Counter()
    for text, _, bases in swapped:
        doc = nlp(text)
        for (start, end, base), span in zip(
            bases, nlp.spans(doc, [b[:2] for b in bases]), strict=True
        ):
            kind = "unchanged" if span.text == base else "declined"
            lemmas = "".join(word.lemma for word in doc.words if start <= word.start < end)
            total[kind] += 1
            right[kind, "lemmas"] += lemmas == base.replace(" ", "")
            right[kind, "base form in context"] += span.lemma == base
            right[kind, "base form alone"] += nlp.lemmatize_phrase(span.text) == base
    for (kind, measure), count in sorted(right.items()):
        print(f"{kind:10} {measure:22} {100 * count / total[kind]:.1f}  n={total[kind]}")


if __name__ == "__main__":
    main()
