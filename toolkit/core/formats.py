"""Writing rows out: as an aligned table, CSV, JSON, Parquet or a spreadsheet."""

from __future__ import annotations

import csv
import json
import math
import re
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import partial
from typing import IO, TYPE_CHECKING, Any

from lexdb.core.output import Rows
from lexdb.schema.errors import InputError

if TYPE_CHECKING:
    import pandas as pd

# A lone sign and a signed number are harmless; anything else that starts so is a formula to a spreadsheet.
_FORMULA = re.compile(r"^(?![-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?$)(?=\s*[=@+-].)", re.DOTALL)
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_LONGEST_RULE = 60
_SHEET_ROWS, _SHEET_COLUMNS, _CELL_LENGTH, _CELL_DIGITS = 1_048_575, 16_384, 32_767, 15


def write_table(rows: Rows, target: IO[bytes]) -> None:
    """Aligned columns for reading. Plain records need no pandas, which keeps single answers quick."""
    if isinstance(rows, Sequence):
        columns = [(name, [row[name] for row in rows]) for name in (rows[0] if rows else ())]
    else:
        columns = [(str(name), _plain(values)) for name, values in rows.items()]
    lines = zip(*(_aligned(name, values) for name, values in columns), strict=True)
    target.write("".join("  ".join(line).rstrip() + "\n" for line in lines).encode())


def _aligned(name: str, values: list[Any]) -> list[str]:
    cells = [_shown(value) for value in (name, *values)]
    width = max(map(len, cells))
    numeric = all(value is None or isinstance(value, int | float) for value in values)
    cells.insert(1, "-" * min(width, _LONGEST_RULE))
    return [cell.rjust(width) if numeric else cell.ljust(width) for cell in cells]


def _shown(value: Any) -> str:
    if value is None:
        return "NULL"
    if isinstance(value, float):
        return f"{value:.4f}" if value == 0 or abs(value) >= 0.001 else f"{value:.3e}"
    return _CONTROL.sub(" ", str(value))


def write_csv(rows: Rows, target: IO[bytes], separator: str = ",") -> None:
    """CSV in which text that a spreadsheet would run as a formula starts with an apostrophe."""
    frame = _as_frame(rows).rename(columns=lambda name: _FORMULA.sub("'", str(name)))
    has_return = "\r" in "".join(frame.columns)
    for place, kind in enumerate(frame.dtypes):
        if kind.kind == "O":
            texts = frame.iloc[:, place]
            if kind != "str":
                texts = type(texts)(
                    [each if each is None else str(each) for each in _plain(texts)], dtype="str"
                )
            has_return |= bool(texts.str.contains("\r", regex=False).any())
            if texts.str.match(r"\W*[=@+-]").any():
                texts = texts.astype(object).str.replace(_FORMULA, "'", regex=True)
            frame.isetitem(place, texts.array)
    # The csv module quotes only the line end that it writes, though readers take a bare return for one too.
    quoting: Any = csv.QUOTE_NONNUMERIC if has_return else csv.QUOTE_MINIMAL
    frame.to_csv(target, index=False, sep=separator, lineterminator="\n", quoting=quoting)


def write_json(rows: Rows, target: IO[bytes]) -> None:
    """An array of objects."""
    target.write(("[" + ",\n ".join(_json_objects(rows)) + "]\n").encode())


def write_jsonl(rows: Rows, target: IO[bytes]) -> None:
    target.writelines(f"{line}\n".encode() for line in _json_objects(rows))


def _json_objects(rows: Rows) -> Iterator[str]:
    frame = _as_frame(rows)
    encoder = json.JSONEncoder(ensure_ascii=False, default=str)
    for row in zip(*(_plain(values) for _, values in frame.items()), strict=True):
        yield encoder.encode(dict(zip(map(str, frame.columns), map(_finite, row), strict=True)))


