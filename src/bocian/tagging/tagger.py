"""From raw or already segmented text to a document with tokens, words and sentences."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress, count
from typing import NamedTuple

import numpy as np

from bocian.document import Document
from bocian.encoder.entry import Entry
from bocian.encoder.lexicon import LONGEST_FORM, Lexicon
from bocian.formats.corpus import Analysis, Passage, Segment
from bocian.models.store import Model
from bocian.morphology import clitics, tagset
from bocian.morphology.abbreviations import LONGEST_ACRONYM
from bocian.morphology.particles import PARTICLES
from bocian.morphology.spelling import Casing, casing, normalize, normalize_with_offsets
from bocian.morphology.universal import to_universal
from bocian.records import Token, Word
from bocian.segmentation.given import group_segments
from bocian.segmentation.grouping import assemble, sentence_starts
from bocian.segmentation.units import GLUED, PARAGRAPH, SPACE, Units
from bocian.stages import Stages, finish
from bocian.tagging import boundaries, fragments, neighbours, short_ranks, titled
from bocian.tagging.agreement import Agreement
from bocian.tagging.choices import DECIMALS, Choice
from bocian.tagging.commands import Commands
from bocian.tagging.discourse import Discourse
from bocian.tagging.doubts import Chances, OpenGenders, Option
from bocian.tagging.lemmas import Lemmatizer, dress
from bocian.tagging.predicates import Predicates
from bocian.tagging.predictor import SENTENCE, SPLIT, Predictor, Scores
from bocian.tagging.rare_twins import RareTwins
from bocian.tagging.unknown import Guess, UnknownWords

_INNER_CAPITAL = re.compile('[a-ząćęłńóśźż],? [(„"]?[A-ZĆŁŚŹŻ]')
_MOST_CHOICES = 64
_CASINGS = tuple(Casing)
#: Where capitals only open sentences, a word in doubt that has none is a common one: `na polce`
#: has `półka`, not `Polka`.
_LEAN = 1.0


class _Scored(NamedTuple):
    #: Each word's tag, casing and cut, packed for `Tagger._decide`.
    keys: list[int]
    confidences: list[float]
    #: Where the network would open a sentence.
    opening: list[int]
    unknown: UnknownWords
    doubts: list[tuple[int, Chances]]


class Tagger:
    def __init__(self, model: Model, predictor: Predictor | None = None) -> None:
        spelling = model.table("spelling")
        self.word_counts: Mapping[str, int] = spelling["counts"]
        self._lexicon = Lexicon(spelling["counts"], spelling["letter_costs"])
        self._lemmatizer = Lemmatizer(model, self._lexicon)
        self._predictor = predictor or Predictor(model)
        self._agreement = Agreement(self._predictor.tags)
        self._commands = Commands(self._predictor.tags)
        self._predicates = Predicates(self._predictor.tags)
        self._rare_twins = RareTwins(self._predictor.tag_ids, self._lemmatizer.frequency)
        self._open_genders = OpenGenders(self._predictor.tags)

    def tag_text(self, text: str) -> Document:
        return finish(self.tagging(text))

    def tagging(self, text: str) -> Stages[Document]:
        units, entries = self._lexicon.read(text)
        yield
        self._predictor.encode(entries)
        yield
        keys, confidences, opening, unknown, doubts = self._score(text, entries, units.gaps)
        yield
        choices = [
            entry.choices.get(key) or self._decide(entry, key)
            for entry, key in zip(entries, keys, strict=True)
        ]
        for place, choice, confidence in _guessed(unknown.settle(), entries, keys):
            choices[place], confidences[place] = choice, round(confidence, DECIMALS)
        yield
        neighbours.mend(text, units, entries, choices, self.word_counts)
        yield
        opening = self._read_ranks(units, choices, set(opening))
        yield
        opening = boundaries.mended(text, units, entries, opening, choices)
        starts = sentence_starts(units, opening)
        yield
        discourse = Discourse(units.forms, starts, choices, confidences)
        open_ones = (pair for pair in doubts if discourse.may_settle(pair[0], entries[pair[0]]))
        discourse.mend(dict(self._options(open_ones, entries, keys, choices)))
        yield
        return assemble(text, _words(units, choices, confidences), starts)

    def tag_passage(self, passage: Passage) -> Document:
        """Tag with the given segmentation, choosing among the given candidates if there are any."""
        text = passage.text()
        groups: list[Sequence[Segment]] = []
        starts = []
        for sentence in passage.sentences:
            starts.append(len(groups))
            groups += group_segments(sentence)
        entries = self._lexicon.entries([normalize("".join(s.text for s in g)) for g in groups])
        gaps = [PARAGRAPH, *(GLUED if group[0].glued else SPACE for group in groups[1:])]
        stretches = self._predictor.predict(entries, gaps)
        scores = (row for stretch in stretches for row in zip(*stretch, strict=True))
        words, end = [], 0
        for group, entry, (probabilities, extras) in zip(groups, entries, scores, strict=True):
            case = Casing(int(extras[:SPLIT].argmax()))
            host, confidence = self._choose_given(group, entry, probabilities, case)
            tokens = []
            for segment, (lemma, tag) in zip(
                group, [host, *_given_clitics(group, host)], strict=True
            ):
                start = text.index(segment.text, end)
                end = start + len(segment.text)
                tokens.append(_token(segment.text, start, lemma, tag, confidence))
            first = tokens[0].start
            words.append(Word(text[first:end], first, end, host.lemma, tuple(tokens)))
        return assemble(text, words, starts)

    def _read_ranks(self, units: Units, choices: list[Choice], opening: set[int]) -> list[int]:
        """Mend ranks and the surnames after them, and give the sentences' starts that remain."""
        for place, choice in list(short_ranks.find(units, choices)):
            choices[place] = choice
            opening.discard(place + 2)
        for place, choice in titled.find(units, choices, opening, self.word_counts):
            choices[place] = choice
            opening.discard(place)
        return list(opening)

    def _score(self, text: str, entries: Sequence[Entry], gaps: Sequence[int]) -> _Scored:
        """No matrix outlives the call."""
        capitals = _uses_capitals(text)
        keys: list[int] = []
        confidences: list[float] = []
        opening: list[int] = []
        doubts: list[tuple[int, Chances]] = []
        unknown = UnknownWords(entries, self._lemmatizer, self._predictor.tags)
        for probabilities, extras in self._predictor.predict(entries, gaps):
            if fragments.is_fragment(entries):
                ids = self._predictor.tag_ids
                fragments.weigh(probabilities, entries, ids, self._lemmatizer.frequency)
            stretch = entries[len(keys) : len(keys) + len(extras)]
            if not capitals:
                extras[[entry.form.islower() for entry in stretch], Casing.LOWER] += _LEAN
            self._rare_twins.weigh(probabilities, extras, stretch)
            unknown.note(len(keys), probabilities, extras)
            opens = extras[:, SENTENCE] > 0
            opening += (np.flatnonzero(opens) + len(keys)).tolist()
            best = self._agreement.best_tags(probabilities)
            self._commands.mend(best, probabilities, stretch)
            self._predicates.mend(best, probabilities, stretch, opens)
            cases, splits = extras[:, :SPLIT].argmax(1), extras[:, SPLIT] > 0
            chances = probabilities[np.arange(len(best)), best]
            found = self._open_genders.find(best, chances, probabilities)
            doubts += [(len(keys) + row, own) for row, own in found.items()]
            keys += (best << 4 | cases << 2 | splits << 1 | capitals & ~opens).tolist()
            confidences += chances.astype(float).round(DECIMALS).tolist()
        return _Scored(keys, confidences, opening, unknown, doubts)

    def _options(
        self,
        doubts: Iterable[tuple[int, Chances]],
        entries: Sequence[Entry],
        keys: Sequence[int],
        choices: Sequence[Choice],
    ) -> Iterator[tuple[int, list[Option]]]:
        """The readings of the words in doubt, except for those that a rule has settled."""
        for at, chances in doubts:
            entry, rest = entries[at], keys[at] & 15
            if choices[at] == self._choice(entry, keys[at]):
                yield at, [Option(self._choice(entry, tag << 4 | rest), c) for tag, c in chances]

    def _choice(self, entry: Entry, key: int) -> Choice:
        return entry.choices.get(key) or self._decide(entry, key)

    def _decide(self, entry: Entry, key: int) -> Choice:
        """Work out what a packed tag, casing and cut mean for a form."""
        tag = self._predictor.tags[key >> 4]
        case = _lemma_casing(entry, tag, key)
        lemma, tail = self._lemmatizer.choose(entry, tag, case, bool(key & 2))
        lemma = lemma.lower() if entry.form in PARTICLES else lemma or entry.form
        choice = Choice.of(lemma, tag, tail)
        if len(entry.choices) < _MOST_CHOICES:
            entry.choices[key] = choice
        return choice

    def _choose_given(
        self, group: Sequence[Segment], entry: Entry, probabilities: Scores, case: Casing
    ) -> tuple[Analysis, float]:
        offered = group[0].offered
        if offered:
            ids = self._predictor.tag_ids
            chances = {
                given: sum(
                    float(probabilities[ids[t]]) for t in tagset.from_morfeusz(given) if t in ids
                )
                for _, given in offered
            }
            tag = max(chances, key=chances.__getitem__)
            total = sum(chances.values())
            confidence = chances[tag] / total if total else 1 / len(chances)
        else:
            tag, confidence = (
                self._predictor.tags[probabilities.argmax()],
                float(probabilities.max()),
            )
        lemma = self._lemmatizer.choose(entry, tag, case, len(group) > 1)[0] or group[0].text
        if lemmas := [analysis.lemma for analysis in offered if analysis.tag == tag]:
            lemma = max(lemmas, key=lambda other: (other.lower() == lemma.lower(), other == lemma))
        return Analysis(lemma, tag), round(confidence, DECIMALS)


