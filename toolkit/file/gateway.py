"""The file system through which a user's statement reaches the files that it names.

A name such as ../data/*.csv has the address lexdb://files/KEY/HEX/data/*.csv. KEY is random, so no other SQL
can guess it. HEX spells the name's start, '../', which DuckDB would otherwise resolve.
"""

import glob
import io
import mmap
import os
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import IO, Any, ClassVar, Self

import duckdb
from fsspec import AbstractFileSystem

from lexdb.core.output import replacement
from lexdb.schema.file import GATEWAY

_ADDRESS = rf"{GATEWAY}\w+/x((?:[0-9a-f]{{2}})*)/"

_registering = threading.Lock()


class Gateway(AbstractFileSystem):  # type: ignore[misc]
    protocol = GATEWAY.partition(":")[0]
    _matches: ClassVar[dict[str, list[str]]] = {}
    _readable: ClassVar[dict[str, Path | bytes]] = {}
    _writable: ClassVar[dict[str, Path]] = {}

    @classmethod
    def of(cls, connection: duckdb.DuckDBPyConnection) -> Self:
        with _registering:
            if not connection.filesystem_is_registered(cls.protocol):
                connection.register_filesystem(cls())
        return cls()

    @staticmethod
    def with_names(message: str) -> str:
        """A message with names in place of addresses."""
        return re.sub(_ADDRESS, lambda found: bytes.fromhex(found[1]).decode(), message)

    @staticmethod
    def name_in_sql(address: str) -> str:
        """The expression for the name that an address stands for."""
        start = f"decode(unhex(regexp_extract({address}, '{_ADDRESS}', 1)))"
        return f"{start} || regexp_replace({address}, '{_ADDRESS}', '')"

    @contextmanager
    def readable(self, name: str, *, lasting: bool) -> Iterator[str]:
        """Yield the address of a file, or of a pattern with the files that match it now."""
        key, name = os.urandom(16).hex(), os.path.expanduser(name)  # noqa: PTH111 (Path would drop a './')
        found = [name] if Path(name).exists() else glob.glob(name, recursive=True, include_hidden=True)  # noqa: PTH207
        files = {
            _address(key, each): Path(each).absolute() for each in sorted(found) if not Path(each).is_dir()
        }
        self._matches[_address(key, name)] = list(files)
        files |= {f"{address}.wal": log for address, file in files.items() if (log := _log_of(file))}
        self._readable.update({address: _mappable(file) for address, file in files.items()})
        try:
            yield _address(key, name)
        finally:
            if not lasting:
                del self._matches[_address(key, name)]
                for address in files:
                    del self._readable[address]

    @contextmanager
    def writable(self, name: str) -> Iterator[str]:
        """Yield the address of a draft, which replaces the file if the block succeeds."""
        address = _address(os.urandom(16).hex(), name)
        with replacement(Path(name).expanduser()) as self._writable[address]:
            try:
                yield address
            finally:
                del self._writable[address]

    @classmethod
    def _strip_protocol(cls, path: str) -> str:
        return path

    def glob(self, path: str, **_: Any) -> list[str]:
        return self._matches.get(path, [path] * (path in self._readable))

    def info(self, path: str, **_: Any) -> dict[str, Any]:
        if (file := self._readable.get(path)) is None:
            raise FileNotFoundError(path)
        return {
            "name": path,
            "type": "file",
            "size": len(file) if isinstance(file, bytes) else file.stat().st_size,
        }

    def modified(self, path: str) -> datetime:
        file = self._readable[path]
        return datetime.now() if isinstance(file, bytes) else datetime.fromtimestamp(file.stat().st_mtime)

    def mkdir(self, path: str, **_: Any) -> None:
        raise PermissionError("COPY writes one file here. Use a DuckDB client to write a folder of them.")

    def _open(self, path: str, mode: str = "rb", **_: Any) -> IO[bytes] | mmap.mmap:
        if mode == "wb" and path in self._writable:
            return self._writable[path].open("wb")
        if mode != "rb":
            raise PermissionError("Only COPY can write a file. Attach a database with (READ_ONLY).")
        if (file := self._readable.get(path)) is None:
            raise FileNotFoundError(f"There is no file {self.with_names(path)}.")
        if isinstance(file, bytes):
            return io.BytesIO(file)
        # DuckDB's threads share a handle, and only the GIL keeps each seek with its read. A file object
        # would release it in between; a memory map does not.
        with file.open("rb") as opened:
            return mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ)


def _address(key: str, name: str) -> str:
    start, rest = re.fullmatch(r"(.*\.\./|[./]*/|)(.*)", name, re.DOTALL).groups()  # type: ignore[union-attr]
    return f"{GATEWAY}{key}/x{start.encode().hex()}/{rest}"


def _mappable(file: Path) -> Path | bytes:
    """A file, or else the content of an empty one or of a pipe, which DuckDB could not read twice."""
    return file if file.is_file() and file.stat().st_size else file.read_bytes()


def _log_of(file: Path) -> Path | None:
    """A database's latest changes may be in a log beside it."""
    log = Path(f"{file}.wal")
    return log if file.suffix.lower() in {".duckdb", ".db"} and log.is_file() else None
