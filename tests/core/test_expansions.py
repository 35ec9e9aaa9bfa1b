import pytest


@pytest.mark.parametrize(
    ("text", "short", "lemma"),
    [
        ("Mówił o tym min. Nowak.", "min", "minister"),
        ("Min. Nowak podał się do dymisji.", "Min", "minister"),
        ("Podaj min. 3 powody.", "min", "minimum"),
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
    ],
)
def test_an_abbreviation_means_what_its_neighbours_show(tagger, text, short, lemma):
    [token] = [token for token in tagger(text).tokens if token.text == short]
    assert (token.lemma, token.tag[:4]) == (lemma, "brev")


def test_a_month_is_no_volt(tagger):
    assert [tagger(text).tokens[2].lemma for text in ("Dnia 5 V 1920", "Ma 5 V.")] == ["V", "wolt"]
