"""The cells of a table file, whatever its format. `tables` decides what they mean."""

import csv
import io
import json
import re
import warnings
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from typing import Any

import pandas as pd
import pyarrow as pa

from lexdb.schema.errors import InputError

MAX_COLUMNS = 1_000
SAMPLE_ROWS = 200

# In order of trust: commas and spaces also turn up inside cells.
_SEPARATORS = "\t;|,"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?$', re.MULTILINE)
_JSON_START = re.compile(r'\A\s*(\[\s*){1,2}"|^\s*\[?\s*\{\s*"[^"]*"\s*:', re.MULTILINE)
_STRAY_QUOTE = re.compile(r'"(?<![^\t\n]")(?!(?:[^"\t]|"")*+" *(?:[\t\n]|\Z))')


@dataclass(frozen=True)
class Cells:
    """Rows indexed by line number. Unless the format names its columns, a header is still among them."""

    rows: pd.DataFrame
    named: bool = False
    separator: str | None = None


def read_cells(content: bytes, name: str) -> Cells:
    """The format is told from the content, since standard input has no file name."""
    if content.startswith(b"PAR1") and content.endswith(b"PAR1"):
        return _parquet(content, name)
    if content.startswith(b"PK\x03\x04"):
        return _workbook(content, name)
    text = decoded_text(content, name)
    if _JSON_START.search(text[:2000]):
        return _json(text, name)
    return _delimited(text, name)


def decoded_text(content: bytes, name: str) -> str:
    """UTF-8 without its byte-order mark, with every kind of line end as a newline."""
    remedy = "Save it as CSV UTF-8, xlsx, Parquet or JSON Lines."
    if b"\0" in content:
        raise InputError(f"{name} is not UTF-8 text, nor a whole xlsx or Parquet file. {remedy}")
    try:
        return io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"{name}, line {line}: not UTF-8 text. {remedy}") from None


def _numbered(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.set_axis(pd.RangeIndex(1, len(rows) + 1))


def _parquet(content: bytes, name: str) -> Cells:
    import pyarrow.parquet as pq

    try:
        table = pq.ParquetFile(pa.BufferReader(content)).read()
        rows = table.to_pandas(ignore_metadata=True, integer_object_nulls=True)
    except (pa.ArrowException, OSError, ValueError) as error:
        raise InputError(f"{name} is not a readable Parquet file: {error}") from error
    return Cells(_numbered(rows.drop(columns="__index_level_0__", errors="ignore")), named=True)


def _workbook(content: bytes, name: str) -> Cells:
    """The first sheet that has more than one column."""
    try:
        with warnings.catch_warnings(action="ignore"), pd.ExcelFile(io.BytesIO(content), "openpyxl") as book:
            for sheet in book.sheet_names:
                rows = book.parse(sheet, header=None, dtype=str, na_filter=False)
                if rows.shape[1] > 1:
                    return Cells(_numbered(rows))
            return Cells(_numbered(book.parse(0, header=None, dtype=str, na_filter=False)))
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise InputError(f"{name} is not a readable xlsx workbook. Save it as xlsx or CSV.") from error


def _json(text: str, name: str) -> Cells:
    """One value a line, or one array of them. A value is an object, or an array of cells."""
    if re.match(r"\s*\[\s*[{\[]", text):
        records = dict(enumerate(_json_value(text, name, 1), 1))
    else:
        lines = enumerate(text.split("\n"), 1)
        records = {number: _json_value(line, name, number) for number, line in lines if line.strip()}
    kind = type(next(iter(records.values())))
    for number, record in records.items():
        if not isinstance(record, kind):
            raise InputError(f"{name}, row {number}: not the same kind of JSON value as the first row.")
    _check_width(
        len(set().union(*records.values())) if kind is dict else max(map(len, records.values())), name
    )
    rows = pd.DataFrame(list(records.values()), index=list(records), dtype=object)
    if kind is dict:
        return Cells(rows.apply(_one_type), named=True)
    return Cells(rows.astype("str").fillna(""))


def _one_type(values: pd.Series) -> pd.Series:
    """A column that mixes kinds of value becomes text, which every output format can hold."""
    return values.astype("str") if values.dropna().map(type).nunique() > 1 else values


def _json_value(text: str, name: str, first_line: int) -> Any:
    try:
        value = json.loads(text)
        if "\\ud" in text.lower():
            json.dumps(value, ensure_ascii=False).encode()  # refuses half of a surrogate pair
    except json.JSONDecodeError as error:
        raise InputError(f"{name}, line {first_line + error.lineno - 1}: not JSON ({error.msg}).") from None
    except (RecursionError, ValueError):
        raise InputError(
            f"{name}, line {first_line}: a JSON value is too deep, too long or not text."
        ) from None
    return value


def _delimited(text: str, name: str) -> Cells:
    if hint := _EXCEL_HINT.match(text):
        text = text[hint.end() :]
    sample = [line for line in text[:1_000_000].split("\n")[:SAMPLE_ROWS] if line.strip()]
    separator = hint[1] if hint and hint[1] in _SEPARATORS else _separator(sample)
    # Tab-separated text is often written with no quoting, and then a cell may well start with a quote.
    quoted = separator != "\t" or not _STRAY_QUOTE.search(text)
    if separator == "\t":
        width = 1 + max(line.count("\t") for line in text.split("\n"))
    else:
        width = max(_widths(sample, separator), default=1)
    _check_width(width, name)
    try:
        rows = pd.read_csv(
            io.StringIO(separator.join("x" * width) + "\n" + text),  # the first row sets the width
            sep=r"\s+" if separator == " " else separator,
            header=None,
            dtype="str",
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=separator != "\t",
            quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        )
    except pd.errors.ParserError as error:
        raise _explained(str(error), name, separator) from error
    return Cells(rows.iloc[1:].fillna(""), separator=separator)


def _separator(sample: list[str]) -> str:
    """The separator that splits the most lines alike; failing that, spaces."""

    def agreeing_lines(separator: str) -> int:
        return max(Counter(width for width in _widths(sample, separator) if width > 1).values(), default=0)

    def splits_most(separator: str) -> bool:
        return 2 * sum(width > 1 for width in _widths(sample, separator)) > len(sample)

    if splits_most("\t"):
        return "\t"
    best = max(_SEPARATORS, key=agreeing_lines)
    return best if splits_most(best) or agreeing_lines(best) >= agreeing_lines(" ") / 2 else " "


def _widths(sample: list[str], separator: str) -> list[int]:
    bare = re.sub(rf'(?<![^\n {re.escape(separator)}])"(?:[^"\t]|"")*+"', "x", "\n".join(sample))
    lines = islice(bare.split("\n"), len(sample))
    return [len(line.split(None if separator == " " else separator)) for line in lines]


def _check_width(width: int, name: str) -> None:
    if width > MAX_COLUMNS:
        raise InputError(
            f"{name} has {width:,} columns, and the limit is {MAX_COLUMNS:,}. Put a row on each line."
        )


def _explained(reason: str, name: str, separator: str) -> InputError:
    if found := re.search(r"fields in line (\d+)", reason):
        return too_many_cells(name, int(found[1]) - 1, separator)
    if found := re.search(r"EOF inside string starting at row (\d+)", reason):
        return InputError(
            f'{name}, line {found[1]}: a quote is never closed. Inside quotes, write one as "".'
        )
    return InputError(f"{name} is not a readable table: {reason.strip()}")


def too_many_cells(name: str, line: int, separator: str) -> InputError:
    return InputError(
        f"{name}, line {line}: more cells than the other rows have. "
        f"Put double quotes around a cell that holds {separator!r}."
    )
