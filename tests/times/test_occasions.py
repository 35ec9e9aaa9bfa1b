import pytest


@pytest.mark.parametrize(
    "marked",
    [
        "W Wigilię pracuję do [13|T13:00].",
        "W wigilie pracuje do [godz. 13|T13:00].",
        "W Wielką Sobotę święcenie pokarmów o [10:00|T10:00].",
        "We Wszystkich Świętych autobusy jeżdżą od [7:00|T07:00].",
        "Zapraszamy o [18:00|T18:00] w sylwestra.",
        "W dniu egzaminu przyjdź o [8|T08:00].",
        "Zwykle wstaję o [6:30|T06:30].",
        "W [dni robocze|xxxx-WXX-WD] czynne od [8:00|T08:00] do [16:00|T16:00].",
        "Sklep jest czynny do [22:00|T22:00] [codziennie|xxxx-xx-XX].",
        "W [weekend|2024-W11-WE] otwarte od [10:00|T10:00].",
        "W [przyszłym tygodniu|2024-W12] zaczynam o [6:00|T06:00].",
        "Od [czerwca|2024-06] placówka będzie czynna do [godz. 18|T18:00].",
        "Od [5|2024-07-05] do [7 lipca|2024-07-07] w [godz. 10|T10:00]-[18|T18:00] będzie jarmark.",
        "[Latem|xxxx-SU] wstaję o [5:00|T05:00].",
        "[Kilka dni|VAGUE] temu w [nocy|TNI] skradziono łódź.",
    ],
)
def test_an_hour_of_other_days_is_not_todays(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Jak zwykle spotykamy się o [18:00|2024-03-13T18:00].",
        "Zwykle jem o [13|T13:00], ale teraz zjem o [15|2024-03-13T15:00].",
        "Budżet na [2025 r.|2025] omówimy o [godz. 15|2024-03-13T15:00].",
        "W [tym tygodniu|2024-W11] kończę o [15:00|2024-03-13T15:00].",
        "[Cotygodniowe|xxxx-WXX] zebranie jest o [15:00|2024-03-13T15:00].",
        "Zmiana trwa od [22|2024-03-13T22:00] do [6|2024-03-14T06:00].",
        "W Wigilię było miło. Przyjdę o [15:00|2024-03-13T15:00].",
        "Msza w świątyni jest o [15:00|2024-03-13T15:00].",
    ],
)
def test_other_hours_stay_todays(check, marked):
    check(marked)


def test_a_holiday_that_is_asked_for_gives_its_day(check):
    check("W [Wigilię|2024-12-24] będę pracować do [godz. 13|2024-12-24T13:00].", holidays=True)


@pytest.mark.parametrize(
    "marked",
    [
        "Zgłoszenia do [północy|2024-03-31T24:00] [31 marca|2024-03-31].",
        "Od [północy|2024-04-01T00:00] [1 kwietnia|2024-04-01] prąd będzie droższy.",
        "Od [północy|2024-03-13T00:00] obowiązują nowe przepisy.",
        "Od [północy|2024-03-13T24:00] będzie obowiązywać zakaz.",
        "Cisza trwa od [północy|2024-03-15T24:00] z [piątku|2024-03-15] na [sobotę|2024-03-16].",
        "Zaczną o [północy|2024-03-13T24:00] czasu polskiego.",
        "[Jutro|2024-03-14] od północy napłynie chłodne powietrze.",
        "Działka graniczy od północy z lasem.",
    ],
)
def test_midnight_is_told_from_the_north(check, marked):
    check(marked)


def test_a_small_hour_after_a_night_is_before_dawn(times):
    assert times("Gramy w nocy z piątku na sobotę o drugiej.")[-1].value == "2024-03-16T02:00"
