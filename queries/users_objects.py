"""The tables, views and macros that users keep in the file. Their names come from users, so are quoted."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import duckdb

from lexdb.queries.session import Session, translated_errors
from lexdb.schema.errors import InputError
from lexdb.schema.file import identifier


@dataclass(frozen=True)
class UsersObject:
    kind: str
    schema: str
    name: str
    size: int | None

    @property
    def label(self) -> str:
        return self.name if self.schema == "main" else f"{self.schema}.{self.name}"

    @property
    def quoted(self) -> str:
        return f"lx.{identifier(self.schema)}.{identifier(self.name)}"

    def drop(self, session: Session) -> None:
        with translated_errors():
            session.connection.execute(f"DROP {self.kind} {self.quoted}")


def users_objects(session: Session, kind: str | None = None) -> list[UsersObject]:
    """Those of one kind, or all. The newest come first, so that each precedes what it depends on."""
    found = (UsersObject(*row) for row in session.rows("file/calls/users_objects"))
    return [each for each in found if kind in {None, each.kind}]


def save(session: Session, name: str, query: str, tables: Mapping[str, Any]) -> int:
    """Store a query's result as a table, and give its number of rows."""
    with session.reading(tables):
        statements = session.connection.extract_statements(query)
        if [each.type for each in statements] != [duckdb.StatementType.SELECT]:
            raise InputError("Only the result of one SELECT can be saved.")
        creation = f"CREATE OR REPLACE TABLE lx.main.{identifier(name)} AS\n{statements[0].query}"
        [(size,)] = session.connection.execute(creation).fetchall()
    return int(size)


def copy_temporary_tables(source: Session, target: Session) -> None:
    """Give one connection the temporary tables of another."""
    for (name,) in Session(source.connection).rows("file/calls/temporary_tables"):
        table = f"temp.main.{identifier(name)}"
        with target.reading({"lx_rows": source.connection.sql(f"FROM {table}").to_arrow_table()}):
            target.connection.execute(f"CREATE OR REPLACE TEMP TABLE {table} AS FROM lx_rows")
