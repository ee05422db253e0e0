import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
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
