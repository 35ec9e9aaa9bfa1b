"""`model-1` was trained in format 1 on one short text, with LSTMs alone for its layers."""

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
