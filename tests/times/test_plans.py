import pytest


@pytest.mark.parametrize(
    "marked",
    [
        "Wyjeżdżamy [28 grudnia|2024-12-28] i wracamy [3 stycznia|2025-01-03].",
        "Ślub mamy [28 grudnia|2024-12-28].",
        "Mam wizytę [5 listopada o 9|2024-11-05T09:00].",
        "Jestem po wizycie [5 listopada|2023-11-05].",
        "Jadę do pracy od [stycznia|2024-01] rowerem.",
    ],
)
def test_the_present_tense_may_tell_of_a_plan(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Kolacja o [19|2024-03-13T19:00], a o [dziewiątej|2024-03-13T21:00] film.",
        "Wpadnę koło [20|2024-03-13T20:00], najpóźniej o [wpół do dziewiątej|2024-03-13T20:30].",
        "[Wczoraj o 23|2024-03-12T23:00] zadzwonił, a o [drugiej|2024-03-13T02:00] przyjechał.",
        "Zamykamy o [18|2024-03-13T18:00], a otwieramy o [ósmej|2024-03-13T08:00].",
        "Kończę o [22|2024-03-13T22:00], a o [ósmej|2024-03-13T08:00] mam zajęcia.",
        "Kończę o [18|2024-03-13T18:00], a zaczynam o [8|2024-03-13T08:00].",
    ],
)
def test_an_hour_in_words_follows_the_one_before_it(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Jestem w biurze od [8|2024-03-13T08:00] do [16|2024-03-13T16:00].",
        "Kurier będzie między [10|2024-03-13T10:00] a [14|2024-03-13T14:00].",
        "W biurze pracuje od 8 do 16 osób.",
        "Jestem w biurze od 8 do ².",
        "Dostawa kosztuje od 9 do 15.",
        "Wyniki za [Q3|2023-Q3] były słabe.",
        "Odpadł w Q2.",
        "Zaktualizowałem Ubuntu z 20.04 do 22.04, a Pythona do 3.11.",
        "Zaktualizuj dane do [3.11|2024-11-03].",
        "Są pieniądze na trzynastą i czternastą emeryturę.",
        "Przyjdź na [trzynastą|2024-03-13T13:00] lub [czternastą|2024-03-13T14:00].",
    ],
)
def test_a_bare_number_is_a_time_only_by_its_neighbours(check, marked):
    check(marked)


def test_a_duration_moves_no_date_of_the_clause_before_it(check):
    check("Koniec będzie [21 czerwca|2024-06-21], za [rok|P1Y] już [27 czerwca|2025-06-27].")


def test_later_and_earlier_count_from_one_date(times):
    found = times("W 2019 r. zarobił 5 mln, rok wcześniej 3 mln, a rok później 7 mln.")
    assert [time.earliest.year for time in found] == [2019, 2018, 2020]


def test_an_hour_may_close_what_the_morning_opens(check):
    check("[Jutro|2024-03-14] od [rana|2024-03-14TMO] do [14|2024-03-14T14:00] nie będzie wody.")


def test_midnight_lies_between_two_days_in_a_row(times):
    first, second = times("O północy z czwartku na piątek.")[1:]
    assert (second.earliest - first.earliest).days == 1


def test_a_time_after_an_event_is_not_counted_from_the_day_of_writing(times):
    [found] = times("Po 8 latach wreszcie się uda.")
    assert (found.value, found.earliest, found.latest) == ("P8Y", None, None)


