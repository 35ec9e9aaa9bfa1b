"""A name that somebody writes beats one that nobody does: `Harlemu` has `Harlem`, not `Harle`.

The ranker knows only its own few counts, where the tagger has weighed the language's frequencies.
"""

from collections.abc import Iterable

from bocian.morphology import frequencies, inflection
from bocian.morphology.word_list import FOREIGN_NAMES
from bocian.phrases.edits import Edit
from bocian.phrases.phrase import Item

#: A foreign name that never declines looks like a case by these: `Fico`, `Cali`.
_AS_IF_DECLINED = ("i", "o")


def preferred(best: Edit, edits: Iterable[Edit], item: Item, *, is_alone: bool) -> Edit:
    """The ranker's `best` edit, unless it makes no word and one of the others gives the lemma."""
    if not (best.guessed and _gives_way(item, best.text, is_alone)):
        return best
    return next((edit for edit in edits if edit.text == item.lemma), best)


def _gives_way(item: Item, form: str, is_alone: bool) -> bool:
    word, lemma, tag = item
    if form == lemma or not (word.istitle() and lemma.istitle() and tag.startswith("subst:sg")):
        return False
    # After a head, a genitive stays.
    is_declined = is_alone and ":nom:" not in tag and not word.endswith(_AS_IF_DECLINED)
    is_open = form != word or is_declined
    # Polish text has the declined forms of an unknown name too, so they prove no base form.
    is_known = _is_foreign(lemma) or (lemma != word and _is_polish(lemma))
    return is_open and is_known and not (_is_foreign(form) or (form != word and _is_polish(form)))


def _is_polish(name: str) -> bool:
    lexemes = (parse.lexeme for parse in inflection.parses(name) if parse.lemma == name)
    return any(map(frequencies.per_billion, (name.lower(), *lexemes)))


def _is_foreign(name: str) -> bool:
    return name.lower() in FOREIGN_NAMES or frequencies.in_english(name.lower()) > 0
