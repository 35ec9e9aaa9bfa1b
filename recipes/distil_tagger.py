"""Train the accurate tagger on the tuned encoder, from the vote of three taggers.

python recipes/distil_tagger.py DATA WORK OUTPUT LICENCE

WORK has what `train.sh tagger` and `train.sh encoder` left there.
"""

import sys
from pathlib import Path

from bocian.cli.training import training
from bocian.encoder.origin import Origin
from bocian.formats.inputs import read_corpus, read_texts

EPOCHS, SEED, THREADS = 4, 1, 2


def main(data: Path, work: Path, output: Path, licence: str) -> None:
    tagged = [data / f"tagging/nkjp-train-{part}.xml.gz" for part in (1, 2)]
    plain = [work / f"{kind}-sentences.txt" for kind in ("nkjp", "other")]
    with training("tagger", output, EPOCHS, SEED, THREADS, work / "accurate.checkpoint") as run:
        from bocian.training.distilling import distil
        from bocian.training.tagger import Lessons

        sentences = [sentence for passage in read_corpus(tagged) for sentence in passage.sentences]
        lessons = Lessons(Origin.named(str(work / "tuned-encoder")), read_texts(plain), EPOCHS)
        card = {
            "data": [path.name for path in tagged],
            "licence": licence,
            "command": "recipes/train.sh accurate-tagger",
        }
        distil(sentences, lessons, work / "taught", output, run, card)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]), sys.argv[4])
