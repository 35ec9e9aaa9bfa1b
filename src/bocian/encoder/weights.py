"""The weights of a converted encoder, read from its graph and changed in place."""

from typing import NamedTuple

import numpy as np
import onnx
from onnx import numpy_helper

from bocian.encoder.conversion import Array, to_int8


class Dense(NamedTuple):
    """A layer that gives `(input - mean) @ weight + bias`. `factor` evens out its channels."""

    mean: Array
    factor: Array
    weight: Array
    bias: Array


class Weights:
    """Each of the encoder's layers has four dense ones, and two norms after the embeddings' own."""

    def __init__(self, graph: bytes) -> None:
        self._model = onnx.load_from_string(graph)
        self._constants = {item.name: item for item in self._model.graph.initializer}
        self._nodes = list(self._model.graph.node)
        self._products = [
            index
            for index, node in enumerate(self._nodes)
            if node.op_type == "DynamicQuantizeMatMul"
        ]

    def __len__(self) -> int:
        return len(self._products)

    def dense(self, number: int) -> Dense:
        # The nodes around a product are those that `conversion` puts there.
        at = self._products[number]
        (mean,), (factor,), (bias,) = (self._values(self._nodes[at + n]) for n in (-6, -5, 2))
        rounded, scales = self._values(self._nodes[at])
        return Dense(mean, factor, rounded * scales * factor[:, None], bias)

    def add(self, number: int, down: Array, up: Array) -> None:
        """Add `down @ up` to a dense layer's weight."""
        at = self._products[number]
        (factor,) = self._values(self._nodes[at - 5])
        rounded, scales = self._values(self._nodes[at])
        # In float32 the product's last bits, and so some weights, would vary with BLAS's threads.
        change = np.matmul(down / factor[:, None], up, dtype=np.float64).astype(np.float32)
        changed, sizes = to_int8(rounded * scales + change)
        first, second = (self._constants[name] for name in self._nodes[at].input[1:])
        first.raw_data, second.raw_data = changed.tobytes(), sizes.tobytes()

    def norms(self) -> list[tuple[Array, Array, float]]:
        """Each norm's weight, bias and epsilon."""
        nodes = [node for node in self._nodes if node.op_type == "LayerNormalization"]
        return [(self._values(n)[0], self._values(n)[1], n.attribute[0].f) for n in nodes]

    def heads(self) -> int:
        attention = next(node for node in self._nodes if node.op_type == "MultiHeadAttention")
        return int(attention.attribute[0].i)

    def graph(self) -> bytes:
        serialized: bytes = self._model.SerializeToString()
        return serialized

    def _values(self, node: onnx.NodeProto) -> list[Array]:
        return [numpy_helper.to_array(self._constants[name]) for name in node.input[1:]]
