"""Tune XLM-RoBERTa to NKJP's tags and names.

python recipes/tune_encoder.py DATA OUTPUT CHECKPOINT

`bocian train tagger --teacher OUTPUT` and `bocian train names --encoder OUTPUT` can read with it.
"""

import sys
from pathlib import Path

from bocian.cli.training import ENCODER, training
from bocian.formats.inputs import read_corpus
from bocian.formats.names import read_marked

EPOCHS, SEED, THREADS = 2, 1, 2


def main(data: Path, output: Path, checkpoint: Path) -> None:
    tagged = [data / f"tagging/nkjp-train-{part}.xml.gz" for part in (1, 2)]
    named = data / "names/nkjp-train.iob.xz"
    with training("encoder", output, EPOCHS, SEED, THREADS, checkpoint) as run:
        from bocian.training.tuning import tune

        sentences = [sentence for passage in read_corpus(tagged) for sentence in passage.sentences]
        card = {"data": [path.name for path in (*tagged, named)]}
        tune(sentences, list(read_marked([named])), ENCODER, output, run, card)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
