import numpy as np
import pytest

import bocian
from bocian.encoder.origin import Origin
from bocian.encoder.pretrained import Encoder, is_edited


def test_the_converted_encoder_agrees_with_transformers(encoder):
    import tokenizers
    import torch
    import transformers

    words = [("Widziałem", False), ("kota", False), (".", True)]
    pieces = tokenizers.Tokenizer.from_file(str(encoder / "tokenizer.json"))
    cut = pieces.encode(" Widziałem kota.")
    with torch.no_grad():
        states = transformers.AutoModel.from_pretrained(encoder)(torch.tensor([cut.ids]))[0][0]
    found = Encoder(Origin(str(encoder)))(words)
    for vector, (start, end) in zip(found, [(1, 10), (11, 15), (15, 16)], strict=True):
        own = [a < end and b > start for a, b in cut.offsets]
        assert np.corrcoef(vector, states[own].mean(0))[0, 1] > 0.99


WORDS = [("Kot", False), ("pije", False), ("mleko", False), (".", True)]


def test_the_gpus_graph_agrees_with_the_cpus_and_a_fork_does_not_use_it(encoder, monkeypatch):
    from bocian.encoder import gpu

    expected = Encoder(Origin(str(encoder)))(WORDS)
    monkeypatch.setattr(gpu, "PROVIDER", "CPUExecutionProvider")
    widened = Encoder(Origin(str(encoder)))
    assert not np.array_equal(widened(WORDS), expected)
    assert np.corrcoef(widened(WORDS).ravel(), expected.ravel())[0, 1] > 0.999
    monkeypatch.setattr("os.getpid", lambda: -1)
    assert np.array_equal(widened(WORDS), expected)


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_a_gpu_that_does_not_start_leaves_the_encoder_on_the_cpu(encoder, monkeypatch):
    from bocian.encoder import gpu

    expected = Encoder(Origin(str(encoder)))(WORDS)
    monkeypatch.setattr(gpu, "PROVIDER", "AbsentExecutionProvider")
    monkeypatch.setattr("onnxruntime.get_available_providers", lambda: [gpu.PROVIDER])
    assert np.array_equal(Encoder(Origin(str(encoder)))(WORDS), expected)


def test_every_word_of_an_endless_sentence_gets_a_vector(encoder):
    words = [("mleko", False)] * 900 + [("\ud800", False), ("x" * 5000, False), ("kot", False)]
    vectors = Encoder(Origin(str(encoder)))(words)
    assert vectors.shape == (903, 32)
    assert np.abs(vectors).sum(1).min() > 0


def test_a_model_of_another_kind_is_refused(encoder, tmp_path):
    (tmp_path / "config.json").write_text('{"model_type": "gpt2"}')
    with pytest.raises(bocian.ModelError, match="gpt2, not BERT"):
        Encoder(Origin(str(tmp_path)))


@pytest.mark.parametrize(
    ("text", "edited"),
    [("Ala ma kota", True), ("ALA MA KOTA", False), ("ala", False), ("Zolta gesl. " * 20, False)],
)
def test_careless_typing_is_noticed(text, edited):
    assert is_edited(text) == edited
