import random

import pytest


def people(doc):
    return [(entity.text, entity.lemma) for entity in doc.entities if entity.type == "PER"]


@pytest.mark.parametrize(
    ("text", "written", "base"),
    [
        ("Dzwoniłem do pani Wrony.", "Wrony", "Wrona"),
        ("Mówię o pani Kurze.", "Kurze", "Kura"),
        ("Pani Sowy nie było.", "Sowy", "Sowa"),
        ("Nie ma pani Kępy.", "Kępy", "Kępa"),
        ("Nie ma posłanki Muchy.", "Muchy", "Mucha"),
        ("Nie ma pani Kowal.", "Kowal", "Kowal"),
        ("Dzwoniła pani Lato.", "Lato", "Lato"),
        ("Dzwoniłem do pana Wilka.", "Wilka", "Wilk"),
        ("Wczoraj wójt Kot podpisał umowę.", "Kot", "Kot"),
        ("Badanie wykonał dr Kot.", "Kot", "Kot"),
        ("Zatrzymał go asp. Wrona.", "Wrona", "Wrona"),
        ("Pani poseł Polak mówiła o pieniądzach.", "Polak", "Polak"),
        ("Bramkę zdobył S. Musiał.", "S. Musiał", "S. Musiał"),
        ("Książka J. Sowy ukazała się wczoraj.", "J. Sowy", "J. Sowa"),
    ],
)
def test_a_surname_after_a_title_may_be_a_common_word(nlp, text, written, base):
    assert people(nlp(text)) == [(written, base)]


@pytest.mark.parametrize(
    "text",
    [
        "Dziękuję panu Marszałkowi i pani Minister.",
        "Czy zna pan Kraków?",
        "Pytam pana Starostę.",
        "Potem wziął Pana Młodego za rękę.",
        "Mówił Pan Rektor i Ksiądz Dziekan.",
    ],
)
def test_a_second_title_or_an_object_is_no_surname(nlp, text):
    assert people(nlp(text)) == []


def test_a_genitive_after_an_office_may_name_what_it_serves(nlp):
    assert [entity.type for entity in nlp("Zwolniono trenera Wisły.").entities] == ["ORG"]


def test_a_judges_title_is_no_name(nlp):
    doc = nlp("Przewodniczący: SSA Jan Kot, Sędziowie: SSN Ewa Maj, SSO del. Adam Rak")
    assert [entity.text for entity in doc.entities] == ["Jan Kot", "Ewa Maj", "Adam Rak"]


def test_titles_anywhere_leave_the_names_sound(sound_names):
    rng = random.Random(0)
    pieces = ["pani", "pan", "panią", "Wrony", "Kura", "SSO", "Jan", "-", "„", "\n", "x/pan"]
    pieces += ["J.", "I.", "dr", "wójt", "Kot", "Musiał"]
    texts = [" ".join(rng.choices(pieces, k=rng.randint(1, 7))) for _ in range(150)]
    assert sum(len(sound_names(text)) for text in texts) > 20


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("Odwiedziłem p. Wronę.", ["Wrona"]),
        ("Klucze są u p. Wilka.", ["Wilk"]),
        ("Biuro jest na 2 p. Winda działa.", []),
        ("Maria Lis z domu Wrona zmarła.", ["Maria Lis", "Wrona"]),
        ("Maria Lis (z d. Wrona) zmarła.", ["Maria Lis", "Wrona"]),
    ],
)
def test_a_surname_after_p_or_z_domu_is_a_person(nlp, text, people):
    assert [(e.lemma, e.type) for e in nlp(text).entities] == [(name, "PER") for name in people]


@pytest.mark.parametrize(
    ("text", "lemma"),
    [("Zmarła Maria Lis z d. Wrona.", "dom"), ("Wrócił do Polski z d. Jugosławii.", "dawny")],
)
def test_d_is_a_house_only_before_a_surname(nlp, text, lemma):
    assert [token.lemma for token in nlp(text).tokens if token.text == "d"] == [lemma]
