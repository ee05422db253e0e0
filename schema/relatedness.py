"""What the default and the relatedness measures read: the words of glosses, and portraits of meanings."""

import sqlalchemy as sa

from lexdb.schema.columns import column, table
from lexdb.schema.wordnet import LEXICON, POS, SYNSET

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
