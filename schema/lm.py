"""Language models: back-off n-gram tables, and what the combined model mixes in after rare nouns.

Word ids are those of the model's corpus, with -1 for <unk>.
"""

import sqlalchemy as sa

from lexdb.schema.columns import column, provenance, table


def _model() -> sa.Column[int]:
    return column("model_id", sa.Integer, "Its model.", key=True, refers="lx_lm_models.model_id")


table(
    "lx_lm_models",
    "One row per language model.",
    column("model_id", sa.Integer, "Rises with each model; the lowest is the default.", key=True),
    column("corpus_id", sa.Integer, "Its training text.", refers="lx_corpora.corpus_id", on_drop="RESTRICT"),
    *provenance(),
    column("method", sa.String, "How it was estimated."),
    column("ngram_order", sa.Integer, "The length of its longest n-grams."),
    column("unknown_id", sa.Integer, "The id of <unk>: -1, unless the corpus has that word."),
)

table(
    "lx_lm_ngrams",
    "One row per n-gram whose probability a model lists.",
    _model(),
    column("n", sa.SmallInteger, "How many words.", key=True),
    column("context", sa.BigInteger, "All its words but the last, packed by lx_lm_context.", key=True),
    column("word_id", sa.Integer, "Its last word.", key=True),
    column("probability", sa.Double, "p(word | context)."),
)

table(
    "lx_lm_contexts",
    "One row per context of a listed bigram or trigram.",
    _model(),
    column("n", sa.SmallInteger, "The length of the n-grams that it begins.", key=True),
    column("context", sa.BigInteger, "Its words, packed by lx_lm_context.", key=True),
    column("backoff", sa.Double, "An unlisted word gets this times its probability in the shorter context."),
)

table(
    "lx_lm_nouns",
    "One row per rare noun of a combined model, with four weights that sum to 1.",
    _model(),
    column("word_id", sa.Integer, "The noun.", key=True),
    column("pool_id", sa.Integer, "Its pool in lx_lm_followers: -1 for base forms, -2 for inflected ones."),
    column("own_weight", sa.Double, "The weight of its own n-grams."),
    column("pool_weight", sa.Double, "The weight of its pool."),
    column("proxy_weight", sa.Double, "The weight of its proxies together."),
    column("skip_weight", sa.Double, "The weight of the prediction from the word before it."),
)

table(
    "lx_lm_proxies",
    "One row per rare noun of a combined model and proxy of that noun.",
    _model(),
    column("word_id", sa.Integer, "The noun.", key=True),
    column("proxy_id", sa.Integer, "The proxy.", key=True),
    column("share", sa.Double, "Its part of the noun's proxy weight."),
)

table(
    "lx_lm_followers",
    "One row per proxy or pool of a combined model and word that follows it.",
    _model(),
    column("source_id", sa.Integer, "The proxy's word id, or the pool's id.", key=True),
    column("word_id", sa.Integer, "The word that follows.", key=True),
    column("probability", sa.Double, "Unsmoothed p(word | source)."),
)

table(
    "lx_lm_skips",
    "One row per pair of words that a combined trigram model saw with one noun between them.",
    _model(),
    column("far_id", sa.Integer, "The word before the noun.", key=True),
    column("word_id", sa.Integer, "The word after it.", key=True),
    column("probability", sa.Double, "Discounted p(word after | word before, some noun)."),
)

table(
    "lx_lm_skip_contexts",
    "One row per word that a combined trigram model saw before a noun.",
    _model(),
    column("far_id", sa.Integer, "The word.", key=True),
    column("backoff", sa.Double, "The probability that discounting left over, which goes to the pool."),
)
