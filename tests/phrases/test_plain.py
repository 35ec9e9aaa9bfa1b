import pytest

from bocian.phrases.plain import by_grammar
from bocian.records import Features, Token, Word


def words(described, confidence=0.99):
    rows = [item.split("/") for item in described.split()]
    tokens = [Token(a, 0, 0, b, tag, "", Features({}), confidence) for a, b, tag in rows]
    return [Word(token.text, 0, 0, token.lemma, (token,)) for token in tokens]


COUNCIL = "Krajowej/krajowy/adj:sg:gen:f:pos Rady/rada/subst:sg:gen:f"


@pytest.mark.parametrize(
    ("described", "kind", "expected"),
    [
        (COUNCIL, "ORG", "Krajowa Rada"),
        (f"{COUNCIL} Prasy/prasa/subst:sg:gen:f", "ORG", "Krajowa Rada Prasy"),
        (f"{COUNCIL} w/w/prep:loc:nwok Kole/Koło/subst:sg:loc:n", "ORG", "Krajowa Rada w Kole"),
        ("Polakom/Polak/subst:pl:dat:m1", "LOC", "Polacy"),
        ("Niemców/Niemiec/subst:pl:gen:m1", "LOC", "Niemcy"),
        ("rzeki/rzeka/subst:sg:gen:f Odry/Odra/subst:sg:gen:f", "LOC", ""),
        ("Prawa/prawo/subst:sg:gen:n i/i/conj Ładu/ład/subst:sg:gen:m3", "ORG", ""),
        (f"{COUNCIL} Ministrow/minister/subst:pl:gen:m1", "ORG", ""),
        ("Xqzwowi/Xqzw/subst:sg:dat:m3", "ORG", ""),
        (COUNCIL, "PER", ""),
        (f"{COUNCIL} Lewica/lewica/subst:sg:nom:f", "ORG", "Krajowa Rada Lewica"),
        (f"{COUNCIL} im/imienia/brev:pun ././interp", "ORG", "Krajowa Rada im ."),
        ("MSZ/MSZ/subst:sg:gen:n", "ORG", "MSZ"),
        ("ODRY/Odra/subst:sg:gen:f", "LOC", "ODRA"),
        ("Adama/Adam/subst:sg:acc:m1 Tuska/Tusk/subst:sg:gen:m1", "PER", "Adam Tusk"),
        (
            "Annę/Anna/subst:sg:acc:f Nowak/Nowak/subst:sg:acc:f -/-/interp "
            "Kowalską/Kowalska/subst:sg:acc:f",
            "PER",
            "Anna Nowak - Kowalska",
        ),
        ("Mirosława/Mirosław/subst:sg:gen:m1 Tuska/Tusk/subst:sg:gen:m1", "PER", ""),
        ("Adama/Adam/subst:sg:gen:m1 Czarnka/Czarnek/subst:sg:nom:f", "PER", ""),
    ],
)
def test_only_a_clear_name_is_put_in_the_nominative_by_rule(described, kind, expected):
    assert " ".join(by_grammar(words(described), kind)) == expected


def test_a_doubtful_tag_leaves_the_name_to_the_model():
    assert by_grammar(words(COUNCIL, confidence=0.6), "ORG") == []


@pytest.mark.parametrize(
    ("text", "base"),
    [
        ("To były ustawy zapowiadane przez Razem.", "Razem"),
        ("Mówię to z przyjaciółmi z partii Razem.", "Razem"),
        ("Kto pracuje w kancelarii Dudy?", "Duda"),
        ("Nie znam Toma.", "Tom"),
        ("Od lat chodzę na Wisłe.", "Wisła"),
    ],
)
def test_a_lone_name_that_looks_like_another_word(nlp, text, base):
    assert [name.lemma for name in nlp(text).entities] == [base]


def test_a_nations_women_are_no_surname(nlp):
    names = nlp("Kiedy pyta się Polek i Polaków, dlaczego wyjeżdżają, milczą.").entities
    assert [name.lemma for name in names] == ["Polki", "Polacy"]
