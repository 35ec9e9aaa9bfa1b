"""Each `model-N` was trained in format N on one short text. `model-1` has only LSTM layers."""

from pathlib import Path

import bocian


def test_a_model_of_format_1_gives_what_it_was_taught():
    nlp = bocian.load(model=Path(__file__).with_name("model-1"))
    doc = nlp("Ten kot śpi. Widziałem psa w Krakowie. Kot pije mleko.")
    assert [(token.lemma, token.tag) for token in doc.tokens[:6]] == [
        ("ten", "adj:sg:nom:m2:pos"),
        ("kot", "subst:sg:nom:m1"),
        ("spać", "fin:sg:ter:imperf"),
        (".", "interp"),
        ("widzieć", "praet:sg:m1:imperf"),
        ("być", "aglt:sg:pri:imperf:wok"),
    ]
    assert len(doc.sentences) == 3
    assert [(entity.text, entity.type) for entity in doc.entities] == [("mleko", "ORG")]


def test_names_of_format_2_give_what_they_were_taught():
    nlp = bocian.load(model=Path(__file__).with_name("model-2"))
    doc = nlp("Ten kot śpi. Widziałem psa w Krakowie. Kot pije mleko.")
    assert [(entity.text, entity.type) for entity in doc.entities] == [("mleko", "ORG")]
