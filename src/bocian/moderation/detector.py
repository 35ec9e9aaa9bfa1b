"""Finding the offending words of a text, where that takes more than one word to tell."""

from collections.abc import Iterator, Sequence

from bocian.moderation.lexicon import LONGEST_WORD, Entry, Lexicon, Use
from bocian.moderation.literal import without_literal
from bocian.moderation.results import ABUSIVE, EMPHATIC, Match
from bocian.moderation.tokens import MENTION, NUMBER, PAUSE, STOP, Token, Tokenizer
from bocian.moderation.words import Vocabulary, Word

_HEARER = frozenset({"ty", "wy", "jestes", "jestescie", "byles", "bylas", "zes"})
#: What may stand between the hearer and the insult: `jesteś po prostu zwykłą świnią`.
_FILLERS = frozenset("to po prostu tylko jednak naprawde chyba zwyczajnie tez jak sam".split())
_INSULTING = frozenset({"stupid", "vile", "faction", "crook"})
#: Adjectives that insult a person, but only describe an animal or a thing.
_LITERAL = frozenset(
    "brudny chory dziki agresywny wsciekly jadowity ciemny smierdzacy cuchnacy zepsuty zgnily "
    "gorszy nizszy zly niski leniwy smieszny wadliwy zbedny niepotrzebny ograniczony".split()
)
#: After these the word only swears: `w chuj drogo`, `ni chuja`, `do kurwy nędzy`.
_OATHS = {
    "chuj": frozenset("w na po o i no".split()),
    "huj": frozenset("w na po o i no".split()),
    "chuja": frozenset("ni od do ki za".split()),
    "huja": frozenset("ni od do ki za".split()),
    "kurwy": frozenset(["do"]),
    "pizdu": frozenset(["w"]),
}
_MOST_BETWEEN = 4


class Detector:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._vocabulary = Vocabulary(lexicon)
        self._tokenize = Tokenizer(self._vocabulary)

    def __call__(self, text: str) -> tuple[list[Word], list[Match]]:
        """The words to classify, in which only a match has an `entry`, and the matches."""
        tokens = list(self._rejoin(text, self._tokenize(text)))
        words = [token[2] for token in tokens]
        matches = []
        for index, (start, end, word) in enumerate(tokens):
            if word.entry:
                written = text[start:end]
                if kind := _type(word.entry, written, words, index):
                    matches.append(Match(written, start, end, kind))
                words[index] = word._replace(entry=word.entry._replace(type=kind) if kind else None)
        return (words if matches else without_literal(words)), matches

    def _rejoin(self, text: str, tokens: Sequence[Token]) -> Iterator[Token]:
        """Put together the words that are broken by spaces: `k u r w a`, `kur wa`."""
        resume = 0
        for index, token in enumerate(tokens):
            if index < resume:
                continue
            tried = token[2].opens or (token[1] - token[0] == 1 and token[2] is NUMBER)
            if tried and (found := self._broken(text, tokens, index)):
                resume, word = found
                yield token[0], tokens[resume - 1][1], word
            else:
                yield token

    def _broken(self, text: str, tokens: Sequence[Token], first: int) -> tuple[int, Word] | None:
        """The longest offending word that starts at `first`, and the index after it."""
        written, folded = "", ""
        pieces: list[Word] = []
        best = None
        for index in range(first, min(len(tokens), first + 3 * LONGEST_WORD)):
            start, end, word = tokens[index]
            spelled = len(written) == len(pieces)
            if PAUSE in word.cues:
                if spelled and end - start == 1 and word.form != "\n":  # `k. u. r. w. a`
                    continue
                break
            if word is MENTION or end - start > LONGEST_WORD or len(pieces) == LONGEST_WORD:
                break
            written += text[start:end]
            pieces.append(word)
            if len(pieces) == 1:
                folded = word.form
                continue
            folded += word.form
            spelled = len(written) == len(pieces)
            if not spelled and not self._lexicon.begins_form(folded):
                break
            if len(written) > 2 and _is_broken(pieces, spelled):
                whole = self._vocabulary.word(written) if written.isalpha() else None
                entry = whole.entry if whole else self._lexicon.reveal(written, roots=False)
                if entry and entry.form in self._lexicon.entries:
                    best = index + 1, entry
        return best and (best[0], self._vocabulary.revealed(best[1]))


def _is_broken(pieces: Sequence[Word], spelled: bool) -> bool:
    """`ci pa` and `nie jebany` are words side by side; `ci p a` and `je bany` are not."""
    if spelled:
        return sum(piece is NUMBER for piece in pieces) * 2 <= len(pieces)
    return any(not piece.common and not piece.entry for piece in pieces)


def _type(entry: Entry, written: str, words: Sequence[Word], index: int) -> str | None:
    """The class of a word where it stands, or `None` if it is innocent there."""
    before = words[index - 1] if index else None
    opens_sentence = before is None or before is MENTION or STOP in before.cues
    named = written.istitle() and not opens_sentence
    if named and before and _is_title(before) and "vocative" not in words[index].cues:
        return None  # `pan Kutas`, `Anna Pajac`
    if entry.use == Use.ALWAYS or (entry.use == Use.UNLESS_NAME and not named):
        if before and before.form in _OATHS.get(entry.form, ()):
            return EMPHATIC
        called = entry.form == "kurwa" and before and "_adjective" in before.cues
        return ABUSIVE if called and before and _insults(before) else entry.type
    after = words[index + 1] if index + 1 < len(words) else None
    ends_clause = after is None or after is MENTION or PAUSE in after.cues
    governed = before is not None and "_preposition" in before.cues
    if entry.use == Use.VOCATIVE and not named and not governed:
        unmistakable = "vocative" in words[index].cues
        if unmistakable or (ends_clause and _addresses(words[max(0, index - 6) : index])):
            return entry.type
    for distance in range(1, min(index, _MOST_BETWEEN) + 1):
        word = words[index - distance]
        if _insults(word):
            return entry.type
        if word.form in _HEARER:
            negated = index > distance and words[index - distance - 1].form == "nie"
            # In `a ty psa masz?` and `wy świnie hodujecie` the noun is an object.
            is_object = after is not None and "you_do" in after.cues
            return None if negated or is_object or entry.use == Use.DESCRIBED else entry.type
        if "_adjective" not in word.cues and word.form not in _FILLERS:
            break
    return None


def _is_title(word: Word) -> bool:
    return "sir" in word.cues or "_forename" in word.cues


def _insults(word: Word) -> bool:
    if "_adjective" not in word.cues:
        return False
    if word.entry:
        return word.entry.type != EMPHATIC
    return word.lemma not in _LITERAL and not _INSULTING.isdisjoint(word.cues)


def _addresses(before: Sequence[Word]) -> bool:
    """Whether a noun after these words can only be a form of address."""
    if not before or before[-1] is MENTION or PAUSE in before[-1].cues:
        return True
    spoken_to = any("command" in word.cues or "you_do" in word.cues for word in before)
    return spoken_to and not any("_preposition" in word.cues for word in before[-3:])
