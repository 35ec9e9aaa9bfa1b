import os
import pickle
import subprocess
import sys

import pytest

import bocian
from bocian.morphology.spelling import fold

TEXT = "Rada przyjęła projekt. Wczoraj rozmawiałem z Donaldem Tuskiem w Nowym Targu."


@pytest.fixture(scope="module")
def accurate(needs):
    needs("tokenizers")
    needs("onnx")
    return bocian.load(model="accurate")


def test_its_documents_have_the_defaults_form(accurate, nlp):
    doc = accurate(TEXT, date="2024-03-13")
    assert doc.to_dict().keys() == nlp(TEXT).to_dict().keys()
    assert bocian.Document.from_dict(doc.to_dict()) == doc
    assert [t.tag for t in doc.tokens[:3:2]] == ["subst:sg:nom:f", "subst:sg:acc:m3"]
    assert [entity.lemma for entity in doc.entities][-2:] == ["Donald Tusk", "Nowy Targ"]
    assert doc.tokens != nlp(TEXT).tokens  # its confidences are its own


def test_an_endless_sentence_is_read_to_its_end(accurate):
    doc = accurate("Widzę " + "małego kota i " * 250 + "Annę Skibę")
    assert doc.tokens[-1].tag == "subst:sg:acc:f"
    assert doc.entities[-1].lemma == "Anna Skiba"


@pytest.mark.parametrize("noise", [str.upper, str.lower, fold])
def test_careless_text_is_tagged_as_the_edited_one_is(accurate, nlp, noise):
    text = noise(TEXT)
    doc, edited = accurate(text), accurate(TEXT)
    assert [(t.lemma, t.tag) for t in doc.tokens[1:]] == [
        (t.lemma, t.tag) for t in edited.tokens[1:]
    ]
    assert all(token.text == text[token.start : token.end] for token in doc.tokens)
    assert doc.tokens != nlp(text).tokens
    assert [entity.lemma.title() for entity in doc.entities][-2:] == ["Donald Tusk", "Nowy Targ"]


@pytest.mark.parametrize("text", ["", " ", "…", "\u200b", "ß İ ǆ", "İSTANBUL 5 :)"])
def test_text_without_polish_words_keeps_its_tokens(accurate, nlp, text):
    assert [t.text for t in accurate(text).tokens] == [t.text for t in nlp(text).tokens]


def test_it_stays_accurate_in_another_process(accurate):
    assert pickle.loads(pickle.dumps(accurate))(TEXT) == accurate(TEXT)


MERGING = """
import hashlib
from bocian.encoder import adapters, origin, pretrained
tuned = origin.Origin.named("accurate")
graph = (pretrained.download(tuned.name) / "model.bin").read_bytes()
print(hashlib.sha256(adapters.merge(tuned.adapters, graph)).hexdigest())
"""


def test_its_weights_do_not_depend_on_the_number_of_threads(accurate):
    settings = [os.environ | {"OPENBLAS_NUM_THREADS": threads} for threads in "12"]
    one, two = (subprocess.check_output([sys.executable, "-c", MERGING], env=e) for e in settings)
    assert one == two
