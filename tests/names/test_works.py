import pytest


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("Orkiestra zagrała Mazurka Dąbrowskiego.", ["Dąbrowski"]),
        ("Hamlet Szekspira i Faust Goethego.", ["Szekspir", "Goethe"]),
        ("Halka Moniuszki wraca na scenę.", ["Moniuszko"]),
        ("Zagrali Requiem Mozarta.", ["Mozart"]),
        ("Znam Kordiana Dąbrowskiego.", ["Kordian Dąbrowski"]),
    ],
)
def test_a_title_is_no_forename_of_its_author(nlp, text, people):
    assert [name.lemma for name in nlp(text).entities] == people
