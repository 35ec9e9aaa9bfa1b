"""The words that open a phrase and share a case: a person's names, or a noun and its adjectives.

The model decides a word at a time, and would make `King Gajewska` or `Nowy Miasto`.
"""

from collections.abc import Sequence

from bocian.morphology import forenames, inflection
from bocian.morphology.inflection import ADJECTIVES, NOUNS
from bocian.morphology.tagset import Cell, tagged_cell
from bocian.phrases import named
from bocian.phrases.agreement import Options
from bocian.phrases.dependants import is_governed
from bocian.phrases.edits import Edit, edits
from bocian.phrases.phrase import Item, head_place

_NEVER_NOMINATIVE = ("ą", "ę", "ego", "emu", "égo", "ému")
#: With these endings a woman's surname is a declined one: `Muchy`, `Kowalskiej`.
_DECLINED = ("y", "ej", "ie", "ki", "gi")
#: With these a man's foreign surname may not decline: `Paula Valéry`.
_FOREIGN = tuple("eiouyé")


class Concord:
    """Keeps the readings that all such words share, as each word's edit is chosen."""

    def __init__(self, items: Sequence[Item]) -> None:
        self._items = items
        listed = named.find(items)
        person = listed if listed[1] else _person(items)
        self._is_person = bool(person[1])
        self._places, self._cells = person if self._is_person else _noun_group(items)
        self._forename = next((at for at in person[0] if forenames.is_form(items[at].form)), None)
        known = self._shared(guessing=False)
        self._guessing = not known
        self._cells = known or self._shared(guessing=True)
        if self._is_person and self._guessing and items[-1].form.endswith("a"):
            # Only the tagger can tell a woman's `Chorosińska` from a man's genitive, `Kmenta`.
            gender = tagged_cell(items[-1].tag)[2]
            self._cells = {cell for cell in self._cells if cell[2] == gender} or self._cells

    def fitting(self, options: Options, index: int) -> Options:
        if index not in self._places:
            return options
        found = [pair for pair in options if self._allowed(pair[0], index)] or options
        if not self._is_person:
            return found
        if index == self._forename:
            return _forenames(_written(found), self._items[index])
        return _written(_ukrainian(found))

    def choose(self, edit: Edit, index: int) -> None:
        if index in self._places:
            self._cells = self._allowed(edit, index)

    def _shared(self, *, guessing: bool) -> set[Cell]:
        cells = self._cells
        for at in self._places:
            own = [edit for edit in edits(self._items[at]) if guessing or not edit.guessed]
            cells = {cell for cell in cells if any(self._fits(edit, at, cell) for edit in own)}
        return cells

    def _allowed(self, edit: Edit, index: int) -> set[Cell]:
        if edit.guessed and not self._guessing:
            return set()
        return {cell for cell in self._cells if self._fits(edit, index, cell)}

    def _fits(self, edit: Edit, index: int, cell: Cell) -> bool:
        if edit.headword:
            return False
        is_surname = self._is_person and index != self._forename
        return cell in edit.cells or (is_surname and _suits(edit, self._items[index].form, cell))


def _suits(edit: Edit, surname: str, cell: Cell) -> bool:
    """Whether a surname may go with a forename that has this reading, though not the same one."""
    _, case, gender = cell
    if edit.text == surname:
        is_nominative = case == "nom" and any(own[:2] == cell[:2] for own in edit.cells)
        return is_nominative or _may_stay(surname, case, gender)
    # It may be a common noun, but hardly a neuter one. A woman's declines only after `-a`.
    declines = gender == "m1" or edit.text.endswith("a")
    return declines and any(own[:2] == cell[:2] and own[2] != "n" for own in edit.cells)


def _may_stay(surname: str, case: str, gender: str) -> bool:
    if surname.endswith(_NEVER_NOMINATIVE):
        return False
    if gender == "f" and not surname.endswith(_DECLINED):
        return True
    if inflection.parses(surname):
        return False
    return case == "nom" or (gender == "m1" and surname.endswith(_FOREIGN))


