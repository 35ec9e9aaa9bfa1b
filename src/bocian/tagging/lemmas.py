"""Choosing a lemma, once the network has chosen the tag."""

import math
import re
from collections.abc import Iterator, Sequence

from bocian.encoder.entry import Entry, Spellings, is_weak
from bocian.encoder.lexicon import Lexicon
from bocian.models.store import Model
from bocian.morphology import abbreviations, clitics, diacritics, dictionary, frequencies, tagset
from bocian.morphology.dictionary import Reading
from bocian.morphology.spelling import Casing, casing, copy_capitals, in_casing, is_one_case
from bocian.morphology.truncations import COMPLETIONS
from bocian.morphology.word_list import ENGLISH
from bocian.tagging import codes
from bocian.tagging.guesser import NOMINATIVE, Endings, weigh_lemmas

#: No Polish ending looks so: `Breslau`, `Trudeau`, `WSZiA`, `OpenAI`, `NBA`, `WAW01M`.
_NO_ENDING = re.compile(r"[aoAO][uU]$|[a-z][A-Z]+$|^[A-Z]{2,4}$|\d[A-Z]*$")
_VERBATIM = frozenset({"number", "web", "emoticon", "mark"})
_UNINFLECTED = ("brev", "xxx", "interj", "qub", "burk", "inf")
#: The dictionary expands `KO` and `SM` to these, which few texts mean.
_BOOKS_OF_THE_BIBLE = ("Księga ", "List ", "Ewangelia ")
_NOUNS = ("subst", "depr")
#: A surname in lower case is still one if it ends so, or has so many uses in a billion.
_SURNAME_SUFFIXES, _WELL_KNOWN = ("ki", "ska", "cka", "wicz", "ak"), 1500
#: Accents would make another word of a new name or a foreign word: `Nature`, `naturę`.
_AS_TYPED = (*_NOUNS, "xxx", "brev")
#: Where accents are missing, how much likelier `Jachire` is `Jachirę` than undeclined.
_ACCENTED_ENDING = 2

# A reading scores `tagset.closeness` to the chosen tag, up to 100, plus these.
_SAME_CASING = 35
_SAME_CUT = 6
_RARE = -4
#: A family is named less often than a people: `dla Polek` has `Polka`, not the surname `Polek`.
_FAMILY = -10
#: Where counts say nothing, `Golca` has `Golec` rather than `Golc`.
_MOVABLE_E = 0.5
_SEEN_WITH_TAG = 4.0
_SEEN_WITH_CLASS = 1.5
_LEMMA_FREQUENCY = 1.0
_SPELLING_FREQUENCY = 1.5
#: This tells `Olesno` from `Oleśno`. Above so many uses in a billion, neither twin is obscure.
_IN_USE, _EVERYDAY = 0.5, 600
#: The uses in a billion that every lemma is given, and that each use in the gold data adds.
_UNSEEN, _GOLD_USE = 10, 1000


