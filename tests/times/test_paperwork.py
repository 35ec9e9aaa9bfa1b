import pytest


@pytest.mark.parametrize(
    "marked",
    [
        "Faktura nr 15/03/2024 z [15.03.2024|2024-03-15].",
        "Przesyłam FV/12/03/2024, FV 1/02/2024 i PZ-12-03-2024.",
        "Dotyczy sprawy 5/01/2024/ZP.",
        "Umowa z [12/03/2024|2024-03-12] wygasła.",
        "Urlop: [01/03/2024|2024-03-01]-[05/03/2024|2024-03-05].",
    ],
)
def test_the_number_of_a_document_is_no_date(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Termin płatności: [27.03|2024-03-27]",
        "Deadline to [15.04|2024-04-15], premiera [20.04|2024-04-20].",
        "Termin [10.05|2024-05-10], cena 12.05.",
        "Karta jest ważna do [12/26|2026-12].",
        "Data ważności: [03/25|2025-03].",
        "Raport za [1H23|2023-H1].",
        "Staż to [5 lat, 3 miesiące i 2 dni|P5Y3M2D].",
    ],
)
def test_deadlines_and_terms(check, marked):
    check(marked)
