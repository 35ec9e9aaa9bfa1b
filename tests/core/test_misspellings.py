import pytest


@pytest.mark.parametrize(
    ("text", "word", "lemma"),
    [
        ("Wiem, rze to prawda.", "rze", "że"),
        ("Jestem jurz w domu.", "jurz", "już"),
        ("Oni nie mogom przyjść.", "mogom", "móc"),
        ("Jutro bendzie padać.", "bendzie", "być"),
        ("Ja muszem już iść.", "muszem", "musieć"),
        ("Z tych słòw to wynika.", "słòw", "słowo"),
        ("Naprawdè tak było.", "Naprawdè", "naprawdę"),
        ("Stado pasło się na skraju ruwniny.", "ruwniny", "równina"),
        ("Zając siedział w krzaczkah.", "krzaczkah", "krzaczek"),
        ("On mi ciągle ublirza.", "ublirza", "ubliżać"),
        ("Jutro będzię padać.", "będzię", "być"),
        ("Wiem, źe to prawda.", "źe", "że"),
        ("Zachorował po awari prądu.", "awari", "awaria"),
        ("To dom, kóry stoi pusty.", "kóry", "który"),
        ("Nie ma ih tutaj.", "ih", "on"),
        ("Wczoraj wzięłem urlop.", "wzięłem", "wziąć"),
        ("Zawsze lubiałem zupę.", "lubiałem", "lubić"),
        ("Znamy już wyniki sondy.", "sondy", "sonda"),
        ("Jesteś chyba robotem.", "robotem", "robot"),
        ("Daj to tym osobom.", "osobom", "osoba"),
        ("Zapłać w/w kwotę.", "w/w", "wyżej wymieniony"),
        ("To nasz dyrektor d/s marketingu.", "d/s", "do spraw"),
        ("Powiem to w 2-óch słowach.", "2-óch", "2"),
    ],
)
def test_words_spelt_by_ear_or_by_habit(tagger, text, word, lemma):
    assert [found.lemma for found in tagger(text).words if found.text == word] == [lemma]


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Pod sufitem wisiał stary żyradnol.", "żyrandol"),
        ("Do pracy dołączam bibiografię.", "bibliografia"),
        ("Idę z tą sukienką do przymiezalni.", "przymierzalnia"),
        ("Od rana boli mnie głwa.", "głowa"),
        ("To jest moja ziomalka.", "ziomalka"),
        ("Leciała wtedy taka kreskówa.", "kreskówa"),
    ],
)
def test_a_rare_word_is_mended_too_and_a_new_one_is_left(tagger, text, lemma):
    assert tagger(text).words[-2].lemma == lemma