@pytest.mark.parametrize(
    "marked",
    [
        "Mogę po [16|2024-03-13T16:00], bo zajęcia mam do [15|2024-03-13T15:00].",
        "Mogę dopiero od [17|2024-03-13T17:00].",
        "Będę koło [18|2024-03-13T18:00], najpóźniej przed [19|2024-03-13T19:00].",
        "Kończę o [16|2024-03-13T16:00], więc od [17|2024-03-13T17:00] jestem wolna.",
        "Sklep otwieramy o [9|2024-03-13T09:00], a bułki są po 12 zł.",
        "Start o [10|2024-03-13T10:00], drużyny liczą do 12 osób.",
        "Mogę po 16 sztuk zapakować.",
        "Będę o [18|2024-03-13T18:00], a może po ²².",
    ],
)
def test_a_bare_number_may_be_an_hour_of_ones_day(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Spotkajmy się w [ten weekend|2024-W11-WE] albo w [następny|2024-W12-WE].",
        "W [tę sobotę|2024-03-16] nie mogę, ale w [przyszłą|2024-03-23] tak.",
        "W [ten piątek|2024-03-15] jadę w następną trasę.",
    ],
)
def test_an_adjective_takes_the_weekday_before_it(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Umowa obowiązuje do [31 grudnia|2024-12-31].",
        "Od [1 stycznia|2025-01-01] wchodzi nowy cennik.",
        "Promocja trwa do [10 marca|2024-03-10].",
        "Od [1 marca|2024-03-01] wchodzi nowy cennik.",
        "Ustawa powstała na [początku czerwca|2023-06].",
    ],
)
def test_what_lasts_or_starts_is_ahead_unless_it_is_just_over(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "text",
    [
        "Kupiłam kurtkę zimową i letnie opony.",
        "Zmiana opon na zimowe kosztuje 100 zł.",
        "Dziecko ma 2 lata i 4 miesiące.",
        "Głos ma Anna Nowak-Lipiec.",
    ],
)
def test_a_kind_of_goods_an_age_and_a_surname_are_no_times(check, text):
    check(text)


def test_a_surname_in_capitals_is_no_month(check):
    check("Wyniki: Paweł MAJ 45 pkt.")


@pytest.mark.parametrize(
    "marked",
    [
        "Ostatnio widziany w [niedzielę|2024-03-10] na rynku.",
        "Poprzednia wizyta w [maju|2023-05].",
        "Poprzednia umowa w [maju|2024-05] wygasa.",
        "Sprzedam rower kupiony w [maju|2023-05], jest jak nowy.",
        "Szukam kota zaginionego w [piątek|2024-03-08].",
        "Paczka nadana w [poniedziałek|2024-03-11] dojdzie w [piątek|2024-03-15].",
        "Z opublikowanych w [piątek|2024-03-08] danych wynika, że ceny rosną.",
        "Wnioski złożone w [piątek|2024-03-15] będą rozpatrzone.",
        "Mamy spotkanie umówione w [piątek|2024-03-15].",
        "Most ma być oddany w [maju|2024-05].",
        "Chcę mieć to zrobione w [piątek|2024-03-15].",
        "Życzę miło spędzonego [weekendu|2024-W11-WE].",
    ],
)
def test_a_participle_tells_of_the_past_unless_it_is_a_plan(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Po [niedzielnej|2024-03-10] awarii pociągi znów kursują.",
        "Po [piątkowym|2024-03-08] meczu trener jest spokojny.",
        "Ofiary [piątkowego|2024-03-08] wypadku są w szpitalu.",
        "Skutki [czwartkowej|2024-03-07] wichury widać w całym mieście.",
        "Wracając do naszej [poniedziałkowej|2024-03-11] rozmowy, przesyłam ofertę.",
        "Policja szuka sprawcy [sobotniego|2024-03-09] pobicia.",
        "To odpowiedź na [piątkowe|2024-03-08] słowa premiera.",
        "Przed [piątkowym|2024-03-15] meczem trener jest spokojny.",
        "Po [piątkowym|2024-03-15] meczu drużyna pojedzie na zgrupowanie.",
        "Bilety na [sobotni|2024-03-16] koncert są wyprzedane.",
    ],
)
def test_an_event_that_is_looked_back_on_is_in_the_past(check, marked):
    check(marked)
