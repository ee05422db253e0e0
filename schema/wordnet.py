"""Lexicons as their sources give them: synsets, senses, relations and glosses."""

from typing import Any

import sqlalchemy as sa

from lexdb.schema.columns import column, provenance, table

LEXICON = "lx_lexicons.lexicon_id"
SYNSET = "lx_synsets.synset_id"
SENSE = "lx_senses.sense_id"
POS = "n, v, a or r; WN-LMF also allows c, p, t, x and u."


def attributes() -> sa.Column[Any]:
    return column("attributes", sa.String, "The source's other WN-LMF attributes, as JSON.", null=True)


table(
    "lx_lexicons",
    "One row per lexicon. The lowest id is the default.",
    column("lexicon_id", sa.Integer, "Its id.", key=True),
    *provenance(),
    column("label", sa.String, "Its full title."),
    column("language", sa.String, "Its language, as the source codes it."),
    column("version", sa.String, "Its version, if the source says.", null=True),
    column("identifier", sa.String, "Its WN-LMF id, if it has one.", null=True),
    column(
        "taxonomy_id",
        sa.Integer,
        "The lexicon whose relations it uses: itself, unless it borrows.",
        refers=LEXICON,
        on_drop="RESTRICT",
    ),
    attributes(),
)

table(
    "lx_synsets",
    "One row per synset. Each lexicon has one unbroken range of ids.",
    column("synset_id", sa.Integer, "Its id.", key=True),
    column("lexicon_id", sa.Integer, "Its lexicon.", refers=LEXICON),
    column("name", sa.String, "Its name, such as dog.n.01, unique in the lexicon."),
    column("pos", sa.String, POS),
    column("satellite", sa.Boolean, "Whether it is an adjective satellite."),
    column("definition", sa.String, "Its first definition.", null=True),
    column(
        "node_id",
        sa.Integer,
        "What stands for it in the taxonomy: itself unless borrowed, NULL if unlinked.",
        null=True,
        refers=SYNSET,
    ),
    column("identifier", sa.String, "Its id in the source, such as 02084071-n."),
    column("byte_offset", sa.Integer, "Its offset in Princeton's data files.", null=True),
    column("ili", sa.String, "Its id in the Collaborative Interlingual Index.", null=True),
    column("lexfile", sa.String, "Its lexicographer file, such as noun.animal.", null=True),
    attributes(),
)

table(
    "lx_ilis",
    "One row per ILI id of a synset. lx_synsets.ili is the first; merged synsets have more.",
    column("synset_id", sa.Integer, "The synset.", key=True, refers=SYNSET),
    column("ili", sa.String, "An id in the Collaborative Interlingual Index.", key=True),
)

table(
    "lx_senses",
    "One row per lemma of a synset, in the order of the synsets and their members.",
    column("sense_id", sa.Integer, "Its id.", key=True),
    column("lexicon_id", sa.Integer, "Its lexicon.", refers=LEXICON),
    column("synset_id", sa.Integer, "Its synset.", refers=SYNSET),
    column("lemma", sa.String, "The lemma as the source writes it."),
    column("word", sa.String, "lx_word_key(lemma)."),
    column("pos", sa.String, "The synset's part of speech."),
    column("sense_number", sa.Integer, "The synset's place among the senses of the word, from 1."),
    column("member_number", sa.Integer, "The lemma's place in the synset, from 1."),
    column("sense_key", sa.String, "Its Princeton sense key.", null=True),
    column("tag_count", sa.BigInteger, "How often it was tagged, according to the source."),
    column("adjposition", sa.String, "Where the adjective may stand: a, p or ip.", null=True),
    column("identifier", sa.String, "Its id in the source."),
    column("entry_id", sa.Integer, "Its WN-LMF entry.", null=True, refers="lx_entries.entry_id"),
    attributes(),
)

table(
    "lx_synset_relations",
    "One row per link between two synsets, in the source's order.",
    column("source_id", sa.Integer, "The synset that has the link.", refers=SYNSET),
    column("relation", sa.String, "WN-LMF's name for it, such as hypernym."),
    column("target_id", sa.Integer, "The synset it points at.", refers=SYNSET),
    column("inferred", sa.Boolean, "Whether it only mirrors a taxonomy link that the source gives one way."),
    attributes(),
)

table(
    "lx_sense_relations",
    "One row per link that the source states between two senses.",
    column("source_id", sa.Integer, "The sense that has the link.", refers=SENSE),
    column("relation", sa.String, "WN-LMF's name for it, such as antonym."),
    column("target_id", sa.Integer, "The sense it points at.", refers=SENSE),
    attributes(),
)

table(
    "lx_sense_synset_relations",
    "One row per link that the source states from a sense to a synset.",
    column("source_id", sa.Integer, "The sense that has the link.", refers=SENSE),
    column("relation", sa.String, "WN-LMF's name for it, such as exemplifies."),
    column("target_id", sa.Integer, "The synset it points at.", refers=SYNSET),
    attributes(),
)

table(
    "lx_examples",
    "One row per example of a synset or of one of its senses.",
    column("synset_id", sa.Integer, "The synset.", key=True, refers=SYNSET),
    column("position", sa.Integer, "Its place among the synset's examples, from 1.", key=True),
    column("sense_id", sa.Integer, "The sense, if it is for only one.", null=True, refers=SENSE),
    column("example", sa.String, "Its text."),
    attributes(),
)

table(
    "lx_frames",
    "One row per verb frame of a lexicon.",
    column("frame_id", sa.Integer, "Its id.", key=True),
    column("lexicon_id", sa.Integer, "Its lexicon.", refers=LEXICON),
    column("identifier", sa.String, "Its number or id in the source.", null=True),
    column("frame", sa.String, "Its text, such as 'Somebody ----s something'."),
)

table(
    "lx_sense_frames",
    "One row per frame that a sense fits.",
    column("sense_id", sa.Integer, "The sense.", key=True, refers=SENSE),
    column("frame_id", sa.Integer, "The frame.", key=True, refers="lx_frames.frame_id"),
)

table(
    "lx_exceptions",
    "One row per irregular form and base form that the source lists.",
    column("lexicon_id", sa.Integer, "The lexicon.", key=True, refers=LEXICON),
    column("pos", sa.String, POS, key=True),
    column("form", sa.String, "The word key of the irregular form.", key=True),
    column("base", sa.String, "The word key of its base, which the lexicon may lack.", key=True),
)
