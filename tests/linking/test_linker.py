import multiprocessing
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bocian import Entity, Span
from bocian.linking.keys import key
from bocian.linking.store import KnowledgeBase
from bocian.parallel import ordered_map


def names(links):
    return [link and link.name for link in links]


def entity(text, name, type, subtype, parts=(), derived=False):
    start = text.index(name)
    return Entity(name, start, start + len(name), name, type, subtype, derived, parts)


def test_a_link_has_an_identifier_an_address_and_a_score(linked):
    tusk, town = linked("Wczoraj rozmawiałem z [Donaldem Tuskiem] w [Nowym Targu].")
    assert (tusk.id, tusk.name) == ("Q946", "Donald Tusk")
    assert tusk.url == "https://www.wikidata.org/wiki/Q946"
    assert town.id == "Q231593"
    assert 0.9 < town.score <= 1


@pytest.mark.parametrize(
    ("mention", "name"),
    [
        ("Zakopanem", "Zakopane"),
        ("Białymstoku", "Białystok"),
        ("Bielsku-Białej", "Bielsko-Biała"),
        ("Włoszech", "Włochy"),
        ("WARSZAWIE", "Warszawa"),
        ("Lodzi", "Łódź"),
        ("Krako\u0301w", "Kraków"),
        ("Nowym\n Jorku", "Nowy Jork"),
        ("USA", "Stany Zjednoczone"),
        ("Stanach", "Stany Zjednoczone"),
        ("RP", "Polska"),
        ("PiS-u", "Prawo i Sprawiedliwość"),
        ("NFZ-etu", "Narodowy Fundusz Zdrowia"),
        ("Baracka Obamę", "Barack Obama"),
        ("Marka Zuckerberga", "Mark Zuckerberg"),
        ("Johna Kennedy'ego", "John F. Kennedy"),
        ("Władimirem Putinem", "Władimir Putin"),
        ("Uniwersytetu Jagiellońskiego", "Uniwersytet Jagielloński"),
        ("Politechnice Krakowskiej", "Politechnika Krakowska im. Tadeusza Kościuszki"),
        ("Uniwersytetu Warszawskiego w Warszawie", "Uniwersytet Warszawski"),
        ("prezydenta Andrzeja Dudy", "Andrzej Duda"),
        ("Sejmie X kadencji", "Sejm"),
        ("woj. śląskim", "województwo śląskie"),
        ("warszawski", "Warszawa"),
        ("francuskiego", "Francja"),
        ("Polacy", "Polska"),
        ("gdańszczan", "Gdańsk"),
        ("wadowickim", "Wadowice"),
    ],
)
def test_forms_of_a_name(linked, mention, name):
    assert names(linked(f"Mowa o tym: [{mention}].")) == [name]


@pytest.mark.parametrize(
    "marked",
    [
        "Przyszedł [Jan Kowalski].",
        "Przyszedł [Eustachy Tusk].",
        "Przyszedł [Kowalski].",
        "Przyszła [Anna].",
        "Przyszła [Stanisława Zając].",
        "Przyszli [Kaczyńscy] z [Kaczyńskimi].",
        "Pytałem pana posła [Jakubiaka].",
        "Pochodzi z [Radomska].",
        "Mam [katar] i [łódź].",
        "Studiuje na [Akademii Sztuk Pięknych w Gdańsku].",
        "Pracuje w [Kraków Business Park].",
        "Jesteśmy w [Unii] i w [NATO].",
        "Mieszka przy ul. [Mickiewicza].",
        "Znak [–] i [ ].",
    ],
)
def test_no_link_is_better_than_a_wrong_one(linked, marked):
    assert not any(linked(marked))


@pytest.mark.parametrize(
    ("marked", "kind"),
    [
        ("Spacerowali nad [Wisłą].", "river"),
        ("[Wisła] wylała.", "river"),
        ("Mieszkam w [Wiśle].", "settlement"),
        ("Burmistrz miasta [Wisła] odszedł.", "settlement"),
        ("[Wisła] wygrała mecz 2:0.", "club"),
    ],
)
def test_context_chooses_the_kind(linked, marked, kind):
    (link,) = linked(marked)
    assert KnowledgeBase().entry(link.id).kind == kind
    assert all(other.score <= link.score and other.id != link.id for other in link.alternatives)


