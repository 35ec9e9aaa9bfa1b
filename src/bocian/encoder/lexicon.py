"""Looking word forms up, through a bounded cache."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import compress, count
from operator import attrgetter

from bocian.emoticons import EMOTICON
from bocian.encoder import careless, truncated
from bocian.encoder.accents import NASALS, Accents
from bocian.encoder.entry import Entry, is_weak, opens_sentence
from bocian.morphology import (
    abbreviations,
    anglicisms,
    diacritics,
    dictionary,
    diminutives,
    namesakes,
    typos,
)
from bocian.morphology.dictionary import Packed
from bocian.morphology.spelling import fold, has_diacritics
from bocian.morphology.tagset import DEVERBAL
from bocian.morphology.truncations import COMPLETIONS
from bocian.segmentation import broken_words, lost_spaces
from bocian.segmentation.run_ons import RunOns, follows_preposition, is_adjective
from bocian.segmentation.units import Units, find_units, set_apart

CACHE_SIZE = 24_000
LONGEST_FORM = 60
#: A word whose accented twin is this many times more frequent has lost its accents (`sie`).
_DOMINANCE = 50
#: The network knows the lemmas of a form that has more uses.
_FAMILIAR = 50
_CUTS, _SEEMS_NAME = attrgetter("cuts"), attrgetter("seems_name")
_NUMBER = re.compile(r"\d+(?:[-.,:]\d+)*")
_WEB = re.compile(r"[@#]\w|.*(?:://|@)|.{2,}\.\w\w")


class Lexicon:
    """Looks forms up in the dictionary, restoring lost diacritics and seeing through typos."""

    def __init__(self, counts: Mapping[str, int], letter_costs: Mapping[str, int]) -> None:
        self.counts = counts
        self.letter_costs = letter_costs
        self.entry = lru_cache(maxsize=CACHE_SIZE)(self._entry)
        self._accents = Accents(counts, letter_costs)
        self._run_ons = RunOns(counts, letter_costs)

    def read(self, text: str) -> tuple[Units, list[Entry]]:
        """The units of a text with their entries. Broken, joined and cut words are mended."""
        units = broken_words.mend(find_units(text), text, self.counts)
        entries = self.entries(units.forms)
        if cuts := {
            at: entries[at].cuts
            for at in compress(count(), map(_CUTS, entries))
            if not _stays_whole(entries, at)
        }:
            units = set_apart(units, cuts)
            entries = self.entries(units.forms)
        for at in truncated.find(units, entries, self.counts):
            entries[at] = truncated.as_entry(entries[at].form)
        return units, entries

    def entries(self, forms: Sequence[str]) -> list[Entry]:
        """Look up running text, in which a word's neighbours show what it may stand for."""
        if max(map(len, forms), default=0) > LONGEST_FORM:
            half = LONGEST_FORM // 2
            forms = [f if len(f) <= LONGEST_FORM else f[:half] + f[-half:] for f in forms]
        entries = list(map(self.entry, forms))
        is_bare = careless.is_bare(entries, self.entry, self.counts)
        for index in range(len(entries)) if is_bare else careless.places(entries):
            entries[index] = self.entry(forms[index], True)
        for index in _mere_openers(entries):
            entries[index] = self.entry(forms[index], entries[index].is_bare, True)
        return entries

    def _entry(self, form: str, bare: bool = False, opens: bool = False) -> Entry:
        is_small = form.islower()
        lower = form if is_small else form.lower()
        if kind := "" if form.isalpha() else _kind(form):
            return Entry(form, ((lower, ()),), kind)
        readings = self._own_readings(form, lower)
        common = dictionary.without_added_names(readings) if form.istitle() else readings
        seems_name = len(common) < len(readings)
        readings = common if opens else readings
        found = [(lower, readings)] if readings else []
        doubtful = all(
            is_weak(r[0], r[3], is_small) or (is_small and diacritics.is_shadow(r[0], r[1][0]))
            for r in readings
        )
        if (bare or doubtful) and len(form) <= dictionary.LONGEST_WORD:
            # Among accented words, `Kamila` or `Lukas` is a name rather than a misspelling.
            attested_only = not bare and (bool(readings) or (form.istitle() and not opens))
            found += self._accents.listed(
                form,
                is_known=bool(readings),
                attested_only=attested_only,
                is_acronym=not bare and form.isupper(),
            )
            found.sort(key=lambda spelling: -self.counts.get(spelling[0], 0))
        elif lower[-1] in NASALS:
            found[:0] = self._accents.nasal_verb(lower, readings)
        is_unseen = form == lower and lower not in self.counts
        if form in typos.COLLOQUIAL:
            found = [(twin, dictionary.look_up(twin)) for twin in typos.COLLOQUIAL[form].split()]
        elif is_unseen and (twin := typos.by_ear(lower, found, self.counts)):
            found.insert(0, (twin, dictionary.look_up(twin)))
        cuts = self._run_ons.cuts(form, found)
        if not found:
            return self._unlisted(form, cuts, bare and form.isalpha() and form.isascii(), opens)
        best, uses = found[0][0], self.counts.get(found[0][0], 0)
        sure = uses > _DOMINANCE * self.counts.get(lower, 0)
        lacks_accents = best != lower and fold(best) == fold(lower)
        stripped = lacks_accents and (sure or (is_small and not readings))
        is_shared = uses <= _FAMILIAR and _has_twins(found)
        accented = has_diacritics(form)
        return Entry(form, tuple(found), "", accented, stripped, cuts, seems_name, is_shared)

    def _unlisted(self, form: str, cuts: tuple[int, ...], bare: bool, opens: bool) -> Entry:
        """The entry of a form that the dictionary lacks, with whatever accents."""
        word = form.lower()
        if bare and (twin := self._accents.in_use(word)):
            return Entry(form, ((twin, ()),), "unknown", is_bare=True)
        cuts = cuts or lost_spaces.find_cut(form, self.counts)
        if meant := self._meant(form, opens):
            return Entry(form, (meant,), "", has_diacritics(form), cuts=cuts)
        packed = ((self._accents.by_letters(word) if bare else word, ()),)
        accented, is_title = has_diacritics(form), form.istitle()
        return Entry(
            form, packed, "unknown", accented, cuts=cuts, seems_name=is_title, is_bare=bare
        )

    def _own_readings(self, form: str, lower: str) -> Packed:
        """The readings of a form as it is spelt."""
        readings = dictionary.look_up(form) + abbreviations.readings(form)
        if form.istitle():
            return namesakes.demote(readings, self.counts) if len(readings) > 1 else readings
        if not readings or not (form == lower or form.isupper()):
            return abbreviations.declined_acronym(form, self.counts) or readings
        return readings

    def _meant(self, form: str, opens: bool) -> tuple[str, Packed] | None:
        """The English word or the diminutive that an unknown form declines, or a typo's word."""
        if coined := anglicisms.readings(form) or diminutives.readings(form):
            return form, coined
        if form.isalpha() and len(form) <= dictionary.LONGEST_WORD:
            meant = typos.correct(form, self.counts, self.letter_costs, opens)
            readings = dictionary.look_up(meant) if meant else ()
            # An ending can be cut off only if it was typed.
            if meant and (readings := tuple(r for r in readings if form.lower().endswith(r[4]))):
                return meant, readings
        return None


