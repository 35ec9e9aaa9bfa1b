import pytest

from bocian.morphology import diminutives


@pytest.mark.parametrize(
    ("text", "lemma", "case"),
    [
        ("Zresetuj ten routerek", "routerek", "acc"),
        ("Nie mam już tego serwerka", "serwerek", "gen"),
        ("Myślę o nowym kamperku", "kamperek", "loc"),
        ("Wzięli mały kredycik", "kredycik", "acc"),
        ("Za domem stoi garażyk", "garażyk", "nom"),
        ("Pochwal się swoim vlożkiem", "vlożek", "inst"),
    ],
)
def test_a_new_diminutive_is_its_own_word(tagger, text, lemma, case):
    token = tagger(f"{text}.").tokens[-2]
    assert (token.lemma, token.tag.split(":")[2]) == (lemma, case)


@pytest.mark.parametrize("word", ["inżynierki", "Serwerka", "xyzabcrka", "rek", ""])
def test_only_a_known_thing_in_lower_case_has_one(word):
    assert diminutives.readings(word) == ()
