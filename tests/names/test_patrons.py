import random

import pytest


@pytest.mark.parametrize(
    ("text", "written", "base"),
    [
        ("Stoję na {}.", "skwerze Kościuszki", "skwer Kościuszki"),
        ("Spotkajmy się na {}.", "moście Kuronia", "most Kuronia"),
        ("Na {} rosną lipy.", "skwerze im. Jana Karskiego", "skwer im. Jana Karskiego"),
        ("Biuro jest przy {} 5.", "bulwarze Nadmorskim", "bulwar Nadmorski"),
    ],
)
def test_a_place_is_named_after_its_patron(nlp, text, written, base):
    (place,) = nlp(text.format(written)).entities
    assert (place.text, place.lemma, place.type, place.link) == (written, base, "LOC", None)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Na moście {} skręcił w lewo.", "Nowak"),
        ("Policja zatrzymała na skwerze {}.", "Marka Nowaka"),
        ("Spotkałem wczoraj na bulwarze {}.", "Jana Kowalskiego"),
    ],
)
def test_a_subject_or_an_object_is_no_patron(nlp, text, name):
    assert (name, "PER") in [(e.text, e.type) for e in nlp(text.format(name)).entities]


def test_patrons_anywhere_leave_the_names_sound(sound_names):
    rng = random.Random(0)
    pieces = "na skwerze most im. im dr ks. . Jana Kuronia Nadmorskim widział \xad".split()
    texts = [" ".join(rng.choices(pieces, k=rng.randint(1, 7))) for _ in range(300)]
    assert sum(len(sound_names(text)) for text in texts) > 100
