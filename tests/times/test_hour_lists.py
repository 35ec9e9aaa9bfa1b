import pytest
from hypothesis import given
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("Tabletki biorę o 8, 14 i 20.", "08:00 14:00 20:00"),
        ("Msze o godz. 7, 9, 11 i 18.", "07:00 09:00 11:00 18:00"),
        ("Autobusy odjeżdżają o 6:15, 7, 8:30 i 10.", "06:15 07:00 08:30 10:00"),
        ("Seanse: 12:00, 14:30, 17 i 20.", "12:00 14:30 17:00 20:00"),
        ("Wolne terminy: 9, 10:30 i 12.", "09:00 10:30 12:00"),
        ("O 9 albo 10.", "09:00 10:00"),
        ("O 9 i 11 są wykłady.", "09:00 11:00"),
        ("Odjazdy o 6, 7 i 8 wieczorem.", "18:00 19:00 20:00"),
        ("Karmienie o ósmej, dwunastej i szesnastej.", "08:00 12:00 16:00"),
        ("Będę koło 17-18.", "17:00 18:00"),
        ("Czynne w godz. 8-12 i 14-18.", "08:00 12:00 14:00 18:00"),
        ("Przyjmuję od 8 do 12, potem od 14 do 18.", "08:00 12:00 14:00 18:00"),
        ("Zmiany: 6-14, 14-22, 22-6.", "06:00 14:00 14:00 22:00 22:00 06:00"),
        ("Pracuję 7-15.", "07:00 15:00"),
        ("Przerwa 12-13 w stołówce.", "12:00 13:00"),
        ("Czynne 20-4.", "20:00 04:00"),
        ("O 9 dentysta, o 13 obiad, o 15 mama wraca.", "09:00 13:00 15:00"),
        ("Grają o 7 miejsce.", ""),
        ("Start o 9:00, 15 osób.", "09:00"),
        ("Start o 9:00, 15 przyszło.", "09:00"),
        ("Start o 9:00, 20. edycja.", "09:00"),
        ("Zgłoszenia do 12:00, 15-20 osób.", "12:00"),
        ("Była o ósmej, dziesiąta w kolejce.", "08:00"),
        ("O 10 w sali, dzieci od 7 do 12.", "10:00"),
        ("Wzrost o 5, 10 i 15 procent.", ""),
        ("Chodzi o 5, 7 i 9.", ""),
        ("Dali o 2, 3 więcej.", ""),
        ("Do przerwy 10-12.", ""),
        ("Zmiana 10-12.", ""),
        ("Praca 10-12 stron.", ""),
    ],
)
def test_rising_numbers_that_count_nothing_are_a_list_of_hours(times, text, hours):
    assert [time.value[-5:] for time in times(text)] == hours.split()


@pytest.mark.parametrize(
    "marked",
    [
        "Mogę [jutro o 9|2024-03-14T09:00], [10|2024-03-14T10:00] albo [11|2024-03-14T11:00].",
        "W [soboty o 9|xxxx-WXX-6T09:00], [11|xxxx-WXX-6T11:00] i [13|xxxx-WXX-6T13:00].",
        "[Jutro o 9|2024-03-14T09:00], [10.04 o 12|2024-04-10T12:00].",
        "Koncert będzie o [18|2024-07-22T18:00], [22 lipca|2024-07-22].",
    ],
)
def test_listed_hours_share_their_day_and_take_no_date_for_an_hour(check, marked):
    check(marked)


@given(
    st.sets(st.tuples(st.integers(6, 23), st.sampled_from([0, 0, 30])), min_size=2, max_size=6),
    st.sampled_from([" i ", " lub ", " oraz ", ", "]),
)
def test_every_hour_of_a_timetable_is_found(times, clocks, link):
    *firsts, last = (f"{h}:{m}" if m else str(h) for h, m in sorted(clocks))
    found = times(f"Odjazdy o godz. {', '.join(firsts)}{link}{last}.")
    assert [time.value for time in found] == [
        f"2024-03-13T{h:02}:{m:02}" for h, m in sorted(clocks)
    ]
