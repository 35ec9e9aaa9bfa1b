import pytest


@pytest.mark.parametrize(
    ("text", "club"),
    [
        ("Wczoraj odszedł z Chemika Bydgoszcz po kłótni.", "Chemik Bydgoszcz"),
        ("Pracuje w Bałtyku Gdynia od lat.", "Bałtyk Gdynia"),
        ("Pracuje w Zagłębiu Lubin od lat.", "Zagłębie Lubin"),
        ("Gra w Sanoczance Sanok od lat.", "Sanoczanka Sanok"),
        ("Wczoraj odszedł z Lecha Rypin po kłótni.", "Lech Rypin"),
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


@pytest.mark.parametrize(
    "text", ["U nas na Śląsku Rybnik jest duży.", "Zimą zwiedzamy Beskid Śląski i Tatry."]
)
def test_a_region_is_no_club(nlp, text):
    entities = nlp(text).entities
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
        ("al. Jerozolimskie", "al. Jerozolimskich"),
        ("gm. Lesznowola", "gm. Lesznowola"),
    ],
)
def test_an_adjective_has_the_gender_of_the_abbreviation_before_it(nlp, base, locative):
    assert nlp.inflect(base, case="loc") == locative
    assert nlp.lemmatize_phrase(locative) == base
    assert [entity.lemma for entity in nlp(f"Do wypadku doszło w {locative}.").entities] == [base]


@pytest.mark.parametrize("date", ["3 maja", "15 marca 2024 r.", "2. lutego 2020"])
def test_a_date_in_figures_is_the_same_in_every_case(nlp, date):
    assert {nlp.lemmatize_phrase(date), *nlp.forms(date).values()} == {date}


@pytest.mark.parametrize("case", ["gen", "dat", "acc", "ins", "loc", "voc"])
@pytest.mark.parametrize(
    "person",
    [
        "dr hab. Anna Nowak",
        "prof. Piotr Kowalski",
        "pani dr Ewa Kowalska",
        "pan prof. Jan Nowak",
        "minister Ewa Kowalska",
        "prezes Marek Kot",
        "państwo Nowakowie",
    ],
)
def test_a_name_after_titles_comes_back_from_any_case(nlp, person, case):
    assert nlp.lemmatize_phrase(nlp.inflect(person, case=case)) == person


@pytest.mark.parametrize("phrase", ["burmistrz Kazimierza Dolnego", "żona Jana Nowaka"])
def test_a_name_that_a_title_governs_stays(nlp, phrase):
    assert nlp.lemmatize_phrase(phrase) == phrase


def test_what_the_heads_preposition_governs_stays(nlp):
    base = "spółka z ograniczoną odpowiedzialnością"
    assert nlp.lemmatize_phrase("spółką z ograniczoną odpowiedzialnością") == base


def test_a_noun_after_its_adjective_is_no_surname(nlp):
    assert nlp.inflect("Nowy Rok", case="gen") == "Nowego Roku"
    assert nlp.inflect("młody Kowalski", case="gen") == "młodego Kowalskiego"


@pytest.mark.parametrize(
    ("words", "base"),
    [
        ("w Indian Wells", "Indian Wells"),
        ("w Marsa Alam", "Marsa Alam"),
        ("w Punta Cana", "Punta Cana"),
        ("w Daytona Beach", "Daytona Beach"),
        ("w Cortina d'Ampezzo", "Cortina d'Ampezzo"),
        ("nad Morzem Czerwonym", "Morze Czerwone"),
        ("w Nowym Jorku", "Nowy Jork"),
    ],
)
def test_a_foreign_place_that_only_looks_declined_stays(nlp, words, base):
    assert [entity.lemma for entity in nlp(f"Spędzili tydzień {words}.").entities] == [base]


@pytest.mark.parametrize(
    ("base", "case", "form"),
    [
        ("coś nowego", "dat", "czemuś nowemu"),
        ("coś nowego", "acc", "coś nowego"),
        ("nic ciekawego", "gen", "niczego ciekawego"),
        ("ten sam", "dat", "temu samemu"),
        ("p.o. dyrektora", "dat", "p.o. dyrektora"),
        ("ul. Krucza", "loc", "ul. Kruczej"),
        ("ul. Gołębia", "inst", "ul. Gołębią"),
        ("Stadion X-lecia", "loc", "Stadionie X-lecia"),
        ("Urząd Pocztowy Tarnobrzeg", "loc", "Urzędzie Pocztowym Tarnobrzeg"),
        ("Urząd Skarbowy Stalowa Wola", "dat", "Urzędowi Skarbowemu Stalowa Wola"),
        ("samochód-pułapka", "dat", "samochodowi-pułapce"),
        ("klub-kawiarnia", "gen", "klubu-kawiarni"),
        ("kościół Bożego Ciała", "gen", "kościoła Bożego Ciała"),
        ("księżna Diana", "gen", "księżnej Diany"),
        ("sędzia", "dat", "sędziemu"),
    ],
)
def test_a_phrase_of_its_own_pattern_declines_and_comes_back(nlp, base, case, form):
    assert nlp.inflect(base, case=case) == form
    assert nlp.lemmatize_phrase(form) == base
