"""Running tasks on a Dask cluster. Dask runs a task again elsewhere if its worker dies."""

import hashlib
import importlib.util
import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import distributed

from lexdb.queries.stored import FOLDER
from lexdb.schema.errors import InputError

PATIENCE = 20
"""Seconds to wait for the scheduler to answer, or for there to be a worker."""


class Cluster:
    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address
        self._executor = client.get_executor(pure=False)
        self._deserted_since: float | None = None

    def submit(self, task: Callable[[], Any]) -> Future[Any]:
        submitted: Future[Any] = self._executor.submit(partial(_run_if_same, _fingerprint(), task))
        return submitted

    def workers(self) -> list[dict[str, Any]]:
        """Waits until there is one."""
        while not (workers := self._workers_now()):
            self.require_alive()
            time.sleep(0.2)
        return workers

    def require_alive(self) -> None:
        if self._workers_now():
            self._deserted_since = None
            return
        self._deserted_since = self._deserted_since or time.monotonic()
        if time.monotonic() - self._deserted_since > PATIENCE:
            raise InputError(
                f"The cluster has had no workers for {PATIENCE} seconds, so nothing was loaded. "
                f"Start some with `dask worker {self._address}`."
            )

    def require_readiness(self, folder: Path) -> None:
        self.workers()
        # These two are in the standard library, so a worker can answer even if it lacks lexdb.
        for worker, found in self._on_each(importlib.util.find_spec, "lexdb").items():
            if not found:
                raise InputError(f"The worker {worker} has no lexdb. Install this same version there.")
        for worker, writable in self._on_each(os.access, folder, os.W_OK).items():
            if not writable:
                raise InputError(
                    f"The worker {worker} cannot write in {folder.parent}. Name a folder with --shared."
                )
        for worker, found in self._on_each(_fingerprint).items():
            if found != _fingerprint():  # an older lexdb answers with an exception
                raise InputError(f"The worker {worker} has another lexdb. Install this same version there.")

    def _on_each(self, function: Callable[..., Any], *arguments: Any) -> dict[str, Any]:
        ask = partial(self._client.run, function, *arguments, on_error="return", asynchronous=True)
        answers: dict[str, Any] = self._answer(ask)
        return answers

    def _workers_now(self) -> list[dict[str, Any]]:
        return list(self._answer(lambda: self._client.scheduler.identity(n_workers=-1))["workers"].values())

    def _answer(self, ask: Callable[[], Any]) -> Any:
        with suppress(OSError, CancelledError):
            if self._client.status == "running":
                return self._client.sync(ask, callback_timeout=PATIENCE)
        raise InputError(
            f"The Dask scheduler at {self._address} stopped answering, so nothing was loaded. "
            "Restart it, and load again."
        )


@contextmanager
def connected(address: str, folder: Path) -> Iterator[Cluster]:
    """A cluster whose workers have this lexdb, and can write in the folder."""
    try:
        client = distributed.Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"No Dask scheduler answers at {address}. Start one with `dask scheduler`."
        ) from error
    cluster = Cluster(client, address)
    try:
        cluster.require_readiness(folder)
        yield cluster
    except distributed.KilledWorker as error:
        raise InputError(
            "Workers keep dying on one task. Give them more memory, or lower --shard-words."
        ) from error
    except InputError:
        raise
    except Exception:
        cluster.require_alive()  # Dask tells of a lost scheduler by many kinds of exception
        raise
    finally:
        with suppress(OSError):
            client.close(timeout=PATIENCE)


@cache
def _fingerprint() -> str:
    """A checksum of the code that tasks run. Two builds can differ under one version number."""
    files = [*Path(__file__).parent.glob("*.py"), *FOLDER.glob("words/stored/*.sql")]
    files += FOLDER.glob("corpus/build/count/*.sql")
    return hashlib.sha256("".join(sorted(file.read_text("utf-8") for file in files)).encode()).hexdigest()


def _run_if_same(fingerprint: str, task: Callable[[], Any]) -> Any:
    """A worker may join after the others were checked."""
    if fingerprint != _fingerprint():
        raise InputError(
            "A worker that joined during the load has another lexdb. Install this same version there."
        )
    return task()
