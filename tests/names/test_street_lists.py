import random

import pytest

import bocian
from bocian.morphology import street_lists


@pytest.mark.parametrize(
    ("text", "streets"),
    [
        (
            "Bez prądu będą mieszkańcy ulic: Mickiewicza, Polnej, Kościuszki i Sienkiewicza.",
            "Mickiewicza|Polna|Kościuszki|Sienkiewicza",
        ),
        ("Objazd ulicami Kopernika i Jana Pawła II.", "ulica Kopernika|Jana Pawła II"),
        ("Remont ul. Konopnickiej oraz Orzeszkowej.", "ul. Konopnickiej|Orzeszkowej"),
        ("Przy ulicach Lipowej, 3 Maja i Traugutta.", "ulica Lipowa|3 Maja|Traugutta"),
        ("Zamknięte ulice Polna, 6 Października i Leśna.", "ulica Polna|6 Października|Leśna"),
        ("Ulice: Brzozowa, Chrobrego, św. Anny, Leśna.", "Brzozowa|Chrobrego|św. Anny|Leśna"),
        ("Na rogu Mickiewicza i Słowackiego stoi kiosk.", "Mickiewicza|Słowackiego"),
        ("Na rogu Chmielnej i Nowego Światu stoi kiosk.", "Chmielna|Nowy Świat"),
        ("Na skrzyżowaniu Kilińskiego z Narutowicza.", "Kilińskiego|Narutowicza"),
        ("Odcinek od ul. Kościuszki do Sienkiewicza.", "ul. Kościuszki|Sienkiewicza"),
        ("Między ulicami Reja a Leśną powstanie park.", "ulica Reja|Leśna"),
        ("ul. Długa 1-15, Reja 2, 4, 6, Kopernika od 1 do 9.", "ul. Długa|Reja|Kopernika"),
        ("Korki na ul. Wielickiej, al. Pokoju i Kopernika.", "ul. Wielicka|al. Pokoju|Kopernika"),
        (
            "Zamknięte są ulice Armii Krajowej, Żwirki i Wigury oraz Solidarności.",
            "ulica Armii Krajowej|Żwirki i Wigury|Solidarności",
        ),
    ],
)
def test_each_listed_street_is_a_place_and_nothing_else(nlp, text, streets):
    doc = nlp(text, date="2024-03-13")
    found = [(name.lemma, name.subtype, name.derived, name.link) for name in doc.entities]
    assert found == [(street, "geogName", False, None) for street in streets.split("|")]
    assert not doc.times


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Marsze przeszły ulicami Płocka i Radomia.", ("Radom", "placeName-settlement")),
        ("Na ulicach Polski i Niemiec protestują rolnicy.", ("Niemcy", "placeName-country")),
        ("Adres: ul. Prusa, Gdynia.", ("Gdynia", "placeName-settlement")),
        ("Mieszka przy ul. Długiej, Nowaka nie zna.", ("Nowak", "persName")),
        ("Poszedł z ul. Długiej do Nowaka.", ("Nowak", "persName")),
        ("Spotkałem na ulicy Jana i Marka.", ("Marek", "persName")),
    ],
)
def test_other_names_after_a_street_stay(nlp, text, last):
    name = nlp(text).entities[-1]
    assert (name.lemma, name.subtype) == last


def test_a_street_is_no_date_without_the_names():
    nlp = bocian.load(layers=["times"])
    text = "Objazd ulicami Reja, 3 Maja i Leśną potrwa do 5 maja."
    assert [time.text for time in nlp(text).times] == ["5 maja"]


def test_random_lists_keep_their_offsets(sound_names):
    pieces = "ul.|ulic:|ulicami|rogu|Reja|Leśną|Polnej|3 Maja|12|,|,|i|z|do|gen.|al.|II|-|\n|Płocka"
    chance = random.Random(7)
    texts = (" ".join(chance.choices(pieces.split("|"), k=12)) for _ in range(200))
    assert sum(len(sound_names(text.replace(" ,", ","))) for text in texts) > 200


def test_a_list_ends_at_the_next_word_for_a_street():
    lists = street_lists.find("Ulice: Reja, Prusa, Ulica Leśna, Polna.")
    assert [[street.base_form for street in own.streets] for own in lists] == [
        ["Reja", "Prusa"],
        ["Leśna", "Polna"],
    ]
