import pytest
from hypothesis import given
from hypothesis import strategies as st

import bocian
from bocian.morphology import tagset
from bocian.morphology.universal import to_universal


def lemmas(doc):
    return " ".join(word.lemma for word in doc.words)


def test_context_decides_the_tag(tagger):
    doc = tagger("Ala ma kota, a te dzieci mają mamę.")
    assert lemmas(doc) == "Ala mieć kot , a ten dziecko mieć mama ."
    assert [token.tag for token in doc.tokens[:3]] == [
        "subst:sg:nom:f",
        "fin:sg:ter:imperf",
        "subst:sg:acc:m2",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("zolta ksiazka", "żółty książka"),
        ("sad skazal zlodzieja na piec lat wiezienia", "sąd skazać złodziej na pięć rok więzienie"),
        ("Za domem rośnie sad", "za dom rosnąć sad"),
        ("To jest stary sad", "to być stary sad"),
        ("Kupiłam nowa ksiazke w księgarni", "kupić nowy książka w księgarnia"),
        ("WCZORAJ BYLIŚMY W KRAKOWIE Z DZIEĆMI", "wczoraj być w Kraków z dziecko"),
        ("wczoraj byliśmy w krakowie z dziećmi", "wczoraj być w Kraków z dziecko"),
        ("Byłem w warszawie. Znam jacka i marka", "być w Warszawa . znać Jacek i Marek"),
        ("Szedł do Łodzi, a potem spał w łodzi", "iść do Łódź , a potem spać w łódź"),
        ("Na koń i jazda do Krakowa", "na koń i jazda do Kraków"),
        ("Już widze, że musze iść, bo robie błędy", "już widzieć , że musieć iść , bo robić błąd"),
        ("Myśle, że już pójdę", "myśleć , że już pójść"),
        ("Oni musza już iść, a ja cię przytule", "on musieć już iść , a ja ty przytulić"),
        ("Mówię o tej małej musze", "mówić o ten mały mucha"),
        ("To ważne dla widza w kinie", "to ważny dla widz w kino"),
        ("Pisał o tym w piśmie Nature", "pisać o to w pismo Nature"),
        ("Ja tez tak mam, wiec nie pójdę", "ja też tak mieć , więc nie pójść"),
        ("Odbył się wiec. To jedna z tez", "odbyć się wiec . to jeden z teza"),
        ("Co robisz, ty mała gnido", "co robić , ty mały gnida"),
        ("Trzeba go tam zawieźć", "trzeba on tam zawieźć"),
        ("Dał 5 tyś zł za 3 m-ce", "dać 5 tysiąc złoty za 3 miesiąc"),
        ("Wszedł młody paź", "wejść młody paź"),
        ("Było to 2 tyg. temu", "być to 2 tydzień . temu"),
        ("Sprzedano 4 mln t zboża", "sprzedać 4 milion tona zboże"),
        ("Ma 150 KM i 200 Nm", "mieć 150 koń mechaniczny i 200 niutonometr"),
        ("PRZEJECHAŁ 150 KM", "przejechać 150 kilometr"),
        ("Daje 3 mW, nie 3 MW ani 3 GW", "dawać 3 miliwat , nie 3 megawat ani 3 gigawat"),
        ("Bierze 500 mA, czyli 60 W, w nocy", "brać 500 miliamper , czyli 60 wat , w noc"),
        ("Rozdział 2 W domu", "rozdział 2 w dom"),
        ("Jest w PiSie i płaci do ZUSu", "być w PiS i płacić do ZUS"),
        ("nie płacę vatu", "nie płacić VAT"),
        ("Był w Tarnowie i w Zamościu", "być w Tarnów i w Zamość"),
        ("To ważne dla Polek i Polaków", "to ważny dla Polka i Polak"),
        ("POJECHALISMY DO GDANSKA", "pojechać do Gdańsk"),
    ],
)
def test_text_as_people_write_it(tagger, text, expected):
    assert lemmas(tagger(text)) == expected


