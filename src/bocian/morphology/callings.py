"""Nouns for people, by what a name in the genitive after them is.

In `pisarza Jana Nowaka` it is the writer's own, and in `syna Jana Nowaka` more often his father's.
"""

import re

from bocian.morphology import inflection, ranks
from bocian.morphology.inflection import Parse

#: One is these to somebody.
_RELATIVE = frozenset(
    """
    adiutant adwokat agent anioł asystent biograf bliźniak bohater brat bratanek chłopak chrześniak
    człowiek czytelnik doradca dowódca dziadek dziedzic fan faworyt gość idol imiennik kat kibic
    kierowca klient kochanek konkubent konkurent krewny krytyk kumpel kuzyn lokator małżonek mąż
    menedżer mentor miłośnik morderca narzeczony naśladowca następca nauczyciel obrońca ochroniarz
    ojciec ojczym opiekun oponent oprawca partner pasierb pełnomocnik podopieczny podwładny pomocnik
    poplecznik poprzednik porywacz potomek pracodawca pradziadek prawnik prawnuk promotor
    protegowany przeciwnik przedstawiciel przełożony przodek przyjaciel rodak rówieśnik rywal
    rzecznik sąsiad sekretarz siostrzeniec sługa służący sobowtór sojusznik spadkobierca sponsor
    stronnik stryj sympatyk syn synek szef szofer szwagier tata tato teść uczeń ulubieniec
    wielbiciel wnuczek wnuk wróg współlokator wspólnik współpracownik wuj wujek wyborca wychowanek
    wydawca wysłannik wyznawca zabójca zastępca zięć znajomy zwierzchnik zwolennik żołnierz
    """.split()
)
_OFFICES = (ranks.OFFICES - {"kolega", "oskarżony", "świadek"}) | frozenset(
    """
    ambasador bramkarz dowódca dziekan kanclerz kapitan król lider mistrz napastnik obrońca piłkarz
    pomocnik przewodniczący przewodnicząca rektor rzecznik sekretarz selekcjoner szef szefowa
    wicedyrektor wicemarszałek wicepremier wiceprezydent właściciel założyciel zawodnik
    """.split()
)
#: These are made from no noun for a man.
_WOMENS_TITLES = (ranks.WOMENS - {"koleżanka"}) | {"królowa", "księżna"}
_WOMEN = _WOMENS_TITLES | set(
    "babcia ciocia córka koleżanka mama matka siostra szefowa żona".split()
)
#: A woman's ending, and those of the man's noun that it is made from.
_OF_WOMEN = [
    (re.compile(f"{own}$"), mans.split(","))
    for own, mans in {
        "rka": "r,rz",
        "tka": "t,ta",
        "lka": "l",
        "nka": "n,nin",
        "czka": "k,cz",
        "ożka": "og",
        "dka": "d",
        "fka": "f",
        "czyni": "ca",
        "kini": "ek",
        "rzyni": "rz",
    }.items()
]
#: These are made so too, but are no callings.
_NOT_CALLINGS = frozenset(
    """
    biegunka cesarka drukarka gadka gospodarka kawalerka kosiarka kotka marynarka matka parka
    pasterka przytulanka stolarka suszarka śmieciarka tapicerka wspinaczka
    """.split()
)


def names_its_bearer(noun: Parse) -> bool:
    """Whether a common noun is a calling, so that the name after it is seldom another person's."""
    if noun.gender == "m1":
        return noun.lemma not in _RELATIVE and is_person(noun)
    mans = _masculine(noun.lemma)
    return _RELATIVE.isdisjoint(mans) and (bool(mans) or noun.lemma in _WOMENS_TITLES)


def is_office(noun: Parse) -> bool:
    """Whether it is held in a body, whose name comes first: `prezesa NBP Adama Glapińskiego`."""
    return not _OFFICES.isdisjoint([noun.lemma, *_masculine(noun.lemma)])


def is_person(noun: Parse) -> bool:
    """Whether a common noun surely names one."""
    if noun.pos != "subst" or not noun.lemma.islower():
        return False
    if noun.gender == "f":
        return noun.lemma in _WOMEN or bool(_masculine(noun.lemma))
    is_clear = noun.lemma in _OFFICES or not any(map(_is_thing, inflection.parses(noun.word)))
    return noun.gender == "m1" and is_clear


def _masculine(lemma: str) -> list[str]:
    """The nouns for a man that one for a woman may be made from."""
    mans = [own.sub(end, lemma) for own, ends in _OF_WOMEN if own.search(lemma) for end in ends]
    return [] if lemma in _NOT_CALLINGS else list(filter(_is_mans, mans))


def _is_thing(parse: Parse) -> bool:
    """`singla`, `psa`, and `polityka`."""
    is_common = parse.pos == "subst" and parse.lemma.islower() and not parse.rare
    return is_common and parse.gender != "m1"


def _is_mans(word: str) -> bool:
    own = (parse for parse in inflection.parses(word) if parse.lemma == word and not parse.rare)
    return any((parse.pos, parse.gender) == ("subst", "m1") for parse in own)
