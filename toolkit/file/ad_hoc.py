"""Running SQL that a user wrote."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

import duckdb
import pandas as pd

from lexdb.core.frames import Frame, text, to_arrow
from lexdb.file.named_files import execute
from lexdb.queries import Session
from lexdb.queries.session import plain
from lexdb.queries.transcript import Parameters
from lexdb.schema.errors import InputError
from lexdb.schema.file import identifier

_WIDE = re.compile(r"HUGEINT|DECIMAL\((1[6-9]|[23]\d),")
"""The types that DuckDB gives pandas as floats, though they may have more digits, as sums of integers do."""


def run(session: Session, sql: str, parameters: Parameters, tables: Mapping[str, Frame]) -> pd.DataFrame:
    """The rows of the last statement, which is the one that takes the parameters."""
    statements = _statements(session, sql)
    with session.reading(_readable(tables)):
        for statement in statements:
            values = plain(parameters) if statement is statements[-1] else None
            session.show(statement, values)
            rows = execute(session.connection, statement, values, _exact_frame)
        return rows


def save(session: Session, name: str, query: str, tables: Mapping[str, Frame]) -> int:
    """Store a query's result as a table, and give its number of rows."""
    statements = _statements(session, query)
    # A PIVOT that takes its columns from the data is of the kind MULTI.
    if [each.type.name for each in statements] not in (["SELECT"], ["MULTI"]):
        raise InputError("Only the result of one SELECT can be saved.")
    table = f"lx.main.{identifier(name)}"
    saving = f"CREATE OR REPLACE TABLE {table} AS\n{statements[0].query}\n; SELECT count(*) FROM {table}"
    return int(run(session, saving, None, tables).to_numpy().item())


def _statements(session: Session, sql: str) -> list[duckdb.Statement]:
    with session.reading({}):
        if statements := session.connection.extract_statements(text(sql) or ""):
            return statements
    raise InputError("The query is empty.")


def _readable(tables: Mapping[str, Frame]) -> dict[str, Frame]:
    return {name: rows if isinstance(rows, pd.DataFrame) else to_arrow(rows) for name, rows in tables.items()}


def _exact_frame(result: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    kinds = [str(column[1]) for column in result.description or ()]
    if not (wide := [place for place, kind in enumerate(kinds) if _WIDE.search(kind)]):
        return result.df()
    table: Any = result.to_arrow_table()
    frame: pd.DataFrame = result.from_arrow(table).df()
    for place in wide:
        kind, floats = kinds[place], frame.iloc[:, place]
        if kind == "HUGEINT" and not (floats.abs() >= 2**53).any():
            frame.isetitem(place, floats.astype("Int64" if floats.hasnans else "int64").array)
            continue
        values = table[place].to_pylist()
        if kind.endswith("HUGEINT"):  # Arrow has no unsigned kind so large
            whole = (lambda each: int(each) % 2**128) if kind[0] == "U" else int
            values = [None if each is None else whole(each) for each in values]
        elif floats.dtype.kind == "f" and all(
            each is None or Decimal(repr(float(each))) == each for each in values
        ):
            continue
        frame.isetitem(place, pd.Series(values, dtype=object).array)
    return frame
