"""Print the table of towns whose names have several words, with their cases.

python recipes/towns.py > src/bocian/morphology/towns.tsv

The names are the starter knowledge base's, the best known first. One that the dictionary cannot
decline is left out.
"""

import re
import sys
from contextlib import closing
from itertools import product

from bocian.linking.store import STARTER, connect
from bocian.models.store import Model
from bocian.morphology import inflection, tagset
from bocian.morphology.inflection import ADJECTIVES, Parse

WORD = r"[A-ZĆŁŚŹŻ][a-ząćęłńóśźż]+"
NAME = re.compile(rf"(?P<head>{WORD}(?:[- ]{WORD}){{0,3}})(?P<tail> (?:nad|pod) {WORD})?")
PLACE = "geograf"
COUNTS = Model("tagger").table("spelling")["counts"]
#: These are more often a person, a commune or a foreign word than a Polish town.
OTHERS = ("Święt", "Stanisław ", "Gmina ", "Port-")


def names() -> list[str]:
    query = "SELECT name FROM entries WHERE kind = 'settlement' ORDER BY popularity DESC, name"
    with closing(connect(STARTER)) as base:
        found = dict.fromkeys(name for (name,) in base.execute(query))
    return [name for name in found if not name.isalpha() and not name.startswith(OTHERS)]


def forms(parse: Parse, case: str) -> list[str]:
    """The commonest first. The count of a bare genitive is another word's: `Kąt`, `Kątów`."""
    found = dict.fromkeys(inflection.variants(parse, case))
    bare = {form.removesuffix("ów") for form in found if form.endswith("tów")}
    return sorted(found, key=lambda form: (form in bare, -COUNTS.get(form.lower(), 0)))


def nouns(word: str) -> list[Parse]:
    """A place's readings come before a common noun's. A person's do not count."""
    own = [p for p in inflection.parses(word) if (p.pos, p.case) == ("subst", "nom")]
    places = [p for p in own if PLACE in p.name and p.lemma == word]
    common = [p for p in own if p.lemma.islower() and p.gender != "m1"]
    return sorted(places, key=lambda parse: parse.number == "pl") + common


def adjective(word: str, noun: Parse) -> Parse | None:
    """In a town's name `Wola` is a noun, and not the adjective of `wół`."""
    known = (p for p in inflection.parses(word) if p.pos in ADJECTIVES and word != "Wola")
    agreeing = next((p for p in known if p[4:7] == noun[4:7]), None)
    is_new = re.search(r"(?:[sc]k|dzk)(?:i|a|ie)$", word)
    return agreeing or (is_new and inflection.guessed_adjective(word, noun.number, noun.gender))


def fit(option: list[Parse]) -> tuple[bool, bool]:
    """`Nowa Ruda` has the noun `Ruda`, though either word may be an adjective or a village."""
    [noun] = [parse for parse in option if parse.pos not in ADJECTIVES]
    is_adjectival = any(form.endswith(("ej", "ego", "ych", "ich")) for form in forms(noun, "gen"))
    return not is_adjectival, PLACE in noun.name


def readings(words: list[str]) -> list[Parse]:
    """A noun with its adjectives, or two feminine nouns: `Góra Kalwaria`."""
    options = [
        [noun if at == head else adjective(other, noun) for at, other in enumerate(words)]
        for head, word in enumerate(words)
        for noun in nouns(word)
    ]
    if whole := [option for option in options if all(option)]:
        return max(whole, key=fit)
    places = ([p for p in nouns(word) if PLACE in p.name and p.gender == "f"] for word in words)
    pair = [own[0] if own else None for own in places]
    return pair if len(pair) == 2 and all(pair) else []


def cases(name: str) -> list[str]:
    """The forms of each case, the usual one first, with commas between them."""
    if not (match := NAME.fullmatch(name)):
        return []
    groups = [readings(group.split()) for group in match["head"].split("-")]
    if not all(groups):
        return []
    pattern = re.sub(WORD, "{}", match["head"]) + (match["tail"] or "")
    found = []
    for case in tagset.CASES:
        words = [forms(parse, case) for group in groups for parse in group]
        found.append(",".join(pattern.format(*own) for own in product(*words)))
    return found if all(found) else []


if __name__ == "__main__":
    rows = filter(None, map(cases, names()))
    sys.stdout.buffer.write("".join("\t".join(row) + "\n" for row in rows).encode())
