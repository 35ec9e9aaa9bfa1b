"""Whom a letter or a message addresses: `Pani Elu,` has `Ela`, and no surname `El`.

NKJP has few vocatives, and the dictionary has most of them as some other name's form too.
"""

from collections.abc import Iterator, Sequence
from itertools import compress, count

from bocian.encoder.entry import Entry
from bocian.morphology.dictionary import Reading
from bocian.segmentation.units import LINE, Units

#: The words before a name that show its sex, or only that it is addressed.
_CUES = {
    **dict.fromkeys("pani droga kochana szanowna ciociu babciu siostro".split(), ":f"),
    **dict.fromkeys("panie drogi kochany szanowny wujku dziadku bracie księże".split(), ":m1"),
    **dict.fromkeys("cześć czesc hej hejka siema witaj dobry dzięki dziękuję , . ! ?".split(), ""),
}
_CLOSING = frozenset(",.!?")
_BARE_GREETINGS = frozenset({"czesc", "Czesc", "CZESC"})
_EVERYONE = frozenset("wszystkim wam kochanie kochani mamo tato".split())
_ENDINGS = "u", "o"


def find(
    units: Units, entries: Sequence[Entry], titled: Sequence[int]
) -> Iterator[tuple[int, list[tuple[str, str]]]]:
    """Each forename among the `titled` places that stands as one addressed, with its readings."""
    forms = units.forms
    for at in titled:
        if not forms[at].endswith(_ENDINGS) or not _is_set_off(units, entries, at):
            continue
        cue = forms[at - 1].lower() if at and units.gaps[at] < LINE else "."
        if (sex := _CUES.get(cue)) is None or (cue == "pani" and _is_governed(entries, at - 1)):
            continue
        if cue == "," and at > 1 and _is_name(entries[at - 2]):
            continue  # `o Tomku, Marku, Jacku`
        readings = [r for _, own in entries[at].spellings for r in own]
        # `Roberto` is a forename as it stands, and `Majko` a surname.
        kinds = ("imię",) if cue.isalpha() else ("imię", "nazw")
        is_nominative = any(_has(r, ":nom:") and r.name.startswith(kinds) for r in readings)
        names = [(r.lemma, tag) for r in readings if "imię" in r.name for tag in r.tags]
        names = [(name, tag) for name, tag in names if ":sg:voc" in tag and tag.endswith(sex)]
        names = [(name, tag) for name, tag in names if name != forms[at] and len(name) > 2]
        if names and (sex == ":f" or not is_nominative):
            yield at, names


def greetings(units: Units, entries: Sequence[Entry]) -> Iterator[int]:
    """The places where `czesc` opens a message, and so is no `część`."""
    forms = units.forms
    for at in compress(count(), map(_BARE_GREETINGS.__contains__, forms)):
        opens = units.gaps[at] >= LINE or forms[at - 1].lower() in _CUES.keys() | {"no"}
        if opens and (_is_set_off(units, entries, at) or _is_addressee(entries[at + 1])):
            yield at


def _is_addressee(entry: Entry) -> bool:
    """A part is of something in the genitive."""
    readings = [r for _, own in entry.spellings for r in own]
    is_named = any("imię" in r.name and (_has(r, "sg:nom") or _has(r, "sg:voc")) for r in readings)
    return is_named or entry.word in _EVERYONE


def _is_set_off(units: Units, entries: Sequence[Entry], at: int) -> bool:
    if at + 1 == len(entries) or units.gaps[at + 1] >= LINE:
        return True
    return units.forms[at + 1] in _CLOSING or entries[at + 1].kind == "emoticon"


def _is_governed(entries: Sequence[Entry], at: int) -> bool:
    """`u pani Majko`, `to pani Majko`."""
    before = entries[at - 1].form.lower() if at else ""
    return before.isalpha() and before not in _CUES


def _is_name(entry: Entry) -> bool:
    readings = entry.spellings[0][1]
    is_common = any(r.lemma.islower() and not r.tags[0].startswith("subst") for r in readings)
    return entry.form.istitle() and not is_common


def _has(reading: Reading, case: str) -> bool:
    return any(case in tag for tag in reading.tags)
