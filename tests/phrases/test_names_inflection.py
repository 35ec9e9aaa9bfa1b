import pytest

from bocian.morphology.tagset import CASES


@pytest.mark.parametrize(
    ("name", "case", "expected"),
    [
        ("Mary Shelley", "dat", "Mary Shelley"),
        ("Nicole Kidman", "inst", "Nicole Kidman"),
        ("Nicole Kowalska", "dat", "Nicole Kowalskiej"),
        ("Lubow Kowalska", "gen", "Lubow Kowalskiej"),
        ("Agatha Christie", "dat", "Agacie Christie"),
        ("Monica Bellucci", "gen", "Moniki Bellucci"),
        ("Virginia Woolf", "gen", "Virginii Woolf"),
        ("Mia Nowak", "gen", "Mii Nowak"),
        ("Maria Sharapova", "gen", "Marii Sharapovej"),
        ("Anna Gęś", "gen", "Anny Gęś"),
        ("Anna Głowacki", "gen", "Anny Głowacki"),
        ("Nikola Kowalska", "gen", "Nikoli Kowalskiej"),
        ("Nowak Anna", "dat", "Nowak Annie"),
        ("NOWAK ANNA", "gen", "NOWAK ANNY"),
        ("mecenas Anna Lis", "dat", "mecenas Annie Lis"),
        ("sędzia Anna Wrona", "acc", "sędzię Annę Wronę"),
        ("minister zdrowia Anna Nowak", "dat", "minister zdrowia Annie Nowak"),
        ("Kim Basinger", "dat", "Kim Basinger"),
        ("Pola", "gen", "Poli"),
        ("Miriam Kowalskiej", "inst", "Miriam Kowalską"),
    ],
)
def test_a_womans_names_decline_only_after_an_a(tagger, name, case, expected):
    assert tagger.inflect(name, case=case) == expected


@pytest.mark.parametrize(
    ("name", "case", "expected"),
    [
        ("Lew Tołstoj", "gen", "Lwa Tołstoja"),
        ("Victor Hugo", "gen", "Victora Hugo"),
        ("Tony Blair", "dat", "Tony'emu Blairowi"),
        ("Mike Tyson", "gen", "Mike'a Tysona"),
        ("Andrew Jackson", "gen", "Andrew Jacksona"),
        ("Dwight D. Eisenhower", "gen", "Dwighta D. Eisenhowera"),
        ("Silvio Berlusconi", "gen", "Silvia Berlusconiego"),
        ("Mykoła Nowak", "dat", "Mykole Nowakowi"),
        ("Petro Poroszenko", "gen", "Petra Poroszenki"),
        ("Serhij Kowalskyj", "gen", "Serhija Kowalskiego"),
        ("Nikola Kowalski", "gen", "Nikoli Kowalskiego"),
        ("Ireneusz Zyska", "gen", "Ireneusza Zyski"),
        ("Jan Chróstny", "gen", "Jana Chróstnego"),
        ("Jan Kozioł", "dat", "Janowi Kozłowi"),
        ("Kim Dzong Un", "gen", "Kim Dzong Una"),
        ("Steve Jobs", "loc", "Steve'ie Jobsie"),
        ("Sergei Eisenstein", "gen", "Sergeia Eisensteina"),
        ("Xi Jinping", "inst", "Xi Jinpingiem"),
        ("Pan Nowak", "loc", "Panu Nowaku"),
        ("Ksawery", "gen", "Ksawerego"),
        ("Anna i Jan Nowakowie", "dat", "Annie i Janowi Nowakom"),
        ("Stanisława Nowaka", "dat", "Stanisławowi Nowakowi"),
    ],
)
def test_a_mans_names_all_decline_where_their_sound_allows(tagger, name, case, expected):
    assert tagger.inflect(name, case=case) == expected


@pytest.mark.parametrize(
    ("phrase", "case", "expected"),
    [
        ("syn Jana Kowalskiego", "dat", "synowi Jana Kowalskiego"),
        ("żona Stanisława", "inst", "żoną Stanisława"),
        ("dyrektor hotelu Maria", "dat", "dyrektorowi hotelu Maria"),
        ("Jan Nowak Usługi Budowlane", "dat", "Janowi Nowakowi Usługi Budowlane"),
        ("fundacja Anna", "gen", "fundacji Anna"),
        ("Róża Wiatrów", "gen", "Róży Wiatrów"),
        ("Frank Szwajcarski", "gen", "Franka Szwajcarskiego"),
        ("Lech Poznań", "gen", "Lecha Poznań"),
        ("Piast Gliwice", "loc", "Piaście Gliwice"),
        ("gmina Stalowa Wola", "loc", "gminie Stalowa Wola"),
        ("Papua-Nowa Gwinea", "loc", "Papui-Nowej Gwinei"),
        ("Wyspy Cooka", "loc", "Wyspach Cooka"),
        ("Las Kabacki", "loc", "Lesie Kabackim"),
        ("Mount Everest", "loc", "Mount Evereście"),
        ("Casablanca", "loc", "Casablance"),
        ("Nagoja", "gen", "Nagoi"),
        ("VAT", "loc", "VAT-cie"),
    ],
)
def test_only_the_head_of_another_name_declines(tagger, phrase, case, expected):
    assert tagger.inflect(phrase, case=case) == expected


