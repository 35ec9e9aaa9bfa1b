"""Names in the held-out fifth of the model-written sentences in `recipes/names`.

python benchmarks/written_names.py [accurate]
"""

import sys
from pathlib import Path

from names import find

import bocian
from bocian.scoring.names import score
from bocian.training.written_names import Written, without_things


def main(model=None):
    written = Written.read(Path(__file__).parents[1] / "recipes/names")
    gold = list(map(without_things, written.held_out))
    print(score(gold, find(bocian.load(model=model, layers=["names"]), gold)).to_text())


if __name__ == "__main__":
    main(*sys.argv[1:])
