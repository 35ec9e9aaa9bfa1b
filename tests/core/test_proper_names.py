import pytest

from bocian.morphology import borrowings, dictionary, proper_names


@pytest.mark.parametrize(
    ("text", "word", "lemma"),
    [
        ("Zarząd Cognoru zarekomendował dywidendę.", "Cognoru", "Cognor"),
        ("Napastnik Brentfordu odchodzi.", "Brentfordu", "Brentford"),
        ("Byliśmy w Hurghadzie i w Haarlemie.", "Hurghadzie", "Hurghada"),
        ("Byliśmy w Hurghadzie i w Haarlemie.", "Haarlemie", "Haarlem"),
        ("Obrońcy Pokrowska odparli szturm.", "Pokrowska", "Pokrowsk"),
        ("Ofertę złożyła Pesa.", "Pesa", "Pesa"),
        ("Walki w Chersoniu trwają.", "Chersoniu", "Chersoń"),
        ("Wakacje w Splicie były udane.", "Splicie", "Split"),
        ("Mieszka w Zadarze od roku.", "Zadarze", "Zadar"),
        ("Lecimy na Korfu.", "Korfu", "Korfu"),
        ("Zdjęcia obrabiam w Lightroomie.", "Lightroomie", "Lightroom"),
        ("Szef OpenAI milczy.", "OpenAI", "OpenAI"),
    ],
)
def test_a_name_has_its_lemma_and_base_form(nlp, text, word, lemma):
    doc, start = nlp(text), text.index(word)
    assert [own.lemma for own in doc.words if own.text == word] == [lemma]
    assert nlp.spans(doc, [(start, start + len(word))])[0].lemma == lemma


@pytest.mark.parametrize(
    ("name", "case", "form"),
    [
        ("Pokrowsk", "gen", "Pokrowska"),
        ("Wuhłedar", "gen", "Wuhłedaru"),
        ("Fuerteventura", "loc", "Fuerteventurze"),
        ("Drutex", "loc", "Druteksie"),
        ("Leicester", "loc", "Leicester"),
    ],
)
def test_a_name_declines_as_listed(nlp, name, case, form):
    assert nlp.inflect(name, case=case) == form


def test_every_name_is_found_in_each_of_its_forms():
    for name in proper_names.kinds():
        forms = [form for form, _, label in borrowings.paradigm(name) if not label]
        assert name in forms
        for form in forms:
            assert name in {reading[0] for reading in borrowings.named_readings(form)}, form


@pytest.mark.parametrize("word", ["cognoru", "PESA", "Interna", "Atosami"])
def test_other_words_are_left_alone(word):
    assert not {reading.lemma for reading in dictionary.analyse(word)} & set(proper_names.kinds())
