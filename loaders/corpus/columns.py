"""A column of texts in CSV, JSON Lines or Parquet, read as a stream. Each row is a document."""

import csv
import json
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, TextIO

import pyarrow as pa
import pyarrow.parquet as pq

from lexdb.loaders.corpus.files import File
from lexdb.loaders.corpus.text import MAX_LINE, Reading, Text, decoded, document
from lexdb.schema.errors import InputError

_SEPARATORS = ",\t;|"
_TITLE_ROWS = 30
# A cell whose opening quotation mark is closed before its end, as in: "Yes," he said.
_UNQUOTED = re.compile(r'"(?:[^"]|"")*+"[^"]')


def read_csv(file: File, reading: Reading) -> Iterator[Text]:
    csv.field_size_limit(MAX_LINE)
    with decoded(file, reading.encoding) as stream:
        for line, cell in _cells(stream, file, reading.column or "text"):
            yield from _texts(file, line, cell, reading)


def read_json_lines(file: File, reading: Reading) -> Iterator[Text]:
    with decoded(file, reading.encoding) as stream:
        for number, where, record in _records(stream, file):
            if not isinstance(record, dict):
                raise InputError(
                    f"{where}: not a JSON object. Give one object a line, or one array of objects."
                )
            yield from _texts(
                file, number, record[column_named(list(record), reading.column, where)], reading
            )


def read_parquet(file: File, reading: Reading) -> Iterator[Text]:
    try:
        table = pq.ParquetFile(file.content)
        column = column_named(table.schema_arrow.names, reading.column, file.label)
        batches = table.iter_batches(1024, columns=[column])
        for row, cell in enumerate(chain.from_iterable(batch[0].to_pylist() for batch in batches), 1):
            yield from _texts(file, row, cell, reading)
    except (pa.ArrowException, OSError, UnicodeError) as error:
        raise InputError(f"{file.label} is not a whole Parquet file ({str(error).strip()}).") from error


def column_named(names: Sequence[str], wanted: str | None, where: str) -> str:
    wanted = wanted or "text"
    if found := [wanted] if wanted in names else _alike(names, wanted):
        return found[0]
    if not names:
        raise InputError(f"{where} is empty.")
    choices = ", ".join(name[:40] for name in names[:20])
    raise InputError(f"{where} has no column '{wanted}'. Name one with --column: {choices}.")


def cell_texts(name: str, cell: object, where: str, *, tokenized: bool) -> Iterable[Text]:
    """The document in a cell, which holds a text, a list of words, a list of such lists, or nothing."""
    if isinstance(cell, str):
        return document(name, cell, tokenized=tokenized)
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):
        return ()
    if isinstance(cell, list | tuple):
        sentences = cell if all(isinstance(each, list | tuple) for each in cell) else [cell]
        if all(isinstance(word, str) for words in sentences for word in words):
            lines = (" ".join("_".join(word.split()) for word in words) for words in sentences)
            return document(name, "\n".join(lines), tokenized=True)
    raise InputError(f"{where}: expected text or a list of words, but found {type(cell).__name__}.")


def _texts(file: File, row: int, cell: object, reading: Reading) -> Iterable[Text]:
    return cell_texts(f"{file.name}:{row}", cell, f"{file.label}, row {row}", tokenized=reading.tokenized)


def _alike(names: Sequence[str], wanted: str) -> list[str]:
    return [name for name in names if name.strip().casefold() == wanted.casefold()]


def _records(stream: TextIO, file: File) -> Iterator[tuple[int, str, object]]:
    """Each line's value, or each item of a file that is one array, with its number and its place."""
    lines = ((number, line) for number, line in enumerate(stream, 1) if not line.isspace())
    for place, (number, line) in enumerate(lines):
        if place == 0 and line.lstrip().startswith("["):
            items = enumerate(_parsed(line + stream.read()) or [None], 1)
            yield from ((item, f"{file.label}, item {item}", record) for item, record in items)
        else:
            yield number, f"{file.label}, line {number}", _parsed(line)


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _cells(stream: TextIO, file: File, column: str) -> Iterator[tuple[int, str]]:
    """Each cell of the column, with the line on which its row starts."""
    top = list(islice(stream, _TITLE_ROWS))
    above, separator, names = _header(top, column, "\t" if file.ending == ".tsv" else ",")
    place = names.index(column_named(names, column, file.label))
    lines = chain(top[above:], stream)
    rows = _tabbed(lines) if separator == "\t" else csv.reader(lines, delimiter=separator, strict=True)
    line = above + 1
    try:
        for row in rows:
            if any(row[len(names) :]):
                raise csv.Error("more cells than the header has")
            if place < len(row):
                yield line, row[place]
            line += 1 + sum(cell.count("\n") for cell in row)
    except csv.Error as error:
        raise InputError(
            f"{file.label}, line {line}: {error}. Put each text in double quotes, and double those within it."
        ) from None


def _tabbed(lines: Iterator[str]) -> Iterator[list[str]]:
    """Rows of a file with tabs, in which a quotation mark may open a cell or may just be text."""
    for line in lines:
        cells = line.rstrip("\n").split("\t")
        if all(not cell.startswith('"') or _UNQUOTED.match(cell) for cell in cells):
            yield cells
        else:
            yield next(csv.reader(chain([line], lines), delimiter="\t", strict=True))


def _header(top: list[str], column: str, usual: str) -> tuple[int, str, list[str]]:
    """The header's line number, separator and names: the first row that has the column, else the first."""
    rows = [
        (number, separator, next(csv.reader([line], delimiter=separator)))
        for number, line in enumerate(top, 1)
        if not line.isspace()
        for separator in usual + _SEPARATORS
    ]
    named = (row for row in rows if _alike(row[2], column))
    first = rows[: 1 + len(_SEPARATORS)]
    return next(named, max(first, key=lambda row: len(row[2]), default=(0, usual, [])))
