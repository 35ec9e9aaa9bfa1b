import pytest


@pytest.mark.parametrize(
    ("text", "word", "lemma"),
    [
        ("Mieszka w Red Lake od roku.", "Red", "Red"),
        ("To była nominacja Angry Birds do nagrody.", "Angry", "Angry"),
        ("Ofiary Amber Gold czekają na pieniądze.", "Gold", "Gold"),
        ("Karierę zaczął w Crystal Palace i tam został.", "Palace", "Palace"),
        ("Turniej w Indian Wells ruszy w marcu.", "Indian", "Indian"),
        ("Dostał potem Order Suworowa za odwagę.", "Suworowa", "Suworow"),
        ("Lubię obrazy Fridy Kahlo.", "Fridy", "Frida"),
        ("Przeszedł do Realu Sociedad.", "Realu", "Real"),
    ],
)
def test_a_foreign_names_word_is_no_form_of_a_rare_polish_one(tagger, text, word, lemma):
    assert [found.lemma for found in tagger(text).words if found.text == word] == [lemma]
