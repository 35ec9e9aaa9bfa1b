from itertools import pairwise

import pytest


@pytest.fixture(scope="session")
def sound_names(nlp):
    """A text's names, checked to be in order, at their offsets and around their parts."""

    def find(text):
        entities = nlp(text).entities
        assert all(a.end <= b.start for a, b in pairwise(entities)), text
        for entity in entities:
            assert text[entity.start : entity.end] == entity.text, text
            assert all(entity.start <= p.start < p.end <= entity.end for p in entity.parts), text
        return entities

    return find
