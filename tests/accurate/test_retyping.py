import pytest

from bocian.encoder.lexicon import Lexicon
from bocian.models.store import Model
from bocian.tagging.retyping import retype


@pytest.fixture(scope="module")
def lexicon():
    return Lexicon(**Model("tagger").table("spelling"))


@pytest.mark.parametrize(
    ("typed", "tag", "meant"),
    [
        ("ksiazka", "subst:sg:nom:f", "książka"),
        ("ksiazka", "subst:sg:inst:f", "książką"),
        ("Ksiazke", "subst:sg:acc:f", "Książkę"),
        ("KSIAZKE", "subst:sg:acc:f", "KSIĄŻKĘ"),
        ("ksiazke", "interj", "książkę"),
        ("książke", "subst:sg:acc:f", "książkę"),
        ("książke", "interj", "książkę"),
        ("musze", "fin:sg:pri:imperf", "muszę"),
        ("musze", "subst:sg:dat:f", "musze"),
        ("sad", "subst:sg:nom:m3", "sad"),
        ("wskazuwki", "subst:pl:nom:f", "wskazuwki"),
        ("iPhone", "subst:sg:nom:m3", "iPhone"),
    ],
)
def test_a_word_gets_the_accents_of_its_tag(lexicon, typed, tag, meant):
    (entry,) = lexicon.entries([typed])
    assert [own.form for own in retype([entry], [tag], None)] == [meant]
    assert entry.form == typed  # the lexicon shares it


@pytest.mark.parametrize("noise", [str.upper, str.lower])
def test_text_in_one_case_gets_its_capitals_back(lexicon, noise):
    edited = ["–", "Jadę", "PKP", "do", "Łodzi", "."]
    entries = lexicon.entries(list(map(noise, edited)))
    assert [own.form for own in retype(entries, ["xxx"] * 6, [0, 0, 2, 0, 1, 0])] == edited
