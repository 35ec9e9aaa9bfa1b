import unicodedata

import pytest

from bocian.morphology.spelling import fold

DATES = """
Widzimy się w [przyszłą środe|2024-03-20].
Podwyżki wejdą od [nowego roku|2025-01-01], a od [nowego miesiąca|2024-04] zaczynam oszczędzać.
Zrobię to do [końca dnia|2024-03-13].
Umowę podpisano [12.03.2004|2004-03-12].
Umowę podpisano w [dniu 1.02.2004 r.|2004-02-01]
Termin minął [2004-03-12|2004-03-12], a aneks nosi datę [05/06/2007|2007-06-05].
List datowano [8-06-2006|2006-06-08], a odpowiedź [12.03.04|2004-03-12].
Faktura z [dnia 3.5.24|2024-05-03], termin płatności: [17.5.24|2024-05-17].
Jan Nowak, ur. [4.7.85|1985-07-04] w Łodzi.
Wojska weszły [17 I 1945|1945-01-17], a wyszły [28.IX.1946 r.|1946-09-28]
Zapisy potrwają do [28.04|2024-04-28].
Pacjentka przyjęta [4.03|2024-03-04] do szpitala, wypisana [9.03|2024-03-09].
Paczka dotarła [8.03|2024-03-08] i była uszkodzona.
Termin mija za [dwa tygodnie|P2W], czyli [27.03|2024-03-27].
Raport obejmuje [03.2021|2021-03].
Urodziła się [dwudziestego trzeciego maja tysiąc dziewięćset osiemdziesiątego roku|1980-05-23].
Spotkamy się [7-go października|2024-10-07].
Wpis dodano [12 sie 2019|2019-08-12].
Decyzja zapadła [5 lutego br.|2024-02-05], a wniosek złożono w [listopadzie ub.r.|2023-11]
Zebranie odbędzie się [20 bm.|2024-03-20]
Rzym założono w [753 r. p.n.e.|BC0753]
Mieszko przyjął chrzest w [966 roku|0966].
W [roku dwa tysiące dwunastym|2012] otwarto stadion.
Wyjechał w [osiemdziesiątym dziewiątym roku|1989].
Zamek wzniesiono w [XIV wieku|13], a mury w [V w. p.n.e.|BC04]
Fabryka powstała w [drugiej połowie XIX w.|18-H2]
To [dziewiętnastowieczna|18] kamienica z [XVI-wiecznym|15] portalem.
Grali w [latach 70.|197], a wrócili w [latach dziewięćdziesiątych XX wieku|199].
Osada istniała w [II tysiącleciu p.n.e.|BC1]
Most oddano [wiosną 2007 roku|2007-SP].
Zysk wzrósł w [III kwartale 2023 r.|2023-Q3] i w [pierwszym półroczu 2022|2022-H1].
Remont skończono w [pierwszej połowie maja 2011|2011-05-H1].
Zdążymy do [końca roku|2024].
[Przedwczoraj|2024-03-11] padało, a [pojutrze|2024-03-15] wyjdzie słońce.
[Tegoroczny|2024] budżet jest większy od [zeszłorocznego|2023].
W [przyszłym tygodniu|2024-W12] ruszą prace, a w [przyszłym miesiącu|2024-04] odbiory.
Wybory odbędą się w [ostatnią niedzielę września 2025 r.|2025-09-28]
Spotkanie odbyło się w [czwartek, 7 marca|2024-03-07].
W [ten weekend|2024-W11-WE] pojedziemy w góry.
W [ostatnich latach|xxxx] wiele się zmieniło.
Mrozy przyszły [zimą 2009/10|2010-WI], a odwilż w [ub. piątek|2024-03-08].
Osada istniała [3000 lat p.n.e.|BC3000]
Zespół zagrał na festiwalu w Opolu ([1998|1998]).
""".strip().splitlines()

