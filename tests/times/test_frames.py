import random
from datetime import date, timedelta

import pytest

WEEKDAYS = "poniedziałek wtorek środę czwartek piątek sobotę niedzielę".split()


@pytest.mark.parametrize(
    "marked",
    [
        "W [przyszłym tygodniu|2024-W12] mogę we [wtorek|2024-03-19] albo w [środę|2024-03-20].",
        "W [zeszłym tygodniu|2024-W10] byłem tam w [poniedziałek|2024-03-04].",
        "Za [dwa tygodnie|P2W] mam wolne w [czwartek|2024-03-28] i [piątek|2024-03-29].",
        "W [przyszłym tygodniu|2024-W12] jadę na [weekend|2024-W12-WE].",
        "W [zeszłym roku|2023] w [styczniu|2023-01] i w [lutym|2023-02] było zimno.",
        "W [2025 r.|2025] waloryzacja odbędzie się w [marcu|2025-03] i we [wrześniu|2025-09].",
        "[Rok|P1Y] temu kupiliśmy dom w [lutym|2023-02].",
        "Projekt był w [zeszłym roku|2023], [17 lutego|2023-02-17], omawiany.",
        "W [czerwcu|2024-06] mam urlop od [10-go|2024-06-10].",
        "W [przyszły wtorek|2024-03-19] jadę, a w [czwartek|2024-03-21] wracam.",
        "Przełóżmy to na [przyszły tydzień|2024-W12]. Może [środa|2024-03-20]?",
        "Plan na [przyszły tydzień|2024-W12]:\n[środa|2024-03-20] – wyjazd\n"
        "[piątek|2024-03-22] – wolne\n\nW [czwartek|2024-03-14] przyślę szczegóły.",
    ],
)
def test_a_period_holds_the_dates_after_it(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "W [zeszłym roku|2023] kupił dom, a w [lutym|2024-02] się wprowadził.",
        "W [zeszłym roku|2023] w [maju|2023-05] kupił dom, a w [lutym|2024-02] się wprowadził.",
        "W [zeszłym roku|2023] inflacja wyniosła 11 proc., a w [styczniu|2024-01] 3,9 proc.",
        "W [zeszłym roku|2023] sprzedaż była wyższa niż w [styczniu|2024-01].",
        "W [zeszłym roku|2023] przełożono start na [maj|2024-05].",
        "Udział w igrzyskach w [2028 r.|2028] potwierdzi w [maju|2024-05].",
        "Plan na [przyszły tydzień|2024-W12] ustalimy w [piątek|2024-03-15].",
        "W [przyszłym tygodniu|2024-W12] mam egzamin, więc w [czwartek|2024-03-14] się uczę.",
        "Wrócę w [przyszłym tygodniu|2024-W12]. W [piątek|2024-03-15] mam egzamin.",
        "W [zeszłym tygodniu|2024-W10] przedłużono termin do [piątku|2024-03-15].",
        "W [tym tygodniu|2024-W11] nie mogę, może w [poniedziałek|2024-03-18]?",
    ],
)
def test_another_clause_counts_from_the_day_of_writing(check, marked):
    check(marked)


def test_a_short_event_holds_the_weekdays_that_it_has(check):
    event = "Festiwal potrwa od [5|2024-07-05] do [7 lipca|2024-07-07]. "
    check(event + "W [sobotę|2024-07-06] zagra Hey. W [poniedziałek|2024-03-18] ruszy sprzedaż.")
    check(event + "W [piątek|2024-03-08] ogłoszono program.")


@pytest.mark.parametrize("seed", range(20))
def test_a_weekday_is_in_its_week_on_any_date(times, seed):
    rng = random.Random(seed)
    today, number = date(2020, 12, 20) + timedelta(rng.randrange(30)), rng.randrange(7)
    steps, week = rng.choice([(1, "przyszłym tygodniu przyjadę"), (-1, "zeszłym tygodniu byłem")])
    found = times(f"W {week} tam w {WEEKDAYS[number]}.", today)[-1]
    assert found.value == str(today + timedelta(7 * steps + number - today.weekday()))


def test_a_frame_needs_a_date_to_count_from(check):
    check("W [przyszłym tygodniu|xxxx-Wxx] mogę w [środę|xxxx-Wxx-3].", date=None)


@pytest.mark.parametrize(
    "marked",
    [
        "W [tym tygodniu|2024-W11] nie dam rady, może w [przyszłym|2024-W12].",
        "W [tym miesiącu|2024-03] sprzedaliśmy więcej niż w [zeszłym|2024-02].",
        "W [tym roku|2024] wzrost wyniesie 3,1%, a w [przyszłym|2025] 3,9%.",
        "W [2019 r.|2019] było ich pięć, w [następnym|2020] siedem.",
        "W [tym roku|2024] kupił jeden dom, a w przyszłym życiu kupi drugi.",
        "W [tym roku|2024] grał w jednym filmie, a w następnym już nie.",
        "W [tym roku|2024] kupił dom. W poprzednim było ciasno.",
    ],
)
def test_an_adjective_borrows_the_noun_of_the_period_before_it(check, marked):
    check(marked)
