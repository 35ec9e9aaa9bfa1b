"""Titles before a person's name, which has the base form that it would have without them."""

from collections.abc import Sequence

from bocian.morphology import forenames, inflection, ranks
from bocian.morphology.inflection import Parse
from bocian.morphology.spelling import copy_capitals
from bocian.phrases.phrase import Item
from bocian.records import Word

#: Before a forename `gen.` and `min.` are titles too, but `sztab Jana` is his staff.
_SHORT = (ranks.SHORT | {"gen", "min"}) - {"post", "sztab"}
#: `trener` and `ojciec` are left out, as the name after them is often another person's.
_FULL = frozenset(
    """
    ambasador arcybiskup biskup burmistrz doktor dyrektor generał kanclerz kardynał ksiądz księżna
    marszałek mecenas minister pan pani papież poseł posłanka premier prezes prezydent profesor
    redaktor senator sędzia wicemarszałek wiceminister wicepremier wiceprezes wojewoda wójt
    """.split()
)


def base_forms(items: Sequence[Item]) -> list[str]:
    """The base forms of the titles that open a phrase, if the rest of it is a name."""
    forms: list[str] = []
    for item in items:
        is_short = item.form.lower() in _SHORT or (item.form == "." and bool(forms))
        if not (form := item.form if is_short else _nominative(item.form)):
            break
        forms.append(form)
    name = items[len(forms) :]
    is_name = bool(forms and name) and all(i.form.istitle() or i.form == "-" for i in name)
    if not is_name:
        return []
    readings = [parse for parse in inflection.parses(name[0].form) if "imię" in parse.name]
    if forms[-1].lower() in _FULL and forms[-1] == items[len(forms) - 1].form:
        # Only a woman's title stays as her name declines, unlike in `burmistrz Kazimierza Dolnego`.
        readings = [parse for parse in readings if parse.gender == "f" or parse.case == "nom"]
    return forms if readings else []


def with_surname(items: Sequence[Item]) -> list[str]:
    """A man's title, and a surname that is tagged in its case: `prezydenta Dudy`."""
    if len(items) != 2 or items[0].tag != items[1].tag or ":m1" not in items[0].tag:
        return []
    title, name = items
    is_pair = title.lemma in ranks.TITLES and ":sg:" in title.tag and ranks.is_surname(*name)
    return [copy_capitals(title.lemma, title.form), name.lemma] if is_pair else []


def womans_surname(before: Sequence[Item], items: Sequence[Item]) -> list[str]:
    """`pani Kępy` has `Kępa`, though by itself the word might be a village or a family."""
    if len(items) != 1 or not before or before[0].lemma.lower() not in ranks.WOMENS:
        return []
    word = items[0].form
    if not word.istitle() or word.endswith("o") or forenames.sex(word):  # `pani Lato`
        return []
    own = (p for p in inflection.parses(word) if (p.number, p.gender) == ("sg", "f"))
    surnames = {parse.lemma for parse in own if "nazwisko" in parse.name}
    return list(surnames) if len(surnames) == 1 else []


def ranked_surname(before: Sequence[Word], words: Sequence[Word]) -> list[str]:
    """A surname after initials, or in the case of a man's title: `J. Sowy`, `pana Wilka`."""
    *initials, surname = (word.text for word in words)
    token = words[-1].tokens[0]
    if initials:
        is_sure = set(initials[1::2]) == {"."} and all(len(own) == 1 for own in initials)
        is_sure = is_sure and not any(p[4:6] == ("sg", "nom") for p in _declining(surname))
    else:
        title = before[-1].tokens[0] if before else token
        is_sure = title.lemma in ranks.TITLES and title.tag == token.tag
        is_sure |= ranks.ends_polite([word.text for word in before]) and ":gen:m1" in token.tag
    is_surname = is_sure and ranks.is_surname(surname, token.lemma, token.tag)
    return [*initials, token.lemma] if is_surname else []


def _declining(word: str) -> list[Parse]:
    """The readings of a word, but for those as a woman's surname that is the same in all cases."""
    return [p for p in inflection.parses(word) if p.gender != "f" or p.lemma.endswith("a")]


def addressed(item: Item) -> Item:
    """After a title, `Anno` can only be `Anna` in the vocative."""
    if not item.form.endswith("o") or forenames.sex(item.form):
        return item
    names = (p for p in inflection.parses(item.form) if "imię" in p.name and p.case == "voc")
    return next((Item(parse.lemma, parse.lemma, "subst:sg:nom:f") for parse in names), item)


def _nominative(word: str) -> str:
    titles = (parse for parse in inflection.parses(word) if _is_title(parse))
    return next((inflection.realise(parse, "nom") or "" for parse in titles), "")


def _is_title(parse: Parse) -> bool:
    return parse.lemma in _FULL and parse.number == "sg"
