import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

import bocian
from bocian.encoder.origin import Origin
from bocian.encoder.pretrained import Encoder, download
from bocian.formats.inputs import read_corpus
from bocian.models.store import Model

TEXT = "Ten kot śpi. Widziałem Jana Kowalskiego w Krakowie. Kot pije mleko. "
MILK = TEXT.index("mleko")
SENTENCES = [
    [("Kot", False), ("pije", False), ("mleko", False), (".", True)],
    [("Widziałem", False), ("Jana", False), ("Kowalskiego", False), ("!", True)],
]


@pytest.fixture
def adapted(torch, encoder):
    from bocian.training.adapters import AdaptedEncoder

    torch.manual_seed(0)
    network = AdaptedEncoder(download(str(encoder)), torch.float32, 0.25).eval()
    for layer in network.dense:
        torch.nn.init.normal_(layer.up, std=0.25)
    return network


def agreement(first, second):
    return np.corrcoef(np.ravel(first), np.ravel(second))[0, 1]


def test_the_merged_encoder_computes_what_was_trained(adapted, encoder):
    from bocian.encoder.adapters import pack

    trained = adapted(SENTENCES).detach().numpy().swapaxes(0, 1)
    plain = Origin(str(encoder))
    merged = Encoder(replace(plain, adapters=pack(adapted.changes())))
    assert agreement(trained, [merged(words) for words in SENTENCES]) > 0.99
    assert agreement(trained, [Encoder(plain)(words) for words in SENTENCES]) < 0.9


def test_tuning_goes_on_from_stored_adapters(adapted, torch, encoder):
    from bocian.encoder.adapters import pack, unpack
    from bocian.training.adapters import AdaptedEncoder

    later = AdaptedEncoder(download(str(encoder)), torch.float32, 0.25).eval()
    with torch.no_grad():
        assert agreement(later(SENTENCES), adapted(SENTENCES)) < 0.9
        later.start_from(unpack(pack(adapted.changes())))
        assert agreement(later(SENTENCES), adapted(SENTENCES)) > 0.99


def test_sentences_of_a_batch_do_not_see_each_other(adapted, torch):
    alone = torch.cat([adapted([words]) for words in SENTENCES], 1)
    assert torch.allclose(adapted(SENTENCES), alone, atol=1e-4)


def test_the_gradient_passes_through_the_fixed_weights(adapted, torch):
    layer, state = adapted.dense[1], torch.randn(5, 32, requires_grad=True)
    weights = layer(torch.eye(32)) - layer(torch.zeros(1, 32))
    layer(state).sum().backward()
    assert torch.allclose(state.grad, weights.sum(1).expand(5, -1), atol=1e-4)


def test_tuning_learns_tags_and_names(tuned, encoder):
    folder, reports = tuned
    assert "dev tags 100.00, F1 of the words of names 100.00" in reports[-2]
    origin, words = Origin.named(str(folder)), SENTENCES[0]
    assert origin.name == str(encoder)
    assert not np.allclose(Encoder(origin)(words), Encoder(Origin(origin.name))(words), atol=0.01)


def test_a_model_keeps_the_adapters_that_it_was_trained_with(run, tuned, tmp_path):
    own, model, plain = tmp_path / "tuned", tmp_path / "model", tmp_path / "plain.txt"
    shutil.copytree(tuned[0], own)
    plain.write_text("Ten pies śpi.\n", "utf-8")
    record = {"text": TEXT, "entities": [{"start": MILK, "end": MILK + 5, "type": "ORG"}]}
    (own / "names.jsonl").write_text(f"{json.dumps(record)}\n" * 200)
    lessons = "--unlabelled", plain, "--teacher", own, "--threads", 2
    run("train", "tagger", own / "corpus.conllu", "-o", model, *lessons)
    run("train", "names", own / "names.jsonl", "-o", model, "--encoder", own)
    shutil.rmtree(own)
    doc = bocian.load(model=model / "accurate", layers=["names"])(TEXT)
    assert doc.tokens[1].tag == "subst:sg:nom:m1"
    assert [(entity.text, entity.type) for entity in doc.entities] == [("mleko", "ORG")]

    adapters = model / "accurate/names/adapters.npz"
    adapters.write_bytes(adapters.read_bytes()[:-1])
    with pytest.raises(bocian.ModelError, match=r"adapters\.npz: damaged"):
        bocian.load(model=model / "accurate")
    adapters.unlink()
    with pytest.raises(bocian.ModelError, match=r"adapters\.npz: missing"):
        bocian.load(model=model / "accurate")


