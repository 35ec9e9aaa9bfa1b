"""The words that stand before a surname, and which surname a word after them is a form of."""

import re
from collections.abc import Collection, Sequence

from bocian.morphology import forenames, inflection, tagset
from bocian.morphology.inflection import ADJECTIVES, NOUNS, Parse
from bocian.morphology.spelling import CAPITAL, LOWER

#: A genitive after one of these is the same man's name: `pana Wilka`.
PERSONAL = frozenset(
    """
    aspirant doktor druh inżynier ksiądz magister mecenas pan porucznik posterunkowy sierżant
    pułkownik towarzysz
    """.split()
)
#: A genitive after one of these may name what he serves: `trenera Wisły`.
OFFICES = frozenset(
    """
    biskup burmistrz dyrektor generał kapitan kardynał kierownik kolega komendant komisarz major
    marszałek minister naczelnik oskarżony poseł premier prezes prezydent proboszcz profesor
    prokurator radny redaktor senator sędzia sołtys starosta świadek trener wiceburmistrz
    wiceminister wiceprezes wojewoda wójt
    """.split()
)
#: Narrower on kin than `people.WOMENS_TITLES`: `siostra Kępy` is more often Kępa's sister.
WOMENS = frozenset("koleżanka pani panna posłanka radna".split())
SHORT = frozenset(
    """
    abp adw asp bp dr dyr hab inż kard kpr kpt ks lek mec med mgr mjr nadkom płk podinsp podkom
    post ppłk ppor prof red sierż sztab
    """.split()
)
#: Without a full stop the others are common words.
_STOPLESS = SHORT - {"lek", "post", "red", "sztab"}
TITLES = PERSONAL | OFFICES | WOMENS
MOST_INITIALS = 3
#: So many words before a surname show what leads to it: `Lis, z d.`
LEAD = 5
_WORD = re.compile(f"{CAPITAL}?{LOWER}+|,")
_MAIDEN = re.compile(rf"{CAPITAL}\w+ (?:[,(] )?(?:z domu|z d \.|de domo|(?:primo|secundo) voto)$")
_LAST_OF_MAIDEN = ("domu", "domo", "voto")
CASES = tagset.CASES[:-1]
_BEFORE_NAME = ("conj", "comp", "qub", "interp", "fin", "praet", "imps", "brev")


def may_lead(word: str, lemma: str) -> bool:
    """Whether a word may be a title, the full stop of a title or an initial, or `domu`."""
    return word == "." or word in SHORT or lemma in TITLES or word in _LAST_OF_MAIDEN


def surnames(word: str, cases: Collection[str], sex: str) -> list[Parse]:
    """A word's readings as one man's or one woman's surname, in some cases.

    There are none if it is more often something else there.
    """
    parses = inflection.parses(word)
    if not word.istitle() or any(_is_other(parse, sex) for parse in parses):
        return []
    own = (parse for parse in parses if "nazwisko" in parse.name and parse.number == "sg")
    return [parse for parse in own if parse.gender == sex and parse.case in cases]


def _is_other(parse: Parse, sex: str) -> bool:
    """`pan Marszałek`, `pan Marek`, `pani Polka`, `wojewoda Mazowiecki`."""
    if parse.pos in ADJECTIVES:
        return parse.lemma.endswith(forenames.SURNAME_ENDINGS["m1"])
    if "imię" in parse.name:
        return (parse.case, parse.gender) == ("nom", sex)
    is_nation = parse.gender == "f" and parse.lemma.istitle() and "pospolita" in parse.name
    return is_nation or parse.lemma in TITLES


def is_surname(word: str, lemma: str, tag: str) -> bool:
    """Whether the tagger has read a word as one of its `surnames`."""
    _, case, sex = tagset.tagged_cell(tag)
    return any((parse.lemma, parse.tag) == (lemma, tag) for parse in surnames(word, [case], sex))


def may_be_polite(title: str, word: str) -> bool:
    """Whether a word for a person may only share its title's capital: `Pan Rektor`, `Pan Młody`."""
    common = (p for p in inflection.parses(word) if p.lemma.islower() and not p.rare)
    kinds = {parse.gender if parse.pos == "subst" else parse.pos for parse in common}
    return title.istitle() and ("adj" in kinds or ("m1" in kinds and "m2" not in kinds))


def ends_short(forms: Sequence[str]) -> bool:
    """Whether the last of some words, or the one before a last full stop, is a `SHORT` title."""
    if "." in forms[-1:]:
        return any(form.lower() in SHORT for form in forms[-2:-1])
    return any(form.lower() in _STOPLESS for form in forms[-1:])


def ends_polite(forms: Sequence[str]) -> bool:
    """Whether some words end in `p.` for `pan` or `pani`, and not in `3 p.`, `(p.` or `zob. p.`"""
    return len(forms) > 2 and [*forms[-2:]] == ["p", "."] and _WORD.fullmatch(forms[-3]) is not None


def ends_maiden(forms: Sequence[str]) -> bool:
    """Whether some words end in what leads from a woman's name to her other surname."""
    return _MAIDEN.search(" ".join(forms)) is not None


def follows_short_office(lemma: str, tag: str, word: str) -> bool:
    """Whether a word after an abbreviation and its full stop is who holds it: `burm. Wrona`."""
    return tag == "brev:pun" and lemma in OFFICES and not may_be_served(word)


def may_be_served(word: str) -> bool:
    """Whether a word after an office may be a place's or a thing's genitive: `prez. Warszawy`."""
    return any(p.case == "gen" and p.name != "nazwisko" for p in inflection.parses(word))


def may_describe(word: str, tag: str) -> bool:
    """Whether a word may be an adjective of the next one, which has the `tag`: `Mały chłopiec`."""
    own = (parse for parse in inflection.parses(word) if parse.pos in ADJECTIVES)
    return any(tag.startswith(("subst", "adj")) and ":".join(p[4:7]) in tag for p in own)


def cases_after(lemma: str, tag: str) -> Sequence[str]:
    """The cases of a name that opens with an initial after some word.

    In any other the letter is a label, or hides a name, and ends its sentence: `witamina C.`,
    `Jan K.`, `z siedzibą w W.`
    """
    if tag.startswith("prep"):
        return tag.split(":")[1:2]
    if tag.startswith(_BEFORE_NAME) or lemma in TITLES:
        return CASES
    if not (tag.startswith(NOUNS) and lemma.islower()):
        return []
    _, case, gender = tagset.tagged_cell(tag)
    return ["gen", case] if gender == "m1" else ["gen"]
