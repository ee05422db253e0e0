"""Information content, and the indexes behind the taxonomy measures.

A term is what gets compared: one synset, or the weighted senses of a word in one part of speech.
Landmarks and their bits are explained in queries/similarity/build/bearings.sql.
"""

import sqlalchemy as sa

from lexdb.schema.columns import column, provenance, table
from lexdb.schema.wordnet import COUNTS, LEXICON, POS, SYNSET

MODEL = "lx_ic_models.model_id"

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
    "lx_terms",
    "One row per sense of a term.",
    column("term_id", sa.Integer, "The node's own id for a term of one sense, else negative.", key=True),
    column("node_id", sa.Integer, "The sense's node in the taxonomy.", key=True, refers=SYNSET),
    column("probability", sa.Double, "The sense's weight."),
    column("lexicon_id", sa.Integer, "The lexicon that needs the term.", refers=LEXICON),
)

table(
    "lx_word_terms",
    "One row per surface form, part of speech and set of sense frequencies, in the order of the forms.",
    column("lexicon_id", sa.Integer, "The lexicon.", refers=LEXICON),
    column("counts_id", sa.Integer, "The frequencies; NULL for the lexicon's own.", null=True, refers=COUNTS),
    column("form", sa.String, "The word key of the form."),
    column("pos", sa.String, POS),
    column("term_id", sa.Integer, "Its term."),
    column("is_lemma", sa.Boolean, "Whether the form is a lemma, and not just an inflection."),
    sa.Index("lx_word_terms_by_form", "form"),
)

table(
    "lx_profiles",
    "One row per model and term. The lists run in step: an item for each ancestor of its senses, top first.",
    column("model_id", sa.Integer, "The model.", key=True, refers=MODEL),
    column("term_id", sa.Integer, "The term.", key=True),
    column("profile_id", sa.BigInteger, "Those two as one number, since DuckDB's indexes serve one column."),
    column("lexicon_id", sa.Integer, "The lexicon that needs the term.", refers=LEXICON),
    column("height", sa.SmallInteger, "The links on the longest path in the term's part of speech."),
    column("top_ic", sa.Double, "The greatest IC in that part of speech.", null=True),
    column("signature", sa.BigInteger, "The bits of all its ancestors."),
    column("ancestors", sa.ARRAY(sa.Integer), "The ancestor; negative for the virtual root of verbs."),
    column("marks", sa.ARRAY(sa.SmallInteger), "The place of a bit that every term under it has."),
    column("distances", sa.ARRAY(sa.SmallInteger), "The fewest links up to it from any of the senses."),
    column("depths", sa.ARRAY(sa.SmallInteger), "The nodes on its longest path to a root."),
    column("ics", sa.ARRAY(sa.Double), "Its IC. NaN stands for undefined, since max() passes that on."),
    column("least_ics", sa.ARRAY(sa.Double), "The least IC of the senses under it."),
    column("masses", sa.ARRAY(sa.Double), "The probability of the senses under it. NaN bars a shortcut."),
    column("parents", sa.ARRAY(sa.Integer), "The place of its deepest parent; NULL for a root."),
    column("rivals", sa.ARRAY(sa.SmallInteger), "Bits for the senses' other ancestors at its depth."),
    sa.Index("lx_profiles_by_id", "profile_id"),
)

table(
    "lx_bearings",
    "One row per node of a taxonomy: where it stands among the landmarks.",
    column("node_id", sa.Integer, "The node.", key=True, refers=SYNSET),
    column("signature", sa.BigInteger, "The bits of all its ancestors, itself included."),
    column("branch", sa.Integer, "Its branch, if it is in just one.", null=True),
    column("ladder", sa.BigInteger, "The links up to each of its landmarks."),
)

table(
    "lx_landmarks",
    "One row per model and landmark, except those below a greater or undefined IC.",
    column("model_id", sa.Integer, "The model.", key=True, refers=MODEL),
    column("signature", sa.BigInteger, "The bits of all its ancestors, itself included.", key=True),
    column("bit", sa.BigInteger, "Its own bit."),
    column("depth", sa.SmallInteger, "The nodes on its longest path to a root."),
    column("ic", sa.Double, "Its IC; NaN if that is undefined."),
    column("height", sa.SmallInteger, "The links on the longest path in its part of speech."),
    column("top_ic", sa.Double, "The greatest IC in that part of speech.", null=True),
)

# What the default and the relatedness measures read.

FEATURE = "lx_features.feature_id"
PORTRAIT = "lx_portraits.portrait_id"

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
    "lx_portraits",
    "One row per portrait: the features of a synset, or a blend of those of a word's senses.",
    column("portrait_id", sa.Integer, "The synset's id; negative for a blend.", key=True),
    column("lexicon_id", sa.Integer, "Its lexicon.", refers=LEXICON),
    column("features", sa.ARRAY(sa.Integer), "The ids of its features."),
    column("traits", sa.ARRAY(sa.Integer), "The weight, reach and pole of each, packed by lx_trait."),
    column("square", sa.Double, "The sum of its squared weights."),
    column("sieve", sa.LargeBinary, "512 bits, of which each feature sets one by its id."),
    sa.Index("lx_portraits_by_id", "portrait_id"),
)

table(
    "lx_portrait_features",
    "One row per feature of a portrait, in the order of the features, for searching.",
    column("feature_id", sa.Integer, "The feature.", key=True),
    column("portrait_id", sa.Integer, "The portrait.", key=True, refers=PORTRAIT),
    column("trait", sa.Integer, "Its weight, reach and pole, packed by lx_trait."),
)

table(
    "lx_word_portraits",
    "One row per surface form and part of speech, in the order of the forms.",
    column("lexicon_id", sa.Integer, "The lexicon.", key=True, refers=LEXICON),
    column("form", sa.String, "The word key of a surface form.", key=True),
    column("pos", sa.String, POS, key=True),
    column("form_id", sa.Integer, "The form's place in the lexicon's alphabetical order."),
    column("portrait_id", sa.Integer, "The portrait of its senses.", refers=PORTRAIT),
    column("prominence", sa.Float, "1 for the form's commonest part of speech, less for the others."),
    column("square", sa.Double, "The portrait's sum of squared weights."),
    column("parts", sa.SmallInteger, "A bit for each of the form's parts of speech."),
    column("is_lemma", sa.Boolean, "Whether the form is a lemma in this part of speech."),
    column("is_any_lemma", sa.Boolean, "Whether the form is a lemma in any part of speech."),
    sa.Index("lx_word_portraits_by_form", "form"),
)
