import pytest


def found(sound_names, text):
    return [(entity.lemma, entity.type) for entity in sound_names(text)]


@pytest.mark.parametrize(
    ("text", "name", "type"),
    [
        ("Firma Kruk ogłosiła wyniki.", "Kruk", "ORG"),
        ("Pracuję w firmie Nowak od marca.", "Nowak", "ORG"),
        ("Kupiłem lodówkę firmy Kruk.", "Kruk", "ORG"),
        ("Kapela Orzeł odwołała trasę.", "Orzeł", "ORG"),
        ("Wczoraj wystąpiła grupa Śnieżka.", "Śnieżka", "ORG"),
        ("Zespół Metallica zagra w lipcu.", "Metallica", "ORG"),
        ("Początki wsi Ludwików są nieznane.", "Ludwików", "LOC"),
        ("Do wypadku doszło w miejscowości Marki.", "Marki", "LOC"),
        ("Na terenie gminy Koło zabrakło prądu.", "gmina Koło", "LOC"),
        ("Pacjent Mucha czeka na wyniki.", "Mucha", "PER"),
        ("Nasz sąsiad Baran ma psa.", "Baran", "PER"),
        ("Raper Mata wydał płytę.", "Mata", "PER"),
    ],
)
def test_a_label_shows_the_type(sound_names, text, name, type):
    assert found(sound_names, text) == [(name, type)]


@pytest.mark.parametrize(
    ("text", "name", "type"),
    [
        ("Prezes spółki Nowak odszedł.", "Nowak", "PER"),
        ("W firmie Nowak pracuje od lat.", "Nowak", "PER"),
        ("Firma Kowalskiego upadła.", "Kowalski", "PER"),
        ("Co zrobił premier Czech?", "Czechy", "LOC"),
        ("Prezydent miasta Krakowa milczy.", "Kraków", "LOC"),
    ],
)
def test_a_subject_or_an_owner_keeps_its_type(sound_names, text, name, type):
    assert found(sound_names, text) == [(name, type)]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Gmina Raków dostała dotację.", "Raków"),
        ("Dotację dostała też gmina Jeżowe.", "Jeżowe"),
        ("Pacjent Cebula czeka na wyniki.", "Cebula"),
    ],
)
def test_a_labelled_name_is_its_own_lemma(nlp, text, word):
    assert [own.lemma for own in nlp(text).words if own.text == word] == [word]


def test_a_sentences_full_stop_is_no_part_of_a_name(sound_names):
    assert [entity.text for entity in sound_names("Wczoraj wystąpiła grupa Sowa.")] == ["Sowa"]


@pytest.mark.parametrize("text", ["Dziękuję Polkom i Polakom.", "Mówię o Polkach i Polakach."])
def test_a_nations_women_are_no_family(nlp, text):
    doc = nlp(text)
    assert "Polka" in [word.lemma for word in doc.words]
    assert [(e.lemma, e.derived) for e in doc.entities] == [("Polki", True), ("Polacy", True)]
