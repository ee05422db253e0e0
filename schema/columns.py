"""The vocabulary in which tables are declared.

Keys are declared here but never created in the file, because DuckDB's constraints slow loading and
block ALTER. `lexdb check` verifies them, and `lexdb drop` follows them.
"""

from typing import Any, Literal

import sqlalchemy as sa
from sqlalchemy.types import TypeEngine

metadata = sa.MetaData()

ColumnType = TypeEngine[Any] | type[TypeEngine[Any]]


def table(name: str, comment: str, *parts: sa.Column[Any] | sa.Constraint | sa.Index) -> sa.Table:
    return sa.Table(name, metadata, *parts, comment=comment)


def column(
    name: str,
    kind: ColumnType,
    comment: str,
    *,
    key: bool = False,
    null: bool = False,
    refers: str | None = None,
    on_drop: Literal["CASCADE", "RESTRICT"] = "CASCADE",
) -> sa.Column[Any]:
    """A column. `key` makes it part of the primary key; `refers` names another as 'table.column'."""
    references = [sa.ForeignKey(refers, ondelete=on_drop)] if refers else []
    return sa.Column(
        name, kind, *references, comment=comment, primary_key=key, nullable=null, autoincrement=False
    )


def provenance() -> list[sa.Column[Any]]:
    """The columns that every lexicon, corpus and model has."""
    return [
        column("name", sa.String, "What users call it."),
        column("source", sa.String, "Where it was loaded from."),
        column("checksum", sa.String, "SHA-256 of the source; NULL if it was derived.", null=True),
        column("settings", sa.String, "The options it was loaded with, as JSON."),
        column("licence", sa.String, "The terms of the source, if known.", null=True),
    ]
