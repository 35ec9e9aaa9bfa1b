import random
from pathlib import Path

import pytest

import bocian
from bocian.formats.marked import Mark, MarkedText
from bocian.models.store import Model
from bocian.names.labels import Name, encode
from bocian.training.written_names import Written, parse, without_things

FOLDER = Path(__file__).parents[2] / "recipes" / "names"


@pytest.fixture(scope="module")
def written():
    return Written.read(FOLDER)


def marked(text):
    return {(text.text[start:end], label) for start, end, label in text.marks}


def test_brackets_become_marks():
    line = parse("[p Virgil van Dijk] z [o Sądu w [t Płocku]] dał [f Ani] [x Kindle'a].")
    assert line.text == "Virgil van Dijk z Sądu w Płocku dał Ani Kindle'a."
    assert marked(without_things(line)) == {
        ("Virgil van Dijk", "persName"),
        ("Virgil", "persName-forename"),
        ("van Dijk", "persName-surname"),
        ("Sądu w Płocku", "orgName"),
        ("Płocku", "placeName-settlement"),
        ("Ani", "persName"),
        ("Ani", "persName-forename"),
    }


@pytest.mark.parametrize("line", ["[o Orlen", "Orlen]", "[q Orlen]", "[Orlen]"])
def test_a_malformed_line_is_refused(line):
    with pytest.raises(bocian.InputError, match="bracket"):
        parse(line)


def test_a_mark_covers_what_its_brackets_held():
    rng = random.Random(1)
    for _ in range(200):
        words = [(rng.choice(["Żabka", "a b", "„X”"]), rng.random() < 0.5) for _ in range(6)]
        line = parse(" ".join(f"[o {word}]" if is_name else word for word, is_name in words))
        assert line.text == " ".join(word for word, _ in words)
        assert [line.text[m.start : m.end] for m in line.marks] == [w for w, own in words if own]


def test_no_held_out_sentence_is_trained_on(written):
    held_out = {line.text for line in written.held_out}
    assert held_out and held_out.isdisjoint(line.text for line in written.sentences)


def test_the_sentences_have_only_labels_that_the_recogniser_has(written):
    labels = set(Model("names").table("labels"))
    for line in map(without_things, written.sentences + written.held_out):
        assert set(encode([Name(*mark) for mark in line.marks], len(line.text))) <= labels, line


def test_copies_have_other_names_and_no_things(needs):
    needs("torch")
    from bocian.training.names_inventing import written_texts

    listed = [("Zorvand", "organisation"), ("Quixar", "thing")]
    lines = [parse("Akcje [o Cognoru] tanieją."), parse("Nie znam [x Dockera].")]
    texts = written_texts(Written(lines, [], listed), [], 4, 1)
    assert set().union(*map(marked, texts)) <= {
        (name, "orgName") for name in ("Cognoru", "Zorvandu", "Zorvanda")
    }
    whole = " ".join(text.text for text in texts)
    assert all(word in whole for word in ("Cognoru", "Zorvand", "Quixar"))


def test_marks_keep_their_places_in_a_document(needs):
    needs("torch")
    from bocian.training.names_examples import in_documents

    lines = [MarkedText(f"{'ab ' * n}X", [Mark(3 * n, 3 * n + 1, "orgName")]) for n in range(30)]
    documents = in_documents(lines)
    assert [d.text[m.start : m.end] for d in documents for m in d.marks] == ["X"] * 30
