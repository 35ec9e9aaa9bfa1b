import pytest
from hypothesis import given
from hypothesis import strategies as st

import bocian


def marked(tagger, sentence):
    """The base form of the stretch in square brackets."""
    start, end = sentence.index("["), sentence.index("]") - 1
    doc = tagger(sentence.replace("[", "").replace("]", ""))
    return tagger.spans(doc, [(start, end)])[0].lemma


@pytest.mark.parametrize(
    ("phrase", "base"),
    [
        ("radzie nadzorczej", "rada nadzorcza"),
        ("Sądu Najwyższego", "Sąd Najwyższy"),
        ("SĄDU NAJWYŻSZEGO", "SĄD NAJWYŻSZY"),
        ("Sadu Najwyzszego", "Sąd Najwyższy"),
        ("piwnicy domu", "piwnica domu"),
        ("ulicy Sienkiewicza", "ulica Sienkiewicza"),
        ("Ministerstwem  Spraw Zagranicznych", "Ministerstwo  Spraw Zagranicznych"),
        ("Stanach Zjednoczonych", "Stany Zjednoczone"),
        ("Donaldem Tuskiem", "Donald Tusk"),
        ("Annie Kowalskiej", "Anna Kowalska"),
        ("Marii Skłodowskiej-Curie", "Maria Skłodowska-Curie"),
        ("Angeli Merkel", "Angela Merkel"),
        ("Johna Kennedy'ego", "John Kennedy"),
        ("Olafowi Scholzowi", "Olaf Scholz"),
        ("prezydentowi Andrzejowi Dudzie", "prezydent Andrzej Duda"),
        ("Prawa i Sprawiedliwości", "Prawo i Sprawiedliwość"),
        ("prawa i porządku", "prawo i porządek"),
        ("prawa i obowiązki", "prawa i obowiązki"),
        ("słońca i księżyca", "słońce i księżyc"),
        ("mężczyźni i kobiety", "mężczyźni i kobiety"),
        ("wady i zalety", "wady i zalety"),
        ("Warmii i Mazur", "Warmia i Mazury"),
        ("pracy i płacy", "praca i płaca"),
        ("ciała oraz duszy", "ciało oraz dusza"),
        ("Bielsku-Białej", "Bielsko-Biała"),
        ("biało-czerwonej fladze", "biało-czerwona flaga"),
        ("ZUS-ie", "ZUS"),
        ("II wojny światowej", "II wojna światowa"),
        ("osobom pracującym", "osoby pracujące"),
        ("pięciu nowych plikach", "pięć nowych plików"),
        ("dwiema książkami", "dwie książki"),
        ("Renata", "Renata"),
        ("bardzo szybko", "bardzo szybko"),
        ("?!", "?!"),
        ("", ""),
    ],
)
def test_without_context(tagger, phrase, base):
    assert tagger.lemmatize_phrase(phrase) == base


@pytest.mark.parametrize(
    ("sentence", "base"),
    [
        ("Czytam powieść [Sienkiewicza] od rana.", "Sienkiewicz"),
        ("Mieszka przy ulicy [Sienkiewicza] w Łodzi.", "Sienkiewicza"),
        ("Rozmawiał z [panią Anną Nowak] o pracy.", "pani Anna Nowak"),
        ("Nie zna [nowych przepisów podatkowych].", "nowe przepisy podatkowe"),
        ("Macron przemówił. Słowa [Macrona] cytowano.", "Macron"),
        ("Mówił o [Polakach] za granicą.", "Polacy"),
        ("Szukał [Warszawy]-Pragi na mapie.", "Warszawa"),
    ],
)
def test_in_context(tagger, sentence, base):
    assert marked(tagger, sentence) == base


