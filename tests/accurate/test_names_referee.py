import numpy as np
import pytest

import bocian
from bocian.encoder.origin import Origin
from bocian.encoder.pretrained import download
from bocian.formats.marked import Mark, MarkedText
from bocian.models.store import Model

TEXTS = [MarkedText("Pies pije mleko. Kot śpi.", [Mark(10, 15, "orgName")])] * 200


def settings(folder, epochs, report=print):
    from bocian.training.loop import Run

    return Run(epochs, 1, folder / "run", 1, report)


@pytest.fixture(scope="module")
def stored(encoder, tmp_path_factory):
    from bocian.training.names import train

    folder = tmp_path_factory.mktemp("stored")
    train(TEXTS, [], [], folder, settings(folder, 10), {}, Origin(str(encoder)), ["Ten pies śpi."])
    return folder


@pytest.fixture(scope="module")
def split(encoder, stored):
    from bocian.training.names_examples import Reader

    return Reader(settings(stored, 1), Origin(str(encoder)), noisy=False).split(TEXTS)


def test_the_referee_reads_only_the_sentences_in_doubt(split, encoder, tmp_path):
    from bocian.training.names_referee import Referee

    referee, [row, *_] = Referee(*split, download(str(encoder)), settings(tmp_path, 40)), split[1]
    sure = np.eye(2, dtype=np.float16)[[0, 0, 0, 0, 1, 1, 1]]
    doubted = np.concatenate([np.full((4, 2), 0.5, np.float16), sure[4:]])
    kept, judged = referee.opinions([row._replace(chances=own) for own in (sure, doubted)])
    assert np.array_equal(kept, sure)
    assert np.array_equal(judged[4:], sure[4:])
    assert judged[:4, 1].argmax() == 2
    assert np.allclose(judged.sum(1), 1, atol=0.01)


def test_a_sure_referee_overrules_the_recognisers(stored, split):
    from bocian.training.names_voting import StoredTeacher, vote

    teachers = [StoredTeacher(Model("names", folder)) for folder in (stored / "accurate", stored)]
    [row, *_] = split[1]
    [agreed] = vote(*teachers, lambda rows: [own.chances for own in rows], [row])
    assert agreed.labels == row.labels
    first = np.eye(2, dtype=np.float16)[[1, 0, 0, 0, 0, 0, 0]]
    [overruled] = vote(*teachers, lambda _: [first], [row])
    assert overruled.labels == ["B-orgName", *"OOOOOO"]


def test_a_recogniser_learns_the_vote_on_plain_sentences(stored, encoder, tmp_path):
    from bocian.training.names_distilling import Hearing, train_teacher

    origin, run = Origin(str(encoder)), settings(tmp_path, 10, (reports := []).append)
    hearing = Hearing(["Ten pies pije mleko."], stored, download(str(encoder)))
    train_teacher(TEXTS, [], {}, origin, tmp_path, run, {}, hearing)
    assert sum("referee's dev loss" in line for line in reports) == 2
    doc = bocian.load(model=tmp_path / "accurate", layers=["names"])("Ten pies pije mleko.")
    assert [(entity.text, entity.type) for entity in doc.entities] == [("mleko", "ORG")]
    others = [MarkedText(TEXTS[0].text, [Mark(10, 15, "geogName")])] * 200
    with pytest.raises(bocian.ModelError, match="not trained on these documents"):
        train_teacher(others, [], {}, origin, tmp_path, run, {}, hearing)
