"""CSV and TSV as spreadsheets save them. Polish Excel writes semicolons and decimal commas."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from bocian.document import MAX_LENGTH
from bocian.errors import InputError
from bocian.morphology.spelling import fold, normalize

Cell = str | int | float | bool | None

SUFFIXES = (".csv", ".tsv", ".tab")

_DELIMITERS = ";,\t|"
#: Stands for the delimiter of a sheet with one column, whose commas and semicolons are text.
_NO_DELIMITER = "\x1f"
#: How many lines are searched for the header.
_TITLE_LINES = 50
_DECLARATION = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠])")
_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)?%?")
_NEEDS_QUOTES = re.compile(r'[;,\t|"\r\n]')


class Row(NamedTuple):
    #: The line of the file on which the row starts.
    line: int
    #: As many as the header has.
    cells: list[str]

    @property
    def is_empty(self) -> bool:
        return not any(map(str.strip, self.cells))


class Sheet:
    """A table that is read once, row by row.

    `required` lists the columns to find, each by the names it may have, the preferred one first:
    `[("text", "tekst"), ("label",)]`. The header is the first row that has them all. Capitals,
    diacritics and spacing of a name do not matter.
    """

    def __init__(self, lines: Iterable[str], name: str, required: Sequence[Sequence[str]]) -> None:
        # The limit is the process's, and by default a mere 131,072 characters.
        csv.field_size_limit(max(csv.field_size_limit(), MAX_LENGTH))
        self.name = name
        lines = iter(lines)
        opening = list(islice(lines, _TITLE_LINES))
        declared = _DECLARATION.fullmatch(opening[0]) if opening else None
        skipped = 1 if declared else 0
        opening = opening[skipped:]
        found, index = self._find_header(opening, declared[1] if declared else None, required)
        #: What to write the sheet back with.
        self.delimiter = ";" if found == _NO_DELIMITER else found
        #: The rows above the header.
        self.title = [_split(line, found) for line in opening[:index]]
        self._rows = _records(chain(opening[index:], lines), name, found, skipped + index + 1)
        header = next(self._rows)
        if isinstance(header, InputError):
            raise header
        self.header = header.cells
        #: The positions of the required columns, in their order.
        self.columns = [at for names in required if (at := self.column(*names)) is not None]

    def column(self, *names: str) -> int | None:
        """The position of the first of these names that the header has."""
        keys = [_key(cell) for cell in self.header]
        for name in names:
            if keys.count(_key(name)) > 1:
                raise InputError(f"{self.name}: two columns are named {name!r}; rename one")
            if _key(name) in keys:
                return keys.index(_key(name))
        return None

    def __iter__(self) -> Iterator[Row | InputError]:
        """Yield each row under the header, empty ones too, or what is wrong with it."""
        width = len(self.header)
        for row in self._rows:
            if isinstance(row, InputError):
                yield row
            elif any(map(str.strip, row.cells[width:])):
                yield InputError(
                    f"{self.name}, line {row.line}: {len(row.cells)} cells under {width} column "
                    f"names; put a cell that holds {self.delimiter!r} in double quotes"
                )
            else:
                yield Row(row.line, row.cells[:width] + [""] * (width - len(row.cells)))

    def _find_header(
        self, opening: Sequence[str], declared: str | None, required: Sequence[Sequence[str]]
    ) -> tuple[str, int]:
        wanted = [{_key(name) for name in names} for names in required]
        found: list[tuple[str, int]] = []
        widest: list[str] = []
        for index, line in enumerate(opening):
            cells, delimiter = max(
                ((_split(line, delimiter), delimiter) for delimiter in declared or _DELIMITERS),
                key=lambda split: (_names(split[0], wanted), len(split[0])),
            )
            if any(map(str.strip, cells)) and _names(cells, wanted) == len(wanted):
                if len(cells) > 1:
                    return delimiter, index
                found.append((_NO_DELIMITER, index))
            elif sum(map(bool, widest)) < min(2, sum(map(bool, cells))):
                widest = cells
        if found:
            return found[0]
        if not widest:
            raise InputError(f"{self.name}: the file is empty; expected a row of column names")
        expected = " and ".join(repr(names[0]) for names in required)
        seen = ", ".join(repr(cell) for cell in widest if cell)
        raise InputError(f"{self.name}: no header names the column {expected}; found {seen:.100}")


def write_header(
    header: Iterable[Cell], delimiter: str, title: Iterable[Iterable[Cell]] = ()
) -> str:
    """The start of a file. One with semicolons is Excel's, which needs a mark to see UTF-8."""
    mark = "\ufeff" if delimiter == ";" else ""
    return mark + "".join(write_row(row, delimiter) for row in (*title, header))


def write_row(cells: Iterable[Cell], delimiter: str) -> str:
    """A cell that could run as a formula gets an apostrophe, which `Sheet` takes off again."""
    return delimiter.join(_write_cell(cell, delimiter) for cell in cells) + "\n"


def _write_cell(cell: Cell, delimiter: str) -> str:
    if cell is None:
        return ""
    if isinstance(cell, bool):
        return str(cell).lower()
    if not isinstance(cell, str):
        return str(cell).replace(".", ",") if delimiter == ";" else str(cell)
    if _NUMBER.fullmatch(cell) and delimiter not in cell:
        return cell
    if _is_formula(cell):
        cell = "'" + cell
    if delimiter in cell or _NEEDS_QUOTES.search(cell):
        return '"' + cell.replace('"', '""') + '"'
    return cell


def _is_formula(cell: str) -> bool:
    return _FORMULA.match(cell) is not None and not _NUMBER.fullmatch(cell)


def _key(name: str) -> str:
    return " ".join(fold(normalize(name)).casefold().replace("_", " ").split()).strip("\"'")


def _names(cells: Sequence[str], wanted: Sequence[set[str]]) -> int:
    keys = {_key(cell) for cell in cells if len(cell) < 200}
    return sum(not keys.isdisjoint(names) for names in wanted)


def _split(line: str, delimiter: str) -> list[str]:
    try:
        return _unguarded(next(csv.reader([line.rstrip("\n")], delimiter=delimiter), []))
    except csv.Error:
        return []


def _unguarded(cells: list[str]) -> list[str]:
    return [cell[1:] if cell[:1] == "'" and _is_formula(cell[1:]) else cell for cell in cells]


def _records(
    lines: Iterator[str], name: str, delimiter: str, number: int
) -> Iterator[Row | InputError]:
    """After a quote that does not close properly, reading starts again on the row's second line."""
    again: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while (line := again.popleft() if again else next(lines, None)) is not None:
            taken.append(line)
            yield line

    while True:
        taken.clear()
        try:
            cells = next(csv.reader(feed(), delimiter=delimiter, strict=True), None)
        except csv.Error as error:
            again.extendleft(reversed(taken[1:]))
            if "limit" in str(error):
                yield InputError(f"{name}, line {number}: a cell over {MAX_LENGTH:,} characters")
            elif delimiter in ("\t", _NO_DELIMITER):  # often written with no quoting at all
                yield Row(number, _unguarded(taken[0].rstrip("\r\n").split(delimiter)))
            else:
                yield InputError(
                    f"{name}, line {number}: a cell opens with a quote and does not end with one; "
                    'quote the whole cell, and write a quote inside it as ""'
                )
            number += 1
            continue
        if cells is None:
            return
        yield Row(number, _unguarded(cells))
        number += len(taken)