def test_spans_may_nest(tagger):
    doc = tagger("Rozmawiał z Donaldem Tuskiem.")
    spans = tagger.spans(doc, [(12, 28), (21, 28)])
    assert [(s.text, s.start, s.end, s.lemma) for s in spans] == [
        ("Donaldem Tuskiem", 12, 28, "Donald Tusk"),
        ("Tuskiem", 21, 28, "Tusk"),
    ]
    with pytest.raises(bocian.LayerError):
        _ = spans[0].link


@pytest.mark.parametrize("offsets", [(0, 99), (-1, 2), (3, 1), (1,), ("a", "b"), 5])
def test_bad_offsets_are_refused(tagger, offsets):
    with pytest.raises(bocian.InputError, match="span"):
        tagger.spans(tagger("Ala ma kota"), [offsets])


WORDS = "pięciu 5 Sądu radzie nowej i - „ ul. Xyzem PKP-em miałem ą \u00ad \ud800 van II".split()


@given(st.lists(st.sampled_from([*WORDS, " ", " ", " "]), max_size=9).map("".join), st.data())
def test_any_stretch_keeps_its_spacing(nlp, text, choice):
    start, end = sorted(choice.draw(st.integers(0, len(text))) for _ in range(2))
    (span,) = nlp.spans(nlp(text), [(start, end)])
    assert span.text == text[start:end]
    for result in (span.lemma, nlp.inflect(span.text, case="dat", number="pl")):
        assert result.count(" ") == span.text.count(" ")


@pytest.mark.parametrize(
    ("before", "phrase", "expected"),
    [
        ("To naruszenie", "prawa autorskiego", "prawo autorskie"),
        ("Dodaj łyżkę", "żytniej mąki", "żytnia mąka"),
        ("Mamy wiele", "gier planszowych", "gry planszowe"),
        ("Związek nie ma", "grup tiolowych", "grupy tiolowe"),
        ("Szukam", "ośrodka hipoterapeutycznego", "ośrodek hipoterapeutyczny"),
        ("Nie zaczęto", "budowy nowej drogi", "budowa nowej drogi"),
        ("Żądają", "remontu tego mostu", "remont tego mostu"),
        ("To członek", "rady nadzorczej spółki", "rada nadzorcza spółki"),
        ("To członek", "Zarządu Głównego Związku", "Zarząd Główny Związku"),
    ],
)
def test_a_noun_and_its_adjective_change_together(nlp, before, phrase, expected):
    doc = nlp(f"{before} {phrase}.")
    assert nlp.spans(doc, [(len(before) + 1, len(doc.text) - 1)])[0].lemma == expected


