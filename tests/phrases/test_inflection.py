import pytest

import bocian


@pytest.mark.parametrize(
    ("phrase", "case", "expected"),
    [
        ("rada nadzorcza", "ins", "radą nadzorczą"),
        ("rada nadzorcza", "inst", "radą nadzorczą"),
        ("RADA NADZORCZA", "Loc", "RADZIE NADZORCZEJ"),
        ("radzie nadzorczej", "gen", "rady nadzorczej"),
        ("Polska", "loc", "Polsce"),
        ("Niemcy", "loc", "Niemczech"),
        ("Włochy", "loc", "Włoszech"),
        ("Warszawy", "loc", "Warszawie"),
        ("Nowy Targ", "loc", "Nowym Targu"),
        ("Bielsko-Biała", "loc", "Bielsku-Białej"),
        ("Związek Radziecki", "gen", "Związku Radzieckiego"),
        ("Politechnika Śląska", "gen", "Politechniki Śląskiej"),
        ("historia Śląska", "gen", "historii Śląska"),
        ("Narodowy Bank Polski", "loc", "Narodowym Banku Polskim"),
        (
            "Wojewódzki Sąd Administracyjny w Opolu",
            "dat",
            "Wojewódzkiemu Sądowi Administracyjnemu w Opolu",
        ),
        (
            "Ministerstwo Nauki i Szkolnictwa Wyższego",
            "loc",
            "Ministerstwie Nauki i Szkolnictwa Wyższego",
        ),
        ("Prawo i Sprawiedliwość", "inst", "Prawem i Sprawiedliwością"),
        ("piwnica domu", "loc", "piwnicy domu"),
        ("dysk twardy", "loc", "dysku twardym"),
        ("bardzo duży czarny pies", "acc", "bardzo dużego czarnego psa"),
        ("biało-czerwona flaga", "acc", "biało-czerwoną flagę"),
        ("ulica Długa", "loc", "ulicy Długiej"),
        ("ulica Sienkiewicza", "loc", "ulicy Sienkiewicza"),
        ("II wojna światowa", "gen", "II wojny światowej"),
        ("Jan Kowalski", "voc", "Janie Kowalski"),
        ("Donald Tusk", "inst", "Donaldem Tuskiem"),
        ("Anna Nowak", "dat", "Annie Nowak"),
        ("Anna Kowalska", "dat", "Annie Kowalskiej"),
        ("Maria Skłodowska-Curie", "gen", "Marii Skłodowskiej-Curie"),
        ("prezydent Andrzej Duda", "dat", "prezydentowi Andrzejowi Dudzie"),
        ("pani Anna Nowak", "acc", "panią Annę Nowak"),
        ("prof. Jan Miodek", "gen", "prof. Jana Miodka"),
        ("Emmanuel Macron", "loc", "Emmanuelu Macronie"),
        ("John Kennedy", "gen", "Johna Kennedy'ego"),
        ("ZUS", "loc", "ZUS-ie"),
        ("program", "gen", "programu"),
        ("lot", "gen", "lotu"),
        ("sen", "dat", "snowi"),
        ("policzek", "inst", "policzkiem"),
        ("odprawa celna", "gen", "odprawy celnej"),
        ("dzień roboczy", "dat", "dniowi roboczemu"),
        ("pas", "inst", "pasem"),
        ("PKP", "gen", "PKP"),
        ("pliki tekstowe", "gen", "plików tekstowych"),
        ("pięć plików", "inst", "pięcioma plikami"),
        ("dwie książki", "loc", "dwóch książkach"),
        ("szybko", "gen", "szybko"),
        ("www.example.pl/strona", "gen", "www.example.pl/strona"),
    ],
)
def test_cases(tagger, phrase, case, expected):
    assert tagger.inflect(phrase, case=case) == expected


