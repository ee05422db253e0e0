"""The path that every write takes."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import duckdb
import sqlalchemy as sa

from lexdb.migrations import migrate
from lexdb.queries import Session
from lexdb.queries.cascade import delete_named, execute
from lexdb.queries.install import install
from lexdb.queries.session import translated_errors
from lexdb.schema.errors import DatabaseFileError, InputError
from lexdb.schema.file import PathLike, connect, require_current
from lexdb.schema.replace import replacing
from lexdb.schema.tables import metadata


class Writer(Session):
    """A session on the draft. `scratch` is a folder that SQL may use, removed when the write ends."""

    def __init__(self, connection: duckdb.DuckDBPyConnection, scratch: Path) -> None:
        super().__init__(connection)
        self.scratch = scratch

    def names(self, table: str) -> list[str]:
        """The names in a table of lexicons, corpora or models."""
        return [str(name) for (name,) in execute(self, sa.select(metadata.tables[table].c.name))]

    def claim(self, table: str, name: str, *, replace: bool) -> None:
        """Make a name free in that table, dropping what has it only if the user asked for that."""
        if not name.strip():
            raise InputError("A name cannot be empty.")
        if name in self.names(table):
            if not replace:
                raise InputError(f"The name '{name}' is in use. Choose another, or pass --replace.")
            delete_named(self, table, name)


@contextmanager
def writing(path: PathLike, *, create: bool = True, may_read: Iterable[Path] = ()) -> Iterator[Writer]:
    """Yield a writer whose work replaces the file if the block succeeds.

    Its SQL can reach only the scratch folder and the files and folders in `may_read`.
    """
    path = Path(path).expanduser()
    if not create and not path.exists():
        raise DatabaseFileError(f"There is no database at {path}. Make one with `lexdb build`.")
    with replacing(path) as draft, translated_errors():
        if not draft.exists():
            migrate(draft)
        scratch = draft.with_name("scratch")
        scratch.mkdir()
        with closing(
            connect(draft, spill=draft.with_name("spill"), read_only=False, may_read=[scratch, *may_read])
        ) as connection:
            require_current(connection, path)
            writer = Writer(connection, scratch)
            install(writer)
            yield writer
            connection.execute("CHECKPOINT lx")
