"""Compressed files and archives, for every reader that accepts them."""

import bz2
import gzip
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import PurePosixPath
from typing import IO, Any

from lexdb.schema.errors import InputError

COMPRESSIONS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
SHORT_ENDINGS = {".tgz": ".tar.gz", ".tbz2": ".tar.bz2", ".txz": ".tar.xz"}
# zipfile raises RuntimeError for a password, and its subclass NotImplementedError for an unknown method.
_DAMAGE = (OSError, EOFError, zlib.error, lzma.LZMAError, tarfile.TarError, zipfile.BadZipFile, RuntimeError)


def zip_members(content: IO[bytes]) -> Mapping[str, Callable[[], Any]]:
    archive = zipfile.ZipFile(content)
    return {each.filename: partial(archive.open, each) for each in archive.infolist() if not each.is_dir()}


def tar_members(content: IO[bytes]) -> Mapping[str, Callable[[], Any]]:
    archive = tarfile.TarFile(fileobj=content)
    members = {each.name: partial(archive.extractfile, each) for each in archive if each.isfile()}
    # tarfile takes a missing or damaged header for the end, where a whole archive has a block of zeros.
    content.seek(archive.offset)
    if content.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
        raise tarfile.ReadError("the archive is cut short")
    return members


def is_visible(name: str) -> bool:
    """False for what file managers and version control leave beside the data."""
    parts = [part for part in PurePosixPath(name).parts if part != ".."]
    return not any(part.startswith(".") or part in {"__MACOSX", "Thumbs.db", "desktop.ini"} for part in parts)


@contextmanager
def reporting_damage(label: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        if isinstance(error, OSError) and error.errno:
            raise InputError(f"Cannot read {label}: {error.strerror}.") from error
        raise InputError(f"{label} is a broken archive ({error}). Fetch or pack it again.") from error
