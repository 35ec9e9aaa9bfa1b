"""The forms under which an inflected word may stand in a name: `Nowym` as `Nowy` or `Nowe`."""

import re
from functools import lru_cache
from typing import NamedTuple

from bocian.linking.keys import key
from bocian.morphology import dictionary, inflection, short_places


def _table(text: str) -> dict[str, tuple[str, ...]]:
    """Read `ending>replacement,replacement`; an empty replacement cuts the ending off."""
    rules = (rule.split(">") for rule in text.split())
    return {ending: tuple(bases.split(",")) for ending, bases in rules}


_ADJECTIVE_ENDINGS = _table(
    """
    ego>y,e iego>i,ie emu>y,e iemu>i,ie ym>y,e im>i,ie em>e ej>a kiej>ka giej>ga iej>ia ą>a
    ych>e ich>ie ymi>e imi>ie
    """
)
_NOUN_ENDINGS = _table(
    """
    a>,o u>,o,e owi> em>,o,e kiem>k,ko giem>g ie>,a,o y>,a,o i>,a,o,ia ii>ia,ie ę>a,o ą>a
    cie>t,ta,to dzie>d,da rze>r,ra le>ł,ła,l ce>ka,ko dze>ga sze>cha ście>st ego>,e,y emu>,e,y
    m> ach>y,i,e ami>y,i,e om>y,i,e ka>ek ca>ec kowi>ek la>el
    ksa>x ksu>x ksowi>x ksem>x ksie>x
    """
)
#: From an adjective or an inhabitant to the place. Keys drop accents, so `o` stands for `ó` too.
_PLACE_ENDINGS = _table(
    """
    ski>,a,o,y,e,sk,sko,ia,ja,no rski>rz ański>,a,ia eński>no,na ieński>no,na ijski>ia yjski>ia,ja
    cki>ck,c,ce,ca,k,ka,ko,t,ta,cz,cja dzki>d,da,dz,dia elski>la,el
    anin>,a,o,y,e ianin>,a,o,y,ia czanin>ce,ca,k,ka,c,cz,ck szczanin>sk,sko,szcz
    iak>,a,o,ia ak>,a czyk>,a,ia ańczyk>,a,ia ijczyk>ia
    """
)
_INHABITANT = re.compile(r"(?<=..)an(?:in\w{0,3}|ie|om|ami|ach|k\w{1,3}|ce|ek)$")
_ADJECTIVE = re.compile(r"(?:([scz]k)(?:i|a|ą|ie|iej|iego|iemu|im|ich|imi)|(s|c|dz)cy)$")
AFTER_APOSTROPHE = "['’](?:ego|emu|[aiuy]|e?m|owi|ie)"
#: `PiS-u`, `Kennedy'ego`, `ZUS-owskich`
_ATTACHED = re.compile(
    rf"(?<=\w)(?:{AFTER_APOSTROPHE}"
    r"|(?<=\w[A-ZĆŁŚŹŻ])-?(?:[auy]|e?m|owi|z?ie|e?cie|et(?:u|em|owi)|ze|o?w(?:sk|sc|c|ie)\w*|ow[aeyą]\w{0,3}|ów))\b"
)
#: A word in capitals of up to this length is an acronym, and a longer one may be a headline.
ACRONYM = 4
#: Nobody marks a verb as a name, so `Wisła` is not from `wisnąć`.
_VERB_FORMS = ("praet", "fin", "impt", "inf")
_SHORTEST_STEM = 2
_LONGEST_ENDING = 9

#: How far a form is trusted: found in the dictionary, guessed, or guessed against the dictionary.
_PLURAL, _GUESSED, _UNLIKELY = 0.6, 0.6, 0.03


class Variant(NamedTuple):
    key: str
    spelling: str
    trust: float


class Facts(NamedTuple):
    """What the dictionary and the endings say of a word."""

    variants: tuple[Variant, ...]
    #: Masculine nominatives, if it may be an adjective.
    adjectives: tuple[str, ...]
    common: bool
    forename: bool
    surname: bool
    place: bool


def detach(text: str) -> str:
    """Drop the endings of acronyms and foreign names: `PiS-u` gives `PiS`."""
    return _ATTACHED.sub("", text)


@lru_cache(maxsize=4096)
def facts(word: str) -> Facts:
    lower = word.lower()
    trust, classes = {lower: 1.0}, set()
    adjectives: dict[str, None] = {}
    known = common = inflects_as_adjective = False
    for reading in dictionary.analyse(word):
        if reading.tail:
            continue
        lemma, tag = reading.lemma.lower(), reading.tags[0]
        known = True
        if ":pl:" not in tag:  # `Kraków` is also the genitive plural of a forename
            classes.update(reading.name.split("|"))
        if not tag.startswith(_VERB_FORMS) and not dictionary.is_rare(reading.labels):
            common |= reading.lemma.islower()
        if tag.startswith(("subst", "depr")):
            plural = ":pl:" in tag and (nominatives := _plurals(reading.lexeme))
            for form in nominatives if plural else (lemma,):
                trust[form] = 1.0
            trust.setdefault(lemma, _PLURAL)
        elif tag.startswith(("adj", "ppas", "pact", "ger")):
            inflects_as_adjective = True
            if tag.startswith("adj") and not lower.startswith("naj"):
                adjectives[lemma] = None
    if inflects_as_adjective or not known:
        for form in _replace_endings(lower, _ADJECTIVE_ENDINGS):
            trust.setdefault(form, 1.0 if known else _GUESSED)
    if (not known or not word.islower()) and not (word.isupper() and len(word) <= ACRONYM):
        for form in _replace_endings(lower, _NOUN_ENDINGS):
            trust.setdefault(form, _UNLIKELY if known else _GUESSED)
    if not known and (match := _ADJECTIVE.search(lower)):
        stem = match[1] or match[2] + "k"
        adjectives[lower[: match.start()] + stem + "i"] = None
    trust |= dict.fromkeys(short_places.nominatives(word), 1.0)
    variants = tuple(Variant(key(form), form, value) for form, value in trust.items())
    named = (name in classes for name in ("imię", "nazwisko", "nazwa_geograficzna"))
    return Facts(variants, tuple(adjectives), common, *named)


@lru_cache(maxsize=1024)
def known_places(word: str) -> frozenset[str]:
    """Keys of the dictionary's places that have this form: `Janowie` is in two."""
    places = (parse for parse in inflection.parses(word) if "geograf" in parse.name)
    return frozenset(key(inflection.realise(parse, "nom") or parse.lemma) for parse in places)


def places_behind(word: str) -> list[str]:
    """Keys of the places that a word may be made from: `wadowiccy` may come from `wadowice`."""
    known = facts(word)
    nouns = (v.spelling for v in known.variants if v.trust >= _PLURAL and v.spelling[-1] != "i")
    bases = [*known.adjectives, *nouns]
    if match := _INHABITANT.search(lower := word.lower()):
        bases.append(lower[: match.start()] + "anin")
    places = (place for base in bases for place in _replace_endings(base, _PLACE_ENDINGS))
    return list(dict.fromkeys(key(place) for place in places if len(place) > _SHORTEST_STEM + 1))


def _replace_endings(word: str, table: dict[str, tuple[str, ...]]) -> list[str]:
    cuts = range(max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING), len(word))
    return [word[:cut] + base for cut in cuts for base in table.get(word[cut:], ())]


@lru_cache(maxsize=8192)
def _plurals(lexeme: str) -> tuple[str, ...]:
    forms = dictionary.generate(lexeme)
    return tuple(
        form.text.lower() for form in forms if any(t.startswith("subst:pl:nom") for t in form.tags)
    )
