import pytest
from hypothesis import given
from hypothesis import strategies as st

import bocian
from bocian.formats import conllu
from bocian.segmentation import footnotes, markup

TEXT = "Widziałem, że {}Józef{} Zając z {}Nowego Sącza{} kupił ją {}12 września{} 2020 r. w Kole."
FRAGMENTS = [
    *"** * _ __ ~~ [ ![ ](a.pl) ](x_(y)) <b> </b> <br/> <p> </p> <td> <sup> > &amp; (-a)".split(),
    *"[1] ² \\n #Polska @ala RT : ustawy ® _x000D_ \\ ` [b] [/b] [quote=a] [/quote] [*]".split(),
    *"miał em 3 . 14 Nowy Targ 12 maja ko -".split(),
    *["## ", "> ", '<a\nhref="x y">', "W Y R O K", " ", " ", " ", "\n", "\n", "\r\n", "-\n"],
]


def summary(doc):
    return (
        [(t.lemma, t.tag) for t in doc.tokens if t.tag not in ("interp", "xxx")],
        [(name.lemma, name.link, [part.lemma for part in name.parts]) for name in doc.entities],
        [found.value for found in doc.times],
    )


@pytest.mark.parametrize(
    "pair",
    [
        ("**", "**"),
        ("*", "*"),
        ("_", "_"),
        ("**_", "_**"),
        ("~~", "~~"),
        ("[", "](https://pl.wikipedia.org/wiki/Koło_(miasto))"),
        ("<b>", "</b>"),
        ("`", "`"),
        ("[B]", "[/b]"),
        ("[url=https://a.pl/x_y]", "[/url]"),
        ("", "[1][23]"),
        ("", "[^4]"),
        ("", "*"),
        ("", "®"),
        ('<A class="x" href="/a_b">', "</A>"),
    ],
)
def test_markup_changes_no_result(nlp, pair):
    written = TEXT.format(*pair * 3)
    doc = nlp(written)
    assert summary(doc) == summary(nlp(TEXT.format(*[""] * 6)))
    assert [name.lemma for name in doc.entities] == ["Józef Zając", "Nowy Sącz", "Koło"]
    assert doc.entities[1].text == "Nowego Sącza"
    assert doc.text == doc.sentences[0].text == written
    assert bocian.Document.from_dict(doc.to_dict()) == doc
    marked = nlp.spans(doc, [(name.start, name.end) for name in doc.entities])
    assert [(s.text, s.lemma) for s in marked] == [(n.text, n.lemma) for n in doc.entities]


@pytest.mark.parametrize(
    "sentences",
    [
        ["### Historia miasta", "lokowano je w 1257 roku"],
        ['[quote="Ala"]kiedy wracasz[/quote]', "jutro [b]rano[/b]"],
        ["**Ważne!**", "_Termin_ mija jutro."],
        ["**Data:** 14 marca", "**Miejsce:** sala 5"],
        ["> Pisałem do pani Anny\n> w sprawie umowy.", ">\n>> a ona nic"],
        ["<h1>Kraków</h1>", "<p>miasto nad Wisłą</p>", "<ul><li>zamek</li>", "<li>rynek</li></ul>"],
        ["Miasto leży nad rzeką.[1][2]", "Ma port.¹²", "Ma też zamek[3]."],
        [
            "Tak stanowi ustawa12.",
            "Pisano o tym w Polsce3.",
            "Nie ma wyjątków.14",
            "To błąd.*",
            "Tak.",
        ],
        ["Dzień dobry_x000D_", "1\\. Piszę w sprawie umowy\\."],
        ["| Jan Nowak | Gdańsk |", "| Ewa Lis | Sopot |"],
    ],
)
def test_a_sentence_has_its_own_marks(tagger, sentences):
    assert [sentence.text for sentence in tagger("\n".join(sentences)).sentences] == sentences


def test_a_footnotes_number_hides_no_word(tagger):
    assert tagger("Według ustawy12, tak jak w Polsce3.").terms() == ["ustawa", "Polska"]


def test_an_escaped_line_break_is_read_as_one(nlp):
    doc = nlp(r"Wygrała Polska.\nFrancja odpadła\r\n\r\nSzkoda")
    assert [name.text for name in doc.entities] == ["Polska", "Francja"]
    assert doc.terms() == ["wygrać", "Polska", "Francja", "odpaść", "szkoda"]
    assert len(doc.sentences) == 3


def test_a_name_runs_on_over_quoted_lines(nlp):
    doc = nlp("> Wczoraj po południu długo rozmawiałem o tej sprawie z Anną\n> Kowalską z Krakowa.")
    assert [name.lemma for name in doc.entities] == ["Anna Kowalska", "Kraków"]


def test_tags_are_no_terms_but_an_address_is(tagger):
    doc = tagger('<p class="lead">Żółte <em>książki</em><br>[sklepu](https://a.pl/b)</p>')
    assert doc.terms() == ["żółty", "książka", "sklep", "https://a.pl/b"]
    assert doc.tokens[0].text == '<p class="lead">'


def test_a_word_holds_the_marks_inside_it(tagger):
    doc = tagger("<b>K</b>upił<i>em</i> dom")
    assert [token.text for token in doc.tokens] == ["<b>", "K</b>upił<i>", "em", "</i>", "dom"]
    assert doc.terms() == ["kupić", "dom"]


def test_a_span_of_marks_alone_is_unchanged(nlp):
    assert nlp.spans(nlp("**Nowego** Targu"), [(0, 2)])[0].lemma == "**"


@pytest.mark.parametrize(
    "text",
    [
        "k*rwa i ch*j, 2*3*4, a* b*",
        "* jabłka\n* gruszki",
        "***** *** (*) (*)",
        "plik_do_druku i @_jan_ -_- ^_^",
        "_jeden\n\ndwa_",
        "a<b i c>d, Jan <jan@a.pl>, <nieznany>",
        "#tag i nr # 5, [1] (2)",
        r"C:\nowy\nazwa",
        "Płać przez Przelewy24. Login: kasia12, plik zdjęcie1.jpg, ustaw.12 dni, o godz.12 Jan",
        "5 km², 10³ i art. 22¹",
    ],
)
def test_what_only_looks_so_is_no_mark(text):
    assert [*markup.find_marks(text), *footnotes.find_marks(text)] == []


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=24).map("".join), st.data())
def test_offsets_are_exact_and_only_white_space_is_lost(nlp, text, data):
    doc = nlp(text)
    for item in (*doc.tokens, *doc.words, *doc.sentences, *doc.entities, *doc.times):
        assert item.text == text[item.start : item.end] == item.text.strip() != ""
    assert "".join("".join(token.text for token in doc.tokens).split()) == "".join(text.split())
    for groups in (doc.words, doc.sentences):
        assert [token for group in groups for token in group.tokens] == doc.tokens
        assert all((g.start, g.end) == (g.tokens[0].start, g.tokens[-1].end) for g in groups)
    assert bocian.Document.from_dict(doc.to_dict()) == doc
    assert conllu.write(doc).count("# text = ") == len(doc.sentences)
    start, end = sorted(data.draw(st.tuples(*[st.integers(0, len(text))] * 2)))
    assert nlp.spans(doc, [(start, end)])[0].text == text[start:end]


def test_a_bracket_that_is_never_closed_is_an_editors(tagger):
    assert "i" in [token.text for token in tagger("Wrócił [i] dodał [b]to[/b].").tokens]
