import random
from itertools import pairwise

import pytest

import bocian
from bocian.linking.building import additions
from bocian.linking.building.additions import Addition


def found(doc):
    return [(e.text, e.lemma, e.type, e.link and e.link.name) for e in doc.entities]


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    path = tmp_path_factory.mktemp("kb") / "own.sqlite"
    entities = [
        Addition("K-1", "Szybka paczka", kind="organisation"),
        Addition("K-2", "Zorvex", kind="organisation"),
        Addition("K-3", "Pewność", kind="organisation"),
        Addition("K-4", "Dobry Start"),
    ]
    additions.add(path, entities, empty=True)
    return bocian.load(kb=path)


@pytest.mark.parametrize(
    ("written", "base", "type"),
    [
        ("Kanye West", "Kanye West", "PER"),
        ("Tina Maze", "Tina Maze", "PER"),
        ("Fred Astaire", "Fred Astaire", "PER"),
        ("Harriet Beecher Stowe", "Harriet Beecher Stowe", "PER"),
        ("Flying Tiger Copenhagen", "Flying Tiger Copenhagen", "ORG"),
        ("Mar del Plata", "Mar del Plata", "LOC"),
    ],
)
def test_a_listed_name_is_whole_and_of_its_entrys_type(nlp, written, base, type):
    doc = nlp(f"Jak podaje agencja, {written} ma kłopoty.")
    assert found(doc) == [(written, base, type, base)]


def test_a_declined_name_gets_its_base_form_and_its_parts(nlp):
    [name] = nlp("Wyprawa Vasco da Gamy dotarła do celu.").entities
    assert (name.text, name.lemma, name.link.name) == ("Vasco da Gamy", *["Vasco da Gama"] * 2)
    parts = [(part.lemma, part.subtype) for part in name.parts]
    assert parts == [("Vasco", "persName-forename"), ("da Gama", "persName-surname")]


@pytest.mark.parametrize(
    "text",
    [
        "Stara wieś opustoszała po wojnie.",
        "Przyszedł Fred. Astaire został w domu.",
        "Fred\n\nAstaire",
        "Mecz Fred - Astaire odwołano.",
    ],
)
def test_words_that_only_look_like_a_listed_name_are_left(nlp, text):
    assert all(len(entity.text.split()) == 1 for entity in nlp(text).entities)


def test_a_longer_name_is_not_cut(nlp):
    doc = nlp("Studiuje na Uniwersytecie im. Adama Mickiewicza w Poznaniu.")
    assert [(e.text, e.type) for e in doc.entities] == [
        ("Uniwersytecie im. Adama Mickiewicza w Poznaniu", "ORG")
    ]


def test_a_users_entities_are_found_in_any_case(own):
    doc = own("Zorvex podniósł ceny. Umowę z Szybką paczką podpisano w Zorveksie.")
    assert [(e.lemma, e.type, e.link.id) for e in doc.entities] == [
        ("Zorvex", "ORG", "K-2"),
        ("Szybka paczka", "ORG", "K-1"),
        ("Zorvex", "ORG", "K-2"),
    ]


def test_a_users_name_that_is_a_common_word_or_has_no_type_adds_nothing(own):
    assert found(own("Pewność jest ważna. Dobry start też, jak i szybka paczka.")) == []


def test_listed_names_never_overlap_and_hold_their_parts(nlp):
    words = "Vasco da Gama Fred Astaire Jan Paweł II Nowy Jork Targ W . - & i „ ” of \n".split(" ")
    rng = random.Random(1)
    for _ in range(300):
        text = "".join(w + rng.choice([" ", " ", ""]) for w in rng.choices(words, k=10))
        entities = nlp(text).entities
        assert all(a.end <= b.start for a, b in pairwise(entities)), text
        for entity in entities:
            assert all(text[e.start : e.end] == e.text for e in (entity, *entity.parts)), text
            assert all(entity.start <= p.start < p.end <= entity.end for p in entity.parts), text
