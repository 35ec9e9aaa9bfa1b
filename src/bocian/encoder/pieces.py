"""A pretrained encoder's input: its pieces of words, and their embeddings."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

_LONGEST_WORD = 60


class Pieces:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._opening, self._closing = self._tokenizer.encode("").ids
        self._rows = np.asarray(np.load(folder / "rows.npy", mmap_mode="r"))
        self._scales = np.load(folder / "scales.npy")
        self._places = np.load(folder / "places.npy")

    @property
    def width(self) -> int:
        return int(self._rows.shape[1])

    def cut(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        """The numbers of a text's pieces, and their offsets."""
        encoded = self._tokenizer.encode(text, add_special_tokens=False)
        return encoded.ids, encoded.offsets

    def cut_words(
        self, words: Sequence[tuple[str, bool]]
    ) -> tuple[list[int], NDArray[np.intp], NDArray[np.intp]]:
        """The numbers of a sentence's pieces, and where each word's pieces start and end."""
        written = [("" if glued else " ") + word[:_LONGEST_WORD] for word, glued in words]
        ids, offsets = self.cut("".join(written).encode(errors="replace").decode())
        ends = np.cumsum([len(text) for text in written])
        starts = ends - [len(word[:_LONGEST_WORD]) for word, _ in words]
        first = np.searchsorted([end for _, end in offsets], starts, "right")
        return ids, first, np.maximum(first, np.searchsorted([s for s, _ in offsets], ends))

    def embed(self, ids: Sequence[int]) -> NDArray[np.float32]:
        """A row for each piece, between those of the marks that open and close a text."""
        ids = [self._opening, *ids, self._closing]
        rows: NDArray[np.float32] = self._rows[ids] * self._scales[ids] + self._places[: len(ids)]
        return rows
