"""Landmarks. Upgrading derives the profiles anew."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.drop_table("lx_profiles")
    op.create_table(
        "lx_profiles",
        sa.Column("model_id", sa.Integer(), nullable=False, comment="The model."),
        sa.Column("term_id", sa.Integer(), nullable=False, comment="The term."),
        sa.Column(
            "profile_id",
            sa.BigInteger(),
            nullable=False,
            comment="Those two as one number, since DuckDB's indexes serve one column.",
        ),
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon that needs the term."),
        sa.Column(
            "height",
            sa.SmallInteger(),
            nullable=False,
            comment="The links on the longest path in the term's part of speech.",
        ),
        sa.Column("top_ic", sa.Double(), nullable=True, comment="The greatest IC in that part of speech."),
        sa.Column("signature", sa.BigInteger(), nullable=False, comment="The bits of all its ancestors."),
        sa.Column(
            "ancestors",
            sa.ARRAY(sa.Integer()),
            nullable=False,
            comment="The ancestor; negative for the virtual root of verbs.",
        ),
        sa.Column(
            "marks",
            sa.ARRAY(sa.SmallInteger()),
            nullable=False,
            comment="The place of a bit that every term under it has.",
        ),
        sa.Column(
            "distances",
            sa.ARRAY(sa.SmallInteger()),
            nullable=False,
            comment="The fewest links up to it from any of the senses.",
        ),
        sa.Column(
            "depths",
            sa.ARRAY(sa.SmallInteger()),
            nullable=False,
            comment="The nodes on its longest path to a root.",
        ),
        sa.Column(
            "ics",
            sa.ARRAY(sa.Double()),
            nullable=False,
            comment="Its IC. NaN stands for undefined, since max() passes that on.",
        ),
        sa.Column(
            "least_ics", sa.ARRAY(sa.Double()), nullable=False, comment="The least IC of the senses under it."
        ),
        sa.Column(
            "masses",
            sa.ARRAY(sa.Double()),
            nullable=False,
            comment="The probability of the senses under it, or NaN.",
        ),
        sa.Column(
            "parents",
            sa.ARRAY(sa.Integer()),
            nullable=False,
            comment="The place of its deepest parent; NULL for a root.",
        ),
        sa.Column(
            "rivals",
            sa.ARRAY(sa.SmallInteger()),
            nullable=False,
            comment="Bits for the other ancestors as deep of senses under it.",
        ),
        comment="One row per model and term. The lists run in step: an item for each ancestor of its senses, top first.",
    )
    op.create_index("lx_profiles_by_id", "lx_profiles", ["profile_id"], unique=False)
    op.create_table(
        "lx_bearings",
        sa.Column("node_id", sa.Integer(), nullable=False, comment="The node."),
        sa.Column(
            "signature",
            sa.BigInteger(),
            nullable=False,
            comment="The bits of all its ancestors, itself included.",
        ),
        sa.Column("branch", sa.Integer(), nullable=True, comment="Its branch, if it is in just one."),
        sa.Column(
            "ladder", sa.BigInteger(), nullable=False, comment="The links up to each of its landmarks."
        ),
        comment="One row per node of a taxonomy: where it stands among the landmarks.",
    )
    op.create_table(
        "lx_landmarks",
        sa.Column("model_id", sa.Integer(), nullable=False, comment="The model."),
        sa.Column(
            "signature",
            sa.BigInteger(),
            nullable=False,
            comment="The bits of all its ancestors, itself included.",
        ),
        sa.Column("bit", sa.BigInteger(), nullable=False, comment="Its own bit."),
        sa.Column(
            "depth", sa.SmallInteger(), nullable=False, comment="The nodes on its longest path to a root."
        ),
        sa.Column("ic", sa.Double(), nullable=False, comment="Its IC; NaN if that is undefined."),
        sa.Column(
            "height",
            sa.SmallInteger(),
            nullable=False,
            comment="The links on the longest path in its part of speech.",
        ),
        sa.Column("top_ic", sa.Double(), nullable=True, comment="The greatest IC in that part of speech."),
        comment="One row per model and landmark, unless one of the landmark's ancestors has the greater IC.",
    )
