import pytest


@pytest.mark.parametrize("opening", ["@AnnaNowak @tvn24 ", "RT @PiotrZ: ", "@Jan_K "])
@pytest.mark.parametrize("text", ["Dobra robota, panie Marku!", "Wisła Kraków znowu przegrała"])
def test_those_whom_a_reply_answers_change_nothing(nlp, opening, text):
    plain, reply = nlp(text), nlp(opening + text)
    assert [(n.text, n.type) for n in reply.entities] == [(n.text, n.type) for n in plain.entities]
    assert [t.tag for t in reply.tokens[-len(plain.tokens) :]] == [t.tag for t in plain.tokens]
    assert opening.split()[-1].rstrip(":") in reply.terms()
    assert len(reply.sentences) == 1


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Pisałem do @tvn24 i @AnnaNowak bez skutku.", []),
        ("Mówił o tym Donald Tusk @PremierRP w Gdańsku.", ["Donald Tusk", "Gdańsk"]),
        ("Wygrał Lech Poznań ^^ 🔥", ["Lech Poznań"]),
        ("Wygrał Ruch Chorzów #liga #mecz", ["Ruch Chorzów"]),
        ("Więcej: https://t.co/Ab3 Ministerstwo Zdrowia", ["Ministerstwo Zdrowia"]),
    ],
)
def test_no_name_holds_a_mention_an_address_or_a_face(nlp, text, names):
    assert [name.lemma for name in nlp(text).entities] == names
