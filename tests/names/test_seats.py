import pytest


@pytest.mark.parametrize("seat", ["Łodzi-Widzewa", "Wrocławia-Krzyków", "Krakowa-Podgórza"])
def test_a_court_keeps_its_district(nlp, seat):
    [court] = nlp(f"Sąd Rejonowy dla {seat} oddalił pozew.").entities
    assert (court.text, court.type) == (f"Sąd Rejonowy dla {seat}", "ORG")


def test_a_clubs_rival_is_no_district(nlp):
    doc = nlp("Oglądał mecz ŁKS Łódź-Widzew.")
    assert "ŁKS Łódź-Widzew" not in [entity.text for entity in doc.entities]