def _guessed(
    guesses: Mapping[int, Guess], entries: Sequence[Entry], keys: Sequence[int]
) -> Iterator[tuple[int, Choice, float]]:
    """A word keeps its capital at the start of a sentence if it is a name elsewhere in the text."""
    cases = {at: _lemma_casing(entries[at], guess.tag, keys[at]) for at, guess in guesses.items()}
    names = {guesses[at].lemma for at, case in cases.items() if case and keys[at] & 1}
    for at, (_, plain, tag, confidence) in guesses.items():
        case = cases[at] or (casing(entries[at].form) if plain in names else Casing.LOWER)
        lemma, tail = dress(plain, entries[at], tag, case)
        yield at, Choice.of(lemma, tag, tail), confidence


def _lemma_casing(entry: Entry, tag: str, key: int) -> Casing:
    """A key's last bit is set where a capital, or the lack of one, is the writer's choice."""
    case, form = _CASINGS[key >> 2 & 3], entry.form
    if key & 1 and form.islower():
        return Casing.LOWER
    if form[:1].islower() and form[1:3].istitle():  # `iPhone`
        return Casing.OTHER
    if key & 1 and entry.kind == "unknown" and tag.startswith(("subst", "brev")):
        is_shouted = form.isupper() and form.isalpha() and len(form) > LONGEST_ACRONYM
        if case == Casing.LOWER or (casing(form) == Casing.OTHER and not is_shouted):
            return casing(form)
    return case


