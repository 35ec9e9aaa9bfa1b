"""What is known of a word form before its context is read."""

from dataclasses import dataclass, field
from typing import Any

from bocian.morphology import dictionary
from bocian.morphology.dictionary import Packed, Reading

Spellings = list[tuple[str, list[Reading]]]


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
