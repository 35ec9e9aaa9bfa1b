import pytest


@pytest.mark.parametrize(
    ("phrase", "base"),
    [
        ("budynku chińskiego parlamentu", "budynek chińskiego parlamentu"),
        ("bazie specjalnej receptury", "baza specjalnej receptury"),
        ("emisji tej krótkiej notatki", "emisja tej krótkiej notatki"),
        ("skali prowadzonej działalności", "skala prowadzonej działalności"),
        ("wybrania dogodnego momentu", "wybranie dogodnego momentu"),
        ("wydziału Centralnego Biura Śledczego", "wydział Centralnego Biura Śledczego"),
        ("radzie nadzorczej spółki", "rada nadzorcza spółki"),
        ("ciężaru właściwego drewna", "ciężar właściwy drewna"),
        ("przepisów dotyczących podwyżek", "przepisy dotyczące podwyżek"),
        ("ciszy pełnej szacunku", "cisza pełna szacunku"),
    ],
)
def test_an_adjective_between_two_nouns_goes_with_the_likelier(nlp, phrase, base):
    assert nlp.lemmatize_phrase(phrase) == base


@pytest.mark.parametrize(
    ("phrase", "base"),
    [
        ("stolicy Ukrainy", "stolica Ukrainy"),
        ("twarzy Marii", "twarz Marii"),
        ("witrynach Microsoftu", "witryny Microsoftu"),
        ("klientów Orlenu", "klienci Orlenu"),
        ("pracowników ZUS-u", "pracownicy ZUS-u"),
        ("zastępcy naczelnika", "zastępca naczelnika"),
        ("pełnomocnika powoda", "pełnomocnik powoda"),
        ("prezydenta Krakowa", "prezydent Krakowa"),
        ("osaczania widza", "osaczanie widza"),
    ],
)
def test_a_governed_genitive_stays(nlp, phrase, base):
    assert nlp.lemmatize_phrase(phrase) == base


@pytest.mark.parametrize(
    ("base", "case", "form"),
    [
        ("prezydent Duda", "gen", "prezydenta Dudy"),
        ("dyrektor Gardocki", "gen", "dyrektora Gardockiego"),
        ("lekarz weterynarz", "gen", "lekarza weterynarza"),
        ("poseł sprawozdawca", "gen", "posła sprawozdawcy"),
        ("Opel Astra", "loc", "Oplu Astrze"),
        ("Toyota Corolla", "gen", "Toyoty Corolli"),
        ("klimat silnie oceaniczny", "loc", "klimacie silnie oceanicznym"),
        ("metody najczęściej wykorzystywane", "gen", "metod najczęściej wykorzystywanych"),
        ("zgromadzone na schodach dzieci", "dat", "zgromadzonym na schodach dzieciom"),
        (
            "przyjęta przez koalicję rządową ustawa",
            "gen",
            "przyjętej przez koalicję rządową ustawy",
        ),
        ("przygotowany przez jej rząd budżet", "ins", "przygotowanym przez jej rząd budżetem"),
        ("linia frontu wyciągnięta na wschód", "acc", "linię frontu wyciągniętą na wschód"),
        ("ludzie zafascynowani kolebką kultury", "dat", "ludziom zafascynowanym kolebką kultury"),
        ("przednia powierzchnia ucha", "loc", "przedniej powierzchni ucha"),
        ("prochy Kazimierza Przerwy-Tetmajera", "gen", "prochów Kazimierza Przerwy-Tetmajera"),
        ("fast food", "ins", "fast foodem"),
        ("hot dogi", "gen", "hot dogów"),
        ("nowe SMS-y", "ins", "nowymi SMS-ami"),
        ("troje małych dzieci", "dat", "trojgu małym dzieciom"),
        ("0,5 litra mleka", "ins", "0,5 litra mleka"),
        ("pasek spodni", "ins", "paskiem spodni"),
        ("czas polski", "gen", "czasu polskiego"),
        ("ścianki kostki", "loc", "ściankach kostki"),
        ("pisma Brzozowskiego", "loc", "pismach Brzozowskiego"),
        ("marka Tesco", "ins", "marką Tesco"),
        ("kolejne razy", "gen", "kolejnych razy"),
        ("pasy transmisyjne", "gen", "pasów transmisyjnych"),
    ],
)
def test_the_same_words_change_both_ways(nlp, base, case, form):
    assert nlp.inflect(base, case=case) == form
    assert nlp.lemmatize_phrase(form) == base


@pytest.mark.parametrize(
    ("phrase", "base"),
    [
        ("dacie urodzenia", "data urodzenia"),
        ("prawie jazdy", "prawo jazdy"),
        ("stanie wody", "stan wody"),
        ("strasznym stanie", "straszny stan"),
        ("stanie Teksas", "stan Teksas"),
        ("dam dworu", "damy dworu"),
        ("bierze udział", "bierze udział"),
        ("prawie połowy", "prawie połowa"),
    ],
)
def test_a_seeming_verb_is_the_head_if_its_neighbour_shows_it(nlp, phrase, base):
    assert nlp.lemmatize_phrase(phrase) == base


@pytest.mark.parametrize(
    ("phrase", "base"),
    [
        ("ośmioma dziećmi", "ośmioro dzieci"),
        ("trzem kociętom", "troje kociąt"),
        ("dwóm imionom", "dwa imiona"),
        ("22 uczniom", "22 uczniów"),
        ("2,5 roku", "2,5 roku"),
        ("pół miliarda", "pół miliarda"),
        ("PDF-ami", "PDF-y"),
        ("smartwatchy", "smartwatche"),
    ],
)
def test_counted_and_plural_nouns_take_their_usual_forms(nlp, phrase, base):
    assert nlp.lemmatize_phrase(phrase) == base


@pytest.mark.parametrize(
    ("noun", "count", "counted"),
    [
        ("promil", 2, "2 promile"),
        ("wolt", 12, "12 woltów"),
        ("procent", 5, "5 procent"),
        ("raz", 5, "5 razy"),
        ("złoże", 5, "5 złóż"),
        ("torba", 5, "5 toreb"),
    ],
)
def test_a_count_takes_the_usual_plural(nlp, noun, count, counted):
    assert nlp.inflect(noun, count=count) == counted


def test_a_word_gets_its_diacritics_among_words_that_have_them(nlp):
    assert nlp.lemmatize_phrase("kosciele parafialnym w Łodzi") == "kościół parafialny w Łodzi"


def test_a_head_that_opens_a_sentence_still_changes(nlp):
    doc = nlp("Biologom z Białowieży udało się to.")
    assert nlp.spans(doc, [(0, 21)])[0].lemma.lower() == "biolodzy z białowieży"
