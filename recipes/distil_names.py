"""Train the accurate recogniser, or the default one with the bundled accurate one as its teacher.

python recipes/distil_names.py accurate|refereed|default DATA WORK OUTPUT LICENCE

`accurate` reads with the bundled accurate tagger's encoder. `refereed` does too, and also learns
the vote of the bundled recognisers and a large encoder. For that and for `default`, WORK has the
plain sentences that `train.sh` chose.
"""

import sys
from pathlib import Path

from workspace import large_encoder, plain

from bocian.cli.training import training
from bocian.encoder.origin import Origin
from bocian.formats.inputs import read_texts
from bocian.formats.names import read_list, read_marked
from bocian.models.accurate import ACCURATE
from bocian.models.store import BUNDLED, Model
from bocian.training.invented_names import split
from bocian.training.written_names import Written

SEED, THREADS = 1, 2
KINDS = "other", "names"
#: Each model's task in `train.sh`, its epochs, and its copies of the swapped corpus and of the
#: written sentences.
PLANS = {
    "accurate": ("accurate-names", 4, 1, 2),
    "refereed": ("refereed-names", 4, 1, 2),
    "default": ("names", 8, 2, 8),
}


def main(model: str, data: Path, work: Path, output: Path, licence: str) -> None:
    task, epochs, corpus_copies, written_copies = PLANS[model]
    marked, written = (
        data / "names/nkjp-train.iob.xz",
        Written.read(Path(__file__).parent / "names"),
    )
    card = {"data": [marked.name], "licence": licence, "command": f"recipes/train.sh {task}"}
    with training("names", output, epochs, SEED, THREADS, work / f"{task}.checkpoint") as run:
        from bocian.training.names_distilling import Hearing, distil, train_teacher
        from bocian.training.names_examples import known_words
        from bocian.training.names_inventing import swapped_corpus, written_texts

        texts = list(read_marked([marked]))
        starter = list(read_list(data / "linking/starter-entities.jsonl.xz"))
        listed, _ = split(starter)
        invented = swapped_corpus(texts, listed, corpus_copies, SEED)
        invented += written_texts(written, listed, written_copies, SEED)
        if model == "default":
            lines = plain(work, *KINDS, "more")
            distil(texts, lines, invented, Model("names", BUNDLED / ACCURATE), output, run, card)
            return
        known = known_words(starter + written.listed, read_texts([data / "text/sejm.jsonl.xz"]))
        hearing = None
        if model == "refereed":
            hearing = Hearing(plain(work, *KINDS), BUNDLED, large_encoder(work))
        train_teacher(texts, invented, known, Origin.named(ACCURATE), output, run, card, hearing)


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:5]), sys.argv[5])
