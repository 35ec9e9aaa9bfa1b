"""Base forms of the names that need no model: the tagger is sure, and the dictionary agrees.

Each function gives every word's form in the base form, or nothing if there is any doubt.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from bocian.morphology import dictionary, foreign_places, forenames, inflection, surnames
from bocian.morphology.abbreviations import LONGEST_ACRONYM
from bocian.morphology.spelling import copy_capitals, is_ordinary, normalize
from bocian.morphology.tagset import tagged_cell
from bocian.phrases import brands, families
from bocian.phrases.attachment import describes_dependant
from bocian.phrases.phrase import Item
from bocian.records import Token, Word, plain_lemma

_SURE = 0.9
#: Enough where the tagger's likeliest mistakes would give the same base form.
_LIKELY = 0.5
#: Enough where the other reading is a rarer name.
_LEANING = 0.65
#: Names that are adverbs, though they look like a noun's case.
_ADVERBS = frozenset({"Razem", "RAZEM"})
#: How a foreign place's last word may end once it is declined: `w Santa Monice`.
_DECLINED = ("e", "i", "u", "y", "ą", "ę", "em")
_FEMININE_ENDING = re.compile("(?:i?ej|ą)$")


def headwords(words: Sequence[Word], kind: str) -> list[str]:
    """One singular noun, or a person's names that agree: `Donaldem Tuskiem`."""
    head = words[0].tokens[0]
    if len(words) == 1 and head.text in _ADVERBS:
        return [head.text]
    # `Jasiu` is from `Jaś` as well as from `Jasio`.
    is_addressed = kind == "PER" and ":voc:" in head.tag and not head.lemma.endswith("sio")
    is_addressed = is_addressed and bool(forenames.sex(head.lemma))
    if (head.confidence < _SURE and not is_addressed) or not head.tag.startswith("subst:sg"):
        return []
    if any(kind != "PER" or word.tokens[0].tag != head.tag for word in words[1:]):
        return []
    return _whole([_nominative(word.text, word.lemma, head.tag) for word in words])


def by_grammar(words: Sequence[Word], kind: str) -> list[str]:
    if kind == "PER":
        found = _married_name(words) or _full_name(words)
        return found or _shared_surname(words) or _surname(words)
    found = _acronym(words) or brands.with_late_head([word.text for word in words])
    return found or _noun_phrase(words, kind)


def undeclined_place(words: Sequence[Word], before: str) -> list[str]:
    """A foreign place that only looks like a case: `z Punta Cana`, `w Cortina d'Ampezzo`.

    If the word `before` it is `w`, a place that has been declined cannot open with one in `-a`.
    """
    forms = [normalize(word.text) for word in words]
    is_declined = forms[-1].endswith(_DECLINED) and forms[-1] not in foreign_places.UNCHANGING
    if len(forms) == 1 or is_declined:
        return []
    is_bare = before.lower() in ("w", "we") and forms[0].endswith("a")
    return forms if is_bare or forms[0] in foreign_places.OPENERS else []


def street(words: Sequence[Word]) -> list[str]:
    """An adjective that names a street by itself: `Puławskiej` gives `Puławska`."""
    if len(words) > 1 or not words[0].tokens[0].tag.startswith("adj:sg"):
        return []
    own = (p for p in inflection.parses(words[0].text) if p.pos == "adj" and p.gender == "f")
    return _whole([next((_from_parse(parse) for parse in own if parse.number == "sg"), "")])


def people(words: Sequence[Word]) -> list[str]:
    """A family or a nation, in one word: `Nowaków` gives `Nowakowie`, and `Polek` `Polki`."""
    head = words[0].tokens[0]
    if len(words) > 1 or head.confidence < _LIKELY or not head.tag.startswith("subst:pl"):
        return []
    return _whole([_nominative(words[0].text, words[0].lemma, head.tag)])


def women_of(words: Sequence[Word]) -> list[str]:
    """In a place's name, `Polek` is no forename or surname, whatever the tagger says."""
    own = surnames.women(words[0].text) if len(words) == 1 else []
    return _whole([_from_parse(parse) for parse in own[:1]])


