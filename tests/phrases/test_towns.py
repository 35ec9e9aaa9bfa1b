import pytest

from bocian.morphology import tagset, towns

TOWNS = [
    ("Grodzisk Wielkopolski", "Grodziska Wielkopolskiego", "Grodzisku Wielkopolskim"),
    ("Tarnowo Podgórne", "Tarnowa Podgórnego", "Tarnowie Podgórnym"),
    ("Sokołów Podlaski", "Sokołowa Podlaskiego", "Sokołowie Podlaskim"),
    ("Jastrzębie-Zdrój", "Jastrzębia-Zdroju", "Jastrzębiu-Zdroju"),
    ("Konstancin-Jeziorna", "Konstancina-Jeziorny", "Konstancinie-Jeziornie"),
    ("Nowa Ruda", "Nowej Rudy", "Nowej Rudzie"),
    ("Kąty Wrocławskie", "Kątów Wrocławskich", "Kątach Wrocławskich"),
    ("Góra Kalwaria", "Góry Kalwarii", "Górze Kalwarii"),
    ("Kazimierza Wielka", "Kazimierzy Wielkiej", "Kazimierzy Wielkiej"),
    ("Krzyż Wielkopolski", "Krzyża Wielkopolskiego", "Krzyżu Wielkopolskim"),
    ("Kostrzyn nad Odrą", "Kostrzyna nad Odrą", "Kostrzynie nad Odrą"),
    ("Kędzierzyn Koźle", "Kędzierzyna Koźla", "Kędzierzynie Koźlu"),
]


@pytest.mark.parametrize(("name", "genitive", "locative"), TOWNS)
def test_a_town_of_several_words_declines_and_comes_back(nlp, name, genitive, locative):
    assert [nlp.inflect(name, case=case) for case in ("gen", "loc")] == [genitive, locative]
    assert {nlp.lemmatize_phrase(form) for form in (name, genitive, locative)} == {name}
    assert nlp.lemmatize_phrase(locative.upper()) == name.upper()
    for text in (f"Pojechał do {genitive} na zakupy.", f"Od lat mieszka w {locative} z rodziną."):
        assert [(found.lemma, found.type) for found in nlp(text).entities] == [(name, "LOC")]


def test_the_river_is_a_part_of_its_town(nlp):
    [town] = nlp("Mieszka w Nakle nad Notecią.").entities
    assert [part.lemma for part in town.parts] == ["Noteć"]


def test_a_towns_words_in_lower_case_are_common_ones(nlp):
    assert nlp.inflect("zielona góra", case="gen", number="pl") == "zielonych gór"
    assert towns.decline(["nowej", "wsi"], "nom") == []


def test_every_listed_town_has_every_case():
    for row in towns._TABLE.read_text("utf-8").splitlines():
        words = row.partition("\t")[0].replace("-", " - ").split()
        assert towns.decline(words, "nom") == words
        assert all(len(towns.decline(words, case)) == len(words) for case in tagset.CASES)


@pytest.mark.parametrize(
    ("base", "locative"),
    [
        ("Gdańsk Oliwa", "Gdańsku Oliwie"),
        ("Kraków Główny", "Krakowie Głównym"),
        ("Warszawa Wola", "Warszawie Woli"),
        ("Warszawa-Okęcie", "Warszawie-Okęciu"),
        ("Poznań Piątkowo", "Poznaniu Piątkowie"),
        ("Kraków Płaszów", "Krakowie Płaszowie"),
        ("Łódź Chojny", "Łodzi Chojnach"),
        ("Gdańsk-Północ", "Gdańsku-Północ"),
    ],
)
def test_a_city_and_its_district_share_a_case(nlp, base, locative):
    assert nlp.inflect(base, case="loc") == locative
    assert nlp.lemmatize_phrase(locative) == base


def test_a_station_in_a_text_has_its_base_form(nlp):
    doc = nlp("Wysiadłem w Warszawie Powiślu i poszedłem dalej.")
    assert [entity.lemma for entity in doc.entities] == ["Warszawa Powiśle"]


@pytest.mark.parametrize("city", ["Kraków Krakowa", "Poznań Poznania", "Wrocław Wrocławia"])
def test_a_stations_adjective_is_no_district(nlp, city):
    base, genitive = city.split()
    assert nlp.lemmatize_phrase(f"{genitive} Głównego") == f"{base} Główny"
    assert nlp(f"Jadę z {genitive} Głównego.").entities[0].lemma == f"{base} Główny"
