"""Writing trained layers as int8 ONNX graphs and feature tables."""

import logging
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn

from bocian.models import graph
from bocian.models.store import write_table
from bocian.training.layers import Body, ContextLayer, FeatureBag, Sweep, Window

_END = 2**31
#: Seven-bit weights cannot overflow the 16-bit sums of CPUs without VNNI.
_LARGEST_WEIGHT = 63
#: An LSTM reads a long sequence as lanes of at least so many words, with a margin on each side.
_LANE, _MARGIN = 64, 16


class Graph(graph.Graph):
    """A graph of trained layers. Built by hand, as exporters do not keep LSTMs whole."""

    def node(self, operation: str, *inputs: Any, **attributes: Any) -> str:
        arrays = (item.detach().numpy() if isinstance(item, Tensor) else item for item in inputs)
        return super().node(operation, *arrays, **attributes)

    def with_context(self, vectors: str, layer: ContextLayer) -> str:
        centred = self.node("Sub", self.input("context", "float", len(layer.mean)), layer.mean)
        scaled = self.node("Div", centred, layer.deviation)
        context = self.linear(scaled, layer.projection.weight, layer.projection.bias)
        return self.node("Concat", self._norm(vectors, layer.width), context, axis=1)

    def columns(self, state: str, first: int, count: int) -> str:
        return self.node("Slice", state, [first], [first + count], [1])

    def linear(self, state: str, weight: Tensor, bias: Tensor) -> str:
        return self.node("Add", self.node("MatMul", state, weight.T), bias)

    def body(self, vectors: str, body: Body) -> str:
        width, inputs = body.opening.weight.shape
        state = self.linear(self._norm(vectors, inputs), body.opening.weight, body.opening.bias)
        for layer in body.layers:
            seen = self._norm(state, width)
            if isinstance(layer, Window):
                update = self._window(seen, layer)
            else:
                assert isinstance(layer, Sweep)
                update = self._sweep(seen, layer.lstm)
            state = self.node("Add", state, update)
        return self._norm(state, width)

    def _norm(self, state: str, width: int) -> str:
        return self.node("LayerNormalization", state, torch.ones(width))

    def _window(self, state: str, layer: Window) -> str:
        """The state is made int8 first, so that a quarter as many bytes are shifted and joined."""
        state, scale, zero = self.outputs(3, "DynamicQuantizeLinear", state)
        padded = self.node("Pad", state, [layer.reach, 0, layer.reach, 0], zero)
        before = self.node("Slice", padded, [0], [-2 * layer.reach], [0])
        after = self.node("Slice", padded, [2 * layer.reach], [_END], [0])
        around = self.node("Concat", before, state, after, axis=1)
        halves = []
        for weight, bias in zip(
            layer.linear.weight.chunk(2), layer.linear.bias.chunk(2), strict=True
        ):
            scales = weight.abs().amax(1).clamp(min=1e-8) / _LARGEST_WEIGHT
            rounded = (weight.T / scales).round().to(torch.int8)
            inputs = around, rounded, scale, scales, zero, "", bias
            halves.append(self.node("MatMulIntegerToFloat", *inputs, domain=graph.RUNTIME))
        return self.node("Mul", halves[0], self.node("Sigmoid", halves[1]))

    def _sweep(self, state: str, lstm: nn.LSTM) -> str:
        read, keep = self._lanes(state)
        state = self.node(
            "LSTM",
            self.node("Gather", state, read),
            _gates(lstm, "weight_ih"),
            _gates(lstm, "weight_hh"),
            torch.cat([_gates(lstm, "bias_ih"), _gates(lstm, "bias_hh")], 1),
            hidden_size=lstm.hidden_size,
            direction="bidirectional",
        )
        state = self.node("Gather", self.node("Reshape", state, [-1, lstm.hidden_size]), keep)
        return self.node("Reshape", state, [-1, 2 * lstm.hidden_size])

    def _lanes(self, state: str) -> tuple[str, str]:
        """The word that each lane reads at each step, and each word's two rows of the result.

        A step costs little more for eight lanes than for one, and the LSTM's memory is short.
        """
        node, (zero, one) = self.node, np.arange(2)
        words = node("Squeeze", node("Shape", state, end=1))
        lanes = node("Max", node("Div", words, _LANE), one)
        stride = node("Add", node("Div", node("Sub", words, 2 * _MARGIN + 1), lanes), one)
        steps = node("Add", stride, 2 * _MARGIN)
        starts = node("Mul", node("Range", zero, lanes, one), stride)
        starts = node("Min", starts, node("Sub", words, steps))
        read = node("Add", node("Unsqueeze", node("Range", zero, steps, one), [1]), starts)
        places = node("Range", zero, words, one)
        lane = node("Div", node("Sub", places, _MARGIN), node("Max", stride, one))
        lane = node("Clip", lane, zero, node("Sub", lanes, one))
        step = node("Sub", places, node("Gather", starts, lane))
        forward = node("Add", node("Mul", step, node("Mul", lanes, 2)), lane)
        return read, node("Add", node("Unsqueeze", forward, [1]), node("Mul", lanes, [0, 1]))

    def save(self, folder: Path, outputs: Mapping[str, int]) -> None:
        """Write `network.onnx`; `outputs` gives each output's width."""
        logging.disable(logging.WARNING)  # advice on pre-processing that this graph does not need
        try:
            with tempfile.TemporaryDirectory() as scratch:
                onnx.save(self.model(outputs), Path(scratch, "float.onnx"))
                quantize_dynamic(
                    Path(scratch, "float.onnx"),
                    folder / "network.onnx",
                    op_types_to_quantize=["LSTM", "MatMul"],
                    per_channel=True,
                    reduce_range=True,  # to seven bits
                    extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
                )
        finally:
            logging.disable(logging.NOTSET)


def write_features(
    folder: Path, name: str, features: Iterable[str], *bags: FeatureBag, small: bool = False
) -> None:
    """Write what `encoder.feature_table.FeatureTable` reads.

    A `small` table has five bits a number and is compressed: half the size, but slower to open.
    """
    weights = np.hstack([bag.table.weight.detach().numpy() for bag in bags])
    scales = np.maximum(np.abs(weights).max(1), 1e-8) / (15 if small else 127)
    rows = np.round(weights / scales[:, None]).astype(np.int8)
    save = np.savez_compressed if small else np.savez
    save(folder / f"{name}.npz", rows=rows, scales=scales.astype(np.float32))
    write_table(folder, name, list(features))


def _gates(lstm: nn.LSTM, name: str) -> Tensor:
    """Both directions of a parameter, with PyTorch's order of gates changed to ONNX's."""
    directions = [getattr(lstm, f"{name}_l0{suffix}").chunk(4) for suffix in ("", "_reverse")]
    return torch.stack([torch.cat([i, o, f, g]) for i, f, g, o in directions])
