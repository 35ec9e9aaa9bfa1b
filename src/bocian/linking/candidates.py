"""The entries that a phrase may name, weighed before its context is seen."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bocian.linking import forms, kinds, shortening
from bocian.linking.cues import ABBREVIATED, NAMING_NOUNS
from bocian.linking.keys import WORD, key
from bocian.linking.store import Entry, KnowledgeBase, Name, Role
from bocian.morphology import forenames
from bocian.morphology.spelling import has_diacritics, normalize

#: No name is longer, in characters and in words.
_LONGEST, _MOST_WORDS = 300, 24
_BEAM = 6
FAMILY = re.compile(r"(?:k(?:ich|imi)|[sc]cy|dzcy|owie|ów|ami|ach)$")
_OF_POLAND = re.compile(r"\s+(?:RP|Rzecz\w*pospolitej(?: Polskiej)?|[IVX]+ kadencji)$")

#: What a weight is multiplied by when the text and the name differ in some way.
_OTHER_ACCENTS, _NO_ACCENTS, _OTHER_CAPITALS, _OTHER_WORD = 0.02, 0.6, 0.5, 0.00002
_SHORTENED, _ANY_PART, _GUESSED_PLACE = 0.5, 0.4, 0.1
_FAIR_MATCH = 0.2


class Candidate(NamedTuple):
    entry: Entry
    weight: float
    #: The role of the name that gave most of the weight.
    role: str


class Found(NamedTuple):
    """The candidates, weightiest first."""

    candidates: tuple[Candidate, ...] = ()
    #: The weight of the phrase's known meanings that the base lacks.
    lacking: float = 0.0
    #: The words that name the thing, without titles and attached endings.
    words: tuple[str, ...] = ()
    #: The key of the name that matched best, the same for all its inflected forms.
    name: str = ""


class _Path(NamedTuple):
    key: str
    spelling: str
    trust: float


_Match = tuple[Name, float]


def find(kb: KnowledgeBase, text: str, lemma: str, derived: bool, eager: bool) -> Found:
    """Look a phrase up. With `eager`, any part of it will do when the whole is not known."""
    if len(text) > _LONGEST:
        return Found()
    text = " ".join(forms.detach(normalize(text)).split())
    words = WORD.findall(text)
    if len(words) > 1:
        words[0] = ABBREVIATED.get(words[0].lower(), words[0])
    if not 0 < len(words) <= _MOST_WORDS:
        return Found()
    matches = _whole(kb, words, lemma)
    if len(words) == 1 or (derived and not matches):
        matches += _derived(kb, words, lemma, derived, guess=not matches)
    if matches:
        return _gather(matches, words, 1.0)
    for part in _shortened(text, words):
        matches = _whole(kb, part, "")
        # `Akademia Sztuk Pięknych w Gdańsku` is not the one in Warsaw.
        if shortening.SEAT.search(text):
            matches = [m for m in matches if not (m[0].entry and _is_elsewhere(m[0].entry, words))]
        if _is_body(text, words[0]):
            matches = [m for m in matches if not (m[0].entry and m[0].entry.kind in kinds.PLACES)]
        if matches:
            return _gather(matches, part, _SHORTENED)
    if eager or text.islower():
        for size in range(len(words) - 1, 0, -1):
            for start in range(len(words) - size + 1 if eager else 1):
                part = words[start : start + size]
                if matches := _whole(kb, part, ""):
                    return _gather(matches, part, _ANY_PART if eager else _SHORTENED)
    return Found(words=tuple(_untitled(words)))


def is_woman(person: Entry) -> bool:
    """Judged by the forename, so only a yes is to be trusted for foreigners."""
    forename = person.name.partition(" ")[0]
    sex = forenames.sex(forename)
    return forename not in forenames.EITHER and (sex == "f" if sex else forename.endswith("a"))


def listing(kb: KnowledgeBase, words: Sequence[str]) -> tuple[list[Name], bool]:
    """The names that the words are a form of, weightiest first, and whether a longer opens so."""
    paths = _paths(kb, words)
    matches = sorted(_matching(kb, words, paths, ""), key=lambda match: -match[0].weight * match[1])
    names = [name for name, trust in matches if trust >= _FAIR_MATCH]
    return names, _any_goes_on(kb, paths)


def opens_name(kb: KnowledgeBase, word: str) -> bool:
    """Whether some name opens with a form of this word, and has more."""
    return _any_goes_on(kb, _paths(kb, [word]))


def _any_goes_on(kb: KnowledgeBase, paths: Sequence[_Path]) -> bool:
    return any(map(kb.continues, {path.key for path in paths}))


def _paths(kb: KnowledgeBase, words: Sequence[str]) -> list[_Path]:
    """Walk the index a word at a time, in each of the word's forms, as far as names go on."""
    paths = [_Path(*variant) for variant in forms.facts(words[0]).variants]
    for word in words[1:]:
        alive = {opening for opening in {path.key for path in paths} if kb.continues(opening)}
        paths = sorted((p for p in paths if p.key in alive), key=lambda p: -p.trust)[:_BEAM]
        paths = [
            _Path(f"{path.key} {v.key}", f"{path.spelling} {v.spelling}", path.trust * v.trust)
            for path in paths
            for v in forms.facts(word).variants
        ]
    return paths