HOURS = """
Do wypadku doszło we [wtorek tuż po północy|2024-03-12TNI].
Będę między [14|2024-03-13T14:00] a [16|2024-03-13T16:00].
Umówmy się na [15|2024-03-13T15:00].
Pociąg odjedzie o [15:30|2024-03-13T15:30].
Koncert zacznie się o [godz. 19.25|2024-03-13T19:25].
Wstanę [jutro o wpół do ósmej|2024-03-14T07:30].
Przyszedł [wczoraj za kwadrans trzecia|2024-03-12T14:45].
Zadzwonię [dwadzieścia po siódmej|2024-03-13T07:20].
Film skończy się o [dwudziestej drugiej piętnaście|2024-03-13T22:15].
Spotkajmy się o [ósmej wieczorem|2024-03-13T20:00].
Obudził się o [trzeciej w nocy|2024-03-13T03:00].
Zapisy zamkniemy o [północy|2024-03-13T24:00].
Wyjadę [jutro rano|2024-03-14TMO], a wrócę w [sobotę po południu|2024-03-16TAF].
Wernisaż odbędzie się [22 marca 2024 r. o godz. 17|2024-03-22T17:00].
W [niedzielny wieczór|2024-03-10TEV] doszło do awarii.
Serwer stanął [2024-03-12 10:15:42|2024-03-12T10:15:42].
Słucham audycji [nocnych|TNI].
""".strip().splitlines()

DURATIONS = """
Przebiegł maraton w [3:45:12|PT3H45M12S], a połówkę z czasem [1:40:00|PT1H40M].
Czekaliśmy chyba z [godzinę|PT1H].
Kurier będzie w ciągu [24h|PT24H].
Wyszedł na [20 minut|PT20M].
Wrócę za [dwa tygodnie|P2W].
Kupił dom [półtora roku|P1.5Y] temu.
Lot trwa [2 godziny i 15 minut|PT2H15M], a jazda [półtorej godziny|PT1.5H].
Czekał [pół roku|P0.5Y], potem [3,5 miesiąca|P3.5M] i jeszcze [kwadrans|PT15M].
Rządził przez [ponad dwie dekady|P2DE].
Cykl trwa [25 770 lat|P25770Y].
To był [trzydniowy|P3D] strajk po [24-godzinnych|PT24H] rozmowach.
Podpisano [5-letnią|P5Y] umowę.
Mieszka tu od [wielu lat|VAGUE], a pracuje od [miesięcy|VAGUE].
Odpowiemy w ciągu [14 dni roboczych|P14D].
Grozi za to kara do [lat 3|P3Y].
Chorował przez [tydzień|P1W].
""".strip().splitlines()

SETS = """
Zajęcia są w [poniedziałki|xxxx-WXX-1] i [środy o 17|xxxx-WXX-3T17:00].
Biega [codziennie|xxxx-xx-XX], a startuje [co roku|XXXX].
Płacę [co miesiąc|xxxx-XX] i dostaję [cotygodniowy|xxxx-WXX] raport.
Zajęcia są w [każdy wtorek o 18.00|xxxx-WXX-2T18:00].
Targ działa w [środy|xxxx-WXX-3] i [soboty|xxxx-WXX-6].
Lek bierze się [trzy razy dziennie|xxxx-xx-XX].
Wybory są [co cztery lata|P4Y].
Czynsz płaci się do [10. dnia każdego miesiąca|xxxx-XX-10].
""".strip().splitlines()

RANGES = """
Targi potrwają od [3|2024-05-03] do [5 maja|2024-05-05].
Obrady odbyły się w dniach [10|2023-04-10], [11|2023-04-11] i [12 kwietnia 2023 r.|2023-04-12]
Urlop trwał od [28 grudnia|2019-12-28] do [3 stycznia 2020|2020-01-03].
Festiwal potrwa od [10|2024-03-10] do [20 marca|2024-03-20].
Był posłem w latach [1987|1987]-[94|1994].
W sezonie [1999|1999]/[00|2000] zdobyli puchar.
Kościół budowano na przełomie [XIII|12] i [XIV wieku|13].
Żył w latach [427|BC0427]-[347 p.n.e.|BC0347]
Modne w [latach 60.|186] i [70. XIX wieku|187] suknie wróciły.
Dyżur potrwa od [22.00|2024-03-13T22:00] do [6.00|2024-03-14T06:00].
[Jutro|2024-03-14] sklep będzie czynny od [9|2024-03-14T09:00] do [17|2024-03-14T17:00].
Miasto kwitło w [wiekach XV|14] i [XVI|15].
Są to [dwu-|P2D] lub [trzydniowe|P3D] wyjazdy.
Czas zmienimy w [nocy|2024-03-16TNI] z [soboty|2024-03-16] na [niedzielę|2024-03-17].
Gotuj przez [10|PT10M]-[15 minut|PT15M].
Basen działa [codziennie w godz. 8|xxxx-xx-XXT08:00]-[16|xxxx-xx-XXT16:00].
Godziny otwarcia: [10|2024-03-13T10:00]-[18|2024-03-13T18:00].
Kasa jest czynna [7|2024-03-13T07:00]-[15|2024-03-13T15:00].
Sklep jest otwarty do [22|2024-03-13T22:00].
Sklep czynny w [dni robocze|xxxx-WXX-WD] od [9|T09:00] do [17|T17:00].
Remont potrwa od [poniedziałku|2024-03-18] do [piątku|2024-03-22].
""".strip().splitlines()

