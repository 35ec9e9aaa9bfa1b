import pytest

from bocian.morphology import dictionary, foreign_forenames, forenames


@pytest.mark.parametrize(
    ("word", "sex"),
    [("Kuba", "m1"), ("Miriam", "f"), ("HILLARY", "f"), ("Luca", "m1"), ("Nowak", ""), ("", "")],
)
def test_a_forename_shows_the_sex(word, sex):
    assert forenames.sex(word) == sex


def test_a_surname_shows_the_sex_where_the_forename_does_not():
    assert forenames.sex("Nikola", "Kowalski") == "m1"
    assert forenames.sex("Anna", "Kowalski") == "f"


def test_every_foreign_forename_is_found_and_generated_under_its_own_lemma():
    assert len(foreign_forenames.NAMES) > 1400
    for name in foreign_forenames.NAMES:
        [reading, *_] = [
            r for r in dictionary.analyse(name) if r.lemma == name and "imię" in r.name
        ]
        forms = dictionary.generate(reading.lexeme)
        assert any(form.text == name and ":sg:nom:" in form.tags[0] for form in forms), name


@pytest.mark.parametrize(
    ("text", "word", "lemma", "tag"),
    [
        ("To był pomysł Enrica.", "Enrica", "Enrico", "subst:sg:gen:m1"),
        ("Rozmawiałem wczoraj z Dmytrem.", "Dmytrem", "Dmytro", "subst:sg:inst:m1"),
        ("To płyta Michaela Jacksona.", "Michaela", "Michael", "subst:sg:gen:m1"),
        ("Wygrał z Erlingiem Haalandem.", "Erlingiem", "Erling", "subst:sg:inst:m1"),
        ("Nie było tam Betty.", "Betty", "Betty", "subst:sg:gen:f"),
        ("Dałem ten list Annie.", "Annie", "Anna", "subst:sg:dat:f"),
        ("Wczoraj przyszła Maria.", "Maria", "Maria", "subst:sg:nom:f"),
        ("Luka w prawie jest duża.", "Luka", "luka", "subst:sg:nom:f"),
    ],
)
def test_a_foreign_forename_is_tagged_unless_it_is_a_polish_word(tagger, text, word, lemma, tag):
    [token] = [token for token in tagger(text).tokens if token.text == word]
    assert (token.lemma, token.tag) == (lemma, tag)


@pytest.mark.parametrize("word", ["TED", "mike"])
def test_an_acronym_or_a_lower_case_word_is_no_foreign_forename(word):
    assert foreign_forenames.names_with(word) == []


@pytest.mark.parametrize(
    ("written", "base"),
    [
        ("Silvia Berlusconiego", "Silvio Berlusconi"),
        ("Silvio Berlusconiego", "Silvio Berlusconi"),
        ("Fridy Kahlo", "Frida Kahlo"),
        ("Judy Garland", "Judy Garland"),
        ("Petra Poroszenkę", "Petro Poroszenko"),
    ],
)
def test_the_base_form_of_a_foreign_name(nlp, written, base):
    doc = nlp(f"Widziałem tam wczoraj {written}.")
    assert [entity.lemma for entity in doc.entities] == [base]


@pytest.mark.parametrize(
    ("text", "base"),
    [
        ("To jest dom Marka Thompsona pod miastem.", "Mark Thompson"),
        ("Rozmawiał z Jackiem Ramsayem o pracy.", "Jack Ramsay"),
        ("Podziękował Markowi Carneyowi za pracę.", "Mark Carney"),
        ("Podziękował Markowi Nowakowi za pracę.", "Marek Nowak"),
        ("To jest dom Jacka Hoffmanna pod miastem.", "Jacek Hoffmann"),
        ("Wczoraj Marek Thompson wrócił do domu.", "Marek Thompson"),
    ],
)
def test_an_english_surname_shows_an_english_forename(nlp, text, base):
    doc = nlp(text)
    [name] = doc.entities
    assert name.lemma == nlp.lemmatize_phrase(name.text) == base
    assert base.split()[0] in [token.lemma for token in doc.tokens]
