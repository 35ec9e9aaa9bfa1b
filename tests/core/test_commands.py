import pytest


@pytest.mark.parametrize(
    ("text", "lemmas"),
    [
        ("Cebulę pokrój w kostkę i zeszklij na oleju.", ["pokroić", "zeszklić"]),
        ("Ciasto wyrób ręcznie, przykryj ścierką i odstaw.", ["wyrobić", "przykryć", "odstawić"]),
        ("Masło roztop, jajka ubij z cukrem.", ["roztopić", "ubić"]),
        ("Włącz piekarnik i ustaw 180 stopni.", ["włączyć", "ustawić"]),
        ("Dodaj sól, pieprz i olej, wymieszaj.", ["dodać", "wymieszać"]),
        ("Weź broń, strój i napój.", ["wziąć"]),
        ("Zadzwoń do nas. Przewóz mebli, wywóz śmieci.", ["zadzwonić"]),
        ("Stop! Chodź tu.", ["chodzić"]),
    ],
)
def test_imperatives_are_told_from_nouns_that_are_spelt_so(tagger, text, lemmas):
    assert [token.lemma for token in tagger(text).tokens if token.tag.startswith("impt")] == lemmas
