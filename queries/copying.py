"""Copying all that is alive in the file, users' objects included, to an empty database."""

from graphlib import TopologicalSorter

from lexdb.queries.session import Session
from lexdb.schema.errors import DatabaseFileError
from lexdb.schema.file import identifier

Key = list[tuple[str, str]]


def copy_database(session: Session, target: str) -> None:
    """COPY FROM DATABASE would do, but it fails on a table with a foreign key to itself."""
    tables = {(row[0], row[1].lower()): row for row in session.rows("file/build/tables_to_copy")}
    parents = {key: [(key[0], parent) for parent in row[4] or ()] for key, row in tables.items()}
    with session.reading({}):
        session.connection.execute(f"COPY FROM DATABASE lx TO {target} (SCHEMA)")
        for key in TopologicalSorter(parents).static_order():
            schema, table, columns, own_keys, _ = tables[key]
            name = f"{identifier(schema)}.{identifier(table)}"
            listed = ", ".join(map(identifier, columns))
            insert = f"INSERT INTO {target}.{name} ({listed}) SELECT {listed} FROM "
            if own_keys:
                _copy_parents_first(session, insert, name, target, own_keys)
            else:
                session.connection.execute(f"{insert} lx.{name}")
        session.connection.execute(f"CHECKPOINT {target}")


def _copy_parents_first(session: Session, insert: str, name: str, target: str, keys: list[Key]) -> None:
    """DuckDB takes a row only once the row that it refers to is there, so each round copies a generation."""
    ready = " AND ".join(_is_met(key, f"{target}.{name}") for key in keys)
    execute = session.connection.execute
    execute(f"CREATE OR REPLACE TEMP TABLE lx_waiting AS SELECT *, false AS lx_ready FROM lx.{name}")
    while execute(f"UPDATE lx_waiting SET lx_ready = true WHERE {ready}").fetchall() != [(0,)]:
        execute(f"{insert} lx_waiting WHERE lx_ready; DELETE FROM lx_waiting WHERE lx_ready")
    if execute("FROM lx_waiting LIMIT 1").fetchall():
        raise DatabaseFileError(f"Rows of {name} refer to each other in a circle, which DuckDB cannot copy.")


def _is_met(key: Key, copied: str) -> str:
    pairs = [(f"lx_waiting.{identifier(own)}", f"lx_copied.{identifier(other)}") for own, other in key]
    unset = " OR ".join(f"{own} IS NULL" for own, _ in pairs)
    equal = " AND ".join(f"{own} = {other}" for own, other in pairs)
    return f"({unset} OR EXISTS (FROM {copied} AS lx_copied WHERE {equal}))"
