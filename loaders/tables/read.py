"""The table reader: delimited text, xlsx, Parquet or JSON, whole or a column at a time.

No word is ever read as a missing value, and rows keep their line numbers, for messages.
"""

import json
import logging
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import chain, count, zip_longest
from statistics import multimode
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lexdb.loaders.sources import File, most_unpacked, too_large
from lexdb.loaders.tables import delimited
from lexdb.loaders.tables.delimited import SAMPLE_ROWS, Batch
from lexdb.loaders.tables.headers import Expected, Row, Top, mostly_numbers, name_key, named_pair
from lexdb.schema.errors import InputError

log = logging.getLogger(__name__)

FORMATS = dict.fromkeys(delimited.ENDINGS, "csv") | dict.fromkeys((".jsonl", ".ndjson", ".json"), "jsonl")
FORMATS |= {".parquet": "parquet", ".xlsx": "xlsx"}
_NO_METADATA = re.compile(
    r"^__index_level_0__ | (?:large_)?binary(?:_view)?(?:$|[,>])|list<\w+: (?:half)?(?:float|double)"
)
"""Columns, by name and type, that hold pandas' row numbers, pictures or vectors."""
_SURROGATE = re.compile(r"\\u[dD]")
_JSON_START = re.compile(r'\A\s*(\[\s*){1,2}"|^\s*\[?\s*\{\s*"[^"]*"\s*:', re.MULTILINE)


@dataclass(frozen=True)
class Table:
    label: str
    rows: pa.Table
    lines: pd.Index
    typed: bool = True
    """False where the format has only text."""

    @classmethod
    def of(cls, rows: pa.Table, label: str = "The table") -> "Table":
        return cls(label, rows.rename_columns(_distinct(rows.column_names)), pd.RangeIndex(1, len(rows) + 1))

    @property
    def names(self) -> list[str]:
        return list(self.rows.column_names)

    def text(self, name: str, limit: int | None = None) -> pd.Series:
        """A column as trimmed text, indexed by line; '' where it is empty. A list's items get ; between."""
        column = self.rows[name][:limit]
        try:
            if hasattr(column.type, "value_field"):
                column = pc.binary_join(column.cast(pa.list_(pa.string())), ";")
            column = column.cast(pa.large_string())
        except pa.ArrowException:
            column = pa.array([cell and str(cell) for cell in column.to_pylist()], pa.large_string())
        return pd.Series(pc.utf8_trim_whitespace(column.fill_null("")), self.lines[:limit], dtype="str")

    def holds_numbers(self, name: str) -> bool:
        return mostly_numbers(self.text(name, SAMPLE_ROWS))

    def frame(self) -> pd.DataFrame:
        frame: pd.DataFrame = self.rows.to_pandas(ignore_metadata=True, integer_object_nulls=True)
        return frame.set_axis(self.lines)


def read_table(file: File, expected: Expected) -> Table:
    """The whole of a table, without titles and empty rows. Unnamed columns are column1, column2 and so on."""
    form = format_of(file)
    if form == "parquet":
        with _parquet(file) as parquet:
            rows = parquet.read()
        # pandas' row numbers are no data, but its row names are.
        numbering = [
            it.name for it in rows.schema if it.name == "__index_level_0__" and it.type == pa.int64()
        ]
        return Table.of(rows.drop_columns(numbering), file.label)
    if form == "jsonl":
        return _json_table(file, expected)
    return _gathered(file, *_under_header(file, form, expected))


def read_column(file: File, wanted: str | None, form: str) -> Iterator[tuple[int, Any, dict[str, Any]]]:
    """Each cell of a column, by default `text`, with its line or row and the row's other named cells.

    Little is held in memory.
    """
    wanted = wanted or "text"
    if form == "parquet":
        with _parquet(file) as parquet:
            yield from batch_cells(parquet.iter_batches(1024), wanted, file.label)
    elif form == "jsonl":
        for line, record in _records(file):
            if not isinstance(record, dict):
                raise InputError(f"{file.label}, line {line}: not a JSON object.")
            key = (
                wanted
                if wanted in record
                else [*record][place_of(wanted, [*record], f"{file.label}, line {line}")]
            )
            yield line, record.pop(key), record
    else:
        names, batches = _under_header(file, form, Expected([wanted], header=not wanted.isdigit()))
        place = 0 if names == [""] else place_of(wanted, _distinct(names), file.label)
        others = {
            at: name
            for at, name in enumerate(_distinct(names))
            if at != place and (names[at] or not any(names))
        }
        for batch in batches:
            if place < len(batch.cells):
                for line, *cells in zip(
                    batch.lines.tolist(), *(it.to_pylist() for it in batch.cells), strict=True
                ):
                    yield (
                        line,
                        cells[place],
                        {name: cells[at] for at, name in others.items() if at < len(cells)},
                    )


