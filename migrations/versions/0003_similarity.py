"""Information content, and the indexes behind the taxonomy measures."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "lx_ic_models",
        sa.Column("model_id", sa.Integer(), nullable=False, comment="Its id."),
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon that owns the taxonomy."),
        sa.Column("name", sa.String(), nullable=False, comment="What users call it."),
        sa.Column("source", sa.String(), nullable=False, comment="Where it was loaded from."),
        sa.Column(
            "checksum", sa.String(), nullable=True, comment="SHA-256 of the source; NULL if it was derived."
        ),
        sa.Column(
            "settings", sa.String(), nullable=False, comment="The options it was loaded with, as JSON."
        ),
        sa.Column("licence", sa.String(), nullable=True, comment="The terms of the source, if known."),
        sa.Column("built_in", sa.Boolean(), nullable=False, comment="Whether every taxonomy has it."),
        comment="One row per model of information content. A taxonomy's lowest id is its default.",
    )
    op.create_table(
        "lx_ic",
        sa.Column("model_id", sa.Integer(), nullable=False, comment="The model."),
        sa.Column("synset_id", sa.Integer(), nullable=False, comment="The node."),
        sa.Column(
            "ic", sa.Double(), nullable=True, comment="Its information content; NULL if its count is zero."
        ),
        sa.Column(
            "count",
            sa.Double(),
            nullable=True,
            comment="Its count with all below it; NULL in an intrinsic model.",
        ),
        comment="One row per model and node of its taxonomy.",
    )
    op.create_table(
        "lx_terms",
        sa.Column(
            "term_id",
            sa.Integer(),
            nullable=False,
            comment="The node's own id for a term of one sense, else negative.",
        ),
        sa.Column("node_id", sa.Integer(), nullable=False, comment="The sense's node in the taxonomy."),
        sa.Column("probability", sa.Double(), nullable=False, comment="The sense's weight."),
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon that needs the term."),
        comment="One row per sense of a term.",
    )
    op.create_table(
        "lx_word_terms",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon."),
        sa.Column(
            "counts_id", sa.Integer(), nullable=True, comment="The frequencies; NULL for the lexicon's own."
        ),
        sa.Column("form", sa.String(), nullable=False, comment="The word key of the form."),
        sa.Column(
            "pos", sa.String(), nullable=False, comment="n, v, a or r; WN-LMF also allows c, p, t, x and u."
        ),
        sa.Column("term_id", sa.Integer(), nullable=False, comment="Its term."),
        sa.Column(
            "is_lemma",
            sa.Boolean(),
            nullable=False,
            comment="Whether the form is a lemma, and not just an inflection.",
        ),
        comment="One row per surface form, part of speech and set of sense frequencies, in the order of the forms.",
    )
    op.create_index("lx_word_terms_by_form", "lx_word_terms", ["form"], unique=False)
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
        sa.Column(
            "ic", sa.Double(), nullable=True, comment="The term's own IC, if it is a single node and has one."
        ),
        sa.Column(
            "ancestors",
            sa.ARRAY(sa.Integer()),
            nullable=False,
            comment="The ancestor; negative for the virtual root of verbs.",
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
            "masses", sa.ARRAY(sa.Double()), nullable=False, comment="The probability of the senses under it."
        ),
        sa.Column(
            "parents", sa.ARRAY(sa.Integer()), nullable=False, comment="One of its parents; NULL for a root."
        ),
        sa.Column(
            "forks",
            sa.ARRAY(sa.Boolean()),
            nullable=False,
            comment="Whether a sense under it has another ancestor as deep.",
        ),
        comment="One row per model and term. The lists run in step: an item for each ancestor of its senses, top first.",
    )
    op.create_index("lx_profiles_by_id", "lx_profiles", ["profile_id"], unique=False)
