"""The one place that runs SQL and turns the engine's errors into lexdb's."""

from __future__ import annotations

import logging
import re
import time
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

import duckdb

from lexdb.queries.calls import call
from lexdb.queries.stored import FOLDER
from lexdb.schema.errors import DISK_FULL, DatabaseFileError, InputError, LexdbError, QueryError
from lexdb.schema.file import identifier, literal

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa

log = logging.getLogger(__name__)

Listener = Callable[[str], None]
Parameters = Sequence[Any] | Mapping[str, Any] | None


class Session:
    """One thread's connection. It runs queries by name.

    A plain name is a stored macro or view, and takes its arguments: `value("yule_q", a, b, corpus=name)`.

    A path such as 'corpus/build/words' is that .sql file. Keywords are bound to its `$parameters`. One that
    starts with `lx_` is instead a DataFrame or Arrow table, which the query reads under that name. A file may
    hold several statements; the last one gives the result.
    """

    def __init__(self, connection: duckdb.DuckDBPyConnection, on_sql: Listener | None = None) -> None:
        self.connection = connection
        self._on_sql = on_sql
        self._remembered: dict[Hashable, list[dict[str, Any]]] = {}
        self._prepared: set[str] = set()

    @property
    def shown(self) -> bool:
        """Whether someone is watching the SQL, and so is best served by the form that users write."""
        return self._on_sql is not None

    def run(self, query: str, /, *arguments: Any, **values: Any) -> None:
        self.rows(query, *arguments, **values)

    def rows(self, query: str, /, *arguments: Any, **values: Any) -> list[tuple[Any, ...]]:
        with self._led_up_to(query, arguments, values) as (last, bound):
            return self.connection.execute(last, bound).fetchall()

    def value(self, query: str, /, *arguments: Any, **values: Any) -> Any:
        """The first column of the first row, or None if there is no row."""
        rows = self.rows(query, *arguments, **values)
        return rows[0][0] if rows else None

    def records(self, query: str, /, *arguments: Any, **values: Any) -> list[dict[str, Any]]:
        with self._led_up_to(query, arguments, values) as (last, bound):
            result = self.connection.execute(last, bound)
            names = [column[0] for column in result.description]
            return [dict(zip(names, row, strict=True)) for row in result.fetchall()]

    def remembered(self, query: str, /, **values: Hashable) -> list[dict[str, Any]]:
        """`records`, fetched once and not shown. For looking up options in a file that is open read-only."""
        key = (query, *values.items())
        if key not in self._remembered:
            self._remembered[key] = Session(self.connection).records(query, **values)
        return self._remembered[key]

    def prepared_value(self, query: str, text: str, /, **values: Hashable) -> Any:
        """`value` for a query that reads `$text` and no table. DuckDB keeps the plans of only such queries.

        One is kept for each set of values of its other parameters.
        """
        [statement] = _statements(_text(query))
        constants = {name: values[name] for name in statement.named_parameters if name != "text"}
        name = identifier(f"{query} {constants}")
        with translated_errors():
            if name not in self._prepared:
                self.connection.execute(f"PREPARE {name} AS {_with_values(statement.query, constants)}")
                self._prepared.add(name)
            return self.connection.execute(f"EXECUTE {name}(text := {literal(text)})").fetchall()[0][0]

    def frame(self, query: str, /, *arguments: Any, **values: Any) -> pd.DataFrame:
        with self._led_up_to(query, arguments, values) as (last, bound):
            return self.connection.execute(last, bound).df()

    def arrays(self, query: str, /, *arguments: Any, **values: Any) -> Mapping[str, Any]:
        """Each column as a NumPy array, masked where it is NULL. That saves a frame's copying."""
        with self._led_up_to(query, arguments, values) as (last, bound):
            return self.connection.execute(last, bound).fetchnumpy()

    def arrow(self, query: str, /, *arguments: Any, **values: Any) -> pa.Table:
        with self._led_up_to(query, arguments, values) as (last, bound):
            return self.connection.sql(last.query, params=bound).to_arrow_table()

    def column(self, name: str, macro: str, /, *arguments: Any, **values: Any) -> pa.ChunkedArray:
        """One column of a table macro, so that DuckDB need not hand over the others."""
        with self._led_up_to(macro, arguments, values, f"SELECT {identifier(name)} ") as (last, bound):
            return self.connection.sql(last.query, params=bound).to_arrow_table()[name]

    def append(self, table: str, rows: pd.DataFrame | pa.Table) -> None:
        """Insert rows into a table, matching columns by name."""
        with self.reading({"lx_new_rows": rows}):
            self.connection.execute(f"INSERT INTO {table} BY NAME FROM lx_new_rows")

    def ad_hoc(self, sql: str, parameters: Parameters, tables: Mapping[str, Any]) -> pd.DataFrame:
        """Run SQL that a user wrote."""
        if self._on_sql:
            self._on_sql(sql)
        with self.reading(tables):
            if not self.connection.extract_statements(sql):
                raise InputError("The query is empty.")
            return _with_whole_sums(self.connection.execute(sql, plain(parameters)))

    @contextmanager
    def grouping_in_arrays(self) -> Iterator[None]:
        """Let GROUP BY use an array, not a hash table, for whole numbers known to lie below a million.

        That is several times faster if most of them occur, but each thread has an array of its own.
        `position % $size` makes a range known.
        """
        self.connection.execute("SET perfect_ht_threshold = 20")
        try:
            yield
        finally:
            self.connection.execute("RESET perfect_ht_threshold")

    @contextmanager
    def _led_up_to(
        self, query: str, arguments: Sequence[Any], values: dict[str, Any], select: str = ""
    ) -> Iterator[tuple[duckdb.Statement, dict[str, Any]]]:
        """Run all but the last statement of a query, and yield that one with its values."""
        started = time.perf_counter()
        sql, values = (_text(query), values) if "/" in query else call(query, arguments, values)
        *steps, last = _statements(select + sql)
        with self.reading({name: rows for name, rows in values.items() if _is_table(name, rows)}):
            for step in steps:
                self.connection.execute(step, self._bound(step, values))
            yield last, self._bound(last, values)
        log.debug("%s took %.3f s", query, time.perf_counter() - started)

    def _bound(self, statement: duckdb.Statement, values: dict[str, Any]) -> dict[str, Any]:
        bound = {name: plain(values[name]) for name in statement.named_parameters}
        if self._on_sql:
            self._on_sql(_with_values(statement.query, bound))
        return bound

    @contextmanager
    def reading(self, tables: Mapping[str, Any]) -> Iterator[None]:
        """Let SQL read DataFrames or Arrow tables by these names."""
        with translated_errors():
            for name, rows in tables.items():
                self.connection.register(name, rows)
            try:
                yield
            finally:
                for name in tables:
                    self.connection.unregister(name)


