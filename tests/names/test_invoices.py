import pytest


@pytest.mark.parametrize(
    "firm",
    [
        "KAMTEX SPÓŁKA AKCYJNA",
        "Granitex Spółka Komandytowa",
        "Softera SA",
        "Medikon P.S.A.",
        "Budimax GmbH",
        "P.H.U. Budimax",
        "PPHU „Mar-Pol” s.c.",
        "FHU Jan Kowalski",
        "NZOZ Medikon",
    ],
)
def test_a_firm_is_whole_with_its_kind(nlp, firm):
    doc = nlp(f"Sprzedawca: {firm}, NIP 1234567890")
    assert [(entity.text, entity.type) for entity in doc.entities] == [(firm, "ORG")]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Założył w Radomiu spółkę z ograniczoną odpowiedzialnością.", ["Radomiu"]),
        ("Statut Spółki Akcyjnej wymaga aktu notarialnego.", []),
        ("Przesłuchano go, a Sędzia SA Jan Nowak wydał wyrok.", ["Jan Nowak"]),
    ],
)
def test_a_legal_form_by_itself_names_no_firm(nlp, text, names):
    assert [entity.text for entity in nlp(text).entities] == names


@pytest.mark.parametrize(
    "street", ["Słoneczna", "Prusa", "Powstańców Śląskich", "Żwirki i Wigury", "Jana Pawła II"]
)
def test_an_envelope_has_a_person_a_street_and_a_town(nlp, street):
    doc = nlp(f"Jan Nowak\n{street} 5/7\n26-600 Radom")
    assert [(e.lemma, e.type, e.derived) for e in doc.entities] == [
        ("Jan Nowak", "PER", False),
        (street, "LOC", False),
        ("Radom", "LOC", False),
    ]
    assert doc.entities[1].link is None


@pytest.mark.parametrize(
    "street", ["UL. 11 LISTOPADA", "UL. OBROŃCÓW WESTERPLATTE", "Plac Mickiewicza"]
)
def test_a_street_ends_at_its_house_number(nlp, street):
    assert nlp(f"Siedziba: {street} 3, Kielce").entities[0].text == street
