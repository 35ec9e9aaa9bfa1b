import pytest


@pytest.mark.parametrize(
    ("text", "word", "lemma"),
    [
        ("Zgodnie z art. 28a ustawy nie wolno.", "28a", "28a"),
        ("Zmieniono art. 90e tej ustawy.", "90e", "90e"),
        ("Sprawozdanie jest w druku nr 672-A.", "672-A", "672-A"),
        ("Pobiera prąd 20mA z baterii.", "20mA", "20mA"),
        ("Bierze lek 3x1 od wtorku.", "3x1", "3x1"),
        ("Zapłacę do 9-tego maja.", "9-tego", "9"),
        ("Zaproszono 4-ech gości.", "4-ech", "4"),
        ("BYŁO TO W LATACH 90-TYCH.", "90-TYCH", "90"),
        ("Wczoraj PiS-owcy wygrali.", "PiS-owcy", "PiS-owiec"),
        ("Wysyłał jej SMS-y co noc.", "SMS-y", "SMS"),
    ],
)
def test_a_code_keeps_its_letters_and_a_number_loses_its_ending(tagger, text, word, lemma):
    assert [found.lemma for found in tagger(text).words if found.text == word] == [lemma]
