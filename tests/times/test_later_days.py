import pytest


@pytest.mark.parametrize(
    "marked",
    [
        "Będę o [15|2024-03-13T15:00], a [jutro o 9|2024-03-14T09:00].",
        "Spotkanie jest o [15|2024-03-13T15:00], a [jutro|2024-03-14] mam wolne.",
        "Zadzwoń o [15|2024-03-13T15:00] bo [jutro|2024-03-14] wyjeżdżam.",
        "Kończę o [16|2024-03-13T16:00], [jutro|2024-03-14] mam wolne.",
        "Kończę o [16|2024-03-13T16:00], w [piątek o 14|2024-03-15T14:00].",
        "O [15:30|2024-03-13T15:30] ogłoszono, że [jutro|2024-03-14] nie ma lekcji.",
        "Zaczniemy [po południu|2024-03-13TAF], bo [jutro|2024-03-14] są głosowania.",
    ],
)
def test_an_hour_is_not_on_the_day_of_a_later_clause(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Zebranie zaczyna się o [15|2024-03-22T15:00], w [piątek 22 marca|2024-03-22].",
        "O [15|2024-03-15T15:00], w auli, odbędzie się w [piątek|2024-03-15] zebranie.",
        "Kurier przyjedzie między [9|2024-03-15T09:00] a [12|2024-03-15T12:00] dopiero w "
        "[piątek|2024-03-15].",
    ],
)
def test_an_hour_is_on_a_later_day_of_its_own_clause(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Czynne [10|T10:00]-[18|T18:00], w [sobotę 9|2024-03-16T09:00]-[13|2024-03-16T13:00].",
        "Czynne [10|T10:00]-[18|T18:00], [niedziela|2024-03-17] nieczynne.",
        "Sklep czynny od [6|T06:00] do [22|T22:00], a w [niedzielę|2024-03-17] od "
        "[9|2024-03-17T09:00] do [18|2024-03-17T18:00].",
    ],
)
def test_hours_before_a_weekdays_own_are_those_of_the_other_days(check, marked):
    check(marked)
