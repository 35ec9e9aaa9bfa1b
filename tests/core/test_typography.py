import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bocian
from bocian.formats import conllu

TEXT = "Widziałem, że Józef Zając z Nowego Sącza kupił książkę 12 września 2020 r. w Gdańsku."
PARTED = {"ą": "a˛", "ę": "e˛", "ż": "z˙", "ó": "o´", "ś": "s´", "ń": "n´"}
FRAGMENTS = [
    *"&oacute; &nbsp; &#10; &amp; &#x142; &shy; &#0; &no; & ; ˛ ˙ ´ /a (-am) /aś Pan(i)".split(),
    *"# 𝗮 a z s e Kraków miałem 12 maja . -".split(),
    *["W Y R O K", "m i a ł e m", " ", " ", "\n", "-\n"],
]
TEXTS = st.lists(st.sampled_from(FRAGMENTS), max_size=20).map("".join)


def summary(doc):
    return (
        [(token.lemma, token.tag) for token in doc.tokens],
        [(name.lemma, name.link, [part.lemma for part in name.parts]) for name in doc.entities],
        [found.value for found in doc.times],
    )


@pytest.mark.parametrize(
    "written",
    [
        TEXT.replace("ó", "&oacute;").replace(" ", "&nbsp;"),
        TEXT.replace(" ", "\u00a0"),
        TEXT.encode("ascii", "xmlcharrefreplace").decode(),
        "".join(PARTED.get(char, char) for char in TEXT),
        "".join(PARTED.get(char, char)[::-1] for char in TEXT).replace("˛a", " ˛a"),
        TEXT.replace("Widziałem", "W i d z i a ł e m").replace("Gdańsku", "G d a ń s k u"),
        TEXT.replace("Józef Zając", "𝗝𝗼\u0301𝘇𝗲𝗳 𝘡𝘢𝘫ą𝘤")
        .replace("12", "𝟭𝟮")
        .replace("kupił", "ｋｕｐｉł"),
        TEXT.replace("Widziałem", "Widziałem/am").replace("kupił", "kupił(-a)"),
    ],
)
def test_typography_changes_no_result(nlp, written):
    doc = nlp(written)
    assert summary(doc) == summary(nlp(TEXT))
    assert doc.text == doc.sentences[0].text == written
    assert bocian.Document.from_dict(doc.to_dict()) == doc
    marked = nlp.spans(doc, [(name.start, name.end) for name in doc.entities])
    assert [(s.text, s.lemma) for s in marked] == [(n.text, n.lemma) for n in doc.entities]


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Tom &amp; kt&oacute;ś z&nbsp;nią", ["Tom", "&amp;", "kt&oacute;ś", "z", "nią"]),
        ("W Y R O K Z A O C Z N Y", ["W Y R O K", "Z A O C Z N Y"]),
        ("sąd p o s t a n a w i a o kosztach", ["sąd", "p o s t a n a w i a", "o", "kosztach"]),
        ("m i a ł e m rację", ["m i a ł", "e m", "rację"]),
        ("Czy Pan(i) zrobiłeś/aś to", ["Czy", "Pan(i)", "zrobił", "eś/aś", "to"]),
        ("urodzony (-a) w Łodzi", ["urodzony (-a)", "w", "Łodzi"]),
    ],
)
def test_a_token_is_as_written(tagger, text, tokens):
    assert [token.text for token in tagger(text).tokens] == tokens


@pytest.mark.parametrize(
    "text",
    [
        "litery a b c d oraz x y z w",
        "i w a z nim",
        "wariant (a) albo 5 kg/a",
        "onet.pl/forum/a i www.a.pl/dom(i)",
        "AT&T; &nieznany;",
    ],
)
def test_what_only_looks_so_is_left_alone(tagger, text):
    assert tagger(text).tokens == tagger._tagger.tag_text(text).tokens


def test_a_hashtag_in_a_sentence_may_be_a_name(nlp):
    doc = nlp("Beata #Mazurek była w #Warszawie. #Polska #Ukraina #wybory")
    assert [(name.text, name.lemma) for name in doc.entities] == [
        ("Beata #Mazurek", "Beata Mazurek"),
        ("#Warszawie", "Warszawa"),
        ("#Polska", "Polska"),
        ("#Ukraina", "Ukraina"),
    ]
    assert doc.entities[1].link.id == "Q270"
    hashtags = [token.lemma for token in doc.tokens if "#" in token.text]
    assert hashtags == ["#Mazurek", "#Warszawie", "#Polska", "#Ukraina", "#wybory"]


def test_conllu_takes_a_reference_to_a_space_for_one(tagger):
    assert conllu.write(tagger("Idę z&nbsp;nią.")) == conllu.write(tagger("Idę z nią."))


@given(TEXTS, st.data())
def test_offsets_are_exact_and_only_white_space_is_lost(nlp, text, data):
    doc = nlp(text)
    for item in (*doc.tokens, *doc.words, *doc.sentences, *doc.entities, *doc.times):
        assert item.text == text[item.start : item.end] == item.text.strip() != ""
    edges = [0, *(edge for token in doc.tokens for edge in (token.start, token.end)), len(text)]
    assert edges == sorted(edges)
    between = (text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    assert not any(html.unescape(gap).strip() for gap in between)
    start, end = sorted(data.draw(st.tuples(*[st.integers(0, len(text))] * 2)))
    assert nlp.spans(doc, [(start, end)])[0].text == text[start:end]


@pytest.mark.parametrize("mark", "`´‘")
def test_another_mark_may_stand_for_the_apostrophe(nlp, mark):
    doc = nlp(f"Czytam o śmierci Johna Kennedy{mark}ego.")
    assert [name.lemma for name in doc.entities] == ["John Kennedy"]
    assert doc.tokens[-2].text == f"Kennedy{mark}ego"


def test_an_acute_accent_before_s_is_no_polish_letter(tagger):
    assert "McDonald's" in tagger("Jem w McDonald´s od lat.").terms()


def test_a_cyrillic_letter_in_a_polish_word_is_read_as_its_twin(nlp):
    doc = nlp("Wcz\u043eraj był w W\u0430rszawie, a nie w \u041c\u043e\u0441\u043a\u0432\u0435.")
    assert doc.terms()[0] == "wczoraj"
    assert doc.entities[0].lemma == "Warszawa"
    assert doc.tokens[-2].lemma.lower().startswith("\u043c\u043e\u0441")
