import pytest


@pytest.mark.parametrize(
    "text",
    [
        "Po przejściu COVIDU mam kłopoty z pamięcią.",
        "W czasie covidu szkoły były zamknięte.",
        "Inwestycje JST w OZE rosną.",
        "Po analizie VAR gol anulowano.",
        "Przychody wzrosły, a w FY24 zysk wyniósł 3 mln zł.",
        "Spotkajmy się o 18h30 albo o 2pm, od pierwszego mam urlop.",
    ],
)
def test_an_illness_or_a_common_acronym_is_no_name(nlp, text):
    assert nlp(text).entities == []


def test_a_bodys_acronym_stays(nlp):
    assert [name.text for name in nlp("O OZE pytały NIK i ZUS.").entities] == ["NIK", "ZUS"]


def test_an_adjective_of_the_noun_before_is_left_out(nlp):
    doc = nlp("Zapraszam panią poseł, klub parlamentarny Lewica.")
    assert [name.text for name in doc.entities] == ["Lewica"]


def test_a_mails_weekday_is_no_name(nlp):
    assert not nlp("Wysłano: Mon, 21 Oct 2024 10:15").entities


def test_a_survey_is_no_party(nlp):
    assert not nlp("Wyniki badania PISA są dobre.").entities
