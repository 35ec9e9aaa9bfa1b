"""What the `bocian train` commands share."""

import gc
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from bocian.cli import console
from bocian.models.runtime import require

if TYPE_CHECKING:
    from bocian.training.loop import Run

#: The encoder that a teacher reads with, unless another is named.
ENCODER = "FacebookAI/xlm-roberta-base"
_YOUNG_OBJECTS = 50_000


@contextmanager
def training(
    task: str, output: Path, epochs: int, seed: int, threads: int, checkpoint: Path | None
) -> Iterator["Run"]:
    """Give the run's settings. A checkpoint that the user did not name goes once it is done."""
    require("train", "torch", "onnx")
    from bocian.training.loop import Run

    # A corpus is millions of objects without cycles, which the collector would scan over and over.
    gc.set_threshold(_YOUNG_OBJECTS, 10, 1000)
    output.mkdir(parents=True, exist_ok=True)
    own = output / f".{task}-checkpoints"
    yield Run(epochs, seed, checkpoint or own / f"{task}.checkpoint", threads, console.warn)
    shutil.rmtree(own, ignore_errors=True)
    console.warn(f"wrote the {task} model into {output}")


def encoder_name(given: str) -> str:
    """A card's command names a folder as it does a file: without the path to it."""
    return Path(given).name if Path(given).is_dir() else given


def card(
    task: str, files: Sequence[Path], run: "Run", licence: str, extra: Sequence[str] = ()
) -> dict[str, object]:
    names = [path.name for path in files]
    settings = [*extra, f"--epochs {run.epochs}", f"--seed {run.seed}", f"--threads {run.threads}"]
    command = " ".join(["bocian train", task, *names, *settings])
    return {"data": names, "licence": licence, "command": command}
