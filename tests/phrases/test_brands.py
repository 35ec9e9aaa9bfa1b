import pytest

import bocian


@pytest.fixture(scope="module")
def unlinked():
    return bocian.load(layers=["names"])


@pytest.mark.parametrize(
    ("text", "base"),
    [
        ("Idę do Media Marktu po pracy.", "Media Markt"),
        ("Kupiłem to w Media Markcie.", "Media Markt"),
        ("Pracuje w Polsat Sporcie od roku.", "Polsat Sport"),
        ("Funkcjonariusze Scotland Yardu przeszukali dom.", "Scotland Yard"),
        ("Grał w West Hamie przez trzy lata.", "West Ham"),
        ("Prezes American Expressa podał się do dymisji.", "American Express"),
        ("Podpisali umowę z Euro Sklepem na rok.", "Euro Sklep"),
        ("To jest dom Constantina Henriqueza pod miastem.", "Constantin Henriquez"),
        ("Od roku General Motors zwalnia ludzi.", "General Motors"),
        ("Był w drodze do Puerto Princesa.", "Puerto Princesa"),
        ("Wrócił z Costa Brava w maju.", "Costa Brava"),
    ],
)
def test_only_the_last_word_of_a_foreign_name_declines(unlinked, text, base):
    assert [name.lemma for name in unlinked(text).entities] == [base]


@pytest.mark.parametrize("phrase", ["Plan Marshalla", "Instytut Goethego", "Program Microsoftu"])
def test_a_genitive_stays_after_a_polish_noun(unlinked, phrase):
    assert unlinked.lemmatize_phrase(phrase) == phrase


@pytest.mark.parametrize(
    ("base", "locative"),
    [
        ("Media Markt", "Media Markcie"),
        ("Super Express", "Super Expressie"),
        ("Burger King", "Burger Kingu"),
        ("Alior Bank", "Alior Banku"),
        ("ING Bank Śląski", "ING Banku Śląskim"),
        ("Tauron Arena Kraków", "Tauron Arenie Kraków"),
        ("Central Park", "Central Parku"),
        ("hot dog", "hot dogu"),
        ("Wall Street", "Wall Street"),
        ("General Motors", "General Motors"),
        ("Lake Tahoe", "Lake Tahoe"),
        ("Hotel Arena", "Hotelu Arena"),
        ("Manchester United", "Manchesterze United"),
        ("Rowan Atkinson", "Rowanie Atkinsonie"),
    ],
)
def test_a_name_in_the_english_order_declines_at_its_noun(unlinked, base, locative):
    assert unlinked.inflect(base, case="loc") == locative
