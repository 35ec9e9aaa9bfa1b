"""Train the choice of base forms on KPWr's phrases, and on invented names in NKJP's sentences.

python recipes/train_phrases.py DATA WORK OUTPUT LICENCE

WORK has PolEval's folder `train`.
"""

import sys
from pathlib import Path

from bocian.cli.training import training
from bocian.formats.marked import MarkedText
from bocian.formats.names import read_list, read_marked
from bocian.formats.phrases import MarkedPhrase, PhraseDocument, Row, read_document, read_index
from bocian.formats.streams import read_lines
from bocian.training.invented_names import split
from bocian.training.names_examples import trained_texts
from bocian.training.names_swapping import Swapper

EPOCHS, SEED, THREADS = 6, 1, 1


def invented(texts: list[MarkedText], swapper: Swapper) -> tuple[list[PhraseDocument], list[Row]]:
    """Most names are nominatives, so a second copy of the texts gives only the declined ones."""
    documents, rows = [], []
    for number, (text, _, bases) in enumerate(map(swapper, texts * 2)):
        name = f"invented-{number}"
        phrases = [MarkedPhrase(str(start), start, end) for start, end, _ in bases]
        documents.append(PhraseDocument(name, text, phrases))
        own = (Row(str(start), name, text[start:end], base) for start, end, base in bases)
        rows += (row for row in own if number < len(texts) or row.text != row.lemma)
    return documents, rows


def main(data: Path, work: Path, output: Path, licence: str) -> None:
    marked, listed = data / "names/nkjp-train.iob.xz", data / "linking/starter-entities.jsonl.xz"
    sources = ["train", marked.name, listed.name]
    card = {"data": sources, "licence": licence, "command": "recipes/train.sh phrases"}
    with training("phrases", output, EPOCHS, SEED, THREADS, work / "phrases.checkpoint") as run:
        from bocian.training.phrases import train

        texts = [text for text in trained_texts(read_marked([marked])) if text.marks]
        swapper = Swapper(split(read_list(listed))[0], SEED)
        paths = sorted((work / "train").glob("*.xml"))
        documents = (read_document(read_lines(path), str(path)) for path in paths)
        rows = read_index(work / "train/index.tsv")
        train(documents, rows, output, run, card, invented(texts, swapper))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]), sys.argv[4])
