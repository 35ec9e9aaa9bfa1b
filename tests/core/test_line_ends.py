import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

TEXT = (
    "Wczoraj po południu przedstawiciele związków zawodowych spotkali się z premierem Donaldem "
    "Tuskiem, aby omówić projekt ustawy o wynagrodzeniach w ochronie zdrowia, który rząd ma "
    "przyjąć do 15 października 2025 roku i niezwłocznie skierować do dalszych prac "
    "w Sejmie oraz Senacie."
)
LINES = textwrap.wrap(TEXT, 48)
FRAGMENTS = [
    *"przed stawia - ¬ \ufffe ko niec nie wiem \\n Anna 12 .".split(),
    *" \n\r\f\x02\x1f",
    *LINES[:2],
]


def summary(doc):
    return (
        [token.lemma for token in doc.tokens],
        [name.lemma for name in doc.entities],
        [found.value for found in doc.times],
        len(doc.sentences),
    )


@pytest.mark.parametrize("mark", ["- ", "-", "¬", "¬ ", "¬\n", "\x02", "\x1f", "\ufffe"])
def test_a_hyphen_that_a_lines_end_left_breaks_no_word(nlp, mark):
    written = TEXT
    for half in ("przedsta", "wynagro", "Tus", "paździer"):
        written = written.replace(half, half + mark)
    doc = nlp(written)
    assert summary(doc) == summary(nlp(TEXT))
    assert doc.tokens[3].text == f"przedsta{mark}wiciele"


@pytest.mark.parametrize(
    "text",
    ["dwu- lub trzypokojowe", "to prawda- nie wiem", "biało-czerwony", "nie-ludzki", "a.pl/do-mek"],
)
def test_a_meant_hyphen_stays(tagger, text):
    assert tagger(text).tokens == tagger._tagger.tag_text(text).tokens


@pytest.mark.parametrize("gap", ["\n\n", "\r\n\r\n", " \n \n", "\r\r\n"])
def test_a_double_spaced_paragraph_is_one(nlp, gap):
    assert summary(nlp(gap.join(LINES))) == summary(nlp(TEXT))


@pytest.mark.parametrize("gap", ["\n\f", "\n\n\f"])
def test_a_sentence_goes_on_over_a_pages_end(tagger, gap):
    assert len(tagger("\n".join(LINES[:3]) + gap + "\n".join(LINES[3:])).sentences) == 1


def test_short_paragraphs_without_full_stops_stay_apart(tagger):
    turns = ["to będzie ten autobus z przystanku przy rondzie", "tak", "dobrze", "no to dziękuję"]
    assert len(tagger("\n\n".join(turns * 2)).sentences) == 8


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=20).map("".join))
def test_offsets_are_exact_and_only_white_space_is_lost(nlp, text):
    doc = nlp(text)
    for item in (*doc.tokens, *doc.words, *doc.sentences, *doc.entities, *doc.times):
        assert item.text == text[item.start : item.end] == item.text.strip() != ""
    assert "".join("".join(token.text for token in doc.tokens).split()) == "".join(text.split())


def test_a_hyphen_that_waits_for_the_next_word_breaks_none(tagger):
    assert "czy" in [token.text for token in tagger("Pokój jedno- czy dwuosobowy?").tokens]
