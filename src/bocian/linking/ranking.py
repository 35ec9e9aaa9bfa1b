"""Choosing among candidates: by weight, then by type, context and the other names.

Each piece of evidence multiplies a weight. `None` competes too, with the weight of all that the
base lacks, and a link is made only if its entry outweighs everything else together.
"""

from collections.abc import Sequence
from functools import lru_cache

from bocian.linking import cues, forms, kinds
from bocian.linking.candidates import Candidate, is_woman
from bocian.linking.keys import key, stems
from bocian.linking.mentions import Mention
from bocian.linking.store import Entry, Role
from bocian.morphology import forenames, name_labels
from bocian.morphology.spelling import QUOTES
from bocian.records import Link, Token

Weights = dict[Entry | None, float]

#: The weight of meanings that no base holds, in links, for several shapes of name.
_UNKNOWN, _UNKNOWN_WORD, _UNKNOWN_SURNAME, _UNKNOWN_FORENAME = 0.5, 4.0, 40.0, 300.0
_COMMON_SURNAME, _RARE_FORENAME, _PLACEHOLDER, _OTHER_PLACE = 50.0, 10.0, 2000.0, 2000.0
_SHARED_ACRONYM = 40.0

_RIGHT_SUBTYPE, _WRONG_SUBTYPE, _WRONG_TYPE, _PLACE_OR_BODY = 4.0, 0.5, 0.004, 0.08
_STATED, _NOT_STATED, _UNGOVERNED, _HINTED = 200.0, 0.002, 0.02, 12.0
_NEARBY, _CLUE, _TITLE_CLUE, _RELATED, _LISTED = 6.0, 2.5, 4.0, 5.0, 10.0
_MOST_CLUES = 3
_WINDOW = 15
#: How many mentions of one name have their surroundings read.
_MOST_READ = 8
_CLEAR = 0.998
_ALTERNATIVES, _LEAST_SCORE = 4, 0.00005


def weigh(group: Sequence[Mention]) -> Weights:
    """Pool what the mentions of one name say by their form, their type and the word before."""
    weights: Weights = {}
    for mention in group:
        found = mention.found
        weights[None] = weights.get(None, 0.0) + found.lacking + _unknown(mention)
        for candidate in found.candidates:
            weight = candidate.weight * _by_type(mention, candidate) * _by_cue(mention, candidate)
            weights[candidate.entry] = weights.get(candidate.entry, 0.0) + weight
    return weights


def is_clear(weights: Weights) -> bool:
    return max(weights.values()) >= _CLEAR * sum(weights.values())


def add_context(weights: Weights, group: Sequence[Mention], tokens: Sequence[Token]) -> None:
    """Favour the entries whose kind or description the surrounding words suggest."""
    lemmas: set[str] = set()
    for mention in group[:_MOST_READ]:
        lemmas.update(t.lemma for t in tokens[max(0, mention.first - _WINDOW) : mention.first])
        lemmas.update(t.lemma for t in tokens[mention.end : mention.end + _WINDOW])
    hinted = [kind for lemma in lemmas & cues.NEARBY.keys() for kind in cues.NEARBY[lemma]]
    clues: set[str] | None = None
    for entry in weights:
        if entry is None:
            continue
        weights[entry] *= _NEARBY ** min(hinted.count(entry.kind), _MOST_CLUES)
        if entry.context:
            if clues is None:
                clues = {stem for lemma in lemmas for stem in _stems(lemma)}
                clues.difference_update(_stems(group[0].span.text))
            shared = len(clues.intersection(entry.context.split()))
            weights[entry] *= _CLUE ** min(shared, _MOST_CLUES)


