"""Lemmas of words that the dictionary lacks, from their endings: `Macronowi` gives `Macron`."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from bocian.morphology import tagset
from bocian.morphology.spelling import shared_prefix
from bocian.morphology.word_list import ENGLISH, FOREIGN_NAMES

#: For a class of word and an ending: how often each edit (`removed>added`) gave the lemma.
Endings = Mapping[str, Mapping[str, int]]

NOMINATIVE = "subst:sg:nom"
_LONGEST_ENDING = 5
_MOST_EDITS = 4
_SMOOTHING = 3.0
_SHORTEST_STEM = 2
#: How much likelier a lemma is if it has been seen as a word.
_ATTESTED = 6.0
#: And if it is a well-known name, as it stands or without an ending: `Katmandu`, `Lagosie`.
_LISTED = 30.0
#: No noun ends so: `Ptaśk`, `Offiiec`.
_UNSAYABLE = re.compile(r"(?:[bdfłmptwżśźćń]k|(?<!d)zk|iiec)$")
_UNSAID = 0.02
#: Nor does a new common one, unless it is English: `freelancerk`, `zwrotnic`, `palenisk`.
_BARE_STEM = re.compile(r"(?:(?:ch|l|(?<!pa)r|is)k|nic|[ak]tur|cje)$")
#: The suffixes that most new nouns have, if their form allows: `chirurżka`, `planszówka`.
_NEW_SUFFIX = re.compile(r"(?:(?:[aeio]r|ż|ist|yst|nt|ów|at)ka|nica|[ak]tura|isko|cja)$")
_PRODUCTIVE = 3.0
#: A shorter stem is too often an English word's by chance: `PIPu`.
_SHORTEST_ENGLISH = 4
_MASCULINE = ("m1", "m2", "m3")
#: The weight of a tag that was never seen with such a last letter: `Guldę` as a genitive.
_UNFIT = 0.1
#: New verbs end in `-ować`, though most known ones in `-guje` end in `-giwać`: `laguje`.
_BORROWED_VERB = re.compile(r"\w{2,}uj(?:[eęą]|e(?:sz|my|cie)|my|cie|ąc\w{0,3})?")
_PRESENT_STEM = ("fin", "impt", "pcon", "pact")


def weigh_lemmas(
    word: str, tag: str, is_name: bool, endings: Endings, counts: Mapping[str, int]
) -> dict[str, float]:
    """The possible lemmas of a lower-case word. Longer endings refine what shorter ones suggest."""
    keys = _keys(word, tag, is_name)
    fit = 1.0 if keys[0] in endings or _keys(word[-1], tag, not is_name)[0] in endings else _UNFIT
    if tag.startswith(NOMINATIVE):
        return {word: fit * _likelihood(word, word, is_name, counts)}
    chances = {word: 1.0}
    for key in keys:
        if edits := endings.get(key):
            total = sum(edits.values()) + _SMOOTHING
            chances = {lemma: chance * _SMOOTHING / total for lemma, chance in chances.items()}
            for edit, count in edits.items():
                removed, _, added = edit.partition(">")
                if word.endswith(removed) and len(word) - len(removed) >= _SHORTEST_STEM:
                    lemma = word.removesuffix(removed) + added
                    chances[lemma] = chances.get(lemma, 0.0) + count / total
    is_present = tag.startswith(_PRESENT_STEM) and _BORROWED_VERB.fullmatch(word)
    if is_present and not any(lemma != word and lemma in counts for lemma in chances):
        return {f"{word[: word.rindex('uj')]}ować": fit}
    if is_name and tag.endswith(_MASCULINE):
        silent = [stem for stem in chances if stem != word and _lacks_silent_e(stem, counts)]
        chances |= {f"{stem}e": chances.pop(stem) + chances.get(f"{stem}e", 0) for stem in silent}
    return {
        lemma: fit * chance * _likelihood(lemma, word, is_name, counts)
        for lemma, chance in chances.items()
    }


def _likelihood(lemma: str, word: str, is_name: bool, counts: Mapping[str, int]) -> float:
    """What is known of the lemma itself, whatever edit gives it."""
    if is_name and lemma in FOREIGN_NAMES:
        return _LISTED
    if lemma == word:
        return 1.0
    if lemma in counts:
        return _ATTESTED
    if not is_name and _NEW_SUFFIX.search(lemma):
        return _PRODUCTIVE
    if not is_name and _BARE_STEM.search(lemma) and lemma not in ENGLISH:
        return _UNSAID
    return _UNSAID if _UNSAYABLE.search(lemma) else 1.0


def _lacks_silent_e(stem: str, counts: Mapping[str, int]) -> bool:
    """An ending often takes the place of an English name's `-e`: `Officem`, `Savagem`."""
    is_word = stem in counts or stem in FOREIGN_NAMES or stem in ENGLISH
    return len(stem) >= _SHORTEST_ENGLISH and not is_word and f"{stem}e" in ENGLISH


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
