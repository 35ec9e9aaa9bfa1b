"""Running a sequence network in ONNX Runtime, on feature vectors summed outside it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from bocian.errors import ModelError
from bocian.models.store import Model

_WINDOW = 512
_CONTEXT = 32


class Network:
    """Reads one sequence a call, on one thread.

    Int8 activations are scaled by the range of what a call holds, so sharing a call between
    documents would let one change another's result. A batch of one is no slower.
    """

    def __init__(self, graph: bytes, provider: str = "CPUExecutionProvider") -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for each length of sequence
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(graph, options, [provider])
        #: The runtime goes on with the CPU alone if the provider does not start.
        self.providers: list[str] = self._session.get_providers()

    @classmethod
    def read(cls, model: Model) -> Self:
        with model.reading("network.onnx") as path:
            graph = path.read_bytes()
        try:
            return cls(graph)
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise ModelError(f"{path}: not a network that ONNX Runtime can load") from error

    def __call__(self, inputs: Mapping[str, NDArray[Any]]) -> list[NDArray[np.float32]]:
        outputs: list[NDArray[np.float32]] = self._session.run(None, inputs)
        return outputs


def windows(length: int, size: int = _WINDOW) -> Iterator[tuple[slice, slice]]:
    """Cut a sequence evenly: a stretch to read, and the part of its result to keep."""
    count = -(-length // size)
    for index in range(count):
        start, end = length * index // count, length * (index + 1) // count
        first = max(0, start - _CONTEXT)
        yield slice(first, end + _CONTEXT), slice(start - first, end - first)


def stack(rows: Sequence[bytes | bytearray], dtype: type[np.generic]) -> NDArray[Any]:
    """Cached rows as one matrix. Joining bytes is much faster than `numpy.stack`."""
    return np.frombuffer(b"".join(rows), dtype).reshape(len(rows), -1)
