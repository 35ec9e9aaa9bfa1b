import pytest

from bocian.morphology import borrowings, dictionary


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Napisz do mnie na Messengerze", "Messenger"),
        ("Widziałem to na Netflixie", "Netflix"),
        ("Nie mam już Netfliksa", "Netflix"),
        ("kupiłam to w rossmannie", "Rossmann"),
        ("Pogadamy na Skypie", "Skype"),
        ("Pogadamy przez Skype'a", "Skype"),
        ("Spotkanie jest na Teamsach", "Teams"),
        ("To są dane po Eurostacie", "Eurostat"),
        ("Mówił o tym na streamie", "stream"),
        ("Piszą tak boomerzy", "boomer"),
        ("Pokryto to chromem", "chrom"),
    ],
)
def test_brands_and_loanwords_have_their_lemmas(nlp, text, lemma):
    assert nlp(f"{text}.").tokens[-2].lemma == lemma


@pytest.mark.parametrize(
    ("word", "case", "form"),
    [
        ("Samsung", "gen", "Samsunga"),
        ("Onet", "gen", "Onetu"),
        ("Netflix", "loc", "Netfliksie"),
        ("Apple", "dat", "Apple'owi"),
        ("Lufthansa", "loc", "Lufthansie"),
        ("Allegro", "loc", "Allegro"),
        ("Spotify", "ins", "Spotify"),
    ],
)
def test_brands_decline_and_come_back(nlp, word, case, form):
    assert nlp.inflect(word, case=case) == form
    assert nlp.lemmatize_phrase(form) == word


@pytest.mark.parametrize(("form", "brand"), [("Biedronce", "Biedronka"), ("Lidlu", "Lidl")])
def test_a_shop_is_no_town(nlp, form, brand):
    [shop] = nlp(f"Wczoraj w {form} było taniej.").entities
    assert (shop.lemma, shop.type) == (brand, "ORG")


def test_every_form_leads_back_to_its_word():
    for lemma in borrowings._KINDS:
        for form, tags, _ in borrowings.paradigm(lemma):
            readings = dictionary.analyse(form.title() if lemma.islower() else form)
            assert any((r.lemma, r.tags) == (lemma, tags) for r in readings), form


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Tony śmieci leżą w lesie.", "ton"),
        ("Lina pękła pod ciężarem.", "lina"),
        ("Tony Blair przyjechał.", "Tony"),
    ],
)
def test_an_added_name_yields_to_a_common_word_that_opens_a_sentence(nlp, text, lemma):
    assert nlp(text).tokens[0].lemma.startswith(lemma)


def test_a_loanword_with_a_hyphen_is_one_word(tagger):
    words = tagger("Strzelił hat-tricka w play-offach.").words
    assert [word.lemma for word in words] == ["strzelić", "hat-trick", "w", "play-off", "."]
