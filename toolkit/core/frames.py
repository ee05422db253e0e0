"""Users' values and tables, in and out.

pandas, polars and Arrow go in wherever a table does, and come back as the same kind; lists give pandas.
A value of the wrong type is an error, and a missing one stays missing.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from lexdb.queries import Session
from lexdb.schema.errors import InputError

if TYPE_CHECKING:
    import numpy as np
    import numpy.typing as npt
    import pandas as pd
    import pyarrow as pa

    Frame: TypeAlias = pd.DataFrame | Any
    """A pandas or polars DataFrame, or an Arrow table. polars need not be installed."""
else:
    Frame = Any

Pairs: TypeAlias = "Frame | Iterable[tuple[Any, Any]]"
Columns: TypeAlias = tuple[str, str] | None
Scores: TypeAlias = "npt.NDArray[np.float64]"

_BATCH_ROWS = 32_768
"""DuckDB gives each batch of an Arrow table to one core."""


def text(value: object, *, synsets: bool = False) -> str | None:
    """A word or a text; None if it is missing. With `synsets`, a Synset, NLTK's too, gives its name."""
    if isinstance(value, str):
        if not value.isascii() and value.encode(errors="replace").decode() != value:
            raise InputError(f"{value!a:.60} is not valid Unicode. Decode it with its right encoding.")
        return value if type(value) is str else str.__str__(value)
    kind = type(value).__name__
    if value is None or kind in {"NAType", "NaTType"} or ("float" in kind and value != value):
        return None
    if synsets and kind == "Synset" and (name := getattr(value, "name", None)):
        return str(name() if callable(name) else name)
    if kind.endswith("Scalar") and hasattr(value, "as_py"):
        return text(value.as_py())
    raise InputError(f"Expected text, but got the {kind} {' '.join(repr(value).split()):.60}.")


def texts(values: Iterable[Any], *, synsets: bool = False) -> pa.Array:
    """`text` of each value of a list, an iterable, a column or a table of one column."""
    import pyarrow as pa

    if is_table(values):
        table = _eager(values)
        if table.shape[1] != 1:
            raise InputError(f"Give one column of the table, not all {table.shape[1]}.")
        values = _column(table, 0)
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise InputError("Give the words or texts as a list, such as ['car', 'bus'].")
    if not hasattr(values, "__len__") or isinstance(values, set | frozenset):
        values = list(values)
    try:
        array = _array(values)
        if holds_text(array.type):
            array = array.cast(pa.large_string())
            return array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array
    except (pa.ArrowException, ValueError, TypeError, OverflowError):
        pass  # `text` takes Synsets, and names the value that is at fault
    return pa.array([text(value, synsets=synsets) for value in values], pa.large_string())


def is_table(value: Any) -> bool:
    """Whether it is a table, rather than a column, a list or a path."""
    if hasattr(value, "__arrow_c_stream__"):
        kind = type(value)  # a pandas column has an attribute for each of its rows' names
        return hasattr(kind, "columns") or hasattr(kind, "schema") or not hasattr(kind, "__len__")
    return type(value).__name__ == "LazyFrame"


def to_arrow(table: Frame, *, index: bool = False) -> pa.Table:
    """Any table as an Arrow table. Synsets become their names.

    `index` keeps pandas' index as columns, if it is more than row numbers.
    """
    import pyarrow as pa

    table = _eager(table)
    if isinstance(table, pa.Table):
        return table
    if index and _library(table) == "pandas" and (any(table.index.names) or table.index.dtype.kind != "i"):
        table = table.reset_index(allow_duplicates=True)
    columns = []
    for place, name in enumerate(table.columns):
        try:
            columns.append(_array(_column(table, place)))
        except (pa.ArrowException, ValueError, TypeError, OverflowError):
            columns.append(
                _texts_at(table, place, f"The column '{name}' mixes types of value. ", synsets=True)
            )
    return pa.table(columns, names=[str(name) for name in table.columns])


def like(given: object, result: pd.DataFrame | pa.Table) -> Frame:
    """A result as the kind of the caller's table or column. Anything else gives pandas."""
    import pyarrow as pa

    if _library(given) == "polars":
        return sys.modules["polars"].from_arrow(to_arrow(result))
    if _library(given) == "pyarrow":
        return to_arrow(result)
    return result.to_pandas() if isinstance(result, pa.Table) else result


def score_pairs(
    session: Session, macro: str, pairs: Pairs, columns: Columns, /, *, synsets: bool = False, **options: Any
) -> Frame:
    """The caller's rows beside the `score` of a macro that gives (pair, a, b, score) in their order."""
    import pyarrow as pa

    frame, first, second = split_pairs(pairs, columns, synsets=synsets)
    scores = session.column("score", macro, in_batches(pa.table({"a": first, "b": second})), **options)
    return with_results(frame, {"score": scores})


