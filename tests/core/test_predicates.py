import pytest


@pytest.mark.parametrize(
    ("text", "verbs"),
    [
        ("Ona je za dwóch.", ["jeść"]),
        ("Ryanair lata z Modlina", ["latać"]),
        ("Ukraina broni Charkowa", ["bronić"]),
        ("Ona nie goli nóg.", ["golić"]),
        ("Nie złość się.", ["złościć"]),
        ("Pokrój ziemniaki.", ["pokroić"]),
        ("Było ciepło. Myśl pozytywnie!", ["być", "myśleć"]),
        ("Mama piekła ciasto.", ["piec"]),
        ("Moja babcia piekła najlepsze pączki.", ["piec"]),
        ("Brama piekła", []),
        ("Nowa gra od CD Projektu", []),
        ("Zakaz broni na stadionie", []),
        ("Ale duma!", []),
        ("Myśl dnia", []),
        ("Pościel bawełniana.", []),
        ("Miesiące, nie lata.", []),
    ],
)
def test_a_sentence_gets_its_only_verb(tagger, text, verbs):
    tokens = tagger(text).tokens
    assert [t.lemma for t in tokens if t.tag.startswith(("fin", "impt", "praet"))] == verbs


@pytest.mark.parametrize(
    ("text", "nouns"),
    [
        ("Zamawiający zastrzega sobie prawo do zmiany terminu.", ["zamawiający"]),
        ("Wykonawca przekaże Zamawiającemu Dokumentację.", ["zamawiający"]),
        ("Zdaniem zamawiającego oferta jest ważna.", ["zamawiający"]),
        ("Korzystający zapłaci Finansującemu raty.", ["korzystający", "finansujący"]),
        ("Odpowiada wobec Udzielającego zamówienia.", ["udzielający"]),
        ("Zamawiajacy placi Zlecajacemu.", ["zamawiający", "zlecający"]),
        ("Klient zamawiający towar płaci z góry.", []),
        ("Korzystający z ulgi podatnik składa zeznanie.", []),
        ("Zebrał się Komitet Sterujący.", []),
        ("Grał w Latającym Cyrku.", []),
    ],
)
def test_a_party_to_a_contract_is_a_noun(tagger, text, nouns):
    tokens = [token for token in tagger(text).tokens if token.tag.startswith("subst")]
    assert [token.lemma for token in tokens if token.lemma.endswith("ący")] == nouns
