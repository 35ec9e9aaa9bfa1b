from datetime import date, datetime, time, timedelta

import pytest

import bocian
from bocian.times.calendar import easter

TENSES = """
W [piątek|2024-03-08] spotkał się z premierem.
W [piątek|2024-03-15] spotka się z premierem.
W [piątek|2024-03-15] będzie rozmawiał z premierem.
W [piątek|2024-03-15] ma się spotkać z premierem.
Powiedział, że w [piątek|2024-03-15] spotka się z premierem.
W [poniedziałek|2024-03-11] ogłosił, że wyjedzie.
Poprosił, żeby w [piątek|2024-03-15] przyszli wcześniej.
Rozprawę przełożono na [piątek|2024-03-15].
Strajk trwa od [poniedziałku|2024-03-11].
W [środę|2024-03-13] zapadł wyrok.
W [zeszłą środę|2024-03-06] zapadł wyrok.
W [przyszły piątek|2024-03-22] zapadnie wyrok.
W [grudniu|2023-12] wyjechał, a w [lutym|2025-02] wróci.
Zmarł [20 marca|2023-03-20].
[Zeszłego lata|2023-SU] było sucho.
[Zimą|xxxx-WI] niedźwiedzie śpią.
Mówili że w [piątek koło ósmej|2024-03-15T08:00] wpadną do nas.
Termin przedłużono do [piątku|2024-03-15].
Szef dał nam czas do [końca maja|2024-05].
Czekałem do [piątku|2024-03-08].
Dostaliśmy do [poniedziałku|2024-03-11] wiele zgłoszeń.
Obiecał oddać w [sobotę|2024-03-16].
Oddam za [tydzień|P1W] w [środę|2024-03-20].
Byłem tam w [piątek|2024-03-01] [dwa tygodnie|P2W] temu.
Za [rok|P1Y] w [maju|2025-05] bierzemy ślub.
Zapłacił za [tydzień|P1W] w [poniedziałek|2024-03-11].
W [zeszły pon|2024-03-11] nie zdążyłem.
Zapowiedziano podwyżki od [lipca|2024-07].
Od [poniedziałku|2024-03-18] zaczynam dietę.
Zaczęło się w [sobotę o 22|2024-03-09T22:00], a skończyło o [4 nad ranem|2024-03-10T04:00].
Spotkanie jest [jutro|2024-03-14] między [10|2024-03-14T10:00] a [12|2024-03-14T12:00].
[Jutro|2024-03-14] na [15|2024-03-14T15:00] mam wizytę.
[Jutro|2024-03-14] do 15 stopni.
Sklep jest czynny w [soboty|xxxx-WXX-6] do [14|T14:00].
Wysłano [2024-05-03T14:30|2024-05-03T14:30].
Wysłano [2024-05-03T14:30:05.123Z|2024-05-03T14:30:05].
Wysłano [2024-05-03T14:30:05+02:00|2024-05-03T14:30:05].
Wysłano [03-maj-2024|2024-05-03] i [14-lut-24|2024-02-14].
Wysłano o [2:30 PM|2024-03-13T14:30], a nie o [12:05 am|2024-03-13T00:05].
Wysłano o [14h30|2024-03-13T14:30].
To raport za [2024-02|2024-02].
To sezon [2004|2004]-[05|2005].
Było to [1 IX '39|1939-09-01].
Skończymy w ['30|2030].
Wpadnę w [pt o 18|2024-03-15T18:00].
""".strip().splitlines()

STORIES = """
Wojna wybuchła [1 września 1939 r.|1939-09-01] [Następnego dnia|1939-09-02] padło miasto.
Urodził się w [maju 1920|1920-05]. [Tego samego roku|1920] rodzina wyjechała.
W [1944 roku|1944] wstąpił do armii. W [sierpniu|1944-08] został ranny.
W [grudniu 1944|1944-12] wyjechał. Wrócił w [styczniu|1945-01].
Przybył [5 maja 2010|2010-05-05]. [Nazajutrz|2010-05-06] padł, a [nocą|2010-05-06TNI] zmarł.
Zmieniono ustawę z [2002 r.|2002] Sejm przyjął zmiany w [lutym|2024-02].
W [2015 r.|2015] było gorzej, a w [tym roku|2024] jest lepiej.
Zjazd odbędzie się [5 kwietnia|2024-04-05]. Początek o [godz. 10|2024-04-05T10:00].
Pożar wybuchł w [nocy|2024-03-05TNI] z [5|2024-03-05] na [6 marca|2024-03-06].
""".strip().splitlines()

UNDATED = """
Przyjdę [3 maja|xxxx-05-03] albo w [środę|xxxx-Wxx-3].
[Wczoraj|xxxx-xx-xx] padało, a w [tym roku|xxxx] padało rzadko.
Zaczynamy o [18:00|T18:00].
Było to [3 maja 1791|1791-05-03]. [Następnego dnia|1791-05-04] świętowano.
Było to [31 sierpnia|xxxx-08-31]. [Następnego dnia|xxxx-09-01] padało.
""".strip().splitlines()

IMPOSSIBLE = """
Przyjdę [31 lutego|].
Było to [29 lutego 2023 r.|] albo [31.04.2020|].
Stanie się to w [roku 12000|].
Zjazd zwołano na [piąty poniedziałek lutego 2023|].
""".strip().splitlines()