@pytest.mark.parametrize(
    ("text", "lemma"),
    [("Byłem u Nowaków.", "Nowakowie"), ("To ważne dla Polek i Polaków.", "Polki")],
)
def test_a_family_or_a_nation_has_its_own_plural(nlp, text, lemma):
    assert nlp(text).entities[0].lemma == lemma


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("Janie Pawle II", "Jan Paweł II"),
        ("Aleksandra Kwaśniewskiego", "Aleksander Kwaśniewski"),
        ("Markowi Suskiemu", "Marek Suski"),
        ("Kamila Stocha", "Kamil Stoch"),
        ("Kinga Gajewska", "Kinga Gajewska"),
        ("Nowym Mieście", "Nowe Miasto"),
        ("Muzeum Etnograficznego w Tarnowie", "Muzeum Etnograficzne w Tarnowie"),
        ("Róży Thun", "Róża Thun"),
        ("Anny Grzymały", "Anna Grzymała"),
        ("Borysa Budki", "Borys Budka"),
        ("Dominika Chorosińska", "Dominika Chorosińska"),
        ("Renata Kim", "Renata Kim"),
        ("Tomasza Chróstnego", "Tomasz Chróstny"),
        ("Borów Tucholskich", "Bory Tucholskie"),
        ("powiecie strzelecko-drezdeneckim", "powiat strzelecko-drezdenecki"),
        ("Uniwersytetu Trzeciego Wieku", "Uniwersytet Trzeciego Wieku"),
        ("„Gazety Wyborczej”", "„Gazeta Wyborcza”"),
        ("PiSu", "PiS"),
        ("URE", "URE"),
        ("Ala", "Ala"),
        ("pełen ludzi", "pełen ludzi"),
        ("Niemcami", "Niemcy"),
        ("Polski Ład", "Polski Ład"),
        ("Mirosława Nykiel", "Mirosława Nykiel"),
        ("ul. Woronicza", "ul. Woronicza"),
        ("ulicy Mickiewicza", "ulica Mickiewicza"),
        ("Alejach Jerozolimskich", "Aleje Jerozolimskie"),
        ("małych i średnich przedsiębiorstw", "małe i średnie przedsiębiorstwa"),
        ("niemieckiej", "niemiecka"),
        ("PKP PLK", "PKP PLK"),
        ("ROW Rybnik", "ROW Rybnik"),
        ("SADU NAJWYZSZEGO", "SĄD NAJWYŻSZY"),
    ],
)
def test_a_phrase_by_itself_is_not_read_as_a_sentence(nlp, phrase, expected):
    assert nlp.lemmatize_phrase(phrase) == expected


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("To słuchacze Uniwersytetu Trzeciego Wieku.", "Uniwersytet Trzeciego Wieku"),
        ("Dziękuję za wystąpienie posła Borysa Budki.", "Borys Budka"),
        ("Głos ma pani poseł Jachira.", "Jachira"),
        ("To jest pociąg Kolei Małopolskich.", "Koleje Małopolskie"),
    ],
)
def test_the_words_of_a_name_stay_in_agreement(nlp, text, lemma):
    assert nlp(text).entities[0].lemma == lemma


@pytest.mark.parametrize(
    ("before", "phrase", "expected"),
    [
        ("Mówię w", "imieniu klubu", "imię klubu"),
        ("Działał na", "mocy ustawy", "moc ustawy"),
        ("Ruszy na", "początku przyszłego roku", "początek przyszłego roku"),
        ("Wrócił po", "śmierci ojca", "śmierć ojca"),
        ("Nie chcę", "odsyłania projektu", "odsyłanie projektu"),
        ("Widziałem już", "coś takiego", "coś takiego"),
        ("Autobus był", "pełen ludzi", "pełen ludzi"),
        ("Nie było", "pana ministra", "pan minister"),
        ("To decyzja", "Kasy Rolniczego Ubezpieczenia", "Kasa Rolniczego Ubezpieczenia"),
        ("To środki", "Funduszu Rozwoju Regionalnego", "Fundusz Rozwoju Regionalnego"),
    ],
)
def test_a_head_changes_and_what_it_governs_stays(nlp, before, phrase, expected):
    doc = nlp(f"{before} {phrase}.")
    assert nlp.spans(doc, [(len(before) + 1, len(doc.text) - 1)])[0].lemma == expected


def test_an_adjective_in_a_doubtful_case_still_agrees(nlp):
    doc = nlp("Mówię o Poczcie Polskiej.")
    doc.tokens[3].tag = "adj:sg:gen:f:pos"
    assert nlp.spans(doc, [(8, 24)])[0].lemma == "Poczta Polska"


def test_an_invisible_word_may_follow_a_street(nlp):
    assert nlp.inflect("ul. \u200b", case="gen") == "ul. \u200b"


@pytest.mark.parametrize(
    ("text", "base"),
    [
        ("Zdaniem Camerona Monaghana to był błąd.", "Cameron Monaghan"),
        ("Kibicuję Virgilowi van Dijkowi.", "Virgil van Dijk"),
        ("Pojechaliśmy do Aruszy pociągiem.", "Arusza"),
        ("Policja zatrzymała Tarona Egertona w środę.", "Taron Egerton"),
    ],
)
def test_a_name_that_no_list_has_gets_its_base_form(text, base):
    [name] = bocian.load(layers=["names"])(text).entities
    assert name.lemma == base
