"""What a session runs, as SQL to paste into any DuckDB client: values in place, and frames as tables."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import duckdb

from lexdb.schema.file import identifier, literal

Parameters = Sequence[Any] | Mapping[str, Any] | None


class Token(NamedTuple):
    """`start` and `end` count bytes, as DuckDB does. A parameter is one token, and `name` is its key."""

    start: int
    end: int
    text: str
    name: str | None = None


def tokens(sql: bytes) -> Iterator[Token]:
    """The tokens that DuckDB finds, without comments."""
    found = [*duckdb.tokenize(sql.decode()), (len(sql), None)]
    reached = places = 0
    for (start, kind), (end, _) in pairwise(found):
        if kind == duckdb.token_type.comment or start < reached:
            continue
        text, name = sql[start:end].rstrip(), None
        if kind == duckdb.token_type.operator and (mark := _PARAMETER.match(sql, start)):
            places += not mark[1]
            text, name = mark[0], mark[1].decode().lower() or str(places)
        reached = start + len(text)
        yield Token(start, reached, text.decode(), name)


_PARAMETER = re.compile(rb"(?:\$|\?(?![a-zA-Z_]))([\w\x80-\xff]*)")


def by_name(parameters: Parameters) -> dict[str, Any]:
    pairs = parameters.items() if isinstance(parameters, Mapping) else enumerate(parameters or (), 1)
    return {str(name).lower(): value for name, value in pairs}


def edited(sql: bytes, edits: Sequence[tuple[int, int, str]]) -> str:
    """SQL in which each stretch from a start to an end has given way to some text."""
    for start, end, text in sorted(edits, reverse=True):
        sql = sql[:start] + text.encode() + sql[end:]
    return sql.decode()


def with_values(statement: str, parameters: Parameters) -> str:
    """A statement as one would type it, without the comments around it."""
    sql, values = statement.encode(), by_name(parameters)
    code = [token for token in tokens(sql) if token.text != ";"]
    edits = [(token.start, token.end, typed(values[token.name])) for token in code if token.name in values]
    return edited(sql[: code[-1].end], edits).encode()[code[0].start :].decode() + ";"


def as_temporary_table(connection: duckdb.DuckDBPyConnection, name: str) -> str:
    """The statement that makes a table like a registered frame."""
    table = connection.sql(f"FROM {identifier(name)}")
    rows = table.project("COLUMNS(*)::VARCHAR").fetchall()
    columns = (
        f"    unnest({typed([row[place] for row in rows])}::{kind}[]) AS {identifier(column)}"
        for place, (column, kind) in enumerate(zip(table.columns, table.types, strict=True))
    )
    return f"CREATE OR REPLACE TEMP TABLE {identifier(name)} AS SELECT\n" + ",\n".join(columns) + ";"


def typed(value: Any) -> str:
    """A value as SQL of the type that binding would give it."""
    if isinstance(value, list):
        return f"[{', '.join(map(typed, value))}]"
    if isinstance(value, str):
        # Terminals and clients act on control characters, even within quotes.
        text, count = re.subn(
            r"[\x00-\x1f\x7f-\x9f]", lambda c: f"' || chr({ord(c[0])}) || '", literal(value)
        )
        return f"({text})" if count else text
    text = "NULL" if value is None else str(duckdb.ConstantExpression(value))
    return f"({text})" if text.startswith("-") else text