class Company:
    """The entries that a document's names are first taken for, and those they are related to."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._numbers = {str(entry.number) for entry in entries}
        self._cited = {number for entry in set(entries) for number in entry.related.split()}

    def favour(self, weights: Weights, listed: set[str]) -> None:
        """`listed` are the kinds of the names that this one is listed with: `Odra i Wisła`."""
        rivals = {str(entry.number) for entry in weights if entry}
        for entry in weights:
            if entry is None:
                continue
            ties = len(self._numbers.intersection(entry.related.split()) - rivals)
            ties += str(entry.number) in self._cited
            weights[entry] *= _RELATED ** min(ties, _MOST_CLUES)
            if entry.kind in listed and entry.kind != kinds.PERSON:
                weights[entry] *= _LISTED


def best(weights: Weights, eager: bool = False) -> Entry | None:
    """The entry that outweighs all else together or, with `eager`, just the other entries."""
    entry = max(filter(None, weights), key=weights.__getitem__, default=None)
    return entry if eager or 2 * weights[entry] > sum(weights.values()) else None


def to_link(weights: Weights, eager: bool) -> Link | None:
    if (chosen := best(weights, eager)) is None:
        return None
    total = sum(weights.values())

    def link(entry: Entry, others: tuple[Link, ...] = ()) -> Link:
        return Link(entry.id, entry.name, entry.address, round(weights[entry] / total, 4), others)

    others = [e for e in weights if e and e is not chosen and weights[e] > _LEAST_SCORE * total]
    others.sort(key=weights.__getitem__, reverse=True)
    return link(chosen, tuple(map(link, others[:_ALTERNATIVES])))


def _unknown(mention: Mention) -> float:
    found = mention.found
    if not found.candidates:
        return _UNKNOWN
    person = mention.type == "PER" or found.candidates[0].entry.kind == kinds.PERSON
    surname = found.name.rpartition(" ")[2]
    masculine = surname[:-1] + "i" if surname.endswith("ka") else surname
    common = person and not cues.COMMON_SURNAMES.isdisjoint((surname, masculine))
    if len(found.words) > 1:
        if found.name in cues.PLACEHOLDERS:
            return _PLACEHOLDER
        usual = found.name.partition(" ")[0] in cues.COMMON_FORENAMES
        return _UNKNOWN * (1 if not common else _COMMON_SURNAME if usual else _RARE_FORENAME)
    if found.name in cues.SHARED_ACRONYMS:
        return _SHARED_ACRONYM
    word = found.words[0]
    known = forms.facts(word)
    if person and not word.islower():
        if known.forename and not known.surname:
            return _UNKNOWN_FORENAME
        if mention.type or found.candidates[0].role == Role.SURNAME:
            return _UNKNOWN_SURNAME * (_COMMON_SURNAME if common else 1)
    if found.candidates[0].entry.kind in kinds.PLACES and (weight := _other_place(mention)):
        return weight
    named = found.candidates[0].entry.kind in kinds.NAMED
    personal = not mention.type and (known.forename or (known.surname and not known.place))
    return _UNKNOWN_WORD if named and (known.common or personal) else _UNKNOWN


def _other_place(mention: Mention) -> float:
    """The weight of a place that only the dictionary has: `Komorów` is no `Komory`."""
    word, listed = mention.found.words[0], mention.found.name
    places = forms.known_places(word)
    is_derived = mention.derived or mention.found.candidates[0].role == Role.DERIVED
    if is_derived or word.islower() or not places or key(word) == listed or " " in listed:
        return 0.0
    if listed not in places or (mention.nominative and key(word) in places):
        return _OTHER_PLACE
    meant = key(mention.span.lemma)
    return _UNKNOWN_WORD if meant != listed and meant in places else 0.0


def _by_type(mention: Mention, candidate: Candidate) -> float:
    kind = candidate.entry.kind
    if not mention.type or not kind:
        return 1.0
    if candidate.role == Role.DERIVED and _is_town(mention):
        return _WRONG_TYPE
    if mention.subtype == "placeName-district" and _is_no_district(candidate.entry):
        return 0.0
    if kind in kinds.BY_TYPE.get(mention.type, kinds.ALL):
        if mention.subtype not in kinds.BY_SUBTYPE or kind == "place":
            return 1.0
        return _RIGHT_SUBTYPE if kind in kinds.BY_SUBTYPE[mention.subtype] else _WRONG_SUBTYPE
    if mention.type == "ORG" and kind in kinds.PLACES and mention.span.text[0] in QUOTES:
        return 0.0  # the daily `„Rzeczpospolita”`
    # A country stands for its government, a town for its team, and a title for its publisher.
    apart = kinds.PERSON in (kind, *kinds.BY_TYPE[mention.type]) or kind in kinds.FEATURES
    return _WRONG_TYPE if apart else _PLACE_OR_BODY


def _is_no_district(entry: Entry) -> bool:
    """`na Włochach`, `na Widzewie`, `na Pradze`."""
    return entry.kind in ("country", "club") or entry.id in cues.NO_DISTRICTS


def _is_town(mention: Mention) -> bool:
    """`gminy Koło i Turek` has no Turk."""
    is_typed = mention.subtype == "placeName-settlement" and not mention.derived
    return is_typed and bool(name_labels.places(mention.span.lemma))


def _by_cue(mention: Mention, candidate: Candidate) -> float:
    entry, word = candidate.entry, mention.before
    if candidate.role == Role.DERIVED and word not in cues.COURTESIES:
        return 1.0
    if word in cues.RESCUERS and mention.found.name == "lpr":
        return _STATED if "Ratunkow" in entry.name else _NOT_STATED
    if stated := mention.stated_kinds:
        if entry.kind not in stated:
            if word not in cues.GOVERNING and entry.kind:
                return _NOT_STATED
            local = entry.kind in kinds.PLACES and entry.kind != "country"
            return _UNGOVERNED if local and kinds.PERSON in stated and word not in cues.HEADS else 1
        if entry.kind != kinds.PERSON:
            return _STATED
        if mention.sex and candidate.role == Role.SURNAME and _is_other_sex(mention, entry):
            return _NOT_STATED
        described = any(stem in entry.context for stem in _stems(word))
        return _TITLE_CLUE if described else 1.0
    return _HINTED if entry.kind in mention.hinted_kinds else 1.0


def _is_other_sex(mention: Mention, person: Entry) -> bool:
    if "man" in mention.sex:
        return is_woman(person)
    forename = person.name.partition(" ")[0]
    return forename not in forenames.EITHER and forenames.sex(forename) == "m1"


@lru_cache(maxsize=4096)
def _stems(lemma: str) -> list[str]:
    return stems(lemma)
