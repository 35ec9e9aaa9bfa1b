"""Building an ONNX graph node by node."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import onnx
from numpy.typing import ArrayLike
from onnx import TensorProto, helper, numpy_helper

#: The operators that ONNX Runtime adds to the standard ones.
RUNTIME = "com.microsoft"
_OPSET, _IR_VERSION = 17, 8
_TYPES = {"float": TensorProto.FLOAT, "int64": TensorProto.INT64, "uint8": TensorProto.UINT8}


class Graph:
    """A graph over one sequence. A value is its name, and any other input is a constant."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._inputs: dict[str, onnx.ValueInfoProto] = {}

    def input(self, name: str, kind: str, *width: int) -> str:
        self._inputs[name] = helper.make_tensor_value_info(name, _TYPES[kind], ["time", *width])
        return name

    def node(self, operation: str, *inputs: str | ArrayLike, **attributes: Any) -> str:
        names = [item if isinstance(item, str) else self._constant(item) for item in inputs]
        output = f"{operation}{len(self._nodes)}"
        self._nodes.append(helper.make_node(operation, names, [output], **attributes))
        return output

    def outputs(self, count: int, operation: str, *inputs: str) -> list[str]:
        """Add a node that has several outputs."""
        names = [f"{operation}{len(self._nodes)}.{number}" for number in range(count)]
        self._nodes.append(helper.make_node(operation, inputs, names))
        return names

    def model(self, outputs: Mapping[str, int]) -> onnx.ModelProto:
        """`outputs` gives each output's width."""
        results = [
            helper.make_tensor_value_info(name, TensorProto.FLOAT, ["time", width])
            for name, width in outputs.items()
        ]
        inputs = list(self._inputs.values())
        graph = helper.make_graph(self._nodes, "bocian", inputs, results, self._constants)
        opsets = [helper.make_opsetid("", _OPSET), helper.make_opsetid(RUNTIME, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)

    def _constant(self, value: ArrayLike) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value, order="C"), name))
        return name
