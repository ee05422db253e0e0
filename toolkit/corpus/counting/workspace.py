"""What every task has: the shared folder, and a DuckDB of its own.

SQL reads these files with `hive_partitioning = false`, or a folder named like count=1 would replace a column.
"""

import os
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from lexdb.queries import Session

_ROW_GROUP = 8 * 122_880
"""A multiple of DuckDB's own, so that the rows can be inserted without being regrouped."""


_PACKED: dict[str, Any] = {
    "compression": "none",
    "use_dictionary": False,
    "column_encoding": "DELTA_BINARY_PACKED",
}

Write = Callable[[NDArray[np.uint16], Mapping[str, NDArray[np.int32]]], None]


@dataclass(frozen=True)
class Workspace:
    folder: Path
    memory: int
    """The bytes that one task's DuckDB may use."""

    def path(self, kind: str, number: int = 0) -> str:
        return str(self.folder / f"{kind}-{number:06}")

    def paths(self, kind: str) -> list[str]:
        return sorted(map(str, self.folder.glob(f"{kind}-*")))

    def remove(self, kind: str) -> None:
        for path in self.paths(kind):
            Path(path).unlink()

    @contextmanager
    def writing(self, kind: str, number: int) -> Iterator[str]:
        """A file appears whole or not at all, so that a task can be run again after its worker dies."""
        draft = self.folder / f".{os.urandom(8).hex()}"
        yield str(draft)
        draft.replace(self.path(kind, number))

    @contextmanager
    def counts(self, kind: str, number: int, names: Sequence[str]) -> Iterator[Write]:
        """Yield a function that adds rows to a shard's counts, given each row's partition and its columns.

        Each partition gets row groups of its own, so that the task that merges it reads no others.
        """
        schema = pa.schema(dict.fromkeys(["part", *names], pa.int32()))

        def write(part_of: NDArray[np.uint16], columns: Mapping[str, NDArray[np.int32]]) -> None:
            in_order = np.argsort(part_of, kind="stable")
            for part, rows in enumerate(np.split(in_order, np.cumsum(np.bincount(part_of)))):
                if len(rows):
                    cells = [
                        columns[name][rows] if name in columns else pa.nulls(len(rows)) for name in names
                    ]
                    file.write_table(
                        pa.table([np.full(len(rows), part, np.int32), *cells], schema=schema), _ROW_GROUP
                    )

        with self.writing(kind, number) as target, pq.ParquetWriter(target, schema, **_PACKED) as file:
            yield write

    @contextmanager
    def session(self) -> Iterator[Session]:
        with (
            tempfile.TemporaryDirectory(prefix=".spill", dir=self.folder) as spill,
            duckdb.connect(config={"temp_directory": spill, "memory_limit": f"{self.memory}B"}) as connection,
        ):
            yield Session(connection.execute("SET enable_progress_bar = false"))
