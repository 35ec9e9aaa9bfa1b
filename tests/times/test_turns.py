import pytest

YESTERDAY, TOMORROW = "[Wczoraj|2024-03-12]", "[Jutro|2024-03-14]"


@pytest.mark.parametrize(
    "marked",
    [
        f"{YESTERDAY} zamówiłem kanapę, kurier będzie o [14|2024-03-13T14:00].",
        f"{YESTERDAY} zamówiłem kanapę. Przywiozą ją [wieczorem|2024-03-13TEV].",
        f"{YESTERDAY} byłem u lekarza, a o [18|2024-03-13T18:00] mam trening.",
        "W [piątek|2024-03-08] zepsuła się pralka, serwisant przyjdzie po [16|2024-03-13T16:00].",
        f"{TOMORROW} mam egzamin, a wstałem o [5|2024-03-13T05:00].",
        f"{TOMORROW} jadę do Krakowa. [Rano|2024-03-13TMO] kupiłem bilet.",
        f"{TOMORROW} przyjadą, [wczoraj|2024-03-12] dzwonili. Będą o [8|2024-03-14T08:00].",
    ],
)
def test_an_hour_is_on_no_day_that_its_verb_rules_out(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        f"{YESTERDAY} pisał, że będzie o [14|2024-03-12T14:00].",
        f"{YESTERDAY} powiedział: „Przyjdę o [14|2024-03-12T14:00]”.",
        f"{YESTERDAY} dzwonił i obiecał przyjść o [15|2024-03-12T15:00].",
        f"{YESTERDAY} poszedłem do kina. O [22|2024-03-12T22:00] wychodzę, a tu leje.",
        f"{TOMORROW} mam egzamin. Miał być o [10|2024-03-14T10:00].",
        f"{TOMORROW} gramy. Umówiliśmy się o [10|2024-03-14T10:00].",
        "[1 maja 1952|1952-05-01] był ciepły. Pochód ruszy o [10|1952-05-01T10:00].",
    ],
)
def test_reported_and_arranged_hours_keep_their_day(check, marked):
    check(marked)


def test_the_next_clause_does_not_make_a_past_verb_future(check):
    check("W [piątek|2024-03-08] padało, będzie mokro.")
    check("W [piątek|2024-03-15] będzie mocno padało.")
