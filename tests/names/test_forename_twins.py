import pytest


@pytest.mark.parametrize(
    "text",
    [
        "Zadzwoń do Kuby.",
        "Napisz do Kuby, że się spóźnię.",
        "jadę dziś do kuby",
        "Odezwij się do Dominiki.",
        "To jest pies Kuby.",
    ],
)
def test_one_who_is_called_or_visited_is_a_person(nlp, text):
    assert [(name.type, name.link) for name in nlp(text).entities] == [("PER", None)]


@pytest.mark.parametrize(
    "text",
    ["Ambasador Kuby zadzwonił.", "Zaostrzono sankcje wobec Kuby.", "Lecimy na Kubę."],
)
def test_what_has_a_government_is_a_state(nlp, text):
    assert [(name.type, name.link.name) for name in nlp(text).entities] == [("LOC", "Kuba")]