def test_saved_vectors_are_reused_only_for_the_same_tuning(tuned, tmp_path):
    from bocian.training.loop import Run
    from bocian.training.word_vectors import word_vectors

    origin, reports = Origin.named(str(tuned[0])), []
    run, sentences = Run(1, 1, tmp_path / "run", 2, reports.append), [*SENTENCES, SENTENCES[0]]
    for own in (origin, Origin(origin.name), origin):
        for words, matrix in zip(sentences, word_vectors(sentences, own, run), strict=True):
            assert np.array_equal(matrix, Encoder(own)(words).astype(np.float16))
    assert reports == ["encoded 2 of 2 sentences"] * 2


def test_a_distilled_tagger_reads_with_the_tuned_encoder(run, tuned, encoder, tmp_path):
    from bocian.training.distilling import distil
    from bocian.training.loop import Run
    from bocian.training.tagger import Lessons

    corpus, model, plain = tuned[0] / "corpus.conllu", tmp_path / "model", tmp_path / "plain.txt"
    plain.write_text("Ten pies śpi.\n", "utf-8")
    run("train", "tagger", corpus, "-o", model, "--unlabelled", plain, "--teacher", encoder)
    sentences = [s for passage in read_corpus([corpus]) for s in passage.sentences]
    origin, reports = Origin.named(str(tuned[0])), []
    lessons = Lessons(origin, ["Pies pije mleko.", "Kot pije mleko.", "Widziałem kota."], 5)
    distil(sentences, lessons, model, model, Run(5, 1, tmp_path / "run", 2, reports.append), {})
    assert "voted on 2 of 2 sentences" in reports
    assert Origin.of(Model("tagger", model / "accurate")) == origin
    doc = bocian.load(model=model / "accurate", layers=[])(TEXT)
    assert doc.tokens[1].tag == "subst:sg:nom:m1"


def test_a_stored_tagger_teaches_the_default_one(run, tuned, encoder, tmp_path):
    from bocian.training.distilling import distil_default
    from bocian.training.loop import Run

    corpus, first, plain = tuned[0] / "corpus.conllu", tmp_path / "first", tmp_path / "plain.txt"
    plain.write_text("Ten pies śpi.\n", "utf-8")
    run("train", "tagger", corpus, "-o", first, "--unlabelled", plain, "--teacher", encoder)
    sentences = [s for passage in read_corpus([corpus]) for s in passage.sentences]
    teacher, second, reports = Model("tagger", first / "accurate"), tmp_path / "second", []
    settings, lines = Run(12, 1, tmp_path / "run", 1, reports.append), ["Pies pije mleko."]
    distil_default(sentences, [], lines, teacher, second, settings, {})
    assert "voted on 1 of 1 sentences" in reports
    assert bocian.load(model=second, layers=[])(TEXT).tokens[1].tag == "subst:sg:nom:m1"
    with pytest.raises(bocian.Error, match="not trained on these sentences"):
        distil_default(sentences[:1] * 30, [], lines, teacher, second, settings, {})


def test_a_stored_default_tagger_trains_on(run, tuned, encoder, tmp_path):
    from bocian.training.loop import Run
    from bocian.training.refining import Pupil
    from bocian.training.tagger import split

    corpus, first, plain = tuned[0] / "corpus.conllu", tmp_path / "first", tmp_path / "plain.txt"
    plain.write_text("Ten pies śpi.\n", "utf-8")
    run("train", "tagger", corpus, "-o", first, "--unlabelled", plain, "--teacher", encoder)
    gold, dev = split([s for passage in read_corpus([corpus]) for s in passage.sentences])
    second, third = tmp_path / "second", tmp_path / "third"
    settings = Run(1, 1, tmp_path / "run", 1, lambda _: None)
    Pupil(Model("tagger", first), gold, dev).relearn(Origin(str(encoder)), second, settings, {})
    pupil = Pupil(Model("tagger", second), gold, dev)
    pupil.refine([("Dirk Zorvan", "person")], third, settings.stage("refined", 1), {})
    graphs = {(own / "tagger/network.onnx").read_bytes() for own in (first, second, third)}
    assert len(graphs) == 3
    assert bocian.load(model=third, layers=[])(TEXT).tokens[1].tag == "subst:sg:nom:m1"
