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
    "lx_synset_aliases",
    "One row per other id that the source gives to a synset, and to no other.",
    column("synset_id", sa.Integer, "The synset.", key=True, refers=SYNSET),
    column("alias", sa.String, "The id.", key=True),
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

# What WN-LMF adds.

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

# What is worked out from a lexicon: its taxonomy, its surface forms and its sense probabilities.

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
        column("form_id", sa.Integer, "The form's id in lx_forms."),
        column("own", sa.Boolean, "Whether the form is itself a lemma of the synset."),
        column("loose", sa.Boolean, "Whether only a loose reading of the form leads to it."),
    ]


table(
    "lx_synset_names",
    "One row per name, alias, id, offset, sense key or ILI id that finds a synset.",
    column("lexicon_id", sa.Integer, "The lexicon.", key=True, refers=LEXICON),
    column("name", sa.String, "Its lx_synset_key.", key=True),
    column("synset_id", sa.Integer, "The synset.", refers=SYNSET),
    column("spelling", sa.String, "How it must be written, if several share the key; else empty.", key=True),
    column("is_word", sa.Boolean, "Whether it is also a form in lx_forms."),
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
    column("form_id", sa.Integer, "The same for all readings of the form, and for no other lexicon's."),
    column("loose", sa.Boolean, "Whether the form lacks marks or optional parts that the source writes."),
)

table(
    "lx_spellings",
    "One row per key that finds a form, whatever its marks and separators.",
    column("lexicon_id", sa.Integer, "The lexicon.", key=True, refers=LEXICON),
    column("loose_key", sa.String, "lx_unmarked(lx_closed_up(form)).", key=True),
    column("form_id", sa.Integer, "The form's id, if only one has the key.", null=True),
    column("forms", sa.ARRAY(sa.String), "The forms, if several have it.", null=True),
    column("closed", sa.ARRAY(sa.String), "lx_closed_up of each of those.", null=True),
    column("form_ids", sa.ARRAY(sa.Integer), "The id of each.", null=True),
)

table(
    "lx_word_senses",
    "One row per surface form and synset that it can mean, in the order of the forms.",
    column("lexicon_id", sa.Integer, "The lexicon.", key=True, refers=LEXICON),
    *_word_sense(),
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