@pytest.mark.parametrize(
    ("type", "subtype", "kind"),
    [
        ("LOC", "geogName", "river"),
        ("LOC", "placeName-settlement", "settlement"),
        ("ORG", "orgName", "club"),
    ],
)
def test_type_chooses_the_kind(tagger, starter, type, subtype, kind):
    name = entity(text := "To jest Wisła.", "Wisła", type, subtype)
    starter.link(tagger(text), [name])
    assert KnowledgeBase().entry(name.link.id).kind == kind
    assert name.link.alternatives


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("[Lech Kaczyński] wszedł. Pytano [Kaczyńskiego].", ["Lech Kaczyński"] * 2),
        ("[Kaczyński] milczał. Pytano [Lecha Kaczyńskiego].", ["Lech Kaczyński"] * 2),
        ("[Kaczyński] milczał. Pytano Lecha Kaczyńskiego.", ["Lech Kaczyński"]),
        ("[Lech Kaczyński], czyli [L. Kaczyński].", ["Lech Kaczyński"] * 2),
        ("[Adam Tusk] jest piekarzem. [Tusk] piecze chleb.", [None, None]),
        ("[Wisła Płock] przegrała. Trener [Wisły] odszedł.", ["Wisła Płock"] * 2),
        ("[Plan Odbudowy] ([PO]) ruszył.", [None, None]),
        ("[Plan Odbudowy] poparła także [PO].", [None, "Platforma Obywatelska"]),
        ("Powstał [Kraków Business Park], czym żyje [Kraków].", [None, "Kraków"]),
        (
            "Wojewoda województwa [opolskiego] jeździ ulicami [Warszawy].",
            ["województwo opolskie", "Warszawa"],
        ),
    ],
)
def test_a_document_is_linked_together(linked, marked, expected):
    assert names(linked(marked)) == expected


def test_one_name_has_one_link_throughout(linked):
    first, second = linked("Mieszkam w [Wiśle]. " + "Jest tak ładnie. " * 20 + "Lubię [Wisłę].")
    assert first == second
    assert KnowledgeBase().entry(first.id).kind == "settlement"


def test_a_noun_tells_namesakes_apart(linked):
    river, town = linked("Rzeka [Wisła] ma źródła tam, gdzie leży miasto [Wisła].")
    assert [KnowledgeBase().entry(x.id).kind for x in (river, town)] == ["river", "settlement"]


def test_parts_are_linked(tagger, starter):
    text = "Donald Tusk odwiedził Uniwersytet Warszawski."
    forename = entity(text, "Donald", "PER", "persName-forename")
    surname = entity(text, "Tusk", "PER", "persName-surname")
    town = entity(text, "Warszawski", "LOC", "placeName-settlement", derived=True)
    person = entity(text, "Donald Tusk", "PER", "persName", (forename, surname))
    school = entity(text, "Uniwersytet Warszawski", "ORG", "orgName", (town,))
    starter.link(tagger(text), [person, school])
    links = [item.link for item in (person, forename, surname, school, town)]
    assert names(links) == ["Donald Tusk", None, "Donald Tusk", school.text, "Warszawa"]


def test_guessing_takes_any_part(linked):
    marked = "Pracuje w [Kraków Business Park]."
    assert names(linked(marked, eager=True)) == ["Kraków"]


def test_threads_processes_and_pickles(tagger, starter, monkeypatch):
    monkeypatch.setattr(multiprocessing, "Process", multiprocessing.get_context("fork").Process)

    def link(linker, town):
        span = Span(town, 0, len(town), town)
        linker.link(tagger(town), [span])
        return span.link.name

    towns = ["Gniezno", "Sopot", "Zamość", "Elbląg"] * 5
    copy = pickle.loads(pickle.dumps(starter))
    assert list(ordered_map(lambda t: link(copy, t), towns, jobs=2, size=lambda _: 9000)) == towns
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda town: link(copy, town), towns)) == towns


def test_listed_names_are_marked_as_model_written():
    assert {name.origin for name in KnowledgeBase().names("rp")} == {"model"}


WORDS = "Wisła Tusk Donald PiS-u pan ul. rzeka województwo w i J. „ ) - ' \ud800 ß \0 %".split()


@settings(max_examples=80)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=5), max_size=10), st.data())
def test_any_stretch_gets_a_link_or_none(tagger, starter, words, data):
    text = " ".join(words)
    place = st.integers(0, len(text))
    offsets = map(sorted, data.draw(st.lists(st.tuples(place, place), max_size=5)))
    spans = [Span(text[start:end], start, end, text[start:end]) for start, end in offsets]
    starter.link(tagger(text), spans)
    assert all(span.link is None or 0.5 <= span.link.score <= 1 for span in spans)


def test_keys_are_part_of_the_stored_format():
    spellings = ["Bielsko-Biała", "„ŻÓŁĆ”", "Orbán", "C++", "Kukiz'15", "Straße", "Łó\u00addź"]
    keys = ["bielsko biala", "zolc", "orban", "c++", "kukiz 15", "strasse", "lodz"]
    assert list(map(key, spellings)) == keys


@pytest.mark.parametrize(
    "text",
    [
        "Mieszkam w Łodzi, ale pracuję w Poznaniu i w Warszawie.",
        "Miliony Polaków pomagały Ukrainie.",
        "Posłowie PiS wyszli z Sejmu.",
        "Rozmawiał z prezydentem Johnem Kennedym o zabójstwie Johna Kennedy'ego.",
    ],
)
def test_a_name_typed_in_lower_case_has_the_same_link(nlp, text):
    careful, careless = ([e.link.id for e in nlp(t).entities] for t in (text, text.lower()))
    assert careless == careful != []


