import json
import random
from itertools import pairwise, product

import pytest

import bocian
from bocian.formats import conllu

TEXT = "Ten kot śpi. Widziałem Jana Kowalskiego w Krakowie. Kot pije mleko. "


def test_a_teacher_gives_a_default_tagger_and_an_accurate_one(run, tagger, encoder, tmp_path):
    corpus, plain, model = tmp_path / "corpus.conllu", tmp_path / "plain.txt", tmp_path / "model"
    tagged = conllu.write(tagger(TEXT * 20))
    corpus.write_text(tagged.replace("subst:sg:nom:m2", "subst:sg:nom:m1"), "utf-8")
    plain.write_text("Ten pies śpi.\nWidziałem mleko.\nKot pije mleko.\n" * 5, "utf-8")
    done = run("train", "tagger", corpus, "-o", model, "--unlabelled", plain, "--teacher", encoder)
    assert "68 sentences" in done.stderr  # 58 gold ones, and the 10 that the gold data lacks
    for folder in (model, model / "accurate"):
        doc = bocian.load(model=folder, layers=[])(TEXT)
        assert doc.tokens[1].tag == "subst:sg:nom:m1"


def test_accurate_names_train_on_an_encoder(run, encoder, tmp_path):
    start = TEXT.index("mleko")
    record = {"text": TEXT, "entities": [{"start": start, "end": start + 5, "type": "ORG"}]}
    corpus, model = tmp_path / "corpus.jsonl", tmp_path / "model"
    corpus.write_text(f"{json.dumps(record)}\n" * 200)
    run("train", "names", corpus, "-o", model, "--encoder", encoder, "--epochs", 15)
    shown = run("annotate", "--model", model / "accurate", "-f", "jsonl", stdin=TEXT).stdout
    assert [(e["text"], e["type"]) for e in json.loads(shown)["entities"]] == [("mleko", "ORG")]


def test_a_teacher_passes_its_names_on_to_the_default_recogniser(run, encoder, tmp_path):
    start = TEXT.index("mleko")
    record = {"text": TEXT, "entities": [{"start": start, "end": start + 5, "type": "ORG"}]}
    corpus, plain, model = tmp_path / "corpus.jsonl", tmp_path / "plain.txt", tmp_path / "model"
    corpus.write_text(f"{json.dumps(record)}\n" * 200)
    plain.write_text("Ten kot pije mleko.\n\nKot śpi w Krakowie.\n" * 30, "utf-8")
    run("train", "names", corpus, "-o", model, "--encoder", encoder, "--unlabelled", plain)
    for folder in (model, model / "accurate"):
        doc = bocian.load(model=folder, layers=["names"])("Ten kot pije mleko.")
        assert [(entity.text, entity.type) for entity in doc.entities] == [("mleko", "ORG")]


def test_a_stored_recogniser_teaches_the_default_one(run, encoder, tmp_path):
    from bocian.formats.marked import Mark, MarkedText
    from bocian.models.store import Model
    from bocian.training.loop import Run
    from bocian.training.names_distilling import distil

    start = TEXT.index("mleko")
    record = {"text": TEXT, "entities": [{"start": start, "end": start + 5, "type": "ORG"}]}
    corpus, first, second = tmp_path / "corpus.jsonl", tmp_path / "first", tmp_path / "second"
    corpus.write_text(f"{json.dumps(record)}\n" * 200)
    run("train", "names", corpus, "-o", first, "--encoder", encoder)
    teacher, lines = Model("names", first / "accurate"), ["Ten kot pije mleko.", "Kot śpi."] * 30
    reports = []
    settings = Run(12, 1, tmp_path / "run", 1, reports.append)
    texts = [MarkedText(TEXT, [Mark(start, start + 5, "orgName")])] * 200
    distil(texts, lines, [], teacher, second, settings, {})
    assert reports[-1].startswith("epoch 2 of 2")
    doc = bocian.load(model=second, layers=["names"])("Ten kot pije mleko.")
    assert [(entity.text, entity.type) for entity in doc.entities] == [("mleko", "ORG")]
    others = [MarkedText(TEXT, [Mark(start, start + 5, "geogName")])] * 200
    with pytest.raises(bocian.Error, match="not trained on these documents"):
        distil(others, lines, [], teacher, second, settings, {})


def test_a_teacher_learns_invented_text_in_the_corpus_labels_alone(encoder, tmp_path):
    from bocian.encoder.origin import Origin
    from bocian.formats.marked import Mark, MarkedText
    from bocian.models.store import Model
    from bocian.training.loop import Run
    from bocian.training.names_distilling import train_teacher

    start, new = TEXT.index("mleko"), "Firma Zorvand rośnie."
    texts = [MarkedText(TEXT, [Mark(start, start + 5, "orgName")])] * 200
    invented = [MarkedText(new, [Mark(6, 13, label)]) for label in ("orgName", "geogName")] * 200
    settings = Run(12, 1, tmp_path / "run", 1, print)
    train_teacher(texts, invented, {}, Origin(str(encoder)), tmp_path, settings, {})
    assert Model("names", tmp_path / "accurate").table("labels") == ["O", "B-orgName"]
    doc = bocian.load(model=tmp_path / "accurate", layers=["names"])(new)
    assert [(entity.text, entity.type) for entity in doc.entities] == [("Zorvand", "ORG")]


