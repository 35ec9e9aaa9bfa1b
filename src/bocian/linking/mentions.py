"""A marked stretch of a document, with what is known of it while it is being linked."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from bocian.linking import cues, forms, kinds
from bocian.linking.candidates import Found
from bocian.records import Entity, Link, Span, Token

_START = attrgetter("start")
_SKIPPED = frozenset('."„“«')
_LOOK_BACK = 3
_SURE = 0.9


@dataclass(slots=True, eq=False)
class Mention:
    span: Span
    #: The places in the document's tokens of its first token, and of the one after its last.
    first: int
    end: int
    #: The lemma of the word before it, in lower case.
    before: str
    #: `man` or `woman` after `pan poseł` or `pani poseł`, and else empty.
    sex: frozenset[str] = frozenset()
    #: The kinds that the words just before it make likelier, as `nad` does a river.
    hinted_kinds: frozenset[str] = frozenset()
    type: str = ""
    subtype: str = ""
    derived: bool = False
    #: Whether the tagger is sure that its first word is in the nominative.
    nominative: bool = False
    found: Found = field(default_factory=Found)
    link: Link | None = None

    @classmethod
    def of(cls, span: Span, tokens: Sequence[Token]) -> "Mention":
        first = bisect_left(tokens, span.start, key=_START)
        end = bisect_left(tokens, span.end, first, key=_START)
        mention = cls(span, first, end, _word_before(tokens, first))
        mention.hinted_kinds = cues.BEFORE.get(mention.before) or _through_preposition(
            tokens, first
        )
        if kinds.PERSON in mention.stated_kinds:
            for token in tokens[max(0, first - 2) : first]:
                mention.sex = cues.SEXES.get(token.text.lower(), mention.sex)
        if first < end and tokens[first].confidence >= _SURE:
            mention.nominative = ":nom:" in tokens[first].tag
        if isinstance(span, Entity):
            mention.type, mention.subtype, mention.derived = span.type, span.subtype, span.derived
        return mention

    @property
    def stated_kinds(self) -> frozenset[str]:
        """The kinds that the noun before it names, as `rzeka` does."""
        return cues.NAMING_NOUNS.get(self.before, frozenset())

    def may_be_person(self) -> bool:
        words = self.found.words
        return self.type in ("PER", "") and bool(words) and words[-1][0].isupper()

    def is_full_name(self) -> bool:
        """Whether it is a forename, or an initial, and a surname."""
        words = self.found.words
        if len(words) < 2 or not self.may_be_person():
            return False
        if self.type or len(words[0]) == 1 or forms.facts(words[0]).forename:
            return True
        return any(candidate.entry.kind == kinds.PERSON for candidate in self.found.candidates[:1])


def _through_preposition(tokens: Sequence[Token], first: int) -> frozenset[str]:
    if first < 2 or not tokens[first - 1].tag.startswith("prep"):
        return frozenset()
    governor = tokens[first - 3 if first > 2 and tokens[first - 2].lemma == "się" else first - 2]
    return cues.BEFORE_PREPOSITION.get(governor.lemma, frozenset())


def _word_before(tokens: Sequence[Token], first: int) -> str:
    for index in range(first - 1, max(first - 1 - _LOOK_BACK, -1), -1):
        token = tokens[index]
        if token.text not in _SKIPPED:
            stop = index + 1 < first and tokens[index + 1].text == "."
            ends_sentence = stop and token.tag != "brev:pun"
            word = "" if ends_sentence else token.lemma.lower()
            return cues.ABBREVIATED.get(word, word)
    return ""
