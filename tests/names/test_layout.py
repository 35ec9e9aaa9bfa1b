import random
import textwrap

import pytest

LISTS = [
    ["Opole", "Nowy Sącz", "Bytom", "Kraków"],
    ["Niemcy", "Litwa", "Polska", "Hiszpania"],
    ["Ministerstwo Finansów", "Poczta Polska", "Polski Czerwony Krzyż", "Sąd Najwyższy"],
    ["Anna Mazur", "Radom", "Uniwersytet Warszawski"],
]


def texts(doc):
    return [entity.text for entity in doc.entities]


@pytest.mark.parametrize("separator", ["\n", "\r\n", "\t", "    ", "\n- ", "\n\n"])
@pytest.mark.parametrize("names", LISTS)
def test_each_line_or_cell_has_its_own_name(nlp, names, separator):
    assert texts(nlp(separator.join(names))) == names


def test_a_fields_label_is_no_part_of_the_name_above_it(nlp):
    doc = nlp("Do: Anna Nowak\nKopia: Piotr Sikora\nFirma: Sąd Najwyższy\nTelefon: 600 100 200")
    assert texts(doc) == ["Anna Nowak", "Piotr Sikora", "Sąd Najwyższy"]


@pytest.mark.parametrize(
    "name", ["Jan\nKowalski", "Ministerstwo\nFinansów", "Uniwersytet\nWarszawski"]
)
def test_grammar_holds_a_name_together_over_short_lines(nlp, name):
    assert texts(nlp(name)) == [name]


@pytest.mark.parametrize("width", range(28, 76, 6))
def test_a_wrapped_paragraph_has_the_same_names(nlp, width):
    text = (
        "Wczoraj wieczorem zespół Legia Warszawa pokonał rywali, a po meczu głos zabrał Jan Maria "
        "Nowak, który od wielu lat doradza instytucjom takim jak Narodowy Bank Polski oraz innym."
    )
    wrapped = [name.replace("\n", " ") for name in texts(nlp(textwrap.fill(text, width)))]
    assert wrapped == texts(nlp(text))


def test_names_in_any_layout_keep_their_order_and_offsets(sound_names):
    words = "Jan Nowak Polska Bank Polski Finansów Do: w i - . Koło".split()
    rng = random.Random(1)
    for size in [*range(1, 150), 1500]:
        gaps = rng.choices([" ", "\n", "\t", "   ", "\n\n"], k=size % 13 if size < 150 else size)
        text = "".join(gap + rng.choice(words) for gap in gaps)
        assert all("\n\n" not in entity.text for entity in sound_names(text)), text


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Wczoraj  w   Sejmie  przemawiał   Donald   Tusk  i   inni.", "Donald Tusk"),
        ("Skargę  do   sądu  złożyła   Gmina   Nowy   Targ.", "Gmina Nowy Targ"),
        ("Klub Prawo i\nSprawiedliwość", "Klub Prawo i Sprawiedliwość"),
    ],
)
def test_neither_justified_spaces_nor_a_break_after_a_conjunction_part_a_name(nlp, text, name):
    assert nlp(text).entities[-1].lemma == name


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Kto?\nA. Jan Lis\nB. Henryk Nowak\nC. Ewa Bąk", ["Jan Lis", "Henryk Nowak", "Ewa Bąk"]),
        ("Skład:\nIII. Kowalski\nIV. Zieliński\nV. Mazur", ["Kowalski", "Zieliński", "Mazur"]),
        ("Orzeka się:\nIV. zasądza koszty;\nV. nakazuje zwrot.", []),
        ("Autorzy:\nA. Nowak\nB. Kowalski\nV. Havel", ["A. Nowak", "B. Kowalski", "V. Havel"]),
    ],
)
def test_the_label_of_an_item_is_no_initial(nlp, text, names):
    assert [name.text for name in nlp(text).entities] == names
