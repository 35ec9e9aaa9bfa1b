import pytest


@pytest.mark.parametrize(
    "marked",
    [
        "Umowa na [12|P12M], [24|P24M] lub [36 miesięcy|P36M].",
        "Kara [5|P5Y], [10|P10Y], [15 lat|P15Y] więzienia.",
        "Po [trzech|P3M], [sześciu|P6M] i [dwunastu miesiącach|P12M].",
        "Obligacje [2-|P2Y], [3-|P3Y] i [10-letnie|P10Y].",
        "Potrwa [godzinę|PT1H], [dwie|PT2H].",
        "[Rok|P1Y] lub [dwa|P2Y] temu.",
        "Za [godzinę|PT1H] lub [półtorej|PT1.5H].",
        "Czekał [godzinę|PT1H], dwie siostry też.",
        "Grupa 3, [10|PT10M]-[15 minut|PT15M].",
        "Dzieci w wieku 3, 5 i 7 lat.",
        "Okres: 3/6/12 miesięcy.",
    ],
)
def test_listed_lengths_share_their_unit(check, marked):
    check(marked)


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Wrócę za 2-3 dni.", "2024-03-15 2024-03-16"),
        ("Będzie za tydzień lub dwa.", "2024-03-20 2024-03-27"),
        ("Boli od 2-3 dni.", "2024-03-11 2024-03-10"),
        (
            "Zabieg 1 marca. Kontrola po 3, 6 i 12 dniach.",
            "2024-03-01 2024-03-04 2024-03-07 2024-03-13",
        ),
        ("Trwa od 2 do 3 dni.", ""),
        ("Zapłacił za 2-3 dni.", ""),
    ],
)
def test_listed_lengths_count_from_one_date(times, text, days):
    assert [str(time.earliest.date()) for time in times(text) if time.earliest] == days.split()


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("Podlewać co 2-3 dni.", "SET SET"),
        ("Brać co 4, 6 lub 8 godzin.", "SET SET SET"),
        ("Dzwoni raz na 2-3 tygodnie.", "SET SET"),
        ("Jedzie pierwszy raz na 2-3 tygodnie.", "DURATION DURATION"),
        ("Tyle samo co 2-3 lata temu.", "DURATION DURATION"),
    ],
)
def test_listed_lengths_recur_together(times, text, kinds):
    assert [time.type for time in times(text)] == kinds.split()


def test_an_hour_that_may_be_a_length_does_not_join_the_two(times):
    found = times("Spotkanie od godz. 9 do 10 lub 15 minut dłużej.")
    assert (found[0].value, found[-1].value) == ("2024-03-13T09:00", "PT15M")


@pytest.mark.parametrize(
    "marked",
    [
        "W [styczniu|2023-01], [lutym|2023-02] oraz [marcu ubiegłego roku|2023-03].",
        "To był [listopad|2022-11], [grudzień 2022 r.|2022-12]",
        "Pasuje mi [pon.|2024-03-18], [wt.|2024-03-19] albo [czw.|2024-03-21]",
        "Trening [pon|2024-03-18]/[śr|2024-03-20] [18:00|T18:00]-[19:30|T19:30].",
        "[Poniedziałek|2024-03-18], [środa|2024-03-20]: [8:00|T08:00]-[16:00|T16:00].",
        "W [tym|2024] i w [przyszłym roku|2025] będzie drożej.",
        "W [ubiegłym|2024-W10] i [obecnym tygodniu|2024-W11].",
        "Od [1|xxxx-XX-01] do [15 każdego miesiąca|xxxx-XX-15].",
        "W [pierwszym|2024-W14] lub [drugim tygodniu kwietnia|2024-W15].",
        "Wiatr pn. i pn.-zach., śr. 5 m/s.",
        "Książka wyszła we [wtorek|2024-03-12], pt. „Lalka”.",
    ],
)
def test_listed_dates_share_their_week_month_or_year(check, marked):
    check(marked)
