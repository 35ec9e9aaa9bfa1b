import pytest


@pytest.mark.parametrize(
    ("phrase", "case", "form"),
    [
        ("jego samochód", "gen", "jego samochodu"),
        ("jej córka", "ins", "jej córką"),
        ("ich nowy dom", "dat", "ich nowemu domowi"),
        ("cała jego rodzina", "ins", "całą jego rodziną"),
        ("Jego Królewska Mość", "ins", "Jego Królewską Mością"),
        ("Pana wniosek", "gen", "Pana wniosku"),
        ("Pani przesyłka", "dat", "Pani przesyłce"),
        ("Państwa zamówienie", "ins", "Państwa zamówieniem"),
        ("Pani domu", "ins", "Panią domu"),
        ("Pan minister", "gen", "Pana ministra"),
        ("Państwa członkowskie", "dat", "Państwom członkowskim"),
        ("tzw. ulga", "dat", "tzw. uldze"),
        ("nie najlepszy pomysł", "gen", "nie najlepszego pomysłu"),
        ("dobrze znany aktor", "dat", "dobrze znanemu aktorowi"),
        ("w pełni sprawne auto", "gen", "w pełni sprawnego auta"),
        ("społecznie odpowiedzialny biznes", "gen", "społecznie odpowiedzialnego biznesu"),
        ("ta właśnie szkoła", "dat", "tej właśnie szkole"),
        ("wszystkie nowo powstałe firmy", "gen", "wszystkich nowo powstałych firm"),
        ("główni jego zwolennicy", "gen", "głównych jego zwolenników"),
        ("wycofujące się wojska", "ins", "wycofującymi się wojskami"),
        ("co drugi dzień", "ins", "co drugim dniem"),
        ("wydana przez sąd decyzja", "gen", "wydanej przez sąd decyzji"),
        ("bardzo ważna dla nas sprawa", "gen", "bardzo ważnej dla nas sprawy"),
        ("zatrudniony w firmie nowy pracownik", "ins", "zatrudnionym w firmie nowym pracownikiem"),
        ("każdy z członków zarządu", "gen", "każdego z członków zarządu"),
        ("każdy z Ministrów Rządu", "gen", "każdego z Ministrów Rządu"),
        ("odpowiedzialny za rozwój produktu", "gen", "odpowiedzialnego za rozwój produktu"),
        ("mieszkanie Ryszarda Reiffa", "loc", "mieszkaniu Ryszarda Reiffa"),
        ("pamiętnik Marka", "gen", "pamiętnika Marka"),
        ("most Poniatowskiego", "gen", "mostu Poniatowskiego"),
        ("poetka Anna Nowak", "ins", "poetką Anną Nowak"),
        ("początek przyszłego tygodnia", "gen", "początku przyszłego tygodnia"),
        ("ciąg jednego dnia", "gen", "ciągu jednego dnia"),
        ("art. 5 ustawy", "ins", "art. 5 ustawy"),
        ("wiele lat", "gen", "wielu lat"),
        ("wielu ludzi", "ins", "wieloma ludźmi"),
        ("oba kraje", "dat", "obu krajom"),
        ("dwaj bracia", "dat", "dwóm braciom"),
        ("ponad sto osób", "gen", "ponad stu osób"),
        ("co najmniej dwie osoby", "ins", "co najmniej dwiema osobami"),
        ("ostatnie trzy lata", "loc", "ostatnich trzech latach"),
        ("ci dwaj posłowie", "dat", "tym dwóm posłom"),
        ("tych pięciu posłów", "ins", "tymi pięcioma posłami"),
        ("dwie trzecie głosów", "gen", "dwóch trzecich głosów"),
        ("10 procent", "ins", "10 procentami"),
        ("spółka córka", "gen", "spółki córki"),
        ("polska spółka matka", "dat", "polskiej spółce matce"),
        ("słowo klucz", "ins", "słowem kluczem"),
        ("pani sędzia", "gen", "pani sędzi"),
        ("pani wojewoda", "dat", "pani wojewodzie"),
        ("pani doktor", "ins", "panią doktor"),
        ("lekarka stażystka", "dat", "lekarce stażystce"),
        ("córka sąsiadki", "ins", "córką sąsiadki"),
        ("rzeka Wisła", "ins", "rzeką Wisłą"),
        ("jabłka, gruszki i śliwki", "ins", "jabłkami, gruszkami i śliwkami"),
        ("mały, ale wygodny pokój", "gen", "małego, ale wygodnego pokoju"),
        ("wejście/wyjście", "ins", "wejściem/wyjściem"),
        ("człowiek, który śpi", "gen", "człowieka, który śpi"),
    ],
)
def test_a_phrase_declines_and_comes_back(nlp, phrase, case, form):
    assert nlp.inflect(phrase, case=case) == form
    assert nlp.lemmatize_phrase(form) == phrase


@pytest.mark.parametrize(
    ("phrase", "case", "form"),
    [
        ("ty i ja", "gen", "ciebie i mnie"),
        ("on", "dat", "jemu"),
        ("czasy I wojny światowej", "gen", "czasów I wojny światowej"),
        ("ona", "ins", "nią"),
        ("ból głowy i gorączka", "ins", "bólem głowy i gorączką"),
        ("prawo pracy i ubezpieczeń", "ins", "prawem pracy i ubezpieczeń"),
    ],
)
def test_pronouns_and_later_conjuncts_decline(nlp, phrase, case, form):
    assert nlp.inflect(phrase, case=case) == form


def test_a_count_goes_before_a_possessive(nlp):
    assert nlp.inflect("jego samochód", count=5) == "5 jego samochodów"


@pytest.mark.parametrize("spell", [str.upper, str.capitalize])
@pytest.mark.parametrize(
    ("phrase", "case", "form"),
    [
        ("ten projekt", "ins", "tym projektem"),
        ("spółka córka", "gen", "spółki córki"),
        ("odrabianie lekcji", "gen", "odrabiania lekcji"),
        ("połowa kwietnia", "ins", "połową kwietnia"),
        ("ta właśnie szkoła", "loc", "tej właśnie szkole"),
    ],
)
def test_capitals_change_nothing_in_a_common_phrase(nlp, phrase, case, form, spell):
    assert nlp.inflect(spell(phrase), case=case) == spell(form)
    assert nlp.lemmatize_phrase(spell(form)) == spell(phrase)
