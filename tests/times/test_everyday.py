import pytest


@pytest.mark.parametrize(
    "marked",
    [
        "Obudziłem się o [piątej|2024-03-13T05:00].",
        "Wstaję [codziennie o piątej|xxxx-xx-XXT05:00].",
        "Kolacja jest o [siódmej|2024-03-13T19:00], a śniadanie o [ósmej|2024-03-13T08:00].",
        "Poszedłem spać o [drugiej|2024-03-13T02:00].",
        "Kładę się o [jedenastej|2024-03-13T23:00].",
        "Koncert będzie w [piątek o ósmej|2024-03-15T20:00].",
        "Koncert będzie o [jedenastej|2024-03-13T11:00].",
        "Wstałem i wyszedłem o [piątej|2024-03-13T17:00].",
        "Przyjdź o [wpół do szóstej|2024-03-13T17:30].",
        "Jest [pięć po wpół do trzeciej|2024-03-13T14:35].",
        "Jest [za pięć wpół do ósmej|2024-03-13T07:25].",
    ],
)
def test_the_half_of_the_day(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Wracam [dwudziestego|2024-03-20].",
        "[Dwudziestego trzeciego|2024-03-23] jadę do rodziców.",
        "Muszę zapłacić do [piętnastego|2024-03-15].",
        "Winda jedzie do dziesiątego piętra.",
        "Zjechał z piętra jedenastego do dziesiątego.",
        "Festyn będzie w [przedostatni weekend sierpnia|2024-W34-WE].",
        "Bal był w [przedostatnią niedzielę lutego|2024-02-18].",
        "Dostawa w [12. tygodniu roku|2024-W12] albo w [tygodniu nr 14|2024-W14].",
        "To było w 3. tygodniu roku szkolnego.",
        "W Poniedziałek Wielkanocny urząd jest nieczynny.",
        "Mamy wizytę na [pt|2024-03-15] na [11:20|2024-03-15T11:20].",
        "Zamówienia wyślemy dopiero [4.05|2024-05-04].",
        "Badania będą [16|2024-04-16] i [17.04|2024-04-17] ([wt.|2024-04-16]-[śr.|2024-04-17]).",
        "Było to w [zeszł. tyg.|2024-W10], a wróci w [przyszł. roku|2025].",
        "Czekam już trzeci tydzień.",
        "Mecz został przeniesiony z [soboty|2024-03-16] na [niedzielę|2024-03-17].",
    ],
)
def test_days_and_weeks(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Sąd Wydał [Dziś|2024-03-13] Ważny Wyrok",
        "Ceny Wzrosną Od [Stycznia|2025-01]",
        "Pięć Miejsc Na [Weekend|2024-W11-WE] W Polsce",
        "Jedziemy Do Środy Śląskiej Na Zakupy",
    ],
)
def test_capitals_make_no_name_in_a_title(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked", ["Stało się to w[2019|2019] i już.", "Czynne do[15 maja|2024-05-15].", "Mam mp3."]
)
def test_a_lost_space_hides_no_date(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Dostałem twój list. Spotkanie w [piątek o 12|2024-03-15T12:00].",
        "Byliśmy w Rzymie. W [piątek|2024-03-08] Watykan.",
    ],
)
def test_a_notice_takes_no_tense_from_the_sentence_before(check, marked):
    check(marked)


def test_a_bottom_is_no_days(check):
    check("Wrak od dawna leży na dnie.")


@pytest.mark.parametrize("text", ["Bramki: K. Piątek 78.", "Paweł Maj 45", "Gol: Adam Sobota 90"])
def test_a_surname_is_no_day_or_month(check, text):
    check(text)


@pytest.mark.parametrize(
    "marked",
    [
        "Dzwonić po [17|2024-03-13T17:00].",
        "Kontakt tylko po [16|2024-03-13T16:00], wcześniej SMS.",
        "Odbiór osobisty przed [12|2024-03-13T12:00].",
        "Proszę dzwonić między [10|2024-03-13T10:00] a [14|2024-03-13T14:00].",
        "Pracuję do [16|2024-03-13T16:00].",
        "Zameldowanie od [15|2024-03-13T15:00], wymeldowanie do [11|2024-03-13T11:00].",
        "Pracuje od 18 roku życia.",
        "Odbiór po 10 sztuk.",
        "Sprzedam kontakty po 15.",
        "Oddam do [końca mies.|2024-03]",
        "Oddam do [końca tyg.|2024-W11] albo wcale.",
    ],
)
def test_an_advertisements_hours_and_terms(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "W [tysiąc dziewięćset osiemdziesiątym dziewiątym|1989] wyjechał.",
        "Kupiłem dom w [dwa tysiące trzynastym|2013].",
        "Urodził się w [trzydziestym ósmym|1938] pod Wilnem.",
        "W [osiemdziesiątym|1980] były strajki.",
        "Zginął w czterdziestym piątym odcinku.",
        "Pisano o tym w pięćdziesiątym jubileuszowym numerze.",
        "Wygrał w dwudziestym pierwszym.",
    ],
)
def test_a_year_in_words_needs_no_noun(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Będę w okolicy [piątej|2024-03-13T17:00].",
        "Mieszka w okolicy piątej alei.",
        "Przyjadę w okolicach [północy|2024-03-13T24:00].",
        "Jest punkt [ósma|2024-03-13T08:00].",
        "Nastaw budzik na [6|2024-03-13T06:00].",
        "Rezerwacja na [19|2024-03-13T19:00] dla dwóch osób.",
        "Poproszę stolik na 4.",
        "Poproszę stolik na 20 osób.",
    ],
)
def test_an_hour_that_is_near_sharp_or_booked(check, marked):
    check(marked)
