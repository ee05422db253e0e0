"""Looser look-ups, sparse vectors, a corpus's own text, and the tagger.

Tables that are derived from a lexicon are left empty, and `lexdb upgrade` fills them anew.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    _words()
    _wordnet()
    _similarity()
    _corpus()
    _senses()
    _text()


def _words() -> None:
    op.drop_table("lx_function_words")  # it is a view now


def _wordnet() -> None:
    """Loose spellings, and every kind of name for a synset. These tables are derived anew afterwards."""
    senses = (
        ("form_id", sa.Integer(), "The form's id in lx_forms."),
        ("own", sa.Boolean(), "Whether the form is itself a lemma of the synset."),
        ("loose", sa.Boolean(), "Whether only a loose reading of the form leads to it."),
    )
    added = {
        "lx_word_senses": senses,
        "lx_counted_senses": senses,
        "lx_forms": (
            ("form_id", sa.Integer(), "The same for all readings of the form, and for no other lexicon's."),
            ("loose", sa.Boolean(), "Whether the form lacks marks or optional parts that the source writes."),
        ),
        "lx_synset_names": (
            ("spelling", sa.String(), "How it must be written, if several share the key; else empty."),
            ("is_word", sa.Boolean(), "Whether it is also a form in lx_forms."),
        ),
    }
    for table, columns in added.items():
        op.execute(f"DELETE FROM {table}")
        for name, kind, comment in columns:
            op.add_column(table, sa.Column(name, kind, comment=comment))
            op.alter_column(table, name, nullable=False)
    op.alter_column("lx_synset_names", "name", comment="Its lx_synset_key.")
    op.create_table_comment(
        "lx_synset_names", "One row per name, alias, id, offset, sense key or ILI id that finds a synset."
    )
    op.create_table(
        "lx_spellings",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon."),
        sa.Column("loose_key", sa.String(), nullable=False, comment="lx_unmarked(lx_closed_up(form))."),
        sa.Column("form_id", sa.Integer(), comment="The form's id, if only one has the key."),
        sa.Column("forms", sa.ARRAY(sa.String()), comment="The forms, if several have it."),
        sa.Column("closed", sa.ARRAY(sa.String()), comment="lx_closed_up of each of those."),
        sa.Column("form_ids", sa.ARRAY(sa.Integer()), comment="The id of each."),
        comment="One row per key that finds a form, whatever its marks and separators.",
    )
    op.create_table(
        "lx_synset_aliases",
        sa.Column("synset_id", sa.Integer(), nullable=False, comment="The synset."),
        sa.Column("alias", sa.String(), nullable=False, comment="The id."),
        comment="One row per other id that the source gives to a synset, and to no other.",
    )


def _similarity() -> None:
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
def _corpus() -> None:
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


def _senses() -> None:
    op.create_table(
        "lx_taggers",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon."),
        sa.Column("name", sa.String(), nullable=False, comment="What users call it."),
        sa.Column("source", sa.String(), nullable=False, comment="Where it was loaded from."),
        sa.Column(
            "checksum", sa.String(), nullable=True, comment="SHA-256 of the source; NULL if it was derived."
        ),
        sa.Column(
            "settings", sa.String(), nullable=False, comment="The options it was loaded with, as JSON."
        ),
        sa.Column("licence", sa.String(), nullable=True, comment="The terms of the source, if known."),
        sa.Column("lacks", sa.String(), nullable=True, comment="What it had to do without, in words."),
        comment="One row per lexicon that has a tagger. It is named after the lexicon: wordnet_tagger.",
    )
    op.create_table(
        "lx_tagger_forms",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="Its tagger."),
        sa.Column("form_key", sa.BigInteger(), nullable=False, comment="The key of the word in lower case."),
        sa.Column(
            "usual_tags",
            sa.BigInteger(),
            nullable=False,
            comment="The key of its usual tags or, if it is rare, of its readings.",
        ),
        sa.Column(
            "readings",
            sa.BigInteger(),
            nullable=False,
            comment="The key of its parts of speech in the lexicon, likeliest first.",
        ),
        sa.Column(
            "tag", sa.String(), nullable=True, comment="Its Universal tag, if context need not be asked."
        ),
        sa.Column("auxiliary", sa.String(), nullable=True, comment="be, have or do, if it is a form of one."),
        sa.Column(
            "term_id",
            sa.Integer(),
            nullable=True,
            comment="The vector of its likeliest lemma, if it is a content word.",
        ),
        sa.Column("weight", sa.Float(), nullable=True, comment="That lemma's inverse document frequency."),
        comment="One row per word that the lexicon or the tagged text has.",
    )
    op.create_table(
        "lx_tagger_features",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="Its tagger."),
        sa.Column("feature", sa.BigInteger(), nullable=False, comment="Its key."),
        sa.Column(
            "weights",
            sa.ARRAY(sa.SmallInteger()),
            nullable=False,
            comment="What it adds to each of lx_tagger_tags, in hundredths.",
        ),
        comment="One row per feature of the part-of-speech model.",
    )
    op.create_table(
        "lx_tagger_phrases",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="Its tagger."),
        sa.Column(
            "run_key",
            sa.BigInteger(),
            nullable=False,
            comment="The keys of its words, folded by lx_tagger_pair.",
        ),
        sa.Column("form_key", sa.BigInteger(), nullable=False, comment="The key of the lexicon's form."),
        sa.Column("pos", sa.String(), nullable=False, comment="Its likeliest part of speech: n, v, a or r."),
        sa.Column("share", sa.Float(), nullable=False, comment="The probability that the run is that lemma."),
        comment="One row per run of two to five words that is usually one lemma.",
    )
    op.create_table(
        "lx_tagger_senses",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="Its tagger."),
        sa.Column(
            "reading_key",
            sa.BigInteger(),
            nullable=False,
            comment="lx_tagger_reading of the form and the part of speech.",
        ),
        sa.Column("synset_id", sa.Integer(), nullable=False, comment="The synset."),
        sa.Column("sense_id", sa.Integer(), nullable=False, comment="The sense, and so the lemma."),
        sa.Column(
            "field", sa.SmallInteger(), nullable=False, comment="The number of its lexicographer file."
        ),
        sa.Column("tag_count", sa.BigInteger(), nullable=False, comment="How often the sense was tagged."),
        sa.Column(
            "rank",
            sa.SmallInteger(),
            nullable=False,
            comment="Its place among the senses of its lemma, from 1.",
        ),
        sa.Column("is_lemma", sa.Boolean(), nullable=False, comment="Whether the form is the lemma itself."),
        sa.Column(
            "capital", sa.Boolean(), nullable=False, comment="Whether the lemma is written with a capital."
        ),
        sa.Column(
            "ambiguous",
            sa.Boolean(),
            nullable=False,
            comment="Whether the form has other synsets in this part of speech.",
        ),
        comment="One row per form and synset that it can mean.",
    )
    op.create_table(
        "lx_tagger_cues",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="Its tagger."),
        sa.Column("cue", sa.BigInteger(), nullable=False, comment="The key of the two."),
        sa.Column("weight", sa.Float(), nullable=False, comment="What it adds to the sense's evidence."),
        comment="One row per sense or lexicographer file, and thing that sense-tagged text has beside it.",
    )
    op.create_table(
        "lx_tagger_vectors",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="Its tagger."),
        sa.Column(
            "vector_id",
            sa.Integer(),
            nullable=False,
            comment="A lemma's first sense_id, or a synset_id negated.",
        ),
        sa.Column(
            "vector", sa.ARRAY(sa.SmallInteger()), nullable=False, comment="Its direction, with length 127."
        ),
        comment="One row per content lemma, and per synset of an ambiguous word; the commonest first.",
    )


def _text() -> None:
    """Each lexicon gets weights of its own. Those that a user fitted served every lexicon, and still do."""
    op.execute("CREATE TEMP TABLE lx_old_weights AS FROM lx_text_weights")
    op.execute("DELETE FROM lx_text_weights")
    for name, kind, comment in (
        ("lexicon_id", sa.Integer(), "The lexicon."),
        ("fitted", sa.Boolean(), "Whether a user fitted them. If not, they are lexdb's."),
    ):
        op.add_column("lx_text_weights", sa.Column(name, kind, comment=comment))
        op.alter_column("lx_text_weights", name, nullable=False)
    op.create_table_comment(
        "lx_text_weights",
        "One row per lexicon: the weights of text_similarity. `lexdb fit-sentences` replaces them.",
    )
    op.execute("""
        INSERT INTO lx_text_weights
        SELECT fitted.*, lexicon_id, true
        FROM lx_lexicons, (
            FROM lx_old_weights
            EXCEPT
            SELECT -0.143, 0.424, -0.625, 0.633, 0.236, 1.196, 1.055, 1.212, 1.274, 0.344, 1.334, 1.181,
                0.509, -0.212, -0.33, -0.187, -0.221, -0.421
        ) AS fitted
    """)
    op.execute("DROP TABLE lx_old_weights")
