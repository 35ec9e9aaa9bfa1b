"""Reading comments, and their labels, from lines, JSON Lines and spreadsheets."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from bocian.document import Source
from bocian.errors import InputError
from bocian.formats import rows, spreadsheet
from bocian.formats import text as plain_text
from bocian.formats.inputs import by_suffix
from bocian.formats.rows import TEXT_NAMES, Layout, TextRow
from bocian.formats.streams import STDIN, display_name, read_lines

LABEL_NAMES = tuple("label etykieta class klasa category kategoria".split())


class CommentFormat(StrEnum):
    LINES = "lines"
    TEXT = "text"
    JSONL = "jsonl"
    CSV = "csv"


_SUFFIXES = {
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), CommentFormat.JSONL),
    **dict.fromkeys(spreadsheet.SUFFIXES, CommentFormat.CSV),
}


@dataclass(frozen=True, kw_only=True)
class Reader:
    """`text` and `label` are the names that a field may have; none means that it is not wanted."""

    kind: CommentFormat | None = None
    encoding: str | None = None
    text: Sequence[str] = TEXT_NAMES
    label: Sequence[str] = ()

    def format_of(self, path: Path) -> CommentFormat:
        return self.kind or by_suffix(path, _SUFFIXES, CommentFormat.LINES)

    def read(self, path: Path) -> Iterator[TextRow | Layout | InputError]:
        """Yield a file's comments, and an error in place of a bad one or of a broken remainder."""
        name = display_name(path)
        try:
            with closing(read_lines(path, self.encoding)) as lines:
                match self.format_of(path):
                    case CommentFormat.CSV:
                        yield from rows.read(lines, name, text=self.text, label=self.label)
                    case CommentFormat.TEXT:
                        whole = plain_text.read_whole(lines, name, None if path == STDIN else name)
                        yield TextRow(next(whole), name)
                    case kind:
                        yield from self._lines(lines, name, kind == CommentFormat.JSONL)
        except InputError as error:
            yield error

    def labels(self, path: Path) -> Iterator[str]:
        """A file's labels: one a line, or a field of each record."""
        bare = self.format_of(path) == CommentFormat.LINES
        for item in self.read(path):
            if isinstance(item, InputError):
                raise item
            if isinstance(item, TextRow):
                label = item.source.text.strip() if bare else item.label
                if label:
                    yield label
                elif not bare and not item.is_blank:
                    raise InputError(f"{item.place}: the label is empty")

    def _lines(
        self, lines: Iterable[str], name: str, as_json: bool
    ) -> Iterator[TextRow | InputError]:
        for number, line in enumerate(lines, 1):
            place = f"{name}, line {number}"
            try:
                if not as_json:
                    yield TextRow(Source(line.removesuffix("\n"), id=number), place)
                elif line.strip():
                    yield self._record(json.loads(line), place)
            except json.JSONDecodeError as error:
                yield InputError(f"{place}: expected one JSON object a line ({error.msg})")
            except (ValueError, RecursionError) as error:
                yield InputError(f"{place}: {error}")

    def _record(self, record: object, place: str) -> TextRow:
        if isinstance(record, str) and not self.label:
            return TextRow(Source(record), place)
        if not isinstance(record, dict):
            raise InputError('expected a JSON object, such as {"text": "..."}')
        text = record.pop(_key(record, self.text)) if self.text else ""
        label = record.pop(_key(record, self.label)) if self.label else None
        if isinstance(label, list | dict):
            raise InputError(f"a comment has one label, not a {type(label).__name__}")
        id = record.pop("id", None)
        if isinstance(record.get("meta"), dict) and not record["meta"].keys() & record.keys():
            record |= record.pop("meta")
        written = label.strip() if isinstance(label, str) else json.dumps(label)
        source = Source("" if text is None else text, id=id, meta=record)
        return TextRow(source, place, "" if label is None else written)


def _key(record: Mapping[str, Any], names: Sequence[str]) -> str:
    spelled = {key.strip().casefold(): key for key in record}
    for name in names:
        if name in record or name.casefold() in spelled:
            return name if name in record else spelled[name.casefold()]
    raise InputError(f"the record has no {names[0]!r}, only {', '.join(map(repr, record)):.100}")
