"""The readings that one word of a phrase in the nominative may have."""

import re
from collections.abc import Sequence

from bocian.morphology import forenames, inflection
from bocian.morphology.inflection import ADJECTIVES, NOUNS, Parse
from bocian.morphology.tagset import tagged_cell
from bocian.phrases.phrase import Item

_RELATIONAL = re.compile(r"(?:[sc]k|dzk|ow)(?:i|a|ie|y|e)$")
#: By itself such a name is a man's, though it may be a village's too: `Suski`.
_SURNAMES = forenames.SURNAME_ENDINGS["m1"]
_PRONOUNS = ("ppron12", "ppron3")


def nominatives(item: Item) -> list[Parse]:
    """The nominatives that the dictionary has for a word, or else that its ending suggests."""
    known = inflection.parses(item.form)
    usable = [p for p in known if p.case == "nom" and p.pos in (*NOUNS, *ADJECTIVES, *_PRONOUNS)]
    if item.form.islower():
        usable = [parse for parse in usable if parse.lemma.islower()] or usable
    if item.form.istitle():
        usable = [parse for parse in usable if not parse.lemma.isupper()]
    elif item.form.isupper() and any(parse.lemma == item.form for parse in usable):
        usable = [parse for parse in usable if parse.lemma == item.form]
    number, _, gender = tagged_cell(item.tag)
    if not known and item.tag.startswith("adj:"):
        return list(filter(None, [inflection.guessed_adjective(item.form, number, gender)]))
    is_name = item.form.istitle() and item.lemma.lower() == item.form.lower()
    if (
        usable
        or (known and not is_name)
        or item.form[-1:].isupper()
        or not item.tag.startswith(NOUNS)
    ):
        return usable
    # A final consonant or `-a` says how a word declines; after another vowel it must be a man's.
    plain = item.form[-1:].lower() not in "eiouy"
    if item.form.islower() and item.form.endswith(("ista", "ysta")):  # `goszysta` is no woman
        plain, gender = False, "m1"
    return [
        parse
        for parse in inflection.guessed_parses(item.form)
        if parse.case == "nom" and (plain or (parse.gender == gender and gender != "m3"))
    ]


def fit(parse: Parse, item: Item, following: Sequence[Item]) -> float:
    """How well a reading suits a head, by its tag and the word after it."""
    number, _, gender = tagged_cell(item.tag)
    after = following[0] if following else None
    # With no context to say otherwise, `Niemcy` is the country and not its people.
    is_country = "geograf" in parse.name and parse.lemma == item.form and parse.number == "pl"
    return (
        3 * (parse.lemma == item.lemma)
        + 2 * (parse.lemma.lower() == item.lemma.lower())
        + 3 * (parse.lemma.lower() == item.form.lower())
        + 2 * (parse.gender == gender)
        + (parse.gender[0] == gender[:1])
        + (parse.number == number)
        + 0.5 * (parse.number == "sg")
        + 6 * (is_country and gender == "m1" and not after)
        + 9 * (parse.name == "nazwisko" and not after and item.form.endswith(_SURNAMES))
        - 6 * (parse.name == "tytuł" or (not after and _is_womans_surname(parse)))
        - 3 * (parse.rare or parse.pos == "depr")
        - (6 if _is_common(item, after) else 0.25) * (parse.name == "nazwisko")
        + 4 * bool(after and after.tag.startswith(ADJECTIVES) and agreeing(after, parse))
        + 4
        * bool(after and "imię" in parse.name and after.form.istitle() and not item.lemma.islower())
    )


def _is_womans_surname(parse: Parse) -> bool:
    """Whether it is one only because it does not decline. By itself `Kołodziej` is a man."""
    is_womans = (parse.name, parse.gender) == ("nazwisko", "f")
    return is_womans and parse.word.istitle() and parse.lemma[-1] != "a"


def _is_common(item: Item, after: Item | None) -> bool:
    """Whether a head is more than a surname: `Związek` opens a name."""
    names = [p.name for p in inflection.parses(item.form) if p.lemma.lower() == item.form.lower()]
    return after is not None and "nazwa_pospolita" in names


def agreeing(item: Item, noun: Parse) -> Parse | None:
    """The word's reading as an adjective that agrees with a noun."""
    found = [
        parse
        for parse in inflection.parses(item.form)
        if parse.pos in ADJECTIVES and parse[4:7] == (noun.number, "nom", noun.gender)
    ]
    if not inflection.parses(item.form) and item.tag.startswith("adj:"):
        found += filter(None, [inflection.guessed_adjective(item.form, noun.number, noun.gender)])
    if not any(parse.name != "nazwisko" for parse in inflection.parses(item.form)):
        gender = "m3" if noun.gender == "m2" else noun.gender
        found += [
            parse._replace(pos="adj", gender=noun.gender)
            for parse in inflection.guessed_parses(item.form)
            if parse[4:7] == (noun.number, "nom", gender) and _RELATIONAL.search(parse.lemma)
        ]
    return max(found, key=lambda p: (p.lemma == item.lemma.lower(), not p.rare), default=None)
