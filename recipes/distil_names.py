"""Train the default recogniser, with the bundled accurate one as its teacher.

python recipes/distil_names.py DATA WORK OUTPUT LICENCE

WORK has the plain sentences that `train.sh names` chose.
"""

import sys
from pathlib import Path

from bocian.cli.training import training
from bocian.formats.inputs import read_texts
from bocian.formats.names import read_list, read_marked
from bocian.models.accurate import ACCURATE
from bocian.models.store import BUNDLED, Model
from bocian.training.invented_names import split

EPOCHS, SEED, THREADS = 16, 1, 2


def main(data: Path, work: Path, output: Path, licence: str) -> None:
    marked = data / "names/nkjp-train.iob.xz"
    plain = [work / f"{kind}-sentences.txt" for kind in ("other", "names")]
    card = {"data": [marked.name], "licence": licence, "command": "recipes/train.sh names"}
    with training("names", output, EPOCHS, SEED, THREADS, work / "names.checkpoint") as run:
        from bocian.training.names_distilling import distil

        texts, teacher = list(read_marked([marked])), Model("names", BUNDLED / ACCURATE)
        listed, _ = split(read_list(data / "linking/starter-entities.jsonl.xz"))
        distil(texts, read_texts(plain), listed, teacher, output, run, card)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]), sys.argv[4])