def batch_cells(
    batches: Iterable[pa.RecordBatch], wanted: str, label: str
) -> Iterator[tuple[int, Any, dict[str, Any]]]:
    """`read_column` for Arrow's batches."""
    number = count(1)
    for batch in batches:
        names = _distinct(batch.schema.names)
        name = names[place_of(wanted, names, label)]
        kinds = zip(names, map(str, batch.schema.types), strict=True)
        kept = [each for each, kind in kinds if each == name or not _NO_METADATA.search(f"{each} {kind}")]
        for row in batch.rename_columns(names).select(kept).to_pylist():
            yield next(number), row.pop(name), row


def place_of(wanted: str, names: Sequence[str], label: str) -> int:
    """Where the column stands that a user means by a name, in any letter case, or by a number from 1."""
    for keys, key in ((names, wanted), (list(map(name_key, names)), name_key(wanted))):
        if key in keys:
            return keys.index(key)
    if wanted in map(str, range(1, len(names) + 1)):
        return int(wanted) - 1
    choices = ", ".join(name[:40] for name in names[:20])
    remedy = "Name one with --column" if wanted == "text" else "Choose from"
    raise InputError(f"{label} has no column '{wanted}'. {remedy}: {choices}.")


def format_of(file: File) -> str:
    """By its ending. Standard input has none, so there the first bytes tell."""
    if file.ending in {".xls", ".ods", ".numbers"}:
        raise InputError(f"{file.label} is in a format that lexdb does not read. Save it as xlsx or CSV.")
    if form := FORMATS.get(file.ending):
        return form
    with file.open() as content:
        form = {b"PAR1": "parquet", b"PK\3\4": "xlsx"}.get(content.read(4))
    return form or ("jsonl" if _JSON_START.search(file.start()[:2000]) else "csv")


def refuse_options(file: File, *names: str) -> None:
    for name in names:
        if file.options.get(name) is not None:
            raise InputError(f"--{name} does not apply to {file.label}.")


def _under_header(file: File, form: str, expected: Expected) -> tuple[list[str], Iterator[Batch]]:
    if form == "xlsx":
        return _with_names(file, iter([_sheet(file)]), expected)
    dialect = delimited.dialect_of(file, expected.is_header, expected.least)
    return _with_names(file, delimited.batches(file, dialect), expected, dialect.separator)


def _with_names(
    file: File, batches: Iterator[Batch], expected: Expected, separator: str | None = None
) -> tuple[list[str], Iterator[Batch]]:
    """The header's cells, each '' if there is none, and the rows of the table itself."""
    filled = (kept for batch in batches if len((kept := batch.only(_is_filled(batch.cells))).lines))
    if (first := next(filled, None)) is None:
        raise InputError(f"{file.label} is empty.")
    start, header = _start(file, first, expected)
    widths = first.widths[start:][:SAMPLE_ROWS].tolist()
    # With no header, rows of one cell may be titles or have gaps, so they do not set the width.
    usual = [each for each in widths if each > 1 and widths[-1] > 1] or widths
    width = widths[0] if header else max(multimode(usual))
    names = list(header[:width]) if header else [""] * width
    named = max((place for place, name in enumerate(names, 1) if name), default=width)

    def rows() -> Iterator[Batch]:
        for batch in chain([first.only(np.arange(len(first.lines)) >= start + bool(header))], filled):
            # Such a row has a separator inside a cell, and its columns are out of step.
            # Nobody types a tab by mistake, so with no header such rows may differ in length.
            if (header or separator != "\t") and batch.widths.max(initial=0) > width:
                for line in batch.lines[(batch.widths > width) & _is_filled(batch.cells[named:])][:1]:
                    raise InputError(
                        f"{file.label}, line {line}: more cells than the other rows have. Put double quotes "
                        f"around a cell that holds {separator!r}, or pass another --separator."
                    )
            yield batch

    return names, rows()


def _start(file: File, first: Batch, expected: Expected) -> tuple[int, Row | None]:
    """Where in its first batch a table starts, and its header if it has one."""
    columns = ([cell.strip() for cell in cells[:SAMPLE_ROWS].to_pylist()] for cells in first.cells)
    rows, told = list(zip(*columns, strict=True)), file.options.get("header")
    if rows[0][0].startswith("```"):
        raise InputError(f"{file.label}, line {first.lines[0]}: ``` is Markdown's code fence. Remove both.")
    start, headed = Top(file.label, rows, first.lines[: len(rows)].tolist(), expected, told).start()
    row, line = rows[start], first.lines[start]
    if start:
        log.info("%s: the table starts at line %d; the text above is left out.", file.label, line)
    if told is None and (headed or expected.header) and not (expected.is_header(row) or named_pair(row)):
        taken = "the header; --no-header makes it a row" if headed else "a row; --header makes it the header"
        log.info("%s: line %d is taken as %s.", file.label, line, taken)
    return start, row if headed else None


def _is_filled(cells: Sequence[pa.Array]) -> Any:
    """For each row, whether any of these cells is more than spaces."""
    blank = (pc.or_(pc.equal(column, ""), pc.utf8_is_space(column)) for column in cells)
    return ~np.logical_and.reduce([each.to_numpy(zero_copy_only=False) for each in blank])


