"""How words that the dictionary lacks decline, by their endings. Most of them are names."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from bocian.morphology.tagset import CASES

_SHORTEST_STEM = 2
_SOFT_STEM = re.compile("(?:[lcjiż]|[scr]z|tch|sh)$")
_OBLIQUE_ADJECTIVE = re.compile(r"([\w-]{2,}(?:ow|n|k))(?:i?e(?:go|mu|j)|ą|[yi](?:m|mi|ch))")
_NOMINATIVE_ADJECTIVE = re.compile(r"([\w-]{2,}(?:ow|n|k))(?:[ayi]|i?e)")
_ADJECTIVES = {
    **dict.fromkeys(("m1", "m2"), "y ego emu ego ym ym y"),
    "m3": "y ego emu y ym ym y",
    "n": "e ego emu e ym ym e",
    "f": "a ej ej ą ą ej a",
    "pl": "e ych ym e ymi ych e",
}


class Declension(NamedTuple):
    """The endings of the seven cases, in `tagset.CASES` order, in one number."""

    gender: str
    number: str
    endings: tuple[str, ...]

    @property
    def adjectival(self) -> bool:
        return self.endings[1].endswith(("ego", "ej", "ich"))


#: A final consonant, and what it turns into before the `-e` of the locative.
_SOFTENED = {
    **{letter: f"{letter}ie" for letter in "bfmnpswzvx"},
    "t": "cie",
    "st": "ście",
    "sn": "śnie",
    "zn": "źnie",
    "sł": "śle",
    "d": "dzie",
    "zd": "ździe",
    "r": "rze",
    "ł": "le",
}
_SOFT = {"ń": "ni", "ś": "si", "ć": "ci", "ź": "zi"}
_GENITIVES_IN_I = {"l": "li", "j": "ji", "i": "ii", "í": "íi", "ñ": "ñi", "ni": "ni", "e": "ei"}
#: `Moltke`, `Moltkego`.
_GERMAN = ("e", "ego", "emu", "ego", "em", "em", "e")
_NOT_SOFTENED = ("l", "c", "j", "h", "sz", "cz", "rz", "ż", "č", "š", "ž", "ay", "ey", "oy", "uy")


def _masculine_stems() -> Iterator[tuple[str, str, str, str]]:
    """The nominative's ending, the stem's, and the instrumental and the locative."""
    for end, locative in _SOFTENED.items():
        yield end, end, f"{end}em", locative
    for end, stem in {"k": "k", "g": "g", "ek": "k"}.items():
        yield end, stem, f"{stem}iem", f"{stem}u"
    movable = {"iec": "c", "niec": "ńc", "vić": "vici"}
    for end, stem in {**{end: end for end in _NOT_SOFTENED}, **_SOFT, **movable}.items():
        yield end, stem, f"{stem}em", f"{stem}u"
    yield "ów", "ow", "owem", "owie"


def _feminine() -> Iterator[str]:
    for end, locative in {**_SOFTENED, "k": "ce", "g": "dze", "ch": "sze"}.items():
        genitive = end + ("i" if end in "kg" else "y")
        yield f"{end}a {genitive} {locative} {end}ę {end}ą {locative} {end}o"
    for end, genitive in _GENITIVES_IN_I.items():
        yield f"{end}a {genitive} {genitive} {end}ę {end}ą {genitive} {end}o"
    for vowel in "aeou":
        yield f"{vowel}ja {vowel}i {vowel}i {vowel}ję {vowel}ją {vowel}i {vowel}jo"
    yield "ya yi yi yę yą yi yo"
    for end in ("c", "cz", "sz", "rz", "ż", "h"):
        yield f"{end}a {end}y {end}y {end}ę {end}ą {end}y {end}o"


def _singular() -> Iterator[tuple[str, str]]:
    for end, stem, inst, loc in _masculine_stems():
        yield "m1", f"{end} {stem}a {stem}owi {stem}a {inst} {loc} {loc}"
        for genitive in "a" if end in ("ów", "iec", "niec") else "ua":
            yield "m3", f"{end} {stem}{genitive} {stem}owi {end} {inst} {loc} {loc}"
        if end == stem:
            yield "m1", f"{end}o {end}a {end}owi {end}a {inst} {loc} {end}o"
            yield "n", f"{end}o {end}a {end}u {end}o {inst} {loc} {end}o"
    for endings in _feminine():
        yield "f", endings
        yield "m1", endings
    for end in ("sk", "ck", "dzk"):
        yield "f", f"{end}a {end}iej {end}iej {end}ą {end}ą {end}iej {end}a"
        yield "n", f"{end}ie {end}iego {end}iemu {end}ie {end}im {end}im {end}ie"
        yield "m3", f"{end}i {end}iego {end}iemu {end}i {end}im {end}im {end}i"
    for end in ("skyj", "skij", "ckyj", "ckij"):
        yield "m1", f"{end} {end[:2]}iego {end[:2]}iemu {end[:2]}iego {end[:2]}im {end[:2]}im {end}"
    yield "m1", "enko enki ence enkę enką ence enko"
    yield "m3", "owy owego owemu owy owym owym owy"
    yield "n", "owe owego owemu owe owym owym owe"
    yield "f", "owa owej owej ową ową owej owa"
    yield "f", "ová ovej ovej ovą ovą ovej ová"
    yield "m1", "i iego iemu iego im im i"
    yield "m1", "y y'ego y'emu y'ego ym ym y"
    yield "m1", "owy owego owemu owego owym owym owy"
    yield "m1", "dze dzego dzemu dzego dzem dzem dze"
    yield "m1", "ie iego iemu iego iem iem ie"
    yield "m1", "e e'a e'owi e'a e'em e'u e"
    yield "m3", "e e'a e'owi e e'em e'u e"
    yield "m1", " ".join(_GERMAN)
    yield "m1", "io ia iowi ia iem iu io"
    for end in ("ai", "ei"):
        yield "m1", f"{end} {end}a {end}owi {end}a {end}em {end}u {end}u"


def _foreign() -> Iterator[tuple[str, str]]:
    """Patterns known by their nominative alone, as their other cases look like Polish ones."""
    for gender in ("f", "m1"):
        yield gender, "ua ui ui uę uą ui uo"
        yield gender, "oa oi oi oę oą oi oo"
        yield gender, "tha thy cie thę thą cie tho"
        for before in ("n", "s", "r", ""):  # a `c` that is said as `k`: `Casablanca`
            yield gender, " ".join(before + end for end in "ca ki ce cę cą ce co".split())
    yield "f", "ova ovej ovej ovą ovą ovej ova"
    yield "f", "eva evej evej evą evą evej eva"
    for end in ("sk", "ck"):
        yield "m1", f"{end}ý {end}iego {end}iemu {end}iego {end}im {end}im {end}ý"
    yield "m1", "ii iia iiowi iia iiem iiu iiu"
    for end in ("be", "me", "ne", "pe", "se", "ve"):
        yield "m1", f"{end} {end}'a {end}'owi {end}'a {end}'em {end}'ie {end}"


_PLURAL = {
    "n": ("ice ic icom ice icami icach ice", "y ów om y ami ach y", "ki ek kom ki kami kach ki"),
    "m1": ("owie ów om ów ami ach owie", "scy skich skim skich skimi skich scy"),
}
DECLENSIONS = (
    *(Declension(gender, "sg", tuple(endings.split())) for gender, endings in _singular()),
    *(Declension(g, "pl", tuple(item.split())) for g, items in _PLURAL.items() for item in items),
)
_BY_ENDING: defaultdict[str, list[tuple[Declension, str]]] = defaultdict(list)
for _declension in DECLENSIONS:
    for _case, _ending in zip(CASES, _declension.endings, strict=True):
        _BY_ENDING[_ending].append((_declension, _case))
for _gender, _endings in _foreign():
    _declension = Declension(_gender, "sg", tuple(_endings.split()))
    _BY_ENDING[_declension.endings[0]].append((_declension, "nom"))
_LONGEST_ENDING = max(map(len, _BY_ENDING))


def softened(stem: str) -> str | None:
    """The locative of a stem whose last consonant changes before its `-e`: `czat`, `czacie`."""
    end = next((end for end in (stem[-2:], stem[-1:]) if end in _SOFTENED), None)
    return stem[: -len(end)] + _SOFTENED[end] if end else None


def plural(stem: str, declension: Declension) -> tuple[str, ...] | None:
    """The seven plural forms of a word that has a regular singular."""
    gender, _, (nominative, genitive, dative, *_) = declension
    if "'" in genitive or not nominative:
        return None
    if declension.adjectival:
        base = stem + genitive.removesuffix("ej").removesuffix("ego")
        high = base if base.endswith("i") else f"{base}y"
        men = re.sub("(?<=c)ki$", "y", re.sub("(?<=[nw])y$", "i", high)).replace("ski", "scy")
        first = men if gender == "m1" else f"{base}e"
        oblique = f"{high}ch", f"{high}m", f"{high}mi", f"{high}ch"
    else:
        base = stem + (dative[:-3] if dative.endswith("owi") else nominative[:-1])
        vowel = "i" if base[-1] in "kg" else "e" if _SOFT_STEM.search(base) else "y"
        first = base + {"m1": "owie", "n": "a"}.get(gender, vowel)
        bare = re.sub("(?<=[^aeiouyąęó])k$", "ek", base)
        oblique = f"{base}ów" if gender[0] == "m" else bare, f"{base}om", f"{base}ami", f"{base}ach"
    return first, *oblique[:2], oblique[0] if gender == "m1" else first, *oblique[2:], first


def adjective_nominative(word: str, number: str, gender: str) -> tuple[str, str] | None:
    """The stem and the nominative's ending: `tiolowych` gives `tiolow` and `e`.

    Only for a word known to be an adjective. `DECLENSIONS` lacks `-ny`, as it would match nouns.
    """
    found = _OBLIQUE_ADJECTIVE.fullmatch(word)
    if not found or not (endings := _adjective_endings(found[1], number, gender)):
        return None
    return found[1], endings[0]


def adjective(word: str, number: str, gender: str) -> tuple[str, Declension] | None:
    """The stem and the endings of a word known to be an adjective, if it is such a nominative."""
    found = _NOMINATIVE_ADJECTIVE.fullmatch(word)
    if not found or not (endings := _adjective_endings(found[1], number, gender)):
        return None
    is_nominative = found[1] + endings[0] == word
    return (found[1], Declension(gender, number, endings)) if is_nominative else None


def _adjective_endings(stem: str, number: str, gender: str) -> tuple[str, ...]:
    """There are none for the plural of men, whose stem changes."""
    if (number, gender) == ("pl", "m1"):
        return ()
    endings = _ADJECTIVES.get(gender if number == "sg" else number, "").split()
    if stem.endswith("k"):
        endings = [re.sub("^y|^(?=e)", "i", ending) for ending in endings]
    return tuple(endings)


def match(word: str) -> Iterator[tuple[str, Declension, str]]:
    """Each (stem, declension, case) that gives a lower-case word, the longest endings first."""
    word = word.replace("’", "'")
    for size in range(min(_LONGEST_ENDING, len(word) - _SHORTEST_STEM), 0, -1):
        for declension, case in _BY_ENDING.get(word[-size:], ()):
            if _may_follow(word[-size - 1], declension.endings):
                yield word[:-size], declension, case


def _may_follow(letter: str, endings: tuple[str, ...]) -> bool:
    """`Marek` loses its `e`, but `Newsweek` does not. `Chróstnego` is no `Chróstne`."""
    if endings[0] == "ek":
        return letter not in "aeiouy"
    return endings != _GERMAN or letter in "dghklt"
