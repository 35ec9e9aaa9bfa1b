import pytest

from bocian.morphology.truncations import COMPLETIONS


@pytest.mark.parametrize(
    ("text", "short", "lemma"),
    [
        ("Szukamy kierowcy z dośw. w transporcie.", "dośw", "doświadczenie"),
        ("Oferujemy wynagr. 8000 zł.", "wynagr", "wynagrodzenie"),
        ("Oferujemy wynagrodz. 8000 zł.", "wynagrodz", "wynagrodzenie"),
        ("Mieszkanie ma ogrzew. miejskie i balkon.", "ogrzew", "ogrzewanie"),
        ("Skrzynia automat., pierwszy właściciel.", "automat", "automatyczny"),
        ("Msza będzie w kośc. parafialnym.", "kośc", "kościół"),
        ("Jutro wygłosi wykł. o drganiach.", "wykł", "wykład"),
        ("Wątroba niepowiększ., trzustka bez zmian.", "niepowiększ", "niepowiększony"),
        ("Stan się poprawił, zal. kontrola za tydzień.", "zal", "zalecenie"),
        ("To forma prasł. o tym samym znaczeniu.", "prasł", "prasł"),
        ("Mówił o tym ks. prob. Adam Nowak.", "prob", "proboszcz"),
    ],
)
def test_a_cut_word_is_an_abbreviation_inside_its_sentence(tagger, text, short, lemma):
    doc = tagger(text)
    (token,) = (token for token in doc.tokens if token.text == short)
    assert (token.lemma, token.tag, len(doc.sentences)) == (lemma, "brev:pun", 1)


@pytest.mark.parametrize(
    ("text", "word", "lemma"),
    [
        ("Kupiłem automat. Działa dobrze.", "automat", "automat"),
        ("Obok jest parking. ale płatny.", "parking", "parking"),
        ("mam do niej zal. ale co tam", "zal", "żal"),
        ("Otwórz plik toolbars.tgz teraz.", "toolbars", "toolbars"),
    ],
)
def test_a_whole_word_before_a_full_stop_stays_whole(tagger, text, word, lemma):
    (token,) = (token for token in tagger(text).tokens if token.text == word)
    assert token.lemma == lemma and not token.tag.startswith("brev")


def test_a_word_is_cut_after_a_consonant():
    assert all(
        word.startswith(cut) and cut[-1] not in "aąeęioóuy" for cut, word in COMPLETIONS.items()
    )
