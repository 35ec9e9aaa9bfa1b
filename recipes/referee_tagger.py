"""Train the bundled accurate tagger and its encoder on, with a large encoder as their referee.

python recipes/referee_tagger.py DATA WORK OUTPUT LICENCE

WORK has the plain sentences that `train.sh refereed` chose.
"""

import sys
from pathlib import Path

from workspace import large_encoder, plain

from bocian.cli.training import training
from bocian.formats.inputs import read_corpus
from bocian.formats.names import read_marked
from bocian.models.accurate import ACCURATE
from bocian.models.store import BUNDLED, Model

#: Each of the referee's epochs takes half of the sentences.
REFEREE_EPOCHS, EPOCHS, SEED, THREADS = 4, 2, 1, 2


def main(data: Path, work: Path, output: Path, licence: str) -> None:
    tagged = [data / f"tagging/nkjp-train-{part}.xml.gz" for part in (1, 2)]
    named = data / "names/nkjp-train.iob.xz"
    names = [path.name for path in (*tagged, named)]
    card = {"data": names, "licence": licence, "command": "recipes/train.sh refereed"}
    with training("tagger", output, EPOCHS, SEED, THREADS, work / "refereed.checkpoint") as run:
        from bocian.training import course, referee, tagger
        from bocian.training.retuning import retune

        gold, dev = tagger.split([s for passage in read_corpus(tagged) for s in passage.sentences])
        folder = work / "referee"
        referee.train(gold, dev, large_encoder(work), folder, run.stage("referee", REFEREE_EPOCHS))
        texts = list(read_marked([named]))
        teachers = course.Teachers(gold, dev, texts, BUNDLED, Model("tagger", folder), run)
        taught = teachers.tag_texts().joined(teachers.label(plain(work, "other")))
        default, accurate = Model("tagger"), Model("tagger", BUNDLED / ACCURATE)
        retune(gold, dev, taught, default, accurate, work / "retuned", run, card)
        taught = taught.joined(teachers.label(plain(work, "names", "more")))
        accurate, run = Model("tagger", work / "retuned" / ACCURATE), run.stage("closing", 1)
        retune(gold, dev, taught, default, accurate, output, run, card, closing=True)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]), sys.argv[4])
