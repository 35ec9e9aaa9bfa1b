import random
import re

import pytest

import bocian
from bocian.formats import conllu

TEXT = "Widziałem Jana Kowalskiego w Warszawie 3 października 2020 r. razem z Macronem."


def summary(doc):
    return (
        [(token.lemma, token.tag) for token in doc.tokens],
        [(entity.lemma, entity.link) for entity in doc.entities],
        [time.value for time in doc.times],
    )


@pytest.mark.parametrize("mark", ["-\n", "-\r\n", "- \n  ", "\u00ad\n"])
def test_words_broken_at_line_ends_read_as_whole_ones(nlp, mark):
    broken = re.sub("(Widzia|Kowal|War|paź|Macro)", rf"\1{mark}", TEXT)
    doc = nlp(broken)
    assert summary(doc) == summary(nlp(TEXT))
    assert doc.words[0].text == f"Widzia{mark}łem"
    assert bocian.Document.from_dict(doc.to_dict()) == doc


@pytest.mark.parametrize(
    "text",
    ["granica polsko-\nniemiecka", "Bielsko-\nBiała", "ko-\n\nniec", "kupić:\n- mleko-\nchleb"],
)
def test_a_true_hyphen_or_an_empty_line_joins_nothing(tagger, text):
    assert not any("\n" in token.text for token in tagger(text).tokens)


def test_a_broken_word_keeps_to_one_row_of_conllu(nlp):
    lines = conllu.write(nlp("Widzia-\nłem ko-\nniec.")).strip().splitlines()
    assert all(line.startswith("#") or line.count("\t") == 9 for line in lines)


def test_offsets_stay_exact_wherever_lines_are_broken(nlp):
    rng = random.Random(1)
    marks = ["-\n", "-\r\n", "\u00ad\n", "-\n-", "-\n\n", "\u0301-\n"]
    for _ in range(200):
        text = "".join(char + rng.choice(marks) * (rng.random() < 0.15) for char in TEXT)
        doc = nlp(text)
        for layer in (doc.tokens, doc.words, doc.sentences):
            assert "".join("".join(item.text for item in layer).split()) == "".join(text.split())
        for item in (*doc.tokens, *doc.words, *doc.entities, *doc.times):
            assert item.text == text[item.start : item.end] == item.text.strip(), text


def test_words_run_together_over_a_lines_end_hold_no_line_break(tagger):
    assert [token.text for token in tagger("Ja nie-\nwiem").tokens] == ["Ja", "nie-", "wiem"]
