import pytest


@pytest.mark.parametrize(
    "marked",
    [
        "Spotkanie przesunięte z [10|2024-03-13T10:00] na [11:30|2024-03-13T11:30].",
        "Przesuwam spotkanie z [15:00|2024-03-13T15:00] na [16|2024-03-13T16:00].",
        "Przesunięto z [15.30|2024-03-13T15:30] na [17|2024-03-13T17:00].",
        "Zmiana godziny z [9|2024-03-13T09:00] na [11|2024-03-13T11:00].",
        "Przełóż [jutrzejszy|2024-03-14] mecz z [14|2024-03-14T14:00] na [16|2024-03-14T16:00].",
        "Pasuje ci [15|2024-03-13T15:00] czy [16:30|2024-03-13T16:30]?",
        "Spotkanie [10|2024-03-13T10:00]-[11:30|2024-03-13T11:30] w biurze.",
        "[Jutro 10|2024-03-14T10:00]-[11:30|2024-03-14T11:30] mam spotkanie.",
        "[sob. 9|2024-03-16T09:00]-[13.30|2024-03-16T13:30]",
    ],
)
def test_a_bare_number_beside_another_hour_is_one(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Przekładamy wizytę z 14 na 16.",
        "Przełożono mecz z [10|2024-03-10] na [17 marca|2024-03-17].",
        "Zmiana ceny z 10 na 11.30 zł.",
        "Zmiana ceny z 10.30 na 12",
        "[Dziś|2024-03-13] zmieniam liczbę gości z 10 na 12.",
        "[Jutro|2024-03-14] przenieś biurko z 10 na 12 piętro.",
        "[sobota|2024-03-16] 9-13.30 zł",
    ],
)
def test_other_pairs_of_numbers_are_no_hours(check, marked):
    check(marked)