def _has_twins(found: Sequence[tuple[str, Packed]]) -> bool:
    """A gerund or a participle is no twin, as a verb's uses say nothing of it."""
    if len(found) == len(found[0][1]) == 1:
        return False
    return len({r[0] for _, own in found for r in own if not r[1][0].startswith(DEVERBAL)}) > 1


def _stays_whole(entries: Sequence[Entry], index: int) -> bool:
    """Whether its neighbours show that a seeming run-on is one word."""
    entry = entries[index]
    if entry.form in COMPLETIONS and [e.form for e in entries[index + 1 : index + 2]] == ["."]:
        return True  # `niepowiększ.`
    if index and entry.form.istitle() and entries[index - 1].form.istitle():
        return True  # `Peña Nieto`
    if index and not entry.kind and follows_preposition(entries[index - 1].form, entry.form):
        return True
    return is_adjective(entry.form, _readings_after(entries, index))


def _readings_after(entries: Sequence[Entry], index: int) -> Packed | None:
    is_word = index + 1 < len(entries) and entries[index + 1].kind != "mark"
    return entries[index + 1].packed[0][1] if is_word else None


def _mere_openers(entries: Sequence[Entry]) -> list[int]:
    """The places of seeming names that have a capital only where a sentence opens."""
    places = list(compress(count(), map(_SEEMS_NAME, entries)))
    names = {entries[index].form for index in places if not opens_sentence(entries, index)}
    return [index for index in places if entries[index].form not in names]


def _kind(form: str) -> str:
    if _NUMBER.fullmatch(form):
        return "number"
    if EMOTICON.fullmatch(form):
        return "emoticon"
    if not any(map(str.isalnum, form)):
        return "mark"
    return "web" if _WEB.match(form) else ""
