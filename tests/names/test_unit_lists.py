import random

import pytest


@pytest.mark.parametrize(
    ("text", "units"),
    [
        (
            "Alert dotyczy województw mazowieckiego, łódzkiego i świętokrzyskiego.",
            "województwo mazowieckie|łódzkie|świętokrzyskie",
        ),
        (
            "Burze będą w województwach: lubelskim, warmińsko-mazurskim oraz śląskim.",
            "lubelskie|warmińsko-mazurskie|śląskie",
        ),
        ("Alert obejmuje powiaty: kolski, słupecki i turecki.", "kolski|słupecki|turecki"),
        ("Wysyłka: woj. lubuskie, dolnośląskie, opolskie.", "woj. lubuskie|dolnośląskie|opolskie"),
        ("W województwach: łódzkim (12 osób), śląskim (9) i opolskim.", "łódzkie|śląskie|opolskie"),
        ("Walki trwają w obwodach donieckim i charkowskim.", "obwód doniecki|charkowski"),
        ("w wojewodztwach slaskim i lodzkim pada", "województwo śląskie|łódzkie"),
    ],
)
def test_each_listed_adjective_is_a_region(nlp, text, units):
    found = [(name.lemma, name.subtype) for name in nlp(text).entities]
    assert found == [(unit, "placeName-region") for unit in units.split("|")]


def test_a_listed_adjective_is_linked_with_the_shared_noun(nlp):
    doc = nlp("Susza objęła powiaty: zielonogórski i turecki oraz województwa łódzkie i śląskie.")
    assert [name.link.name for name in doc.entities] == [
        "powiat zielonogórski",
        "powiat turecki",
        "województwo łódzkie",
        "województwo śląskie",
    ]


def test_an_adjective_with_a_noun_of_its_own_is_not_listed(nlp):
    doc = nlp("To projekt województwa śląskiego i czeskiego kraju.")
    assert [name.lemma for name in doc.entities] == ["województwo śląskie", "czeski"]


def test_names_in_random_lists_keep_their_offsets_and_order(nlp):
    rng = random.Random(7)
    pieces = "województwach powiaty woj. : , , i ( ) - śląskim łódzkim turecki kujawsko 5".split()
    for _ in range(150):
        text = " ".join(rng.choices(pieces, k=rng.randint(1, 10)))
        names = nlp(text).entities
        assert all(text[name.start : name.end] == name.text and name.lemma for name in names)
        edges = [edge for name in names for edge in (name.start, name.end)]
        assert edges == sorted(edges)
