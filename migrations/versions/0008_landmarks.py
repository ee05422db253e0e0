"""Landmarks, and a sieve for each portrait. Upgrading derives the profiles and portraits anew."""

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
            comment="The probability of the senses under it. NaN bars a shortcut.",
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
            comment="Bits for the senses' other ancestors at its depth.",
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
        comment="One row per model and landmark, except those below a greater or undefined IC.",
    )
    op.execute("DELETE FROM lx_portrait_features")
    op.drop_table("lx_portraits")
    op.create_table(
        "lx_portraits",
        sa.Column(
            "portrait_id", sa.Integer(), nullable=False, comment="The synset's id; negative for a blend."
        ),
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="Its lexicon."),
        sa.Column("features", sa.ARRAY(sa.Integer()), nullable=False, comment="The ids of its features."),
        sa.Column(
            "traits",
            sa.ARRAY(sa.Integer()),
            nullable=False,
            comment="The weight, reach and pole of each, packed by lx_trait.",
        ),
        sa.Column("square", sa.Double(), nullable=False, comment="The sum of its squared weights."),
        sa.Column(
            "sieve",
            sa.LargeBinary(),
            nullable=False,
            comment="512 bits, of which each feature sets one by its id.",
        ),
        comment="One row per portrait: the features of a synset, or a blend of those of a word's senses.",
    )
    op.create_index("lx_portraits_by_id", "lx_portraits", ["portrait_id"], unique=False)
