"""What is worked out from a lexicon: its taxonomy, its surface forms and its sense probabilities."""

from typing import Any

import sqlalchemy as sa

from lexdb.schema.columns import column, provenance, table
from lexdb.schema.wordnet import LEXICON, POS, SENSE, SYNSET

COUNTS = "lx_count_sets.counts_id"


def _word_sense() -> list[sa.Column[Any]]:
    return [
        column("form", sa.String, "The word key of a surface form.", key=True),
        column("pos", sa.String, POS),
        column("synset_id", sa.Integer, "A synset of one of its base forms.", key=True, refers=SYNSET),
        column("node_id", sa.Integer, "The synset's node in the taxonomy.", null=True, refers=SYNSET),
        column("is_lemma", sa.Boolean, "Whether the form is itself a lemma in this part of speech."),
        column("rank", sa.Integer, "The synset's place among those of the form and part of speech, from 1."),
        column("tag_count", sa.BigInteger, "The largest count among the synset's lemmas that match."),
        column("probability", sa.Double, "tag_count + 1, over its sum for the form and part of speech."),
    ]


table(
    "lx_synset_names",
    "One row per name that finds a synset: its own, and word.pos.NN for each of its lemmas.",
    column("lexicon_id", sa.Integer, "The lexicon.", key=True, refers=LEXICON),
    column("name", sa.String, "The name, as a word key.", key=True),
    column("synset_id", sa.Integer, "The synset.", refers=SYNSET),
)

table(
    "lx_taxonomy",
    "One row per hypernym or instance link that the measures follow. It has no cycles.",
    column("synset_id", sa.Integer, "The child.", key=True, refers=SYNSET),
    column("parent_id", sa.Integer, "The parent, of the same part of speech.", key=True, refers=SYNSET),
)

table(
    "lx_closure",
    "One row per node of a taxonomy and ancestor, the node itself included.",
    column("synset_id", sa.Integer, "The node.", key=True, refers=SYNSET),
    column("ancestor_id", sa.Integer, "The ancestor.", key=True, refers=SYNSET),
    column("distance", sa.SmallInteger, "The fewest links up to it."),
)

table(
    "lx_depths",
    "One row per node of a taxonomy.",
    column("synset_id", sa.Integer, "The node.", key=True, refers=SYNSET),
    column("min_depth", sa.SmallInteger, "The links on its shortest path to a root; 0 for a root."),
    column("max_depth", sa.SmallInteger, "The links on its longest path to a root."),
)

table(
    "lx_forms",
    "One row per surface form, part of speech and base form, so that morphology is one join.",
    column("lexicon_id", sa.Integer, "The lexicon.", key=True, refers=LEXICON),
    column("form", sa.String, "The word key of a lemma or of an inflection.", key=True),
    column("pos", sa.String, POS, key=True),
    column("base", sa.String, "The word key of the lemma.", key=True),
    column("tag_count", sa.BigInteger, "The tag counts of the base's senses, summed."),
    column("rank", sa.Integer, "The reading's place among all those of the form; 1 is the likeliest."),
)

table(
    "lx_word_senses",
    "One row per surface form and synset that it can mean, in the order of the forms.",
    column("lexicon_id", sa.Integer, "The lexicon.", key=True, refers=LEXICON),
    *_word_sense(),
)

table(
    "lx_function_words",
    "One row per English function word.",
    column("word", sa.String, "The word, in lower case.", key=True),
)

table(
    "lx_nouns",
    "One row per form, function words aside, whose noun tag count is its largest.",
    column("lexicon_id", sa.Integer, "The lexicon.", key=True, refers=LEXICON),
    column("form", sa.String, "Its word key.", key=True),
)

table(
    "lx_count_sets",
    "One row per named set of sense frequencies.",
    column("counts_id", sa.Integer, "Its id.", key=True),
    column("lexicon_id", sa.Integer, "The lexicon whose senses it counts.", refers=LEXICON),
    *provenance(),
)

table(
    "lx_sense_counts",
    "One row per sense that a set of frequencies counts.",
    column("counts_id", sa.Integer, "The set.", key=True, refers=COUNTS),
    column("sense_id", sa.Integer, "The sense.", key=True, refers=SENSE),
    column("count", sa.BigInteger, "How often it occurs."),
)

table(
    "lx_counted_senses",
    "The rows of lx_word_senses again for each set of frequencies, with that set's counts.",
    column("counts_id", sa.Integer, "The set.", key=True, refers=COUNTS),
    *_word_sense(),
)
