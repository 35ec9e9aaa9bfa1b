import random

import pytest


def token(doc, text):
    return next(token for token in doc.tokens if token.text == text)


@pytest.mark.parametrize(
    ("short", "lemmas"),
    [
        ("asp. sztab.", "aspirant sztabowy"),
        ("st. post.", "starszy posterunkowy"),
        ("post.", "posterunkowy"),
        ("mł. bryg.", "młodszy brygadier"),
        ("gen. bryg.", "generał brygada"),
        ("st. chor. sztab.", "starszy chorąży sztabowy"),
        ("st. sekc.", "starszy sekcyjny"),
        ("szer.", "szeregowy"),
        ("ppłk pil.", "podpułkownik pilot"),
        ("ks. prał.", "ksiądz prałat"),
        ("phm.", "podharcmistrz"),
        ("prez.", "prezydent"),
        ("wicemin.", "wiceminister"),
        ("marsz.", "marszałek"),
    ],
)
@pytest.mark.parametrize("name", ["Anna Kowalska", "P. Nowak"])
def test_a_rank_before_a_name_is_expanded_and_ends_no_sentence(nlp, short, lemmas, name):
    before = "Jak informuje "
    doc = nlp(f"{before}{short} {name}, kierowca był trzeźwy.")
    own = [t for t in doc.tokens if len(before) <= t.start < len(before + short) and t.text != "."]
    assert " ".join(token.lemma for token in own) == lemmas
    assert len(doc.sentences) == 1
    assert [entity.text for entity in doc.entities] == [name]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Wczoraj dodałem nowy post. Anna Kowalska go polubiła.", "post"),
        ("To był tylko sen. Jan Nowak obudził się.", "sen"),
        ("Rozwiązano cały sztab. Jan Nowak odszedł.", "sztab"),
        ("Poszliśmy na marsz. Jan Nowak został w domu.", "marsz"),
        ("Wczoraj dodałem całkiem nowy\npost. Anna Kowalska go polubiła.", "post"),
        ("To był marsz. Kowalskiego nie było.", "marsz"),
        ("Zebrał się tłum. Jan Nowak przemówił.", "tłum"),
    ],
)
def test_a_word_spelt_like_a_rank_still_ends_its_sentence(nlp, text, word):
    doc = nlp(text)
    assert (token(doc, word).lemma, len(doc.sentences)) == (word, 2)


@pytest.mark.parametrize(
    ("text", "word", "lemma", "tag"),
    [
        ("Bramkę zdobył S. Musiał.", "Musiał", "Musiał", "subst:sg:nom:m1"),
        ("Wczoraj wójt Kot podpisał umowę.", "Kot", "Kot", "subst:sg:nom:m1"),
        ("Dziękuję panu Białkowi.", "Białkowi", "Białek", "subst:sg:dat:m1"),
        ("Panie pośle Smoliński, zapraszam.", "Smoliński", "Smoliński", "subst:sg:voc:m1"),
        ("Pani poseł Paluch to poświadczy.", "Paluch", "Paluch", "subst:sg:nom:f"),
        ("Tym razem pani minister Pitera przesadziła.", "Pitera", "Pitera", "subst:sg:nom:f"),
        ("Pogrzebowi przewodniczył ks. Jerzy.", "Jerzy", "Jerzy", "subst:sg:nom:m1"),
    ],
)
def test_a_name_agrees_with_its_title(nlp, text, word, lemma, tag):
    found = token(nlp(text), word)
    assert (found.lemma, found.tag) == (lemma, tag)


@pytest.mark.parametrize(
    ("text", "word", "lemma"),
    [
        ("Brakuje mu witaminy C. Mały chłopiec choruje.", "Mały", "mały"),
        ("Spółka ma siedzibę w W. Biały budynek stoi obok.", "Biały", "biały"),
        ("Prezes Rady Ministrów podpisał akt.", "Rady", "rada"),
    ],
)
def test_a_word_that_opens_a_phrase_is_no_surname(nlp, text, word, lemma):
    assert token(nlp(text), word).lemma == lemma


@pytest.mark.parametrize(
    ("text", "short", "lemma", "person"),
    [
        ("Spotkanie z prez. Dudą trwa.", "prez", "prezydent", "Duda"),
        ("Rozmawiałem z marsz. Hołownią o tym.", "marsz", "marszałek", "Hołownia"),
        ("To klasyk (tłum. Joanna Guze).", "tłum", "tłumaczenie", "Joanna Guze"),
        ("Tłum. Joanna Guze", "Tłum", "tłumaczenie", "Joanna Guze"),
        ("To nowe wydanie, przeł. Joanna Guze.", "przeł", "przełożyć", "Joanna Guze"),
    ],
)
def test_an_office_or_a_credit_stays_with_its_person(nlp, text, short, lemma, person):
    doc = nlp(text)
    assert (token(doc, short).lemma, len(doc.sentences)) == (lemma, 1)
    assert [(entity.lemma, entity.type) for entity in doc.entities] == [(person, "PER")]


@pytest.mark.parametrize("office", ["prez. Warszawy", "prem. Węgier", "burm. Pragi"])
def test_a_place_after_an_office_is_what_the_person_serves(nlp, office):
    doc = nlp(f"Rozmawiałem z {office} o tym.")
    assert ([entity.type for entity in doc.entities], len(doc.sentences)) == (["LOC"], 1)


def test_a_place_after_an_abbreviation_makes_it_no_office_or_credit(nlp):
    assert token(nlp("To szlak na przeł. Zawrat."), "przeł").lemma != "przełożyć"
    assert token(nlp("To droga z kier. Lubicza."), "kier").lemma != "kierownik"


def test_a_width_is_no_private(nlp):
    assert token(nlp("Deska ma 5 cm szer. Jan Nowak ją zmierzył."), "szer").lemma == "szerokość"


def test_ranks_anywhere_leave_the_text_whole(nlp):
    rng = random.Random(0)
    pieces = "st. post. asp. sztab. sen mówi i , . J. Jan Lis Musiał wójt pani dr \xad".split()
    pieces += "p. prez. marsz. ( z d. domu Wrona".split()
    for _ in range(300):
        words = rng.choices(pieces, k=rng.randint(1, 7))
        text = "".join(word + rng.choice([" ", " ", " ", "", "\n", "\n\n"]) for word in words)
        doc = nlp(text)
        assert all(text[token.start : token.end] == token.text for token in doc.tokens), text
        assert [token for sentence in doc.sentences for token in sentence.tokens] == [*doc.tokens]


@pytest.mark.parametrize("body", ["Sejmu", "Senatu", "Województwa Łódzkiego"])
def test_a_marshal_stays_with_his_chamber(tagger, body):
    doc = tagger(f"Głos zabrał marsz. {body} Jan Lis.")
    assert (token(doc, "marsz").lemma, len(doc.sentences)) == ("marszałek", 1)