def _whole(kb: KnowledgeBase, words: Sequence[str], lemma: str) -> list[_Match]:
    return _matching(kb, words, _paths(kb, words), lemma)


def _matching(
    kb: KnowledgeBase, words: Sequence[str], paths: list[_Path], lemma: str
) -> list[_Match]:
    if len(words) > 1:  # several words seldom match by chance
        paths = [path._replace(trust=path.trust**0.2) for path in paths]
    if lemma and len(lemma) <= _LONGEST:
        paths.append(_Path(key(lemma), _spelling(normalize(lemma)), 1.0))
    by_key: dict[str, list[_Path]] = {}
    for path in paths:
        by_key.setdefault(path.key, []).append(path)
    return [
        (name, max(p.trust * _accents(p, name, words) for p in alike) * _capitals(name, words))
        for spelled, alike in by_key.items()
        for name in kb.names(spelled)
        if not _is_someone_else(name, words)
    ]


def _derived(
    kb: KnowledgeBase, words: Sequence[str], lemma: str, derived: bool, guess: bool
) -> list[_Match]:
    """Candidates for an adjective or an inhabitant's name, listed or guessed from its ending."""
    *before, word = words
    known = forms.facts(word)
    # With a capital, `Suski` is a man and `Radomska` a town, not from Sucha and from Radom.
    trust = 1.0 if derived or word.islower() else 0.001 if known.surname or known.place else 0.3
    tried = {key(lemma)} | {variant.key for variant in known.variants}
    matches = [
        (name, trust)
        for adjective in known.adjectives
        if (spelled := key(" ".join([*before, adjective]))) not in tried
        for name in kb.names(spelled)
        if name.role == Role.DERIVED or name.form.islower()
    ]
    if matches or before or not guess or not (derived or word.islower()):
        return matches
    return [
        (name._replace(role=Role.DERIVED), _GUESSED_PLACE)
        for place in forms.places_behind(word)
        for name in kb.names(place)
        if name.entry and name.entry.kind in kinds.PLACES and name.role != Role.DERIVED
    ]


def _shortened(text: str, words: list[str]) -> Iterator[list[str]]:
    """Parts that name the same thing as the whole, longest first."""
    if len(untitled := _untitled(words)) < len(words):
        for start in range(1, len(words) - len(untitled) + 1):
            yield words[start:]
    for tail in (shortening.LEGAL_FORM, _OF_POLAND, _OF_POLAND, shortening.PATRON, shortening.SEAT):
        text, cut = tail.subn("", text)
        if cut and (rest := WORD.findall(text)) and (len(rest) > 1 or tail is not shortening.SEAT):
            yield rest
    if len(words) == 2 and forms.facts(words[1]).forename and forms.facts(words[0]).surname:
        yield words[::-1]  # as lists have it: `Tusk Donald`
    if len(untitled) == 3 and all(forms.facts(word).forename for word in untitled[:2]):
        yield [untitled[0], untitled[2]]