def _finite(cell: Any) -> Any:
    """JSON has no infinity; these strings are what JavaScript, Python and DuckDB all parse as one."""
    if isinstance(cell, dict):
        return {str(key): _finite(value) for key, value in cell.items()}
    if isinstance(cell, list):
        return list(map(_finite, cell))
    return json.dumps(cell) if isinstance(cell, float) and not math.isfinite(cell) else cell


def write_parquet(rows: Rows, target: IO[bytes]) -> None:
    frame = _as_frame(rows).rename(columns=str)
    for place, (_, values) in enumerate(frame.items()):
        if values.dtype == object and any(type(each) is int and abs(each) >= 2**63 for each in values):
            frame.isetitem(place, values.map(Decimal, "ignore").array)  # Parquet has no wider integer
    frame.to_parquet(target, index=False)


def write_xlsx(rows: Rows, target: IO[bytes]) -> None:
    import openpyxl
    from openpyxl.cell import WriteOnlyCell

    frame = _as_frame(rows)
    if len(frame) > _SHEET_ROWS or frame.shape[1] > _SHEET_COLUMNS:
        raise InputError(
            f"A spreadsheet holds {_SHEET_ROWS:,} rows of {_SHEET_COLUMNS:,} columns, "
            f"not {len(frame):,} of {frame.shape[1]:,}. Use CSV or Parquet."
        )
    columns = [
        [_for_a_sheet(value, name, row) for row, value in enumerate([str(name), *_plain(values)])]
        for name, values in frame.items()
    ]
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()

    def as_text(value: str) -> Any:
        cell = WriteOnlyCell(sheet, value)
        cell.data_type = "s"  # and so never a formula
        return cell

    for row in zip(*columns, strict=True):
        sheet.append([as_text(value) if isinstance(value, str) else value for value in row])
    book.save(target)


def _for_a_sheet(value: Any, column: object, row: int) -> Any:
    """A number that a spreadsheet holds as it is, else text."""
    if isinstance(value, float) and math.isfinite(value):
        return value
    if value is None or (isinstance(value, int) and abs(value) < 10**_CELL_DIGITS):
        return value
    text = str(value)
    if found := _NOT_XML.search(text):
        fault = f"the character U+{ord(found[0]):04X}"
    elif len(text.encode("utf-16-le")) > 2 * _CELL_LENGTH:
        fault = f"over {_CELL_LENGTH:,} characters"
    else:
        return text
    raise InputError(
        f"Row {row} of {column!r} has {fault}, which a spreadsheet cannot hold. Use CSV or Parquet."
    )


def _as_frame(rows: Rows) -> pd.DataFrame:
    import pandas as pd

    return rows if isinstance(rows, pd.DataFrame) else pd.DataFrame(list(rows))


def _plain(values: pd.Series) -> list[Any]:
    """Python's own values, with None for whatever is missing."""
    cells = zip(values.tolist(), values.isna().to_numpy(), strict=True)
    return [None if missing else _unwrapped(cell) for cell, missing in cells]


def _unwrapped(cell: Any) -> Any:
    """A value with lists in place of NumPy's arrays, and bytes as DuckDB writes them, at any depth."""
    if isinstance(cell, str | int | float):
        return cell
    if isinstance(cell, bytes | bytearray):
        return re.sub(rb"[^ -\[\]-~]", lambda byte: b"\\x%02X" % ord(byte[0]), cell).decode()
    if isinstance(cell, Decimal):
        return format(cell, "f") if cell.as_tuple().exponent else int(cell)
    cell = cell.tolist() if hasattr(cell, "tolist") else cell
    if isinstance(cell, dict):
        return {key: _unwrapped(value) for key, value in cell.items()}
    return list(map(_unwrapped, cell)) if isinstance(cell, list) else cell


WRITERS: dict[str, Callable[[Rows, IO[bytes]], None]] = {
    "table": write_table,
    "csv": write_csv,
    "tsv": partial(write_csv, separator="\t"),
    "json": write_json,
    "jsonl": write_jsonl,
    "parquet": write_parquet,
    "xlsx": write_xlsx,
}
