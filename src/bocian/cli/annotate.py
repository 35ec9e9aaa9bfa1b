"""`bocian annotate`."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from bocian.cli import console, groups, options, tables
from bocian.cli.annotate_output import Rendered, Tabulated, write_files, write_rows, write_stream
from bocian.cli.download import announcing
from bocian.dates import as_date
from bocian.document import Document, Source
from bocian.errors import InputError
from bocian.formats import columns, outputs
from bocian.formats.columns import Rows
from bocian.formats.corpus import Passage
from bocian.formats.inputs import InputFormat, by_suffix, find_files, read_file
from bocian.formats.outputs import OutputFormat
from bocian.formats.rows import DATE_NAMES, TEXT_NAMES, Layout, RowWriter, TextRow
from bocian.stages import Stages, finish

if TYPE_CHECKING:
    from bocian.pipeline import Pipeline

_CHARACTERS_PER_SEGMENT = 6
_SPREADSHEETS = (OutputFormat.CSV, OutputFormat.TSV)

Item = Source | Passage | TextRow
Result = TypeVar("Result")


@groups.app.command()
def annotate(
    files: options.Files = None,
    format: Annotated[
        OutputFormat | None,
        typer.Option(
            "--format", "-f", help="By default the output's suffix, CSV for a CSV, or a table."
        ),
    ] = None,
    input_format: Annotated[
        InputFormat | None, typer.Option(help="By default each file's suffix, or text.")
    ] = None,
    column: options.Column = None,
    date_column: Annotated[
        str | None, typer.Option(help="The column with each row's date, if not 'date' or 'data'.")
    ] = None,
    rows: Annotated[
        Rows | None,
        typer.Option(help="What a row of CSV is: by default a token, or the input's own row."),
    ] = None,
    date: Annotated[
        str | None, typer.Option(help="When texts that carry no date were written: 2024-03-13.")
    ] = None,
    layers: Annotated[
        str | None, typer.Option(help="What to run beside the tagger, with commas, or 'none'.")
    ] = None,
    holidays: options.Holidays = False,
    model: options.Model = None,
    kb: options.Kb = None,
    jobs: options.Jobs = 1,
    ray: Annotated[
        str | None,
        typer.Option(help="Work on the Ray cluster at this address, into the folder --output."),
    ] = None,
    output: options.Output = None,
    encoding: options.Encoding = None,
    skip_errors: options.SkipErrors = False,
) -> None:
    """Cut Polish text into sentences and words, and annotate them."""
    from bocian.parallel import staged_map
    from bocian.pipeline import load

    written, paths = as_date(date), find_files(files or ())

    def is_sheet(path: Path) -> bool:
        if input_format:
            return input_format == InputFormat.CSV
        return bool(column) or tables.is_spreadsheet(path)

    def read(path: Path) -> Iterator[Item | Layout | InputError]:
        if not is_sheet(path):
            return read_file(path, input_format, encoding)
        dates = [date_column] if date_column else DATE_NAMES
        return tables.read_rows(path, encoding, [column] if column else TEXT_NAMES, dates)

    has_rows = any(map(is_sheet, paths))
    usual = OutputFormat.CSV if has_rows or rows else OutputFormat.TABLE
    kind = format or (output and by_suffix(output, outputs.SUFFIXES, None)) or usual
    if rows and kind not in _SPREADSHEETS:
        raise InputError("--rows applies to the formats csv and tsv")
    chosen = _layers(layers, kind)
    with announcing():
        nlp = load(model=model, kb=kb, layers=chosen, holidays=holidays)
    render = partial(_render, nlp, kind, written)
    if ray is not None:
        from bocian.cli.cluster import annotate_on_cluster

        if format not in (None, OutputFormat.JSONL) or has_rows or rows or jobs > 1:
            raise InputError("--ray writes JSON Lines, and takes no spreadsheet and no --jobs")
        settings = {"model": model, "kb": kb, "layers": chosen, "holidays": holidays, "date": date}
        reader = partial(read_file, kind=input_format, encoding=encoding)
        work = partial(_json_line, nlp, written)
        annotate_on_cluster(ray, files or [], output, reader, work, settings, skip_errors)
        return
    items = console.without_errors((item for path in paths for item in read(path)), skip_errors)
    is_live = not all(map(Path.is_file, paths))
    with console.progress("documents", output) as advance:
        if kind in _SPREADSHEETS:
            unit = rows or (Rows.DOCUMENTS if has_rows else Rows.TOKENS)
            own = ("id", "text") if unit == Rows.DOCUMENTS else ("id",)
            writer = RowWriter(own, columns.names(unit, chosen), tabs=kind == OutputFormat.TSV)
            tabulate = partial(_tabulate, nlp, unit, chosen, written)
            tabulated = staged_map(tabulate, items, jobs=jobs, size=_size, is_live=is_live)
            with closing(tabulated):
                write_rows(_counted(tabulated, advance), writer, output)
            return
        rendered = staged_map(render, _documents(items), jobs=jobs, size=_size, is_live=is_live)
        with closing(rendered):
            if kind == OutputFormat.TIMEML and output and output.is_dir():
                write_files(_counted(rendered, advance), output)
            else:
                write_stream(_counted(rendered, advance), kind, output)


def _layers(option: str | None, kind: OutputFormat) -> list[str]:
    from bocian.pipeline import LAYERS

    names = list(LAYERS) if option is None else option.lower().replace(",", " ").split()
    if kind != OutputFormat.TIMEML:
        return [] if names == ["none"] else names
    if "times" not in names:
        raise InputError("TimeML holds time expressions, so --layers must include times")
    return ["times"]


def _documents(items: Iterable[Item | Layout]) -> Iterator[Item]:
    for item in items:
        if not isinstance(item, Layout) and not (isinstance(item, TextRow) and item.is_blank):
            yield item


def _counted(results: Iterable[Result], advance: Callable[[], None]) -> Iterator[Result]:
    for result in results:
        yield result
        advance()


def _annotate(nlp: "Pipeline", date: datetime.date | None, item: Item) -> Stages[Document]:
    if isinstance(item, Passage):
        return nlp._annotate_passage(item, date)
    source = item.source if isinstance(item, TextRow) else item
    return (yield from nlp._stages(source, source.date or date))


def _render(
    nlp: "Pipeline", kind: OutputFormat, date: datetime.date | None, item: Item
) -> Stages[Rendered]:
    doc = yield from _annotate(nlp, date, item)
    yield
    return Rendered(doc.id, outputs.render(doc, kind, item if isinstance(item, Passage) else None))


def _json_line(nlp: "Pipeline", date: datetime.date | None, item: Item) -> str:
    return finish(_render(nlp, OutputFormat.JSONL, date, item)).text


def _tabulate(
    nlp: "Pipeline",
    unit: Rows,
    layers: Sequence[str],
    date: datetime.date | None,
    item: Item | Layout,
) -> Stages[Tabulated | Layout]:
    if isinstance(item, Layout):
        return item
    doc = yield from _annotate(nlp, date, item)
    yield
    id = "" if doc.id is None else str(doc.id)
    return Tabulated(
        item.cells if isinstance(item, TextRow) else None,
        [id, doc.text] if unit == Rows.DOCUMENTS else [id],
        columns.cells(doc, unit, layers),
    )


def _size(item: Item | Layout) -> int:
    if isinstance(item, Passage):
        return _CHARACTERS_PER_SEGMENT * sum(map(len, item.sentences))
    if isinstance(item, Layout):
        return 0
    return len((item.source if isinstance(item, TextRow) else item).text)
