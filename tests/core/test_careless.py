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


@pytest.mark.parametrize(
    ("text", "word", "lemma"),
    [
        ("Wczoraj nie moglem dojechać.", "moglem", "móc"),
        ("Doznał złamania reki.", "reki", "ręka"),
        ("Wziął swoj płaszcz.", "swoj", "swój"),
        ("Ogłoszono wyniki glosowania.", "glosowania", "głosowanie"),
        ("Sąd umorzył postepowanie.", "postepowanie", "postępowanie"),
        ("W glosowanym wyroku sąd się mylił.", "glosowanym", "glosować"),
        ("Gol padł z rzutu rożnego.", "rożnego", "rożny"),
        ("Róże sadzi się jesienią.", "sadzi", "sadzić"),
    ],
)
def test_one_lost_accent_does_not_make_an_obscure_word(tagger, text, word, lemma):
    assert [found.lemma for found in tagger(text).words if found.text == word] == [lemma]