def _untitled(words: list[str]) -> list[str]:
    """`były premier Donald Tusk` gives `Donald Tusk`, and `rzeka Wisła` gives `Wisła`."""
    start, titled = 0, False
    while start < len(words) - 1:
        title = any(v.spelling in NAMING_NOUNS for v in forms.facts(words[start]).variants)
        if not title and not words[start].islower():
            break
        start, titled = start + 1, title or (titled and words[start].endswith(("a", "y", "ego")))
    adjective = bool(forms.facts(words[start]).adjectives) and not forms.facts(words[start]).surname
    return words[start:] if titled and words[start][0].isupper() and not adjective else words


def _is_body(text: str, first: str) -> bool:
    """`Gazeta Polska` and `Bologna FC` are not the places in their names."""
    stated = (NAMING_NOUNS.get(v.spelling, ()) for v in forms.facts(first).variants)
    return bool(shortening.LEGAL_FORM.search(text)) or not all(
        map(kinds.ORGANISATIONS.isdisjoint, stated)
    )


def _is_elsewhere(entry: Entry, words: Sequence[str]) -> bool:
    return bool(shortening.SEAT.search(entry.name)) and not entry.name.endswith(words[-1])


def _is_someone_else(name: Name, words: Sequence[str]) -> bool:
    """`Kaczyńscy` are several. A man's `Nowak` is inflected with his forename, a woman's never."""
    if len(words) > 2 or not name.entry or name.entry.kind != kinds.PERSON:
        return False
    if len(words) == 1:
        if name.role == Role.DERIVED or key(words[0]) == key(name.form):
            return False
        fixed = is_woman(name.entry) and not name.form.endswith("a") and name.role == Role.SURNAME
        return fixed or FAMILY.search(words[0]) is not None
    forename, *rest = name.form.split()
    return words[0] == forename + "a" and rest == [words[1]] and words[1][-1] not in "aeiouyéxw"


def _spelling(form: str) -> str:
    return " ".join(WORD.findall(form.lower()))


def _accents(path: _Path, name: Name, words: Sequence[str]) -> float:
    if path.spelling == _spelling(name.form) or not has_diacritics(path.spelling + name.form):
        return 1.0
    return _NO_ACCENTS if len(words) > 1 or words[0].isascii() else _OTHER_ACCENTS


def _capitals(name: Name, words: Sequence[str]) -> float:
    """`PO` is not `Po`, and `katar` is not `Katar`."""
    word, form = words[0], name.form
    if len(words) > 1 or word == form:
        return 1.0
    acronym = len(form) > 1 and form[-1].isupper()
    if len(word) > 1 and word[-1].isupper():
        return 1.0 if acronym else _OTHER_ACCENTS if len(word) <= forms.ACRONYM else 0.8
    if not acronym and word[0].isupper() == form[0].isupper():
        return 1.0
    known = forms.facts(word)
    if acronym:
        unlike = known.common or known.forename or known.surname or name.role == Role.INITIALS
        return _OTHER_WORD if unlike else _OTHER_CAPITALS
    if word[0].isupper():
        return 0.01 if known.surname and name.role == Role.DERIVED else _OTHER_CAPITALS
    # The title of an article has a capital even when it is a common noun.
    title = name.role == Role.NAME and name.entry and name.entry.kind not in kinds.NAMED
    return _OTHER_WORD if known.common and not title else _OTHER_CAPITALS


def _gather(matches: Sequence[_Match], words: Sequence[str], factor: float) -> Found:
    totals: dict[Entry | None, float] = {}
    roles: dict[Entry | None, str] = {}
    for name, trust in sorted(matches, key=lambda match: -match[0].weight * match[1]):
        totals[name.entry] = totals.get(name.entry, 0.0) + name.weight * trust * factor
        roles.setdefault(name.entry, name.role)
    candidates = [Candidate(entry, total, roles[entry]) for entry, total in totals.items() if entry]
    candidates = sorted((c for c in candidates if c.weight), key=lambda c: -c.weight)
    named = [match for match in matches if match[0].role != Role.LINK] or matches
    best = max(named, key=lambda match: match[0].weight * match[1])[0]
    return Found(tuple(candidates), totals.get(None, 0.0), tuple(words), key(best.form))
