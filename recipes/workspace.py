"""What the recipes keep in their WORK folder."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from bocian.encoder.conversion import convert
from bocian.formats.inputs import read_texts
from bocian.models.hub import fetch

LARGE, LAYERS = "FacebookAI/xlm-roberta-large", 16


def large_encoder(work: Path) -> Path:
    folder, partial = work / "large", work / "large.partial"
    if not folder.is_dir():
        shutil.rmtree(partial, ignore_errors=True)
        convert(fetch(LARGE, work / "download"), partial, LAYERS)
        partial.rename(folder)
    return folder


def plain(work: Path, *kinds: str) -> Iterable[str]:
    return read_texts([work / f"{kind}-sentences.txt" for kind in kinds])
