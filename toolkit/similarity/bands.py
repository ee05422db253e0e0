"""Working out a matrix a band of rows at a time, on several cores."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np
import pyarrow as pa

Result = TypeVar("Result")

_CELLS_AT_ONCE = 500_000
_MOST_THREADS = 4


def in_bands(
    work: Callable[[int, pa.Table, pa.Table], Result], down: pa.Array, across: pa.Array
) -> list[Result]:
    """Call `work` with the first cell of each band, and tables (position, word) of its rows and columns.

    A cell's place in its band is the sum of two positions.
    """
    width = len(across)
    columns = pa.table({"position": np.arange(width), "word": across})
    step = max(1, _CELLS_AT_ONCE // max(1, width))

    def band(start: int) -> Result:
        words = down.slice(start, step)
        return work(
            start * width, pa.table({"position": np.arange(len(words)) * width, "word": words}), columns
        )

    # DuckDB shares out work by the rows that it scans. They are few here, so a query keeps one core busy.
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
        return list(pool.map(band, range(0, len(down), step)))