def _person(items: Sequence[Item]) -> tuple[list[int], set[Cell]]:
    """The places of a person's names, and the readings of the first as a forename.

    One in `-o` often stays as it is while the surname declines: `Carlo Orffa`. A ruler's number is
    passed over.
    """
    places = [at for at, item in enumerate(items) if item.form.strip("IVX") not in ("-", "")]
    is_name = 1 < len(places) <= named.MOST_NAMES and all(_is_name(items[at]) for at in places)
    if not is_name or items[0].form.endswith("o"):
        return [], set()
    return places, {
        (parse.number, parse.case, parse.gender)
        for parse in inflection.parses(items[0].form)
        if "imię" in parse.name and parse.number == "sg" and parse.case != "voc"
    }


def _is_name(item: Item) -> bool:
    is_human = tagged_cell(item.tag)[2] in ("m1", "f") and item.tag.startswith("subst:sg")
    return is_human and item.form.istitle() and not item.lemma.islower()


def _noun_group(items: Sequence[Item]) -> tuple[list[int], set[Cell]]:
    """The places of the first noun and of its adjectives, and the noun's readings.

    An adjective after it counts only if it cannot describe what follows, as it does in
    `Uniwersytetu Trzeciego Wieku`.
    """
    head = 1 if len(items) > 1 and _describes(*items[:2]) else head_place(items)
    if head is None:
        return [], set()
    places = [at for at in range(head + 1) if inflection.parses(items[at].form)]
    rest = range(head + 1, len(items))
    after = [at for at in rest if items[at].tag != "adja" and items[at - 1].tag != "adja"]
    is_last = len(after) < 2 or items[after[1]].tag.startswith(("prep", "brev"))
    is_last = is_last or _has_object(items[after[0]], items[after[1]])
    is_adjective = bool(after) and items[after[0]].tag.startswith(ADJECTIVES)
    if is_last and is_adjective and not is_governed(items, after[0]):
        places.append(after[0])
    return (places, _cells(items[head], NOUNS)) if len(places) > 1 else ([], set())


def _has_object(participle: Item, word: Item) -> bool:
    """One that it cannot describe: `ludziom zafascynowanym sztuką`."""
    own = word.cells(NOUNS + ADJECTIVES)
    is_participle = participle.tag.startswith(("ppas", "pact"))
    return is_participle and bool(own) and own.isdisjoint(participle.cells(ADJECTIVES))


def _describes(first: Item, second: Item) -> bool:
    """Whether a seeming noun is the adjective of one that it cannot govern: `Polski Ład`."""
    cell = tagged_cell(second.tag)
    return second.tag.startswith(NOUNS) and cell[1] != "gen" and cell in _cells(first, ADJECTIVES)


def _cells(item: Item, classes: Sequence[str]) -> set[Cell]:
    """Nearly any word may be a woman's surname, in every case, so surnames do not count."""
    return {
        (parse.number, parse.case, parse.gender)
        for parse in inflection.parses(item.form)
        if parse.pos in classes and parse.name != "nazwisko"
    }


def _forenames(options: Options, item: Item) -> Options:
    """Of two forenames that decline alike, the commoner: `Markowi` is `Marek` before `Mark`."""
    names = {parse.lemma for parse in inflection.parses(item.form) if "imię" in parse.name}
    names -= forenames.OBSCURE | {forenames.ENGLISH_TWINS.get(name) for name in names}
    options = [pair for pair in options if pair[0].text in names] or options
    return [
        (edit, own)
        for edit, own in options
        if not any(e.cells == edit.cells and other.base_use > own.base_use for e, other in options)
    ]


def _written(options: Options) -> Options:
    """Of two surnames that differ by a movable `e`, the one in use: `Wilk`, not `Wilek`."""
    used = {_without_e(edit.text) for edit, own in options if own.base_use}
    return [(e, own) for e, own in options if own.base_use or _without_e(e.text) not in used]


def _without_e(surname: str) -> str:
    return surname[:-2] + surname[-1] if surname.endswith(("ek", "ec")) else surname


def _ukrainian(options: Options) -> Options:
    """`Poroszenkę` is from `Poroszenko`, unless text shows that another spelling is commoner."""
    most = max(own.base_use for _, own in options)
    found = [(e, own) for e, own in options if e.text.endswith("enko") and own.base_use == most]
    return found or options