class Lemmatizer:
    def __init__(self, model: Model, lexicon: Lexicon) -> None:
        table = model.table("lemmas")
        #: For forms that the dictionary does not settle: `lemma<tab>tag<tab>count` lines.
        self._seen: dict[str, str] = table["seen"]
        self._lemma_counts: dict[str, int] = table["counts"]
        self._endings: Endings = table["endings"]
        self._lexicon, self._word_counts = lexicon, lexicon.counts

    def choose(self, entry: Entry, tag: str, case: Casing, split: bool) -> tuple[str, str]:
        """The lemma and the clitic ending to cut off. `case` and `split` are the network's."""
        if entry.kind in _VERBATIM:
            return entry.form, ""
        if entry.is_cut and entry.word in COMPLETIONS:
            return COMPLETIONS[entry.word], ""
        is_word = entry.stripped and any(tag in r[1] for r in entry.packed[0][1])  # `prob`, `prób`
        if not is_word and (expansion := abbreviations.expand(entry.form, tag)):
            return expansion, ""
        if settled := codes.lemma_by_shape(entry.form, tag):
            return settled, ""
        if only := self._only_lemma(entry, tag):
            if not entry.form.islower():
                return self._recase(Reading(only, (tag,)), entry.form, tag, case), ""
            if only.islower():
                return only, ""
        readings = list(self._readings(entry.spellings, tag))
        if not readings and not entry.kind and not tag.startswith(_AS_TYPED):
            # The word itself cannot have the tag, but with its accents it may: `przytule`, `tez`.
            readings = list(self._readings(self._lexicon.entry(entry.form, True).spellings, tag))
        if not readings and tag.startswith(_NOUNS):
            readings = _borrowed(entry, tag)
        if not readings:
            weights = self.guesses(entry, tag, case)
            guess = max(weights, key=weights.__getitem__)
            is_attested = guess != entry.word and guess in self._word_counts
            if is_attested or not (readings := _of_another_gender(entry, tag)):
                return dress(guess, entry, tag, case)
        if _is_namesake(entry.form, tag, readings):
            return _with_casing(entry.form.lower(), entry.form, case), ""
        if len(readings) == 1:
            best = readings[0][1]
        else:
            best = max(readings, key=lambda pair: self._score(pair[0], pair[1], case, split))[1]
        return self._recase(best, entry.form, tag, case), best.tail

    def frequency(self, readings: Sequence[Reading]) -> float:
        """The uses of these readings' one lemma in a billion words of the language at large."""
        lexemes = {reading.lexeme for reading in readings}
        # A lemma that only the training data gives has no lexeme.
        listed = math.fsum(map(frequencies.per_billion, lexemes)) if all(lexemes) else _EVERYDAY
        return _UNSEEN + listed + _GOLD_USE * self._lemma_counts.get(readings[0].lemma, 0)

    def is_new(self, entry: Entry) -> bool:
        """Whether a word was neither in the dictionary nor in the training data."""
        return entry.kind == "unknown" and entry.word != "" and entry.word not in self._seen

    def guesses(self, entry: Entry, tag: str, case: Casing) -> dict[str, float]:
        """The lower-case lemmas that a word's ending allows, each with a weight."""
        word = entry.word
        is_gerund = any(r[1][0].startswith("ger") for r in entry.packed[0][1])
        if tag.startswith(_AS_TYPED) and not (is_gerund or entry.is_bare):
            word = entry.form.lower()
        if settled := codes.lemma_by_shape(entry.form, tag):
            return {settled.lower(): 1.0}
        if tag.startswith(_NOUNS) and (stem := codes.without_ending(word)):
            return {stem: 1.0}
        if not word or tag.startswith(_UNINFLECTED) or _NO_ENDING.search(entry.form):
            return {word: 1.0}
        if entry.form in ENGLISH:  # `hoodie` has no Polish ending
            return {entry.form: 1.0}
        host = word[: len(word) - len(_tail(word, tag))]
        tables = self._endings, self._word_counts
        weights = weigh_lemmas(host, tag, case != Casing.LOWER, *tables)
        twin = diacritics.with_ending(host, tag) if entry.is_bare else None
        if twin and not (frequencies.per_billion(host) or frequencies.in_english(host)):
            for lemma, weight in weigh_lemmas(twin, tag, case != Casing.LOWER, *tables).items():
                weights[lemma] = weights.get(lemma, 0.0) + _ACCENTED_ENDING * weight
        return weights

    def _only_lemma(self, entry: Entry, tag: str) -> str | None:
        """Most forms have one lemma, and need no scoring."""
        spelling, readings = entry.packed[0]
        if len(entry.packed) > 1 or spelling in self._seen:
            return None
        found = None
        for lemma, tags, _, _, tail, _ in readings:
            if lemma != readings[0][0] or tail or " " in lemma:
                return None
            if tag in tags:
                found = lemma
        return found

    def _readings(self, spellings: Spellings, tag: str) -> Iterator[tuple[float, Reading]]:
        """The readings that could have the tag, scored by its closeness and by training counts."""
        for spelling, readings in spellings:
            seen = self._seen_with(spelling, tag) if spelling in self._seen else {}
            prior = _SPELLING_FREQUENCY * math.log1p(self._word_counts.get(spelling, 0))
            for reading in readings:
                if reading.lemma.startswith(_BOOKS_OF_THE_BIBLE):
                    continue
                if (close := tagset.closeness(tag, reading.tags)) >= tagset.COMPATIBLE:
                    close += _FAMILY * (reading.name == "nazwisko" and ":pl:" in tag)
                    yield close + prior + seen.get(reading.lemma, (0.0, ()))[0], reading
            for lemma, (support, tags) in seen.items():
                if (close := tagset.closeness(tag, tags)) >= tagset.COMPATIBLE:
                    tail = next((r.tail for r in readings if r.lemma == lemma), "")
                    yield close + prior + support, Reading(lemma, tags, tail=tail)

    def _seen_with(self, spelling: str, tag: str) -> dict[str, tuple[float, tuple[str, ...]]]:
        by_lemma: dict[str, dict[str, int]] = {}
        pos = tagset.part_of_speech(tag)
        for line in self._seen[spelling].split("\n"):
            lemma, other, count = line.split("\t")
            if tagset.part_of_speech(other) == pos:
                by_lemma.setdefault(lemma, {})[other] = int(count)
        return {
            lemma: (
                _SEEN_WITH_TAG * math.log1p(tags.get(tag, 0))
                + _SEEN_WITH_CLASS * math.log1p(sum(tags.values())),
                tuple(tags),
            )
            for lemma, tags in by_lemma.items()
        }

    def _score(self, base: float, reading: Reading, case: Casing, split: bool) -> float:
        return (
            base
            + _SAME_CASING * (casing(reading.lemma) == case)
            + _SAME_CUT * (bool(reading.tail) == split)
            + _MOVABLE_E * _has_movable_e(reading)
            + _RARE * dictionary.is_rare(reading.labels)
            + _LEMMA_FREQUENCY * math.log1p(self._uses(reading.lemma))
            + _IN_USE * math.log(self._frequency_if_rare(reading))
        )

    def _frequency_if_rare(self, reading: Reading) -> float:
        is_everyday = reading.lemma in self._lemma_counts
        return _EVERYDAY if is_everyday else min(self.frequency([reading]), _EVERYDAY)

    def _uses(self, lemma: str) -> float:
        """How common a lemma is, by the gold data and by the model's larger plain text."""
        return self._lemma_counts.get(lemma, 0) + 0.1 * self._word_counts.get(lemma.lower(), 0)

    def _recase(self, reading: Reading, form: str, tag: str, case: Casing) -> str:
        """Make a name of a common word (`pan Kaczor`), or the reverse, if the network says so."""
        lemma = reading.lemma
        if (with_acronym := codes.with_acronym(lemma, form)) != lemma:
            return with_acronym
        if tag.startswith("adj") and case == Casing.TITLE and form.istitle():
            return lemma.title() if lemma.islower() else lemma
        if not tag.startswith(_NOUNS) or casing(lemma) == case:
            return lemma
        if form.islower() and case == Casing.LOWER and self._is_chance_surname(reading):
            return lemma.lower()
        if tag in reading.tags and not (
            case == Casing.TITLE and form[0].isupper() and lemma.islower()
        ):
            return lemma
        return _with_casing(lemma.lower(), form, case)

    def _is_chance_surname(self, reading: Reading) -> bool:
        """Most colloquial words that the dictionary lacks are somebody's name: `fota`, `foch`."""
        is_plain = reading.name == "nazwisko" and not reading.lemma.endswith(_SURNAME_SUFFIXES)
        return is_plain and self.frequency([reading]) < _WELL_KNOWN


