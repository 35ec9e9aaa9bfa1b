"""What only the rest of a text can settle."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bocian.morphology.tagset import tagged_cell


def last(doc, text):
    return [token for token in doc.tokens if token.text == text][-1]


def gender(doc, text):
    return tagged_cell(last(doc, text).tag)[2]


@pytest.mark.parametrize(
    ("text", "word", "woman", "man"),
    [
        ("{} wczoraj u lekarza. Dał mi receptę.", "mi", "Byłam", "Byłem"),
        ("Nikt mnie nie wołał. {} więc w domu.", "mnie", "Zostałam", "Zostałem"),
        ("{} bilet, bo mi się spieszyło.", "mi", "Kupiłam", "Kupiłem"),
        ("{} odpocząć. Dam ci znać.", "ci", "Powinnaś", "Powinieneś"),
        ("Jestem bardzo {}. Pomóż mi.", "mi", "zmęczona", "zmęczony"),
        ("Prosił, żebym tu {}. Dał mi klucz.", "mi", "poczekała", "poczekał"),
        ("Będę {} w domu. Przynieś mi obiad.", "mi", "czekała", "czekał"),
    ],
)
def test_a_speaker_has_the_gender_of_their_verbs(tagger, text, word, woman, man):
    assert gender(tagger(text.format(woman)), word) == "f"
    assert gender(tagger(text.format(man)), word) == "m1"


def test_the_speaker_and_the_listener_are_two_people(tagger):
    doc = tagger("Czekałam, a ty nie przyszedłeś. Obiecano mi to. Nikt ci nie wierzy.")
    assert (gender(doc, "mi"), gender(doc, "ci")) == ("f", "m1")


def test_a_verb_in_the_sentence_outweighs_those_around_it(tagger):
    doc = tagger("Byłem tam. Czekałem długo. – Spóźniłam się, bo mi uciekł tramwaj. Wybaczyłem.")
    assert gender(doc, "mi") == "f"


@pytest.mark.parametrize(
    ("things", "expected"), [("książki", "f"), ("buty", "m3"), ("krzesła", "n")]
)
def test_a_pronoun_and_a_verb_take_the_gender_of_their_noun(tagger, things, expected):
    assert gender(tagger(f"Kupił nowe {things}. Odda je jutro."), "je") == expected
    doc = tagger(f"W sklepie leżały nowe {things}. Były bardzo drogie.")
    assert gender(doc, "Były") == expected


@pytest.mark.parametrize(
    ("text", "word", "lemma", "expected"),
    [
        ("Orłowo leży nad morzem. Mieszkam w Orłowie.", "Orłowie", "Orłowo", "n"),
        ("Orłów leży nad rzeką. Mieszkam w Orłowie.", "Orłowie", "Orłów", "m3"),
        ("Mieszkam w Orłowie. Orłowo leży nad morzem.", "Orłowie", "Orłowo", "n"),
        ("Partia ułożyła listę. Na listach są nowe twarze.", "listach", "lista", "f"),
        ("Dostał od niej list. W listach pisała o dzieciach.", "listach", "list", "m3"),
        ("Rozmawiałem z Markiem Kotem. Kot uważa, że ustawa jest zła.", "Kot", "Kot", "m1"),
        ("Trenerem jest Jan Sowa. Sowa prowadzi zespół od roku.", "Sowa", "Sowa", "m1"),
        ("Widziałem w lesie wilka. Wilk uciekł.", "Wilk", "wilk", "m2"),
    ],
)
def test_a_noun_is_read_as_its_other_mentions_are(tagger, text, word, lemma, expected):
    doc = tagger(text)
    assert (last(doc, word).lemma, gender(doc, word)) == (lemma, expected)


def test_an_adjective_follows_its_noun(tagger):
    doc = tagger("Sporządził listę. Drugą listę dał mnie. W tych listach są błędy.")
    assert (gender(doc, "tych"), gender(doc, "listach")) == ("f", "f")


@pytest.mark.parametrize(
    ("text", "word", "lemma", "expected"),
    [
        ("Ułożył listę. Pisano o nim w listach gończych.", "listach", "list", "m3"),
        ("Znam Jana Piwnika. Od marca Barbara Piwnik nie pracuje.", "Piwnik", "Piwnik", "f"),
        ("Pan Marek Kot ma kota. Kot śpi na piecu.", "Kot", "kot", "m2"),
        ("Kupiła jedną różę. Róża Thun jest posłanką.", "Róża", "Róża", "f"),
    ],
)
def test_a_nouns_own_sentence_comes_first(tagger, text, word, lemma, expected):
    doc = tagger(text)
    assert (last(doc, word).lemma, gender(doc, word)) == (lemma, expected)


def test_a_surname_that_opens_a_sentence_is_a_name(nlp):
    doc = nlp("Rozmawiałem z posłem Markiem Kotem. Kot uważa, że ustawa jest zła.")
    assert [entity.text for entity in doc.entities] == ["Markiem Kotem", "Kot"]


def test_the_confidence_counts_the_rest_of_the_text(tagger):
    alone, led = tagger("Odda je jutro."), tagger("Leżą tu książki. Odda je jutro.")
    assert last(alone, "je").confidence < 0.8 < last(led, "je").confidence <= 1


WORDS = "byłam żebyś jestem mi ci je ich były Kot kota Kotem Orłowie Orłowo listach . , – „ \n\n"


@given(st.lists(st.sampled_from(WORDS.split(" ")), max_size=12))
def test_any_order_of_such_words_is_tagged(tagger, words):
    doc = tagger(" ".join(words))
    assert [word.text for word in doc.words] == [word for word in words if word.strip()]
    assert all(0 <= token.confidence <= 1 for token in doc.tokens)
