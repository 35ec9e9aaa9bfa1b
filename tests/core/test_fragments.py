import pytest


@pytest.mark.parametrize(
    ("query", "terms"),
    [
        ("krakowie", ["Kraków"]),
        ("lwowie", ["Lwów"]),
        ("wiedniu", ["Wiedeń"]),
        ("ryszarda", ["Ryszard"]),
        ("henryka", ["Henryk"]),
        ("wiedza", ["wiedza"]),
        ("twierdza", ["twierdza"]),
        ("układzie", ["układ"]),
        ("kliniki", ["klinika"]),
        ("Potrzeb", ["potrzeba"]),
        ("bazie mleka", ["baza", "mleko"]),
        ("zawodzie tłumacza", ["zawód", "tłumacz"]),
    ],
)
def test_a_query_has_the_commoner_lemmas(nlp, query, terms):
    assert nlp(query).terms() == terms


def test_a_noun_does_not_give_way_to_its_commoner_verb(nlp):
    assert nlp("punkt widzenia").terms() == ["punkt", "widzenie"]


def test_a_mark_makes_a_sentence(nlp):
    assert nlp("Spraw to!").tokens[0].lemma == "sprawić"


def test_confidence_is_still_a_probability(nlp):
    assert all(0 < token.confidence <= 1 for token in nlp("dacie sprawy qwzx").tokens)


@pytest.mark.parametrize(
    ("phrase", "base"),
    [("cukrzycy", "cukrzyca"), ("dacie", "data"), ("beczek", "beczki"), ("de Vriesa", "de Vries")],
)
def test_a_short_phrase_has_the_commoner_base_form(nlp, phrase, base):
    assert nlp.lemmatize_phrase(phrase) == base