@pytest.mark.parametrize(
    ("text", "word", "lemma"),
    [
        ("Premier rozmawiał z Emmanuelem Macronem.", "Macronem", "Macron"),
        ("Przekazał list kanclerzowi Scholzowi.", "Scholzowi", "Scholz"),
        ("Czytał książkę Johna Brackenbury'ego.", "Brackenbury'ego", "Brackenbury"),
        ("Mówiono o panu Grzdylewskim.", "Grzdylewskim", "Grzdylewski"),
        ("Pracuje w ZGKiM-ie od roku.", "ZGKiM-ie", "ZGKiM"),
        ("Urodził się w Breslau przed wojną.", "Breslau", "Breslau"),
        ("Władze WSZiA zadbały o studentów.", "WSZiA", "WSZiA"),
        ("O zieleń będzie dbał MZKZG.", "MZKZG", "MZKZG"),
        ("Grał długo w lidze NBA w Chicago.", "NBA", "NBA"),
        ("Zatrzymali go agenci Europolu.", "Europolu", "Europol"),
        ("Nie lubi kibiców antyWisły.", "antyWisły", "antyWisła"),
        ("Śpiewali „All you need is made of love”.", "made", "made"),
        ("Wczoraj Polska podpisała umowę TRIPS.", "TRIPS", "TRIPS"),
        ("Wczoraj Anna kupiła model AX80005.", "AX80005", "AX80005"),
        ("Wczoraj Polska zużyła 5 PWh prądu.", "PWh", "PWh"),
        ("Było to w latach 90-tych.", "90-tych", "90"),
        ("Przyszło 10-ciu ludzi.", "10-ciu", "10"),
        ("Mieszka pod numerem 12a.", "12a", "12a"),
        ("Ma mieszkanie o powierzchni 45m2.", "m2", "metr kwadratowy"),
        ("Ma M3 w bloku.", "M3", "M3"),
        ("Pozwał go z art. 415 k.c. o zapłatę.", "k.c", "kodeks cywilny"),
        ("Kupił nowego iPhone'a.", "iPhone'a", "iPhone"),
        ("Oni ciągle shitpostują w sieci.", "shitpostują", "shitpostować"),
        ("Ta gra ciągle laguje.", "laguje", "lagować"),
        ("Oni debugują całymi dniami.", "debugują", "debugować"),
        ("Rozmawiał z młodą tiktokerką.", "tiktokerką", "tiktokerka"),
        ("Zobacz www.Example.pl/Strona dzisiaj.", "www.Example.pl/Strona", "www.Example.pl/Strona"),
    ],
)
def test_unknown_words(tagger, text, word, lemma):
    assert {token.text: token.lemma for token in tagger(text).tokens}[word] == lemma


@pytest.mark.parametrize(
    ("text", "word", "lemma", "cell"),
    [
        ("Bywam w Arkonie. Arkona leży nad morzem.", "Arkonie", "Arkona", "sg:loc:f"),
        ("Bank Novaka upadł. Novak uciekł.", "Novaka", "Novak", "sg:gen"),
        ("Efekt Stroopa opisano dawno.", "Stroopa", "Stroop", "sg:gen"),
        ("Tańczy z tiktokerkami. Jedna tiktokerka wyszła.", "tiktokerkami", "tiktokerka", "inst:f"),
        ("Znam pana Drapera. Draper jest miły.", "Draper", "Draper", "sg:nom"),
        ("Wtedy Gregory Peck wyszedł.", "Gregory", "Gregory", "sg:nom"),
        ("Wczoraj Mirko Novak strzelił gola.", "Mirko", "Mirko", "sg:nom"),
    ],
)
def test_a_foreign_name_is_read_with_all_the_evidence(tagger, text, word, lemma, cell):
    token = next(token for token in tagger(text).tokens if token.text == word)
    assert token.lemma == lemma
    assert cell in token.tag


def test_unknown_words_are_settled_all_through_a_long_text(tagger):
    doc = tagger("Bywam w Arkonie. Arkona leży nad morzem. Novak i Stroop też tam są. " * 700)
    found = [token.lemma for token in doc.tokens if token.text == "Arkonie"]
    assert found == ["Arkona"] * 700


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dostałem dobre wskazuwki", "dostać dobry wskazówka"),
        ("Czytam te czsaopisma", "czytać ten czasopismo"),
        ("Nie znam tych agrumentów", "nie znać ten argument"),
        ("Pisał o dziennnikarzach", "pisać o dziennikarz"),
        ("Wynika to z wynagodzenia", "wynikać to z wynagrodzenie"),
        ("Mówił o pomocy społęcznej", "mówić o pomoc społeczny"),
        ("To baaardzo dłuuuga droga", "to bardzo długi droga"),
        ("Baaardzo dobrze, SUUUPER", "bardzo dobrze , super"),
        ("Potem poszłem tam i włanczam światło", "potem pójść tam i włączać światło"),
        ("Poszłem tam. Weszłem i wyszłem", "pójść tam . wejść i wyjść"),
        ("niewiem co robić", "nie wiedzieć co robić"),
        ("Taka była historja tolerancyi", "taki być historia tolerancja"),
        ("Wczoraj zrobiłeem obiad", "wczoraj zrobić obiad"),
        ("Przecierz wiem", "przecież wiedzieć"),
        ("Pada deszcz. Najważniesze jest zdrowie", "padać deszcz . ważny być zdrowie"),
        ("Kto to? Dziennnikarz", "kto to ? dziennikarz"),
    ],
)
def test_a_typo_has_the_lemma_of_the_word_meant(tagger, text, expected):
    doc = tagger(text)
    assert lemmas(doc) == expected
    assert all(text[token.start : token.end] == token.text for token in doc.tokens)


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Straszą nas deformą", "deforma"),
        ("Pytam o to panią ministrę", "ministra"),
        ("Przyszedł pan Nawocki", "Nawocki"),
        ("Kupił buty w CCC", "CCC"),
        ("Lubię muzykę heavy", "heavy"),
    ],
)
def test_a_new_word_is_not_taken_for_a_typo(tagger, text, lemma):
    assert tagger(text).tokens[-1].lemma == lemma


