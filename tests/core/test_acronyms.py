import pytest


@pytest.mark.parametrize(
    ("text", "word", "lemma"),
    [
        ("Pracuję w dziale HR od roku.", "HR", "HR"),
        ("Szukamy ludzi z branży IT, oraz księgowych.", "IT", "IT"),
        ("Ma sześć czerwonych diod LED zamontowanych z tyłu.", "LED", "LED"),
        ("Wymień kości pamięci RAM.", "RAM", "RAM"),
        ("Piłkarze piątoligowego LKS Rosanów wygrali.", "LKS", "LKS"),
        ("Czekam od wielu LAT na odpowiedź.", "LAT", "rok"),
        ("Wrócił z IKEI z regałem.", "IKEI", "IKEA"),
        ("Zobacz STR. 5 w umowie.", "STR", "strona"),
        ("Kup 5 SZT teraz", "SZT", "sztuka"),
        ("Wygraj 2,5 TYS złotych", "TYS", "tysiąc"),
        ("Mam rozmiar M, a on większy.", "M", "M"),
        ("Jego limfocyty T są w normie.", "T", "T"),
        ("Jest 5 stopni C na dworze.", "C", "Celsjusz"),
        ("Lecę do St. Louis jutro.", "St", "Saint"),
        ("NIE MAMY JUŻ WOLNYCH KAS", "KAS", "kasa"),
    ],
)
def test_an_acronym_is_no_form_of_the_word_that_it_looks_like(tagger, text, word, lemma):
    assert [found.lemma for found in tagger(text).words if found.text == word] == [lemma]
