"""The one place that runs SQL."""

from __future__ import annotations

import logging
import os
import time
import warnings
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

import duckdb

from lexdb.queries.calls import call
from lexdb.queries.engine_errors import translated_errors
from lexdb.queries.stored import FOLDER, names_used
from lexdb.queries.transcript import Parameters, as_temporary_table, with_values
from lexdb.schema.errors import DatabaseFileError
from lexdb.schema.file import identifier, parser
from lexdb.schema.stopping import interruptible

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa

log = logging.getLogger(__name__)

Listener = Callable[[str], None]

# The way that DuckDB advises binds the query twice, which costs more than that copy of a million rows.
warnings.filterwarnings("ignore", "Arrow output on a DB-API result makes an extra copy")


class Session:
    """One thread's connection. It runs queries by name.

    A plain name is a stored macro or view, and takes its arguments: `value("yule_q", a, b, corpus=name)`.

    A path such as 'corpus/build/words' is that .sql file. Keywords are bound to its `$parameters`. One that
    starts with `lx_` is instead a DataFrame or Arrow table, which the query reads under that name. A file may
    hold several statements; the last one gives the result.

    `on_sql` is given each statement. `left_out` are the stored objects that gave way to a user's own.
    """

    def __init__(
        self,
        connection: duckdb.DuckDBPyConnection,
        on_sql: Listener | None = None,
        left_out: Collection[str] = (),
    ) -> None:
        self._left_out = left_out
        self.connection = connection
        self._on_sql = on_sql
        self.version: Any = None

    def run(self, query: str, /, *arguments: Any, **values: Any) -> None:
        self.rows(query, *arguments, **values)

    def rows(self, query: str, /, *arguments: Any, **values: Any) -> list[tuple[Any, ...]]:
        with self._result(query, arguments, values) as result:
            return result.fetchall()

    def value(self, query: str, /, *arguments: Any, **values: Any) -> Any:
        """The first column of the first row, or None if there is no row."""
        rows = self.rows(query, *arguments, **values)
        return rows[0][0] if rows else None

    def records(self, query: str, /, *arguments: Any, **values: Any) -> list[dict[str, Any]]:
        with self._result(query, arguments, values) as result:
            names = [column[0] for column in result.description]
            return [dict(zip(names, row, strict=True)) for row in result.fetchall()]

    def frame(self, query: str, /, *arguments: Any, **values: Any) -> pd.DataFrame:
        with self._result(query, arguments, values) as result:
            return result.df()

    def arrays(self, query: str, /, *arguments: Any, **values: Any) -> Mapping[str, Any]:
        """Each column as a NumPy array, masked where it is NULL. That saves a frame's copying."""
        with self._result(query, arguments, values) as result:
            return result.fetchnumpy()

    def arrow(self, query: str, /, *arguments: Any, **values: Any) -> pa.Table:
        with self._result(query, arguments, values) as result:
            return result.to_arrow_table()

    def column(self, name: str, macro: str, /, *arguments: Any, **values: Any) -> pa.ChunkedArray:
        """One column of a table macro, so that DuckDB need not hand over the others."""
        with self._result(macro, arguments, values, f"SELECT {identifier(name)} ") as result:
            return result.to_arrow_table()[name]  # type: ignore[index]

    def append(self, table: str, rows: pd.DataFrame | pa.Table) -> None:
        """Insert rows into a table, matching columns by name."""
        with self.reading({"lx_new_rows": rows}):
            self.connection.execute(f"INSERT INTO {table} BY NAME FROM lx_new_rows")

    def show(self, statement: duckdb.Statement, parameters: Parameters) -> None:
        if self._on_sql:
            self._on_sql(with_values(statement.query, parameters))

    def show_call(self, macro: str, /, *arguments: Any, **options: Any) -> None:
        """Show the call of a macro whose value is worked out in the process."""
        if self._on_sql:
            [statement], values = self.statements(macro, arguments, options)
            self.show(statement, plain(values))

    def statements(
        self, query: str, arguments: Sequence[Any], values: Mapping[str, Any], select: str = ""
    ) -> tuple[list[duckdb.Statement], Mapping[str, Any]]:
        """A query's statements, and the values of their parameters."""
        sql, values = (text_of(query), values) if "/" in query else call(query, arguments, values)
        if self._left_out and (missing := names_used(sql).intersection(self._left_out)):
            raise DatabaseFileError(
                f"This file lacks lexdb's {min(missing)}, since a user has taken a name that it needs. "
                "`lexdb upgrade` names that. Rename it, and upgrade again."
            )
        return _statements(select + sql), values

    @contextmanager
    def _result(
        self, query: str, arguments: Sequence[Any], values: Mapping[str, Any], select: str = ""
    ) -> Iterator[duckdb.DuckDBPyConnection]:
        """Run a query, and yield the result of its last statement."""
        started = time.perf_counter()
        statements, values = self.statements(query, arguments, values, select)
        with self.reading({name: rows for name, rows in values.items() if _is_table(name, rows)}):
            for statement in statements:
                bound = {name: plain(values[name]) for name in statement.named_parameters}
                self.show(statement, bound)
                result = self.connection.execute(statement, bound)
            yield result
        log.debug("%s took %.3f s", query, time.perf_counter() - started)

    @contextmanager
    def reading(self, tables: Mapping[str, Any]) -> Iterator[None]:
        """Let SQL read frames by these names. In the block, errors are lexdb's and Ctrl-C stops a query."""
        with translated_errors(), interruptible(self.connection):
            try:
                for name, rows in tables.items():
                    self.connection.register(name, rows)
                    if self._on_sql:
                        self._on_sql(as_temporary_table(self.connection, name))
                yield
            finally:
                for name in tables:
                    with suppress(duckdb.Error):  # which would hide the query's own
                        self.connection.unregister(name)


def plain(value: Any) -> Any:
    """A value with Python's own numbers and lists in place of NumPy's, which DuckDB does not bind."""
    if type(value) in {str, int, float}:
        return value
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    is_numpy = getattr(getattr(value, "dtype", None), "kind", "M") not in "mM"  # times would become integers
    return plain(value.tolist()) if is_numpy else value


def _is_table(name: str, value: object) -> bool:
    return name.startswith("lx_") and hasattr(value, "__arrow_c_stream__")


@cache
def text_of(query: str) -> str:
    return (FOLDER / f"{query}.sql").read_text(encoding="utf-8")


@lru_cache(maxsize=1024)
def _statements(sql: str) -> list[duckdb.Statement]:
    with parser().cursor() as cursor:
        return cursor.extract_statements(sql)