def _with_whole_sums(result: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    """A sum of integers is a HUGEINT, which DuckDB hands to pandas as a float."""
    huge = [place for place, column in enumerate(result.description or ()) if str(column[1]) == "HUGEINT"]
    frame = result.df()
    for place in huge:
        sums = frame.iloc[:, place]
        if not (sums.abs() > 2**53).any():
            frame.isetitem(place, sums.astype("Int64" if sums.hasnans else "int64").array)
    return frame


def plain(value: Any) -> Any:
    """A value with Python's own numbers and lists in place of NumPy's, which DuckDB does not bind."""
    if type(value) in {str, int, float}:
        return value
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    is_numpy = getattr(getattr(value, "dtype", None), "kind", "M") not in "mM"  # times would become integers
    return plain(value.tolist()) if is_numpy else value


def _is_table(name: str, value: object) -> bool:
    return name.startswith("lx_") and hasattr(value, "__arrow_c_stream__")


@cache
def _text(query: str) -> str:
    return (FOLDER / f"{query}.sql").read_text(encoding="utf-8")


@cache
def _statements(sql: str) -> list[duckdb.Statement]:
    with _parser().cursor() as parser:
        return parser.extract_statements(sql)


@cache
def _parser() -> duckdb.DuckDBPyConnection:
    return duckdb.connect(config={"threads": 1})


def _with_values(sql: str, values: Mapping[str, Any]) -> str:
    """A statement as one would type it."""
    code = re.sub(r"^\s*--.*\n", "", sql, flags=re.MULTILINE).strip()
    return re.sub(
        r"\$(\w+)", lambda found: _typed(values[found[1]]) if found[1] in values else found[0], code
    )


def _typed(value: Any) -> str:
    if value is None:
        return "NULL"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_typed, value))}]"
    return str(value) if isinstance(value, int | float) else literal(value)


@contextmanager
def translated_errors() -> Iterator[None]:
    try:
        yield
    except duckdb.InterruptException as error:
        raise KeyboardInterrupt from error
    except duckdb.Error as error:
        raise _translated(error) from error


def _translated(error: duckdb.Error) -> LexdbError:
    cause = re.split(r"\n\s*(?:LINE \d+:|Stack Trace:|Possible solutions:)", str(error))[0]
    message = " ".join(cause.removeprefix("Invalid Input Error: ").split())
    if raised := re.search(r"lexdb: (.*)['\"] to INT32", message):  # see lx_fail
        return QueryError(raised[1])
    if "No space left" in message or "File too large" in message or "quota exceeded" in message:
        return DatabaseFileError(DISK_FULL)
    if "read-only mode" in message:
        return QueryError(
            "The file is open read-only. To keep a table in it, use `lexdb save` or lexdb.save_table."
        )
    if "disabled by configuration" in message or "disabled through configuration" in message:
        return QueryError(f"SQL run by lexdb reaches only the files that your own query names. {message}")
    if "Corrupt database" in message:
        return DatabaseFileError(f"The file is damaged; restore it from a copy. DuckDB says: {message}")
    return QueryError(message)
