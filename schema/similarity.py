"""Information content, and the vectors that the measures of similarity compare."""

import sqlalchemy as sa

from lexdb.schema.columns import column, provenance, table
from lexdb.schema.wordnet import LEXICON, POS, SYNSET

MODEL = "lx_ic_models.model_id"
FEATURE = "lx_features.feature_id"
VECTOR = "lx_default_vectors.vector_id"

table(
    "lx_ic_models",
    "One row per model of information content. A taxonomy's lowest id is its default.",
    column("model_id", sa.Integer, "Its id.", key=True),
    column("lexicon_id", sa.Integer, "The lexicon that owns the taxonomy.", refers=LEXICON),
    *provenance(),
    column("built_in", sa.Boolean, "Whether every taxonomy has it."),
)

table(
    "lx_ic",
    "One row per model and node of its taxonomy.",
    column("model_id", sa.Integer, "The model.", key=True, refers=MODEL),
    column("synset_id", sa.Integer, "The node.", key=True, refers=SYNSET),
    column("ic", sa.Double, "Its information content; NULL if its count is zero.", null=True),
    column("count", sa.Double, "Its count with all below it; NULL in an intrinsic model.", null=True),
)

table(
    "lx_ancestry",
    "One row per model and node. The lists run in step: an item for each ancestor, top first, itself last.",
    column("model_id", sa.Integer, "The model.", key=True, refers=MODEL),
    column("node_id", sa.Integer, "The node.", key=True, refers=SYNSET),
    column("ic", sa.Double, "Its own IC.", null=True),
    column("height", sa.SmallInteger, "The links on the longest path in its part of speech."),
    column("top_ic", sa.Double, "The greatest IC in that part of speech.", null=True),
    column("ancestors", sa.ARRAY(sa.Integer), "The ancestor; negative for the virtual root of verbs."),
    column("distances", sa.ARRAY(sa.SmallInteger), "The fewest links up to it."),
    column("depths", sa.ARRAY(sa.SmallInteger), "The nodes on its longest path to a root."),
    column("ics", sa.ARRAY(sa.Double), "Its IC. NaN stands for undefined, since max() passes that on."),
    column("is_defined", sa.Boolean, "Whether all of those have an IC."),
    column("is_path", sa.Boolean, "Whether they make a single path, down which IC never falls."),
    column("signature", sa.BigInteger, "Their bits; see lx_landmarks."),
    column("top_distances", sa.BigInteger, "The links up to each of its landmarks, in five bits each."),
)

table(
    "lx_landmarks",
    "One row per model and landmark, one of the 40 nodes with the most descendants.",
    column("model_id", sa.Integer, "The model.", key=True, refers=MODEL),
    column("signature", sa.BigInteger, "The bits of all its ancestors, itself included.", key=True),
    column("bit", sa.BigInteger, "Its own bit."),
    column("depth", sa.SmallInteger, "The nodes on its longest path to a root."),
    column("ic", sa.Double, "Its IC; NaN if that is undefined."),
)

table(
    "lx_features",
    "One row per word or contrast that can be a feature. Synsets are too, under their own ids.",
    column("feature_id", sa.Integer, "Its id, which is negative.", key=True),
    column("lexicon_id", sa.Integer, "The lexicon that it comes from.", refers=LEXICON),
    column("kind", sa.String, "word or contrast."),
    column("label", sa.String, "The word, or the names of the two opposed synsets."),
)

table(
    "lx_gloss_words",
    "One row per synset that borrows no node: the words that define it, as ids of lx_features.",
    column("synset_id", sa.Integer, "The synset.", key=True, refers=SYNSET),
    column("lexicon_id", sa.Integer, "Its lexicon.", refers=LEXICON),
    column("words", sa.ARRAY(sa.Integer), "The base forms of its definition's content words, in order."),
    column("lemmas", sa.ARRAY(sa.Integer), "Its lemmas."),
)

table(
    "lx_word_vectors",
    "One row per word of a gloss: the words that most share glosses with it.",
    column("word_id", sa.Integer, "The word.", key=True, refers=FEATURE),
    column("contexts", sa.ARRAY(sa.Integer), "The other words, itself among them."),
    column("weights", sa.ARRAY(sa.SmallInteger), "Their weights; the length is 1000 x the word's rarity."),
)

table(
    "lx_neighbours",
    "One row per link between two synsets, from each end, as lesk, vector and hso follow them.",
    column("synset_id", sa.Integer, "One end.", key=True, refers=SYNSET),
    column("neighbour_id", sa.Integer, "The other end.", key=True, refers=SYNSET),
    column("direction", sa.String, "up, down or across; kin for a derivation.", key=True),
    column("strong", sa.Boolean, "Whether it goes across, or joins a word to a compound that holds it."),
)

table(
    "lx_default_vectors",
    "One row per feature vector of the default measure: a synset's, or a blend of those of a word's senses.",
    column("vector_id", sa.Integer, "The synset's id; negative for a blend.", key=True),
    column("lexicon_id", sa.Integer, "Its lexicon.", refers=LEXICON),
    column("features", sa.ARRAY(sa.Integer), "The ids of its features."),
    column("weights", sa.ARRAY(sa.SmallInteger), "How much each counts, from 0 to 255."),
    column(
        "proximities", sa.ARRAY(sa.SmallInteger), "For a synset above it, how near that is, from 0 to 255."
    ),
    column("polarities", sa.ARRAY(sa.SmallInteger), "For a contrast, its side and how surely: -255 to 255."),
    column("square", sa.Double, "The sum of its squared weights."),
    column("bloom", sa.LargeBinary, "A Bloom filter: 512 bits, of which each feature sets one by its id."),
)

table(
    "lx_postings",
    "One row per feature of such a vector, in the order of the features, for searching.",
    column("feature_id", sa.Integer, "The feature.", key=True),
    column("vector_id", sa.Integer, "The vector.", key=True, refers=VECTOR),
    column("weight", sa.SmallInteger, "Its weight there."),
    column("proximity", sa.SmallInteger, "Its proximity there."),
    column("polarity", sa.SmallInteger, "Its polarity there."),
)

table(
    "lx_form_vectors",
    "One row per surface form and part of speech, in the order of the forms.",
    column("lexicon_id", sa.Integer, "The lexicon.", key=True, refers=LEXICON),
    column("form", sa.String, "The word key of a surface form.", key=True),
    column("form_id", sa.Integer, "Its id in lx_forms."),
    column("pos", sa.String, POS, key=True),
    column("vector_id", sa.Integer, "The vector of its senses.", refers=VECTOR),
    column("prominence", sa.Float, "1 for the form's commonest part of speech, less for the others."),
    column("square", sa.Double, "The vector's sum of squared weights."),
    column("parts", sa.SmallInteger, "A bit for each of the form's parts of speech."),
    column("is_lemma", sa.Boolean, "Whether the form is a lemma in this part of speech."),
    column("is_any_lemma", sa.Boolean, "Whether the form is a lemma in any part of speech."),
)
