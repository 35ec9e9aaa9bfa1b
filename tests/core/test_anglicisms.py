import random

import pytest

from bocian.morphology import anglicisms, borrowings
from bocian.morphology.word_list import ENGLISH


@pytest.mark.parametrize(
    ("text", "lemma", "case"),
    [
        ("Trzeba szybko zrobić rollbacka", "rollback", "acc"),
        ("Jadę jutro na meetupa", "meetup", "acc"),
        ("Wstawiłam nowego reelsa", "reels", "acc"),
        ("Mamy problem z deadlinem", "deadline", "inst"),
        ("Mamy problem z deadline'em", "deadline", "inst"),
        ("Nie ma już tego feature’a", "feature", "gen"),
        ("Pisałem o tym w tamtym threadzie", "thread", "loc"),
        ("Zmień to w tym templacie", "template", "loc"),
        ("Byliśmy na afterze", "after", "loc"),
        ("Nie lubię tych paywallów", "paywall", "gen"),
        ("Jedzenie jest w lunchboksach", "lunchbox", "loc"),
    ],
)
def test_an_english_word_declines_as_a_masculine_noun(tagger, text, lemma, case):
    token = tagger(f"{text}.").tokens[-2]
    pos, _, found, gender = token.tag.split(":")
    assert (token.lemma, pos, found, gender[0]) == (lemma, "subst", case, "m")


@pytest.mark.parametrize(
    ("text", "gender"),
    [
        ("Rozmawiałem wczoraj z nowym userem", "m1"),
        ("spotkał się z adamem woodem", "m1"),
        ("Zajmuję się tym setupem", "m3"),
    ],
)
def test_it_may_be_a_person_or_a_thing(tagger, text, gender):
    assert tagger(f"{text}.").tokens[-2].tag == f"subst:sg:inst:{gender}"


def test_a_bare_english_word_is_its_own_lemma(tagger):
    assert tagger("Kupiła sobie nowe hoodie.").tokens[-2].lemma == "hoodie"


@pytest.mark.parametrize(
    "word", ["adrenalinka", "checklista", "easy", "Bakera", "jeansowa", "mema", "", "e" * 5000]
)
def test_polish_suffixes_bare_words_and_names_are_left_alone(word):
    assert anglicisms.readings(word) == ()


def test_phrases_know_them_too(nlp):
    assert nlp.lemmatize_phrase("krótkim deadlinem") == "krótki deadline"
    assert nlp.inflect("nowy thread", case="loc") == "nowym threadzie"


def test_each_declined_form_has_readings_that_give_it_back():
    words = [word for word in ENGLISH.path.read_text().split() if len(word) > 4]
    for word in random.Random(0).sample(words, 150):
        for form, _, _ in () if word.endswith(("list", "map")) else borrowings.paradigm(word):
            if form not in ENGLISH:
                lemma, tags, *_ = anglicisms.readings(form)[0]
                assert (form, tags) in [own[:2] for own in borrowings.paradigm(lemma)]
