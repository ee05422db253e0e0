"""Writing a file whole or not at all, as what the ending of its name says."""

from __future__ import annotations

import bz2
import gzip
import lzma
import re
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from lexdb.schema.errors import InputError
from lexdb.schema.file import PathLike
from lexdb.schema.stopping import private_folder, stoppable

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

Rows: TypeAlias = "pd.DataFrame | Sequence[Mapping[str, Any]]"
"""What a command gives to be written out."""

_PICTURES = ("png", "svg", "pdf")
_COMPRESSIONS: dict[str, Callable[..., Any]] = {
    ".gz": partial(gzip.open, compresslevel=6),  # gzip's own default, and several times faster than Python's
    ".xz": lzma.open,
    ".bz2": bz2.open,
}
_ARCHIVE = re.compile("7z|br|bz2|gz|lz4|lzma|rar|tar|tbz2|tgz|txz|xz|z|zip|zst")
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
    if _ARCHIVE.fullmatch(ending):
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
