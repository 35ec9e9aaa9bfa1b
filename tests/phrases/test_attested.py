import pytest


@pytest.mark.parametrize(
    ("sentence", "base"),
    [
        ("Czarodziej z Harlemu przyszedł.", "Harlem"),
        ("Nie chcę grać z Cionkiem w obronie.", "Cionek"),
        ("To był rząd Jacquesa Chiraka.", "Jacques Chirac"),
        ("Zginął w bitwie pod Małogoszczą.", "Małogoszcz"),
        ("Mieszkał w garażu na Bronksie.", "Bronx"),
        ("Lubię piosenki Muńka Staszczyka.", "Muniek Staszczyk"),
        ("Pożyczył je od Aleksandra Gudzowatego.", "Aleksander Gudzowaty"),
        ("Firma Ogilvy and Mather zajmowała się reklamą.", "Ogilvy and Mather"),
    ],
)
def test_a_name_that_is_written_beats_an_invented_one(nlp, sentence, base):
    assert [entity.lemma for entity in nlp(sentence).entities] == [base]


@pytest.mark.parametrize(
    ("sentence", "base"),
    [("Marzę o Bali.", "Bali"), ("Nie było zamachu na premiera Fico.", "Fico")],
)
def test_a_name_that_only_looks_declined_stays(nlp, sentence, base):
    assert [entity.lemma for entity in nlp(sentence).entities] == [base]


def test_kim_is_no_pronoun(nlp):
    assert nlp("Rządy Kim Ir Sena trwały długo.").entities[0].lemma == "Kim Ir Sen"
    assert nlp("Spotkał się z Kim Dzong Unem.").words[3].lemma == "Kim"


@pytest.mark.parametrize(
    ("sentence", "base"),
    [
        ("Rozmawiał z Markiem C. o pieniądzach.", "Marek C."),
        ("Rozmawiał z Frankiem Z. o pieniądzach.", "Franek Z."),
        ("Rozmawiał z Markiem A. Thompsonem.", "Mark A. Thompson"),
    ],
)
def test_a_forename_before_an_initial(nlp, sentence, base):
    assert [entity.lemma for entity in nlp(sentence).entities] == [base]


@pytest.mark.parametrize(
    ("sentence", "base"),
    [
        ("NASA ma ogromny budżet w porównaniu do ESA.", "ESA"),
        ("Tom wybrał się do domu Mary.", "Mary"),
    ],
)
def test_an_acronym_or_a_foreign_forename_that_spells_a_case_stays(nlp, sentence, base):
    assert nlp(sentence).entities[-1].lemma == base


@pytest.mark.parametrize(
    ("phrase", "base"),
    [
        ("Bruno Schulza", "Bruno Schulz"),
        ("Antonio Vivaldiego", "Antonio Vivaldi"),
        ("Bruno Sroka", "Bruno Sroka"),
        ("Paulo Sousa", "Paulo Sousa"),
    ],
)
def test_a_surname_declines_after_a_forename_that_does_not(nlp, phrase, base):
    assert nlp.lemmatize_phrase(phrase) == base
