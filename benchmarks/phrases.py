"""Base forms on a split of PolEval 2019 task 2, and the way back to the written case.

python benchmarks/phrases.py [dev|test]
"""

import sys
import tarfile
import tempfile
from pathlib import Path

from common import NOISES, add_noise, data

import bocian
from bocian.formats.phrases import Row, read_document, read_index
from bocian.formats.streams import read_lines
from bocian.morphology.tagset import CASES, attributes
from bocian.scoring.phrases import score


def answers(nlp, folder, noise):
    """Each phrase's row with our base form, and the case that the tagger gives its head."""
    for path in sorted(folder.glob("*.xml")):
        marked = read_document(read_lines(path), str(path))
        doc = nlp(add_noise(marked.text, noise))
        spans = nlp.spans(doc, [(phrase.start, phrase.end) for phrase in marked.phrases])
        for phrase, span in zip(marked.phrases, spans, strict=True):
            tags = [t.tag for t in doc.tokens if span.start <= t.start < span.end]
            nouns = [tag for tag in tags if tag.startswith(("subst", "ger"))]
            case = attributes((nouns or tags or [""])[0]).get("case", "nom")
            yield Row(phrase.id, marked.id, span.text, " ".join(span.lemma.split())), case


def show(name, gold, rows):
    result = score(gold, rows).scores["score"]
    print(f"{name:34}{result.value:6.2f}  {result.low:.1f} to {result.high:.1f}  n={len(gold)}")


def show_noisy(nlp, name, gold, rows):
    """Capitals are not compared, but diacritics are."""
    meant = {row[:2]: " ".join(row.lemma.lower().split()) for row in gold}
    alone = [row._replace(lemma=" ".join(nlp.lemmatize_phrase(row.text).split())) for row in rows]
    right = (sum(r.lemma.lower() == meant.get(r[:2]) for r in own) for own in (rows, alone))
    shares = [100 * count / len(gold) for count in right]
    print(f"{name:34}{shares[0]:6.2f}  right in context, {shares[1]:.2f} without")


def round_trip(nlp, name, found):
    """Inflect a base form to the head's case, which the tagger supplies: there is no gold one."""
    tagged = any_case = 0
    for row, case in found:
        written = " ".join(row.text.lower().split())
        base = " ".join(row.lemma.split())
        right = nlp.inflect(base, case=case).lower() == written
        tagged += right
        any_case += right or any(nlp.inflect(base, case=c).lower() == written for c in CASES)
    shares = 100 * tagged / len(found), 100 * any_case / len(found)
    print(f"{name:34}{shares[0]:6.2f}  in the tagged case, {shares[1]:.2f} in some case")


def main(split="dev"):
    nlp = bocian.load(layers=[])
    with tempfile.TemporaryDirectory() as scratch:
        with tarfile.open(data("phrases/poleval2019-task2.tar.xz")) as archive:
            archive.extractall(scratch, filter="data")
        seen = {row.text.lower() for row in read_index(Path(scratch, "train/index.tsv"))}
        gold = list(read_index(Path(scratch, split, "index.tsv")))
        noisy = {
            name: list(answers(nlp, Path(scratch, split), own)) for name, own in NOISES.items()
        }
    found = noisy["clean"]
    rows = [row for row, _ in found]
    show("in context", gold, rows)
    show("  absent from training", [row for row in gold if row.text.lower() not in seen], rows)
    show("without context", gold, [r._replace(lemma=nlp.lemmatize_phrase(r.text)) for r in gold])
    show("copying the input", gold, [row._replace(lemma=row.text) for row in gold])
    for name, own in noisy.items():
        show_noisy(nlp, name, gold, [row for row, _ in own])
    if split == "dev":
        round_trip(nlp, "round trip from spans", found)
        alone = [(row._replace(lemma=nlp.lemmatize_phrase(row.text)), case) for row, case in found]
        round_trip(nlp, "round trip from lemmatize_phrase", alone)


if __name__ == "__main__":
    main(*sys.argv[1:])
