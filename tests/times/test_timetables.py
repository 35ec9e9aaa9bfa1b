import pytest


@pytest.mark.parametrize("spell", [str, str.lower])
@pytest.mark.parametrize(
    "marked",
    [
        "Otwarte w [soboty 10:00|xxxx-WXX-6T10:00]-[14:00|xxxx-WXX-6T14:00].",
        "Czynne w [niedziele 10|xxxx-WXX-7T10:00]-[14|xxxx-WXX-7T14:00].",
        "Dyżury: [poniedziałki 10:00|xxxx-WXX-1T10:00]-[12:00|xxxx-WXX-1T12:00], "
        "[czwartki 14:00|xxxx-WXX-4T14:00].",
        "[Środy: 9.00|xxxx-WXX-3T09:00]-[12.00|xxxx-WXX-3T12:00]",
        "Msze w [niedziele o 7:00|xxxx-WXX-7T07:00], [9:00|xxxx-WXX-7T09:00] i "
        "[11:00|xxxx-WXX-7T11:00], w [dni powszednie o 18:00|xxxx-WXX-WDT18:00].",
        "Infolinia działa w [dni robocze 8|xxxx-WXX-WDT08:00]-[16|xxxx-WXX-WDT16:00].",
        "Wysyłamy w [każdy dzień roboczy|xxxx-WXX-WD].",
        "Wyślemy w [3 dni robocze|P3D].",
        "Przyjdę w [niedziele o 12|2024-03-17T12:00].",
        "Będę od [soboty 9:00|2024-03-16T09:00].",
        "Sklep jest zamkniety w [niedziele|xxxx-WXX-7] i swieta.",
        "Pracuje we wszystkie [niedziele|xxxx-WXX-7].",
        "Dostał piątki 3-4 razy.",
    ],
)
def test_hours_recur_with_their_days(check, marked, spell):
    check(marked, spell)


@pytest.mark.parametrize(
    "marked",
    [
        "Będę w [czwartek 9:00|2024-03-14T09:00]-[17:00|2024-03-14T17:00], "
        "w [piątek 10:00|2024-03-15T10:00]-[14:00|2024-03-15T14:00].",
        "O [17:00, w sobotę|2024-03-16T17:00], zaczyna się mecz.",
    ],
)
def test_an_hour_does_not_take_the_day_of_the_next_row(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Kurier przyjedzie między [10|2024-03-13T10:00] a [14|2024-03-13T14:00].",
        "Przyjedzie między 10 a 14 osób.",
        "[Godz. 9.00|2024-03-13T09:00] – rejestracja, [12.00|2024-03-13T12:00] – przerwa.",
    ],
)
def test_hours_of_deliveries_and_agendas(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Ważne do: [12/2026|2026-12].",
        "Termin ważności: [12/2026|2026-12]",
        "Ważność karty [12/26|2026-12]",
        "Ważna karta [12/26|2026-12]",
        "Ważna uchwała 12/2026 weszła w życie.",
        "Ważna uchwała: 12/2026.",
        "Wpadnę w [pt.|2024-03-15] do ciebie.",
        "Będziesz w [pt|2024-03-15]?",
        "Leży w pn. części kraju.",
    ],
)
def test_an_expiry_after_a_colon_and_a_short_weekday_with_no_hour(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Biuro czynne [pn|2024-03-18]-[pt|2024-03-22] [8|T08:00]-[16|T16:00].",
        "[pon.|2024-03-18]-[pt.|2024-03-22]: [10:00|T10:00]-[18:00|T18:00]",
        "od [poniedziałku|2024-03-18] do [piątku|2024-03-22] [8.00|T08:00]-[16.00|T16:00]",
        "[sob.|2024-03-16] i [niedz.|2024-03-17] [10|T10:00]-[14|T14:00]",
        "Działa [7 dni|P7D] w tygodniu, w [godz. 7|T07:00]-[22|T22:00].",
        "Od [piątku 18:00|2024-03-15T18:00] do [niedzieli 20:00|2024-03-17T20:00].",
        "Wiatr pn. i pn.-zach.",
    ],
)
def test_the_hours_of_several_days_are_on_none_of_them(check, marked):
    check(marked)


def test_a_closing_hour_does_not_join_the_next_day(check):
    check(
        "[Sobota 10:00|2024-03-16T10:00]-[14:00|2024-03-16T14:00], "
        "[niedziela|2024-03-17] nieczynne."
    )
    check("Warsztaty [10:00|2024-03-16T10:00]-[14:00|2024-03-16T14:00], [sobota|2024-03-16].")


def test_a_wednesday_among_hours_is_no_average(nlp):
    assert "środa" in nlp("Dyżury: pon. 9-11, śr. 13-15, pt. 8-10.").terms()
    assert "średnio" in nlp("Waży 10-20, śr. 13-15 kg.").terms()
