# ruff: noqa: E501
import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.drop_table("lx_terms")
    op.drop_table("lx_word_terms")
    op.drop_table("lx_profiles")
    op.drop_table("lx_bearings")
    op.drop_table("lx_landmarks")
    op.drop_table("lx_portraits")
    op.drop_table("lx_portrait_features")
    op.drop_table("lx_word_portraits")
    op.create_table(
        "lx_ancestry",
        sa.Column("model_id", sa.Integer(), nullable=False, comment="The model."),
        sa.Column("node_id", sa.Integer(), nullable=False, comment="The node."),
        sa.Column("ic", sa.Double(), nullable=True, comment="Its own IC."),
        sa.Column(
            "height",
            sa.SmallInteger(),
            nullable=False,
            comment="The links on the longest path in its part of speech.",
        ),
        sa.Column("top_ic", sa.Double(), nullable=True, comment="The greatest IC in that part of speech."),
        sa.Column(
            "ancestors",
            sa.ARRAY(sa.Integer()),
            nullable=False,
            comment="The ancestor; negative for the virtual root of verbs.",
        ),
        sa.Column(
            "distances", sa.ARRAY(sa.SmallInteger()), nullable=False, comment="The fewest links up to it."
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
        sa.Column("is_defined", sa.Boolean(), nullable=False, comment="Whether all of those have an IC."),
        sa.Column(
            "is_path",
            sa.Boolean(),
            nullable=False,
            comment="Whether they make a single path, down which IC never falls.",
        ),
        sa.Column("signature", sa.BigInteger(), nullable=False, comment="Their bits; see lx_landmarks."),
        sa.Column(
            "top_distances",
            sa.BigInteger(),
            nullable=False,
            comment="The links up to each of its landmarks, in five bits each.",
        ),
        comment="One row per model and node. The lists run in step: an item for each ancestor, top first, itself last.",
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
        comment="One row per model and landmark, one of the 40 nodes with the most descendants.",
    )
    op.create_table(
        "lx_default_vectors",
        sa.Column(
            "vector_id", sa.Integer(), nullable=False, comment="The synset's id; negative for a blend."
        ),
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="Its lexicon."),
        sa.Column("features", sa.ARRAY(sa.Integer()), nullable=False, comment="The ids of its features."),
        sa.Column(
            "weights",
            sa.ARRAY(sa.SmallInteger()),
            nullable=False,
            comment="How much each counts, from 0 to 255.",
        ),
        sa.Column(
            "proximities",
            sa.ARRAY(sa.SmallInteger()),
            nullable=False,
            comment="For a synset above it, how near that is, from 0 to 255.",
        ),
        sa.Column(
            "polarities",
            sa.ARRAY(sa.SmallInteger()),
            nullable=False,
            comment="For a contrast, its side and how surely: -255 to 255.",
        ),
        sa.Column("square", sa.Double(), nullable=False, comment="The sum of its squared weights."),
        sa.Column(
            "bloom",
            sa.LargeBinary(),
            nullable=False,
            comment="A Bloom filter: 512 bits, of which each feature sets one by its id.",
        ),
        comment="One row per feature vector of the default measure: a synset's, or a blend of those of a word's senses.",
    )
    op.create_table(
        "lx_postings",
        sa.Column("feature_id", sa.Integer(), nullable=False, comment="The feature."),
        sa.Column("vector_id", sa.Integer(), nullable=False, comment="The vector."),
        sa.Column("weight", sa.SmallInteger(), nullable=False, comment="Its weight there."),
        sa.Column("proximity", sa.SmallInteger(), nullable=False, comment="Its proximity there."),
        sa.Column("polarity", sa.SmallInteger(), nullable=False, comment="Its polarity there."),
        comment="One row per feature of such a vector, in the order of the features, for searching.",
    )
    op.create_table(
        "lx_form_vectors",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon."),
        sa.Column("form", sa.String(), nullable=False, comment="The word key of a surface form."),
        sa.Column("form_id", sa.Integer(), nullable=False, comment="Its id in lx_forms."),
        sa.Column(
            "pos", sa.String(), nullable=False, comment="n, v, a or r; WN-LMF also allows c, p, t, x and u."
        ),
        sa.Column("vector_id", sa.Integer(), nullable=False, comment="The vector of its senses."),
        sa.Column(
            "prominence",
            sa.Float(),
            nullable=False,
            comment="1 for the form's commonest part of speech, less for the others.",
        ),
        sa.Column("square", sa.Double(), nullable=False, comment="The vector's sum of squared weights."),
        sa.Column(
            "parts",
            sa.SmallInteger(),
            nullable=False,
            comment="A bit for each of the form's parts of speech.",
        ),
        sa.Column(
            "is_lemma",
            sa.Boolean(),
            nullable=False,
            comment="Whether the form is a lemma in this part of speech.",
        ),
        sa.Column(
            "is_any_lemma",
            sa.Boolean(),
            nullable=False,
            comment="Whether the form is a lemma in any part of speech.",
        ),
        comment="One row per surface form and part of speech, in the order of the forms.",
    )
