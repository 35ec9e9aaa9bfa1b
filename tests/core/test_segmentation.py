import re
import unicodedata
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bocian.segmentation.chunks import split_chunk
from bocian.segmentation.units import find_units, set_apart

FRAGMENTS = [
    *"miałem chciałbym zolta PKP-em doń m.in. 15:30 3.14 www.a.pl a@b.pl :) Kraków XX w.".split(),
    *"nie niewiem niema napewno wogóle baaardzo zrobiłeem poszłem wskazuwki".split(),
    *" \n\t.,-'\"()!\u00ad\u200b\u200d\ufeff\u0301\u0328\ufb01\ud800\0İß😀²",
    "\n\n",
]
TEXTS = st.one_of(
    st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join), st.text(max_size=60)
)


def texts(items):
    return [item.text for item in items]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Rozmawiałem z nią", "Rozmawiał em z nią"),
        ("Chcielibyśmy, żebyś przyszedł", "Chcieli by śmy , żeby ś przyszedł"),
        ("Wczoraj miałem czas", "Wczoraj miał em czas"),
        ("Kieruje działem sprzedaży", "Kieruje działem sprzedaży"),
        ("Coś się stało", "Coś się stało"),
        ("Wczoraj zshitpostowałem to", "Wczoraj zshitpostował em to"),
        ("niewiem, (niechciałbym) Nierozumiem", "nie wiem , ( nie chciał by m ) Nie rozumiem"),
        ("niepokoi niedziela niezle Niechciał", "niepokoi niedziela niezle Niechciał"),
        ("Niewiem, niemam czasu, NIEMOŻNA", "Nie wiem , nie mam czasu , NIE MOŻNA"),
        ("niebedzie niepracuja niemiałem", "nie bedzie nie pracuja nie miał em"),
        ("niemoc niewiedza nietrwały Niemiec", "niemoc niewiedza nietrwały Niemiec"),
        ("Niema szans, niema go", "Nie ma szans , nie ma go"),
        ("To niema scena. Była niema.", "To niema scena . Była niema ."),
        ("niemą mimozę na Niemnie", "niemą mimozę na Niemnie"),
        ("Uznał go za niebyły i trwa w niewierze", "Uznał go za niebyły i trwa w niewierze"),
        ("Mowi ze niemam racji, bo niebyły tu", "Mowi ze nie mam racji , bo nie były tu"),
        ("Tu niema 5 osób", "Tu nie ma 5 osób"),
        ("Napewno wogole nacodzień odnowa", "Na pewno w ogole na co dzień odnowa"),
        ("wogo\u0301le wkon\u00adcu", "w ogo\u0301le w kon\u00adcu"),
        ("m.in. prof. J. Nowak", "m.in . prof . J . Nowak"),
        (
            "PKP-em, SMS-y, e-mail, 23-letni, COVID-19",
            "PKP-em , SMS-y , e-mail , 23-letni , COVID-19",
        ),
        ("biało-czerwony 1939-1945", "biało - czerwony 1939 - 1945"),
        ("Kennedy'ego i O’Hary", "Kennedy'ego i O’Hary"),
        ("o 15:30 dnia 12.03.2024 za 3,50 zł", "o 15:30 dnia 12.03.2024 za 3,50 zł"),
        ("słabe:/ C:/dane uwaga:Olek xDSL", "słabe :/ C : / dane uwaga : Olek xDSL"),
        ("20km i 5%", "20 km i 5 %"),
        ("(zob. https://a.pl/x?y=1&z=2).", "( zob . https://a.pl/x?y=1&z=2 ) ."),
        ("https://a.pl/Wisła_(miasto), onet.pl.", "https://a.pl/Wisła_(miasto) , onet.pl ."),
        ("Pisz: jan.k-2@poczta.example.pl!", "Pisz : jan.k-2@poczta.example.pl !"),
        ("@ala_99 #wybory2023 super:) 👍🏽👨‍👩‍👧", "@ala_99 #wybory2023 super :) 👍🏽 👨‍👩‍👧"),
    ],
)
def test_segments(tagger, text, expected):
    assert texts(tagger(text).tokens) == expected.split(" ")


