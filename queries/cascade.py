"""Deleting a named thing and all that belongs to it, by following the schema's declared keys."""

import sqlalchemy as sa
from duckdb_sqlalchemy import Dialect

from lexdb.queries.session import Session, translated_errors
from lexdb.schema.errors import InputError
from lexdb.schema.tables import metadata


def delete_named(session: Session, table_name: str, name: str) -> None:
    table = metadata.tables[table_name]
    with translated_errors():
        _delete(session, table, table.c.name == name, name)


def _delete(session: Session, table: sa.Table, doomed: sa.ColumnElement[bool], name: str) -> None:
    if not execute(session, sa.select(sa.literal(1)).select_from(table).where(doomed).limit(1)):
        return
    keys = [key for other in metadata.tables.values() for key in other.foreign_keys if key.references(table)]
    for key in sorted(keys, key=lambda key: (key.ondelete != "RESTRICT", str(key.parent))):
        child = key.parent.table
        dependent = key.parent.in_(sa.select(key.column).where(doomed).correlate(None))
        if key.ondelete == "RESTRICT":
            survivors = sa.and_(dependent, ~doomed) if child is table else dependent
            if users := execute(
                session, sa.select(child.c.get("name", key.parent)).where(survivors).limit(1)
            ):
                raise InputError(f"'{users[0][0]}' depends on '{name}'. Drop that first.")
        elif child is not table:
            _delete(session, child, dependent, name)
    execute(session, sa.delete(table).where(doomed))


def execute(session: Session, statement: sa.ClauseElement) -> list[tuple[object, ...]]:
    """Run a statement that was derived from the schema."""
    compiled = statement.compile(dialect=Dialect(paramstyle="qmark"))
    values = [compiled.params[name] for name in compiled.positiontup or ()]  # type: ignore[attr-defined]
    return session.connection.execute(str(compiled), values).fetchall()
