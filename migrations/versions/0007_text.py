"""The indexes behind sentence similarity."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "lx_text_forms",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon."),
        sa.Column("form", sa.String(), nullable=False, comment="Its tokens, joined by spaces."),
        sa.Column(
            "form_key",
            sa.BigInteger(),
            nullable=False,
            comment="Its lx_text_phrase_key, which is quicker to scan than its text.",
        ),
        sa.Column(
            "term_id",
            sa.Integer(),
            nullable=False,
            comment="Shared by the forms of one lemma, and unique across lexicons.",
        ),
        sa.Column("kind", sa.String(), nullable=False, comment="content, number, negation or function."),
        sa.Column(
            "commonness",
            sa.Float(),
            nullable=False,
            comment="log10 of its uses per million words, at least 0.",
        ),
        sa.Column(
            "concrete",
            sa.Float(),
            nullable=False,
            comment="The probability that it names a physical thing or a place.",
        ),
        sa.Column("adverb", sa.Float(), nullable=False, comment="The probability that it is an adverb."),
        comment="One row per word, or phrase of two or three words, that a lexicon or the word frequencies know.",
    )
    op.create_table(
        "lx_text_links",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon."),
        sa.Column("term1_id", sa.Integer(), nullable=False, comment="The lower term id."),
        sa.Column("term2_id", sa.Integer(), nullable=False, comment="The higher term id."),
        sa.Column(
            "relation",
            sa.String(),
            nullable=False,
            comment="synonym, derivation, similar, hypernym, gloss or antonym.",
        ),
        sa.Column(
            "evidence", sa.Float(), nullable=False, comment="From 0 to 1: how usual the related senses are."
        ),
        comment="One row per pair of terms that a lexicon relates, with their strongest relation.",
    )
    op.create_table(
        "lx_text_frequencies",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon."),
        sa.Column("source", sa.String(), nullable=False, comment="The data and its version."),
        sa.Column("licence", sa.String(), nullable=False, comment="Its terms."),
        comment="One row per lexicon whose text forms took their commonness from outside data.",
    )
    op.create_table(
        "lx_text_weights",
        sa.Column(
            "commonness",
            sa.Double(),
            nullable=False,
            comment="Added to a word's log weight, times its commonness squared.",
        ),
        sa.Column(
            "concrete",
            sa.Double(),
            nullable=False,
            comment="Added to the log weight of a physical thing or a place.",
        ),
        sa.Column("adverb", sa.Double(), nullable=False, comment="Added to the log weight of an adverb."),
        sa.Column("number", sa.Double(), nullable=False, comment="Added to the log weight of a number."),
        sa.Column("negation", sa.Double(), nullable=False, comment="Added to the log weight of a negation."),
        sa.Column("synonym", sa.Double(), nullable=False, comment="The worth of a shared synset."),
        sa.Column(
            "derivation", sa.Double(), nullable=False, comment="The worth of a derivation or pertainym link."
        ),
        sa.Column(
            "similarity",
            sa.Double(),
            nullable=False,
            comment="The worth of a similar, also, attribute or verb group link.",
        ),
        sa.Column("hypernym", sa.Double(), nullable=False, comment="The worth of a hypernym link."),
        sa.Column(
            "gloss",
            sa.Double(),
            nullable=False,
            comment="The worth of one word's being in the other's definition.",
        ),
        sa.Column("spelling", sa.Double(), nullable=False, comment="The worth of like spelling."),
        sa.Column(
            "containment",
            sa.Double(),
            nullable=False,
            comment="The worth of one word's being part of the other.",
        ),
        sa.Column("magnitude", sa.Double(), nullable=False, comment="The worth of two numbers' being close."),
        sa.Column(
            "exponent",
            sa.Double(),
            nullable=False,
            comment="The log of the power to which the overlap is raised.",
        ),
        sa.Column(
            "information",
            sa.Double(),
            nullable=False,
            comment="Added to that, times the log of the weight that the texts share.",
        ),
        sa.Column(
            "negation_clash",
            sa.Double(),
            nullable=False,
            comment="Added to the log score when only one text is negated.",
        ),
        sa.Column(
            "number_clash",
            sa.Double(),
            nullable=False,
            comment="Added to the log score when each text has a number of its own.",
        ),
        sa.Column(
            "antonym_clash",
            sa.Double(),
            nullable=False,
            comment="Added to the log score, times the evidence for antonyms.",
        ),
        comment="One row: the weights of text_similarity. `lexdb fit-sentences` replaces them.",
    )