def in_batches(table: pa.Table) -> pa.Table:
    """The same rows, in batches small enough for DuckDB to share out evenly among the cores."""
    import pyarrow as pa

    return pa.Table.from_batches(table.to_batches(min(_BATCH_ROWS, 1 + len(table) // 8)), table.schema)


def split_pairs(pairs: Pairs, columns: Columns, *, synsets: bool = False) -> tuple[Frame, pa.Array, pa.Array]:
    """The pairs as a table of the kind to give back, and their first and second members."""
    frame = _eager(pairs) if is_table(pairs) else _from_tuples(pairs, synsets=synsets)
    first, second = (
        _texts_at(frame, place, f"In the column '{_names(frame)[place]}': ", synsets=synsets)
        for place in _pair_places(frame, columns)
    )
    return frame, first, second


def without(table: Frame, names: set[str]) -> Frame:
    """A table of the same kind, less any columns that have these names."""
    frame = _eager(table)
    kept = [name for name in _names(frame) if name not in names]
    return frame[kept] if _library(frame) == "pandas" else frame.select(kept)


def with_results(frame: Any, results: pa.Table | Mapping[str, Any]) -> Frame:
    """A table beside its results, row by row. A column named like a result gains the suffix `_input`."""
    import pyarrow as pa

    if isinstance(results, Mapping):
        results = pa.table({name: _array(values) for name, values in results.items()})
    names, renamed = _names(frame), {}
    for name in set(names) & set(results.column_names):
        renamed[name] = f"{name}_input"
        while renamed[name] in names:
            renamed[name] += "_input"
    if isinstance(frame, pa.Table):
        names = [renamed.get(name, name) for name in names]
        return pa.table(frame.columns + results.columns, names=names + results.column_names)
    if _library(frame) == "polars":
        return frame.rename(renamed).hstack(like(frame, results))
    import pandas as pd

    beside = results.to_pandas().set_axis(frame.index)
    return pd.concat([frame.rename(columns=renamed), beside], axis="columns")


def _library(value: object) -> str:
    """Which library's kind of table or column this is. Subclasses count, such as a GeoDataFrame."""
    packages = {kind.__module__.partition(".")[0] for kind in type(value).__mro__}
    return min(packages & {"pandas", "polars", "pyarrow"}, default="")


def _eager(table: Any) -> Any:
    """A DataFrame as it is; a lazy one collected; any other table through the Arrow interface."""
    import pyarrow as pa

    if not is_table(table):
        raise InputError(f"Expected a pandas, polars or Arrow table, but got a {type(table).__name__}.")
    if type(table).__name__ == "LazyFrame":
        return table.collect()
    return table if _library(table) in {"pandas", "polars"} else pa.table(table)


def _names(frame: Any) -> list[Any]:
    return list(frame.column_names if _library(frame) == "pyarrow" else frame.columns)


def _column(frame: Any, place: int) -> Any:
    if _library(frame) == "pandas":
        return frame.iloc[:, place]
    return frame.to_series(place) if _library(frame) == "polars" else frame.column(place)


def _array(values: Any) -> pa.Array | pa.ChunkedArray:
    import pyarrow as pa

    if _library(values) == "polars":  # its objects would reach Arrow as addresses
        return _array(values.to_list()) if values.dtype.is_object() else values.to_arrow()
    return values if _library(values) == "pyarrow" else pa.array(values, from_pandas=True)


def holds_text(kind: pa.DataType) -> bool:
    import pyarrow as pa

    kind = kind.value_type if pa.types.is_dictionary(kind) else kind
    return kind in (pa.string(), pa.large_string(), pa.string_view())


def _texts_at(frame: Frame, place: int, where: str, *, synsets: bool) -> pa.Array:
    try:
        return texts(_column(frame, place), synsets=synsets)
    except InputError as error:
        raise InputError(f"{where}{error}") from None


def _from_tuples(pairs: Iterable[Any], *, synsets: bool) -> pd.DataFrame:
    import pyarrow as pa

    refusal = "Give pairs as a table, or as a list of two-item tuples: [('car', 'bus')]."
    if isinstance(pairs, str | Mapping) or not isinstance(pairs, Iterable):
        raise InputError(refusal)
    rows = pairs if isinstance(pairs, list) else list(pairs)
    if rows and isinstance(rows[0], tuple) and bytes not in map(type, rows[0]):
        kind = pa.struct({"a": pa.large_string(), "b": pa.large_string()})
        try:  # one pass in Arrow is quicker than the loops below
            members = pa.array(rows, kind, from_pandas=True).flatten()
        except (pa.ArrowException, ValueError, TypeError):
            pass
        else:
            return _pandas_pairs(*members)
    for row in rows:
        if isinstance(row, str | bytes | Mapping | set) or not hasattr(row, "__len__") or len(row) != 2:
            raise InputError(refusal)
    return _pandas_pairs(
        *(texts([row[side] for row in map(tuple, rows)], synsets=synsets) for side in (0, 1))
    )


def _pandas_pairs(first: pa.Array, second: pa.Array) -> pd.DataFrame:
    import pandas as pd

    return pd.DataFrame({"a": pd.array(first, "str"), "b": pd.array(second, "str")}, copy=False)


def _pair_places(frame: Frame, columns: Columns) -> Sequence[int]:
    """Where the named columns stand, else the first two that hold text."""
    names = _names(frame)
    if columns is None:
        if len(names) < 2:
            raise InputError("A table of pairs needs two columns.")
        textual = [place for place in range(len(names)) if _starts_with_text(_column(frame, place))]
        return textual[:2] if len(textual) >= 2 else (0, 1)
    if isinstance(columns, str) or len(columns) != 2:
        raise InputError("`columns` names the two that hold the pair, such as ('word1', 'word2').")
    for name in columns:
        if names.count(name) != 1:
            cause = "More than one column is named" if name in names else "Unknown column"
            raise InputError(f"{cause} '{name}'. Choose from: {', '.join(map(str, names))}.")
    return [names.index(name) for name in columns]


def _starts_with_text(column: Any) -> bool:
    """Whether its first value that is not missing is text, or it has none and is not of numbers."""
    if re.match(r"(?i)u?int|float|double", str(column.dtype if hasattr(column, "dtype") else column.type)):
        return False
    try:
        any(text(value, synsets=True) is not None for value in column)
    except InputError:
        return False
    return True
