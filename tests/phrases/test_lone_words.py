import pytest


@pytest.mark.parametrize(
    ("word", "base"),
    [
        ("ludzie", "ludzie"),
        ("gospodarka", "gospodarka"),
        ("kinie", "kino"),
        ("widzów", "widzowie"),
        ("potrzeb", "potrzeby"),
        ("rękami", "ręce"),
        ("buty", "buty"),
        ("kosztów", "koszty"),
        ("autorami", "autorzy"),
        ("myślą", "myśl"),
        ("lubię", "lubię"),
        ("dobrze", "dobrze"),
    ],
)
def test_a_common_word_is_no_form_of_an_obscure_one(nlp, word, base):
    assert nlp.lemmatize_phrase(word) == base


@pytest.mark.parametrize(
    ("word", "forms"),
    [
        ("promptowanie", "promptowania promptowaniem promptowania promptowań"),
        ("bezreligijność", "bezreligijności bezreligijnością bezreligijności bezreligijności"),
        ("tokenizacja", "tokenizacji tokenizacją tokenizacje tokenizacji"),
        ("tiktokerka", "tiktokerki tiktokerką tiktokerki tiktokerek"),
        ("goszysta", "goszysty goszystą goszyści goszystów"),
        ("neuroteolog", "neuroteologa neuroteologiem neuroteolodzy neuroteologów"),
        ("lew", "lwa lwem lwy lwów"),
    ],
)
def test_a_noun_declines_as_its_kind_does(nlp, word, forms):
    found = [nlp.forms(word)[cell] for cell in ("sg:gen", "sg:inst", "pl:nom", "pl:gen")]
    assert found == forms.split()
    assert nlp.lemmatize_phrase(word) == nlp.lemmatize_phrase(found[1]) == word


@pytest.mark.parametrize(
    ("word", "base"),
    [
        ("Anglików", "Anglicy"),
        ("Chińczykami", "Chińczycy"),
        ("Żydów", "Żydzi"),
        ("Rosjanie", "Rosjanie"),
        ("Czeszek", "Czeszki"),
        ("Włochów", "Włosi"),
        ("Włochami", "Włochy"),
        ("Polaka", "Polak"),
        ("Raków", "Raków"),
    ],
)
def test_a_people_is_preferred_to_a_village(nlp, word, base):
    assert nlp.lemmatize_phrase(word) == base


@pytest.mark.parametrize(
    ("phrase", "base"),
    [
        ("obecności", "obecność"),
        ("śmierci pacjenta", "śmierć pacjenta"),
        ("części mowy", "części mowy"),
        ("oszczędności", "oszczędności"),
        ("wolności obywatelskie", "wolności obywatelskie"),
    ],
)
def test_a_noun_that_is_hardly_ever_plural_is_singular(nlp, phrase, base):
    assert nlp.lemmatize_phrase(phrase) == base


@pytest.mark.parametrize(
    ("word", "plural"), [("kurier", "kurierzy"), ("pilot", "piloci"), ("model", "modele")]
)
def test_a_man_is_preferred_to_a_thing_whose_plural_nobody_writes(nlp, word, plural):
    assert nlp.inflect(word, number="pl") == plural
