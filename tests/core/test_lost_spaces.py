import pytest


@pytest.mark.parametrize(
    "marked",
    [
        "Wczoraj okazało|się to prawdą.",
        "Nie wiedział|jak to zrobić.",
        "Sprzedam bilety|Sprawa jest pilna.",
        "Spotkał wczoraj|Kowalskiego.",
        "Będę w|domu za|chwilę.",
        "Ma 65|lat i grał 90|minut.",
        "Przyjdę dnia|12 maja o|15.",
        "Wrócę za|2 dni.",
    ],
)
def test_a_lost_space_changes_no_lemma(tagger, marked):
    lemmas = [[t.lemma for t in tagger(marked.replace("|", gap)).tokens] for gap in ("", " ")]
    assert lemmas[0] == lemmas[1]


@pytest.mark.parametrize(
    "word",
    "wPolityce mBank YouTube 100lecie 20tych 3osobowy covid19 mp3 superplanu".split(),
)
def test_a_brand_a_code_or_a_compound_stays_whole(tagger, word):
    assert tagger(f"Piszę o {word} dzisiaj").tokens[2].text == word