def initialism(words: Sequence[Word], before: str) -> list[str]:
    """A body's acronym that spells a word, after one in small letters: `oficer WSI`, `z ESA`."""
    text, lemma = words[0].text, words[0].lemma
    is_short = len(words) == 1 and len(text) <= LONGEST_ACRONYM and text.isupper()
    is_declined = text[-1] in "ĄĘ" or (len(lemma) > 1 and text.startswith(lemma.upper()))
    return [text] if is_short and before.islower() and not is_declined else []


def _acronym(words: Sequence[Word]) -> list[str]:
    """`MSZ` is the same in every case."""
    text = words[0].text
    is_short = len(words) == 1 and len(text) <= LONGEST_ACRONYM
    return [text] if is_short and text == words[0].lemma and (text[0] + text[-1]).isupper() else []


def _full_name(words: Sequence[Word]) -> list[str]:
    """A forename and what agrees with it: `Kamilę Gasiuk-Pihowicz`, `Jana Nowaka`."""
    tokens = [word.tokens[0] for word in words if word.text != "-"]
    if len(tokens) < 2 or not all(token.tag.startswith("subst:sg") for token in tokens):
        return []
    if len(set(map(_agreement, tokens))) > 1 or not _is_forename(tokens[0].text):
        return []
    return _whole([w.text if w.text == "-" else _certain(w.text, w.tokens[0].tag) for w in words])


def _married_name(words: Sequence[Word]) -> list[str]:
    """The family that she came from stays: `Janiny z Kowalskich Nowakowej`."""
    forms = [word.text for word in words]
    if not surnames.has_maiden_name(forms):
        return []
    forename = next(p for p in inflection.parses(forms[0]) if "imię" in p.name and p.gender == "f")
    return [forename.lemma, *forms[1:3], _FEMININE_ENDING.sub("a", forms[3])]


def _surname(words: Sequence[Word]) -> list[str]:
    """A man's surname that could otherwise only be a plural: `kancelaria Dudy`.

    Or a forename that the tagger leans to: `nie znam Toma`, `do domu Mary`.
    """
    head = words[0].tokens[0]
    if len(words) == 1 and head.lemma == head.text and forenames.sex(head.text) == "f":
        return [] if head.text.endswith("a") else [head.text]
    is_man = head.tag.startswith("subst:sg") and head.tag.endswith("m1")
    if len(words) > 1 or head.confidence < _LIKELY or not is_man:
        return []
    if any(parse[4:6] == ("sg", "nom") for parse in inflection.parses(words[0].text)):
        is_forename = head.confidence >= _LEANING and forenames.sex(head.lemma) == "m1"
        return _whole([_nominative(words[0].text, head.lemma, head.tag)]) if is_forename else []
    return _whole([_certain(words[0].text, head.tag)])


def _shared_surname(words: Sequence[Word]) -> list[str]:
    """The second of `Anną i Janem Kowalskimi` is `Jan Kowalski`."""
    first, last = words[0].tokens[0], words[-1].tokens[0]
    if len(words) != 2 or not first.tag.startswith("subst:sg"):
        return []
    parses = [parse for parse in inflection.parses(words[1].text) if "nazwisko" in parse.name]
    singulars = {parse.case for parse in parses if parse.number == "sg"}
    shared = [parse for parse in families.surnames(words[1].text) if parse.gender == "m1"]
    is_tagged = ":pl:" in last.tag and any(parse.lemma == last.lemma for parse in shared)
    agreeing = {parse.lemma for parse in shared if f":{parse.case}:" in first.tag}
    if "nom" in singulars or not (is_tagged or (len(agreeing) == 1 and not singulars)):
        return []
    if not (sex := forenames.sex(first.lemma)):
        return []
    surname = last.lemma if is_tagged else agreeing.pop()
    if sex == "f" and surname.endswith(forenames.SURNAME_ENDINGS["m1"]):
        surname = f"{surname[:-1]}a"
    return [copy_capitals(first.lemma, words[0].text), copy_capitals(surname, words[1].text)]