@pytest.mark.parametrize(
    ("text", "bases"),
    [
        ("W Fukuoce zdobył medal.", ["Fukuoka"]),
        ("Lecimy na Bali.", ["Bali"]),
        ("Urodził się w Córdobie.", ["Córdoba"]),
        ("To drugi album Davida Bowiego.", ["David Bowie", "David", "Bowie"]),
        ("Barcelona z Messim wygrywała.", ["Barcelona", "Messi", "Messi"]),
    ],
)
def test_a_link_settles_the_base_form_of_a_foreign_name(nlp, text, bases):
    assert [own.lemma for name in nlp(text).entities for own in (name, *name.parts)] == bases


@pytest.mark.parametrize(
    ("text", "bases"),
    [
        ("Byłem w Republice Południowej Afryki.", ["Republika Południowej Afryki"]),
        ("Rozmawiał z premierem Papui-Nowej Gwinei.", ["Papua-Nowa Gwinea"]),
        ("Herbata pochodzi ze Sri Lanki.", ["Sri Lanka"]),
        ("HERBATA POCHODZI ZE SRI LANKI.", ["SRI LANKA"]),
        ("Stanął na szczycie Mount Everestu.", ["Mount Everest"]),
        ("To był rząd Tony Blaira.", ["Tony Blair", "Tony", "Blair"]),
        ("Obejrzał film Franka Capry.", ["Frank Capra", "Frank", "Capra"]),
        ("Nie było wieści od Andy'ego Schlecka.", ["Andy Schleck", "Andy", "Schleck"]),
        ("To ważny dzień dla Zorana Zaeva.", ["Zoran Zaev", "Zoran", "Zaev"]),
        ("Kamali Harris towarzyszył mąż.", ["Kamala Harris", "Kamala", "Harris"]),
        ("Turniej wygrała Jana Novotna.", ["Jana Novotna", "Jana", "Novotna"]),
        ("Mieszka w Brzegach Dolnych.", ["Brzegi Dolne"]),
    ],
)
def test_a_link_settles_the_base_form_of_a_name_of_several_words(nlp, text, bases):
    [name] = nlp(text).entities
    parts = [part.lemma for part in name.parts if part.type == "PER"]
    assert [name.lemma, *parts] == bases


def test_a_name_in_the_nominative_keeps_its_form_whatever_its_link(nlp):
    assert [name.lemma for name in nlp("Bulgari to firma jubilerska.").entities] == ["Bulgari"]


@pytest.mark.parametrize(
    "text",
    [
        "Urodził się w Lipkowie.",
        "Największą częścią wioski jest Komorów.",
        "Wypadek zdarzył się w Siedlcu.",
        "Pisze o tym „Gazeta Polska”.",
        "Grał w Bologna FC.",
    ],
)
def test_a_name_is_not_taken_for_a_place_that_looks_like_it(nlp, text):
    assert [entity.link for entity in nlp(text).entities] == [None]


def test_a_marked_word_for_a_people_is_no_village_of_its_spelling(linked):
    assert names(linked("To ważne dla [Polek] i [Polaków].")) == ["Polska", "Polska"]


def test_a_title_in_quotes_is_no_country(nlp):
    [daily] = nlp("Pisze o tym „Rzeczpospolita”.").entities
    assert daily.link.name == "Rzeczpospolita"


@pytest.mark.parametrize(
    ("text", "base"),
    [("Olimpijczyk z Atlanty (1996).", "Atlanta"), ("Szczyt w Samarze już trwa.", "Samara")],
)
def test_a_misread_word_takes_the_base_form_of_its_link(nlp, text, base):
    assert [(e.lemma, e.link.name) for e in nlp(text).entities] == [(base, base)]


def test_a_family_is_not_the_one_of_them_who_is_named(nlp):
    doc = nlp("Jarosław Kaczyński mówił długo. Bracia Kaczyńscy dążą do władzy.")
    assert [bool(name.link) for name in doc.entities] == [True, False]


def test_a_woman_is_not_linked_to_a_man_of_her_surname(nlp):
    assert [name.link for name in nlp("Pani poseł Rak pytała o to.").entities] == [None]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Policjanci z KPP zatrzymali kierowcę.", None),
        ("Komunistyczna Partia Polski upadła. KPP rozwiązano.", "Komunistyczna Partia Polski"),
        ("Przyleciał śmigłowiec LPR.", "Lotnicze Pogotowie Ratunkowe"),
        ("Posłowie LPR głosowali przeciw.", "Liga Polskich Rodzin"),
    ],
)
def test_an_acronym_of_the_services_is_no_party(nlp, text, name):
    link = nlp(text).entities[-1].link
    assert (link and link.name) == name
