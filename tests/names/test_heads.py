import random

import pytest


@pytest.mark.parametrize(
    ("text", "lemma", "kind"),
    [
        ("Wody Polskie ostrzegają przed powodzią.", "Wody Polskie", "ORG"),
        ("Pisano o tym w Tygodniku Tucholskim.", "Tygodnik Tucholski", "ORG"),
        ("Miasto należało do Imperium Rosyjskiego.", "Imperium Rosyjskie", "LOC"),
        ("Pracuje w Instytucie Psychologii PAN.", "Instytut Psychologii PAN", "ORG"),
        ("Jest w Komitecie Nauk Prawnych PAN od roku.", "Komitet Nauk Prawnych PAN", "ORG"),
    ],
)
def test_a_name_takes_in_its_head_and_its_owner(sound_names, text, lemma, kind):
    assert [(name.lemma, name.type) for name in sound_names(text)] == [(lemma, kind)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Wody polskie są zimne.", ["polskie"]),
        ("CZY W SEJMIE PAN BYŁ?", ["SEJMIE"]),
    ],
)
def test_other_words_stay_outside(sound_names, text, names):
    assert [name.text for name in sound_names(text)] == names


def test_heads_and_streets_anywhere_leave_the_names_sound(sound_names):
    pieces = (
        "Gazeta Gazety Polska Polskiej Wody Polskie Instytut Historii PAN SA Razem przez na przy "
        "róg ul. Puławskiej Długiej Puławską i , . ( Ewa Warszawę Jan Kowalski S.A. SSO del."
    ).split()
    rng = random.Random(1)
    for _ in range(200):
        words = rng.choices(pieces, k=rng.randint(1, 9))
        sound_names("".join(word + rng.choice("   \n") for word in words).strip())


def test_a_body_keeps_both_halves_of_its_adjective(nlp):
    [name] = nlp("Studiuje w Polsko-Japońskiej Akademii Technik Komputerowych.").entities
    assert (name.lemma, name.type) == ("Polsko-Japońska Akademia Technik Komputerowych", "ORG")
    assert name.parts[0].text == "Polsko"
