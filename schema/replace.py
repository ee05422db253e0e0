"""Replacing a lexdb file: lock it, work on a copy, and rename the copy into place.

Readers are never blocked, and a write that fails or is killed leaves the old file whole.
"""

import errno
import getpass
import logging
import os
import shutil
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import filelock

from lexdb.schema.errors import DISK_FULL, DatabaseFileError
from lexdb.schema.file import connect, revision_of, stamp_of
from lexdb.schema.stopping import cleared, stoppable

log = logging.getLogger(__name__)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft that becomes the file if the block succeeds.

    The draft is a copy of the file, or is absent if the file is new. Its folder is free for scratch work.
    """
    path = path.resolve()
    if not os.access(path.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise DatabaseFileError(f"Cannot write {path}: its folder must exist, and both must be writable.")
    if "?" in str(path.parent):  # DuckDB takes it for the start of a URL's query
        raise DatabaseFileError(
            f"DuckDB cannot write under {path.parent}, which has a '?'. Rename the folder."
        )
    with stoppable(), _reporting_full_disk(), _locked(path), _workshop(path) as workshop:
        draft = workshop / "draft.duckdb"
        before = _settled_state(path, workshop)
        if before:
            shutil.copyfile(path, draft)
        yield draft
        # DuckDB clients know nothing of our lock, so one may have written in the meantime.
        if _settled_state(path, workshop) != before:
            raise DatabaseFileError(
                f"Another program changed {path} during this write. Its work is kept; run yours again."
            )
        _publish(draft, path)


def snapshot(path: Path, copy: Path) -> None:
    """Copy a file that no client has unsaved work in. It takes no lock, so a read-only folder will do."""
    _settled_state(path, copy.parent, must_exist=True)
    shutil.copyfile(path, copy)


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(f".{path.name}.{suffix}".replace("?", "%3F"))


@contextmanager
def _reporting_full_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}:
            raise DatabaseFileError(DISK_FULL) from error
        raise


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    # Anyone who may write in the folder must be able to open the lock file.
    lock = filelock.FileLock(_beside(path, "lock"), mode=0o666)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        holder = "another process"
        with suppress(OSError):
            holder = (_beside(path, "writing") / "holder").read_text()
        log.warning("Waiting for %s to finish writing %s", holder, path)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _workshop(path: Path) -> Iterator[Path]:
    """A folder beside the file, so that the rename stays within one file system."""
    workshop = _beside(path, "writing")
    if workshop.exists():  # left by a writer that was killed
        shutil.rmtree(workshop)
    with cleared(workshop):
        workshop.mkdir()
        if path.exists():
            # Those who may read the file may enter, and those who may write it may clear up after a kill.
            rights = path.stat().st_mode & 0o666
            _take_ownership(workshop, path, 0o2700 | rights | (rights & 0o444) >> 2)
        user = "a user with no name"
        with suppress(KeyError, OSError):  # as in a container
            user = getpass.getuser()
        (workshop / "holder").write_text(f"{user} (process {os.getpid()} on {socket.gethostname()})")
        yield workshop


def _settled_state(path: Path, workshop: Path, *, must_exist: bool = False) -> tuple[int, int, int] | None:
    """What identifies the file's content, once it is certain that no client has work outside it."""
    if must_exist or path.exists():
        with closing(connect(path, spill=workshop / "spill")) as connection:
            revision_of(connection, path)
    log_file = path.with_name(path.name + ".wal")
    if log_file.exists():
        raise DatabaseFileError(
            f"{log_file} holds changes that a DuckDB client did not finish saving. "
            f"Run `duckdb {path} CHECKPOINT` to save them, then try again."
        )
    return stamp_of(path)


def _take_ownership(heir: Path, original: Path, mode: int) -> None:
    if hasattr(os, "chown"):
        status = original.stat()
        with suppress(PermissionError):  # only a member of a group may give a file to it
            os.chown(heir, -1, status.st_gid)
            os.chown(heir, status.st_uid, -1)
    heir.chmod(mode)


def _publish(draft: Path, path: Path) -> None:
    if path.exists():
        _take_ownership(draft, path, path.stat().st_mode & 0o7777)
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    draft.replace(path)
