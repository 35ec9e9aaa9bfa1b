import pytest


@pytest.mark.parametrize(
    ("text", "word", "lemma"),
    [
        ("Myślałem ze to tylko żart.", "ze", "że"),
        ("Wiem ze są wakacje.", "ze", "że"),
        ("WIEM ZE TO ŻART.", "ZE", "że"),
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


@pytest.mark.parametrize(
    ("text", "word", "lemma"),
    [
        ("Moj kot ma glos.", "glos", "głos"),
        ("Stoje na przystanku.", "Stoje", "stać"),
        ("Znam Michala.", "Michala", "Michał"),
        ("bulka", "bulka", "bułka"),
        ("podloga", "podloga", "podłoga"),
        ("Krolik", "Krolik", "królik"),
        ("Umyj rece.", "rece", "ręka"),
        ("To jest Jan Orzel.", "Orzel", "Orzel"),
        ("Jedziemy do sadu.", "sadu", "sad"),
        ("Nowe produkcje.", "produkcje", "produkcja"),
    ],
)
def test_a_rare_spelling_shows_that_a_text_has_no_diacritics(tagger, text, word, lemma):
    assert [found.lemma for found in tagger(text).words if found.text == word] == [lemma]


@pytest.mark.parametrize(
    ("text", "word", "lemma"),
    [
        ("Zlamal galaz.", "galaz", "gałąź"),
        ("Poczul chlod.", "chlod", "chłód"),
        ("Jutro zadzwonie, jesli zdaze.", "zadzwonie", "zadzwonić"),
        ("Nie bylo zadnych prob.", "prob", "próba"),
        ("Mowil o tym pan Kaminski.", "Kaminski", "Kamiński"),
        ("Mowil o tym Bartosz Arlukowicz.", "Arlukowicz", "Arłukowicz"),
        ("Musza to juz przeprocedowac.", "przeprocedowac", "przeprocedować"),
        ("Prosze o glos pania Klaudie Jachire.", "Jachire", "Jachira"),
        ("Juz to widzial Lewinsky.", "Lewinsky", "Lewinsky"),
        ("Mówił o tym Bartosz Arlukowicz.", "Arlukowicz", "Arlukowicz"),
    ],
)
def test_odd_and_unknown_words_get_their_diacritics_back(tagger, text, word, lemma):
    assert [found.lemma for found in tagger(text).words if found.text == word] == [lemma]


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Czesc, co slychac?", "cześć"),
        ("czesc Ania", "cześć"),
        ("no czesc wszystkim", "cześć"),
        ("Czesc pracy juz zrobilem.", "część"),
        ("To tylko czesc, nie calosc.", "część"),
    ],
)
def test_czesc_is_a_greeting_where_it_opens_a_message(tagger, text, lemma):
    assert [w.lemma for w in tagger(text).words if w.text.lower() == "czesc"] == [lemma]
