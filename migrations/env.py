"""Alembic's entry point. On the command line, name the file with `alembic -x db=PATH`."""

from typing import Any

import sqlalchemy as sa
from alembic import context
from alembic.operations import ops

from lexdb.schema.file import STORAGE
from lexdb.schema.tables import metadata


def is_ours(_: object, name: str | None, kind: str, *__: object) -> bool:
    """Leaves users' tables, and the keys that are only declared, out of the comparison."""
    return kind != "foreign_key_constraint" and (kind != "table" or str(name).startswith("lx_"))


def omit_keys(_: object, __: object, scripts: list[Any]) -> None:
    """Keeps declared keys out of generated revisions."""
    for operation in scripts[0].upgrade_ops.ops:
        if isinstance(operation, ops.CreateTableOp):
            operation.columns = [
                sa.Column(part.name, part.type, nullable=part.nullable, comment=part.comment)
                for part in operation.columns
                if isinstance(part, sa.Column)
            ]


path = context.config.attributes.get("path") or context.get_x_argument(as_dictionary=True)["db"]
engine = sa.create_engine(
    sa.URL.create("duckdb", database=str(path)),
    poolclass=sa.NullPool,
    connect_args={"config": {**STORAGE, "enable_external_access": False}},
)
with engine.begin() as connection:
    context.configure(
        connection=connection,
        target_metadata=metadata,
        version_table="lx_revision",
        version_table_pk=False,
        include_object=is_ours,
        process_revision_directives=omit_keys,
    )
    context.run_migrations()
