"""What the commands that take a column of a spreadsheet share."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from bocian.cli import console
from bocian.errors import InputError
from bocian.formats import rows, spreadsheet
from bocian.formats.inputs import by_suffix
from bocian.formats.rows import Layout, TextRow
from bocian.formats.streams import display_name, read_lines


def is_spreadsheet(path: Path) -> bool:
    return by_suffix(path, dict.fromkeys(spreadsheet.SUFFIXES, True), False)


def read_rows(
    path: Path, encoding: str | None, text: Sequence[str], date: Sequence[str] = ()
) -> Iterator[Layout | TextRow | InputError]:
    try:
        with closing(read_lines(path, encoding)) as lines:
            for item in rows.read(lines, display_name(path), text=text, date=date):
                if isinstance(item, TextRow) and item.warning:
                    console.warn(item.warning)
                yield item
    except InputError as error:
        yield error
