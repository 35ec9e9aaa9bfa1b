import pytest


@pytest.mark.parametrize(
    "marked",
    [
        "Będę w domu koło [22|2024-03-13T22:00].",
        "bede w domu kolo [22|2024-03-13T22:00]",
        "Wracam z pracy po [18|2024-03-13T18:00].",
        "Przyjdź do nas na [18|2024-03-13T18:00].",
        "Zadzwoń do mnie po [16|2024-03-13T16:00], bo pracuję.",
        "Kończę zajęcia po [14|2024-03-13T14:00].",
        "Odbiorę cię około [15|2024-03-13T15:00].",
        "Daj znać do [12|2024-03-13T12:00].",
        "Wyślę to przed [15|2024-03-13T15:00].",
        "Tel. po [17|2024-03-13T17:00].",
        "Muszę być w pracy na [7|2024-03-13T07:00].",
        "Mam czas po [18|2024-03-13T18:00].",
        "Zdążysz na [8|2024-03-13T08:00]?",
        "Mama wróci po [18|2024-03-13T18:00].",
        "Przyjedzie około 20.",
        "Cena wyjdzie po 15.",
        "Wracamy teraz do 12. poprawki.",
        "Wyślę paczek około 15.",
        "Wyślę jabłka po 10.",
        "Wyślę fakturę na 12.",
        "Będę miał około 15.",
        "Przyjadę z kolegami po 10 jabłek.",
        "Zaczynamy odliczanie od 10.",
        "Znam to po 15.",
    ],
)
def test_a_bare_hour_may_stand_apart_from_its_verb(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Widzimy się w [pt.|2024-03-15]",
        "Przełóżmy na [pt.|2024-03-15], ok?",
        "w [pt|2024-03-15] jade do mamy",
        "Od [pn.|2024-03-18] zaczynam dietę.",
        "Umówmy się na [przyszły pt.|2024-03-22]",
        "Pasuje ci [wt 15:30|2024-03-19T15:30]?",
        "jak wygram to sb kupię auto",
        "Od pn. graniczy z lasem.",
        "Zobacz do pt. 5.",
        "W śr. wieku łatwo utyć.",
    ],
)
def test_an_ambiguous_abbreviation_is_a_weekday_if_it_describes_nothing(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Umowa na min. [rok|P1Y].",
        "Pobyt maksymalnie [tydzień|P1W].",
        "W [x wieku|09] był tu gród.",
        "W [weekend|xxxx-Wxx-WE] [majowy|2024-05] jedziemy nad morze.",
        "Gol padł w [78. minucie|txx:xx].",
    ],
)
def test_other_short_spellings(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "text",
    [
        "My jako Kukiz’15 jesteśmy za.",
        "To prezent na 100 lecie klubu.",
        "Wieś leży 2 km na pn. od Wysokiej.",
        "Sowy śpią za dnia.",
        "Kupiła koszulę nocną i krem na noc.",
        "Zagramy mecz o 5 i 6 miejsce.",
    ],
)
def test_what_only_looks_like_a_time(check, text):
    check(text)


@pytest.mark.parametrize(
    "marked",
    [
        "lecimy na piwo koło [20|2024-03-13T20:00]?",
        "idę do pracy na [7|2024-03-13T07:00]",
        "kurier będzie koło [14|2024-03-13T14:00]",
        "Osób będzie koło 14.",
        "Obiad będzie na 12.",
        "Jadę na [10 dni|P10D].",
    ],
)
def test_going_out_and_what_is_awaited_take_a_bare_hour(check, marked):
    check(marked)