def _gathered(file: File, names: list[str], batches: Iterable[Batch]) -> Table:
    """One table, without the empty and unnamed columns of its margins."""
    parts = list(batches)
    tables = (pa.table(part.cells, names=list(map(str, range(len(part.cells))))) for part in parts)
    cells = (column.fill_null("") for column in pa.concat_tables(tables, promote_options="default").columns)
    kept = [
        (name or "", column)
        for name, column in zip_longest(names, cells)
        if column is not None and (name or _is_filled([column]).any())
    ]
    rows = pa.table([column for _, column in kept], names=_distinct([name for name, _ in kept]))
    return Table(file.label, rows, pd.Index(np.concatenate([part.lines for part in parts])), typed=False)


def _distinct(names: Sequence[str]) -> list[str]:
    """A name for every column, and none twice."""
    given: dict[str, None] = {}
    for number, name in enumerate(names, 1):
        name = name or f"column{number}"
        while name in given:
            name = f"{name}_{number}"
        given[name] = None
    return list(given)


def _batch(file: File, rows: dict[int, Sequence[Any]]) -> Batch:
    delimited.check_size(file, list(map(len, rows.values())))
    columns = zip_longest(*rows.values())
    cells = [pa.array(["" if it is None else str(it) for it in each], pa.large_string()) for each in columns]
    return Batch(np.array(list(rows)), np.full(len(rows), len(cells)), cells)


def _sheet(file: File) -> Batch:
    """The first sheet that has more than one column, else the first."""
    import openpyxl

    refuse_options(file, "separator", "encoding")
    with file.open() as content, warnings.catch_warnings(action="ignore"):
        try:
            if sum(part.file_size for part in zipfile.ZipFile(content).infolist()) > most_unpacked(content):
                raise too_large(file.label)
            with closing(openpyxl.load_workbook(content, read_only=True, data_only=True)) as book:
                found: dict[int, tuple[str, Batch]] = {}
                for sheet in book.worksheets:
                    sheet.reset_dimensions()  # some programs record a wrong size
                    rows = enumerate(sheet.iter_rows(values_only=True), 1)
                    batch = _batch(file, {line: row for line, row in rows if row.count(None) < len(row)})
                    width = sum(_is_filled([cells]).any() for cells in batch.cells)
                    found.setdefault(min(width, 2), (sheet.title, batch))
                    if width > 1:
                        break
                title, batch = found[max(found)]
                if len(book.worksheets) > 1:
                    log.info("%s: reading the sheet '%s'.", file.label, title)
                return batch
        except InputError:
            raise
        except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
            raise InputError(f"{file.label} is not a readable xlsx workbook. Save it again.") from error


@contextmanager
def _parquet(file: File) -> Iterator[Any]:
    import pyarrow.parquet as pq

    refuse_options(file, "separator", "header", "encoding")
    with file.open() as content:
        try:
            yield pq.ParquetFile(content)
        except (pa.ArrowException, OSError, UnicodeError) as error:
            raise InputError(f"{file.label} is not a readable Parquet file: {str(error).strip()}") from error


def _json_table(file: File, expected: Expected) -> Table:
    """Objects have named values, and arrays have cells."""
    records = dict(_records(file))
    kind = list if isinstance(next(iter(records.values()), []), list) else dict
    for line, record in records.items():
        if not isinstance(record, kind):
            raise InputError(
                f"{file.label}, line {line}: every row must be an object, or every row an array."
            )
    if kind is list:
        return _gathered(file, *_with_names(file, iter([_batch(file, records)]), expected))
    refuse_options(file, "header")
    names = dict.fromkeys(chain.from_iterable(records.values()))
    delimited.check_size(file, list(map(len, records.values())), len(names))
    columns = [_json_column([record.get(name) for record in records.values()]) for name in names]
    return Table(file.label, pa.table(columns, names=_distinct(list(names))), pd.Index(list(records)))


def _json_column(values: list[Any]) -> pa.Array:
    try:
        return pa.array(values)
    except (pa.ArrowException, OverflowError):  # mixed kinds of value, which only text can hold
        return pa.array(
            [it if isinstance(it, str | None) else json.dumps(it, ensure_ascii=False) for it in values]
        )


def _records(file: File) -> Iterator[tuple[int, Any]]:
    """Each line's value, or each item of a file that is one array. Arrow would make dates of some texts."""
    refuse_options(file, "separator")
    if re.match(r"\s*\[\s*[{\[\]]", file.start()):
        yield from enumerate(_json_value(file.text(), file, 1), 1)
        return
    with file.decoded() as stream:
        yield from ((n, _json_value(line, file, n)) for n, line in enumerate(stream, 1) if not line.isspace())


def _json_value(text: str, file: File, line: int) -> Any:
    try:
        value = json.loads(text.removesuffix("\n"))
        if _SURROGATE.search(text):
            json.dumps(value, ensure_ascii=False).encode()  # refuses half of a surrogate pair
    except json.JSONDecodeError as error:
        raise InputError(f"{file.label}, line {line + error.lineno - 1}: not JSON ({error.msg}).") from None
    except (RecursionError, ValueError):
        raise InputError(
            f"{file.label}, line {line}: a JSON value is too deep, too long or not text."
        ) from None
    return value
