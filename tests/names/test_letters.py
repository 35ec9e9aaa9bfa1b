"""Names as letters, messages and notices have them."""

import pytest


def named(nlp, text):
    return [(entity.lemma, entity.type) for entity in nlp(text).entities]


@pytest.mark.parametrize(
    ("text", "word", "name"),
    [
        ("Pani Renato, dziękuję za wiadomość.", "Renato", "Renata"),
        ("Dzień dobry Pani Grażynko,\nprzesyłam fakturę.", "Grażynko", "Grażynka"),
        ("Cześć Elu, co słychać?", "Elu", "Ela"),
        ("Ulu, zadzwoń do mnie.", "Ulu", "Ula"),
        ("Wszystkiego najlepszego, Maju!", "Maju", "Maja"),
        ("Droga Danusiu!", "Danusiu", "Danusia"),
        ("Panie Antosiu, zapraszam.", "Antosiu", "Antoś"),
        ("Cześć Kamilu, co słychać?", "Kamilu", "Kamil"),
    ],
)
def test_one_who_is_addressed_has_a_forename_in_the_vocative(nlp, text, word, name):
    (token,) = (token for token in nlp(text).tokens if token.text == word)
    assert (token.lemma, token.feats["Case"]) == (name, "Voc")
    assert named(nlp, text) == [(name, "PER")]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Grali Marco, Roberto, Dario i Mario.", ["Marco", "Roberto", "Dario", "Mario"]),
        ("Byłam u pani Majko.", ["Majko"]),
        ("Byłem u Damianka i u Benka.", ["Damianek", "Benek"]),
        ("Oddaj Grażynce klucze, bo będę u Wioli.", ["Grażynka", "Wiola"]),
        ("Natka jest zielona.", []),
        ("Rozmawiał z Łukaszem Golcem i Janem Szulcem.", ["Łukasz Golec", "Jan Szulc"]),
        ("Zmarła Ś.P. Janina z Kowalskich Nowakowa.", ["Janina z Kowalskich Nowakowa"]),
        ("Był synem Marii z Lisów Zielińskiej.", ["Maria z Lisów Zielińska"]),
        ("Przesłuchano Mariusza T. oraz Annę W.-K. w sądzie.", ["Mariusz T.", "Anna W.-K."]),
        ("Podpisano pakt Ribbentrop-Mołotow.", ["Ribbentrop", "Mołotow"]),
    ],
)
def test_people(nlp, text, names):
    assert named(nlp, text) == [(name, "PER") for name in names]


def test_a_firm_of_partners(nlp):
    assert named(nlp, "Umowa z firmą Kowalski i Wspólnicy wygasła.") == [
        ("Kowalski i Wspólnicy", "ORG")
    ]


def test_a_place_that_only_looks_declined(nlp):
    assert [e.lemma for e in nlp("Jedziemy na wakacje do Machu Picchu.").entities] == [
        "Machu Picchu"
    ]


@pytest.mark.parametrize(
    ("name", "dative", "vocative"),
    [("Lenka", "Lence", "Lenko"), ("Olusia", "Olusi", "Olusiu"), ("Sebuś", "Sebusiowi", "Sebusiu")],
)
def test_a_familiar_forename_declines(nlp, name, dative, vocative):
    assert [nlp.inflect(name, case=case) for case in ("dat", "voc")] == [dative, vocative]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Kupiłem akcje CD Projektu na giełdzie.", "CD Projekt"),
        ("Klienci Getin Noble Banku złożyli pozew.", "Getin Noble Bank"),
        ("Koncert odbył się w Atlas Arenie.", "Atlas Arena"),
        ("Był członkiem Rady Banku.", "Rada Banku"),
    ],
)
def test_a_brand_stays_before_its_noun(nlp, text, name):
    assert [entity.lemma for entity in nlp(text).entities] == [name]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("To sprawa z powództwa M. K. o zapłatę.", [("M. K.", "PER")]),
        ("Zasądził na rzecz małoletniej Z. W. alimenty.", [("Z. W.", "PER")]),
        ("Pozwana ma siedzibę w K. od lat.", [("K.", "LOC")]),
        ("Pisał o tym J. R. Tolkien w liście.", [("J. R. Tolkien", "PER")]),
    ],
)
def test_initials_in_a_judgment(nlp, text, names):
    assert named(nlp, text) == names


def test_a_list_of_names_addresses_nobody(nlp):
    tokens = nlp("Mówił o Tomku, Marku, Jacku i Wojtku.").tokens
    assert {token.feats["Case"] for token in tokens if token.text.endswith("ku")} == {"Loc"}
