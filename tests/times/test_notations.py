import pytest


@pytest.mark.parametrize(
    "marked",
    [
        "Czynne [7³⁰|2024-03-13T07:30]-[15³⁰|2024-03-13T15:30].",
        "Msza w [soboty o 10⁰⁰|xxxx-WXX-6T10:00].",
        "Start [jutro o godz. 10²⁰|2024-03-14T10:20].",
        "Jest w nim 10²⁰ atomów.",
        "Liczby od 10¹⁵ do 10²⁰ oraz 2¹⁰.",
        "Urząd czynny w [godz. 730|2024-03-13T07:30]-[1530|2024-03-13T15:30].",
        "Przyjmuje w godzinach od [800|2024-03-13T08:00] do [1400|2024-03-13T14:00].",
        "Zebranie [12 maja 2025 godz. 1900|2025-05-12T19:00] w sali.",
        "Czynne w [godz. 7 30|2024-03-13T07:30] - [15 30|2024-03-13T15:30].",
        "Przyjdź o [godz. 14 30 marca|2024-03-30T14:00].",
        "Emisja o [godz. 18:00|2024-03-13T18:00] - [1945|1945], czyli koniec wojny.",
        "Liczba godz. 1200, stawka za godz. 750.",
    ],
)
def test_raised_minutes_and_what_a_pdf_makes_of_them(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Rozmowa o [2pm|2024-03-13T14:00].",
        "Film trwa [2h30|PT2H30M].",
        "Film trwa [1h30min|PT1H30M] z napisami.",
        "Czynne od [14h30|2024-03-13T14:30].",
        "Wymagamy [5+ lat|P5Y] doświadczenia.",
        "Zniżka dla osób 60+ lat.",
        "Dawka: [3x/dobę|xxxx-xx-XX], potem [1 raz/tydz.|xxxx-WXX]",
        "Dostawa: [2024-W12|2024-W12] albo [tydz. 13/2024|2024-W13].",
        "W sezonie [23|2023]/[24|2024] grali lepiej.",
        "Obejrzałem sezon 10/12.",
        "Data urodzenia: [04 03 1985|1985-03-04]",
        "Podpisano [12 03 2024 r.|2024-03-12]",
        "Data wystawienia: [20240312|2024-03-12]",
        "Zamówienie 20240312, tel. 12 03 2024.",
        "[2019|2019]-obecnie: programista",
        "[03.2018|2018-03]-nadal: księgowa",
    ],
)
def test_shorthands_of_forms_and_adverts(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Wracamy [21-go wieczorem|2024-03-21TEV].",
        "Spotkanie będzie [17-go o 10|2024-03-17T10:00].",
        "Przyjadę [piętnastego o ósmej|2024-03-15T08:00].",
        "Wpadnę [pojutrze pod wieczór|2024-03-15TEV].",
        "Mróz chwyci w [nocy|2024-03-15TNI] z [pt.|2024-03-15] na [sob.|2024-03-16]",
        "[Wczoraj o 22|2024-03-12T22:00] zgasł prąd i nie było go do [6 rano|2024-03-13T06:00].",
    ],
)
def test_a_day_said_in_short_takes_its_hour(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Opublikowano [15 grudnia, 2021|2021-12-15] przez admina",
        "Anna [3 maja, 2019 o 10:15|2019-05-03T10:15] napisała",
        "Było to [15 grudnia|2023-12-15], 2000 osób wyszło na ulice.",
        "Pismo z [dnia 26.10 2016|2016-10-26] doręczono.",
        "Wpłać do [26.10|2024-10-26] 2000 zł.",
        "Pismo z [dnia 12,11,2023|2023-11-12] doręczono.",
        "Numery 12,11,2023 wygrały.",
    ],
)
def test_a_year_may_be_set_off_from_its_date(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Napięcie od 5 V do 12 V.",
        "Ładowanie do 14 V, potem mniej.",
        "Przełącz z 12 V na 24 V.",
        "Powiększenie do 10 X.",
        "Zapisy trwają do [24 V|2024-05-24].",
        "Akumulator kupiłem [12 V 2023|2023-05-12].",
    ],
)
def test_volts_are_no_days_of_may(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Opony 205/55 R16 i 225/45 R 17.",
        "Mam Windows 11 23H2.",
        "Film trwa [1h2min|PT1H2M] bez napisów.",
        "Sprzedam iPhone 6s i pakiet 3S.",
        "Czekaj [6s|PT6S] na start.",
        "Karta RTX 2060.",
        "Według PN-EN 1992-1-1.",
        "Wygrali 25:23, 25:20 i 15:12.",
        "Koncentrat rozcieńczyć 1:10.",
    ],
)
def test_a_size_a_release_or_a_ratio_is_no_time(check, marked):
    check(marked)
