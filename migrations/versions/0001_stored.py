"""The record of stored views and macros."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "lx_stored",
        sa.Column("name", sa.String(), nullable=False, comment="Its name."),
        sa.Column("kind", sa.String(), nullable=False, comment="VIEW, MACRO or MACRO TABLE."),
        sa.Column("checksum", sa.String(), nullable=False, comment="SHA-256 of its definition and comments."),
        comment="One row per view or macro that lexdb installed.",
    )
    op.execute("COMMENT ON TABLE lx_revision IS 'One row: the revision that the tables are at.'")
    op.execute("COMMENT ON COLUMN lx_revision.version_num IS 'The Alembic revision.'")
