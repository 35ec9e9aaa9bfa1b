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


@pytest.mark.parametrize(
    "marked",
    [
        "Zysk w [Q3'23|2023-Q3] i [Q1/2024|2024-Q1] wzrósł.",
        "Zysk za [3Q/2023|2023-Q3], [2023Q4|2023-Q4] i [2024-H1|2024-H1].",
        "Plan na [FY2025|2025] i [FY26|2026].",
        "Audi Q3 ma żarówki H1/55W.",
        "Do [20 IX|2024-09-20] wyniki będą znane.",
        "Spotkamy się [5 XI rano|2024-11-05TMO].",
        "Przyjdę [jutro o 9.30|2024-03-14T09:30] albo [18.03 (pon.)|2024-03-18].",
        "Umówmy się na [śr. ok. 16|2024-03-13T16:00].",
        "Zużywa śr. ok. 16 litrów.",
        "Było to w II [niedzielę|xxxx-Wxx-7] Adwentu.",
        "Było to w III [niedzielę|xxxx-Wxx-7] Wielkiego Postu.",
        "Bal jest w [ostatnią sobotę|xxxx-Wxx-6] karnawału.",
    ],
)
def test_periods_of_reports_and_days_of_notices(check, marked):
    check(marked)