HOLIDAYS = """
Przyjadę na [Wielkanoc|2024-03-31].
W [Boże Narodzenie|2023-12-25] padał śnieg.
Procesja przejdzie w [Boże Ciało 2025|2025-06-19].
W [tłusty czwartek|2024-02-08] zjadł pączka.
Spotkamy się w [Wigilię o 18.00|2024-12-24T18:00].
Po [Wszystkich Świętych|2024-11-01] wyjedziemy.
Sylwester Nowak otworzył nowy rok szkolny.
""".strip().splitlines()


@pytest.mark.parametrize("marked", TENSES + STORIES + IMPOSSIBLE)
def test_context(check, marked):
    check(marked)


@pytest.mark.parametrize("marked", UNDATED)
def test_without_a_date(check, marked):
    check(marked, date=None)


@pytest.mark.parametrize("marked", HOLIDAYS)
def test_holidays(check, marked):
    check(marked, holidays=True)


def test_holidays_are_off_by_default(check):
    check("Przyjadę na Wielkanoc, w Wielki Piątek albo w Boże Narodzenie.")


@pytest.mark.parametrize("day", ["1818-03-22", "1943-04-25", "1981-04-19", "2000-04-23"])
def test_easter(day):
    assert easter(int(day[:4])).isoformat() == day


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("w maju 2020", "2020-05-01", "2020-05-31"),
        ("w lutym 2020", "2020-02-01", "2020-02-29"),
        ("wczoraj", "2024-03-12", "2024-03-12"),
        ("w zeszłym tygodniu", "2024-03-04", "2024-03-10"),
        ("w ten weekend", "2024-03-16", "2024-03-17"),
        ("w II kwartale 2021", "2021-04-01", "2021-06-30"),
        ("w drugiej połowie maja 2011", "2011-05-16", "2011-05-31"),
        ("zimą 2010", "2009-12-22", "2010-03-20"),
        ("w latach 80.", "1980-01-01", "1989-12-31"),
        ("w XX wieku", "1901-01-01", "2000-12-31"),
        ("w pierwszej połowie XX wieku", "1901-01-01", "1950-12-31"),
        ("Wrócę za dwa tygodnie.", "2024-03-27", "2024-03-27"),
        ("Było to trzy dni temu.", "2024-03-10", "2024-03-10"),
        ("Było to półtora roku temu.", "2022-09-01", "2022-09-30"),
        ("Wyjechał przed rokiem.", "2023-01-01", "2023-12-31"),
        ("Przez ostatnie 3 dni padało.", "2024-03-10", "2024-03-13"),
        ("Przybył 30 maja 2010. Dwa dni później zmarł.", "2010-06-01", "2010-06-01"),
        ("Ożenił się w 1950 r. Rok wcześniej skończył studia.", "1949-01-01", "1949-12-31"),
    ],
)
def test_bounds(times, text, first, last):
    found = times(text)[-1]
    assert found.earliest == datetime.fromisoformat(first)
    assert found.latest == datetime.combine(date.fromisoformat(last), time.max)


def test_bounds_within_a_day(times):
    start, later = times("Wyszedł wczoraj o 23:30, a dwie godziny później wrócił.")
    assert start.earliest == datetime(2024, 3, 12, 23, 30)
    assert start.latest == datetime(2024, 3, 12, 23, 31) - timedelta(microseconds=1)
    assert later.earliest == datetime(2024, 3, 13, 1, 30)


@pytest.mark.parametrize(
    "text",
    [
        "Wyszedł na 20 minut.",
        "Biega codziennie.",
        "Było to w 44 r. p.n.e.",
        "Przyjdę 31 lutego.",
        "Wrócę za 9000 lat.",
        "Było to 13 mld lat temu.",
        "Było to kilka dni temu.",
        "Zapłacił za trzy dni.",
        "Było to w 1950 r. Dwa dni później wyjechał.",
    ],
)
def test_no_bounds_are_invented(times, text):
    found = times(text)[-1]
    assert (found.earliest, found.latest) == (None, None)


@pytest.mark.parametrize(
    ("text", "local"),
    [
        ("wczoraj", "-0000-00-01"),
        ("jutro o 15:30", "+0000-00-01T15:30"),
        ("w maju przyszłego roku", "+0001-05"),
        ("w zeszłym tygodniu", "-0000-W01"),
        ("3 maja", "xxxx-05-03"),
        ("w zeszły piątek", "<xxxx-Wxx-5"),
        ("o wpół do ósmej", "t07:30"),
        ("w latach 90.", "xx9"),
        ("3 maja 2020", "2020-05-03"),
        ("dwa dni temu", "P2D"),
    ],
)
def test_local_values(times, text, local):
    assert [found.local_value for found in times(text)] == [local]


def test_the_ends_of_the_calendar(check):
    check("[Jutro|] i w [przyszłym roku|].", date="9999-12-31")
    check("[Wczoraj|] padało.", date="0001-01-01")


def test_a_malformed_date_is_refused(times):
    with pytest.raises(bocian.InputError, match="not a date"):
        times("wczoraj", date="13 marca")
