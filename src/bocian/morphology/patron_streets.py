"""Streets that go by their patron alone: `korek na Sobieskiego` speaks of no king."""

from collections.abc import Sequence

from bocian.morphology import inflection
from bocian.morphology.spelling import fold
from bocian.records import Token

#: The lemmas of the words that may stand right before one.
LEADS = frozenset({"na", "przy", "róg", "w"})
JOINS = frozenset({"i", "oraz", "lub", "albo", "czy"})
#: Most towns have these, so less is needed to show that the street is meant.
_PATRONS = """
    andersa asnyka banacha batorego bema broniewskiego chełmońskiego chopina chrobrego czarnieckiego
    dmowskiego dąbrowskiego długosza fredry grota-roweckiego głowackiego hallera jagiełły
    kasprowicza kasprzaka kilińskiego kochanowskiego konarskiego kopernika korczaka korfantego
    kossaka kołłątaja kościuszki krasickiego krasińskiego kraszewskiego legionów lelewela
    limanowskiego malczewskiego matejki mickiewicza moniuszki narutowicza niemcewicza norwida
    ogińskiego okrzei okulickiego orkana paderewskiego piłsudskiego poniatowskiego powstańców prusa
    pułaskiego reja reymonta sienkiewicza sikorskiego sobieskiego staffa staszica struga
    szymanowskiego słowackiego traugutta tuwima waryńskiego wieniawskiego witosa woronicza
    wybickiego wyspiańskiego wyszyńskiego łokietka ściegiennego żeromskiego żółkiewskiego
"""
_USUAL = frozenset(fold(_PATRONS).split())
#: After these, `na` leads to no person.
_SURE = frozenset(
    """
    awaria korek mieszkać parking parkować pożar przystanek remont skrzyżowanie stłuczka wypadek
    wysiadać wysiąść zamieszkać zaparkować
    """.split()
)
#: After these it may: `pracuję na Nowaka`, `przepisał sklep na Nowaka`.
_LIKELY = frozenset(
    """
    apteka bar biblioteka biedronka biuro blok budynek być dojechać dom gabinet jechać kamienica
    kawalerka kino kościół lidl lokal mieszkanie mieścić podjechać poczta pojechać pokój pracować
    przeprowadzić przychodnia przyjechać przedszkole restauracja salon siłownia sklep spotkać stacja
    stać szkoła szpital światło taksówka urząd wsiadać zawieźć znajdować żabka
    """.split()
)
#: These may follow one that opens its clause: `na Reja nie ma prądu`.
_TROUBLES = frozenset("dziura hydrant internet latarnia objazd prąd śmieć woda zalać".split())
#: After a name, these show a person: `przy Kowalskiego domu`, `był na Prusa zły`.
_OWN_WORDS = ("subst:sg:loc", "adj:sg:nom")
_TURNING = frozenset({"skręcić", "skręcać", "skręt"})
_BETWEEN = ("adv", "qub", "aglt", "num", "brev", "adj:sg:nom", "siebie")
_REACH = 4
#: The cases that each preposition governs.
_CASES = {"na": ("acc", "loc"), "przy": ("loc",)}


def is_street(tokens: Sequence[Token], first: int, end: int) -> bool:
    """Whether the name from `first` up to `end` is such a street, or is joined to one."""
    lead = tokens[first - 1].lemma if first else ""
    if lead in JOINS and first > 2 and tokens[first - 3].lemma in LEADS:
        return _is_genitive(tokens[first:end]) and is_street(tokens, first - 2, first - 1)
    return lead in LEADS and _is_genitive(tokens[first:end]) and _is_meant(tokens, first, end)


def _is_genitive(words: Sequence[Token]) -> bool:
    """`Jana Pawła II`, though `Jana` may be a woman; but not `Placu Wilsona`."""
    if len(words) == 1:
        return _is_patron(words[0].text)
    own = inflection.parses(words[0].text.title())
    is_mans = any("imię" in p.name and p[4:7] == ("sg", "gen", "m1") for p in own)
    rest = (p for word in words[1:] for p in inflection.parses(word.text.title()))
    return is_mans and any(p[4:7] == ("sg", "gen", "m1") for p in rest)


def _is_usual(word: str) -> bool:
    return fold(word.lower()) in _USUAL


def _is_patron(word: str) -> bool:
    """A genitive that can be no place or forename, and no other case but a man's accusative."""
    if _is_usual(word):
        return True
    own = inflection.parses(word) if word.istitle() else ()
    if any("geograf" in p.name or p[4:6] in (("sg", "nom"), ("sg", "loc")) for p in own):
        return False
    genitives = [p for p in own if p.pos == "subst" and p.case == "gen"]
    if any("imię" in p.name for p in genitives):
        return False
    return any(p.gender == "m1" or len(genitives) == len(own) for p in genitives)


def _is_meant(tokens: Sequence[Token], first: int, end: int) -> bool:
    """Whether the words around a name in the genitive show that it is a street's."""
    lead, following = tokens[first - 1].lemma, tokens[end : end + _REACH]
    if any(t.text.islower() and t.tag.startswith(_OWN_WORDS) for t in following[:1]):
        return False
    before = reversed(tokens[max(first - 1 - _REACH, 0) : first - 1])
    cue = next((token for token in before if not token.tag.startswith(_BETWEEN)), None)
    lemma = cue.lemma.lower() if cue and cue.tag != "interp" else ""
    if lead == "w":
        return lemma in _TURNING
    is_popes = [token.lemma for token in tokens[first:end][:2]] == ["Jan", "Paweł"]
    is_usual = is_popes or _is_usual(tokens[end - 1].text)
    if lead == "róg":
        return is_usual
    if not any(parse.case in _CASES[lead] for parse in _readings(tokens[first].text)):
        return True
    if not is_usual:
        return bool(cue and lemma in _SURE and ":acc:" not in cue.tag)  # `zrzucił wypadek na`
    is_reported = not lemma and any(token.lemma in _SURE | _TROUBLES for token in following)
    return lemma in _SURE or lemma in _LIKELY or is_reported or _is_house(following)


def _readings(word: str) -> list[inflection.Parse]:
    """A surname's plural is left out, as `Kościuszki` is hardly ever one."""
    own = inflection.parses(word.title())
    return [p for p in own if p.number == "sg" or p.lemma.islower()]


def _is_house(following: Sequence[Token]) -> bool:
    if not following or not following[0].text[:1].isdigit() or len(following[0].text) > 5:
        return False
    return not any(token.tag.startswith(("subst", "brev", "adj")) for token in following[1:2])
