"""A carelessly typed sentence as an editor would write it, which is what an encoder reads best."""

from collections.abc import Sequence
from dataclasses import replace

from bocian.encoder.entry import Entry
from bocian.morphology.spelling import copy_capitals, fold, in_casing


def retype(
    entries: Sequence[Entry], tags: Sequence[str], cases: Sequence[int] | None
) -> list[Entry]:
    """Each word with the accents that its tag calls for, and with the capitals of `cases`."""
    forms = list(map(_accented, entries, tags))
    if cases is not None:
        forms = list(map(in_casing, forms, cases))
        first = next((at for at, form in enumerate(forms) if form[:1].isalnum()), 0)
        forms[first] = forms[first][:1].upper() + forms[first][1:]
    return [replace(entry, form=form) for entry, form in zip(entries, forms, strict=True)]


def _accented(entry: Entry, tag: str) -> str:
    typed = entry.form.lower()
    twins = [pair for pair in entry.packed if fold(pair[0]) == fold(typed)]
    fitting = (spelling for spelling, readings in twins if any(tag in r[1] for r in readings))
    meant = next(fitting, entry.word if entry.stripped else typed)
    return entry.form if meant == typed else copy_capitals(meant, entry.form)
