"""Corpora and their counts."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "lx_corpora",
        sa.Column(
            "corpus_id",
            sa.Integer(),
            nullable=False,
            comment="Rises with each load; the lowest is the default.",
        ),
        sa.Column("name", sa.String(), nullable=False, comment="What users call it."),
        sa.Column("source", sa.String(), nullable=False, comment="Where it was loaded from."),
        sa.Column(
            "checksum", sa.String(), nullable=True, comment="SHA-256 of the source; NULL if it was derived."
        ),
        sa.Column(
            "settings", sa.String(), nullable=False, comment="The options it was loaded with, as JSON."
        ),
        sa.Column("licence", sa.String(), nullable=True, comment="The terms of the source, if known."),
        sa.Column(
            "tokenized",
            sa.Boolean(),
            nullable=False,
            comment="Whether a line is a sentence and spaces alone divide its words.",
        ),
        sa.Column(
            "fold_case", sa.Boolean(), nullable=False, comment="Whether its words were put in lower case."
        ),
        sa.Column(
            "punctuation", sa.Boolean(), nullable=False, comment="Whether punctuation marks count as words."
        ),
        sa.Column(
            "lemmatize",
            sa.Boolean(),
            nullable=False,
            comment="Whether its words were replaced by their lemmas.",
        ),
        sa.Column(
            "phrases",
            sa.Boolean(),
            nullable=False,
            comment="Whether multi-word lemmas were joined with underscores.",
        ),
        sa.Column("ngram_order", sa.Integer(), nullable=False, comment="The length of its longest n-grams."),
        sa.Column(
            "documents",
            sa.BigInteger(),
            nullable=True,
            comment="How many documents; NULL for ready-made counts.",
        ),
        sa.Column(
            "sentences",
            sa.BigInteger(),
            nullable=True,
            comment="How many sentences; NULL for ready-made counts.",
        ),
        sa.Column(
            "tokens", sa.BigInteger(), nullable=False, comment="How many running words, without <s> and </s>."
        ),
        sa.Column(
            "types", sa.BigInteger(), nullable=False, comment="How many distinct words, without <s> and </s>."
        ),
        comment="One row per corpus.",
    )
    op.create_table(
        "lx_corpus_files",
        sa.Column("corpus_id", sa.Integer(), nullable=False, comment="Its corpus."),
        sa.Column("name", sa.String(), nullable=False, comment="Its name, without folders."),
        sa.Column("checksum", sa.String(), nullable=False, comment="SHA-256 of its content."),
        comment="One row per file that was read into a corpus, so that none is added twice.",
    )
    op.create_table(
        "lx_corpus_lemmas",
        sa.Column("corpus_id", sa.Integer(), nullable=False, comment="Its corpus."),
        sa.Column("form", sa.String(), nullable=False, comment="An inflected word, in lower case."),
        sa.Column("lemma", sa.String(), nullable=False, comment="What stands for it."),
        comment="One row per word that a lemmatised corpus replaces, as the lexicon then stood.",
    )
    op.create_table(
        "lx_corpus_phrases",
        sa.Column("corpus_id", sa.Integer(), nullable=False, comment="Its corpus."),
        sa.Column(
            "phrase",
            sa.String(),
            nullable=False,
            comment="Two to five words, in lower case, with underscores between.",
        ),
        comment="One row per phrase that a corpus joins into one word, as the lexicon then stood.",
    )
    op.create_table(
        "lx_documents",
        sa.Column("corpus_id", sa.Integer(), nullable=False, comment="Its corpus."),
        sa.Column(
            "document_id",
            sa.Integer(),
            nullable=False,
            comment="Its place in the corpus, from 0, with no gaps.",
        ),
        sa.Column(
            "name",
            sa.String(),
            nullable=False,
            comment="Its file, and its place there if the file holds several.",
        ),
        comment="One row per document that has any words.",
    )
    op.create_table(
        "lx_words",
        sa.Column("corpus_id", sa.Integer(), nullable=False, comment="Its corpus."),
        sa.Column(
            "word_id",
            sa.Integer(),
            nullable=False,
            comment="0 is <s>, 1 is </s>, and words follow, most frequent first.",
        ),
        sa.Column("word", sa.String(), nullable=False, comment="The word."),
        sa.Column("count", sa.BigInteger(), nullable=False, comment="How often it occurs."),
        sa.Column(
            "sentences",
            sa.BigInteger(),
            nullable=True,
            comment="How many sentences hold it; NULL for ready-made counts.",
        ),
        sa.Column(
            "documents",
            sa.BigInteger(),
            nullable=True,
            comment="How many documents hold it; NULL for ready-made counts.",
        ),
        comment="One row per distinct word of a corpus, and one each for <s> and </s>. Sorted by word.",
    )
    op.create_table(
        "lx_sentences",
        sa.Column("corpus_id", sa.Integer(), nullable=False, comment="Its corpus."),
        sa.Column(
            "sentence_id",
            sa.Integer(),
            nullable=False,
            comment="Its place in the corpus, from 0, with no gaps.",
        ),
        sa.Column("document_id", sa.Integer(), nullable=False, comment="Its document."),
        sa.Column(
            "tokens",
            sa.ARRAY(sa.Integer()),
            nullable=False,
            comment="The ids of its words, without <s> and </s>.",
        ),
        comment="One row per sentence, in order. None is empty.",
    )
    op.create_table(
        "lx_ngrams",
        sa.Column("corpus_id", sa.Integer(), nullable=False, comment="Its corpus."),
        sa.Column(
            "n",
            sa.SmallInteger(),
            nullable=False,
            comment="How many words. Counts of single words are in lx_words.",
        ),
        sa.Column("word1_id", sa.Integer(), nullable=False, comment="The first word."),
        sa.Column("word2_id", sa.Integer(), nullable=False, comment="The second word."),
        sa.Column("word3_id", sa.Integer(), nullable=True, comment="The third word, if any."),
        sa.Column("word4_id", sa.Integer(), nullable=True, comment="The fourth word, if any."),
        sa.Column("word5_id", sa.Integer(), nullable=True, comment="The fifth word, if any."),
        sa.Column("count", sa.BigInteger(), nullable=False, comment="How often it occurs."),
        comment="One row per distinct run of 2 to 5 words. Each sentence has one <s> and one </s>.",
    )
    op.create_table(
        "lx_word_pairs",
        sa.Column("corpus_id", sa.Integer(), nullable=False, comment="Its corpus."),
        sa.Column("word1_id", sa.Integer(), nullable=False, comment="The word with the lower id."),
        sa.Column("word2_id", sa.Integer(), nullable=False, comment="The word with the higher id."),
        sa.Column(
            "count",
            sa.Integer(),
            nullable=False,
            comment="How many sentences hold both, apart from those in lx_long_sentences.",
        ),
        comment="One row per two words that share a sentence; in bands of the first, sorted by the second.",
    )
    op.create_table(
        "lx_long_sentences",
        sa.Column("corpus_id", sa.Integer(), nullable=False, comment="Its corpus."),
        sa.Column("sentence_id", sa.Integer(), nullable=False, comment="The sentence."),
        sa.Column("word_id", sa.Integer(), nullable=False, comment="A word that it holds."),
        comment="One row per distinct word of each sentence that has too many pairs to store. Usually empty.",
    )
