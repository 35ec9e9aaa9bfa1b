"""What the frequencies of the language at large settle."""

import random

import pytest

from bocian.morphology import frequencies
from bocian.morphology.frequencies import per_billion


def lemma_of(tagger, marked):
    doc = tagger(marked.replace("[", "").replace("]", ""))
    [word] = [word for word in doc.words if word.start == marked.index("[")]
    return word.lemma


def test_a_forms_uses_go_to_the_lexeme_whose_other_forms_are_common():
    assert per_billion("dron") > 10 * per_billion("drona") > 0
    assert per_billion("Tarnów") > 10 * per_billion("Tarnowo") > 0
    assert per_billion("krąg") > 100 * per_billion("Krąg")


def test_a_foreign_word_is_listed_and_one_that_lacks_its_accents_is_not():
    assert per_billion("shinjuku") > 0
    assert per_billion("wiedziala") == per_billion("") == per_billion("\ud800") == 0


def test_a_written_table_gives_back_its_words_within_a_step(tmp_path, monkeypatch):
    rng = random.Random(1)
    words = {"".join(rng.choices("aąbcćóż", k=9)): 10 ** rng.uniform(1, 7) for _ in range(500)}
    monkeypatch.setattr(frequencies, "_PATH", tmp_path / "table.npz")
    monkeypatch.setattr(frequencies, "_table", frequencies._table.__wrapped__)
    frequencies.write(words, {})
    for word, uses in words.items():
        assert per_billion(word) == pytest.approx(uses, rel=0.2)
        assert per_billion(word + "x") == 0


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("[Elfy] mają spiczaste uszy.", "elf"),
        ("Wolę grejpfruty niż [pomarańcze].", "pomarańcza"),
        ("Tom nosi [szorty].", "szorty"),
        ("Nasze [kondolencje]!", "kondolencje"),
        ("Skarżyli się na tyranię własnych [monarchów].", "monarcha"),
        ("Tom [oniemiał].", "oniemieć"),
        ("To fajne miejsce za 3 [dychy].", "dycha"),
        ("Uczył w Zespole Szkół w [Oleśnie].", "Olesno"),
        ("Otwarto nowy sklep we [Władysławowie] nad morzem.", "Władysławowo"),
        ("Urodził się w 1913 roku w [Ustroniu].", "Ustroń"),
        ("Wieś Chlebowo leży nad Wartą. Szkołę w [Chlebowie] zamknięto.", "Chlebowo"),
        ("Chory długo szukał [wszy] na głowie.", "wesz"),
        ("[piw]", "piwo"),
        ("Spójrz na [przekątną] h2-b8.", "przekątna"),
        ("Bartek będzie [bąkał] coś pod nosem.", "bąkać"),
    ],
)
def test_a_shared_form_belongs_to_the_everyday_word(tagger, text, lemma):
    assert lemma_of(tagger, text) == lemma


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("To decyzja prezesa [URE] z marca.", "URE"),
        ("Wytyczne wydał [ULC] w zeszłym roku.", "ULC"),
        ("Nasz klub ma własny fan [page] w sieci.", "page"),
        ("Będzie to tak zwany [project] finance.", "project"),
        ("Nie mogę nic [znaleść] w tym domu.", "znaleźć"),
        ("Szliśmy [wzłuż] rzeki aż do mostu.", "wzdłuż"),
        ("Trzeba spłacić kolejną [rate] kredytu.", "rata"),
    ],
)
def test_a_foreign_word_in_use_is_no_misspelling(tagger, text, lemma):
    assert lemma_of(tagger, text) == lemma


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Nie ma lepszego trenera od [Kloppa].", "Klopp"),
        ("Pamiętam ten motyw z [Vabanku].", "Vabank"),
        ("Wykładał na Uniwersytecie [Emory] w Atlancie.", "Emory"),
        ("Poproszę dwie [carbonary] i wodę.", "carbonara"),
        ("Beton wożą w [cementowozach] na budowę.", "cementowóz"),
        ("Nie wydawajmy pieniędzy na [patocelebrytów].", "patocelebryta"),
        ("Zaproszono Krzysztofa [Guldę] na debatę.", "Gulda"),
        ("Sprawa toczy się przed sądem w [Birmingham].", "Birmingham"),
        ("Spotkał się z Neilem [Kinnockiem].", "Kinnock"),
        ("Kibice [Benfiki] czekają na mecz.", "Benfica"),
        ("W środę zagrają z [Celtikiem].", "Celtic"),
        ("Od roku jeździ nowym [Qashqaiem].", "Qashqai"),
        ("Zrobiłem to zdjęcie [iPhonem].", "iPhone"),
        ("Urodził się w [Potenzie] na południu Włoch.", "Potenza"),
        ("Mówił o byłych [PZPR-owcach] z niechęcią.", "PZPR-owiec"),
    ],
)
def test_an_unknown_word_gets_a_lemma_that_is_in_use(tagger, text, lemma):
    assert lemma_of(tagger, text) == lemma


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Widziałem już [Jurassic] Park w kinie.", "Jurassic"),
        ("Do sali weszła [Madeleine] z bratem.", "Madeleine"),
    ],
)
def test_a_slip_of_the_corpus_is_not_repeated(tagger, text, lemma):
    assert lemma_of(tagger, text) == lemma


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Bateria trzyma dwa dni, a aparat robi świetne [foty].", "fota"),
        ("Obsługa niemiła, w łazience [grzyb], a śniadania monotonne. Nie polecam!", "grzyb"),
        ("Marta znowu walnęła [fochem] w Krakowie.", "foch"),
        ("Przecież to był faul [błaszczykowskiego] w meczu z Wisłą.", "Błaszczykowski"),
    ],
)
def test_a_word_in_lower_case_is_no_obscure_surname(tagger, text, lemma):
    assert lemma_of(tagger, text) == lemma