def dress(lemma: str, entry: Entry, tag: str, case: Casing) -> tuple[str, str]:
    """A guessed lemma with its capitals, and the clitic ending to cut off."""
    if settled := codes.lemma_by_shape(entry.form, tag):
        return settled, ""
    cased = _with_casing(lemma, entry.form, case)
    return codes.with_acronym(cased, entry.form), _tail(entry.word, tag)


def _has_movable_e(reading: Reading) -> bool:
    """A surname like `Stark` is as common as one like `Starek`."""
    endings = ("ec", "ek") if "imię" in reading.name else ("ec",)
    return reading.lemma.istitle() and reading.lemma.endswith(endings)


def _borrowed(entry: Entry, tag: str) -> list[tuple[float, Reading]]:
    """A listed brand keeps its lemma whatever gender the network gives it: `w rossmannie`."""
    own = (r for r in entry.spellings[0][1] if r.lexeme.endswith(dictionary.BORROWED))
    return [(tagset.closeness(tag, reading.tags), reading) for reading in own]


def _of_another_gender(entry: Entry, tag: str) -> list[tuple[float, Reading]]:
    """A common noun keeps its lemma when the network mistakes its gender: `ty gnido`.

    A bare genitive plural is more often a foreign word that looks so: `wind`, `person`.
    """
    if not (tag.startswith(_NOUNS) and entry.form.islower()):
        return []
    spelling, readings = entry.spellings[0]
    return [
        (tagset.closeness(tag, reading.tags), reading)
        for reading in readings
        if spelling == entry.form
        and reading.tags[0].startswith(_NOUNS)
        and not reading.tags[0].startswith("subst:pl:gen")
        and not is_weak(reading.lemma, reading.labels, True)
    ]


def _is_namesake(form: str, tag: str, readings: list[tuple[float, Reading]]) -> bool:
    """A name in the nominative that only looks like another's case: `Mario` is not `Maria`."""
    if not (tag.startswith(NOMINATIVE) and form.istitle()):
        return False
    return not any(own.startswith(NOMINATIVE) for _, reading in readings for own in reading.tags)


def _tail(word: str, tag: str) -> str:
    return clitics.guess_tail(word) if tag.startswith("praet") else ""


def _with_casing(lemma: str, form: str, case: Casing) -> str:
    if case == Casing.LOWER:
        return lemma
    return in_casing(lemma, case) if is_one_case(form) else copy_capitals(lemma, form)
