import random

import numpy as np
import pytest

from bocian.models.store import Model

LISTED = [("Dirk Zorvan", "person"), ("Emma Thorn", "person"), ("Zorva", "settlement")]


def test_a_restored_tagger_scores_as_the_stored_one_does(needs):
    needs("torch")
    from bocian.encoder.lexicon import Lexicon
    from bocian.tagging.predictor import Predictor
    from bocian.training.committee import Committee
    from bocian.training.examples import RowMaker, TaughtUnit
    from bocian.training.restoring import restore
    from bocian.training.tagger import TAUGHT_SHAPE

    model = Model("tagger")
    network, vocabulary = restore(model, TAUGHT_SHAPE)
    words = "Stary zamek w Zorvanowie widziały wczoraj dwie grupy zmęczonych turystów".split()
    maker = RowMaker([], Lexicon(**model.table("spelling")))
    [row] = maker.clean([[TaughtUnit(word, False, (("interp", 1.0),)) for word in words]])
    chances, extras = Committee([network.eval()], vocabulary).vote(vocabulary.batch([row]))
    stored_chances, stored_extras = Predictor(model).score(row.entries, row.gaps)
    assert chances.argmax(1).tolist() == stored_chances.argmax(1).tolist()
    # The stored graph also rounds its activations, which moves a large score most.
    assert np.allclose(extras, stored_extras, atol=0.3, rtol=0.04)


@pytest.fixture(scope="module")
def swapped(tagger):
    from bocian.training.examples import GoldUnit
    from bocian.training.tagger_swapping import UnitSwapper

    swap = UnitSwapper(LISTED, 1)

    def every_result(text):
        units = [GoldUnit(t.text, t.text, t.lemma, t.tag, False) for t in tagger(text).tokens]
        results = [own for own in map(swap, [units] * 200) if own]
        assert all([u.tag for u in own] == [u.tag for u in units] for own in results)
        return {" ".join(unit.form for unit in own) for own in results}

    return every_result


def test_a_new_name_has_the_old_ones_role_and_tag(swapped):
    assert swapped("Dałem to Piotrowi Kowalskiemu") == {
        "Dał em to Dirkowi Zorvanowi",
        "Dał em to Dirkowi Kowalskiemu",
        "Dał em to Piotrowi Zorvanowi",
    }
    assert "Rozmawiam z Emmą Thorn" in swapped("Rozmawiam z Anną Kowalską")


def test_a_town_gives_way_to_one_of_its_gender(swapped):
    assert swapped("Mieszkam w pięknej Warszawie") == {"Mieszkam w pięknej Zorvie"}
    assert swapped("Mieszkam w pięknym Krakowie") == set()


def test_other_words_stay(swapped):
    assert swapped("Kot widział Polaków i Sejm") == set()


def test_an_invented_name_is_its_own_nominative():
    from bocian.training.invented_names import Inventor

    inventor = Inventor([*LISTED, ("Keiko Kishida", "person")], random.Random(1))
    for pool in [*inventor.pools] * 30:
        words = inventor.name(pool)
        assert inventor.declined(words, pool, "nom") == words