def _words(units: Units, choices: list[Choice], confidences: list[float]) -> list[Word]:
    """Built a column at a time, which takes half as long as a loop over the words."""
    if not choices:
        return []
    if not all(units.forms) or max(map(len, units.forms)) > LONGEST_FORM:
        for index, form in enumerate(units.forms):
            if not 0 < len(form) <= LONGEST_FORM:  # only invisible marks, or overlong
                choices[index] = choices[index]._replace(lemma=form or units.texts[index], tail="")
    lemmas, tags, classes, feats, tails = zip(*choices, strict=True)
    extents = units.texts, units.starts, units.ends
    tokens = list(map(Token, *extents, lemmas, tags, classes, feats, confidences))
    words = list(map(Word, *extents, lemmas, zip(tokens)))
    for index in compress(count(), tails):
        words[index].tokens = _cut(tokens[index], tails[index])
    return words


def _uses_capitals(text: str) -> bool:
    """Whether the writer uses capitals, so that a word without one is seldom a name.

    One that opens a sentence may be a telephone's: `Byłem w warszawie`.
    """
    return _INNER_CAPITAL.search(text) is not None


def _token(text: str, start: int, lemma: str, tag: str, confidence: float) -> Token:
    return Token(text, start, start + len(text), lemma, tag, *to_universal(tag, lemma), confidence)


def _cut(host: Token, tail: str) -> tuple[Token, ...]:
    """Shorten a token by its clitics, and return all the segments."""
    written = host.text
    plain, offsets = normalize_with_offsets(written)
    position = len(plain) - len(tail)
    if position <= 0 or not offsets[position]:
        return (host,)
    host.text = written[: offsets[position]].rstrip()  # a line may be broken just there
    host.end = host.start + len(host.text)
    tokens = [host]
    for clitic in clitics.segments(tail, host.tag):
        start, end = offsets[position], offsets[position + len(clitic.text)]
        text = written[start:end].rstrip()
        tokens.append(_token(text, host.start + start, clitic.lemma, clitic.tag, host.confidence))
        position += len(clitic.text)
    return tuple(tokens)


def _given_clitics(group: Sequence[Segment], host: Analysis) -> Iterator[Analysis]:
    if len(group) > 1:
        tail = clitics.find_tail(normalize("".join(segment.text for segment in group[1:])))
        for segment, clitic in zip(group[1:], clitics.segments(tail, host.tag), strict=True):
            options = segment.offered or (Analysis(clitic.lemma, clitic.tag),)
            yield max(
                options, key=lambda a: tagset.closeness(clitic.tag, tagset.from_morfeusz(a.tag))
            )
