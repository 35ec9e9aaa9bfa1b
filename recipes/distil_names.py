"""Train both recognisers again, from the vote of a default one and one on the tuned encoder.

python recipes/distil_names.py DATA WORK OUTPUT
"""

import sys
from pathlib import Path

from bocian.cli.training import training
from bocian.formats.inputs import read_texts
from bocian.formats.names import read_marked
from bocian.models.store import Model

EPOCHS, SEED, THREADS = 6, 1, 2


def main(data: Path, work: Path, output: Path) -> None:
    plain = [work / f"{kind}-sentences.txt" for kind in ("other", "names")]
    default, accurate = Model("names", work / "taught"), Model("names", work / "tuned/accurate")
    card = {key: default.card[key] for key in ("data", "licence")}
    card["command"] = "recipes/train.sh names"
    checkpoint = work / "names.checkpoint"
    with training("names", output, EPOCHS, SEED, THREADS, checkpoint) as run:
        from bocian.training.names_distilling import distil

        texts = list(read_marked([data / "names/nkjp-train.iob.xz"]))
        distil(texts, read_texts(plain), default, accurate, output, run, card)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
