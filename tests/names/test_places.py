import pytest


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "Pociąg relacji Szczecin Główny - Przemyśl Główny.",
            ["Szczecin Główny", "Przemyśl Główny"],
        ),
        (
            "Jadę ze Szczecina Głównego do Warszawy Wschodniej.",
            ["Szczecin Główny", "Warszawa Wschodnia"],
        ),
        ("Latem lecimy do Punta Cana.", ["Punta Cana"]),
    ],
)
def test_a_place_of_two_words_is_whole(nlp, text, names):
    assert [(name.lemma, name.type) for name in nlp(text).entities] == [(n, "LOC") for n in names]


def test_an_adjective_that_opens_another_name_is_no_stations(nlp):
    found = nlp("Odwiedził Kraków Główny Inspektor Sanitarny.").entities
    assert "Kraków Główny" not in [name.text for name in found]
