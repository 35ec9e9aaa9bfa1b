"""The sex that a forename shows."""

import re

from bocian.morphology import inflection
from bocian.morphology.word_list import FOREIGN_NAMES

#: Either sex may have these, so a surname like `Kowalska` decides.
EITHER = frozenset("Alex Andrea Hilary Jamie Leslie Nicola Nikita Nikola Robin Sasza Toni".split())
SURNAME_ENDINGS = {"m1": ("ski", "cki", "dzki"), "f": ("ska", "cka", "dzka")}
#: These lose their `e` in every other case, and are then spelt like an English forename's.
ENGLISH_TWINS = {"Marek": "Mark", "Jacek": "Jack", "Franek": "Frank"}
POLISH_TWINS = {english: polish for polish, english in ENGLISH_TWINS.items()}
#: Hardly anyone has these, and their forms are those of common ones: `Karolina`, `Filipie`.
OBSCURE = frozenset(
    """
    Barbar Ewelin Filipa Iwon Justyn Karolin Konrada Krystyn Krzysztofa Marcelin Paulin Pawła Renat
    Szymona Witolda Wojciecha
    """.split()
)
_ENGLISH_SPELLING = re.compile(
    r"(?i)th|oo|ee|ea|ou|sh|ph|gh|wh|bb|q|cker|^mc|^o'"
    r"|(?:[dmst]on|[aeb]y|ck|lly?|ford|field|ai[nr]|[np]s|[lm]es)$"
)


def sex(word: str, surname: str = "") -> str:
    """`m1` or `f` for a forename in the nominative, and else nothing."""
    name = word.title()
    for gender, endings in SURNAME_ENDINGS.items():
        if name in EITHER and surname.lower().endswith(endings):
            return gender
    own = (p for p in inflection.parses(name) if p.lemma == name and "imię" in p.name)
    return next(("f" if parse.gender == "f" else "m1" for parse in own), "")


def is_form(word: str) -> bool:
    """Whether a word may be a forename, in any case."""
    return any("imię" in parse.name for parse in inflection.parses(word))


def may_be_foreign(word: str) -> bool:
    """Whether a name is known as it is spelt, and so has lost no accent: `Katy`, `Marie`.

    A forename in `-a` may be a form of a man's that has: `Michala`.
    """
    return word.lower() in FOREIGN_NAMES or (word[-1].lower() != "a" and bool(sex(word)))


def may_be_declined(word: str) -> bool:
    """Whether a word is a case of some other forename: `Stanisława`, `Ali`."""
    others = (p for p in inflection.parses(word) if p.lemma != word.title() and p.case != "voc")
    return any("imię" in p.name and not p.rare and p.lemma not in OBSCURE for p in others)


def before_surname(forename: str, surname: str) -> str:
    """The forename that a declined one is from, by a surname's base form: `Marka Thompsona`.

    It is Polish news that cuts a surname to its initial: `Marka C.`
    """
    if len(surname) == 1 and surname.isupper():
        return POLISH_TWINS.get(forename, forename)
    is_english = surname.isascii() and _ENGLISH_SPELLING.search(surname) is not None
    return ENGLISH_TWINS.get(forename, forename) if is_english else forename
