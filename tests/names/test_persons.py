import random

import pytest


def people(doc):
    return [entity.text for entity in doc.entities if entity.type == "PER"]


@pytest.mark.parametrize(
    "names",
    [
        ["Mazur Ola", "Maj Anna", "Baran Marek"],
        ["KOT Bartosz", "SZYMAŃSKA Małgorzata", "PIĄTEK Oleksandr"],
        ["Duda Grzegorz", "Kosiniak-Kamysz Władysław", "Sobota Marek"],
    ],
)
def test_a_list_may_put_the_surname_first(nlp, names):
    numbered = "\n".join(f"{number}. {name}" for number, name in enumerate(names, 1))
    for text in (f"Lista obecności: {', '.join(names)}.", numbered):
        doc = nlp(text)
        assert [entity.text for entity in doc.entities] == people(doc) == names
        assert [entity.lemma for entity in doc.entities] == names


def test_such_a_name_has_its_parts_and_its_link(nlp):
    [person] = nlp("Głosował: Tusk Donald.").entities
    assert [part.subtype for part in person.parts] == ["persName-surname", "persName-forename"]
    assert person.link.name == "Donald Tusk"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Wczoraj widziałem Ewę Sobotę w sklepie.", ["Ewę Sobotę"]),
        ("Od: Agnieszka Marzec <a@example.pl>", ["Agnieszka Marzec"]),
        ("Drogi Marek, Ksiądz Jan i Kochana Ola.", ["Marek", "Jan", "Ola"]),
        ("Ewa Warszawę lubi.", ["Ewa"]),
    ],
)
def test_a_forename_takes_only_a_surname_that_agrees(nlp, text, names):
    assert people(nlp(text)) == names


def test_joined_names_never_overlap_and_hold_their_parts(sound_names):
    words = "Anna Jan Ewę Nowak KOT Sobota Sobotę Xyzak Bank Polski pani , . - i 2. \n".split(" ")
    rng = random.Random(1)
    for _ in range(400):
        text = " ".join(rng.choices(words, k=rng.randint(1, 10))).replace(" - ", "-")
        sound_names(text)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Rozmawiałem z Anną i Janem Kowalskimi.", "Jan Kowalski"),
        ("Zapraszają Ewa i Marek Nowakowie.", "Marek Nowak"),
        ("Zapraszają Jan i Anna Kowalscy.", "Anna Kowalska"),
    ],
)
def test_a_couples_surname_is_singular_in_one_persons_base_form(nlp, text, name):
    assert nlp(text).entities[-1].lemma == name


@pytest.mark.parametrize(
    ("written", "base"),
    [
        ("Grzegorza Rysia", "Grzegorz Ryś"),
        ("Pawła Marca", "Paweł Marzec"),
        ("Jana Matejki", "Jan Matejko"),
    ],
)
def test_a_surname_after_a_forename_is_no_second_forename(nlp, written, base):
    doc = nlp(f"Słuchano wczoraj naszego {written} z uwagą.")
    assert [entity.lemma for entity in doc.entities] == [base]
    assert doc.tokens[-4].lemma == base.split()[-1]


@pytest.mark.parametrize(
    ("text", "names"),
    [("Trener Erik ten Hag odszedł.", ["Erik ten Hag"]), ("Jan da Annie klucz.", ["Jan", "Annie"])],
)
def test_a_particle_joins_a_forename_to_a_foreign_surname(nlp, text, names):
    assert [name.text for name in nlp(text).entities] == names


@pytest.mark.parametrize(
    ("text", "written", "base"),
    [
        ("Rozmawiałam z Nowakiem Danielem.", "Nowakiem Danielem", "Nowak Daniel"),
        ("Przekaż to Wiśniewskiej Grażynie.", "Wiśniewskiej Grażynie", "Wiśniewska Grażyna"),
        ("Rozmawiałam z Woźniak Beatą.", "Woźniak Beatą", "Woźniak Beata"),
        ("Czekamy na Muchę Andrzeja od rana.", "Muchę Andrzeja", "Mucha Andrzej"),
        ("Nie ma dziś pana Kota.", "Kota", "Kot"),
        ("Rozmawiałam z panem Królem.", "Królem", "Król"),
        ("Przekaż to panu Polakowi.", "Polakowi", "Polak"),
        ("Dostałem list od pani Czech w tej sprawie.", "Czech", "Czech"),
    ],
)
def test_a_surname_is_found_by_its_forename_or_its_title(nlp, text, written, base):
    assert [(e.text, e.type, e.lemma) for e in nlp(text).entities] == [(written, "PER", base)]


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("Wczoraj powiedział Nowak Annie, że wyjeżdża.", ["Nowak", "Annie"]),
        ("To mąż Kowalskiej Jan.", ["Kowalskiej", "Jan"]),
        ("A pani Polka czy Niemka?", []),
        ("Dziękuję, Pani Przewodnicząca.", []),
    ],
)
def test_a_neighbour_in_another_role_is_no_part_of_a_person(nlp, text, people):
    assert [e.text for e in nlp(text).entities if e.type == "PER"] == people


@pytest.mark.parametrize(
    ("text", "person"),
    [("Wczoraj do firmy wrócił Sam Altman.", "Sam Altman"), ("Sam Tusk to przyznał.", "Tusk")],
)
def test_sam_is_a_forename_inside_a_sentence(nlp, text, person):
    assert [name.text for name in nlp(text).entities] == [person]