@pytest.mark.parametrize(
    "place", ["Los Angeles", "San Francisco", "Buenos Aires", "Las Vegas", "Togo", "Fidżi", "Cali"]
)
def test_some_foreign_places_never_change(tagger, place):
    assert {tagger.inflect(place, case=case) for case in CASES} == {place}
    assert tagger.lemmatize_phrase(place) == place


@pytest.mark.parametrize(
    ("word", "base"),
    [
        ("Poznania", "Poznań"),
        ("Leszna", "Leszno"),
        ("Tarnobrzega", "Tarnobrzeg"),
        ("Siedlec", "Siedlce"),
        ("Dudy", "Duda"),
        ("Kujawy", "Kujawy"),
        ("Kamila", "Kamila"),
        ("Bielska", "Bielska"),
        ("Prawa", "Prawa"),
        ("Mario", "Mario"),
        ("Roberta", "Robert"),
    ],
)
def test_a_lone_word_is_the_best_known_of_the_names_that_it_may_be(tagger, word, base):
    assert tagger.lemmatize_phrase(word) == base


def test_an_invisible_word_after_a_title_is_kept(tagger):
    assert tagger.inflect("pani \u200b", case="acc") == "panią \u200b"


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("Rada UE", "Radą UE"),
        ("Rada Polityczna PiS", "Radą Polityczną PiS"),
        ("Katedra Prawa Cywilnego", "Katedrą Prawa Cywilnego"),
        ("Fundacja Dobra Wspólnego", "Fundacją Dobra Wspólnego"),
        ("Puchar Polski", "Pucharem Polski"),
        ("Bank Polski", "Bankiem Polskim"),
        ("FC Barcelona", "FC Barceloną"),
        ("Slavia Praga", "Slavią Praga"),
        ("Rapid Bukareszt", "Rapidem Bukareszt"),
    ],
)
def test_only_an_institutions_head_declines(nlp, name, form):
    assert nlp.inflect(name, case="ins") == form


@pytest.mark.parametrize(
    ("name", "instrumental"),
    [
        ("Zygmunt I Stary", "Zygmuntem I Starym"),
        ("Kazimierz II Sprawiedliwy", "Kazimierzem II Sprawiedliwym"),
        ("Robert „Litza” Friedrich", "Robertem „Litzą” Friedrichem"),
        ("Karl Mannheim", "Karlem Mannheimem"),
        ("John Denver", "Johnem Denverem"),
        ("Lech Poznań", "Lechem Poznań"),
        ("Tiger Woods", "Tigerem Woodsem"),
        ("Fernando Pessoa", "Fernandem Pessoą"),
        ("Alan García", "Alanem Garcíą"),
        ("Karel Poborský", "Karelem Poborskim"),
        ("Elle Fanning", "Elle Fanning"),
        ("Ilie Năstase", "Ilie Năstase"),
        ("Igi Świątek", "Igą Świątek"),
    ],
)
def test_each_part_of_a_name_is_told_from_its_lookalikes(tagger, name, instrumental):
    assert tagger.inflect(name, case="inst") == instrumental


def test_a_surname_is_no_run_on(tagger):
    assert [word.text for word in tagger("Enrique Peña Nieto").words] == [
        "Enrique",
        "Peña",
        "Nieto",
    ]


@pytest.mark.parametrize(
    ("phrase", "base"),
    [
        ("Markiem", "Marek"),
        ("koledze Markowi", "kolega Marek"),
        ("babci Agnieszce", "babcia Agnieszka"),
        ("trenerką Mają", "trenerka Maja"),
        ("pośle Wróblu", "poseł Wróbel"),
        ("kolegą Wilkiem", "kolega Wilk"),
        ("bracie Michale Polaku", "brat Michał Polak"),
        ("Wojtku Wronie", "Wojtek Wrona"),
        ("Filipie Gajdzie", "Filip Gajda"),
        ("Frankiem Baranem", "Franek Baran"),
        ("Frankiem Thompsonem", "Frank Thompson"),
        ("Nowak Jolancie", "Nowak Jolanta"),
        ("córce Urszuli", "córka Urszuli"),
    ],
)
def test_names_share_a_case_whatever_the_tagger_makes_of_them(tagger, phrase, base):
    assert tagger.lemmatize_phrase(phrase) == base


@pytest.mark.parametrize(
    ("name", "dative"),
    [
        ("Wróbel Janusz", "Wróblowi Januszowi"),
        ("Sowa Ewa", "Sowie Ewie"),
        ("Wilk Paulina", "Wilk Paulinie"),
        ("Pawlak Aleksandra", "Pawlak Aleksandrze"),
        ("KRUK JAN", "KRUKOWI JANOWI"),
        ("Huta Ferdynand", "Hucie Ferdynand"),
        ("Jezioro Gordon", "Jezioru Gordon"),
        ("Kopalnia Anna", "Kopalni Anna"),
    ],
)
def test_a_surname_may_come_first_as_in_a_register(tagger, name, dative):
    assert tagger.inflect(name, case="dat") == dative
