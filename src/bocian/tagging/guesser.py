"""Lemmas of words that the dictionary lacks, from their endings: `Macronowi` gives `Macron`."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from bocian.morphology import dictionary, frequencies, tagset
from bocian.morphology.spelling import shared_prefix
from bocian.tagging import plausibility, respellings

#: For a class of word and an ending: how often each edit (`removed>added`) gave the lemma.
Endings = Mapping[str, Mapping[str, int]]

NOMINATIVE = "subst:sg:nom"
_LONGEST_ENDING = 5
_MOST_EDITS = 4
_SMOOTHING = 3.0
_SHORTEST_STEM = 2
#: The weight of a tag that was never seen with such a last letter.
_UNFIT = 0.1
#: And with an ending that no foreign word has by chance: `Guldę` as a genitive.
_UNHEARD_OF, _SURE_ENDINGS = 0.005, ("ą", "ę")
#: A compound's last part has so many letters, and so many uses in a billion.
_SHORTEST_PART, _COMMON_PART = 5, 1000
#: New verbs end in `-ować`, though most known ones in `-guje` end in `-giwać`: `laguje`.
_BORROWED_VERB = re.compile(r"\w{2,}uj(?:[eęą]|e(?:sz|my|cie)|my|cie|ąc\w{0,3})?")
_PRESENT_STEM = ("fin", "impt", "pcon", "pact")


def weigh_lemmas(
    word: str, tag: str, is_name: bool, endings: Endings, counts: Mapping[str, int]
) -> dict[str, float]:
    """The possible lemmas of a lower-case word. Longer endings refine what shorter ones suggest."""
    fit = _fit(word, tag, is_name, endings)
    if tag.startswith(NOMINATIVE):
        return {word: fit * plausibility.weigh(word, word, tag, is_name, counts)}
    if tag == "adja" and (adjective := _whole_adjective(word)):
        return {adjective: fit}
    chances = {word: 1.0}
    for key in _keys(word, tag, is_name):
        if edits := endings.get(key):
            total = sum(edits.values()) + _SMOOTHING
            chances = {lemma: chance * _SMOOTHING / total for lemma, chance in chances.items()}
            for edit, count in edits.items():
                removed, _, added = edit.partition(">")
                if _applies(word, removed, added):
                    lemma = word.removesuffix(removed) + added
                    chances[lemma] = chances.get(lemma, 0.0) + count / total
    is_present = tag.startswith(_PRESENT_STEM) and _BORROWED_VERB.fullmatch(word)
    if is_present and not any(lemma != word and lemma in counts for lemma in chances):
        return {f"{word[: word.rindex('uj')]}ować": fit}
    if is_name and tag.startswith("subst"):
        for stem in [stem for stem in chances if stem != word]:
            if own := respellings.original(stem, tag, counts):
                chances[own] = chances.pop(stem) + chances.get(own, 0.0)
    for lemma in sorted(_by_last_part(word, tag)) if tag.startswith("subst") else ():
        chances[lemma] = chances.get(lemma, 0.0) + 1
    return {
        lemma: fit * chance * plausibility.weigh(lemma, word, tag, is_name, counts)
        for lemma, chance in chances.items()
    }


def _whole_adjective(word: str) -> str:
    """The listed adjective whose joining form this is: `sobotnio` in `sobotnio-niedzielny`."""
    for lemma in (word.removesuffix("o") + ending for ending in ("", "y", "i")):
        if any(r[0] == lemma and r[1][0].startswith("adj:") for r in dictionary.look_up(lemma)):
            return lemma
    return ""


def _applies(word: str, removed: str, added: str) -> bool:
    """Only a digraph loses its `z`: `Greifswaldzie`, but `Potenzie` is no `Poten`."""
    stem = word.removesuffix(removed)
    loses_z = removed.startswith("z") and not added and not stem.endswith(("d", "r"))
    return word.endswith(removed) and len(stem) >= _SHORTEST_STEM and not loses_z


def _fit(word: str, tag: str, is_name: bool, endings: Endings) -> float:
    if any(_keys(word[-1], tag, kind)[0] in endings for kind in (is_name, not is_name)):
        return 1.0
    return _UNHEARD_OF if word.endswith(_SURE_ENDINGS) else _UNFIT


def _by_last_part(word: str, tag: str) -> set[str]:
    """A compound declines as the common noun that ends it: `Nowodworka`, `cementowozach`."""
    for cut in range(_SHORTEST_STEM, len(word) - _SHORTEST_PART + 1):
        if lemmas := {
            word[:cut] + lemma
            for lemma, tags, _, _, _, lexeme in dictionary.look_up(word[cut:])
            if tag in tags and lemma[0] == word[cut]
            if frequencies.per_billion(lexeme) > _COMMON_PART
        }:
            return lemmas - {word}
    return set()


def learn_endings(examples: Iterable[tuple[str, str, str]]) -> Endings:
    """Count the edits of (form, tag, lemma) examples."""
    table: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for form, tag, lemma in examples:
        word, target = form.lower(), lemma.lower()
        stem = shared_prefix(word, target)
        if stem >= _SHORTEST_STEM:
            for key in _keys(word, tag, lemma != target):
                table[key][f"{word[stem:]}>{target[stem:]}"] += 1
    return {
        key: dict(edits.most_common(_MOST_EDITS))
        for key, edits in sorted(table.items())
        if edits.total() > 1 and not _repeats_shorter_ending(key, table)
    }


def _repeats_shorter_ending(key: str, table: Mapping[str, Counter[str]]) -> bool:
    group, _, ending = key.partition(" ")
    return len(ending) > 1 and len(table[f"{group} {ending[1:]}"]) == 1


def _keys(word: str, tag: str, is_name: bool) -> list[str]:
    # A noun's lemma depends on its whole tag; the ending alone says enough of other words.
    pos = tagset.part_of_speech(tag)
    group = tag + "!" * is_name if pos == "subst" else pos
    return [f"{group} {word[-size:]}" for size in range(1, min(len(word), _LONGEST_ENDING) + 1)]
