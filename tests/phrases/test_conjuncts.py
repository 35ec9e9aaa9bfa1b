import pytest

PAIRS = [
    ("telefony komórkowe i laptopy", "loc", "telefonach komórkowych i laptopach"),
    ("górskie rzeki i gęste lasy", "loc", "górskich rzekach i gęstych lasach"),
    ("mróz i silny wiatr", "gen", "mrozu i silnego wiatru"),
    ("kapłani i fałszywi prorocy", "dat", "kapłanom i fałszywym prorokom"),
    ("chleb, masło oraz żółty ser", "ins", "chlebem, masłem oraz żółtym serem"),
    ("ból głowy i gorączka", "ins", "bólem głowy i gorączką"),
    ("dwa koty i trzy psy", "ins", "dwoma kotami i trzema psami"),
    ("Jan Nowak i jego żona", "dat", "Janowi Nowakowi i jego żonie"),
    ("Kraków i Nowy Sącz", "loc", "Krakowie i Nowym Sączu"),
    ("Kasia czy Ania", "ins", "Kasią czy Anią"),
    ("żadne zalecenia ani też zakazy", "gen", "żadnych zaleceń ani też zakazów"),
    ("obrazy, a nawet nieruchomości", "ins", "obrazami, a nawet nieruchomościami"),
    ("wykroczenia, bójki, akty wandalizmu", "gen", "wykroczeń, bójek, aktów wandalizmu"),
    ("Panie i Panowie", "dat", "Paniom i Panom"),
    ("języki polski i angielski", "loc", "językach polskim i angielskim"),
    ("grunt anglosaski oraz niemiecki", "loc", "gruncie anglosaskim oraz niemieckim"),
    ("małe, ciche, przytulne mieszkanie", "loc", "małym, cichym, przytulnym mieszkaniu"),
    # The second noun is joined to a dependant.
    ("minister kultury i sztuki", "gen", "ministra kultury i sztuki"),
    ("kawa z mlekiem i cukrem", "ins", "kawą z mlekiem i cukrem"),
    # The two adjectives have one noun.
    (
        "poziom niemieckich i francuskich rolników",
        "gen",
        "poziomu niemieckich i francuskich rolników",
    ),
]


@pytest.mark.parametrize(("base", "case", "form"), PAIRS)
def test_joined_phrases_decline_together(nlp, base, case, form):
    assert nlp.inflect(base, case=case) == form
    assert nlp.lemmatize_phrase(form) == base


def test_a_span_has_the_same_base_form(nlp):
    doc = nlp("Mówiono o sytuacji religijnej i nowych ruchach.")
    assert nlp.spans(doc, [(10, 46)])[0].lemma == "sytuacja religijna i nowe ruchy"


@pytest.mark.parametrize("phrase", ["i", "i i i", "kot i", "i kot", ", i kot", "2 i 3"])
def test_a_conjunction_with_nothing_to_join_stays(nlp, phrase):
    assert nlp.lemmatize_phrase(phrase) == phrase


def test_a_list_in_the_nominative_stays(nlp):
    doc = nlp("Kobiety oraz ich wkład i dorobek zasługują na uznanie.")
    assert nlp.spans(doc, [(0, 32)])[0].lemma == "Kobiety oraz ich wkład i dorobek"


@pytest.mark.parametrize(
    ("phrase", "base"),
    [
        (
            "Polskiego Stronnictwa Ludowego – Trzeciej Drogi",
            "Polskie Stronnictwo Ludowe – Trzecia Droga",
        ),
        (
            "Komisji Regulaminowej i Spraw Senatorskich",
            "Komisja Regulaminowa i Spraw Senatorskich",
        ),
    ],
)
def test_a_dash_joins_two_names_and_a_remit_stays(nlp, phrase, base):
    assert nlp.lemmatize_phrase(phrase) == base
