"""`encoder-N` is a tuned encoder of format N, which adds 0.5 to one weight of XLM-RoBERTa."""

from pathlib import Path

import numpy as np

from bocian.encoder.origin import Origin
from bocian.encoder.pretrained import download
from bocian.models.store import BUNDLED, Model


def test_adapters_of_format_1_change_the_weight_that_they_did(needs):
    needs("tokenizers")
    needs("onnx")
    from bocian.encoder.adapters import merge
    from bocian.encoder.weights import Weights

    origin = Origin.named(str(Path(__file__).with_name("encoder-1")))
    graph = (download(origin.name) / "model.bin").read_bytes()
    before, after = Weights(graph).dense(9), Weights(merge(origin.adapters, graph)).dense(9)
    expected = np.zeros((768, 768))
    expected[3, 5] = 0.5
    assert np.allclose(after.weight - before.weight, expected, atol=0.05)


def test_the_name_accurate_gives_the_encoder_that_both_bundled_models_share():
    origin = Origin.named("accurate")
    assert origin.adapters
    for task in ("tagger", "names"):
        assert Origin.of(Model(task, BUNDLED / "accurate")) == origin
