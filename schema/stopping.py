"""Stopping at once on Ctrl-C or SIGTERM, and leaving no working files behind.

Python handles a signal only when DuckDB hands control back, which can take minutes. So a thread hears of the
signal too, and interrupts the queries.
"""

import os
import shutil
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

import duckdb

_PATIENCE = 0.6
"""The seconds that a query has to stop, after which a process that is to end does so without it."""

_running: dict[object, duckdb.DuckDBPyConnection] = {}
_folders: set[Path] = set()
_fatal: set[int] = set()
_terminated = threading.Event()


@contextmanager
def interruptible(connection: duckdb.DuckDBPyConnection) -> Iterator[None]:
    """Let a signal stop what this connection runs."""
    call = object()
    with stoppable():
        _running[call] = connection
        try:
            yield
        except RuntimeError as error:
            if str(error) != "Query interrupted":  # what DuckDB makes of a signal handler's exception
                raise
            connection.interrupt()
            raise (SystemExit(128 + signal.SIGTERM) if _terminated.is_set() else KeyboardInterrupt) from None
        finally:
            del _running[call]


@contextmanager
def stoppable(*fatal: signal.Signals) -> Iterator[None]:
    """Listen for signals, and make SIGTERM unwind the stack as Ctrl-C does. A program's own handlers stand.

    `fatal` are the signals besides SIGTERM on which the process is sure to end.
    """
    with ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            previous = signal.set_wakeup_fd(_listener(), warn_on_full_buffer=False)
            if previous == -1:
                undo.callback(signal.set_wakeup_fd, -1)
            else:
                signal.set_wakeup_fd(previous)
            if signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
                undo.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, _terminate))
                fatal += (signal.SIGTERM,)
                _terminated.clear()
            _fatal.update(fatal)
            undo.callback(_fatal.difference_update, fatal)
        yield


def _terminate(number: int, _: object) -> None:
    _terminated.set()
    sys.exit(128 + number)


@cache
def _listener() -> int:
    """The pipe through which signals reach the thread that interrupts."""
    heard, told = os.pipe()
    os.set_blocking(told, False)
    threading.Thread(target=_listen, args=[heard], name="lexdb signals", daemon=True).start()
    return told


def _listen(pipe: int) -> None:
    while True:
        [number] = os.read(pipe, 1)
        if signal.getsignal(number) not in (signal.default_int_handler, _terminate):
            continue
        calls, deadline = dict(_running), time.monotonic() + _PATIENCE
        while (left := calls.keys() & _running.copy().keys()) and time.monotonic() < deadline:
            for call in left:
                with suppress(duckdb.Error):
                    calls[call].interrupt()
            time.sleep(0.01)
        if left and number in _fatal:  # planning, and some functions, heed no interrupt
            for folder in _folders.copy():
                shutil.rmtree(folder, ignore_errors=True)
            os._exit(128 + number)


@contextmanager
def cleared(folder: Path) -> Iterator[Path]:
    """Remove a folder when the block ends, however it does."""
    _folders.add(folder)
    try:
        yield folder
    finally:
        if folder in _folders:
            shutil.rmtree(folder, ignore_errors=True)
            _folders.discard(folder)


@contextmanager
def private_folder(parent: Path) -> Iterator[Path]:
    """A new hidden folder that only this user can enter. Those that killed processes left there go too."""
    for other in parent.glob(f".lexdb-{'[0-9a-f]' * 16}.tmp"):
        with suppress(OSError):
            if time.time() - other.lstat().st_mtime > 60:  # a newer one may not be held yet
                with _held(other):
                    shutil.rmtree(other)
    folder = parent / f".lexdb-{os.urandom(8).hex()}.tmp"
    with cleared(folder), ExitStack() as stack:
        folder.mkdir(0o700)
        with suppress(OSError):
            stack.enter_context(_held(folder))
        yield folder


@contextmanager
def _held(folder: Path) -> Iterator[None]:
    """Mark a folder as in use while this process lives. OSError if it is, or if that cannot be told."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)


def _after_fork() -> None:
    """The parent's queries, folders and listener are not the child's."""
    if signal.getsignal(signal.SIGTERM) == _terminate:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if _listener.cache_info().currsize and (previous := signal.set_wakeup_fd(-1)) != _listener():
        signal.set_wakeup_fd(previous)
    _listener.cache_clear()
    for inherited in (_running, _folders, _fatal):
        inherited.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
