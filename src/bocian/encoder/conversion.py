"""Converting a BERT or RoBERTa encoder from Hugging Face's layout to an int8 ONNX graph."""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from bocian.encoder.network import Network
from bocian.encoder.pieces import Pieces
from bocian.models.graph import RUNTIME, Graph

#: Morphology is clearest in the middle of an encoder, so the layers above are left out.
LAYERS = 8
_FIRST_POSITION = {"bert": 0, "roberta": 2, "xlm-roberta": 2}
_ROWS_AT_ONCE = 8192
#: Seven-bit weights cannot overflow the 16-bit sums of CPUs without VNNI.
_LARGEST_WEIGHT = 63
#: Model-written sentences, on which the range of each channel is measured.
_CALIBRATION = """\
Rada gminy przyjęła wczoraj budżet na 2021 r., choć opozycja zgłosiła aż 17 poprawek.
– Nie wiem, czy zdążę – powiedziała cicho Marta i zamknęła za sobą drzwi.
Zgodnie z art. 12 ust. 3 ustawy wnioski składa się w terminie 14 dni od doręczenia decyzji.
Legia Warszawa pokonała Górnika Zabrze 2:1 (1:0), a zwycięską bramkę zdobył obrońca.
no i co teraz zrobisz, jak ci nie oddadzą tych pieniędzy???
Badania prof. Zielińskiej dowodzą, że enzymy te działają wolniej w niskiej temperaturze.
Dziękuję bardzo.
Stary człowiek długo patrzył na rzekę, która niosła ku morzu połamane gałęzie i brudną pianę.
Spółka „Polmet” SA zainwestuje 4,5 mln zł w nową halę przy ul. Fabrycznej w Kielcach.
UWAGA: zmiana rozkładu jazdy PKP!
Chciałbym zapytać pana ministra, kiedy rząd przedstawi Unii Europejskiej swoje stanowisko.
Cebulę posiekaj, zeszklij na maśle, dodaj grzyby i duś pod przykryciem około pół godziny.
W XIX wieku miasto należało do Prus, a jego mieszkańcy trudnili się głównie handlem.
Kto tam?
Prezydent USA John F. Kennedy odwiedził Berlin Zachodni w czerwcu 1963 roku.
Oboje wiedzieliśmy, że to się źle skończy, ale żadne z nas nie chciało ustąpić…
""".splitlines()

Array = NDArray[np.float32]
#: Adds a dense layer to a graph, given its input, weight and bias.
Dense = Callable[[Graph, str, Array, Array], str]


def convert(source: Path, target: Path, layers: int = LAYERS) -> None:
    config = json.loads((source / "config.json").read_bytes())
    if config.get("model_type") not in _FIRST_POSITION:
        raise ValueError(f"its type is {config.get('model_type')}, not BERT or RoBERTa")
    target.mkdir()
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    with safe_open(source / "model.safetensors", "numpy") as file:
        encoder = _Encoder(file, config, layers)
        encoder.write_embeddings(target)
        samples = iter(_sample_inputs(encoder, Pieces(target)))
        graph, output = encoder.build(lambda g, x, w, b: _int8_dense(g, x, w, b, next(samples)))
    model = graph.model({output: config["hidden_size"]})
    (target / "model.bin").write_bytes(model.SerializeToString())


def to_int8(weight: Array) -> tuple[NDArray[np.int8], Array]:
    """Whole numbers, and a scale for each column."""
    scales = np.maximum(np.abs(weight).max(0), 1e-8) / _LARGEST_WEIGHT
    return np.round(weight / scales).astype(np.int8), scales


