"""A model is a folder named for its task, holding a card, tables and arrays. None is a pickle."""

import gzip
import json
import os
import shutil
import tempfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from bocian.errors import ModelError
from bocian.version import VERSION

BUNDLED = Path(__file__).parent
#: The format version that this release writes for each task, and the newest that it reads.
FORMATS = {"tagger": 2, "names": 3, "phrases": 1, "moderation": 1, "translation": 1, "encoder": 1}
_CARD = "card.json"


class Model:
    """An opened model folder: the overlay's if it holds the task, else the bundled one."""

    def __init__(self, task: str, overlay: Path | None = None) -> None:
        self.folder = BUNDLED / task
        if overlay is not None:
            if not any((overlay / name / _CARD).is_file() for name in FORMATS):
                expected = ", ".join(f"{name}/" for name in FORMATS)
                raise ModelError(f"{overlay}: not a folder that holds a model ({expected})")
            if (overlay / task).exists():
                self.folder = overlay / task
        with self.reading(_CARD) as path:
            self.card = json.loads(path.read_bytes())
            self.format = int(self.card["format"])
        if self.format > FORMATS[task]:
            raise ModelError(f"{self.folder}: the model has format {self.format}; upgrade Bocian")

    @contextmanager
    def reading(self, name: str) -> Iterator[Path]:
        try:
            yield self.folder / name
        except (
            OSError,
            EOFError,
            ValueError,
            LookupError,
            TypeError,
            BadZipFile,
            zlib.error,
        ) as error:
            raise ModelError(f"{self.folder / name}: missing or damaged ({error})") from error

    def table(self, name: str) -> Any:
        with self.reading(f"{name}.json.gz") as path:
            return json.loads(gzip.decompress(path.read_bytes()))

    def arrays(self, name: str) -> dict[str, NDArray[Any]]:
        with self.reading(f"{name}.npz") as path, np.load(path, allow_pickle=False) as archive:
            return dict(archive)


@contextmanager
def writing(output: Path, task: str, card: Mapping[str, Any]) -> Iterator[Path]:
    """Give a folder to fill; it replaces `output/task` only once it is complete."""
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output, prefix=".") as scratch:
        folder = Path(scratch, task)
        folder.mkdir()
        yield folder
        full = {"task": task, "format": FORMATS[task], "bocian": VERSION, **card}
        (folder / _CARD).write_text(json.dumps(full, ensure_ascii=False, indent=2) + "\n", "utf-8")
        if (output / task).exists():
            shutil.move(output / task, Path(scratch, "replaced"))
        os.replace(folder, output / task)


def write_table(folder: Path, name: str, table: object) -> None:
    text = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
    (folder / f"{name}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
