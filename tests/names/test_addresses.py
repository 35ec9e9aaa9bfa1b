import random

import pytest

STREET, TOWN = "geogName", "placeName-settlement"


def names(doc):
    return [(entity.lemma, entity.subtype) for entity in doc.entities]


@pytest.mark.parametrize(
    "patron",
    [
        "11 Listopada",
        "gen. Władysława Sikorskiego",
        "św. Anny",
        "Królowej Jadwigi",
        "Konopnickiej",
        "Żwirki i Wigury",
        "Polskiej Organizacji Wojskowej",
        "Bożego Ciała",
    ],
)
@pytest.mark.parametrize("text", ["Mieszkam przy ul. {} 12.", "Remont ul. {} potrwa rok."])
def test_a_street_is_found_whole_and_keeps_its_patron(nlp, text, patron):
    assert names(nlp(text.format(patron))) == [(f"ul. {patron}", STREET)]


@pytest.mark.parametrize(
    ("text", "streets"),
    [
        ("Jechał ulicą gen. Andersa do centrum.", ["ulica gen. Andersa"]),
        ("Wypadek na ulicy Elizy Orzeszkowej.", ["ulica Elizy Orzeszkowej"]),
        ("Mieszkam na os. Tysiąclecia.", ["os. Tysiąclecia"]),
        ("Na ul. Długiej i Krótkiej wyłączą prąd.", ["ul. Długa", "Krótka"]),
        ("Biblioteka na osiedlu ul. Mielczarskiego 17.", ["ul. Mielczarskiego"]),
        ("Zapraszamy 5 os. Cena 200 zł.", []),
        ("Na ulicy Jan Nowak spotkał brata.", []),
    ],
)
def test_a_streets_kind_is_its_first_word(nlp, text, streets):
    assert [lemma for lemma, subtype in names(nlp(text)) if subtype == STREET] == streets


@pytest.mark.parametrize(
    "town", ["Koło", "Marki", "Września", "Piekary Śląskie", "Nowa Wieś", "Kostrzyn nad Odrą"]
)
def test_a_town_follows_a_postal_code_or_opens_a_dateline(nlp, town):
    assert names(nlp(f"Dostawa: Polna 3\n05-270 {town}")) == [("Polna", STREET), (town, TOWN)]
    [found] = nlp(f"{town}, dnia 3 maja 2024 r.").entities
    assert (found.text, found.subtype) == (town, TOWN)


@pytest.mark.parametrize("text", ["kod 12-345 Błąd serwera", "Środa, 3.05.2024", "Anna, 3.05.2024"])
def test_other_words_in_those_places_are_no_towns(nlp, text):
    assert TOWN not in [entity.subtype for entity in nlp(text).entities]


def test_names_in_addresses_never_overlap_and_hold_their_parts(sound_names):
    words = "ul. ulicy al. gen. Jana Nowaka Polna Nowa Wieś Koło nad i 3 Maja 05-270 , \n".split(
        " "
    )
    rng = random.Random(1)
    for _ in range(400):
        text = " ".join(rng.choices([*words, "\n\n", "3.05.2024"], k=rng.randint(1, 12)))
        sound_names(text)


@pytest.mark.parametrize(
    ("text", "streets"),
    [
        ("Mieszkam na Marszałkowskiej, a pracuję przy Puławskiej.", ["Marszałkowska", "Puławska"]),
        ("Na Piotrkowskiej i Długiej są tłumy.", ["Piotrkowska", "Długa"]),
        ("Stoję na rogu Płockiej. Zaraz skręcę w Płocką.", ["Płocka", "Płocka"]),
        ("Zamknięto ul. Grójecką. Od Grójeckiej jest objazd.", ["ul. Grójecka", "Grójecka"]),
        ("Otwarto sklep na Świętokrzyskiej.", ["Świętokrzyska"]),
        ("Trener może polegać na Kowalskiej.", []),
        ("Przyszła Anna Zakrzewska. Przy Zakrzewskiej stał mąż.", []),
        ("Jestem na Waszej liście.", []),
    ],
)
def test_an_adjective_by_itself_may_name_a_street(nlp, text, streets):
    found = [entity for entity in nlp(text).entities if entity.subtype == STREET]
    assert [entity.lemma for entity in found] == streets
    assert not any(entity.derived or entity.link for entity in found)
