"""Where tasks run: on this machine's threads, or on a Dask cluster."""

import importlib.util
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from lexdb.core.progress import tracked
from lexdb.corpus.counting.workspace import Workspace
from lexdb.queries import Session
from lexdb.schema.errors import InputError, MissingDataError
from lexdb.schema.file import PathLike

Result = TypeVar("Result")

SHARD_WORDS = 40_000_000
_BYTES_A_WORD = 44
"""What counting a shard needs outside DuckDB, or within it before it spills."""
_LEAST_MEMORY = 200_000_000


@dataclass(frozen=True)
class Runner:
    submit: Callable[[Callable[[], Any]], Future[Any]]
    workspace: Workspace
    workers: int
    """Among how many the corpus should be shared, even if one could hold it."""
    shard_words: int
    require_alive: Callable[[], None] = lambda: None
    """Raises an error if the tasks can no longer finish."""

    def start(self, tasks: Iterable[Callable[[], Result]]) -> list[Future[Result]]:
        return [self.submit(task) for task in tasks]

    def results(self, tasks: Sequence[Future[Result]], doing: str) -> list[Result]:
        for task in tracked(tasks, doing, "parts"):
            while not wait([task], timeout=1).done:
                self.require_alive()
            task.result()  # the first failure ends the wait
        return [task.result() for task in tasks]


@dataclass(frozen=True)
class Machines:
    """Where the user wants the counting done."""

    cluster: str | None = None
    shared: PathLike | None = None
    shard_words: int | None = None

    def __post_init__(self) -> None:
        if self.shard_words is not None and not 100 <= self.shard_words <= 10 * SHARD_WORDS:
            raise InputError(f"--shard-words must be between 100 and {10 * SHARD_WORDS:,}.")
        if not all(folder.is_dir() for folder in self.shared_folders):
            raise InputError(f"There is no folder {self.shared} for --shared.")

    @property
    def shared_folders(self) -> list[Path]:
        return [Path(self.shared).expanduser().absolute()] if self.shared else []

    @contextmanager
    def runner(self, writer: Session, scratch: Path) -> Iterator[Runner]:
        # The limit is for the whole process: the tasks have three quarters, and the writer the rest.
        limit = writer.value("corpus/build/count/memory_limit")
        writer.run("corpus/build/count/set_memory_limit", bytes=max(limit // 4, _LEAST_MEMORY))
        parent = self.shared_folders[0] if self.shared else scratch
        with tempfile.TemporaryDirectory(prefix="lexdb-", dir=parent, ignore_cleanup_errors=True) as folder:
            Path(folder).chmod(parent.stat().st_mode)  # workers may run as other users
            start = partial(_cluster, self.cluster) if self.cluster else _threads
            with start(Path(folder), limit * 3 // 4) as runner:
                yield replace(runner, shard_words=self.shard_words or runner.shard_words)
        writer.run("corpus/build/count/set_memory_limit", bytes=limit)


def _runner(submit: Callable[..., Any], folder: Path, memory: int, workers: int) -> Runner:
    memory = max(memory, _LEAST_MEMORY)
    return Runner(
        submit, Workspace(folder, memory * 2 // 3), workers, min(SHARD_WORDS, memory // _BYTES_A_WORD)
    )


@contextmanager
def _threads(folder: Path, memory: int) -> Iterator[Runner]:
    """DuckDB, Arrow and SciPy all release Python's lock while they work."""
    count = max(1, min(os.cpu_count() or 1, memory // (SHARD_WORDS * _BYTES_A_WORD * 3 // 4)))
    pool = ThreadPoolExecutor(count)
    try:
        yield _runner(pool.submit, folder, memory // count, workers=1)
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _cluster(address: str, folder: Path, memory: int) -> Iterator[Runner]:
    if not importlib.util.find_spec("distributed"):
        raise MissingDataError("--cluster needs Dask. Run `pip install distributed`.")
    from lexdb.corpus.counting.cluster import connected

    with connected(address, folder) as cluster:
        workers = cluster.workers()
        least = min((each["memory_limit"] or memory) // each["nthreads"] for each in workers)
        # Dask pauses a worker at 80% of its limit.
        runner = _runner(cluster.submit, folder, least * 3 // 4, len(workers))
        yield replace(runner, require_alive=cluster.require_alive)
