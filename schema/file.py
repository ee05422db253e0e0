"""Opening a lexdb file."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import duckdb

from lexdb.schema.errors import DatabaseFileError, InputError

REVISION = "0009"
"""The Alembic revision that this lexdb reads and writes."""

STORAGE = {"storage_compatibility_version": "v1.5.0"}
"""The setting under which DuckDB 2 writes files that 1.5 can open."""

GATEWAY = "lexdb://files/"
"""The addresses through which a user's own query reaches the files that it names."""

# DuckDB draws its progress bar on standard output, among the rows.
_PER_CURSOR = "USE lx; SET enable_progress_bar = false"

PathLike = str | os.PathLike[str]


def default_path() -> Path:
    return Path(os.environ.get("LEXDB_PATH") or "lexdb.duckdb")


def literal(text: object) -> str:
    """A SQL string literal, for the few statements that take no parameters."""
    return "'" + str(text).replace("'", "''") + "'"


def identifier(name: str) -> str:
    """A name as SQL, whatever characters it has."""
    return '"' + name.replace('"', '""') + '"'


def connect(
    path: Path, *, spill: Path, read_only: bool = True, may_read: Iterable[Path] = ()
) -> duckdb.DuckDBPyConnection:
    """Attach the file as `lx` to a connection that can reach only it, `spill` and `may_read`.

    The file may hold anyone's SQL, hence the confinement. Attaching to a private in-memory database,
    unlike connecting to the path, sees a file that was replaced while this process had it open.
    """
    if str(path.absolute()).encode(errors="replace").decode() != str(path.absolute()):
        raise DatabaseFileError(
            f"DuckDB cannot open {str(path.absolute())!a}, which is not UTF-8. Rename it."
        )
    connection = duckdb.connect(
        config={
            **STORAGE,
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
            "python_enable_replacements": False,
            "temp_directory": str(spill),
        }
    )
    if limit := os.environ.get("LEXDB_MEMORY_LIMIT"):
        try:
            connection.execute(f"SET memory_limit = {literal(limit + 'B' * limit.strip().isdigit())}")
        except duckdb.Error as error:
            raise InputError(
                f"LEXDB_MEMORY_LIMIT is {limit!a}. Give a size, such as 4GB or 500MB."
            ) from error
    mode = "READ_ONLY" if read_only else "READ_WRITE"
    try:
        connection.execute(f"ATTACH {literal(path)} AS lx (TYPE duckdb, {mode}); {_PER_CURSOR}")
    except duckdb.Error as error:
        connection.close()
        raise DatabaseFileError(_why_unopenable(path, str(error))) from error
    named = [place.absolute() for place in may_read]
    files = ", ".join(literal(place) for place in named if not place.is_dir())
    folders = ", ".join(map(literal, [GATEWAY, *filter(Path.is_dir, named)]))
    connection.execute(
        f"SET allowed_paths = [{files}]; SET allowed_directories = [{folders}];"
        "SET enable_external_access = false"
    )
    return connection


def cursor(connection: duckdb.DuckDBPyConnection) -> duckdb.DuckDBPyConnection:
    """Another line to the same file, for another thread or for temporary tables of its own."""
    return connection.cursor().execute(_PER_CURSOR)


@cache
def parser() -> duckdb.DuckDBPyConnection:
    """A connection for parsing SQL. Take a cursor of it."""
    return duckdb.connect(config={"threads": 1, "enable_external_access": False})


def stamp_of(path: Path) -> tuple[int, int, int] | None:
    """What changes whenever a file does. None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _why_unopenable(path: Path, reason: str) -> str:
    if not path.exists():
        return f"There is no database at {path}. Make one with `lexdb build`, or name another with --db."
    if "Conflicting lock" in reason or "handle conflict" in reason:
        return (
            f"A DuckDB client has {path} open for writing. Close it, or open the file read-only there "
            "(duckdb -readonly), and try again."
        )
    if "WAL does not match" in reason:
        return f"{path}.wal belongs to another file that once had this name. Move it away and try again."
    if "not a valid DuckDB database" in reason or path.is_dir():
        return f"{path} is not a DuckDB database. Name a file that `lexdb build` made."
    if "Permission denied" in reason:
        return f"You have no permission to read {path}."
    return f"{path} is damaged or unreadable; restore it from a copy. DuckDB says: {reason.splitlines()[0]}"


def revision_of(connection: duckdb.DuckDBPyConnection, path: Path) -> str:
    """The revision of an attached file, which is known to be lexdb's and not from a later release."""
    try:
        [(revision,)] = connection.execute("SELECT version_num FROM lx_revision").fetchall()
    except (duckdb.CatalogException, duckdb.BinderException, ValueError):
        raise DatabaseFileError(
            f"{path} is a DuckDB database, but not lexdb's. Name a file that `lexdb build` made."
        ) from None
    except duckdb.Error as error:
        raise DatabaseFileError(_why_unopenable(path, str(error))) from error
    if str(revision) > REVISION:
        raise DatabaseFileError(
            f"{path} was written by a newer lexdb (revision {revision}; this one knows {REVISION}). "
            "Install the newer lexdb to use it."
        )
    return str(revision)


def require_current(connection: duckdb.DuckDBPyConnection, path: Path) -> None:
    if (revision := revision_of(connection, path)) != REVISION:
        raise DatabaseFileError(
            f"{path} is at revision {revision}, and this lexdb needs {REVISION}. "
            f"Run `lexdb upgrade --db {path}`."
        )
