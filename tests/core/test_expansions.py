import pytest


@pytest.mark.parametrize(
    ("text", "short", "lemma"),
    [
        ("Mówił o tym min. Nowak.", "min", "minister"),
        ("Min. Nowak podał się do dymisji.", "Min", "minister"),
        ("Spotkał się z prez. zarządu Orlenu.", "prez", "prezes"),
        ("Mówi prez. Zarządu Jan Lis.", "prez", "prezes"),
        ("Mówi o tym prez. NBP Adam Glapiński.", "prez", "prezes"),
        ("Był tam prez. miasta.", "prez", "prezydent"),
        ("Podaj nr zam. 48213 w tytule.", "zam", "zamówienie"),
        ("Odbiór os. w Piasecznie.", "os", "osobisty"),
        ("Ma cukrzycę t. 2 od lat.", "t", "typ"),
        ("Sprzedam mieszk. w centrum.", "mieszk", "mieszkanie"),
        ("Wieś ma 300 mieszk. i szkołę.", "mieszk", "mieszkaniec"),
        ("Bolesław Prus, właśc. Aleksander Głowacki.", "właśc", "właściwie"),
        ("Pozwano Alfa sp. k. z Łodzi.", "k", "komandytowy"),
        ("Przyszło ok 20 osób.", "ok", "około"),
        ("Sprzedam działkę bud. 1200 m2.", "bud", "budowlany"),
        ("Mówi o tym asp. szt. Marta Lis.", "szt", "sztabowy"),
        ("Oddział w O. odmówił renty.", "O", "O"),
        ("Podaj min. 3 powody.", "min", "minimum"),
        ("Umowa jest na min. rok.", "min", "minimum"),
        ("Wrócił pięć min. później.", "min", "minuta"),
        ("Było ok. 20 osób.", "ok", "około"),
        ("Przesyłka b. szybka, polecam.", "b", "bardzo"),
        ("Mówił o tym b. minister.", "b", "były"),
        ("Zwolnienie mam do pt. 8.03 włącznie.", "pt", "piątek"),
        ("Czekał 5 min. Potem wyszedł.", "min", "minuta"),
        ("Dom ma pow. 120 m2.", "pow", "powierzchnia"),
        ("Leży w pow. bielskim.", "pow", "powiat"),
        ("W I kw. zysk wzrósł.", "kw", "kwartał"),
        ("Działka ma 500 m kw.", "kw", "kwadratowy"),
        ("Mieszka przy ul. Długiej 5 m. 3, w Łodzi.", "m", "mieszkanie"),
        ("Słup ma 5 m. 3 osoby go niosły.", "m", "metr"),
        ("Przyszło 100 os.", "os", "osoba"),
        ("Mieszka na os. Zielonym.", "os", "osiedle"),
        ("Bieg trwał 10 s.", "s", "sekunda"),
        ("Zobacz t. 2 s. 15.", "s", "strona"),
        ("Pisała o tym s. Faustyna.", "s", "siostra"),
        ("To rada m.st. Warszawy.", "st", "stołeczny"),
        ("Mierzył to st. sierż. Nowak.", "st", "starszy"),
        ("Jan Kot (zm. 1804) był malarzem.", "zm", "zmarły"),
        ("To tekst ustawy ze zm. 2010 r.", "zm", "zmiana"),
        ("Czynne pn.-pt. od rana.", "pt", "piątek"),
        ("Tętno 88/min. Stan dobry.", "min", "minuta"),
        ("Lokal na IV p., winda.", "p", "piętro"),
        ("Jadę do stacji Kraków Gł. pociągiem.", "Gł", "główny"),
        ("Czynne sob.-nd. od rana.", "nd", "niedziela"),
        ("To książka pod red. Jana Kota.", "red", "redakcja"),
        ("Stosuje się art. 6 kc oraz inne.", "kc", "kodeks cywilny"),
        ("To czyn z art. 178a § 1 KK.", "KK", "kodeks karny"),
        ("Narusza to art. 7 kpa.", "kpa", "kodeks postępowania administracyjnego"),
        ("Zgodnie z art. 22 k.p. jest to umowa.", "k.p", "kodeks pracy"),
        ("Ustawa (t.j. Dz. U. z 2020 r.) tak stanowi.", "t.j", "tekst jednolity"),
        ("Przyjdę rano, t.j. o ósmej.", "t.j", "to jest"),
        ("Wynika to z zeznań (k. 12-15).", "k", "karta"),
        ("Mieszka we wsi k. Radomia.", "k", "koło"),
        ("Sygn. akt II Ca 123/21", "Ca", "Ca"),
        ("Wyrok w sprawie II SA/Po 12/19", "Po", "Po"),
        ("Spółka z siedzibą w W. żąda zapłaty.", "W", "W"),
        ("Wzór podano w zał. nr 3 do umowy.", "zał", "załącznik"),
        ("Podpisał z up. wójta.", "up", "upoważnienie"),
        ("Chodzi o dz. nr 45/2.", "dz", "działka"),
        ("Stopy wzrosły o 0,5 p.p. w maju.", "p.p", "punkt procentowy"),
        ("Stopy spadły o 25 pb.", "pb", "punkt bazowy"),
        ("Przyjmuje dr n. med. Anna Kot.", "n", "nauka"),
        ("Szukamy kierowcy kat. C od zaraz.", "kat", "kategoria"),
        ("Czynsz to 650 zł/mc.", "mc", "miesiąc"),
        ("Podaj tel. kom. i adres.", "kom", "komórkowy"),
        ("Byli tam m. in. posłowie.", "m", "między"),
    ],
)
def test_an_abbreviation_means_what_its_neighbours_show(tagger, text, short, lemma):
    [token] = [token for token in tagger(text).tokens if token.text == short]
    assert (token.lemma, token.tag[:4]) == (lemma, "brev")


