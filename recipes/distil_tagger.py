"""Train a tagger on plain sentences that other taggers label.

python recipes/distil_tagger.py accurate|default DATA WORK OUTPUT LICENCE

`accurate` learns the vote of three taggers, from what `train.sh voters` and `train.sh encoder` left
in WORK. `default` learns from the bundled accurate tagger.
"""

import sys
from pathlib import Path

from workspace import plain

from bocian.cli.training import training
from bocian.encoder.origin import Origin
from bocian.formats.inputs import read_corpus, read_texts
from bocian.models.accurate import ACCURATE
from bocian.models.store import BUNDLED, Model

SEED, THREADS = 1, 2
#: Each model's task in `train.sh`, its epochs and its kinds of plain text.
PLANS = {
    "accurate": ("accurate-tagger", 4, ("nkjp", "other")),
    "default": ("tagger", 13, ("nkjp", "other", "names", "more")),
}


def main(model: str, data: Path, work: Path, output: Path, licence: str) -> None:
    task, epochs, kinds = PLANS[model]
    tagged = [data / f"tagging/nkjp-train-{part}.xml.gz" for part in (1, 2)]
    lines = plain(work, *kinds)
    names = [path.name for path in tagged]
    card = {"data": names, "licence": licence, "command": f"recipes/train.sh {task}"}
    with training("tagger", output, epochs, SEED, THREADS, work / f"{task}.checkpoint") as run:
        from bocian.training.distilling import distil, distil_default
        from bocian.training.tagger import Lessons

        sentences = [sentence for passage in read_corpus(tagged) for sentence in passage.sentences]
        if model == "accurate":
            lessons = Lessons(Origin.named(str(work / "tuned-encoder")), lines, epochs)
            distil(sentences, lessons, work / "taught", output, run, card)
        else:
            texts = read_texts([data / "text/sejm.jsonl.xz"])
            teacher = Model("tagger", BUNDLED / ACCURATE)
            distil_default(sentences, texts, lines, teacher, output, run, card)


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:5]), sys.argv[5])
