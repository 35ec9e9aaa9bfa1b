"""What is known of a word form before its context is read."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from bocian.morphology import dictionary
from bocian.morphology.dictionary import Packed, Reading

Spellings = list[tuple[str, list[Reading]]]
_STOPS = frozenset(".!?…")


@dataclass(slots=True, eq=False)
class Entry:
    """A word form with its candidate readings. Entries are shared, and compare by identity."""

    form: str
    #: Lower-case spellings that the form may stand for, likeliest first, each with its readings.
    packed: tuple[tuple[str, Packed], ...]
    #: For a form that is no dictionary word: `number`, `web`, `emoticon`, `mark` or `unknown`.
    kind: str = ""
    accented: bool = False
    #: The form shows that its writer leaves out diacritics, or some of them.
    stripped: bool = False
    #: Where its writer left out spaces.
    cuts: tuple[int, ...] = ()
    #: If its capital only opens a sentence, it is no name: a typo, or `Tony` as `tony`.
    seems_name: bool = False
    #: Several lemmas share it, and the model's text had it too seldom to tell them apart.
    is_shared: bool = False
    #: It is cut short before a full stop.
    is_cut: bool = False
    #: It is unknown, and the words around it have lost their diacritics.
    is_bare: bool = False
    #: The tagger's input for this form and its decisions so far, kept for as long as the entry.
    vector: bytes = b""
    offer: bytes = b""
    choices: dict[int, Any] = field(default_factory=dict)

    @property
    def word(self) -> str:
        return self.packed[0][0]

    @property
    def as_typed(self) -> Packed:
        """The readings of the form itself, and not of a word that it may stand for."""
        word = self.form.lower()
        return tuple(r for spelling, readings in self.packed if spelling == word for r in readings)

    @property
    def spellings(self) -> Spellings:
        return [(spelling, dictionary.unpack(readings)) for spelling, readings in self.packed]


def is_weak(lemma: str, labels: str, lower_case: bool) -> bool:
    """Whether a reading is archaic, or is a name while the form is in lower case."""
    return (lower_case and not lemma.islower()) or dictionary.is_rare(labels)


def opens_sentence(entries: Sequence[Entry], index: int) -> bool:
    """No sentence ends at `prof.` or `J.`, and `Nowak Jan` shows that its first word is a name."""
    if index + 1 < len(entries) and entries[index + 1].form.istitle():
        return False
    if index < 2 or entries[index - 1].form != ".":
        return not index or entries[index - 1].form[-1:] in _STOPS
    last = entries[index - 2]
    return len(last.form) > 1 and not any("brev:pun" in r[1] for r in last.packed[0][1])
