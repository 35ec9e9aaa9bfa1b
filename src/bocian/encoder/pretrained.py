"""Words in context, as a large pretrained encoder sees them."""

import os
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bocian.encoder.network import Network, windows
from bocian.encoder.origin import Origin
from bocian.errors import ModelError
from bocian.models import cache
from bocian.models.runtime import require
from bocian.morphology.spelling import has_diacritics, is_one_case

_WINDOW = 192
_LONGEST_UNACCENTED = 120
_REMEMBERED = 256

#: Each word of a sentence, and whether it is written on to the word before.
Words = Sequence[tuple[str, bool]]


def is_edited(text: str) -> bool:
    """Whether a text has its capitals and diacritics, as the text that encoders learn from does."""
    return not is_one_case(text) and (len(text) < _LONGEST_UNACCENTED or has_diacritics(text))


@lru_cache(maxsize=1)
def load_encoder(origin: Origin) -> Callable[[Words], NDArray[np.float32]]:
    """The tagger and the recogniser share one encoder, and its latest sentences."""
    return lru_cache(_REMEMBERED)(Encoder(origin))


def download(name: str) -> Path:
    require("accurate", "tokenizers", "safetensors", "onnx", "huggingface_hub", "filelock")
    return cache.converted(name, _convert)


class Encoder:
    def __init__(self, origin: Origin) -> None:
        folder = download(origin.name)
        from bocian.encoder import gpu
        from bocian.encoder.pieces import Pieces

        try:
            self._pieces = Pieces(folder)
            graph = (folder / "model.bin").read_bytes()
            if origin.adapters:
                from bocian.encoder.adapters import merge

                graph = merge(origin.adapters, graph)
            self._cpu = Network(graph)
        except Exception as error:  # the tokenizer's errors have no narrower class
            raise ModelError(f"{folder}: not a converted encoder, or damaged; remove it") from error
        self._gpu, self._process = gpu.open_network(graph), os.getpid()
        self.width = self._pieces.width

    def __call__(self, words: Words) -> NDArray[np.float32]:
        """A row for each word of a sentence of any length: the mean of the word's pieces."""
        ids, first, last = self._pieces.cut_words(words)
        states = [np.zeros((1, self.width), np.float32)]
        # A forked worker cannot use its parent's GPU.
        network = self._gpu if self._gpu and self._process == os.getpid() else self._cpu
        for read, keep in windows(len(ids), _WINDOW):
            states.append(network({"vectors": self._pieces.embed(ids[read])})[0][1:-1][keep])
        sums = np.concatenate(states).cumsum(0)
        sizes = np.maximum(last - first, 1).astype(np.float32)
        means: NDArray[np.float32] = (sums[last] - sums[first]) / sizes[:, None]
        return means


def _convert(source: Path, target: Path) -> None:
    from bocian.encoder.conversion import convert

    convert(source, target)
