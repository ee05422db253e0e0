"""Choosing the query that finds the nearest words under the default or a relatedness measure."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from lexdb.queries import Session

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa

# Each query meets tens of thousands of words, which are held in memory until its turn ends.
_QUERIES_AT_ONCE = 200


def nearest_related_words(
    session: Session, queries: pa.Array, k: int, values: dict[str, Any]
) -> pd.DataFrame:
    """The rows (query, word, score), each query's best first. `values` are checked scoring options."""
    import pandas as pd
    import pyarrow as pa

    if values["blended"] and len(queries) == 1 and not session.shown:
        found = session.frame(
            "similarity/calls/relatedness/nearest_to_word", word=queries[0].as_py(), k=k, **values
        )
        if len(found) == k:
            return found
    turns = (
        queries.slice(start, _QUERIES_AT_ONCE) for start in range(0, len(queries) or 1, _QUERIES_AT_ONCE)
    )
    return pd.concat(
        session.frame(
            "similarity/calls/nearest_words_related", lx_asked=pa.table({"word": turn}), k=k, **values
        )
        for turn in turns
    )
