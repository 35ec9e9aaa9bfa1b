"""Running a converted encoder on a CUDA GPU, which needs the package `onnxruntime-gpu`."""

import logging

import onnxruntime

from bocian.encoder.network import Network

PROVIDER = "CUDAExecutionProvider"
_log = logging.getLogger("bocian")


def open_network(graph: bytes) -> Network | None:
    """The encoder on the GPU, or `None` if there is none that works."""
    if PROVIDER not in onnxruntime.get_available_providers():
        return None
    try:
        network = Network(_widened(graph), PROVIDER)
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        _log.warning("the encoder runs on the CPU, as the GPU failed: %s", error)
        return None
    return network if PROVIDER in network.providers else None


def _widened(graph: bytes) -> bytes:
    """CUDA has no kernel for these int8 products, so the same weights are multiplied as floats."""
    from onnx import TensorProto, helper, load_from_string

    model = load_from_string(graph)
    nodes = []
    for node in model.graph.node:
        if node.op_type == "DynamicQuantizeMatMul":
            state, rounded, scales = node.input
            whole, weights = f"{rounded}.float", f"{rounded}.scaled"
            nodes += [
                helper.make_node("Cast", [rounded], [whole], to=TensorProto.FLOAT),
                helper.make_node("Mul", [whole, scales], [weights]),
                helper.make_node("MatMul", [state, weights], node.output),
            ]
        else:
            nodes.append(node)
    model.graph.ClearField("node")
    model.graph.node.extend(nodes)
    widened: bytes = model.SerializeToString()
    return widened
