"""What every batch call shares: pairs in, the same rows with a score out."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from lexdb.queries import Session
from lexdb.schema.errors import InputError

if TYPE_CHECKING:
    import numpy as np
    import numpy.typing as npt
    import pandas as pd
    import pyarrow as pa

Pairs: TypeAlias = "pd.DataFrame | Iterable[tuple[str, str]]"
Scores: TypeAlias = "npt.NDArray[np.float64]"
Columns: TypeAlias = tuple[str, str] | None


def score_pairs(
    session: Session, query: str, pairs: Pairs, columns: Columns, /, **values: Any
) -> pd.DataFrame:
    """The pairs, in their order and with their other columns, beside the columns that a query gives.

    The query reads `lx_pairs(position, a, b)`. It returns `position` and its results, in any order;
    rows that it omits get missing values.
    """
    import numpy as np
    import pyarrow as pa

    frame, first, second = split_pairs(pairs, columns)
    results = session.arrow(query, lx_pairs=pair_table(first, second), **values)
    # Scattering by position costs a tenth of an ORDER BY.
    row_of = np.full(len(frame), -1)
    row_of[results["position"].to_numpy()] = np.arange(len(results))
    ordered = results.drop_columns("position").take(pa.array(row_of, mask=row_of < 0))
    return with_results(frame, ordered.to_pandas())


def split_pairs(pairs: Pairs, columns: Columns) -> tuple[pd.DataFrame, pa.Array, pa.Array]:
    """The pairs as a frame, and their first and second members."""
    frame = _as_frame(pairs)
    first, second = map(texts, _pair_of(frame, columns))
    return frame, first, second


def pair_table(first: pa.Array, second: pa.Array, positions: npt.ArrayLike | None = None) -> pa.Table:
    """`lx_pairs`, in batches small enough for DuckDB to share out evenly among the cores."""
    import numpy as np
    import pyarrow as pa

    positions = np.arange(len(first)) if positions is None else positions
    whole = pa.table({"position": positions, "a": first, "b": second})
    return pa.Table.from_batches(whole.to_batches(min(32_768, 1 + len(whole) // 8)), whole.schema)


def no_scores(count: int) -> Scores:
    import numpy as np

    return np.full(count, np.nan)


def scatter(scores: Scores, found: Mapping[str, Any]) -> None:
    """Put the `score` of each row of a result at its `position`."""
    import numpy as np

    scores[found["position"]] = np.ma.filled(found["score"], np.nan)


def with_results(frame: pd.DataFrame, results: pd.DataFrame | dict[str, Any]) -> pd.DataFrame:
    """A frame beside its results, row by row. A column named like a result gains the suffix `_input`."""
    import pandas as pd

    ordered = pd.DataFrame(results, copy=False)
    kept = frame.rename(columns={name: f"{name}_input" for name in ordered.columns})
    return pd.concat([kept, ordered.set_axis(frame.index)], axis="columns")


def texts(words: Iterable[str]) -> pa.Array:
    """Words as an Arrow array, whatever they came in. Missing values stay missing."""
    import pandas as pd
    import pyarrow as pa

    if isinstance(words, str | pd.DataFrame):
        raise InputError("Give the words as a list, such as ['car', 'bus'].")
    column = words.astype("str") if isinstance(words, pd.Series) else pd.Series(list(words), dtype="str")
    array = pa.array(column, pa.large_string())
    return array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array


def _as_frame(pairs: Pairs) -> pd.DataFrame:
    import pandas as pd

    if isinstance(pairs, pd.DataFrame):
        return pairs
    rows = list(pairs)
    if not set(map(type, rows)).isdisjoint({str, bytes, int, float}) or not set(map(len, rows)) <= {2}:
        raise InputError("Give pairs as a DataFrame, or as a list of two-item tuples: [('car', 'bus')].")
    return pd.DataFrame({"a": [row[0] for row in rows], "b": [row[1] for row in rows]}, dtype="str")


def _pair_of(frame: pd.DataFrame, columns: Columns) -> list[pd.Series]:
    """The named columns, else the first two that do not hold numbers."""
    import pandas as pd

    if columns is None:
        textual = [
            place for place, kind in enumerate(frame.dtypes) if not pd.api.types.is_numeric_dtype(kind)
        ]
        places = textual if len(textual) >= 2 else range(frame.shape[1])
        if len(places) < 2:
            raise InputError("A table of pairs needs two columns.")
        return [frame.iloc[:, place] for place in places[:2]]
    for name in columns:
        if name not in frame.columns:
            raise InputError(f"Unknown column '{name}'. Choose from: {', '.join(map(str, frame.columns))}.")
    return [frame[name] for name in columns]
