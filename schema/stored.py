"""The record of which views and macros in the file are lexdb's, as against its users'."""

import sqlalchemy as sa

from lexdb.schema.columns import column, table

table(
    "lx_stored",
    "One row per view or macro that lexdb installed.",
    column("name", sa.String, "Its name.", key=True),
    column("kind", sa.String, "VIEW, MACRO or MACRO TABLE."),
    column("checksum", sa.String, "SHA-256 of its definition and comments."),
)
