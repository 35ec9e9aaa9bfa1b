import pytest


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("W poniedziałek jadę, a w piątek wracam.", "18 22"),
        ("Poniedziałek: zupa\nWtorek: ryba\nŚroda: kluski\nCzwartek: ryż", "18 19 20 21"),
        ("We wtorek o 9 dentysta, o 13 obiad, w środę o 10 basen.", "19 19 20"),
        ("W poniedziałek zamówiłem. W czwartek wysłali, a w piątek przyszła paczka.", "04 07 08"),
    ],
)
def test_weekdays_in_their_order_share_a_week(times, text, days):
    assert [time.value[8:10] for time in times(text)] == days.split()


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("W poniedziałek egzamin, więc w sobotę się uczę.", "18 16"),
        ("W poniedziałek euro kosztowało 4,3 zł, a w piątek 4,2 zł.", "11 08"),
        ("To był poniedziałek, a on spędził sobotę i niedzielę na rybach.", "11 09 10"),
        ("Poniedziałkowy termin zamienię na sobotę.", "18 16"),
        ("W poniedziałek wysłałem paczkę, w piątek dojdzie.", "11 15"),
    ],
)
def test_other_weekdays_are_each_the_nearest(times, text, days):
    assert [time.value[8:10] for time in times(text)] == days.split()
