"""What only WN-LMF sources have: entries, their forms, and notes on senses and synsets."""

import sqlalchemy as sa

from lexdb.schema.columns import column, table
from lexdb.schema.wordnet import LEXICON, SENSE, SYNSET, attributes

ENTRY = "lx_entries.entry_id"

table(
    "lx_entries",
    "One row per lexical entry of a WN-LMF source.",
    column("entry_id", sa.Integer, "Its id.", key=True),
    column("lexicon_id", sa.Integer, "Its lexicon.", refers=LEXICON),
    column("identifier", sa.String, "Its id in the source."),
    column("pos", sa.String, "Its part of speech as the source gives it, s included."),
    attributes(),
)

table(
    "lx_written_forms",
    "One row per written form of an entry.",
    column("entry_id", sa.Integer, "The entry.", key=True, refers=ENTRY),
    column("form_number", sa.Integer, "0 for the lemma, then 1, 2... for the other forms.", key=True),
    column("form", sa.String, "How it is written."),
    attributes(),
)

table(
    "lx_form_notes",
    "One row per pronunciation or tag of a written form.",
    column("entry_id", sa.Integer, "The entry.", key=True, refers=ENTRY),
    column("position", sa.Integer, "Its place among the entry's notes, from 1.", key=True),
    column("form_number", sa.Integer, "The form, numbered as in lx_written_forms."),
    column("kind", sa.String, "Pronunciation or Tag."),
    column("text", sa.String, "Its text."),
    attributes(),
)

table(
    "lx_definitions",
    "One row per definition in a source that can give a synset several.",
    column("synset_id", sa.Integer, "The synset.", key=True, refers=SYNSET),
    column("position", sa.Integer, "Its place among the synset's definitions, from 1.", key=True),
    column("kind", sa.String, "Definition or ILIDefinition."),
    column("definition", sa.String, "Its text."),
    attributes(),
)

table(
    "lx_tallies",
    "One row per Count of a sense. lx_senses.tag_count is their sum.",
    column("sense_id", sa.Integer, "The sense.", key=True, refers=SENSE),
    column("position", sa.Integer, "Its place among the sense's counts, from 1.", key=True),
    column("count", sa.BigInteger, "The count."),
    attributes(),
)
