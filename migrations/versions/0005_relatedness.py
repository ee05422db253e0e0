"""The indexes behind the relatedness measures."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "lx_features",
        sa.Column("feature_id", sa.Integer(), nullable=False, comment="Its id, which is negative."),
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon that it comes from."),
        sa.Column("kind", sa.String(), nullable=False, comment="word or contrast."),
        sa.Column(
            "label", sa.String(), nullable=False, comment="The word, or the names of the two opposed synsets."
        ),
        comment="One row per word or contrast that can be a feature. Synsets are too, under their own ids.",
    )
    op.create_table(
        "lx_gloss_words",
        sa.Column("synset_id", sa.Integer(), nullable=False, comment="The synset."),
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="Its lexicon."),
        sa.Column(
            "words",
            sa.ARRAY(sa.Integer()),
            nullable=False,
            comment="The base forms of its definition's content words, in order.",
        ),
        sa.Column("lemmas", sa.ARRAY(sa.Integer()), nullable=False, comment="Its lemmas."),
        comment="One row per synset that borrows no node: the words that define it, as ids of lx_features.",
    )
    op.create_table(
        "lx_word_vectors",
        sa.Column("word_id", sa.Integer(), nullable=False, comment="The word."),
        sa.Column(
            "contexts", sa.ARRAY(sa.Integer()), nullable=False, comment="The other words, itself among them."
        ),
        sa.Column(
            "weights",
            sa.ARRAY(sa.SmallInteger()),
            nullable=False,
            comment="Their weights; the length is 1000 x the word's rarity.",
        ),
        comment="One row per word of a gloss: the words that most share glosses with it.",
    )
    op.create_table(
        "lx_neighbours",
        sa.Column("synset_id", sa.Integer(), nullable=False, comment="One end."),
        sa.Column("neighbour_id", sa.Integer(), nullable=False, comment="The other end."),
        sa.Column(
            "direction", sa.String(), nullable=False, comment="up, down or across; kin for a derivation."
        ),
        sa.Column(
            "strong",
            sa.Boolean(),
            nullable=False,
            comment="Whether it goes across, or joins a word to a compound that holds it.",
        ),
        comment="One row per link between two synsets, from each end, as lesk, vector and hso follow them.",
    )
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
        comment="One row per portrait: the features of a synset, or a blend of those of a word's senses.",
    )
    op.create_index("lx_portraits_by_id", "lx_portraits", ["portrait_id"], unique=False)
    op.create_table(
        "lx_portrait_features",
        sa.Column("feature_id", sa.Integer(), nullable=False, comment="The feature."),
        sa.Column("portrait_id", sa.Integer(), nullable=False, comment="The portrait."),
        sa.Column(
            "trait", sa.Integer(), nullable=False, comment="Its weight, reach and pole, packed by lx_trait."
        ),
        comment="One row per feature of a portrait, in the order of the features, for searching.",
    )
    op.create_table(
        "lx_word_portraits",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon."),
        sa.Column("form", sa.String(), nullable=False, comment="The word key of a surface form."),
        sa.Column(
            "pos", sa.String(), nullable=False, comment="n, v, a or r; WN-LMF also allows c, p, t, x and u."
        ),
        sa.Column(
            "form_id",
            sa.Integer(),
            nullable=False,
            comment="The form's place in the lexicon's alphabetical order.",
        ),
        sa.Column("portrait_id", sa.Integer(), nullable=False, comment="The portrait of its senses."),
        sa.Column(
            "prominence",
            sa.Float(),
            nullable=False,
            comment="1 for the form's commonest part of speech, less for the others.",
        ),
        sa.Column("square", sa.Double(), nullable=False, comment="The portrait's sum of squared weights."),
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
    op.create_index("lx_word_portraits_by_form", "lx_word_portraits", ["form"], unique=False)
