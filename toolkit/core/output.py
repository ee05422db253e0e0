"""Writing rows out: as an aligned table, CSV, JSON, Parquet or a spreadsheet."""

from __future__ import annotations

import bz2
import csv
import gzip
import json
import lzma
import math
import re
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, TypeAlias

from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike
from lexdb.schema.stopping import private_folder, stoppable

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

Rows: TypeAlias = "pd.DataFrame | Sequence[Mapping[str, Any]]"

# A lone sign and a signed number are harmless; anything else that starts so is a formula to a spreadsheet.
_FORMULA = re.compile(r"^(?![-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?$)(?=\s*[=@+-].)", re.DOTALL)
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_LONGEST_RULE = 60
_SHEET_ROWS, _SHEET_COLUMNS, _CELL_LENGTH, _CELL_DIGITS = 1_048_575, 16_384, 32_767, 15
_PICTURES = ("png", "svg", "pdf")
_COMPRESSIONS: dict[str, Callable[..., Any]] = {
    ".gz": partial(gzip.open, compresslevel=6),  # gzip's own default, and several times faster than Python's
    ".xz": lzma.open,
    ".bz2": bz2.open,
}
_ARCHIVES = {
    "7z",
    "br",
    "bz2",
    "gz",
    "lz4",
    "lzma",
    "rar",
    "tar",
    "tbz2",
    "tgz",
    "txz",
    "xz",
    "z",
    "zip",
    "zst",
}
_FORMATS = re.findall(
    r"\w+",
    "arpa arrow csv db doc docx duckdb feather gif htm html jpeg jpg json jsonl md mtx ndjson npy npz ods "
    "parquet pdf pickle pkl png rds rtf sqlite svg tex toml tsv xls xlsx xml yaml yml",
)


@contextmanager
def whole_file(path: PathLike, *formats: str) -> Iterator[Path]:
    """Yield a path whose content replaces `path` if the block succeeds, so no half file is ever left.

    Write to it plainly: it is compressed afterwards if `path` ends in .gz, .xz or .bz2. `formats` are the
    endings that are true of what you write, such as "xml". A name that promises another format is refused.
    """
    check_target(path, *formats)
    path = Path(path).expanduser()
    with replacement(path) as draft:
        if not (compression := _COMPRESSIONS.get(path.suffix.lower())):
            yield draft
            return
        with private_folder(path.resolve().parent) as folder:
            yield folder / "plain"
            with (folder / "plain").open("rb") as source, compression(draft, "wb") as target:
                shutil.copyfileobj(source, target)


@contextmanager
def replacement(path: Path) -> Iterator[Path]:
    """`whole_file`, whatever the name's ending."""
    _check_place(path)
    if path.exists() and not path.is_file():  # a pipe or a device
        yield path
        return
    path = path.resolve()
    with stoppable(), private_folder(path.parent) as folder:
        draft = folder / path.name
        yield draft
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)


def check_target(path: PathLike, *formats: str) -> None:
    """Refuse what `whole_file` would. Call it before long work."""
    path = Path(path).expanduser()
    _check_place(path)
    ending = format_of(path)
    if ending in _ARCHIVES:
        raise InputError(f"Cannot write {path}: lexdb compresses only to {', '.join(_COMPRESSIONS)}.")
    if formats and ending in _FORMATS and ending not in formats:
        raise InputError(f"{path} would not hold what its ending says. End it in .{', .'.join(formats)}.")


def _check_place(path: Path) -> None:
    if path.is_dir():
        raise InputError(f"Cannot write {path}: it is a folder.")
    if not (folder := path.resolve().parent).is_dir():
        raise InputError(f"Cannot write {path}: there is no folder {folder}.")
    if path.is_file():
        with path.open("rb") as existing:
            if existing.read(12)[8:] == b"DUCK":
                raise InputError(f"{path} is a database and will not be overwritten. Name another file.")


def format_of(path: PathLike) -> str:
    """A name's ending, apart from that of its compression: 'csv' for hits.CSV.gz."""
    name = Path(Path(path).name.lower())
    return (name.with_suffix("") if name.suffix in _COMPRESSIONS else name).suffix.lstrip(".")


def picture_format(path: PathLike) -> str:
    """The format that a file's ending asks for. Call it before long work, to refuse a bad name early."""
    ending = Path(path).suffix.lower().lstrip(".")
    if ending not in _PICTURES:
        raise InputError(f"Cannot draw to {path}. End its name in one of: .{', .'.join(_PICTURES)}.")
    return ending


def save_figure(figure: Figure, path: PathLike, dpi: int = 150) -> None:
    with whole_file(path) as draft:
        figure.savefig(draft, format=picture_format(path), dpi=dpi)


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


def write_tsv(rows: Rows, target: IO[bytes]) -> None:
    write_csv(rows, target, "\t")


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


WRITERS = {
    "table": write_table,
    "csv": write_csv,
    "tsv": write_tsv,
    "json": write_json,
    "jsonl": write_jsonl,
    "parquet": write_parquet,
    "xlsx": write_xlsx,
}
