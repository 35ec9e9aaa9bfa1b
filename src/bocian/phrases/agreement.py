"""What the agreement of an adjective with a noun settles about a base form."""

from collections.abc import Sequence

from bocian.morphology import inflection
from bocian.morphology.inflection import ADJECTIVES, NOUNS
from bocian.phrases.edits import Edit, edits, tagged_cell
from bocian.phrases.phrase import Evidence, Item

_POINTING = frozenset("ten tamten taki każdy cały mój twój swój nasz wasz".split())

Options = list[tuple[Edit, Evidence]]


def settled(options: Options, items: Sequence[Item], index: int) -> Options:
    """Those of a word's options that its tag and its neighbours' allow, if there are any."""
    if index < 2 and _opens_with_pair(items):
        return [pair for pair in options if pair[0].tagged] or options
    if index and _describes_dependant(items[index - 1 : index + 2]):
        return [pair for pair in options if pair[0].text == items[index].form] or options
    return options


def following(options: Options, previous: Edit, word: str) -> Options:
    """An adjective that changes takes the gender and number of the word before, if it can."""
    kept = [pair for pair in options if pair[0].text == word]
    fitting = [pair for pair in options if pair[0].text != word and pair[0].cells & previous.cells]
    return kept + fitting if fitting else options


def _opens_with_pair(items: Sequence[Item]) -> bool:
    """Whether a common noun and its adjective come first, and show each other's oblique case.

    `prawa` alone may be a nominative, but not in `prawa autorskiego`.
    """
    if len(items) < 2 or tagged_cell(items[0].tag) != tagged_cell(items[1].tag):
        return False
    noun, adjective = items[:2] if items[0].tag.startswith(NOUNS) else (items[1], items[0])
    if adjective is items[1] and any(i.tag.startswith(NOUNS + ADJECTIVES) for i in items[2:3]):
        return False  # `budowy nowej drogi`
    return (
        noun.tag.startswith(NOUNS)
        and noun.lemma.islower()
        and adjective.tag.startswith(ADJECTIVES)
        and not edits(adjective)[0].tagged
        and all(any(edit.tagged for edit in edits(item)) for item in items[:2])
    )


def _describes_dependant(items: Sequence[Item]) -> bool:
    """Whether an adjective between two nouns is the second's.

    One that points or has degrees stands before its noun (`budowy nowej drogi`), and one that
    classifies stands after it (`rady nadzorczej spółki`).
    """
    if len(items) < 3:
        return False
    first, adjective, second = items
    cell = tagged_cell(adjective.tag)
    between = first.tag.startswith(NOUNS) and second.tag.startswith(NOUNS)
    if not between or cell[1] != "gen" or cell != tagged_cell(second.tag):
        return False
    if adjective.form.istitle() or adjective.lemma.endswith("ny"):
        return False  # these may classify, degrees or not: `Zarządu Głównego Związku`
    return adjective.lemma in _POINTING or any(
        inflection.find_forms(parse.lexeme, "adj:sg:nom:m1:com")
        for parse in inflection.parses(adjective.form)
        if parse.tag == adjective.tag and parse.tag.endswith(":pos")
    )