@pytest.mark.parametrize(
    ("phrase", "options", "expected"),
    [
        ("plik", {"count": 0}, "0 plików"),
        ("plik", {"count": 1}, "1 plik"),
        ("plik", {"count": 5}, "5 plików"),
        ("plik", {"count": 12}, "12 plików"),
        ("plik", {"count": 21}, "21 plików"),
        ("plik", {"count": 2.5}, "2,5 pliku"),
        ("nowa wiadomość", {"count": 22}, "22 nowe wiadomości"),
        ("nowa wiadomość", {"count": 1, "case": "acc"}, "1 nową wiadomość"),
        ("nowy plik", {"count": 5, "case": "loc"}, "5 nowych plikach"),
        ("użytkownik", {"count": 3}, "3 użytkowników"),
        ("rok", {"count": 5}, "5 lat"),
        ("złoty", {"count": 5}, "5 złotych"),
        ("shitposterka", {"count": 5}, "5 shitposterek"),
        ("dobry człowiek", {"number": "pl"}, "dobrzy ludzie"),
        ("małe dzieci", {"number": "sg", "case": "dat"}, "małemu dziecku"),
        ("stare drzwi", {"number": "sg", "case": "gen"}, "starych drzwi"),
    ],
)
def test_numbers_and_counts(tagger, phrase, options, expected):
    assert tagger.inflect(phrase, **options) == expected


def test_forms(tagger):
    forms = tagger.forms("rada nadzorcza")
    assert len(forms) == 14
    assert (forms["sg:voc"], forms["pl:inst"]) == ("rado nadzorcza", "radami nadzorczymi")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"case": "ablative"}, "unknown case 'ablative'; choose among nom, gen"),
        ({"number": "dual"}, "unknown number"),
        ({"count": "5"}, "count must be a number"),
        ({"count": float("nan")}, "count must be a number"),
        ({"count": 2, "number": "sg"}, "not both"),
    ],
)
def test_bad_options(tagger, options, message):
    with pytest.raises(bocian.InputError, match=message):
        tagger.inflect("plik", **options)


@pytest.mark.parametrize(
    ("noun", "cell", "form"),
    [
        ("uczeń", "pl:gen", "uczniów"),
        ("autor", "pl:nom", "autorzy"),
        ("koszt", "pl:nom", "koszty"),
        ("oko", "pl:gen", "oczu"),
        ("biolog", "pl:nom", "biolodzy"),
        ("amator", "pl:nom", "amatorzy"),
        ("profesor", "pl:nom", "profesorowie"),
        ("marsz", "sg:gen", "marszu"),
        ("fotel", "sg:gen", "fotela"),
        ("laptop", "sg:gen", "laptopa"),
        ("SMS", "sg:gen", "SMS-a"),
        ("klauzula", "pl:gen", "klauzul"),
        ("policzek", "pl:gen", "policzków"),
        ("odnowa", "sg:loc", "odnowie"),
        ("frank", "pl:nom", "franki"),
        ("państwo", "sg:loc", "państwie"),
        ("Państwo", "pl:dat", "Państwu"),
    ],
)
def test_of_two_forms_in_the_dictionary_the_usual_one_is_given(nlp, noun, cell, form):
    assert nlp.forms(noun)[cell] == form


@pytest.mark.parametrize(
    ("phrase", "case", "expected"),
    [
        ("mój dom", "gen", "mojego domu"),
        ("podstawa prawa", "loc", "podstawie prawa"),
        ("takie chwile", "gen", "takich chwil"),
        ("pracownicy swojej kancelarii", "inst", "pracownikami swojej kancelarii"),
        ("szungitowa gleba", "loc", "szungitowej glebie"),
        ("dane geolokalizacyjne", "gen", "danych geolokalizacyjnych"),
        ("Rzeczpospolita Polska", "gen", "Rzeczypospolitej Polskiej"),
        ("Suski", "gen", "Suskiego"),
        ("Gongadze", "gen", "Gongadzego"),
        ("Zamojszczyzna", "loc", "Zamojszczyźnie"),
        ("Sankt Petersburg", "loc", "Sankt Petersburgu"),
        ("KSeF", "gen", "KSeF"),
    ],
)
def test_a_phrase_declines_as_people_write_it(nlp, phrase, case, expected):
    assert nlp.inflect(phrase, case=case) == expected
