"""A pretrained encoder's vectors for a corpus, kept on disk because they take long to compute."""

import hashlib
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
from numpy.typing import NDArray

from bocian.encoder.origin import Origin
from bocian.encoder.pretrained import Words, load_encoder
from bocian.training.loop import Run

_SAVE_EVERY = 4000


def word_vectors(sentences: Sequence[Words], origin: Origin, run: Run) -> list[NDArray[np.float16]]:
    """A matrix for each sentence. Trainings that keep checkpoints in one folder share them."""
    name = origin.key
    keys = [hashlib.sha256(ascii((name, list(words))).encode()).digest() for words in sentences]
    run.checkpoint.parent.mkdir(parents=True, exist_ok=True)
    path = run.checkpoint.with_name("vectors.sqlite")
    with closing(sqlite3.connect(path, timeout=600)) as store:
        store.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, matrix BLOB)")
        query = "SELECT key, matrix FROM vectors WHERE key = ?"
        found = dict(row for key in keys for row in store.execute(query, [key]))
        missing = list(
            {k: w for k, w in zip(keys, sentences, strict=True) if k not in found}.items()
        )
        for start in range(0, len(missing), _SAVE_EVERY):
            part = dict(missing[start : start + _SAVE_EVERY])
            with ThreadPoolExecutor(run.threads) as pool:
                matrices = pool.map(load_encoder(origin), map(tuple, part.values()))
                packed = (matrix.astype(np.float16).tobytes() for matrix in matrices)
                fresh = dict(zip(part, packed, strict=True))
            with store:
                store.executemany("REPLACE INTO vectors VALUES (?, ?)", fresh.items())
            found |= fresh
            run.report(f"encoded {start + len(part):,} of {len(missing):,} sentences")
    return [
        np.frombuffer(found[key], np.float16).reshape(len(words), -1)
        for key, words in zip(keys, sentences, strict=True)
    ]
