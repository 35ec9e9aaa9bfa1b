"""Pairs like `15.10`, which may be a date, an hour or neither."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

DATES = [
    "Promocja potrwa od [1.10|2024-10-01] do [15.10|2024-10-15].",
    "Promocja potrwa od [5.05|2024-05-05] do [15.05|2024-05-15].",
    "Remont potrwa od [20.09|2024-09-20] do [15.10|2024-10-15].",
    "Bilety od [12.05|2024-05-12].",
    "Ślub odbędzie się [20.05|2024-05-20].",
    "Kurs ruszy od [1.10|2024-10-01].",
    "Urlop [13.07|2024-07-13] - [24.07|2024-07-24], potem wracam.",
    "Turnus: [01.07|2024-07-01]–[14.07|2024-07-14]",
    "Terminy: [12.04|2024-04-12], [19.04|2024-04-19] i [26.04|2024-04-26].",
    "Mam wolne między [12.04|2024-04-12] a [19.04|2024-04-19].",
    "[18.03|2024-03-18] – spotkanie z autorem",
    "A [25.03|2024-03-25] ci pasuje?",
    "Egzamin [3.04|2024-04-03], poprawka [17.04|2024-04-17].",
    "Wyjazd [23|2024-03-23]/[24.03|2024-03-24].",
    "Od [1.05|2024-05-01] do [3.05.2024|2024-05-03] nieczynne.",
    "Zebranie przełożono z [10.05|2024-05-10] na [17.05|2024-05-17].",
    "W [piątek 17.05|2024-05-17] jest zebranie.",
]
WITH_HOURS = [
    "Rejestracja trwa do [15.03|2024-03-15] do [godz. 23:59|2024-03-15T23:59].",
    "Zgłoszenia do [10.05|2024-05-10] do [12.30|2024-05-10T12:30].",
    "Zgłoszenia do [15.10|2024-10-15] do [12:00|2024-10-15T12:00].",
    "Dostawa [18.03|2024-03-18] między [8|2024-03-18T08:00] a [12|2024-03-18T12:00].",
    "Odbiór [18 marca|2024-03-18] od [8|2024-03-18T08:00] do [12|2024-03-18T12:00].",
    "Dostawa [18.03 rano|2024-03-18TMO].",
    "Spotkanie [12.04, 18.10|2024-04-12T18:10]",
]
HOURS = [
    "Lekcja trwa od [14.25|2024-03-13T14:25] do [15.10|2024-03-13T15:10].",
    "[Dziś|2024-03-13] pracuję do [15.10|2024-03-13T15:10].",
    "Pociąg jest o [12.04|2024-03-13T12:04].",
    "Nabożeństwo [7.05 rano|2024-03-13T07:05].",
    "W [piątek 12.10|2024-03-15T12:10] jest zebranie.",
    "Matematyka [8.10|2024-03-13T08:10]-[9.05|2024-03-13T09:05]",
    "Spotkanie trwało od [10.05|2024-03-13T10:05] do [11.10|2024-03-13T11:10].",
    "Pracuję od [7.10|2024-03-13T07:10] do [15.10|2024-03-13T15:10].",
    "Zadzwoń po [16.10|2024-03-13T16:10].",
    "Kursuje o [6.10|2024-03-13T06:10], [7.05|2024-03-13T07:05] i [8.10|2024-03-13T08:10].",
    "[11.40|2024-03-13T11:40]-[12.10|2024-03-13T12:10] obiad",
]
NEITHER = [
    "Ubuntu 22.04 działa lepiej niż 20.04.",
    "Nadal używam 3.10 w pracy.",
    "Python 3.11 i 3.12.",
    "Działa od wersji 1 do 3.11 włącznie.",
    "Kurs euro wzrósł do 4.10.",
    "Średnia ocen 4.05, kurs 4.12.",
    "Temperatura 25.04 stopnia.",
    "Iloraz to 15.06, a odchylenie 13.02.",
    "Mleko 3.09, chleb 14.09, masło 7.99",
    "Sprawa 123/22.03 czeka.",
    "1.01 Definicje\n1.02 Strony umowy",
    "6.9. Próbki bada się osobno.\n6.10. Wynik jest ostateczny.\n6.11. Koszty ponosi strona.",
]


@pytest.mark.parametrize("marked", DATES + WITH_HOURS + HOURS + NEITHER)
def test_the_text_around_a_pair_settles_it(check, marked):
    check(marked)


@pytest.mark.parametrize("marked", DATES[:5] + WITH_HOURS[:3])
def test_capitals_change_nothing(check, marked):
    check(marked, spell=str.upper)


def test_a_round_pair_that_would_name_a_near_day_is_a_date(check):
    check("Zadzwoń po [16.10|2024-10-16].", date="2024-10-09")


@given(st.lists(st.dates(date(2024, 4, 1), date(2024, 12, 31)), min_size=2, max_size=2))
def test_any_range_of_days_is_read_as_dates(times, days):
    first, last = sorted(days)
    found = times(f"Remont potrwa od {first.day}.{first:%m} do {last.day}.{last:%m}.")
    assert [(time.type, time.value[5:]) for time in found] == [
        ("DATE", f"{day:%m-%d}") for day in (first, last)
    ]


def test_a_long_list_of_pairs_is_read_whole(times):
    assert len(times("Terminy: " + "12.04, 19.04, " * 1000)) == 2000
