"""The connection, which every part of the API shares."""

import os
import tempfile
import threading
from pathlib import Path
from typing import Self

import duckdb

from lexdb.queries import Session
from lexdb.queries.install import require_stored_sql
from lexdb.queries.session import Listener
from lexdb.schema.errors import DatabaseFileError
from lexdb.schema.file import connect, cursor, require_current


class Reader:
    def __init__(self, path: Path, on_sql: Listener | None = None) -> None:
        self.path = path.absolute()
        self._on_sql = on_sql
        self._connection: duckdb.DuckDBPyConnection | None = None
        self.refresh()

    @property
    def session(self) -> Session:
        """The calling thread's session."""
        threads, connection = self._threads, self._connection
        if connection is None:
            raise DatabaseFileError(f"{self.path} has been closed. Open it again with lexdb.open.")
        if not hasattr(threads, "session"):
            threads.session = Session(cursor(connection), self._on_sql)
            threads.parent = connection  # a cursor dies with its connection
        session: Session = threads.session
        return session

    def refresh(self) -> None:
        """See the file as it is now. Until this is called, answers come from the version that was opened."""
        self._connection = self._connect()
        self._threads = threading.local()

    def close(self) -> None:
        """Let go of the file. Leaving a `with` block does this too."""
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _connect(self, *may_read: Path) -> duckdb.DuckDBPyConnection:
        # DuckDB makes this folder when it first spills, and removes it on closing.
        spill = Path(tempfile.gettempdir(), f"lexdb-{os.urandom(8).hex()}")
        connection = connect(self.path, spill=spill, may_read=may_read)
        try:
            require_current(connection, self.path)
            require_stored_sql(Session(connection), self.path)
        except DatabaseFileError:
            connection.close()
            raise
        return connection
