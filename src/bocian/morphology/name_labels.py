"""Common nouns after which a name stands undeclined: `w firmie Kruk`, `z gminy Koło`."""

from functools import lru_cache

from bocian.morphology import forenames, frequencies, inflection, ranks
from bocian.morphology.inflection import Parse

#: A genitive after one of these is an owner's or a member's: `zespół Nalepy`.
BODIES = frozenset(
    "duet firma grupa holding kapela koncern spółka wydawnictwo wytwórnia zespół".split()
)
#: A place after one of these is hardly ever declined.
COMMUNES = frozenset({"gmina", "miejscowość", "sołectwo"})
#: After the others it may be: `miasta Krakowa`.
PLACES = COMMUNES | {"miasteczko", "miasto", "osada", "wieś", "wioska"}
ALL = BODIES | PLACES
MAN = "subst:sg:nom:m1"
#: Some village has nearly any surname as its genitive plural, so it needs these uses in a billion.
_KNOWN = 1000


def places(word: str) -> list[Parse]:
    """A word's readings as a place in the nominative."""
    own = (parse for parse in inflection.parses(word) if parse.case == "nom")
    return [parse for parse in own if "geograf" in parse.name and parse.lemma == word]


def bodies(word: str) -> list[Parse]:
    """A word's readings as one thing or place, which a firm may be called after."""
    own = (p for p in inflection.parses(word) if p[3:6] == ("subst", "sg", "nom") and not p.rare)
    return [] if forenames.is_form(word) else [p for p in own if p.name != "nazwisko"]


def is_man(lemma: str, tag: str) -> bool:
    """Whether a word is a common noun for one, in the nominative."""
    return lemma.islower() and (tag == MAN or (lemma in ranks.TITLES and tag[:-1] == MAN[:-1]))


@lru_cache(maxsize=256)
def bearer(noun: str, word: str) -> Parse | None:
    """A word after such a noun as the man's surname: `pacjent Mucha`, but not `premier Czech`."""
    others = (p for p in inflection.parses(word) if p.lemma.istitle() and p.lemma != word)
    is_governed = any(p.case == "gen" and (p.number == "sg" or _is_known(p)) for p in others)
    if is_governed or noun.isupper() or ranks.may_be_polite(noun, word):
        return None
    return next(iter(ranks.surnames(word, ["nom"], "m1")), None)


def _is_known(place: Parse) -> bool:
    return "geograf" in place.name and frequencies.per_billion(place.lexeme) > _KNOWN
