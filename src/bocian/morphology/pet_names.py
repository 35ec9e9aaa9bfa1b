"""Familiar forms of Polish forenames that SGJP lacks: `Grażynce` is from `Grażynka`."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from bocian.morphology.foreign_forenames import Form
from bocian.morphology.tagset import CASES

_MEN = """
    Adrianek Alanek Areczek Arturek Błażejek Bodzio Borysek Cezarek Damianek Dareczek Daruś
    Juleczek Kajtuś Kamilek Konradek Krystianek Ksawuś Marcelek Miłoszek Natanek Olafek Oliwierek
    Oskarek Patryczek Pawcio Radzio Seba Sebek Sebuś Szymonek Tymek Tymonek Tymuś Wiktorek
""".split()
_WOMEN = """
    Adusia Agnisia Asieńka Daga Dagusia Dianka Ewelinka Grażka Grażynka Ilonka Iwka Izka Jagódka
    Kamilka Klaudusia Kornelka Lenka Lucynka Majeczka Marlenka Martynka Michalinka Milenka Natka
    Nelka Nikolka Oliwka Olusia Patka Patusia Sandrusia Sylwka Sylwunia Weronisia Wikusia Wiola
    Wiolka
""".split()
#: The endings of the seven cases. The first whose nominative fits is a name's.
_PATTERNS = [
    pattern.split()
    for pattern in (
        "ek ka kowi ka kiem ku ku",
        "ś sia siowi sia siem siu siu",
        "io ia iowi ia iem iu iu",
        "ka ki ce kę ką ce ko",
        "ga gi dze gę gą dze go",
        "ba by bie bę bą bie bo",
        "ia i i ię ią i iu",
        "la li li lę lą li lu",
    )
]


def paradigm(name: str) -> Iterator[Form]:
    endings = next(pattern for pattern in _PATTERNS if name.endswith(pattern[0]))
    stem, sex = name.removesuffix(endings[0]), "m1" if name in _MEN else "f"
    for ending in dict.fromkeys(endings):
        cases = (case for case, own in zip(CASES, endings, strict=True) if own == ending)
        yield stem + ending, tuple(f"subst:sg:{case}:{sex}" for case in cases), ""


def readings(word: str) -> list[tuple[str, tuple[str, ...]]]:
    """Each name that has a capitalised word among its forms, with the word's tags."""
    return _index().get(word.capitalize() if word.isupper() else word, [])


@cache
def _index() -> dict[str, list[tuple[str, tuple[str, ...]]]]:
    found = defaultdict(list)
    for name in (*_MEN, *_WOMEN):
        for form, tags, _ in paradigm(name):
            found[form].append((name, tags))
    return dict(found)
