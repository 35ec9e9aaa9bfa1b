"""Train the default tagger, with the bundled accurate one as its teacher.

python recipes/teach_tagger.py DATA WORK OUTPUT LICENCE
"""

import sys
from pathlib import Path

from bocian.cli.training import training
from bocian.formats.inputs import read_corpus, read_texts
from bocian.models.store import BUNDLED

EPOCHS, SEED, THREADS = 14, 1, 2


def main(data: Path, work: Path, output: Path, licence: str) -> None:
    tagged = [data / f"tagging/nkjp-train-{part}.xml.gz" for part in (1, 2)]
    plain = [work / f"{kind}-sentences.txt" for kind in ("nkjp", "other", "names")]
    with training("tagger", output, EPOCHS, SEED, THREADS, work / "tagger.checkpoint") as run:
        from bocian.training.distilling import teach_default

        sentences = [sentence for passage in read_corpus(tagged) for sentence in passage.sentences]
        card = {
            "data": [path.name for path in tagged],
            "licence": licence,
            "command": "recipes/train.sh tagger",
        }
        teach_default(sentences, read_texts(plain), BUNDLED, output, run, card)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]), sys.argv[4])