NOT_TIMES = """
Od nowego roku szkolnego uczy fizyki.
Spotkamy się na 12 peronie.
Będę na 100%.
Poseł Polski 2050 pytał o obszary Natura 2000.
Rozmiary są dostępne 8-12, a towar dostępny od 10 sztuk.
Skoczył 8.03 i wygrał.
Oni mają dom i cieszą się z niego.
Maja przyszła z Mają Kowalską.
Dałem to Mai, bo Maja prosiła.
Pan Marzec i pani Środa mieszkają w Środzie Śląskiej.
Bilet kosztuje 19.99 zł, a rower 2000 zł.
Cena wzrosła o 12.50 zł.
Wygrali 3:1, a seta 21:19.
Inflacja wyniosła 12,5% i wzrosła o 3 punkty.
Zgodnie z art. 1999 ust. 2 oraz drukiem nr 2015 wniosek upada.
Rozporządzenie 2016/679 stosuje się wprost.
Zadzwoń pod numer 22 620 20 10 albo 608-19-46-44.
Serwer ma adres 10.12.20.11 i wersję 1.2.10.
Data wydania wersji 1.2.10 nie jest znana.
Na koncert przyszło 2010 osób.
Biuro mieści się przy ul. 3 Maja.
Stał po drugiej stronie i mówił o pierwszej poprawce.
Pojechali na północ, a potem na południe Polski.
Zatrzymano 23-letniego kierowcę i 40-letnią kobietę.
Dziadek ma 75 lat, a wnuki są w wieku od 6 do 9 lat.
Świadczenie przysługuje po 65. roku życia.
Dzień dobry i dobry wieczór państwu.
Ta rana się goi, a ptak lata wysoko.
Zasilacz daje 12V i 10W.
Jechał 90 km na godzinę.
Powstanie styczniowe upadło.
Zdjęcia są na stronie https://example.org/2020/05/12/maj.
""".strip().splitlines()

#: Only their capitals tell these names from dates.
NAMED = [text for text in NOT_TIMES if "Pan Marzec" in text]
EVERYTHING = DATES + HOURS + DURATIONS + SETS + RANGES


@pytest.mark.parametrize("marked", EVERYTHING + NOT_TIMES)
def test_spans_and_values(check, marked):
    check(marked)


@pytest.mark.parametrize("spell", [str.upper, fold, lambda s: unicodedata.normalize("NFD", s)])
@pytest.mark.parametrize("marked", EVERYTHING)
def test_spelling_does_not_matter(check, marked, spell):
    check(marked, spell)


@pytest.mark.parametrize("spell", [str.upper, fold, lambda text: fold(text).upper()])
@pytest.mark.parametrize("text", [text for text in NOT_TIMES if text not in NAMED])
def test_spelling_makes_no_false_dates(check, text, spell):
    check(text, spell)


@pytest.mark.parametrize(
    "marked",
    [
        "Umowa z [12 paźdzernika 2023 roku|2023-10-12] wygasła.",
        "Przyjadę w [czwratek rano|2024-03-14TMO].",
        "Widziałem go [wczorja wieczorem|2024-03-12TEV].",
        "Trwało to [dwa tygodine|P2W], a zadzwonię [jutroo|2024-03-14].",
        "Wrócę w [przyszłym miesiącuu|2024-04].",
        "[Wczorajj|2024-03-12] padało.",
        "Przyszedł pan Czwratek i zaśpiewał.",
    ],
)
def test_a_typo_is_read_as_the_word_meant(check, marked):
    check(marked)


