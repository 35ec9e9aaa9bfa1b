"""Finding the translation of each word and set phrase, in its dictionary form."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bocian.models.store import Model
from bocian.morphology.abbreviations import LONGEST_ACRONYM
from bocian.translation import transliteration
from bocian.translation.rules.units import PARTICIPLES, Unit
from bocian.translation.words import is_cyrillic, lemma

_LONGEST_PHRASE = 4
_RARE = 2.5
_ROMAN = re.compile("[IVX]{2,6}")
_LETTERS = re.compile(r"(?:\d+-(?=\w{4}))?[^\W\d_]+(?:[-’'][^\W\d_]+)*")
_REFLEXIVE = {"pl": " się", "ru": "ся"}
#: Prefixes that the languages share, as Polish and Russian write them.
_PREFIXES = [
    pair.split(":")
    for pair in "nie:не anty:анти między:меж super:супер mikro:микро makro:макро mini:мини "
    "auto:авто foto:фото wideo:видео elektro:электро neo:нео pół:полу samo:само wielo:много "
    "współ:со prze:пере przy:при wy:вы za:за po:по od:от do:до roz:раз pod:под na:на u:у".split()
]


def phrase_key(words: Sequence[str], language: str) -> str:
    """One key for a noun phrase in any case and order."""
    return " ".join(sorted(lemma(word, language) for word in words))


class Lexicon:
    def __init__(self, model: Model, pair: str) -> None:
        self._tables: dict[str, dict[str, str]] = model.table(pair)
        self._source, self._target = pair.split("-")
        self._frequencies: dict[str, float] = model.table("frequencies") if pair == "ru-pl" else {}

    def has_noun(self, noun: str) -> bool:
        return noun in self._tables["noun"]

    def frequency(self, word: str) -> float:
        """How common a Russian lemma is, on the Zipf scale."""
        return self._frequencies.get(word, _RARE)

    def join_phrases(self, units: list[Unit]) -> None:
        """Make one unit of each set phrase, the longest first."""
        place = 0
        while place < len(units):
            for length in range(min(_LONGEST_PHRASE, len(units) - place), 0, -1):
                window = units[place : place + length]
                if joined := self._phrase(window):
                    joined.glued, joined.capital = window[0].glued, window[0].capital
                    units[place : place + length] = [joined]
                    break
            place += 1

    def translate(self, unit: Unit) -> None:
        """Give a unit its target. A word that no table has is spelled as a loan or a name."""
        if unit.final or unit.target or unit.kind in ("punct", "pron", "prep"):
            return
        foreign = is_cyrillic(unit.text) != (self._source == "ru")
        if foreign or not _LETTERS.fullmatch(unit.lemma) or _ROMAN.fullmatch(unit.text):
            unit.say(unit.text)
        elif unit.is_modifier and unit.case and not unit.head and (noun := self._as_noun(unit)):
            unit.target, unit.kind, unit.form = noun, "noun", ""
        elif unit.is_modifier and (own := self._tables["adj"].get(unit.base)):
            unit.target, unit.kind, unit.form, unit.degree = own, "adj", "", ""
        elif unit.kind == "word":
            found = self._tables["word"].get(unit.lower)
            unit.degree = "" if found else unit.degree
            unit.target = found or self._find(unit) or self._borrowed(unit.lemma)
        else:
            unit.target = self._find(unit) or self._unknown(unit)

    def verb(self, infinitive: str) -> str:
        table = self._tables["verb"]
        return table.get(infinitive) or table.get(infinitive + _REFLEXIVE[self._source], "")

    def _phrase(self, window: list[Unit]) -> Unit | None:
        first, texts = window[0], [unit.lower for unit in window]
        # By now a Polish verb has taken in its `się`, wherever that stood.
        spoken = (u.lower + " się" * (u.reflexive and self._source == "pl") for u in window)
        if found := self._tables["phrase"].get(" ".join(spoken)):
            form = "conjunction" if window[-1].form == "conjunction" else "adverb"
            return Unit(first.text, " ".join(texts), "word", form, target=found, final=True)
        if len(window) == 1:
            return None
        if first.kind == "verb" and first.form not in PARTICIPLES:
            found = self._tables["verb"].get(" ".join([first.lemma, *texts[1:]]))
            return replace(first, target=found) if found else None
        nouns = [unit for unit in window if unit.kind == "noun"]
        plain = all(unit.kind == "noun" or unit.is_modifier for unit in window)
        if not nouns or not plain or all(unit.form == "person" for unit in window):
            return None
        found = self._tables["noun"].get(phrase_key(texts, self._source))
        return replace(nouns[0], target=found, form="") if found else None

    def _as_noun(self, unit: Unit) -> str:
        """With no noun beside it, `раненый` or `dorosły` is a person."""
        noun = self._tables["noun"].get(unit.base or unit.lemma, "")
        return noun if noun.endswith(("y", "ый", "ий")) and not unit.short else ""

    def _find(self, unit: Unit) -> str:
        table, key = self._tables[unit.kind], unit.lemma.lower()
        if unit.kind == "noun":
            names = [key.title()] if unit.lemma == key else [unit.lemma, key.title()]
            if unit.text.isupper() and len(unit.text) > 1:
                names.insert(0, key.upper())
            keys = [*names, key] if unit.proper else [key, *names]
            found = next((table[one] for one in keys if one in table), "")
            if unit.proper:
                # A surname is spelled out even if it is also a word, as `Wilk` is.
                return "" if unit.form == "person" and found.islower() else found
            return found or self._tables["adj"].get(key) or self._derive(key, table)
        if unit.kind == "verb":
            return self._verb(unit, key)
        return table.get(key) or self._tables["word"].get(key) or self._derive(key, table)

    def _verb(self, unit: Unit, key: str) -> str:
        """A reflexive verb has its own entry, or else is its plain verb's, made reflexive."""
        table = self._tables["verb"]
        plain = key.removesuffix("ся").removesuffix("сь") if self._source == "ru" else key
        reflexive = key if self._source == "ru" else key + _REFLEXIVE["pl"]
        if unit.reflexive and reflexive in table:
            unit.lemma, unit.reflexive = reflexive, False
            return table[reflexive]
        if found := table.get(plain) or self._derive(plain, table):
            return found
        found = table.get(plain + _REFLEXIVE[self._source], "")
        return found.removesuffix(_REFLEXIVE[self._target]) if not unit.reflexive else found

    def _derive(self, key: str, table: dict[str, str]) -> str:
        """`antywojenny` by way of `wojenny`, and `научно-популярный` by way of its parts."""
        first, hyphen, rest = key.rpartition("-")
        if hyphen and rest in table:
            return f"{self._tables['word'].get(first) or self._borrowed(first)}-{table[rest]}"
        for prefixes in _PREFIXES:
            ours, theirs = prefixes if self._source == "pl" else reversed(prefixes)
            if key.startswith(ours) and len(key) > len(ours) + 4:
                found = table.get(key.removeprefix(ours), " ")
                if " " not in found:
                    return theirs + found if len(ours) > 3 or prefixes[0] == "nie" else found
        return ""

    def _unknown(self, unit: Unit) -> str:
        unit.guessed = True
        if not unit.proper:
            return self._borrowed(unit.lemma.lower())
        acronym = unit.text[1:] != unit.text[1:].lower() and "-" not in unit.text
        if self._source == "ru":
            name = transliteration.to_polish(unit.text if acronym else unit.lemma.title())
        elif acronym and not (unit.text.isupper() and len(unit.text) > LONGEST_ACRONYM):
            name = unit.text
        else:
            name = transliteration.to_cyrillic(unit.lemma.title())
        unit.final = acronym
        return name

    def _borrowed(self, text: str) -> str:
        return transliteration.borrowed(text, self._source)
