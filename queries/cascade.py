"""Deleting a named thing and all that belongs to it, by following the schema's declared keys."""

import sqlalchemy as sa
from duckdb_sqlalchemy import Dialect

from lexdb.queries.session import Session
from lexdb.schema.errors import InputError
from lexdb.schema.tables import metadata


def delete_where(session: Session, table_name: str, /, **values: object) -> None:
    """Delete the rows whose columns have these values."""
    table = metadata.tables[table_name]
    _delete(session, table, _matching(table, values), str(values.get("name", table_name)))


def require_no_dependants(session: Session, table_name: str, /, *, name: str) -> None:
    """Refuse as deleting would, for a named thing that is about to change."""
    table = metadata.tables[table_name]
    _delete(session, table, table.c.name == name, name, only_ask=True)


def names_where(session: Session, table_name: str, /, **values: object) -> list[str]:
    """The names in a table of lexicons, corpora or models, oldest first."""
    table = metadata.tables[table_name]
    query = sa.select(table.c.name).where(_matching(table, values)).order_by(*table.primary_key)
    return [str(name) for (name,) in execute(session, query)]


def _matching(table: sa.Table, values: dict[str, object]) -> sa.ColumnElement[bool]:
    return sa.and_(sa.true(), *(table.c[name] == value for name, value in values.items()))


def _delete(
    session: Session, table: sa.Table, doomed: sa.ColumnElement[bool], name: str, *, only_ask: bool = False
) -> None:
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
        elif child is not table and not only_ask:
            _delete(session, child, dependent, name)
    if not only_ask:
        execute(session, sa.delete(table).where(doomed))


def execute(session: Session, statement: sa.ClauseElement) -> list[tuple[object, ...]]:
    """Run a statement that was derived from the schema."""
    compiled = statement.compile(dialect=Dialect(paramstyle="qmark"))
    values = [compiled.params[name] for name in compiled.positiontup or ()]  # type: ignore[attr-defined]
    with session.reading({}):
        return session.connection.execute(str(compiled), values).fetchall()