def test_a_month_is_no_volt(tagger):
    assert [tagger(text).tokens[2].lemma for text in ("Dnia 5 V 1920", "Ma 5 V.")] == ["V", "wolt"]


def test_an_abbreviations_full_stop_ends_no_sentence(tagger):
    text = "Zgodnie z rozp. Ministra Finansów i uchw. Rady Gminy zawiadomił tut. Sąd o sprawie."
    assert len(tagger(text).sentences) == 1


@pytest.mark.parametrize(
    ("text", "short"), [("Przetarg ogłosiły PKP PLK.", "PLK"), ("Kupuję w H&M.", "M")]
)
def test_a_names_capitals_are_no_abbreviation(tagger, text, short):
    assert [token.lemma for token in tagger(text).tokens if token.text == short] == [short]


def test_initials_are_no_abbreviation(tagger):
    assert "kodeks pracy" not in tagger("Zeznał to świadek K.P. z Radomia.").terms()


def test_the_spellings_of_chats_stand_for_their_words(tagger):
    lemmas = [token.lemma for token in tagger("oni som u cb i majom to dla sb").tokens]
    assert lemmas == "on być u ty i mieć to dla siebie".split()


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("Będę o piątej, ok?", "ok"),
        ("Wszystko jest ok. Nie martw się.", "ok"),
        ("Mówi o tym art. 6 ust. 1 lit. f rozporządzenia.", "f"),
        ("Mówi o tym art. 9 ust. 2 lit. g i dalsze.", "g"),
        ("Mam konto w PKO BP od lat.", "BP"),
        ("To działa na Windows NT od lat.", "NT"),
        ("Kupiłem wersję ST i jestem zadowolony.", "ST"),
    ],
)
def test_a_seeming_abbreviation_is_its_own_lemma(tagger, text, form):
    assert [token.lemma for token in tagger(text).tokens if token.text == form] == [form]


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Wysiadłem z metra na ostatniej stacji.", "metro"),
        ("Mieszkanie leży 5 min od metra Wilanowska.", "metro"),
        ("To plan londyńskiego metra.", "metro"),
        ("Spadło pół metra śniegu.", "metr"),
        ("Mur ma 2,5 metra.", "metr"),
        ("Wzrosła cena metra kwadratowego.", "metr"),
        ("Węże dochodzą do metra długości.", "metr"),
    ],
)
def test_metra_is_a_measure_only_beside_an_amount_or_a_dimension(tagger, text, lemma):
    assert [token.lemma for token in tagger(text).tokens if token.text == "metra"] == [lemma]


def test_a_change_from_month_to_month(tagger):
    assert tagger("Ceny wzrosły o 0,2 proc. m/m.").terms()[-2:] == ["miesiąc", "miesiąc"]


def test_a_doctors_nt_is_no_book(tagger):
    assert "NT" in [token.lemma for token in tagger("Chory z NT i astmą.").tokens]


@pytest.mark.parametrize("code", ["WAW01M", "5G", "G991B"])
def test_a_code_is_its_own_lemma(tagger, code):
    assert code in [token.lemma for token in tagger(f"Odebrałem to z punktu {code} rano.").tokens]


@pytest.mark.parametrize(
    ("text", "word", "lemma"),
    [
        ("Lokal na III p. w kamienicy.", "p", "piętro"),
        ("Zatrudnimy kierowcę (k/m).", "k", "kobieta"),
        ("Zatrudnimy kierowcę (m/k).", "m", "mężczyzna"),
        ("Zob. Nowak, op. cit., s. 12.", "cit", "cit"),
        ("Zob. ibidem, s. 14.", "ibidem", "ibidem"),
        ("Smith et al. (2020) to potwierdzili.", "al", "al"),
        ("Błogosławieni ubodzy (Mt 5, 3).", "Mt", "Mt"),
        ("Pan jest moim pasterzem (Ps 23,1).", "Ps", "Ps"),
        ("Umowę zawarła firma Kowalex s.c. z Bochni.", "s", "spółka"),
        ("Umowę zawarła firma Kowalex s.c. z Bochni.", "c", "cywilny"),
        ("Wpadnę w śr. po pracy.", "śr", "środa"),
        ("Pan w śr. wieku szuka pracy.", "śr", "średni"),
        ("Za 2,5 mln kupili dom.", "Za", "za"),
        ("Rura o śr. 50 mm pękła.", "śr", "średnica"),
        ("Miał karabin wz. 98 na plecach.", "wz", "wzór"),
        ("Obejrzałem odc. 712 serialu.", "odc", "odcinek"),
        ("Zysk EBITDA wzrósł.", "EBITDA", "EBITDA"),
        ("Kupiłam to na Temu.", "Temu", "Temu"),
        ("Temu panu już dziękujemy.", "Temu", "ten"),
    ],
)
def test_advertisements_references_and_reports(tagger, text, word, lemma):
    assert [token.lemma for token in tagger(text).tokens if token.text == word] == [lemma]


