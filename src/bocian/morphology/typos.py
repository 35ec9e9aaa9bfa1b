"""The word that a misspelling stands for: `wskazuwki`, `czsaopisma`, `taaaaki`."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping

from bocian.morphology import diacritics, dictionary, frequencies, slips
from bocian.morphology.dictionary import Packed
from bocian.morphology.spelling import has_diacritics
from bocian.morphology.word_list import ENGLISH

#: What many say and write, and no name or new word has: `poszłem`, `weszłem`, `wziąść`.
_SOLECISMS = [
    pair.split(">")
    for pair in (
        "szłe>szedłe eszłe>szedłe szlem>szedłem ziąść>ziąć łancz>łącz zięłe>ziąłe czełe>cząłe "
        "częłe>cząłe lubiał>lubił lubieć>lubić"
    ).split()
]
#: Spellings that sound the same as the right one, so that no finger need slip.
_BY_EAR = {"u": "ó", "ó": "u", "ż": "rz", "rz": "ż", "h": "ch", "om": "ą", "em": "ę"}
_BY_EAR |= {"on": "ą", "en": "ę"}
#: These are so much likelier than a new word that the right spelling need not be a common one.
_HOMOPHONES = [
    pair.split(">")
    for pair in (
        "(?<=[^aeo])u(?=.)>ó (?<=.)ó>u ż>rz rz>ż (?<!c)h>ch ch>h ź>ż ż>ź om$>ą ę$>e "
        "(?<=[csz])ii$>ji (?<=[dfghklrt])i$>ii"
    ).split()
]
#: A shorter one may be so by chance, and must have so many uses.
_SHORTEST_RARE, _USES_OF_SHORT = 5, 20
#: Another slip's word comes first if it is so many times as common: `kóry` is no `kury`.
_LEAD_OVER_HOMOPHONE = 100
#: What chats have for a word or two, though the spelling may be an acronym or a rare word too.
COLLOQUIAL = {"cb": "ciebie", "tb": "tobie", "sb": "sobie siebie", "dlc": "dlaczego"}
COLLOQUIAL |= {"trb": "trzeba", "bde": "będę", "som": "są", "majom": "mają", "dajom": "dają"}
_SOUND = re.compile("(?<=.)u(?=.)|ó|ż|rz|(?<!c)h|[oe]m$|[oe]n(?=[dtc])")
#: How many times as common the right word must be as a name or an archaism, and as a word in use.
_LEAD_OVER_WEAK, _LEAD_OVER_USUAL = 20, 400
#: A telephone offers these beside the Polish letters. `é` is in too many borrowed words.
_WRONG_ACCENTS = str.maketrans("àáâãčçèêëėñňòôõöšž", "ąąąąććęęęęńńóóóóśż")
_HELD_KEY = re.compile(r"(.)\1{2,}")

# Costs are in tenths of a nat, as in `slips`.
#: Added to every correction, so that most are right. Less if the word has no uses.
_DOUBT, _DOUBT_OF_UNSEEN = 150, 135
#: Added for a word with a capital that opens a sentence, as about half such unknown ones are names.
_MAY_BE_NAME = 35
#: A form that the model's text lacks is worth one use if its lexeme has so many in a billion.
_ONE_USE = 2000
#: Foreign words have unlikely letters too, so a letter counts only up to this. A word that has no
#: uses is less likely foreign, and still less if it has a Polish letter.
_MOST_A_LETTER, _MOST_IF_UNSEEN, _MOST_IF_POLISH = 30, 35, 45


def correct(
    form: str, counts: Mapping[str, int], letter_costs: Mapping[str, int], opens: bool = False
) -> str | None:
    """The common word, in lower case, that an unknown one is likelier a slip for than it is new.

    In a word with a capital only a held key counts, unless it `opens` a sentence and stands for
    no name: `Nawocki` may well be somebody's own.
    """
    word = form.lower()
    options: list[str] = []
    if _HELD_KEY.search(word):
        options = [_HELD_KEY.sub(kept, word) for kept in (r"\1", r"\1\1") if len(set(word)) > 1]
        options.sort(key=lambda other: -counts.get(other, 0))
    elif form.islower() or opens:
        if (accented := word.translate(_WRONG_ACCENTS)) != word:
            is_sure = len(word) > 2 and accented in counts and _is_word(accented, True)
            return accented if is_sure else None
        mended = (word.replace(said, meant) for said, meant in _SOLECISMS if said in word)
        if sure := next((other for other in mended if _is_word(other, True)), None):
            return sure
        limit = _cost_as_new(word, counts, letter_costs) - _MAY_BE_NAME * opens
        near = list(slips.near(word, letter_costs))
        known = [pair for pair in near if pair[0] in counts]
        costs = sorted((slip - 10 * math.log(counts[other]), other) for other, slip in known)
        options = [other for cost, other in costs if cost < limit]
        twin, rival = _homophone(form, counts), counts[options[0]] if options else 0
        if twin and rival <= _LEAD_OVER_HOMOPHONE * (1 + counts.get(twin, 0)):
            return twin
        if not options and len(word) >= _SHORTEST_RARE and not frequencies.per_billion(word):
            return _unseen_word(word, near, limit, letter_costs)
    return next((other for other in options if other in counts and _is_word(other, opens)), None)


def _unseen_word(
    word: str, near: Iterable[tuple[str, int]], limit: float, letter_costs: Mapping[str, int]
) -> str | None:
    """The likeliest word that the model's text lacks, by its lexeme's uses: `skondesowanego`."""
    odd = list(_odd_runs(word, letter_costs))
    costs = {}
    for other, slip in near:
        is_likely = slip < limit and not any(map(other.__contains__, odd))
        if (
            is_likely
            and slips.is_mere(word, other, slip)
            and not any(_odd_runs(other, letter_costs))
        ):
            own = (r[5] for r in dictionary.look_up(other) if r[0].islower() and not r[4])
            if uses := max(map(frequencies.per_billion, own), default=0):
                costs[other] = slip - 10 * math.log(min(uses / _ONE_USE, 1))
    best = min(costs, key=costs.__getitem__, default=None)
    return best if best and costs[best] < limit else None


def _odd_runs(word: str, letter_costs: Mapping[str, int]) -> Iterator[str]:
    """The runs of four letters that Polish does not have."""
    return (run for at in range(len(word) - 3) if (run := word[at : at + 4]) not in letter_costs)


def _cost_as_new(word: str, counts: Mapping[str, int], letter_costs: Mapping[str, int]) -> float:
    """Uses at large clear only an English word, as common typos have them too: `znaleść`."""
    cost = diacritics.cost(word, letter_costs)
    uses, at_large = counts.get(word, 0), frequencies.per_billion(word)
    if word in ENGLISH or word.removesuffix("s") in ENGLISH:
        uses += round(at_large)
    elif not (uses or at_large or frequencies.in_english(word)):
        most = _MOST_IF_POLISH if has_diacritics(word) else _MOST_IF_UNSEEN
        return min(cost, most * len(word)) - _DOUBT_OF_UNSEEN
    return min(cost, _MOST_A_LETTER * len(word)) - _DOUBT - 10 * math.log1p(uses)


def _homophone(word: str, counts: Mapping[str, int]) -> str | None:
    """`ruwniny`, `krzaczkah`, `będzię`. A word with a capital has none."""
    if not word.islower():
        return None
    twins = [
        word[: match.start()] + meant + word[match.end() :]
        for written, meant in _HOMOPHONES
        for match in re.finditer(written, word)
    ]
    twins.sort(key=lambda twin: -counts.get(twin, 0))
    least = 0 if len(word) >= _SHORTEST_RARE else _USES_OF_SHORT
    likely = (twin for twin in twins if counts.get(twin, 0) >= least)
    return next((twin for twin in likely if _is_word(twin, True)), None)


def by_ear(word: str, own: Iterable[tuple[str, Packed]], counts: Mapping[str, int]) -> str | None:
    """The far commoner word that one never seen sounds like: `jurz`, `mogom`, `bendzie`.

    Such a spelling may also be some rarer word, or that without its accents, which are its `own`.
    """
    twins = (word[: m.start()] + _BY_EAR[m[0]] + word[m.end() :] for m in _SOUND.finditer(word))
    best = max(filter(counts.__contains__, twins), key=counts.__getitem__, default=None)
    if best is None:
        return None
    least = _LEAD_OVER_WEAK
    for spelling, readings in own:
        for lemma, _, _, labels, *_ in readings:
            is_usual = spelling == word and lemma.islower() and not dictionary.is_rare(labels)
            uses = max(counts.get(spelling, 0), counts.get(lemma, 0))
            least = max(least, _LEAD_OVER_USUAL * is_usual, _LEAD_OVER_WEAK * uses)
    return best if counts[best] >= least and _is_word(best, True) else None


def _is_word(word: str, common: bool) -> bool:
    return any(reading[0].islower() or not common for reading in dictionary.look_up(word))
