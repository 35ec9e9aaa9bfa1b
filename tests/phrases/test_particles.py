import pytest


@pytest.mark.parametrize(
    ("written", "base"),
    [
        ("Ludwiga van Beethovena", "Ludwig van Beethoven"),
        ("Vincencie van Goghu", "Vincent van Gogh"),
        ("Larsem von Trierem", "Lars von Trier"),
        ("Jana van Eycka", "Jan van Eyck"),
        ("Edwina van der Sara", "Edwin van der Sar"),
        ("Osamy bin Ladena", "Osama bin Laden"),
        ("Leonarda da Vinci", "Leonardo da Vinci"),
        ("Ulricha von Jungingena", "Ulrich von Jungingen"),
        ("Helmuta von Moltkego", "Helmut von Moltke"),
        ("van Gogha", "van Gogh"),
        ("Robertem De Niro", "Robert De Niro"),
        ("Ursuli von der Leyen", "Ursula von der Leyen"),
    ],
)
def test_a_mans_surname_declines_after_its_particle(nlp, written, base):
    assert nlp.lemmatize_phrase(written) == base


@pytest.mark.parametrize(
    "name", ["Ludwig van Beethoven", "Jan da Silva", "da Silva", "Rio de Janeiro", "Marine Le Pen"]
)
def test_a_base_form_stays(nlp, name):
    assert nlp.lemmatize_phrase(name) == name


def test_in_a_sentence(nlp):
    doc = nlp("Słucham Ludwiga van Beethovena z Ursulą von der Leyen.")
    assert [name.lemma for name in doc.entities] == ["Ludwig van Beethoven", "Ursula von der Leyen"]
    assert [token.lemma for token in doc.tokens[-4:-1]] == ["von", "der", "Leyen"]
