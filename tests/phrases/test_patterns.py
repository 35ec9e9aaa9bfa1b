import pytest


@pytest.mark.parametrize(
    ("text", "club"),
    [
        ("W sobotę pokonaliśmy Lecha Poznań 2:1.", "Lech Poznań"),
        ("Trener Warty Poznań podał się do dymisji.", "Warta Poznań"),
        ("Grał w Śląsku Wrocław przez trzy sezony.", "Śląsk Wrocław"),
        ("Grał w Piaście Gliwice przez trzy sezony.", "Piast Gliwice"),
        ("Mecz ze Stalą Stalowa Wola odbędzie się jutro.", "Stal Stalowa Wola"),
        ("Mecz z Czarnymi Radom odbędzie się jutro.", "Czarni Radom"),
        ("Wczoraj Borussia Dortmund znów bez punktów.", "Borussia Dortmund"),
    ],
)
def test_a_club_declines_and_its_town_stays(nlp, text, club):
    assert [(entity.lemma, entity.type) for entity in nlp(text).entities] == [(club, "ORG")]


def test_a_region_is_no_club(nlp):
    entities = nlp("U nas na Śląsku Rybnik jest duży.").entities
    assert "ORG" not in [entity.type for entity in entities]


def test_a_person_is_no_club(nlp):
    [person] = nlp("Rozmawiałem z Lechem Wałęsą.").entities
    assert (person.lemma, person.type) == ("Lech Wałęsa", "PER")


@pytest.mark.parametrize(
    ("base", "locative"),
    [
        ("pow. krakowski", "pow. krakowskim"),
        ("woj. łódzkie", "woj. łódzkim"),
        ("woj. śląskie", "woj. śląskim"),
        ("woj. kujawsko-pomorskie", "woj. kujawsko-pomorskim"),
        ("jez. Białe", "jez. Białym"),
        ("os. Słoneczne", "os. Słonecznym"),
        ("gm. Lesznowola", "gm. Lesznowola"),
    ],
)
def test_an_adjective_has_the_gender_of_the_abbreviation_before_it(nlp, base, locative):
    assert nlp.inflect(base, case="loc") == locative
    assert nlp.lemmatize_phrase(locative) == base
    assert [entity.lemma for entity in nlp(f"Do wypadku doszło w {locative}.").entities] == [base]
