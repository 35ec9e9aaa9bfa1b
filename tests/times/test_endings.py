import pytest


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Wyjeżdżam w piątek, wracam w środę.", "2024-03-15 2024-03-20"),
        ("Wyjeżdżam 10 lipca. Wracam w niedzielę.", "2024-07-10 2024-07-14"),
        ("Przyjadę 20 kwietnia, a wyjadę 23-go.", "2024-04-20 2024-04-23"),
        ("Przyjadę jutro i zostanę do środy.", "2024-03-14 2024-03-20"),
        ("Od jutra do środy mnie nie ma.", "2024-03-14 2024-03-20"),
        ("Prace ruszą w listopadzie, a skończą się w kwietniu.", "2024-11 2025-04"),
        ("Prace ruszą w październiku i potrwają do maja.", "2024-10 2025-05"),
        ("Wyjechał we wtorek i wrócił w sobotę.", "2024-03-05 2024-03-09"),
        ("Zaczęliśmy w lutym, skończyliśmy w listopadzie.", "2023-02 2023-11"),
        ("Będę w piątek wieczorem i zostanę do rana.", "2024-03-15TEV 2024-03-16TMO"),
        ("Z piątku na sobotę spadnie śnieg.", "2024-03-15 2024-03-16"),
    ],
)
def test_an_end_is_not_before_its_start(times, text, values):
    assert [time.value for time in times(text)] == values.split()


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Egzamin mam 20 kwietnia, a wracam w piątek.", "2024-04-20 2024-03-15"),
        ("Kurs rusza 20 kwietnia, zapisy do piątku.", "2024-04-20 2024-03-15"),
        ("Kurs rusza 20 kwietnia, a zapisy trwają do piątku.", "2024-04-20 2024-03-15"),
        ("Kurs rusza w maju, a nabór kończy się w kwietniu.", "2024-05 2024-04"),
        ("Wyjeżdżam w lipcu, więc wracam do treningów w kwietniu.", "2024-07 2024-04"),
        ("Zaczęliśmy w listopadzie, skończyliśmy w lutym.", "2023-11 2024-02"),
    ],
)
def test_a_date_that_ends_something_else_is_the_nearest(times, text, values):
    assert [time.value for time in times(text)] == values.split()
