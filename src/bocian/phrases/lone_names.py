"""The base form of one capitalised word with no text around it.

The dictionary has nearly any form as some village or surname, so `Leszna` may be a nominative. How
often each name's other forms are written shows which is meant.
"""

from collections.abc import Iterable, Mapping

from bocian.morphology import dictionary, foreign_places, forenames, inflection, usage
from bocian.morphology.borrowings import BRANDS
from bocian.morphology.inflection import Parse
from bocian.phrases.phrase import Item

#: So many uses of its other forms make a name known.
_KNOWN = 2
#: By itself such a word is a surname rather than a town's genitive or a woman's vocative.
_AS_WRITTEN = ("ska", "cka", "dzka", "o")
#: These are named more often than their peoples, with whom they share some forms.
_LANDS = frozenset("Czechy Karaiby Kaszuby Kurpie Mazury Niemcy Prusy Węgry Włochy".split())
#: The count of a shorter form is mostly another word's.
_SHORTEST = 3


def corrected(item: Item, base: str, counts: Mapping[str, int]) -> str:
    """The `base` form that the model chose, unless another is clearly meant."""
    word = item.form
    if item.lemma in BRANDS and ":sg:" in item.tag and not word.isupper():
        return item.lemma
    if not word.istitle():
        return base
    if _is_heading(item, counts):
        return word
    is_forename = bool(forenames.sex(word))
    is_sure = is_forename and not word.endswith("a") and not forenames.may_be_declined(word)
    if is_sure or word in foreign_places.UNCHANGING:
        return word
    if base != word and base in forenames.POLISH_TWINS:
        return forenames.POLISH_TWINS[base]
    if not is_forename and (people := _nation(word, counts)):
        return people
    if base != word or is_forename or item.lemma.islower() or word.endswith(_AS_WRITTEN):
        return base
    return _commoner_name(item, counts) or word


def _is_heading(item: Item, counts: Mapping[str, int]) -> bool:
    """With a capital, a common noun's plural is likelier than its genitive: `Prawa`."""
    word = item.form.lower()
    if not (item.lemma.islower() and item.tag.startswith("subst:sg:gen")):
        return False
    own = {(p.lemma, p.number, p.case) for p in inflection.parses(word)}
    return (item.lemma, "pl", "nom") in own and not usage.only_singular(word, item.lemma, counts)


def _nation(word: str, counts: Mapping[str, int]) -> str:
    """`Anglików` and `Żydów` are peoples, though a village or a family has each as a form too."""
    names = [p for p in inflection.parses(word) if p.lemma.istitle() and p.pos == "subst"]
    nations = [p for p in names if "pospolita" in p.name and p.gender in ("m1", "f")]
    nation = next((parse for parse in nations if parse.number == "pl"), None)
    is_one = any(p.number == "sg" and p.case not in ("loc", "voc") for p in nations)
    if nation is None or is_one or any(parse.lemma in _LANDS for parse in names):
        return ""
    base = inflection.realise(nation, "nom") or ""
    is_town = any((p.number, p.case) == ("sg", "nom") and "geograf" in p.name for p in names)
    return "" if is_town and counts.get(base.lower(), 0) < _KNOWN else base  # `Raków`


def _commoner_name(item: Item, counts: Mapping[str, int]) -> str:
    """The well-known name that has the word as one of its other cases, if there is one."""
    names = [parse for parse in inflection.parses(item.form) if parse.lemma.istitle()]
    own = {form for parse in names if parse.case == "nom" for form in _forms(parse)}

    def uses(forms: Iterable[str], *, with_common: bool) -> int:
        usable = (form for form in forms if with_common or not dictionary.is_common(form))
        return sum(counts.get(form, 0) for form in usable if len(form) >= _SHORTEST)

    def lead(rival: Parse) -> int:
        forms, is_tagged = _forms(rival), rival.lemma == item.lemma and rival.tag == item.tag
        theirs = uses(forms - own - {item.form.lower()}, with_common=is_tagged)
        ours = uses(own - forms, with_common=":nom:" in item.tag)
        return theirs if theirs >= _KNOWN > ours else 0

    rivals = [p for p in names if p.case != "nom" and p.lemma == inflection.realise(p, "nom")]
    best = max(rivals, key=lead, default=None)
    return best.lemma if best and lead(best) else ""


def _forms(parse: Parse) -> set[str]:
    """The lower-case forms of a name in the reading's number."""
    forms = inflection.paradigm(parse.lexeme)
    return {f.text.lower() for f in forms if any(f":{parse.number}:" in tag for tag in f.tags)}
