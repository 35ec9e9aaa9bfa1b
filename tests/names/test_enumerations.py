import pytest


@pytest.mark.parametrize(
    ("text", "names", "subtype"),
    [
        ("Przetarg wygrały firmy Orzeł, Kruk i Atlas.", "Orzeł Kruk Atlas", "orgName"),
        ("Przeciw byli radni: Wilk, Kot, Mazur i Sowa.", "Wilk Kot Mazur Sowa", "persName"),
        ("Sołectwa: Bór, Gaj, Góra, Zalesie.", "Bór Gaj Góra Zalesie", "placeName-settlement"),
        ("Pociąg relacji Piła – Krzyż jest opóźniony.", "Piła Krzyż", "placeName-settlement"),
        ("Wypadek na trasie Kutno – Koło.", "Kutno Koło", "placeName-settlement"),
        ("Droga Turek-Koło jest zamknięta.", "Turek Koło", "placeName-settlement"),
        ("Iskrzy na linii Tusk – Duda.", "Tusk Duda", "persName"),
        ("Rywale: Lech, Legia i Górnik.", "Lech Legia Górnik", "orgName"),
        ("Zwiedził miasta Polski, Czech i Niemiec.", "Polska Czechy Niemcy", "placeName-country"),
    ],
)
def test_the_noun_before_a_list_gives_its_names_their_type(nlp, text, names, subtype):
    found = [(name.lemma, name.subtype, name.derived) for name in nlp(text).entities]
    assert found == [(name, subtype, False) for name in names.split()]


def test_a_listed_town_is_not_linked_as_a_nation(nlp):
    assert nlp("Umowę podpisały gminy Koło, Dąbie i Turek.").entities[-1].link.name == "Turek"


def test_a_new_clause_after_a_list_keeps_its_subject(nlp):
    doc = nlp("Gdy zalało wsie Bór, Gaj, Nowak wezwał straż.")
    assert doc.entities[-1].type == "PER"