@pytest.mark.parametrize(
    ("text", "word", "lemma"),
    [
        ("Realizuje zadanie pn. „Budowa drogi gminnej”.", "pn", "pod nazwą"),
        ("Projekt pn. Czyste Powietrze ruszył.", "pn", "pod nazwą"),
        ("Przetarg na roboty pn.: Przebudowa mostu.", "pn", "pod nazwą"),
        ("Widzimy się w pn. o 10.", "pn", "poniedziałek"),
        ("Spotkanie: pn. 17.03, sala 204.", "pn", "poniedziałek"),
        ("Od pn. do pt. czynne do 18.", "pn", "poniedziałek"),
        ("Pn., 17 marca 2025", "Pn", "poniedziałek"),
        ("Leży w pn. części kraju.", "pn", "północny"),
        ("Leży 3 km na pn. od Warszawy.", "pn", "północ"),
        ("Droga skręca na płd., ku rzece.", "płd", "południe"),
        ("Czynne pn.: 8:00-16:00.", "pn", "poniedziałek"),
        ("Silnik osiąga 3000 obr. Potem gaśnie.", "obr", "obrót"),
        ("Zajęcia: wt. 10:00, śr. 12:00.", "śr", "środa"),
        ("Ceny wzrosły śr. o 10 proc.", "śr", "średnio"),
        ("Kosztuje śr. 12.50 zł.", "śr", "średnio"),
        ("Oddziałem dowodził por. Stefan Kobos.", "por", "porucznik"),
        ("Pisano o tym często, por. Jan Nowak 2001.", "por", "porównaj"),
        ("Wydobyto 40 mln t. Reszta leży w ziemi.", "t", "tona"),
        ("Zajął pierwsze miejsce w kat. juniorów.", "kat", "kategoria"),
        ("Poległ st. strz. Jan Nowak.", "st", "starszy"),
    ],
)
def test_titles_weekdays_ranks_and_the_north(tagger, text, word, lemma):
    assert [token.lemma for token in tagger(text).tokens if token.text == word] == [lemma]


def test_a_limited_company_typed_with_spaces(tagger):
    tokens = tagger("To mała spółka z o. o. z Łodzi.").tokens
    assert [t.lemma for t in tokens if t.text == "o"] == ["ograniczony", "odpowiedzialność"]


@pytest.mark.parametrize(
    ("text", "lemmas"),
    [
        ("Sąd Rej. w Łodzi, kap. zakł. 5000 zł.", "rejonowy kapitał zakładowy"),
        ("Działka nr 123/4, obr. Wola.", "obręb"),
        ("Silnik ma 3000 obr./min.", "obrót"),
        ("Do wiad.: wójt, znak spr. ZP.271.", "wiadomość sprawa"),
        ("Jan Nowak, leg. się dow. os. seria ABC.", "legitymujący dowód osobisty"),
        ("Uczy w szk. podst. nr 5.", "szkoła podstawowy"),
        ("Anna Lis, spec. chorób wewn., gab. 5.", "specjalista gabinet"),
        ("Odj. 12:30, per. 2, wag. 12.", "odjazd peron wagon"),
        ("Wyd. II popr. i uzup., tłum. J. Nowak, il. 3.", "poprawiony uzupełniony tłumaczenie"),
        ("Podaj nr rach. bank. i kod poczt. oraz pod. VAT.", "bankowy pocztowy podatek"),
        ("Opel Astra, I wł., bezwypadkowy.", "właściciel"),
    ],
)
def test_set_phrases_of_forms_and_registers(tagger, text, lemmas):
    [sentence] = tagger(text).sentences
    assert set(lemmas.split()) <= {token.lemma for token in sentence.tokens}


def test_a_whole_word_that_looks_cut_still_ends_its_sentence(tagger):
    first, _ = tagger("Na placu stał tłum. J. Nowak przemawiał.").sentences
    assert first.tokens[-2].lemma == "tłum"


@pytest.mark.parametrize(
    ("text", "acronym"),
    [
        ("Skierowano go na MR głowy.", "MR"),
        ("W EKG migotanie, RTG bez zmian.", "RTG"),
        ("Na sesji RM radni głosowali.", "RM"),
    ],
)
def test_an_acronym_is_not_the_dictionarys_rare_abbreviation(tagger, text, acronym):
    assert [token.lemma for token in tagger(text).tokens if token.text == acronym] == [acronym]
