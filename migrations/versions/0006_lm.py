"""Language models."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "lx_lm_models",
        sa.Column(
            "model_id",
            sa.Integer(),
            nullable=False,
            comment="Rises with each model; the lowest is the default.",
        ),
        sa.Column("corpus_id", sa.Integer(), nullable=False, comment="Its training text."),
        sa.Column("name", sa.String(), nullable=False, comment="What users call it."),
        sa.Column("source", sa.String(), nullable=False, comment="Where it was loaded from."),
        sa.Column(
            "checksum", sa.String(), nullable=True, comment="SHA-256 of the source; NULL if it was derived."
        ),
        sa.Column(
            "settings", sa.String(), nullable=False, comment="The options it was loaded with, as JSON."
        ),
        sa.Column("licence", sa.String(), nullable=True, comment="The terms of the source, if known."),
        sa.Column("method", sa.String(), nullable=False, comment="How it was estimated."),
        sa.Column("ngram_order", sa.Integer(), nullable=False, comment="The length of its longest n-grams."),
        sa.Column(
            "unknown_id",
            sa.Integer(),
            nullable=False,
            comment="The id of <unk>: -1, unless the corpus has that word.",
        ),
        comment="One row per language model.",
    )
    op.create_table(
        "lx_lm_ngrams",
        sa.Column("model_id", sa.Integer(), nullable=False, comment="Its model."),
        sa.Column("n", sa.SmallInteger(), nullable=False, comment="How many words."),
        sa.Column(
            "context",
            sa.BigInteger(),
            nullable=False,
            comment="All its words but the last, packed by lx_lm_context.",
        ),
        sa.Column("word_id", sa.Integer(), nullable=False, comment="Its last word."),
        sa.Column("probability", sa.Double(), nullable=False, comment="p(word | context)."),
        comment="One row per n-gram whose probability a model lists.",
    )
    op.create_table(
        "lx_lm_contexts",
        sa.Column("model_id", sa.Integer(), nullable=False, comment="Its model."),
        sa.Column(
            "n", sa.SmallInteger(), nullable=False, comment="The length of the n-grams that it begins."
        ),
        sa.Column("context", sa.BigInteger(), nullable=False, comment="Its words, packed by lx_lm_context."),
        sa.Column(
            "backoff",
            sa.Double(),
            nullable=False,
            comment="An unlisted word gets this times its probability in the shorter context.",
        ),
        comment="One row per context of a listed bigram or trigram.",
    )
    op.create_table(
        "lx_lm_nouns",
        sa.Column("model_id", sa.Integer(), nullable=False, comment="Its model."),
        sa.Column("word_id", sa.Integer(), nullable=False, comment="The noun."),
        sa.Column(
            "pool_id",
            sa.Integer(),
            nullable=False,
            comment="Its pool in lx_lm_followers: -1 for base forms, -2 for inflected ones.",
        ),
        sa.Column("own_weight", sa.Double(), nullable=False, comment="The weight of its own n-grams."),
        sa.Column("pool_weight", sa.Double(), nullable=False, comment="The weight of its pool."),
        sa.Column("proxy_weight", sa.Double(), nullable=False, comment="The weight of its proxies together."),
        sa.Column(
            "skip_weight",
            sa.Double(),
            nullable=False,
            comment="The weight of the prediction from the word before it.",
        ),
        comment="One row per rare noun of a combined model, with four weights that sum to 1.",
    )
    op.create_table(
        "lx_lm_proxies",
        sa.Column("model_id", sa.Integer(), nullable=False, comment="Its model."),
        sa.Column("word_id", sa.Integer(), nullable=False, comment="The noun."),
        sa.Column("proxy_id", sa.Integer(), nullable=False, comment="The proxy."),
        sa.Column("share", sa.Double(), nullable=False, comment="Its part of the noun's proxy weight."),
        comment="One row per rare noun of a combined model and proxy of that noun.",
    )
    op.create_table(
        "lx_lm_followers",
        sa.Column("model_id", sa.Integer(), nullable=False, comment="Its model."),
        sa.Column(
            "source_id", sa.Integer(), nullable=False, comment="The proxy's word id, or the pool's id."
        ),
        sa.Column("word_id", sa.Integer(), nullable=False, comment="The word that follows."),
        sa.Column("probability", sa.Double(), nullable=False, comment="Unsmoothed p(word | source)."),
        comment="One row per proxy or pool of a combined model and word that follows it.",
    )
    op.create_table(
        "lx_lm_skips",
        sa.Column("model_id", sa.Integer(), nullable=False, comment="Its model."),
        sa.Column("far_id", sa.Integer(), nullable=False, comment="The word before the noun."),
        sa.Column("word_id", sa.Integer(), nullable=False, comment="The word after it."),
        sa.Column(
            "probability",
            sa.Double(),
            nullable=False,
            comment="Discounted p(word after | word before, some noun).",
        ),
        comment="One row per pair of words that a combined trigram model saw with one noun between them.",
    )
    op.create_table(
        "lx_lm_skip_contexts",
        sa.Column("model_id", sa.Integer(), nullable=False, comment="Its model."),
        sa.Column("far_id", sa.Integer(), nullable=False, comment="The word."),
        sa.Column(
            "backoff",
            sa.Double(),
            nullable=False,
            comment="The probability that discounting left over, which goes to the pool.",
        ),
        comment="One row per word that a combined trigram model saw before a noun.",
    )
