"""Copying rows to a new file, which leaves what was deleted behind."""

from graphlib import TopologicalSorter
from pathlib import Path

from lexdb.queries.session import Session
from lexdb.schema.errors import DatabaseFileError
from lexdb.schema.file import identifier, literal
from lexdb.schema.tables import metadata

Key = list[tuple[str, str]]


def copy_own_tables(session: Session, source: Path) -> None:
    """Fill a new file with the rows of lexdb's tables in another."""
    with session.reading({}):
        session.connection.execute(f"ATTACH {literal(source)} AS lx_source (READ_ONLY)")
        for name in sorted(metadata.tables.keys() - {"lx_stored"}):
            listed = ", ".join(identifier(column.name) for column in metadata.tables[name].columns)
            session.connection.execute(f"INSERT INTO {name} BY NAME SELECT {listed} FROM lx_source.{name}")


def copy_database(session: Session, target: str) -> None:
    """Copy everything, users' objects included. COPY FROM DATABASE fails on a table that refers to itself."""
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
