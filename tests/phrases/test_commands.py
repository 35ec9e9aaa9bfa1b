import json

import pytest

import bocian
from bocian.formats.phrases import read_index

DOCUMENT = """<document id="7">Szedł do <phrase id="1">rady nadzorczej</phrase> przy
<phrase id="2">ulicy <phrase id="3">Długiej</phrase></phrase>.</document>"""
INDEX = "1\t7\trady nadzorczej\trada nadzorcza\n2\t7\tulicy Długiej\tulica Długa\n"
INDEX += "3\t7\tDługiej\tDługa\n"


@pytest.fixture
def task(tmp_path):
    folder = tmp_path / "task"
    folder.mkdir()
    (folder / "7.xml").write_text(DOCUMENT, "utf-8")
    (folder / "index.tsv").write_text(INDEX, "utf-8")
    return folder


def test_one_line_out_for_each_line_in(run):
    done = run("phrases", stdin="piwnicy domu\r\n\r\nSądu Najwyższego".encode("cp1250"))
    assert done.stdout == "piwnica domu\n\nSąd Najwyższy\n"


def test_the_tasks_folder_gives_its_index(run, task):
    assert run("phrases", task).stdout == INDEX


def test_capitals_are_a_fifth_of_the_score(run, task, tmp_path):
    (tmp_path / "ours.tsv").write_text(INDEX.lower(), "utf-8")
    report = json.loads(run("score", "phrases", task, tmp_path / "ours.tsv", "--json").stdout)
    assert report["scores"]["score"]["value"] == pytest.approx(80 + 20 / 3, abs=0.01)


def test_inflect(run):
    assert run("inflect", "nowy plik", "--count", 5).stdout == "5 nowych plików\n"
    assert run("inflect", "--case", "loc", stdin="Kraków\nŁódź\n").stdout == "Krakowie\nŁodzi\n"
    assert "unknown case" in run("inflect", "kot", "--case", "x", ok=False).stderr


def test_a_trained_model_follows_its_data(run, needs, task, tmp_path):
    needs("torch")
    for number in range(4):
        (task / f"{number}.xml").write_text(DOCUMENT.replace('"7"', f'"{number}"'), "utf-8")
    kept = INDEX.replace("rada nadzorcza", "rady nadzorczej")
    (task / "index.tsv").write_text("".join(kept.replace("7", n) for n in "01237"), "utf-8")
    run("train", "phrases", task, "-o", tmp_path / "model", "--epochs", 30)
    nlp = bocian.load(model=tmp_path / "model", layers=[])
    doc = nlp("Szedł do rady nadzorczej przy ulicy Długiej.")
    lemmas = [span.lemma for span in nlp.spans(doc, [(9, 24), (30, 43)])]
    assert lemmas == ["rady nadzorczej", "ulica Długa"]


def test_an_index_may_be_quoted_throughout_and_in_nfd(tmp_path):
    (tmp_path / "index.tsv").write_text('"1"\t"7"\t"rzeką"\t"z\u0307ona"\n', "utf-8")
    assert list(read_index(tmp_path / "index.tsv")) == [("1", "7", "rzeką", "żona")]


def test_invented_names_train_a_ranker_of_their_own(needs, tmp_path):
    needs("torch")
    from bocian.formats.phrases import MarkedPhrase, PhraseDocument, Row
    from bocian.training.loop import Run
    from bocian.training.phrases import train

    def examples(text, start, base):
        documents = [PhraseDocument("d", text, [MarkedPhrase("1", start, len(text))])] * 300
        return documents, [Row("1", "d", text[start:], base)]

    written, invented = examples("Nie ma rady", 7, "rada"), examples("Znam Zorvana", 5, "Zorvano")
    train(*written, tmp_path, Run(12, 1, tmp_path / "run", 1, print), {}, invented)
    nlp = bocian.load(model=tmp_path, layers=[])
    assert nlp.spans(nlp("Znam Zorvana"), [(5, 12)])[0].lemma == "Zorvano"
    assert nlp.spans(nlp("Nie ma rady"), [(7, 11)])[0].lemma == "rada"