def _noun_phrase(words: Sequence[Word], kind: str) -> list[str]:
    """A noun and its adjectives change, and what they govern stays: `Krajowej Radzie Sądów`."""
    cell = tagged_cell(words[0].tokens[0].tag)
    group = list(takewhile(lambda word: tagged_cell(word.tokens[0].tag) == cell, words))
    nouns = [index for index, word in enumerate(group) if word.tokens[0].tag.startswith("subst")]
    if len(nouns) > 1:
        if describes_dependant([Item.of(word.text, word) for word in group], nouns[1] - 1):
            return []
        del group[nouns[1] :]
    rest = words[len(group) :]
    if not nouns or (rest and not _is_governed(rest[0], kind, cell[1])):
        return []
    if not all(w.text.isalpha() and w.tokens[0].tag.startswith(("subst", "adj:")) for w in group):
        return []
    if not all(map(_is_well_spelled, rest)):
        return []
    return _whole([*map(_head_form, group), *(word.text for word in rest)])


def _head_form(word: Word) -> str:
    token = word.tokens[0]
    if token.confidence >= _SURE:
        return _nominative(word.text, word.lemma, token.tag)
    return _certain(word.text, token.tag, any_gender=True) if token.confidence >= _LIKELY else ""


def _is_governed(word: Word, kind: str, case: str) -> bool:
    """A genitive in a place's name may be in apposition instead: `rzeki Odry`."""
    token = word.tokens[0]
    if case == "nom" or token.tag.startswith(("prep", "brev")):
        return True
    own = tagged_cell(token.tag)[1] if token.tag.startswith("subst") and kind == "ORG" else ""
    return (own == "gen" and token.confidence >= _SURE) or (
        own == "nom" and token.confidence >= _LIKELY
    )


def _is_well_spelled(word: Word) -> bool:
    restored = inflection.with_diacritics(*Item.of(word.text, word))
    return restored == word.text and is_ordinary(word.text)


def _agreement(token: Token) -> str:
    """A man's name is the same in the accusative and the genitive, unless it ends in `-a`."""
    return token.tag.replace(":acc:m1", ":gen:m1")


def _whole(forms: list[str]) -> list[str]:
    return forms if all(forms) else []


@lru_cache(maxsize=1024)
def _is_forename(word: str) -> bool:
    """Of one sex only: `Mirosława` may be a woman, or a man in the genitive."""
    return len({p.gender for p in inflection.parses(word) if "imię" in p.name}) == 1


@lru_cache(maxsize=4096)
def _certain(word: str, tag: str, *, any_gender: bool = False) -> str:
    """The nominative, if the readings that the tagger might have chosen all have the same one."""
    known = inflection.parses(word)
    if not any(parse.tag == tag for parse in known):
        return ""
    pos, _, _, gender, *_ = tag.split(":")
    rivals = (p for p in known if p.pos == pos and (p.gender == gender or any_gender))
    found = {_from_parse(parse) for parse in rivals if any_gender or parse.number == "sg"}
    return found.pop() if len(found) == 1 else ""


@lru_cache(maxsize=8192)
def _nominative(word: str, lemma: str, tag: str) -> str:
    if tag.startswith("subst:sg"):
        readings = dictionary.analyse(word)
        if word.endswith("e") and ":acc:" in tag:  # `na Wisłe`
            readings += dictionary.analyse(f"{word[:-1]}ę")
        known = any(r.lemma == lemma and tag in r.tags for r in readings)
        return copy_capitals(lemma, word) if known and (word + lemma).isalpha() else ""
    lemma = plain_lemma(lemma, tag)
    found = [p for p in inflection.parses(word) if (p.lemma, p.tag) == (lemma, tag)]
    # A people comes before a family of its name: `Niemcy`, `Niemcowie`.
    return _from_parse(min(found, key=lambda p: p.name == "nazwisko")) if found else ""


def _from_parse(parse: inflection.Parse) -> str:
    if (parse.pos, parse.number) == ("subst", "sg") and (parse.word + parse.lemma).isalpha():
        return copy_capitals(parse.lemma, parse.word)
    return inflection.realise(parse, "nom") or ""
