import random

import pytest


@pytest.mark.parametrize(
    "marked",
    [
        "Wysłano: [Mon, 21 Oct 2024 10:15:00|2024-10-21T10:15:00]",
        "On [Tue, Oct 22, 2024 at 9:05 AM|2024-10-22T09:05] Jan Kowalski wrote:",
        "Zaksięgowano [22-OCT-2024|2024-10-22].",
        "Zaksięgowano [22-Oct-24|2024-10-22].",
        "Termin: [3 March 2025|2025-03-03]",
        "Miejsce 5 Jan 2000 zł",
        "Theresa May 12 razy odmówiła.",
    ],
)
def test_an_english_month_counts_with_its_day_and_year(check, marked):
    check(marked)


def test_stamps_anywhere_keep_their_offsets(times):
    rng = random.Random(0)
    pieces = "Mon Oct May 0 3 31 45 24 202 2024 99999999999 10:15 at ,".split()
    found = 0
    for _ in range(600):
        parts = [rng.choice(["3", "31", "45", "Mon"]), "Oct", *rng.choices(pieces, k=3)]
        text = "".join(part + rng.choice([" ", " ", "-", ", "]) for part in parts)
        for time in times(text):
            assert text[time.start : time.end] == time.text, text
            found += "Oct" in time.text
    assert found > 5
