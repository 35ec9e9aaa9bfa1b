import pytest

PEOPLE = ["pisarz Jan Nowak", "aktorka Krystyna Janda", "znany reżyser Michał Kowalski"]
PEOPLE += ["minister zdrowia Adam Niedzielski", "rzeczniczka rządu Anna Nowak"]
PEOPLE += [
    "prezes NBP Adam Glapiński",
    "trener Lecha Poznań Jan Urban",
    "mistrz świata Adam Małysz",
]


@pytest.mark.parametrize("case", ["gen", "dat", "acc", "inst", "loc"])
@pytest.mark.parametrize("base", PEOPLE)
def test_a_calling_and_its_bearer_come_back_from_every_case(nlp, base, case):
    declined = nlp.inflect(base, case=case)
    assert declined.split()[-2] != base.split()[-2]
    assert nlp.lemmatize_phrase(declined) == base


@pytest.mark.parametrize(
    ("phrase", "base"),
    [
        ("miasta Krakowa", "miasto Kraków"),
        ("mieście Opolu", "miasto Opole"),
        ("miasta stołecznego Warszawy", "miasto stołeczne Warszawa"),
        ("miasta Nowego Sącza", "miasto Nowy Sącz"),
        ("miasta Katowic", "miasto Katowice"),
        ("księdza proboszcza Marka Nowaka", "ksiądz proboszcz Marek Nowak"),
        ("pani doktor Kowalskiej", "pani doktor Kowalska"),
        ("posłanki Kowalskiej", "posłanka Kowalska"),
        ("powódki Anny K.", "powódka Anna K."),
        ("młodego Kowalskiego", "młody Kowalski"),
        ("rzeki Wisły", "rzeka Wisła"),
        ("rzeką Dunajcem", "rzeka Dunajec"),
        ("planety Ziemi", "planeta Ziemia"),
        ("króla Anglii Henryka VIII", "król Anglii Henryk VIII"),
        ("Komendantowi Głównemu Policji Janowi Lisowi", "Komendant Główny Policji Jan Lis"),
    ],
)
def test_a_name_shares_the_case_of_its_label(nlp, phrase, base):
    assert nlp.lemmatize_phrase(phrase) == base


@pytest.mark.parametrize(
    ("phrase", "base"),
    [
        ("syna Jana Nowaka", "syn Jana Nowaka"),
        ("córki Krystyny Jandy", "córka Krystyny Jandy"),
        ("piosenki Anny German", "piosenka Anny German"),
        ("doradcy prezydenta Andrzeja Dudy", "doradca prezydenta Andrzeja Dudy"),
        ("szefa gabinetu Donalda Tuska", "szef gabinetu Donalda Tuska"),
        ("piłkarza Lecha Poznań", "piłkarz Lecha Poznań"),
        ("mieszkańca Kazimierza Dolnego", "mieszkaniec Kazimierza Dolnego"),
        ("posłanki Lewicy", "posłanka Lewicy"),
        ("rzece Krakowa", "rzeka Krakowa"),
        ("rzeką Warszawy", "rzeka Warszawy"),
        ("mieście Polski", "miasto Polski"),
        ("dzielnicy Krakowa", "dzielnica Krakowa"),
    ],
)
def test_a_governed_name_stays(nlp, phrase, base):
    assert nlp.lemmatize_phrase(phrase) == base


def test_a_genitive_is_not_inflected_as_a_plural(nlp):
    assert nlp.inflect("aktorki Krystyny Jandy", case="dat") == "aktorce Krystynie Jandzie"
    assert nlp.inflect("miasta Polski", case="loc") == "miastach Polski"


@pytest.mark.parametrize(
    ("phrase", "base"),
    [
        ("cioci Basi", "ciocia Basia"),
        ("wujka Zdziśka", "wujek Zdzisiek"),
        ("babci Marka", "babcia Marka"),
        ("autostrady A4", "autostrada A4"),
        ("wyspy Wolin", "wyspa Wolin"),
        ("restauracji Pod Baranami", "restauracja Pod Baranami"),
        ("klasy 3b", "klasa 3b"),
        ("klasy 1-3", "klasy 1-3"),
        ("gmina \xad", "gmina \xad"),
    ],
)
def test_a_label_of_one_elder_or_one_thing(nlp, phrase, base):
    assert nlp.lemmatize_phrase(phrase) == base


@pytest.mark.parametrize(
    ("phrase", "form"),
    [
        ("pies Burek", "psem Burkiem"),
        ("suczka Luna", "suczką Luną"),
        ("kot Marka", "kotem Marka"),
        ("kot Basi", "kotem Basi"),
        ("pies Pawłowa", "psem Pawłowa"),
    ],
)
def test_a_pets_name_declines_and_its_owners_does_not(nlp, phrase, form):
    assert nlp.inflect(phrase, case="ins") == form
