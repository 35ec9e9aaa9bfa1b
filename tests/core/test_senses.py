import pytest

from bocian.morphology import dictionary, obscure
from bocian.morphology.collocations import TWINS


def marked(nlp, text):
    """The token in brackets, and the next."""
    tokens = nlp(text.replace("[", "").replace("]", "")).tokens
    return [token for token in tokens if token.start >= text.index("[")][:2]


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Na [listach] wyborczych są kobiety.", "lista"),
        ("W [listach] pasterskich biskupi piszą o tym.", "list"),
        ("Zgodnie z [aktami] prawnymi to zakazane.", "akt"),
        ("Zapoznał się z [aktami] sprawy.", "akta"),
        ("Głosowano w [okręgach] wyborczych.", "okręg"),
        ("Długość [okręgu] wynosi 10 cm.", "okrąg"),
        ("W [zawodach] prawniczych jest tłok.", "zawód"),
        ("Startował w [zawodach] pływackich.", "zawody"),
        ("Znaleziono [zwłoki] mężczyzny.", "zwłoki"),
        ("Dzień po [premierze] spektaklu zachorował.", "premiera"),
        ("Obejrzał u [premiera] film.", "premier"),
        ("Pod koniec [lata] pada.", "lato"),
        ("Pod koniec [lat] 90. padało.", "rok"),
        ("Otrzymałem [list] kandydata na prezydenta.", "list"),
        ("Na [liście] poleconych książek jest Lalka.", "lista"),
        ("Praca dla [grafika] komputerowego.", "grafik"),
        ("Tego dnia [zwłoki] przewieziono do kostnicy.", "zwłoki"),
        ("Przeznaczono to na [cele] mieszkalne.", "cel"),
    ],
)
def test_neighbours_tell_nouns_that_share_a_form(nlp, text, lemma):
    assert marked(nlp, text)[0].lemma == lemma


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Mężczyzna [śmiał] się głośno.", "śmiać"),
        ("Nikt się nie [śmiał].", "śmiać"),
        ("Nie [śmiał] się odezwać.", "śmieć"),
        ("Chciała zapytać, ale nie [śmiała].", "śmieć"),
        ("Gdzie się [podziała] ta książka?", "podziać"),
        ("Ta tabletka zaraz [podziała].", "podziałać"),
        ("Gdzie kończy się [podział] majątku?", "podział"),
        ("To pociąg [sobotnio]-niedzielny.", "sobotni"),
    ],
)
def test_a_form_that_two_words_share_has_the_one_meant(nlp, text, lemma):
    assert marked(nlp, text)[0].lemma == lemma


def test_the_tags_follow_the_noun(nlp):
    tags = [token.tag for token in marked(nlp, "Pracujemy z [listami] kontrolnymi.")]
    assert tags == ["subst:pl:inst:f", "adj:pl:inst:f:pos"]
    delay = marked(nlp, "Zapłać bez [zwłoki].")[0]
    assert (delay.lemma, delay.tag) == ("zwłoka", "subst:sg:gen:f")


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Najpierw byliście w [kontrze] do budowy muru.", "kontra"),
        ("Wojewoda współpracuje z wojewódzkimi [centrami] rekrutacji.", "centrum"),
        ("Zadebiutował w [seniorach] tego klubu.", "senior"),
    ],
)
def test_an_obscure_word_gives_way(nlp, text, lemma):
    assert marked(nlp, text)[0].lemma == lemma


def test_the_listed_twins_share_a_form():
    def forms(sense):
        return {form.text for form in dictionary.generate(sense.lemma)}

    for own, twins in TWINS.values():
        assert twins and all(forms(own) & forms(twin) for twin in twins), own.lemma


def test_the_obscure_words_are_the_dictionarys_and_count_as_rare():
    for lemma in obscure.LEMMAS:
        own = [reading for reading in dictionary.analyse(lemma) if reading.lemma == lemma]
        assert own and all(dictionary.is_rare(reading.labels) for reading in own), lemma


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Polecicie mi dobrego dentystę?", "polecić"),
        ("Czy ktoś poleci jakiś hotel?", "polecić"),
        ("Chętnie polecę ten sklep znajomym.", "polecić"),
        ("Co polecisz na kaszel?", "polecić"),
        ("Jutro polecę do Londynu.", "polecieć"),
        ("Poleci pan samolotem?", "polecieć"),
        ("Polecimy na dwa tygodnie na Kretę.", "polecieć"),
    ],
)
def test_an_object_tells_recommending_from_flying(tagger, text, lemma):
    assert [t.lemma for t in tagger(text).tokens if t.text.lower().startswith("polec")] == [lemma]
