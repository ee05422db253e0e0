"""Large matrices and many searches, asked for in parts so that memory stays bounded and each core is busy."""

import os
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lexdb.core.progress import tracked
from lexdb.core.reader import Reader
from lexdb.queries.calls import ForEach
from lexdb.schema.errors import InputError

Result = TypeVar("Result")

MAX_CELLS = 500_000_000
"""The largest matrix: 4 GB of doubles."""

_CELLS_AT_ONCE = 1_000_000
_SEARCHES_AT_ONCE = {"taxonomy": 1000, "postings": 250, "all": 20}
"""By lx_search_by: the more candidates that a search holds, the fewer run together."""
_MOST_THREADS = 4


def matrix(db: Reader, down: pa.Array, across: pa.Array, options: Mapping[str, Any]) -> pd.DataFrame:
    if len(down) * len(across) > MAX_CELLS:
        raise InputError(f"A matrix may have {MAX_CELLS:,} cells. Use nearest_words, or ask in parts.")
    scores, columns = np.full((len(down), len(across)), np.nan), across.to_pylist()
    firsts = [pc.index_in(words, words).to_numpy() for words in (down, across)]

    def fill(rows: pa.Array) -> None:
        cells = db.session.arrow("similarity_matrix", rows.to_pylist(), columns, **options)
        places = [pc.index_in(cells[side], words).to_numpy() for side, words in enumerate((down, across))]
        scores[*places] = cells["score"].to_numpy()

    _in_parts(fill, down.unique(), max(1, _CELLS_AT_ONCE // max(1, len(across))), "rows")
    for view, first in zip((scores, scores.T), firsts, strict=True):
        repeated = np.flatnonzero(first != np.arange(len(first)))
        view[repeated] = view[first[repeated]]
    return pd.DataFrame(scores, down.to_pandas(), across.to_pandas(), copy=False)


def nearest_to_each(db: Reader, macro: str, queries: pa.Array, options: Mapping[str, Any]) -> pa.Table:
    """The rows of the macro for each query in turn, after a column `query`."""
    distinct, among = queries.unique(), options["among"]
    kind = "word" if macro == "nearest_words" else "synset"
    way = db.session.value("lx_search_by", None, kind, options.get("measure"), options.get("senses"))
    size = _SEARCHES_AT_ONCE[way] if among is None else max(1, _CELLS_AT_ONCE // max(1, len(among)))
    found = pa.concat_tables(
        _in_parts(
            lambda part: db.session.arrow(macro, ForEach(part.to_pylist()), **options),
            distinct,
            size,
            "searches",
        )
    )
    sign = db.session.value("lx_closeness", options.get("measure"), 1)
    keys = [pc.index_in(found["query"], distinct), pc.multiply(found["score"], -sign), found[1]]
    order = pc.sort_indices(pa.table(keys, names=list("123")), [(name, "ascending") for name in "123"])
    return found.take(order)


def _in_parts(work: Callable[[pa.Array], Result], words: pa.Array, size: int, unit: str) -> list[Result]:
    parts = [words.slice(start, size) for start in range(0, len(words) or 1, size)]
    if len(parts) == 1:
        return [work(words)]
    # DuckDB shares out work by the rows that it scans. They are few here, so a query keeps one core busy.
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS))
    try:
        return list(tracked(pool.map(work, parts), "Scoring", f"sets of {unit}", len(parts)))
    finally:
        pool.shutdown(cancel_futures=True)
