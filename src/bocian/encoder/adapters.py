"""What tuning changed in a pretrained encoder: two thin matrices for each of its dense layers."""

import io
from collections.abc import Mapping
from typing import Any

import numpy as np

from bocian.encoder.conversion import Array, to_int8
from bocian.encoder.weights import Weights


def pack(changes: Mapping[int, tuple[Array, Array]]) -> bytes:
    """An archive of int8 arrays. `changes` has the two factors of each numbered layer's change."""
    arrays: dict[str, Any] = {}
    for number, (down, up) in changes.items():
        (first, scales), (second, others) = to_int8(down), to_int8(up.T)
        arrays |= {f"{number}.down": first, f"{number}.up": second, f"{number}": scales * others}
    archive = io.BytesIO()
    np.savez_compressed(archive, **arrays)
    return archive.getvalue()


def unpack(adapters: bytes) -> dict[int, tuple[Array, Array]]:
    """What `pack` was given, rounded, and with all of each change's scale in its first factor."""
    with np.load(io.BytesIO(adapters), allow_pickle=False) as arrays:
        return {
            int(n): (arrays[f"{n}.down"] * arrays[n], arrays[f"{n}.up"].T.astype(np.float32))
            for n in filter(str.isdecimal, arrays)
        }


def merge(adapters: bytes, graph: bytes) -> bytes:
    """A converted encoder with the changes added to its weights, so that it runs no slower."""
    weights = Weights(graph)
    for number, (down, up) in unpack(adapters).items():
        weights.add(number, down, up)
    return weights.graph()
