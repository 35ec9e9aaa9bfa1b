"""The sex that a forename shows."""

from bocian.morphology import inflection

#: Either sex may have these, so a surname like `Kowalska` decides.
EITHER = frozenset("Alex Andrea Hilary Jamie Leslie Nicola Nikita Nikola Robin Sasza Toni".split())
SURNAME_ENDINGS = {"m1": ("ski", "cki", "dzki"), "f": ("ska", "cka", "dzka")}


def sex(word: str, surname: str = "") -> str:
    """`m1` or `f` for a forename in the nominative, and else nothing."""
    name = word.title()
    for gender, endings in SURNAME_ENDINGS.items():
        if name in EITHER and surname.lower().endswith(endings):
            return gender
    own = (p for p in inflection.parses(name) if p.lemma == name and "imię" in p.name)
    return next(("f" if parse.gender == "f" else "m1" for parse in own), "")


def may_be_declined(word: str) -> bool:
    """Whether a word is a case of some other forename: `Stanisława`, `Ali`."""
    others = (p for p in inflection.parses(word) if p.lemma != word.title() and p.case != "voc")
    return any("imię" in parse.name and not parse.rare for parse in others)
