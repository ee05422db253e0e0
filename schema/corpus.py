"""Corpora: their words, their sentences as word ids, and the counts made from those."""

import sqlalchemy as sa

from lexdb.schema.columns import column, provenance, table


def _corpus(*, key: bool = True) -> sa.Column[int]:
    return column("corpus_id", sa.Integer, "Its corpus.", key=key, refers="lx_corpora.corpus_id")


table(
    "lx_corpora",
    "One row per corpus.",
    column("corpus_id", sa.Integer, "Rises with each load; the lowest is the default.", key=True),
    *provenance(),
    column("tokenized", sa.Boolean, "Whether a line is a sentence and spaces alone divide its words."),
    column("fold_case", sa.Boolean, "Whether its words were put in lower case."),
    column("punctuation", sa.Boolean, "Whether punctuation marks count as words."),
    column("lemmatize", sa.Boolean, "Whether its words were replaced by their lemmas."),
    column("phrases", sa.Boolean, "Whether multi-word lemmas were joined with underscores."),
    column("ngram_order", sa.Integer, "The length of its longest n-grams."),
    column("documents", sa.BigInteger, "How many documents; NULL for ready-made counts.", null=True),
    column("sentences", sa.BigInteger, "How many sentences; NULL for ready-made counts.", null=True),
    column("tokens", sa.BigInteger, "How many running words, without <s> and </s>."),
    column("types", sa.BigInteger, "How many distinct words, without <s> and </s>."),
)

table(
    "lx_corpus_files",
    "One row per file that was read into a corpus, so that none is added twice.",
    _corpus(),
    column("name", sa.String, "Its name, without folders.", key=True),
    column("checksum", sa.String, "SHA-256 of its content.", key=True),
)

table(
    "lx_corpus_lemmas",
    "One row per word that a lemmatised corpus replaces, as the lexicon then stood.",
    _corpus(),
    column("form", sa.String, "An inflected word, in lower case.", key=True),
    column("lemma", sa.String, "What stands for it."),
)

table(
    "lx_corpus_phrases",
    "One row per phrase that a corpus joins into one word, as the lexicon then stood.",
    _corpus(),
    column("phrase", sa.String, "Two to five words, in lower case, with underscores between.", key=True),
)

table(
    "lx_documents",
    "One row per document that has any words.",
    _corpus(),
    column("document_id", sa.Integer, "Its place in the corpus, from 0, with no gaps.", key=True),
    column("name", sa.String, "Its file, and its place there if the file holds several."),
)

table(
    "lx_words",
    "One row per distinct word of a corpus, and one each for <s> and </s>. Sorted by word.",
    _corpus(),
    column("word_id", sa.Integer, "0 is <s>, 1 is </s>, and words follow, most frequent first.", key=True),
    column("word", sa.String, "The word."),
    column("count", sa.BigInteger, "How often it occurs."),
    column("sentences", sa.BigInteger, "How many sentences hold it; NULL for ready-made counts.", null=True),
    column("documents", sa.BigInteger, "How many documents hold it; NULL for ready-made counts.", null=True),
)

table(
    "lx_sentences",
    "One row per sentence, in order. None is empty.",
    _corpus(),
    column("sentence_id", sa.Integer, "Its place in the corpus, from 0, with no gaps.", key=True),
    column("document_id", sa.Integer, "Its document."),
    column("tokens", sa.ARRAY(sa.Integer), "The ids of its words, without <s> and </s>."),
)

table(
    "lx_ngrams",
    "One row per distinct run of 2 to 5 words. Each sentence has one <s> and one </s>.",
    _corpus(key=False),
    column("n", sa.SmallInteger, "How many words. Counts of single words are in lx_words."),
    column("word1_id", sa.Integer, "The first word."),
    column("word2_id", sa.Integer, "The second word."),
    column("word3_id", sa.Integer, "The third word, if any.", null=True),
    column("word4_id", sa.Integer, "The fourth word, if any.", null=True),
    column("word5_id", sa.Integer, "The fifth word, if any.", null=True),
    column("count", sa.BigInteger, "How often it occurs."),
)

table(
    "lx_word_pairs",
    "One row per two words that share a sentence; in bands of the first, sorted by the second.",
    _corpus(),
    column("word1_id", sa.Integer, "The word with the lower id.", key=True),
    column("word2_id", sa.Integer, "The word with the higher id.", key=True),
    column("count", sa.Integer, "How many sentences hold both, apart from those in lx_long_sentences."),
)

table(
    "lx_long_sentences",
    "One row per distinct word of each sentence that has too many pairs to store. Usually empty.",
    _corpus(),
    column("sentence_id", sa.Integer, "The sentence.", key=True),
    column("word_id", sa.Integer, "A word that it holds.", key=True),
)
