"""Accuracy of links to the starter base, on model-labelled mentions in Sejm speeches.

`linking_test.tsv` has every name of a person, organisation or place, and every adjective and
inhabitant's name made from one, in 789 sentences drawn at random from the speeches whose id has a
CRC-32 divisible by 4. The id is `_` if the starter lacks what is meant.
"""

import csv
import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from common import speeches

import bocian
from bocian.linking.keys import key
from bocian.linking.store import KnowledgeBase, Origin
from bocian.scoring.report import bootstrap, ratio

MEASURES = {
    "accuracy (no link may be right)": ratio("agreed", "mentions"),
    "accuracy on what the base has": ratio("right", "in the base"),
    "precision of links": ratio("right", "linked"),
    "mentions linked rightly": ratio("right", "mentions"),
}
Labels = dict[tuple[int, int], str | None]


def is_held_out(speech: str) -> bool:
    return zlib.crc32(speech.encode()) % 4 == 0


def read_labels() -> dict[str, Labels]:
    labels: dict[str, Labels] = defaultdict(dict)
    with Path(__file__).with_name("linking_test.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            assert is_held_out(row["speech"])
            place = int(row["start"]), int(row["end"])
            labels[row["speech"]][place] = None if row["id"] == "_" else row["id"]
    return labels


def most_frequent(kb: KnowledgeBase, span: bocian.Span, origins: set[str]) -> str | None:
    """The baseline: the most popular entry that has the base form, or else the text, as a name."""
    for name in (span.lemma, span.text):
        if entries := [n.entry for n in kb.names(key(name)) if n.entry and n.origin in origins]:
            return max(entries, key=lambda entry: entry.popularity).id
    return None


def tally(gold: Sequence[str | None], answers: Sequence[str | None]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for expected, answer in zip(gold, answers, strict=True):
        counts["mentions"] += 1
        counts["in the base"] += expected is not None
        counts["linked"] += answer is not None
        counts["agreed"] += answer == expected
        counts["right"] += answer is not None and answer == expected
    return counts


def main() -> None:
    labels, kb, nlp = read_labels(), KnowledgeBase(), bocian.load(layers=["links"])
    results = defaultdict(list)
    for speech in speeches():
        if not (gold := labels.get(str(speech.id))):
            continue
        doc = nlp(speech)
        spans = nlp.spans(doc, list(gold))
        found = {(e.start, e.end): e.link for e in with_parts(doc.entities)}
        systems = {
            "marked mentions": [span.link and span.link.id for span in spans],
            "raw text; a name that is not found has no link": [
                (link := found.get(place)) and link.id for place in gold
            ],
            "most frequent entity": [most_frequent(kb, s, set(Origin)) for s in spans],
            "most frequent entity, by the table's own labels": [
                most_frequent(kb, span, {Origin.DATA}) for span in spans
            ],
        }
        for name, answers in systems.items():
            results[name].append(tally(list(gold.values()), answers))
    for name, items in results.items():
        shown = ("mentions", "in the base", "linked")
        report = bootstrap("linking", items, MEASURES, unit="document", shown=shown)
        print(f"{name}\n{report.to_text()}\n")


def with_parts(entities: Sequence[bocian.Entity]) -> list[bocian.Entity]:
    """Inner names come first, so that an outer one with the same offsets replaces them."""
    return [inner for entity in entities for inner in (*with_parts(entity.parts), entity)]


if __name__ == "__main__":
    main()
