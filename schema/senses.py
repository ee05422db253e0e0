"""A lexicon's tagger. Its tables are found by keys (lx_tagger_key), which no two lexicons share."""

import sqlalchemy as sa

from lexdb.schema.columns import column, provenance, table
from lexdb.schema.wordnet import LEXICON, SENSE, SYNSET


def _tagger(*, key: bool = False) -> sa.Column[int]:
    return column("lexicon_id", sa.Integer, "Its tagger.", key=key, refers="lx_taggers.lexicon_id")


table(
    "lx_taggers",
    "One row per lexicon that has a tagger. It is named after the lexicon: wordnet_tagger.",
    column("lexicon_id", sa.Integer, "The lexicon.", key=True, refers=LEXICON),
    *provenance(),
    column("lacks", sa.String, "What it had to do without, in words.", null=True),
)

table(
    "lx_tagger_forms",
    "One row per word that the lexicon or the tagged text has.",
    _tagger(),
    column("form_key", sa.BigInteger, "The key of the word in lower case.", key=True),
    column("usual_tags", sa.BigInteger, "The key of its usual tags or, if it is rare, of its readings."),
    column("readings", sa.BigInteger, "The key of its parts of speech in the lexicon, likeliest first."),
    column("tag", sa.String, "Its Universal tag, if context need not be asked.", null=True),
    column("auxiliary", sa.String, "be, have or do, if it is a form of one.", null=True),
    column("term_id", sa.Integer, "The vector of its likeliest lemma, if it is a content word.", null=True),
    column("weight", sa.Float, "That lemma's inverse document frequency.", null=True),
)

table(
    "lx_tagger_features",
    "One row per feature of the part-of-speech model.",
    _tagger(),
    column("feature", sa.BigInteger, "Its key.", key=True),
    column("weights", sa.ARRAY(sa.SmallInteger), "What it adds to each of lx_tagger_tags, in hundredths."),
)

table(
    "lx_tagger_phrases",
    "One row per run of two to five words that is usually one lemma.",
    _tagger(),
    column("run_key", sa.BigInteger, "The keys of its words, folded by lx_tagger_pair.", key=True),
    column("form_key", sa.BigInteger, "The key of the lexicon's form."),
    column("pos", sa.String, "Its likeliest part of speech: n, v, a or r."),
    column("share", sa.Float, "The probability that the run is that lemma."),
)

table(
    "lx_tagger_senses",
    "One row per form and synset that it can mean.",
    _tagger(),
    column("reading_key", sa.BigInteger, "lx_tagger_reading of the form and the part of speech.", key=True),
    column("synset_id", sa.Integer, "The synset.", key=True, refers=SYNSET),
    column("sense_id", sa.Integer, "The sense, and so the lemma.", refers=SENSE),
    column("field", sa.SmallInteger, "The number of its lexicographer file."),
    column("tag_count", sa.BigInteger, "How often the sense was tagged."),
    column("rank", sa.SmallInteger, "Its place among the senses of its lemma, from 1."),
    column("is_lemma", sa.Boolean, "Whether the form is the lemma itself."),
    column("capital", sa.Boolean, "Whether the lemma is written with a capital."),
    column("ambiguous", sa.Boolean, "Whether the form has other synsets in this part of speech."),
)

table(
    "lx_tagger_cues",
    "One row per sense or lexicographer file, and thing that sense-tagged text has beside it.",
    _tagger(),
    column("cue", sa.BigInteger, "The key of the two.", key=True),
    column("weight", sa.Float, "What it adds to the sense's evidence."),
)

table(
    "lx_tagger_vectors",
    "One row per content lemma, and per synset of an ambiguous word; the commonest first.",
    _tagger(),
    column("vector_id", sa.Integer, "A lemma's first sense_id, or a synset_id negated.", key=True),
    column("vector", sa.ARRAY(sa.SmallInteger), "Its direction, with length 127."),
)
