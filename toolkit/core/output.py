"""Writing rows out: as an aligned table, CSV, JSON, Parquet or a spreadsheet."""

from __future__ import annotations

import bz2
import gzip
import json
import lzma
import math
import re
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, TYPE_CHECKING, Any, TypeAlias

from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

Rows: TypeAlias = "pd.DataFrame | Sequence[Mapping[str, Any]]"

# A lone sign and a signed number are harmless; anything else that starts so is a formula to a spreadsheet.
_FORMULA = r"^(?![-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?$)(?=\s*[=@+-].)"
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_LONGEST_RULE = 60
_SHEET_ROWS = 1_048_575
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
    path = Path(path).expanduser()
    if path.exists() and not path.is_file() and not path.is_dir():  # a pipe or a device
        yield path
        return
    check_target(path, *formats)
    compression = _COMPRESSIONS.get(path.suffix.lower())
    path = path.resolve()
    with TemporaryDirectory(prefix=".lexdb-", dir=path.parent) as folder:
        draft = Path(folder, path.name)
        yield draft
        if compression:
            plain = draft.rename(Path(folder, "plain"))
            with plain.open("rb") as source, compression(draft, "wb") as target:
                shutil.copyfileobj(source, target)
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)


def check_target(path: PathLike, *formats: str) -> None:
    """Refuse what `whole_file` would. Call it before long work."""
    path = Path(path).expanduser()
    ending = format_of(path)
    if ending in _ARCHIVES:
        raise InputError(f"Cannot write {path}: lexdb compresses only to {', '.join(_COMPRESSIONS)}.")
    if formats and ending in _FORMATS and ending not in formats:
        raise InputError(f"{path} would not hold what its ending says. End it in .{', .'.join(formats)}.")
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
    frame = _as_frame(rows).rename(columns=lambda name: re.sub(_FORMULA, "'", str(name)))
    for place, kind in enumerate(frame.dtypes):
        if kind.kind == "O":
            texts = frame.iloc[:, place].astype("str")
            suspect = texts.str.match(r"\s*[=@+-]").fillna(False)
            if suspect.any():
                guarded = texts.astype(object).str.replace(_FORMULA, "'", regex=True, flags=re.DOTALL)
                frame.isetitem(place, guarded.array)
    frame.to_csv(target, index=False, sep=separator, lineterminator="\n")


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
        # JSON has no infinity; this string is what JavaScript, Python and DuckDB all parse as one.
        cells = (json.dumps(cell) if isinstance(cell, float) and math.isinf(cell) else cell for cell in row)
        yield encoder.encode(dict(zip(map(str, frame.columns), cells, strict=True)))


def write_parquet(rows: Rows, target: IO[bytes]) -> None:
    _as_frame(rows).rename(columns=str).to_parquet(target, index=False)


def write_xlsx(rows: Rows, target: IO[bytes]) -> None:
    import openpyxl
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    frame = _as_frame(rows)
    if len(frame) > _SHEET_ROWS:
        raise InputError(f"A spreadsheet holds {_SHEET_ROWS:,} rows, not {len(frame):,}. Use CSV or Parquet.")
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()

    def cell(value: Any) -> Any:
        if value is None or (isinstance(value, int | float) and math.isfinite(value)):
            return value
        text = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub(" ", str(value)))
        text.data_type = "s"
        return text

    sheet.append([cell(name) for name in frame.columns])
    for row in zip(*(_plain(values) for _, values in frame.items()), strict=True):
        sheet.append([cell(value) for value in row])
    book.save(target)


def _as_frame(rows: Rows) -> pd.DataFrame:
    import pandas as pd

    return rows if isinstance(rows, pd.DataFrame) else pd.DataFrame(list(rows))


def _plain(values: pd.Series) -> list[Any]:
    """Python's own values, with None for whatever is missing."""
    cells = zip(values.tolist(), values.isna().to_numpy(), strict=True)
    return [None if missing else _unwrapped(cell) for cell, missing in cells]


def _unwrapped(cell: Any) -> Any:
    """A value with lists in place of NumPy's arrays, at any depth."""
    if isinstance(cell, str | int | float):
        return cell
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
