import numpy as np
import pytest

from bocian.tagging.agreement import Agreement

TAGS = ["adj:sg:loc:m3:pos", "adj:sg:loc:f:pos", "subst:sg:loc:m3", "subst:sg:loc:f", "conj"]
MASCULINE = [0.98, 0.02, 0, 0, 0]
DOUBTFUL = [0, 0, 0.4, 0.6, 0]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([MASCULINE, DOUBTFUL], [0, 2]),
        ([DOUBTFUL, MASCULINE], [2, 0]),
        ([[0.6, 0.4, 0, 0, 0], [0, 0, 0.01, 0.99, 0]], [1, 3]),
        ([MASCULINE, [0, 0, 0.1, 0.9, 0]], [0, 3]),
        ([MASCULINE, [0, 0, 0, 0.6, 0.4]], [0, 3]),
        ([MASCULINE, [0, 0, 0, 0, 1], DOUBTFUL], [0, 4, 3]),
        ([DOUBTFUL], [3]),
    ],
)
def test_neighbours_agree_where_that_is_nearly_as_likely(rows, expected):
    assert Agreement(TAGS).best_tags(np.array(rows, np.float32)).tolist() == expected


def test_an_adjective_settles_its_nouns_lemma(tagger):
    assert tagger("Mówili o wyroku i o rosyjskim gazie").tokens[-1].lemma == "gaz"


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Niemcy napadły na Polskę.", "Niemcy"),
        ("Niemcy napadli na Polskę.", "Niemiec"),
        ("Tydzień później Niemcy nie odmówiły pomocy.", "Niemcy"),
        ("Pomocy odmówiły wtedy Niemcy.", "Niemcy"),
        ("Niemcy są bardzo bogate.", "Niemcy"),
        ("Niemcy są bardzo bogaci.", "Niemiec"),
        ("Niemcy i Francja chcą zmian.", "Niemcy"),
        ("Niemcy i Francuzi lubią piwo.", "Niemiec"),
        ("Niemcy wiedzą, że ceny wzrosły i byli gotowi.", "Niemiec"),
    ],
)
def test_niemcy_is_a_state_or_its_people_by_what_agrees_with_it(tagger, text, lemma):
    assert [word.lemma for word in tagger(text).words if word.text == "Niemcy"] == [lemma]