class _Encoder:
    def __init__(self, file: Any, config: dict[str, Any], layers: int) -> None:
        self._file, self._config = file, config
        self._layers = min(layers, config["num_hidden_layers"])
        self._names = {
            name.removeprefix("roberta.")
            .removeprefix("bert.")
            .replace(".gamma", ".weight")
            .replace(".beta", ".bias"): name
            for name in list(file.keys())
        }

    def write_embeddings(self, folder: Path) -> None:
        table = self._file.get_slice(self._names["embeddings.word_embeddings.weight"])
        size = table.get_shape()[0]
        rows, scales = [], []
        for start in range(0, size, _ROWS_AT_ONCE):
            part = table[start : min(size, start + _ROWS_AT_ONCE)].astype(np.float32)
            scales.append(np.maximum(np.abs(part).max(1, keepdims=True), 1e-8) / 127)
            rows.append(np.round(part / scales[-1]).astype(np.int8))
        places = self._get("embeddings.position_embeddings.weight")
        places = places[_FIRST_POSITION[self._config["model_type"]] :]
        np.save(folder / "rows.npy", np.concatenate(rows))
        np.save(folder / "scales.npy", np.concatenate(scales))
        kind = self._get("embeddings.token_type_embeddings.weight")[0]
        np.save(folder / "places.npy", places + kind)

    def build(self, dense: Dense) -> tuple[Graph, str]:
        graph, width = Graph(), self._config["hidden_size"]
        heads = self._config["num_attention_heads"]

        def layer(state: str, *names: str) -> str:
            weight = np.concatenate([self._get(f"{name}.weight") for name in names])
            return dense(graph, state, weight, np.hstack([self._get(f"{n}.bias") for n in names]))

        def norm(state: str, name: str) -> str:
            values = self._get(f"{name}.LayerNorm.weight"), self._get(f"{name}.LayerNorm.bias")
            epsilon = self._config["layer_norm_eps"]
            return graph.node("LayerNormalization", state, *values, epsilon=epsilon)

        def residual(state: str, update: str, name: str) -> str:
            return norm(graph.node("Add", state, layer(update, f"{name}.dense")), name)

        state = norm(graph.input("vectors", "float", width), "embeddings")
        for number in range(self._layers):
            own = f"encoder.layer.{number}"
            joint = layer(state, *(f"{own}.attention.self.{n}" for n in ("query", "key", "value")))
            parts = [
                graph.node("Slice", graph.node("Unsqueeze", joint, [0]), [at], [at + width], [2])
                for at in range(0, 3 * width, width)
            ]
            attended = graph.node("MultiHeadAttention", *parts, num_heads=heads, domain=RUNTIME)
            attended = graph.node("Reshape", attended, [-1, width])
            state = residual(state, attended, f"{own}.attention.output")
            inner = graph.node("Gelu", layer(state, f"{own}.intermediate.dense"), domain=RUNTIME)
            state = residual(state, inner, f"{own}.output")
        return graph, state

    def _get(self, name: str) -> Array:
        array: Array = self._file.get_tensor(self._names[name]).astype(np.float32)
        return array


def _sample_inputs(encoder: _Encoder, pieces: Pieces) -> list[Array]:
    """What each dense layer is given when the encoder runs in float."""
    inputs: dict[str, int] = {}

    def dense(graph: Graph, state: str, weight: Array, bias: Array) -> str:
        inputs[state] = weight.shape[1]
        return graph.node("Gemm", state, weight, bias, transB=1)

    network = Network(encoder.build(dense)[0].model(inputs).SerializeToString())
    runs = [network({"vectors": pieces.embed(pieces.cut(text)[0])}) for text in _CALIBRATION]
    return [np.concatenate(parts) for parts in zip(*runs, strict=True)]


def _int8_dense(graph: Graph, state: str, weight: Array, bias: Array, sample: Array) -> str:
    """A few channels and pieces of XLM-R are far larger than the rest, and would swamp plain int8.

    So each channel is centred and evened out against its weights, and each piece has its own scale.
    """
    mean = sample.mean(0)
    spread = np.abs(sample - mean).max(0)
    spread = np.maximum(spread, np.median(spread))  # a channel may be idle only in the sample
    factor = np.sqrt(np.maximum(np.abs(weight).max(0), 1e-3) / np.maximum(spread, 1e-3))
    rounded, scales = to_int8((weight / factor).T)
    state = graph.node("Mul", graph.node("Sub", state, mean), factor)
    size = graph.node("ReduceMax", graph.node("Abs", state), axes=[1])
    size = graph.node("Add", size, np.float32(1e-6))
    state = graph.node("Div", state, size)
    product = graph.node("DynamicQuantizeMatMul", state, rounded, scales, domain=RUNTIME)
    return graph.node("Add", graph.node("Mul", product, size), bias + weight @ mean)
