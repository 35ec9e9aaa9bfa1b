import pytest


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dzięki :)", "Odezwę się jutro"],
        ["Oglądaj puchar :D", "Warto, choćby dla finału"],
        ["Kocham <3 Warszawę i jej mosty"],
        ["Dzięki :) odezwę się jutro"],
        ["✅ Darmowa dostawa", "✅ Zwrot do 30 dni", "✅ Gwarancja 2 lata"],
        ["✔️ Darmowa dostawa", "✔️ Zwrot do 30 dni"],
        ["Oferujemy: • pracę zdalną", "• prywatną opiekę medyczną", "• umowę o pracę"],
        ["Oferujemy: • pracę zdalną, • opiekę medyczną, • umowę o pracę."],
        ["Wzór to a • b • c dla każdej liczby."],
        ["✅ Darmowa dostawa ✅"],
    ],
)
def test_a_line_without_full_stops_is_cut_at_faces_and_bullets(tagger, sentences):
    assert [sentence.text for sentence in tagger(" ".join(sentences)).sentences] == sentences
