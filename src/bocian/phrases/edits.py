"""What a word may become in a base form. The dictionary or the guesser realises each edit."""

from functools import lru_cache
from typing import NamedTuple

from bocian.morphology import declensions, inflection, proper_names
from bocian.morphology.inflection import ADJECTIVES, Parse
from bocian.morphology.spelling import copy_capitals, shared_prefix
from bocian.morphology.tagset import Cell, tagged_cell
from bocian.phrases.phrase import Item


class Edit(NamedTuple):
    text: str
    #: The readings of the written word under which `text` is its nominative.
    cells: frozenset[Cell]
    #: What the model is told of the edit, whatever stands around the word.
    features: tuple[str, ...]
    #: It gives the dictionary's headword, with another number or gender: `Polacy` to `Polak`.
    headword: bool = False
    lowered: bool = False
    #: It comes from the very reading that the tagger chose.
    tagged: bool = False
    #: The dictionary has no reading that gives it.
    guessed: bool = False


@lru_cache(maxsize=1024)
def edits(item: Item) -> tuple[Edit, ...]:
    """The word as it is, then each other form that it may take."""
    word = item.form
    known = [parse for parse in inflection.parses(word) if _may_be_read(parse, item)]
    is_common = item.lemma.islower() and any(parse.tag == item.tag for parse in known)
    is_acronym = word.isupper() and len(word) <= 4
    is_listed = bool(known) and all(parse.lemma in proper_names.kinds() for parse in known)
    needs_guess = not (is_common or is_acronym or is_listed or (word.islower() and known))
    guessed = inflection.guessed_parses(word) if needs_guess else []
    nominatives: dict[str, list[Parse]] = {word: []}
    headwords: dict[str, list[Parse]] = {}
    for parse in (*known, *(parse for parse in guessed if parse.case != "voc")):
        if text := inflection.realise(parse, "nom"):
            nominatives.setdefault(text, []).append(parse)
    for parse in known:
        text = inflection.realise(parse, "nom", "sg", "m1" if parse.pos in ADJECTIVES else "")
        if text and text not in nominatives:
            headwords.setdefault(text, []).append(parse)
    if not known and (adjective := _unknown_adjective(item)):
        nominatives.setdefault(adjective[0], []).insert(0, adjective[1])
    is_name = item.tag.startswith("subst") and not item.lemma.islower() and " " not in item.lemma
    if is_name and (lemma := copy_capitals(item.lemma, word)) not in headwords:
        nominatives.setdefault(lemma, [])
    found = [_edit(item, text, sources, False) for text, sources in nominatives.items()]
    found += [_edit(item, text, sources, True) for text, sources in headwords.items()]
    if word.istitle() and item.lemma.islower():
        found += [
            edit._replace(
                text=edit.text.lower(), features=(*edit.features, "e=lower"), lowered=True
            )
            for edit in found
            if "e=guess" not in edit.features
        ]
    return tuple(found)


@lru_cache(maxsize=1024)
def cells(item: Item) -> frozenset[Cell]:
    return frozenset(cell for edit in edits(item) for cell in edit.cells)


def _may_be_read(parse: Parse, item: Item) -> bool:
    """Only the tagger can tell a vocative, or the name `Kim` from the pronoun."""
    if parse.lemma == "kto":
        return item.lemma == parse.lemma
    return parse.case != "voc" or ":voc" in item.tag


def _unknown_adjective(item: Item) -> tuple[str, Parse] | None:
    """The nominative that the tag calls for, and the reading."""
    number, case, gender = tagged_cell(item.tag)
    found = declensions.adjective_nominative(item.form, number, gender)
    if not found or not item.tag.startswith("adj:"):
        return None
    stem, ending = found
    return stem + ending, Parse(item.form, item.lemma, item.tag, "adj", number, case, gender, stem)


def _edit(item: Item, text: str, sources: list[Parse], headword: bool) -> Edit:
    word, result = item.form.lower(), text.lower()
    known = [parse for parse in sources if not parse.declension]
    kind = "keep" if text == item.form else "head" if headword else "nom" if known else "guess"
    stem = shared_prefix(word, result)
    features = {f"e={kind}", f"d={word[stem:]}>{result[stem:]}"}
    features.add(f"e={kind}:lemma={result == item.lemma.lower()}")
    features.update(f"r={kind == 'keep'}:{result[-size:]}" for size in (1, 2, 3))
    if item.form.istitle() and not known:
        features.update((f"r={kind == 'keep'}:{result[-4:]}", f"R={result}"))
    tagged = tagged_cell(item.tag)
    for parse in known or sources:
        cell = (parse.number, parse.case, parse.gender)
        agreement = "".join("=" if a == b else "x" for a, b in zip(cell, tagged, strict=True))
        source = f"{kind}:{'rare' if parse.rare else 'known' if known else 'guess'}"
        features.add(f"m={source}:{agreement}:{parse.lemma.lower() == item.lemma.lower()}")
        features.add(f"g={source}:{parse.pos}:{parse.number}:{parse.gender}")
        features.add(f"h={source}:{parse.lemma.lower() == result}:{parse.name}")
        features.update(f"n={kind}:{name}" for name in parse.name.split("|"))
    if kind == "guess":
        features.update(
            f"k={p.name}:{p.gender}" for p in inflection.parses(text) if p.case == "nom"
        )
    found = frozenset((parse.number, parse.case, parse.gender) for parse in known or sources)
    is_tagged = any(parse.tag == item.tag and parse.lemma == item.lemma for parse in known)
    return Edit(text, found, tuple(sorted(features)), headword, tagged=is_tagged, guessed=not known)