def test_a_pupil_imitates_the_main_components_of_the_rows_that_have_vectors(needs):
    torch, np = needs("torch"), needs("numpy")
    from bocian.training.imitation import Compressor, Imitator

    rng = np.random.default_rng(0)
    causes = rng.normal(size=(300, 1))
    vectors = causes @ rng.normal(size=(1, 200)) + 0.1 * rng.normal(size=(300, 200))
    vectors, bare = vectors.astype(np.float16), np.zeros(0, np.float16)
    short, same = map(Compressor([(["kot"] * 300, vectors), (["kot"], bare)]), (vectors, bare))
    assert same is bare
    assert short.shape == (300, 96)
    assert abs(np.corrcoef(short[:, -1], causes[:, 0])[0, 1]) > 0.99
    imitator, state = Imitator(8, [short, bare], 1), torch.randn(300, 2, 8)
    assert imitator(state, [bare, short]) == imitator(state[:, 1:], [short])
    assert imitator(state, [bare] * 2) == 0


def test_each_word_of_a_noisy_row_keeps_its_own_vector(needs):
    np = needs("numpy")
    needs("torch")
    from bocian.encoder.lexicon import Lexicon
    from bocian.training.examples import RowMaker, TaughtUnit

    forms = [["1", ",", *map(str, range(10 * n, 10 * n + 1 + n % 7)), "."] for n in range(1, 200)]
    sentences = [[TaughtUnit(form, False, (("interp", 1.0),)) for form in own] for own in forms]

    def numbers(units):
        return [[int(unit.form) if unit.form.isdigit() else 0] for unit in units]

    vectors = [np.array(numbers(units), np.float16) for units in sentences]
    rows = list(RowMaker(sentences, Lexicon({}, {}), vectors).epoch(random.Random(0)))
    assert any(row.units[-1].form != "." for row in rows)
    assert any(row.units[1].form != "," for row in rows)
    assert all(row.vectors.tolist() == numbers(row.units) for row in rows)


def test_noise_may_leave_out_the_space_after_a_mark_but_never_between_words(needs):
    needs("torch")
    from bocian.training.noise import choose_gaps

    sentences = [[("Tak", False), (",", True), ("to", False), ("ja", False), (".", True)]] * 2
    layouts = [choose_gaps(sentences, random.Random(seed)) for seed in range(200)]
    assert [3, 0, 0, 1, 0, 0, 0, 0, 1, 0] in layouts
    assert [3, 0, 1, 1, 0, 1, 0, 1, 1, 0] in layouts
    assert all(gaps[3] and gaps[8] for gaps in layouts)


def test_held_out_sentences_are_not_taught(needs):
    needs("torch")
    from bocian.formats.marked import MarkedText
    from bocian.training.names_examples import DEV_EVERY, unlabelled_texts

    gold = [MarkedText("Pada deszcz.", [])] * (DEV_EVERY - 1) + [MarkedText(TEXT, [])]
    (text,) = unlabelled_texts(["KOT pije mleko!", "Pies śpi.\n", "", "Wieje wiatr."], gold)
    assert text.text == "Pies śpi.\n\nWieje wiatr."
    with pytest.raises(bocian.InputError, match="holds no sentence"):
        unlabelled_texts(["Ten kot śpi."], gold)


def test_the_chances_of_labels_are_those_of_all_paths(needs):
    torch = needs("torch")
    from bocian.training.layers import Shape
    from bocian.training.names_network import NamesNetwork, label_chances

    torch.manual_seed(0)
    network = NamesNetwork(["w"], ["O", "B-orgName", "I-orgName"], Shape(8, (), 0), None)
    torch.nn.init.normal_(network.transitions)
    scores, moves = torch.randn(3, 1, 3).log_softmax(-1), network.moves().detach()
    expected = torch.zeros(3, 3)
    for path in product(range(3), repeat=3):
        steps = sum(moves[a, b] for a, b in pairwise((0, *path, 0)))
        expected[range(3), path] += (scores[range(3), 0, path].sum() + steps).exp()
    assert torch.allclose(
        label_chances(scores, moves)[:, 0], expected / expected[0].sum(), atol=1e-5
    )


def test_an_exported_body_computes_what_was_trained(needs, tmp_path):
    torch = needs("torch")
    from bocian.encoder.network import Network
    from bocian.training.export import Graph
    from bocian.training.layers import Body, Shape

    torch.manual_seed(0)
    body, graph = Body(16, Shape(32, (1, 0, 2), dropout=0.5)).eval(), Graph()
    graph.save(tmp_path, {graph.body(graph.input("vectors", "float", 16), body): 32})
    network = Network((tmp_path / "network.onnx").read_bytes())
    for length in (1, 2, 9, 32, 33, 127, 128, 129, 191, 192, 193, 575, 576):
        vectors = torch.randn(length, 16)
        found = torch.tensor(network({"vectors": vectors.numpy()})[0])
        assert torch.allclose(found, body(vectors[:, None])[:, 0], atol=0.1)
