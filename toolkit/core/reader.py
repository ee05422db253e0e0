"""The connection, which every part of the API shares."""

import os
import tempfile
import threading
import time
import weakref
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import duckdb

from lexdb.core.formulas import BeyondPython
from lexdb.core.frames import text
from lexdb.core.memory import Memory
from lexdb.queries import Session
from lexdb.queries.install import require_stored_sql
from lexdb.queries.session import Listener
from lexdb.schema.errors import DatabaseFileError
from lexdb.schema.file import connect, cursor, require_current, stamp_of
from lexdb.schema.stopping import private_folder

Kind = TypeVar("Kind", bound="Reader")
Scorer = Callable[[Memory, str, dict[str, Any]], Callable[[str, str], float | None]]
"""Given a macro and its options, it gives a function that works out the same in the process."""

_MOST_PREPARED = 1000

_READERS: "weakref.WeakSet[Reader]" = weakref.WeakSet()
_KEPT: dict[Any, Any] = {}


class _Version:
    """The file as it was when opened. It is let go when it is closed, or when nothing uses it any more."""

    def __init__(self, path: Path) -> None:
        self.is_inherited, self.stamp = False, stamp_of(path)
        self.sessions: weakref.WeakSet[Session] = weakref.WeakSet()
        with ExitStack() as stack:
            spill = stack.enter_context(private_folder(Path(tempfile.gettempdir()))) / "spill"
            self.connection = connect(path, spill=spill)
            stack.callback(_close, self.connection, self.sessions, os.getpid())
            require_current(self.connection, path)
            self.left_out = require_stored_sql(Session(self.connection), path)
            self.memory = Memory(Session(cursor(self.connection), left_out=self.left_out))
            self.sessions.add(self.memory.session)
            self.close = weakref.finalize(self, stack.pop_all().close)


def _close(connection: duckdb.DuckDBPyConnection, sessions: "weakref.WeakSet[Session]", process: int) -> None:
    while os.getpid() == process:  # a forked child has none of the threads that closing waits for
        try:
            return connection.close()
        except duckdb.ResourceInUseException:
            for session in list(sessions):
                with suppress(duckdb.Error):
                    session.connection.interrupt()
            time.sleep(0.01)
    return None


class Reader:
    def __init__(self, path: Path, on_sql: Listener | None = None) -> None:
        self.path = path.absolute()
        self._on_sql = on_sql
        self._version: _Version | None = None
        self._versions: weakref.WeakSet[_Version] = weakref.WeakSet()
        _READERS.add(self)
        self.refresh()

    @property
    def session(self) -> Session:
        """The calling thread's session."""
        if self._version and self._version.is_inherited:
            _KEPT[self._version] = self._threads  # the parent process's, and unsafe to close here
            self.refresh()
        threads, version = self._threads, self._version
        if version is None:
            raise DatabaseFileError(f"{self.path} has been closed. Open it again with lexdb.open.")
        if not hasattr(threads, "session"):
            threads.session = Session(cursor(version.connection), self._on_sql, version.left_out)
            threads.session.version = version  # so that a query outlives refresh() in another thread
            version.sessions.add(threads.session)
        session: Session = threads.session
        return session

    @property
    def stamp(self) -> object:
        """What tells the version that is open from other versions of the file. None once it is closed."""
        return self._version and self._version.stamp

    def refresh(self) -> None:
        """See the file as it is now. Until this is called, answers come from the version that was opened."""
        self._version = version = _Version(self.path)
        self._threads = threading.local()
        self._versions.add(version)

    def close(self) -> None:
        """Let go of the file, stopping other threads' queries. Leaving a `with` block does this too."""
        self._version = None
        for version in list(self._versions):
            version.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle holds the path, and loading it opens the file again."""
        return type(self), (self.path,)

    def _score(
        self, macro: str, scorer: Scorer, a: object, b: object, options: Mapping[str, Any]
    ) -> float | None:
        """The value of a public macro for one pair. `on_sql` is shown that macro's call."""
        if type(a) is not str or type(b) is not str or not (a.isascii() and b.isascii()):
            a, b = (text(each, synsets=macro.startswith("synset")) for each in (a, b))
        version = self._version
        if version is None or version.is_inherited:
            version = self.session.version
        prepared, key = version.memory.prepared, (macro, *options, *options.values())
        try:
            score = prepared[key]
        except KeyError:
            if len(prepared) > _MOST_PREPARED:
                prepared.clear()
            score = prepared[key] = self._prepare(version.memory, macro, scorer, options)
        except TypeError:  # an option such as a list
            score = None
        if score is None:
            return cast("float | None", self.session.value(macro, a, b, **options))
        if self._on_sql:
            self.session.show_call(macro, a, b, **options)
        value: float | None = None if a is None or b is None else score(a, b)
        return value

    def _prepare(self, memory: Memory, macro: str, scorer: Scorer, options: Mapping[str, Any]) -> Any:
        """The scorer's function, or None if the macro must run."""
        self.session.statements(macro, ("", ""), options)  # refuses what the macro would
        with memory.lock, suppress(BeyondPython):
            return scorer(memory, macro, dict(options))
        return None


def _after_fork() -> None:
    for reader in _READERS:
        if reader._version:
            reader._version.is_inherited = True


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)


def shared(kind: type[Kind], path: Path) -> Kind:
    """A reader of the file as it is now, for unpickled values: one that is open already, if there is one."""
    stamp = stamp_of(path)
    for reader in list(_READERS):
        if isinstance(reader, kind) and reader.path == path and stamp and reader.stamp == stamp:
            return reader
    _KEPT[path] = reader = kind(path)
    return reader
