"""The path that every write takes."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import duckdb

from lexdb.migrations import migrate
from lexdb.queries import Session
from lexdb.queries.cascade import delete_where, names_where
from lexdb.queries.copying import copy_database
from lexdb.queries.engine_errors import translated_errors
from lexdb.queries.install import install
from lexdb.schema.errors import DatabaseFileError, InputError
from lexdb.schema.file import REVISION, PathLike, connect, literal, require_current, revision_of
from lexdb.schema.replace import replacing

log = logging.getLogger(__name__)


class Writer(Session):
    """A session on the draft. `scratch` is a folder that SQL may use, removed when the write ends.

    `revision` is the one that the file had before. Set `wasteful` after deleting much, to have it compacted.
    """

    def __init__(self, connection: duckdb.DuckDBPyConnection, scratch: Path, revision: str) -> None:
        super().__init__(connection)
        self.scratch = scratch
        self.revision = revision
        self.wasteful = False

    def names(self, table: str, **within: object) -> list[str]:
        """The names in a table of lexicons, corpora or models, in the rows that have the values `within`."""
        return names_where(self, table, **within)

    def claim(self, table: str, name: str, *, replace: bool, **within: object) -> None:
        """Make a name free in that table, dropping what has it only if the user asked for that."""
        if not name.strip():
            raise InputError("A name cannot be empty.")
        if name in self.names(table, **within):
            if not replace:
                raise InputError(f"The name '{name}' is in use. Choose another, or pass --replace.")
            self.drop(table, name, **within)

    def drop(self, table: str, name: str, **within: object) -> None:
        """Delete a named thing and all that belongs to it."""
        delete_where(self, table, name=name, **within)
        self.wasteful = True


@contextmanager
def writing(
    path: PathLike, *, create: bool = True, upgrade: bool = False, may_read: Iterable[Path] = ()
) -> Iterator[Writer]:
    """Yield a writer whose work replaces the file if the block succeeds.

    Its SQL can reach only the scratch folder and the files and folders in `may_read`.
    """
    path = Path(path).expanduser()
    if not create and not path.exists():
        raise DatabaseFileError(f"There is no database at {path}. Make one with `lexdb build`.")
    with replacing(path) as draft, translated_errors():
        scratch, spill = draft.with_name("scratch"), draft.with_name("spill")
        scratch.mkdir()
        revision = REVISION
        if upgrade:
            with closing(connect(draft, spill=spill)) as connection:
                revision = revision_of(connection, path)
        if revision != REVISION or not draft.exists():
            migrate(draft)
        with closing(
            connect(draft, spill=spill, read_only=False, may_read=[scratch, *may_read])
        ) as connection:
            require_current(connection, path)
            writer = Writer(connection, scratch, revision)
            writer.run("file/build/write_once")
            install(writer, force=upgrade)
            yield writer
            connection.execute("CHECKPOINT lx")
            compact = _compacted(writer) if writer.wasteful else None
        if compact:
            compact.replace(draft)


def _compacted(writer: Writer) -> Path:
    """A copy without deleted rows, which would take up room and could still be read from the file."""
    log.info("Compacting the file")
    copy = writer.scratch / "compact.duckdb"
    writer.connection.execute(f"ATTACH {literal(copy)} AS lx_compact")
    copy_database(writer, "lx_compact")
    return copy