def test_types(times):
    found = times("Wczoraj padało, o 15:30 przestało na godzinę, jak co tydzień.")
    assert [time.type for time in found] == ["DATE", "TIME", "DURATION", "SET"]


def test_an_expression_crosses_a_wrapped_line_but_not_a_paragraph(check):
    check("Stało się to [3\nmaja\xa02020|2020-05-03].")
    check("Punkt 3\n\n[Maj 2020|2020-05] był zimny.")


def test_a_new_sentence_is_not_joined_after_an_abbreviation(times):
    found = times("Było to 3 maja 2020 r. Rano padało.")
    assert [time.text for time in found] == ["3 maja 2020 r.", "Rano"]


@pytest.mark.parametrize(
    "marked",
    [
        "Wracam [15.07|2024-07-15], a wyniki będą [30.08|2024-08-30].",
        "Zamówienie złożyłam [02.03|2024-03-02] i nic.",
        "Zapłać do [10-go|2024-04-10].",
        "Wypłata była [10-tego|2024-03-10].",
        "Czynne w [sob. 9|2024-03-16T09:00]-[13|2024-03-16T13:00].",
        "Jestem [jutro 8|2024-03-14T08:00]-[16|2024-03-14T16:00].",
        "Czynne od [pn|2024-03-18] do [pt|2024-03-22] włącznie.",
        "Zysk wzrósł w [1Q23|2023-Q1] i w [H1 2022|2022-H1].",
        "Dostawa w [12. tygodniu 2024 r.|2024-W12]",
        "Zamek zbudowano w [XIVw.|13]",
        "Urlop od [1-go|2024-07-01] do [15-go lipca|2024-07-15].",
        "Gramy w [każdy wtorek|xxxx-WXX-2] i [czwartek o 18:00|xxxx-WXX-4T18:00].",
        "Brać [3x dziennie|xxxx-xx-XX], potem [2 razy w tyg.|xxxx-WXX]",
        "Przyjdę we [wt. 19.03|2024-03-19].",
        "Przyjdę we [wt. o 19.03|2024-03-19T19:03].",
        "Start o [godz. 19,30|2024-03-13T19:30].",
        "Przyjdzie [jutro|2024-03-14] 8-³.",
        "Zapłata nastąpi w ciągu [14 (czternastu) dni|P14D].",
        "Umowa trwa [3 (słownie: trzy) miesiące|P3M].",
        "Dodano [1 tydz.|P1W] temu",
        "Lot trwa [1:30 h|PT1H30M].",
        "Przyjdź w [pon.|2024-03-18] po [16|2024-03-18T16:00].",
        "Umówmy się na [15|2024-03-14T15:00] w [czwartek|2024-03-14].",
        "Wpadnę koło [18|2024-03-13T18:00].",
        "Wpadnę tak koło [19|2024-03-13T19:00].",
        "Zaczynamy koło [20|2024-03-13T20:00].",
        "Widzimy się około [18|2024-03-13T18:00].",
        "Widzę około 20.",
        "Zaczynamy od 10.",
        "Zaczynamy około 20 projektów.",
        "Ruszamy koło [7|2024-03-13T07:00].",
        "Będę około [17|2024-03-13T17:00].",
        "[Roku Pańskiego 1410|1410] stoczono bitwę.",
        "Przyszło około 17.",
        "Wrócę po 10 bułek.",
        "Skoczył 8.12.",
        "Mam 12.04 na laptopie.",
        "Wjedź do 10-go piętra.",
        "Przyjdzie [jutro|2024-03-14] 8-16 osób.",
    ],
)
def test_the_shorthand_of_messages_and_notices(check, marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "1\t[styczeń|2024-01]\t120\n2\t[luty|2024-02]\t13\n3\t[marzec|2024-03]\t97",
        "Urlop\t5\ndni wolne\t3",
        "1\t[12.03.2024\t14:30|2024-03-12T14:30]\t200",
        "\tSpotkanie było [3\n\tmarca 2024 r.|2024-03-03]",
    ],
)
def test_the_cells_of_a_table_are_read_apart(check, marked):
    check(marked)
