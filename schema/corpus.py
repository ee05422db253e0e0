"""Corpora: their text, token by token, and the counts of their words.

A token is a word or a punctuation mark of the text. lx_tokens has them in order, each as the id of a
form, and lx_corpus_forms has all that is known of a form. So a search filters the forms, which are few,
and joins lx_tokens to itself on position. A document's text is its `opening`, and then `written || space`
for each of its tokens.

A word is what a token is counted as under the corpus's settings: folded, lemmatised, joined into a
phrase, or nothing at all. lx_words, lx_sentences.tokens, lx_ngrams and lx_word_pairs are about words.
"""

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
    column(
        "language",
        sa.String,
        "Whose case folding, elisions and abbreviations apply, as a code: en. NULL if lexdb 0.1 loaded it, "
        "whose rules then hold, and for ready-made counts.",
        null=True,
    ),
    column(
        "layers",
        sa.ARRAY(sa.String),
        "Which of written, lemma, pos, tag and synset its forms have. Without `written`, the text was never "
        "stored, and the tokens are just the counted words.",
    ),
    column("sense_lexicon", sa.String, "The name of the lexicon whose synsets its forms have.", null=True),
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
    column(
        "form", sa.String, "An inflected word in lower case, or a name such as AIDS that is none.", key=True
    ),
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
    column("words", sa.BigInteger, "How many running words, as lx_corpora.tokens counts them."),
    column("first_sentence", sa.Integer, "The id of its first sentence."),
    column("first_position", sa.BigInteger, "The position of its first token."),
    column("last_position", sa.BigInteger, "The position of its last token."),
    column("opening", sa.String, "The white space before its first token."),
)

table(
    "lx_document_meta",
    "One row per value of a document's metadata. A key may have several, as a story has topics, or none.",
    _corpus(),
    column("document_id", sa.Integer, "The document.", key=True),
    column("key", sa.String, "Such as year.", key=True),
    column("value", sa.String, "As text, and never empty. Dates are written 2024-12-31.", key=True),
)

table(
    "lx_corpus_forms",
    "One row per distinct way in which a corpus's tokens are written, spaced, counted and annotated.",
    _corpus(),
    column("form_id", sa.Integer, "From 0, with no gaps, and in no useful order.", key=True),
    column("word", sa.String, "The token in its own letter case, composed, with straight apostrophes."),
    column("folded", sa.String, "lx_fold(word, language), for matching in any letter case."),
    column("written", sa.String, "Its characters in the text; of du = de + le, 'du' and then ''."),
    column("space", sa.String, "What stands between it and the next token: white space, or nothing."),
    column(
        "word_id",
        sa.Integer,
        "The word that it is counted as. NULL for dropped punctuation, and for the rest of a joined phrase.",
        null=True,
    ),
    column("lemma", sa.String, "Its lemma.", null=True),
    column("pos", sa.String, "Its part of speech, as a Universal tag: NOUN.", null=True),
    column("tag", sa.String, "The source's own tag: NNS.", null=True),
    column("synset", sa.String, "The name of its synset in lx_corpora.sense_lexicon: dog.n.01.", null=True),
    column(
        "span",
        sa.SmallInteger,
        "How many tokens its lemma and synset cover: 1, or more for the first token of a multi-word lemma, "
        "whose other tokens have 0 here and the same lemma and synset.",
    ),
    column("lemma_given", sa.Boolean, "Whether the lemma is the source's, which a tagger must keep."),
    column("pos_given", sa.Boolean, "Whether the part of speech is the source's, which a tagger must keep."),
    column("count", sa.BigInteger, "How many tokens have this form."),
)

table(
    "lx_tokens",
    "One row per token, punctuation included, in the order of the text.",
    _corpus(),
    column("position", sa.BigInteger, "Its place in the corpus, from 0, with no gaps.", key=True),
    column("form_id", sa.Integer, "Its form. A tagger writes the forms and the tokens anew."),
    column("sentence_id", sa.Integer, "Its sentence."),
    column("document_id", sa.Integer, "Its document."),
    column("confidence", sa.SmallInteger, "How sure the tagger is of its synset, in percent.", null=True),
)

table(
    "lx_words",
    "One row per distinct word of a corpus, and one each for <s> and </s>. Sorted by word.",
    _corpus(),
    column("word_id", sa.Integer, "0 is <s> and 1 is </s>. Appending changes no id; see `rank`.", key=True),
    column("word", sa.String, "The word."),
    column("count", sa.BigInteger, "How often it occurs."),
    column("sentences", sa.BigInteger, "How many sentences hold it; NULL for ready-made counts.", null=True),
    column("documents", sa.BigInteger, "How many documents hold it; NULL for ready-made counts.", null=True),
    column("rank", sa.Integer, "Its place by count and then by spelling, from 1. <s> has -1 and </s> 0."),
)

table(
    "lx_sentences",
    "One row per sentence, in order. None is empty.",
    _corpus(),
    column("sentence_id", sa.Integer, "Its place in the corpus, from 0, with no gaps.", key=True),
    column("document_id", sa.Integer, "Its document."),
    column("tokens", sa.ARRAY(sa.Integer), "The ids of its words, without <s> and </s>."),
    column("first_position", sa.BigInteger, "The position of its first token."),
    column("last_position", sa.BigInteger, "The position of its last token."),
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