def test_written_words_hold_their_segments(tagger):
    words = tagger("Wygralibyśmy 2:1.").words
    assert [(word.text, word.lemma, len(word.tokens)) for word in words] == [
        ("Wygralibyśmy", "wygrać", 3),
        ("2:1", "2:1", 3),
        (".", ".", 1),
    ]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Mieszka przy ul. Długiej, m.in. z prof. J. Nowakiem.", "Lubi to miejsce"],
        ["Urodził się w 1980 r.", "Potem wyjechał."],
        ["W 1980 r. wyjechał na 3. zjazd partii.", "Czy wróci?", "Nie wiem!"],
        ["Powiedział: „Wrócę jutro.”", "Nie wrócił."],
        ["nie wiem co robić.", "może pójdę spać."],
        ["Czynne od pon. do sob. w pok. 12.", "Lekarz przepisał nowy lek.", "Pacjent śpi."],
    ],
)
def test_sentences(tagger, sentences):
    assert texts(tagger(" ".join(sentences)).sentences) == sentences


def test_an_empty_line_ends_a_sentence_and_a_wrapped_line_does_not(tagger):
    doc = tagger("Nowe przepisy\r\n\r\nRząd przyjął projekt ustawy o\r\nochronie zwierząt.")
    assert [len(sentence.tokens) for sentence in doc.sentences] == [2, 8]


@given(TEXTS)
def test_offsets_are_exact_and_only_white_space_is_lost(nlp, text):
    doc = nlp(text)
    assert doc.text == text
    for layer in (doc.tokens, doc.words, doc.sentences):
        assert all(item.text and text[item.start : item.end] == item.text for item in layer)
        assert "".join("".join(texts(layer)).split()) == "".join(text.split())
    assert [token for word in doc.words for token in word.tokens] == doc.tokens
    assert [token for sentence in doc.sentences for token in sentence.tokens] == doc.tokens
    assert all(token.lemma for token in doc.tokens)


@given(TEXTS)
def test_a_text_is_cut_as_each_of_its_chunks_would_be(text):
    pieces = [
        (match.start() + start, match.start() + end, form)
        for match in re.finditer(r"\S+", text)
        for start, end, form in split_chunk(match[0])
    ]
    units = find_units(text)
    assert list(zip(units.starts, units.ends, units.forms, strict=True)) == pieces


@pytest.mark.parametrize(
    "change",
    [
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("ą", "ą\u00ad").replace("by", "\u00adby"),
        lambda text: "\ufeff" + text.replace("fi", "\ufb01").replace(" ", "\u00a0"),
    ],
)
def test_invisible_differences_change_nothing(tagger, change):
    text = "Kupilibyśmy żółtą książkę o filmie."
    clean, changed = (tagger(version).tokens for version in (text, change(text)))
    assert [(t.lemma, t.tag) for t in changed] == [(t.lemma, t.tag) for t in clean]


@pytest.mark.parametrize(
    "piece",
    ["-", "1", ":)", "a", "a.", "a-", "1,", "a@", "super", "dwu", "biało-", " ", "\u0301", "www."],
)
def test_long_runs_survive(nlp, piece):
    text = piece * 5000
    assert "".join(texts(nlp(text).tokens)) == text.strip()


def test_a_long_text_needs_no_full_stop(tagger):
    doc = tagger("ten kot śpi " * 3000)
    assert [token.lemma for token in doc.tokens[1::3]] == ["kot"] * 3000


def test_units_know_the_gap_before_them():
    assert find_units("a, b\nc\n \nd").gaps == [3, 0, 1, 2, 3]


@given(st.text("ab\u00ad\u0328", min_size=2, max_size=9), st.data())
def test_a_word_that_is_set_apart_keeps_its_letters_and_gains_spaces(word, data):
    text = f"(a{word}b) c"
    units = find_units(text)
    form = units.forms[1]
    cuts = sorted(data.draw(st.sets(st.integers(1, len(form) - 1), min_size=1)))
    parts = set_apart(units, {1: cuts})
    assert parts.texts == [text[a:b] for a, b in zip(parts.starts, parts.ends, strict=True)]
    assert "".join(parts.texts) == text.replace(" ", "")
    assert parts.forms[1:-2] == [form[a:b] for a, b in pairwise([0, *cuts, len(form)])]
    assert parts.gaps == [3, 0, *[1] * len(cuts), 0, 1]


def test_a_sentence_needs_no_space_before_it(tagger):
    doc = tagger("Byłem tam wczoraj,ale go nie było.Wrócę jutro.Do zobaczenia!")
    assert [sentence.tokens[0].text for sentence in doc.sentences] == ["Był", "Wrócę", "Do"]


def test_a_footnotes_mark_is_cut_off_and_a_power_is_not(tagger):
    doc = tagger("Ustawa¹² o 5 km² w Polsce³")
    assert texts(doc.tokens) == ["Ustawa", "¹²", "o", "5", "km²", "w", "Polsce", "³"]
    assert doc.tokens[-2].lemma == "Polska"
