import pytest


@pytest.mark.parametrize(
    "marked",
    [
        "Ceny są o 2/3 niższe.",
        "Ceny spadły [wczoraj|2024-03-12] o 1/3.",
        "Saturacja O2 spadła.",
        "W świcie króla był lekarz.",
        "Dyżur trwa do [16 godzin|PT16H]. 5. Okres odpoczynku jest płatny.",
        "będę o[8|2024-03-13T08:00]",
    ],
)
def test_fractions_formulas_and_retinues_are_no_hours(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Utwór trwa 3:45.",
        "Czas trwania: 2:30",
        "Pobiegł 5 km w 22:30.",
        "Uzyskała 1:45,32 w finale.",
        "Stracił 2:15 do lidera.",
        "Biegam po płaskim, 5:30/km.",
        "Mapa 1:10 000.",
        "Wynik lepszy o 12.",
        "Odliczaj od 20 do 5.",
        "Przypisy od 22 do ².",
        "Różnią się o 1.",
        "Grają o 5. lokatę.",
        "Spotkanie trwa [10:00|2024-03-13T10:00]-[12:00|2024-03-13T12:00].",
        "Zajęte: [12:30|2024-03-13T12:30]",
        "Przerwa trwa do [12:30|2024-03-13T12:30].",
        "Jest też późniejszy o [18|2024-03-13T18:00].",
    ],
)
def test_lengths_ratios_and_differences_are_no_hours(check, marked):
    check(marked)
