"""The path that every write takes."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import duckdb

from lexdb.migrations import migrate
from lexdb.queries import Session
from lexdb.queries.cascade import delete_where, names_where
from lexdb.queries.install import install
from lexdb.queries.session import translated_errors
from lexdb.schema.errors import DatabaseFileError, InputError
from lexdb.schema.file import PathLike, connect, require_current
from lexdb.schema.replace import replacing


class Writer(Session):
    """A session on the draft. `scratch` is a folder that SQL may use, removed when the write ends."""

    def __init__(self, connection: duckdb.DuckDBPyConnection, scratch: Path) -> None:
        super().__init__(connection)
        self.scratch = scratch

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
