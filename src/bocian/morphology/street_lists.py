"""Streets that share one `ul.` or `ulice`, and so look like people and towns: `Reja i Leśnej`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bocian.morphology import forenames, inflection
from bocian.morphology.months import MONTHS
from bocian.morphology.spelling import CAPITAL, LOWER
from bocian.morphology.streets import DECLINING, PATRONESSES, STREETS

#: The endings that a street's adjective may have after each form of `ulica`.
_ENDINGS = {
    "ulica": ("a",),
    "ulice": ("a", "ą"),
    **dict.fromkeys(("ulicę", "ulicą", "ulicami"), ("ą",)),
    **dict.fromkeys(("ulicy", "ulic", "ulicom", "ulicach"), ("ej",)),
}
_PLURALS = ("ulice", "ulic", "ulicom", "ulicami", "ulicach")
_ANY_ENDING = ("a", "ą", "ej")
_OPENER = re.compile(
    r"(?P<kind>[Uu]l(?:\.|ic(?:[aeyąę]|om|ami|ach)?\b)|[Rr](?:óg|ogu)\b|[Ss]krzyżowani[aeu]m?\b)"
    r"(?P<colon>:)?\s{0,2}"
)
#: Few texts have any of these, which are found several times faster.
_HINTS = ("ul.", "Ul.", "ulic", "Ulic", "óg", "rogu", "Rogu", "krzyżowani")
_GOVERNING = re.compile(r"\b(?:[Pp]rzy|[Nn]a|[Oo]d|[Dd]o|[WwZz]) $")
_WORD = rf"{CAPITAL}{LOWER}{{2,30}}+\b"
_words = re.compile(_WORD).findall
DAY = re.compile(rf"\d\d?(?:-go)? (?:{'|'.join(MONTHS).title()})\b")
_NUMBER = rf"(?!{DAY.pattern})\d{{1,3}}[A-Za-z]?\b(?![-.:]\d{{3}})"
_TITLE = rf"(?:(?:gen|ks|św|bp|kard|marsz|dr|prof|płk|mjr|{CAPITAL})\. ?)"
_ITEM = re.compile(
    rf"(?P<other>(?:al|pl|os)\. ?)?(?P<name>{DAY.pattern}|Żwirki i Wigury|{_TITLE}{{0,2}}"
    rf"{_WORD}(?:[- ]{_WORD}){{0,3}}+(?: I{{1,3}}\b)?)"
    rf"(?P<houses> (?:od )?(?:nr )?{_NUMBER}(?:(?: ?[-–/] ?|, ?| i | do ){_NUMBER}){{0,99}}+)?"
)
_JOIN = re.compile(r"(?:[,;]| (?:i|oraz|a|z|ze|do))\s")
_CLOSED = re.compile(r"[.,;)\n]|$| (?:i|oraz|w|we|na|od|do)\b")
#: A word that joins streets only in one of these frames: `od ul. Reja do Prusa`.
_FRAMES = {
    "a": re.compile(r"między $", re.I),
    "do": re.compile(r"\bod $", re.I),
    **dict.fromkeys(("z", "ze"), re.compile(r"(?:skrzyżowani\w+|zbiegu?) $", re.I)),
}
_LOOK_BACK = 16


class Street(NamedTuple):
    #: Where its own name starts and ends.
    start: int
    end: int
    #: Empty if the name has a noun of its own that declines: `Nowego Światu`.
    base_form: str
    is_adjective: bool


class StreetList(NamedTuple):
    #: Where the first street's name starts, with any `ul.` or `ulicach` that is right before it.
    start: int
    streets: list[Street]
    #: A colon opens it, so it has nothing but streets.
    is_headed: bool


def find(text: str) -> Iterator[StreetList]:
    """The lists of two streets or more."""
    done = 0
    for opener in _OPENER.finditer(text) if any(map(text.__contains__, _HINTS)) else ():
        start = opener.start()
        if start < done or text[start - 1 : start].isalpha():
            continue
        if len(streets := _streets(text, opener)) > 1:
            done, is_headed = streets[-1].end, bool(opener["colon"])
            is_apart = is_headed or opener["kind"][0] not in "Uu"
            yield StreetList(streets[0].start if is_apart else start, streets, is_headed)


def base_forms(text: str) -> dict[tuple[int, int], str]:
    """By the extent of each listed street. `ulicach Polnej` gives `ulica Polna`."""
    found = {}
    for start, streets, _ in find(text):
        found.update({(own.start, own.end): own.base_form for own in streets if own.base_form})
        if (kind := text[start : streets[0].start]) and streets[0].base_form:
            kind = kind if "." in kind else f"{kind[0]}lica"
            found[start, streets[0].end] = " ".join(f"{kind} {streets[0].base_form}".split())
    return found


def _streets(text: str, opener: re.Match[str]) -> list[Street]:
    lead = text[max(opener.start() - _LOOK_BACK, 0) : opener.start()]
    kind, is_headed = opener["kind"].lower(), bool(opener["colon"])
    is_plural = is_headed or kind in _PLURALS
    endings = _endings(kind, lead) + ("a",) * is_headed
    streets: list[Street] = []
    sure, is_numbered = 0, False
    for link, item in _items(text, opener.end()):
        if frame := _FRAMES.get(link):
            if len(streets) > 1 or not (frame.search(lead) or frame.search(f"{kind} ")):
                break
            endings = ("ej",) if link == "do" else ("ą",)
        if street := _street(item, _ANY_ENDING if kind == "ul." and not link else endings):
            streets.append(street)
        elif streets and (is_plural or item["other"]):
            continue  # `Nowy Świat`, `pl. Wolności`
        else:
            break
        if not (link or is_plural or kind == "ul.") and forenames.is_form(item["name"]):
            return []  # `spotkał na ulicy Jana i Marka`
        if street.is_adjective and not is_headed:
            endings = tuple(ending for ending in _ANY_ENDING if item["name"].endswith(ending))
        # After an address and a comma comes a town or a new clause: `ul. Polna 3, Sucha`.
        is_closed = _CLOSED.match(text, item.end()) and not is_numbered
        if link not in (",", ";") or item["houses"] or is_closed or is_plural:
            sure = len(streets)
        is_numbered = bool(item["houses"])
    return streets[:sure]


def _endings(kind: str, lead: str) -> tuple[str, ...]:
    is_governed = kind != "ul." or _GOVERNING.search(lead)
    return _ENDINGS.get(kind) or (("ą", "ej") if is_governed else _ANY_ENDING)


def _items(text: str, at: int) -> Iterator[tuple[str, re.Match[str]]]:
    """Each run of capitalised words, after the mark or the word that links it to the last."""
    link = ""
    while (item := _ITEM.match(text, at)) and not _OPENER.search(item["name"]):
        yield link, item
        if not (join := _JOIN.match(text, item.end())):
            return
        link, at = join[0].strip(), join.end()


def _street(item: re.Match[str], endings: tuple[str, ...]) -> Street | None:
    name = item["name"]
    if item["other"]:
        return None
    if name.isalpha() and name.endswith(endings) and (adjective := _adjective(name)):
        return Street(*item.span("name"), adjective, True)
    is_patrons = _is_patron(name) if name.isalpha() else all(map(_may_be_genitive, _words(name)))
    lemmas = {parse.lemma.lower() for word in _words(name) for parse in inflection.parses(word)}
    base_form = name if lemmas.isdisjoint(DECLINING | STREETS) else ""
    return Street(*item.span("name"), base_form, False) if is_patrons else None


def _adjective(word: str) -> str:
    """The nominative of a feminine adjective, which the dictionary may lack."""
    nominative = re.sub("(?:(?<=[kg])i)?(?:ej|ą)$", "a", word)
    is_one = _is_feminine(nominative) or nominative.endswith(("ska", "cka", "dzka", "owa"))
    return nominative if is_one and word not in PATRONESSES else ""


def _is_feminine(word: str) -> bool:
    own = (parse for parse in inflection.parses(word) if parse.pos in inflection.ADJECTIVES)
    return any((parse.case, parse.gender) == ("nom", "f") for parse in own)


def _may_be_genitive(word: str) -> bool:
    parses = inflection.parses(word)
    return not parses or any(parse.case == "gen" for parse in parses)


def _is_patron(word: str) -> bool:
    """Whether it is the genitive of a person or a thing that a street may honour: no town's."""
    parses = inflection.parses(word)
    if not parses or word in PATRONESSES:
        return word.endswith(("a", "ego", "ej", "i", "y"))
    own = [] if _is_feminine(word) else [parse for parse in parses if parse.case == "gen"]
    if any(p.number == "sg" and p.gender == "m1" and p.lemma != word for p in own):
        return True
    is_name = any(p.case == "nom" and p.lemma.istitle() and p.number == "sg" for p in parses)
    return not is_name and any("geograf" not in parse.name for parse in own)