@pytest.mark.parametrize(
    "text",
    ["Mówi prof. Pasorzyt", "Pisze J. Pasorzyt", "Jest pan Pasorzyt. Pasorzyt", "Pasorzyt Jan"],
)
def test_a_capital_that_may_mark_a_name_keeps_a_word_from_correction(tagger, text):
    assert tagger("Pasorzyt").tokens[0].lemma == "pasożyt"
    assert {t.lemma.lower() for t in tagger(text).tokens if t.text == "Pasorzyt"} == {"pasorzyt"}


def test_confidence_is_lower_where_there_is_doubt(tagger):
    _, plain, _, doubtful = tagger("Ona śpi z Xqzwy").tokens
    assert 0 < doubtful.confidence < plain.confidence <= 1


def test_terms(tagger):
    doc = tagger("Czy kupiłeś już te żółte książki w Krakowie? :)")
    assert doc.terms() == ["kupić", "żółty", "książka", "Kraków"]


@pytest.mark.parametrize("face", ":) :D ;P <3 :/ :* :| :O :'( xD XDDD o_O -_- ^_^".split())
def test_an_emoticon_is_one_segment_and_no_term(tagger, face):
    doc = tagger(f"Dobry film {face} polecam")
    assert [token.text for token in doc.tokens] == ["Dobry", "film", face, "polecam"]
    assert doc.terms() == ["dobry", "film", "polecać"]


def test_an_adjective_in_a_name_has_its_capital_in_the_lemma_but_not_in_the_terms(nlp):
    doc = nlp("Mieszka przy ulicy Długiej w Rawie Mazowieckiej.")
    assert lemmas(doc) == "mieszkać przy ulica Długi w Rawa Mazowiecki ."
    assert doc.terms() == ["mieszkać", "ulica", "długi", "Rawa", "mazowiecki"]
    assert [name.lemma for name in doc.entities] == ["ulica Długa", "Rawa Mazowiecka"]


@pytest.mark.parametrize(
    ("tag", "lemma", "upos", "feats"),
    [
        ("subst:sg:inst:m1", "Tusk", "PROPN", "Animacy=Hum Case=Ins Gender=Masc Number=Sing"),
        ("adj:sg:nom:f:pos", "ten", "DET", "Case=Nom Gender=Fem Number=Sing PronType=Dem"),
        ("qub", "się", "PRON", "PronType=Prs Reflex=Yes"),
        ("prep:gen:wok", "z", "ADP", "AdpType=Prep Variant=Long"),
        ("interp", ",", "PUNCT", "PunctType=Comm"),
        (
            "fin:pl:pri:perf",
            "zrobić",
            "VERB",
            "Aspect=Perf Mood=Ind Number=Plur Person=1 Tense=Fut VerbForm=Fin Voice=Act",
        ),
    ],
)
def test_universal_dependencies(tag, lemma, upos, feats):
    assert to_universal(tag, lemma) == (upos, dict(pair.split("=") for pair in feats.split()))


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ("part", ("qub",)),
        ("adjp:dat", ("adjp",)),
        ("subst:sg:nom.acc:n:ncol", ("subst:sg:nom:n", "subst:sg:acc:n")),
        ("num:pl:nom:n:rec:col", ("numcol:pl:nom:n:rec",)),
    ],
)
def test_tags_from_morfeusz(tag, expected):
    assert tagset.from_morfeusz(tag) == expected


def test_explain():
    assert bocian.explain("subst:sg:acc:m2") == "noun, singular, accusative, masculine animate"
    assert bocian.explain("qub") == "particle"
    with pytest.raises(bocian.Error, match="'zzz' is unknown"):
        bocian.explain("subst:zzz")


def test_every_tag_of_the_model_is_explained(tagger):
    assert all(map(bocian.explain, tagger._tagger._predictor.tags))


@given(st.sampled_from(["przedsiębiorstwami", "województwach", "odpowiedzialnością"]), st.data())
def test_any_swap_in_a_long_common_word_is_undone(tagger, word, data):
    at = data.draw(st.integers(0, len(word) - 2))
    typed = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    assert tagger(f"z {typed}").tokens[1].lemma == tagger(f"z {word}").tokens[1].lemma
