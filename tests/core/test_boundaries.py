import pytest


@pytest.mark.parametrize(
    "marked",
    [
        "Głosowało 415 posłów. |413 było za.",
        "Wrócił do Tottenhamu. |30 stycznia 2008 podpisał umowę.",
        "Na szczęście chybili. |51-letni dozorca uciekł.",
        "I co? |Pracownicy się nudzą.",
        "Jest ok. |Nie martw się.",
        "Było ich ok. 20 osób.",
        "Wysłałeś ten list? :D",
        "Urząd (Dz. Urz. Min. Fin. Nr 4) to potwierdził.",
        "Składniki:\n|- mąka\n|- cukier\n|- 2 jajka",
        "Składniki:\n|1. mąka\n|2. cukier\n|3. dwa jajka",
        "2.1. Sklep prowadzi spółka.\n|IV. Klient to osoba.",
        "§ 3. Umowa wygasa.\n|b) Zwrot jest możliwy.",
        "👉 Darmowa dostawa\n|🔥 Niskie ceny\n|\uf0b7 Zwrot do miesiąca",
        "„To był trudny mecz.” |„Jesteśmy zmęczeni.” |Tak mówili piłkarze.",
        "Dziękuję bardzo. |(Poseł wraca na miejsce.) |Kto jest za?",
        "Czytał „Quo vadis?” Sienkiewicza.",
        "Zalety: cena, jakość\n|Wady: brak",
        "Umowa obejmuje\n- najem lokalu,\n- dostawę wody,\n- wywóz śmieci.",
    ],
)
def test_a_sentence_opens_at_each_bar(tagger, marked):
    sentences = tagger(marked.replace("|", "")).sentences
    assert [sentence.text for sentence in sentences] == [s.strip() for s in marked.split("|")]


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("Jutro stanie przed sądem.", "stanąć"),
        ("To się nigdy nie stanie.", "stać"),
        ("Bloki staną się wizytówką miasta.", "stać"),
        ("Boi się, że stanie w korku.", "stanąć"),
    ],
)
def test_only_a_reflexive_verb_becomes(tagger, text, lemma):
    assert [t.lemma for t in tagger(text).tokens if t.text.startswith("stan")] == [lemma]


@pytest.mark.parametrize(
    "sentences",
    [
        ["To są posłowie PiS-u.", "Koalicja ich nie słucha."],
        ["Zasiadają w KRS-ie.", "Hiszpania robi inaczej."],
        ["Pracuje tu od 1998 r.", "Wcześniej ukończył studia."],
        ["Termin upływa 4 marca br.", "Zostanie przedłużony."],
        ["Jej długość przekracza 2000 m.", "W okolicach znajduje się las."],
        ["Spadli do klasy B.", "W ubiegłym roku było lepiej."],
        ["Wysoka Izbo!", "Przejdę teraz do zasad."],
        ["Według Eurostatu w 2021 r. Polska wydała mniej."],
        ["Grał w filmie pt. Nie ma mocnych."],
        ["Zagrał tam wtedy R. De Niro."],
    ],
)
def test_a_stop_after_an_acronym_or_a_unit(tagger, sentences):
    assert [sentence.text for sentence in tagger(" ".join(sentences)).sentences] == sentences
