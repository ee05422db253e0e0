"""Users' tables: delimited text, xlsx, Parquet or JSON Lines, from a file or from standard input.

No word is ever read as a missing value. Frames are indexed by line number, for messages.
"""

import logging
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import mode

import pandas as pd

from lexdb.loaders.cells import SAMPLE_ROWS, Cells, read_cells, too_many_cells
from lexdb.loaders.headers import header_place, mostly_numbers, name_key, named_pair, title_rows
from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike

log = logging.getLogger(__name__)

_PLAIN_NUMBER = r"\s*-?(?:0|[1-9]\d{0,14})(?:\.\d+)?(?:[eE][-+]?\d+)?\s*"


def read_table(source: PathLike, names: Sequence[str] = ()) -> pd.DataFrame:
    """A table as text, with '' for an empty cell; '-' is standard input.

    The header is the row that holds all of `names`, in any letter case, else a row that looks like one.
    With no header, the columns are called column1, column2 and so on.
    """
    return _read(source, names).astype("str").fillna("")


def read_typed_table(source: PathLike) -> pd.DataFrame:
    """A table whose columns of plain numbers are numeric. Codes such as 007 stay text."""
    frame = _read(source, ())
    for name in [name for name in frame.columns if frame[name].dtype == "str"]:
        filled = frame[name].where(frame[name].str.strip() != "")
        if filled.notna().any() and filled.dropna().str.fullmatch(_PLAIN_NUMBER).all():
            frame[name] = pd.to_numeric(filled, dtype_backend="numpy_nullable")
    return frame


def read_pairs(
    source: PathLike, columns: tuple[str, str] | None = None
) -> tuple[pd.DataFrame, tuple[str, str]]:
    """A table, and the names of the two columns that hold its pairs.

    `columns` gives them by name or by number, from 1. By default they are the two that are named as a
    pair (word1 and word2), else the first two that hold text. Other columns keep their values and types.
    """
    frame = _read(source, columns or ())
    if frame.shape[1] < 2:
        raise InputError(
            f"{source_name(source)} has only one column. Separate the two of a pair with a tab or a comma."
        )
    first, second = (
        (find_column(frame, name, source) for name in columns) if columns else _pair(frame, source)
    )
    for name in (first, second):
        frame[name] = frame[name].astype("str").str.strip()
    return frame, (first, second)


def find_column(frame: pd.DataFrame, name: str, source: PathLike) -> str:
    """The column that a user means by a name, in any letter case, or by a number."""
    names = list(frame.columns)
    if matches := [each for each in names if each == name] or [
        e for e in names if name_key(e) == name_key(name)
    ]:
        return matches[0]
    if name in map(str, range(1, len(names) + 1)):
        return names[int(name) - 1]
    raise InputError(f"{source_name(source)} has no column '{name}'. Choose from: {', '.join(names)}.")


def holds_numbers(values: pd.Series) -> bool:
    """Whether most of the filled cells at the top of a column are numbers."""
    return mostly_numbers(values.head(SAMPLE_ROWS).dropna().astype("str").str.strip())


def source_name(source: PathLike) -> str:
    return "Standard input" if source == "-" else str(source)


def _read(source: PathLike, names: Sequence[str]) -> pd.DataFrame:
    name = source_name(source)
    try:
        content = sys.stdin.buffer.read() if source == "-" else Path(source).expanduser().read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror}.") from error
    cells = read_cells(content, name)
    frame = cells.rows if cells.named else _under_header(cells, names, name)
    return frame.set_axis(_distinct(list(frame.columns)), axis="columns")


def _under_header(cells: Cells, names: Sequence[str], name: str) -> pd.DataFrame:
    """The rows of the table itself, without titles, empty rows and empty margins."""
    filled = cells.rows.apply(lambda column: column.str.strip() != "")
    if not filled.to_numpy().any():
        raise InputError(f"{name} is empty.")
    rows, filled = cells.rows[filled.any(axis="columns")], filled[filled.any(axis="columns")]
    top = [[cell.strip() for cell in row] for row in rows.head(SAMPLE_ROWS).to_numpy().tolist()]
    header = header_place(top, names)
    start = title_rows(top) if header is None else header
    if start:
        log.info("%s: the table starts at line %d; the text above is left out.", name, rows.index[start])
    if header is not None and not names and not named_pair(top[header]):
        log.info("%s: line %d is taken as the header.", name, rows.index[header])
    if cells.separator in {",", " "}:
        _refuse_split_cells(filled.iloc[start:], header is not None, name, cells.separator)
    table: pd.DataFrame = rows.iloc[start:].drop(columns=rows.columns[~filled.iloc[start:].any()])
    if header is None:
        return table.set_axis([""] * table.shape[1], axis="columns")
    return table.iloc[1:].set_axis([cell.strip() for cell in table.iloc[0]], axis="columns")


def _refuse_split_cells(filled: pd.DataFrame, has_header: bool, name: str, separator: str) -> None:
    """A row that runs past the others has a separator inside a cell, and its columns are out of step."""
    ends = filled.shape[1] - filled.to_numpy()[:, ::-1].argmax(axis=1)
    width = ends[0] if has_header else max(2, mode(ends[:SAMPLE_ROWS].tolist()))
    if (ends > width).any():
        raise too_many_cells(name, filled.index[(ends > width).argmax()], separator)


def _pair(frame: pd.DataFrame, source: PathLike) -> tuple[str, str]:
    textual = [name for name in frame.columns if not holds_numbers(frame[name])]
    textual = [name for name in textual if not re.search(r"\b(id|key)\b", name_key(name))]
    if named := named_pair([name for name in textual if not re.fullmatch(r"column\d+", name)]):
        return named
    sentences = [
        name for name in textual if frame[name].head(SAMPLE_ROWS).astype("str").str.count(" ").mean() > 2
    ]
    first, second = next(each for each in (sentences, textual, list(frame.columns)) if len(each) > 1)[:2]
    if len(textual) > 2:
        log.info(
            "%s: the pairs are in %s and %s; --columns names others.", source_name(source), first, second
        )
    return first, second


def _distinct(names: list[str]) -> list[str]:
    """A name for every column, and none twice."""
    given: list[str] = []
    for number, name in enumerate(names, 1):
        name = name or f"column{number}"
        while name in given:
            name = f"{name}_{number}"
        given.append(name)
    return given
