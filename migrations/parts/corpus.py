# ruff: noqa: E501
from typing import Any

import sqlalchemy as sa
from alembic import op


def _column(name: str, kind: Any, comment: str, *, null: bool = False) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=null, comment=comment)


def _remake(table: str, comment: str, rows: str, *columns: sa.Column[Any]) -> None:
    """Give a table more columns. Unlike an UPDATE, this keeps the order of rows that hold lists."""
    op.execute(f"CREATE TEMP TABLE lx_remade AS {rows}")
    op.drop_table(table)
    op.create_table(table, *columns, comment=comment)
    op.execute(f"INSERT INTO {table} FROM lx_remade")
    op.execute("DROP TABLE lx_remade")


# fmt: off
def upgrade() -> None:
    """Corpora get tokens, which are the words that were counted, since their text was never stored."""
    _remake(
        "lx_corpora", "One row per corpus.",
        "SELECT *, NULL, []::VARCHAR[], NULL FROM lx_corpora",
        _column("corpus_id", sa.Integer, "Rises with each load; the lowest is the default."),
        _column("name", sa.String, "What users call it."),
        _column("source", sa.String, "Where it was loaded from."),
        _column("checksum", sa.String, "SHA-256 of the source; NULL if it was derived.", null=True),
        _column("settings", sa.String, "The options it was loaded with, as JSON."),
        _column("licence", sa.String, "The terms of the source, if known.", null=True),
        _column("tokenized", sa.Boolean, "Whether a line is a sentence and spaces alone divide its words."),
        _column("fold_case", sa.Boolean, "Whether its words were put in lower case."),
        _column("punctuation", sa.Boolean, "Whether punctuation marks count as words."),
        _column("lemmatize", sa.Boolean, "Whether its words were replaced by their lemmas."),
        _column("phrases", sa.Boolean, "Whether multi-word lemmas were joined with underscores."),
        _column("ngram_order", sa.Integer, "The length of its longest n-grams."),
        _column("documents", sa.BigInteger, "How many documents; NULL for ready-made counts.", null=True),
        _column("sentences", sa.BigInteger, "How many sentences; NULL for ready-made counts.", null=True),
        _column("tokens", sa.BigInteger, "How many running words, without <s> and </s>."),
        _column("types", sa.BigInteger, "How many distinct words, without <s> and </s>."),
        _column("language", sa.String, "Whose case folding, elisions and abbreviations apply, as a code: en. NULL if lexdb 0.1 loaded it, whose rules then hold, and for ready-made counts.", null=True),
        _column("layers", sa.ARRAY(sa.String), "Which of written, lemma, pos, tag and synset its forms have. Without `written`, the text was never stored, and the tokens are just the counted words."),
        _column("sense_lexicon", sa.String, "The name of the lexicon whose synsets its forms have.", null=True),
    )
    _remake(
        "lx_words", "One row per distinct word of a corpus, and one each for <s> and </s>. Sorted by word.",
        "SELECT *, word_id - 1 FROM lx_words",
        _column("corpus_id", sa.Integer, "Its corpus."),
        _column("word_id", sa.Integer, "0 is <s> and 1 is </s>. Appending changes no id; see `rank`."),
        _column("word", sa.String, "The word."),
        _column("count", sa.BigInteger, "How often it occurs."),
        _column("sentences", sa.BigInteger, "How many sentences hold it; NULL for ready-made counts.", null=True),
        _column("documents", sa.BigInteger, "How many documents hold it; NULL for ready-made counts.", null=True),
        _column("rank", sa.Integer, "Its place by count and then by spelling, from 1. <s> has -1 and </s> 0."),
    )
    _remake(
        "lx_sentences", "One row per sentence, in order. None is empty.",
        "SELECT *, sum(len(tokens)) OVER so_far - len(tokens), sum(len(tokens)) OVER so_far - 1 FROM lx_sentences WINDOW so_far AS (PARTITION BY corpus_id ORDER BY sentence_id) ORDER BY corpus_id, sentence_id",
        _column("corpus_id", sa.Integer, "Its corpus."),
        _column("sentence_id", sa.Integer, "Its place in the corpus, from 0, with no gaps."),
        _column("document_id", sa.Integer, "Its document."),
        _column("tokens", sa.ARRAY(sa.Integer), "The ids of its words, without <s> and </s>."),
        _column("first_position", sa.BigInteger, "The position of its first token."),
        _column("last_position", sa.BigInteger, "The position of its last token."),
    )
    _remake(
        "lx_documents", "One row per document that has any words.",
        "SELECT corpus_id, document_id, name, sum(len(tokens)), min(sentence_id), min(first_position), max(last_position), '' FROM lx_documents JOIN lx_sentences USING (corpus_id, document_id) GROUP BY ALL ORDER BY ALL",
        _column("corpus_id", sa.Integer, "Its corpus."),
        _column("document_id", sa.Integer, "Its place in the corpus, from 0, with no gaps."),
        _column("name", sa.String, "Its file, and its place there if the file holds several."),
        _column("words", sa.BigInteger, "How many running words, as lx_corpora.tokens counts them."),
        _column("first_sentence", sa.Integer, "The id of its first sentence."),
        _column("first_position", sa.BigInteger, "The position of its first token."),
        _column("last_position", sa.BigInteger, "The position of its last token."),
        _column("opening", sa.String, "The white space before its first token."),
    )
    op.create_table(
        "lx_corpus_forms",
        _column("corpus_id", sa.Integer, "Its corpus."),
        _column("form_id", sa.Integer, "From 0, with no gaps, and in no useful order."),
        _column("word", sa.String, "The token in its own letter case, composed, with straight apostrophes."),
        _column("folded", sa.String, "lx_fold(word, language), for matching in any letter case."),
        _column("written", sa.String, "Its characters in the text; of du = de + le, 'du' and then ''."),
        _column("space", sa.String, "What stands between it and the next token: white space, or nothing."),
        _column("word_id", sa.Integer, "The word that it is counted as. NULL for dropped punctuation, and for the rest of a joined phrase.", null=True),
        _column("lemma", sa.String, "Its lemma.", null=True),
        _column("pos", sa.String, "Its part of speech, as a Universal tag: NOUN.", null=True),
        _column("tag", sa.String, "The source's own tag: NNS.", null=True),
        _column("synset", sa.String, "The name of its synset in lx_corpora.sense_lexicon: dog.n.01.", null=True),
        _column("span", sa.SmallInteger, "How many tokens its lemma and synset cover: 1, or more for the first token of a multi-word lemma, whose other tokens have 0 here and the same lemma and synset."),
        _column("lemma_given", sa.Boolean, "Whether the lemma is the source's, which a tagger must keep."),
        _column("pos_given", sa.Boolean, "Whether the part of speech is the source's, which a tagger must keep."),
        _column("count", sa.BigInteger, "How many tokens have this form."),
        comment="One row per distinct way in which a corpus's tokens are written, spaced, counted and annotated.",
    )
    op.execute("INSERT INTO lx_corpus_forms SELECT corpus_id, word_id - 2, word, lower(word), word, ' ', word_id, NULL, NULL, NULL, NULL, 1, false, false, count FROM lx_words WHERE word_id > 1 AND corpus_id IN (SELECT corpus_id FROM lx_documents) ORDER BY ALL")
    op.create_table(
        "lx_tokens",
        _column("corpus_id", sa.Integer, "Its corpus."),
        _column("position", sa.BigInteger, "Its place in the corpus, from 0, with no gaps."),
        _column("form_id", sa.Integer, "Its form. A tagger writes the forms and the tokens anew."),
        _column("sentence_id", sa.Integer, "Its sentence."),
        _column("document_id", sa.Integer, "Its document."),
        _column("confidence", sa.SmallInteger, "How sure the tagger is of its synset, in percent.", null=True),
        comment="One row per token, punctuation included, in the order of the text.",
    )
    op.execute("INSERT INTO lx_tokens SELECT corpus_id, unnest(range(first_position, last_position + 1)), unnest(tokens) - 2, sentence_id, document_id, NULL FROM lx_sentences")
    op.create_table(
        "lx_document_meta",
        _column("corpus_id", sa.Integer, "Its corpus."),
        _column("document_id", sa.Integer, "The document."),
        _column("key", sa.String, "Such as year."),
        _column("value", sa.String, "As text, and never empty. Dates are written 2024-12-31."),
        comment="One row per value of a document's metadata. A key may have several, as a story has topics, or none.",
    )
    op.execute("COMMENT ON COLUMN lx_corpus_lemmas.form IS 'An inflected word in lower case, or a name such as AIDS that is none.'")
