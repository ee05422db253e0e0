"""What `text_similarity` reads: a lexicon's words, the links between them, and the fitted weights."""

import sqlalchemy as sa

from lexdb.schema.columns import column, table
from lexdb.schema.wordnet import LEXICON

table(
    "lx_text_forms",
    "One row per word, or phrase of two or three words, that a lexicon or the word frequencies know.",
    column("lexicon_id", sa.Integer, "The lexicon.", key=True, refers=LEXICON),
    column("form", sa.String, "Its tokens, joined by spaces.", key=True),
    column("form_key", sa.BigInteger, "Its lx_text_phrase_key, which is quicker to scan than its text."),
    column("term_id", sa.Integer, "Shared by the forms of one lemma, and unique across lexicons."),
    column("kind", sa.String, "content, number, negation or function."),
    column("commonness", sa.Float, "log10 of its uses per million words, at least 0."),
    column("concrete", sa.Float, "The probability that it names a physical thing or a place."),
    column("adverb", sa.Float, "The probability that it is an adverb."),
)

table(
    "lx_text_links",
    "One row per pair of terms that a lexicon relates, with their strongest relation.",
    column("lexicon_id", sa.Integer, "The lexicon.", refers=LEXICON),
    column("term1_id", sa.Integer, "The lower term id.", key=True),
    column("term2_id", sa.Integer, "The higher term id.", key=True),
    column("relation", sa.String, "synonym, derivation, similar, hypernym, gloss or antonym."),
    column("evidence", sa.Float, "From 0 to 1: how usual the related senses are."),
)

table(
    "lx_text_frequencies",
    "One row per lexicon whose text forms took their commonness from outside data.",
    column("lexicon_id", sa.Integer, "The lexicon.", key=True, refers=LEXICON),
    column("source", sa.String, "The data and its version."),
    column("licence", sa.String, "Its terms."),
)

table(
    "lx_text_weights",
    "One row per lexicon: the weights of text_similarity. `lexdb fit-sentences` replaces them.",
    column("commonness", sa.Double, "Added to a word's log weight, times its commonness squared."),
    column("concrete", sa.Double, "Added to the log weight of a physical thing or a place."),
    column("adverb", sa.Double, "Added to the log weight of an adverb."),
    column("number", sa.Double, "Added to the log weight of a number."),
    column("negation", sa.Double, "Added to the log weight of a negation."),
    column("synonym", sa.Double, "The worth of a shared synset."),
    column("derivation", sa.Double, "The worth of a derivation or pertainym link."),
    column("similarity", sa.Double, "The worth of a similar, also, attribute or verb group link."),
    column("hypernym", sa.Double, "The worth of a hypernym link."),
    column("gloss", sa.Double, "The worth of one word's being in the other's definition."),
    column("spelling", sa.Double, "The worth of like spelling."),
    column("containment", sa.Double, "The worth of one word's being part of the other."),
    column("magnitude", sa.Double, "The worth of two numbers' being close."),
    column("exponent", sa.Double, "The log of the power to which the overlap is raised."),
    column("information", sa.Double, "Added to that, times the log of the weight that the texts share."),
    column("negation_clash", sa.Double, "Added to the log score when only one text is negated."),
    column("number_clash", sa.Double, "Added to the log score when each text has a number of its own."),
    column("antonym_clash", sa.Double, "Added to the log score, times the evidence for antonyms."),
    column("lexicon_id", sa.Integer, "The lexicon.", key=True, refers=LEXICON),
    column("fitted", sa.Boolean, "Whether a user fitted them. If not, they are lexdb's."),
)
