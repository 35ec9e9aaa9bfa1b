"""Words that writers cut short wherever they like: `wynagr.`, `wynagrodz.`.

Polish cuts a word before a vowel. Completing a cut by the commonest word is wrong about one time in
four, so only the words listed here are completed.
"""

import re

#: Where two begin alike, the earlier is meant.
_WORDS = """
    mieszkanie łazienka kuchnia kuchenny ogrzewanie umeblowany wyposażony piwnica balkon
    sypialnia przedpokój kawalerka spółdzielczy własnościowy właściciel administracyjny licznik
    powierzchnia budowlany uzbrojony ogrodzony deweloperski lokalizacja nieruchomość pośrednik
    centralny miejski gazowy elektryczny instalacja kanalizacja podłogowy podziemny postojowy
    negocjacja uzgodnienie sprzedaż wynajem zamiana okazyjny używany uszkodzony sprawny gwarancja
    przesyłka odbiór osobisty dostawa dostępny dodatkowy kompletny oryginalny fabryczny
    benzyna klimatyzacja wspomaganie automatyczny manualny bezwypadkowy serwisowany garażowany
    zarejestrowany rejestracja sprowadzony samochód ciężarowy dostawczy podgrzewany aluminiowy
    skórzany metaliczny pojemność spalanie przegląd ubezpieczenie
    doświadczenie wynagrodzenie wykształcenie zatrudnienie stanowisko znajomość umiejętność
    uprawnienie wymagany zawodowy księgowy handlowy magazynowy produkcyjny budżetowy kierowca
    pracownik przedstawiciel dyspozycyjność niepełnosprawność orzeczenie działalność gospodarczy
    wypowiedzenie rozwiązanie zlecenie zastępca naczelnik dyrektor inspektor referent asystent
    zaświadczenie oświadczenie zgłoszenie zezwolenie pozwolenie upoważnienie pełnomocnik
    wnioskodawca postanowienie postępowanie zobowiązanie świadczenie składka podatkowy
    zameldowanie zamieszkały korespondencyjny identyfikacyjny dokument informacja potwierdzenie
    zamówienie rozliczenie płatność przelew rachunek faktura opłata wartość należność miesięczny
    kwartalny tygodniowy godzinowy jednostka organizacyjny wojewódzki powiatowy państwowy
    międzynarodowy ogólnopolski społeczny prywatny podstawowy ogólnokształcący gimnazjum
    przedszkole uniwersytet politechnika zakład wykład ćwiczenia laboratorium seminarium egzamin
    zaliczenie semestr stacjonarny niestacjonarny podyplomowy licencjacki magisterski matematyka
    pacjent rozpoznanie zalecenie skierowanie zwolnienie kontrola konsultacja hospitalizacja
    operacja rehabilitacja poradnia przychodnia szpital ciśnienie nadciśnienie tętniczy
    niepowiększony nieposzerzony pęcherz niewydolność zapalenie przewlekły
    prawidłowy nieprawidłowy obustronny prawostronny lewostronny
    powiększony podwyższony obniżony dolegliwość podejrzenie dożylnie domięśniowo podskórnie
    doustnie zawiesina roztwór saszetka powlekany kardiologiczny neurologiczny ortopedyczny
    chirurgiczny ginekologiczny okulistyczny psychiatryczny onkologiczny stomatologiczny
    umiarkowany zachmurzenie przelotny wilgotność widzialność odczuwalny minimalny maksymalny
    kościół proboszcz wikariusz intencja błogosławieństwo nabożeństwo uroczystość rocznica
    łyżeczka posiekany pokrojony ziemniaczany pszenny waniliowy
    odjazd przyjazd przystanek połączenie opóźnienie pospieszny osobowy autobusowy kolejowy
    rezerwacja zakwaterowanie wyżywienie śniadanie ulgowy normalny jednorazowy
    pojedynczy teraźniejszy dosłownie przenośnie zdrobniale dopełniacz rzeczownik przymiotnik
    czasownik zbudowany przebudowany położony odległość długość grubość średnica materiał
    elektroniczny techniczny wewnętrzny zewnętrzny poprzedni obowiązkowy ewentualnie prawdopodobnie
""".split()
_SHORTEST, _LEAST_CUT = 4, 2
_CUT = re.compile("(?<=[^aąeęioóuy])[aąeęioóuy]|(?<=c)j")
#: These are shorter than the rest, and no other word is cut so.
_SHORT = {"łaz": "łazienka", "zal": "zalecenie", "adm": "administracyjny", "int": "intencja"}
_SHORT |= {"jęz": "język", "um": "umowa"}

COMPLETIONS = _SHORT | {
    word[: vowel.start()]: word
    for word in reversed(_WORDS)
    for vowel in _CUT.finditer(word, _SHORTEST - 1)
    if _SHORTEST <= vowel.start() <= len(word) - _LEAST_CUT
}


def may_be_cut(word: str) -> bool:
    return word.isalpha() and len(word) > 1 and word[-1] not in "aąeęioóuy"
