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
