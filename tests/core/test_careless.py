import pytest


@pytest.mark.parametrize(
    ("text", "word", "lemma"),
    [
        ("Myślałem ze to tylko żart.", "ze", "że"),
        ("Wiem ze są wakacje.", "ze", "że"),
        ("Jadł ze mną obiad.", "ze", "z"),
        ("Czekał ze trzy godziny.", "ze", "z"),
        ("Sprawa trafiła do sadu, bo nie zapłacił za książke.", "sadu", "sąd"),
        ("Nie moglem przyjść, bo źle sie czułem.", "moglem", "móc"),
        ("Żona bedzie później, więc oddam za nią glos.", "glos", "głos"),
        ("Jabłka dojrzały, więc poszliśmy do sadu.", "sadu", "sad"),
        ("Spółka Owoc SA kupiła część sadu.", "sadu", "sad"),
        ("Zrobiła make up i poszła do sadu.", "sadu", "sad"),
    ],
)
def test_a_writer_may_type_only_some_diacritics(tagger, text, word, lemma):
    assert [found.lemma for found in tagger(text).words if found.text == word] == [lemma]


def test_a_slip_far_away_proves_nothing(tagger):
    text = "Boję sie. " + "Słońce świeciło już długo. " * 12 + "Poszliśmy więc do sadu."
    assert tagger(text).terms()[-1] == "sad"
