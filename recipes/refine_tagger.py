"""Train the bundled default tagger on: with a referee beside its teacher, then on invented names.

python recipes/refine_tagger.py DATA WORK OUTPUT LICENCE

WORK has the plain sentences that `train.sh refined-tagger` chose.
"""

import sys
from pathlib import Path

from workspace import large_encoder, plain

from bocian.cli.training import training
from bocian.encoder.lexicon import Lexicon
from bocian.encoder.origin import Origin
from bocian.formats.inputs import read_corpus
from bocian.formats.names import read_list
from bocian.models.accurate import ACCURATE
from bocian.models.store import BUNDLED, Model
from bocian.training import invented_names

REFEREE_EPOCHS, EPOCHS, REFINING_EPOCHS, THREADS = 4, 8, 2, 2
#: Not that of the referee whom the accurate tagger has already learnt from.
SEED = 2


def main(data: Path, work: Path, output: Path, licence: str) -> None:
    tagged = [data / f"tagging/nkjp-train-{part}.xml.gz" for part in (1, 2)]
    names = [path.name for path in tagged]
    card = {"data": names, "licence": licence, "command": "recipes/train.sh refined-tagger"}
    with training("tagger", output, EPOCHS, SEED, THREADS, work / "refined.checkpoint") as run:
        from bocian.training import referee, tagger, teaching, voting
        from bocian.training.refining import Pupil

        gold, dev = tagger.split([s for passage in read_corpus(tagged) for s in passage.sentences])
        folder = work / "second-referee"
        referee.train(gold, dev, large_encoder(work), folder, run.stage("referee", REFEREE_EPOCHS))
        default, accurate = Model("tagger"), Model("tagger", BUNDLED / ACCURATE)
        teacher, second = (
            voting.Voter(model, Lexicon(**default.table("spelling")), run)
            for model in (accurate, Model("tagger", folder))
        )
        first, more = (
            voting.refereed(teacher, second, teaching.new_sentences(lines, gold + dev), run)
            for lines in (plain(work, "nkjp", "other", "names"), plain(work, "more"))
        )
        pupil = Pupil(default, [*gold, *first, *more], dev)
        pupil.relearn(Origin.of(accurate), work / "relearnt", run, card)
        listed, _ = invented_names.split(read_list(data / "linking/starter-entities.jsonl.xz"))
        pupil = Pupil(Model("tagger", work / "relearnt"), [*gold, *first], dev)
        pupil.refine(listed, output, run.stage("refined", REFINING_EPOCHS), card)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]), sys.argv[4])
