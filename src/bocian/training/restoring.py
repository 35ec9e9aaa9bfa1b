"""A stored tagger that is no committee, as a network that can be trained further.

It undoes what `export` did, except for the rounding to int8.
"""

from collections.abc import Iterator, Mapping

import onnx
import torch
from onnx import NodeProto, numpy_helper
from torch import Tensor, nn

from bocian.models.store import Model
from bocian.training.layers import ContextLayer, Shape, Sweep, Window
from bocian.training.tagger_network import WIDTH, TaggerNetwork, Vocabulary

Constants = Mapping[str, Tensor]


@torch.no_grad()
def restore(model: Model, shape: Shape) -> tuple[TaggerNetwork, Vocabulary]:
    """The model must have been trained in that `shape`, with any dropout."""
    graph = onnx.load(model.folder / "network.onnx").graph
    constants = {c.name: torch.tensor(numpy_helper.to_array(c)) for c in graph.initializer}

    def nodes(operation: str) -> Iterator[NodeProto]:
        return (node for node in graph.node if node.op_type == operation)

    *projection, opening, extras, tags = sorted(_number(n.input[1]) for n in nodes("MatMulInteger"))
    vocabulary = Vocabulary.stored(model)
    context = _context(projection[0], constants) if projection else None
    network = TaggerNetwork(vocabulary, shape, context)
    for name in ("words", "signatures"):
        arrays = model.arrays(name)
        table = torch.from_numpy(arrays["rows"] * arrays["scales"][:, None])
        getattr(network, name).table.weight.copy_(table)
    lookup = next(node for node in nodes("Gather") if node.input[1] == "gaps")
    network.gaps.weight.copy_(constants[lookup.input[0]])
    halves, sweeps = nodes("MatMulIntegerToFloat"), nodes("DynamicQuantizeLSTM")
    for layer in network.body.layers:
        if isinstance(layer, Window):
            _window(layer.linear, [next(halves), next(halves)], constants)
        else:
            assert isinstance(layer, Sweep)
            _sweep(layer.lstm, next(sweeps), constants)
    _linear(network.body.opening, opening, constants)
    _linear(network.extras, extras, constants)
    # The tags' weights were divided by the temperature, which comes just before them.
    _linear(network.own, tags, constants, factor=float(constants[f"constant{tags - 1}"]))
    network.parts.weight.zero_()
    return network, vocabulary


def _number(name: str) -> int:
    return int(name.removeprefix("constant").removesuffix("_quantized"))


def _matrix(number: int, constants: Constants) -> Tensor:
    """The quantiser has put the outputs on the last axis, and given each a scale."""
    rounded, zero, scale = (
        constants[f"constant{number}_{part}"].float()
        for part in ("quantized", "zero_point", "scale")
    )
    return (rounded.mT - zero[..., None]) * scale[..., None]


def _linear(layer: nn.Linear, number: int, constants: Constants, factor: float = 1) -> None:
    layer.weight.copy_(factor * _matrix(number, constants))
    layer.bias.copy_(factor * constants[f"constant{number + 1}"])


def _context(number: int, constants: Constants) -> ContextLayer:
    """The vectors' mean and deviation come just before their projection."""
    mean, deviation = (constants[f"constant{number - back}"] for back in (2, 1))
    layer = ContextLayer(WIDTH, len(constants[f"constant{number + 1}"]), mean, deviation)
    _linear(layer.projection, number, constants)
    return layer


def _window(layer: nn.Linear, halves: list[NodeProto], constants: Constants) -> None:
    weights = [(constants[node.input[1]] * constants[node.input[3]]).T for node in halves]
    layer.weight.copy_(torch.cat(weights))
    layer.bias.copy_(torch.cat([constants[node.input[6]] for node in halves]))


def _sweep(lstm: nn.LSTM, node: NodeProto, constants: Constants) -> None:
    weights = (_matrix(_number(name), constants) for name in node.input[1:3])
    stored = *weights, *constants[node.input[3]].chunk(2, 1)
    for name, both in zip(("weight_ih", "weight_hh", "bias_ih", "bias_hh"), stored, strict=True):
        for suffix, gates in zip(("", "_reverse"), both, strict=True):
            i, o, f, g = gates.chunk(4)
            getattr(lstm, f"{name}_l0{suffix}").copy_(torch.cat([i, f, g, o]))
