"""What every task has: the shared folder, and a DuckDB of its own."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import duckdb

from lexdb.queries import Session
from lexdb.queries.install import stored_objects

_TOKENIZER = {"lx_chunks", "lx_chunk_words", "lx_join_phrases"}


@dataclass(frozen=True)
class Workspace:
    folder: Path
    memory: int
    """The bytes that one task's DuckDB may use."""

    def path(self, kind: str, number: int = 0) -> str:
        return str(self.folder / f"{kind}-{number:06}")

    def paths(self, kind: str) -> list[str]:
        return sorted(map(str, self.folder.glob(f"{kind}-*")))

    @property
    def rewrites(self) -> dict[str, str]:
        """The files of the lemmas and phrases that the corpus uses."""
        return {kind: self.path(kind) for kind in ("lemmas", "phrases")}

    def remove(self, kind: str) -> None:
        for path in self.paths(kind):
            Path(path).unlink()

    @contextmanager
    def writing(self, kind: str, number: int) -> Iterator[str]:
        """A file appears whole or not at all, so that a task can be run again after its worker dies."""
        partial = self.folder / f".{os.urandom(8).hex()}"
        yield str(partial)
        partial.replace(self.path(kind, number))

    @contextmanager
    def session(self) -> Iterator[Session]:
        with (
            tempfile.TemporaryDirectory(prefix=".spill", dir=self.folder) as spill,
            duckdb.connect(config={"temp_directory": spill, "memory_limit": f"{self.memory}B"}) as connection,
        ):
            yield Session(connection)


def install_tokenizer(session: Session) -> None:
    """Give a task the same macros that the file has, and those that they use."""
    needed = set(_TOKENIZER)
    for each in reversed(stored_objects()):
        if each.name in needed:
            needed |= each.words
    for each in stored_objects():
        if each.name in needed:
            session.connection.execute(each.sql)
