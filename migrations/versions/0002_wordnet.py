"""Lexicons, their taxonomies and their words."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "lx_lexicons",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="Its id."),
        sa.Column("name", sa.String(), nullable=False, comment="What users call it."),
        sa.Column("source", sa.String(), nullable=False, comment="Where it was loaded from."),
        sa.Column(
            "checksum", sa.String(), nullable=True, comment="SHA-256 of the source; NULL if it was derived."
        ),
        sa.Column(
            "settings", sa.String(), nullable=False, comment="The options it was loaded with, as JSON."
        ),
        sa.Column("licence", sa.String(), nullable=True, comment="The terms of the source, if known."),
        sa.Column("label", sa.String(), nullable=False, comment="Its full title."),
        sa.Column("language", sa.String(), nullable=False, comment="Its language, as the source codes it."),
        sa.Column("version", sa.String(), nullable=True, comment="Its version, if the source says."),
        sa.Column("identifier", sa.String(), nullable=True, comment="Its WN-LMF id, if it has one."),
        sa.Column(
            "taxonomy_id",
            sa.Integer(),
            nullable=False,
            comment="The lexicon whose relations it uses: itself, unless it borrows.",
        ),
        sa.Column(
            "attributes", sa.String(), nullable=True, comment="The source's other WN-LMF attributes, as JSON."
        ),
        comment="One row per lexicon. The lowest id is the default.",
    )
    op.create_table(
        "lx_synsets",
        sa.Column("synset_id", sa.Integer(), nullable=False, comment="Its id."),
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="Its lexicon."),
        sa.Column(
            "name", sa.String(), nullable=False, comment="Its name, such as dog.n.01, unique in the lexicon."
        ),
        sa.Column(
            "pos", sa.String(), nullable=False, comment="n, v, a or r; WN-LMF also allows c, p, t, x and u."
        ),
        sa.Column("satellite", sa.Boolean(), nullable=False, comment="Whether it is an adjective satellite."),
        sa.Column("definition", sa.String(), nullable=True, comment="Its first definition."),
        sa.Column(
            "node_id",
            sa.Integer(),
            nullable=True,
            comment="What stands for it in the taxonomy: itself unless borrowed, NULL if unlinked.",
        ),
        sa.Column(
            "identifier", sa.String(), nullable=False, comment="Its id in the source, such as 02084071-n."
        ),
        sa.Column(
            "byte_offset", sa.Integer(), nullable=True, comment="Its offset in Princeton's data files."
        ),
        sa.Column(
            "ili", sa.String(), nullable=True, comment="Its id in the Collaborative Interlingual Index."
        ),
        sa.Column(
            "lexfile", sa.String(), nullable=True, comment="Its lexicographer file, such as noun.animal."
        ),
        sa.Column(
            "attributes", sa.String(), nullable=True, comment="The source's other WN-LMF attributes, as JSON."
        ),
        comment="One row per synset. Each lexicon has one unbroken range of ids.",
    )
    op.create_table(
        "lx_ilis",
        sa.Column("synset_id", sa.Integer(), nullable=False, comment="The synset."),
        sa.Column(
            "ili", sa.String(), nullable=False, comment="An id in the Collaborative Interlingual Index."
        ),
        comment="One row per ILI id of a synset. lx_synsets.ili is the first; merged synsets have more.",
    )
    op.create_table(
        "lx_senses",
        sa.Column("sense_id", sa.Integer(), nullable=False, comment="Its id."),
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="Its lexicon."),
        sa.Column("synset_id", sa.Integer(), nullable=False, comment="Its synset."),
        sa.Column("lemma", sa.String(), nullable=False, comment="The lemma as the source writes it."),
        sa.Column("word", sa.String(), nullable=False, comment="lx_word_key(lemma)."),
        sa.Column("pos", sa.String(), nullable=False, comment="The synset's part of speech."),
        sa.Column(
            "sense_number",
            sa.Integer(),
            nullable=False,
            comment="The synset's place among the senses of the word, from 1.",
        ),
        sa.Column(
            "member_number", sa.Integer(), nullable=False, comment="The lemma's place in the synset, from 1."
        ),
        sa.Column("sense_key", sa.String(), nullable=True, comment="Its Princeton sense key."),
        sa.Column(
            "tag_count",
            sa.BigInteger(),
            nullable=False,
            comment="How often it was tagged, according to the source.",
        ),
        sa.Column(
            "adjposition", sa.String(), nullable=True, comment="Where the adjective may stand: a, p or ip."
        ),
        sa.Column("identifier", sa.String(), nullable=False, comment="Its id in the source."),
        sa.Column("entry_id", sa.Integer(), nullable=True, comment="Its WN-LMF entry."),
        sa.Column(
            "attributes", sa.String(), nullable=True, comment="The source's other WN-LMF attributes, as JSON."
        ),
        comment="One row per lemma of a synset, in the order of the synsets and their members.",
    )
    op.create_table(
        "lx_synset_relations",
        sa.Column("source_id", sa.Integer(), nullable=False, comment="The synset that has the link."),
        sa.Column("relation", sa.String(), nullable=False, comment="WN-LMF's name for it, such as hypernym."),
        sa.Column("target_id", sa.Integer(), nullable=False, comment="The synset it points at."),
        sa.Column(
            "inferred",
            sa.Boolean(),
            nullable=False,
            comment="Whether it only mirrors a taxonomy link that the source gives one way.",
        ),
        sa.Column(
            "attributes", sa.String(), nullable=True, comment="The source's other WN-LMF attributes, as JSON."
        ),
        comment="One row per link between two synsets, in the source's order.",
    )
    op.create_table(
        "lx_sense_relations",
        sa.Column("source_id", sa.Integer(), nullable=False, comment="The sense that has the link."),
        sa.Column("relation", sa.String(), nullable=False, comment="WN-LMF's name for it, such as antonym."),
        sa.Column("target_id", sa.Integer(), nullable=False, comment="The sense it points at."),
        sa.Column(
            "attributes", sa.String(), nullable=True, comment="The source's other WN-LMF attributes, as JSON."
        ),
        comment="One row per link that the source states between two senses.",
    )
    op.create_table(
        "lx_sense_synset_relations",
        sa.Column("source_id", sa.Integer(), nullable=False, comment="The sense that has the link."),
        sa.Column(
            "relation", sa.String(), nullable=False, comment="WN-LMF's name for it, such as exemplifies."
        ),
        sa.Column("target_id", sa.Integer(), nullable=False, comment="The synset it points at."),
        sa.Column(
            "attributes", sa.String(), nullable=True, comment="The source's other WN-LMF attributes, as JSON."
        ),
        comment="One row per link that the source states from a sense to a synset.",
    )
    op.create_table(
        "lx_examples",
        sa.Column("synset_id", sa.Integer(), nullable=False, comment="The synset."),
        sa.Column(
            "position", sa.Integer(), nullable=False, comment="Its place among the synset's examples, from 1."
        ),
        sa.Column("sense_id", sa.Integer(), nullable=True, comment="The sense, if it is for only one."),
        sa.Column("example", sa.String(), nullable=False, comment="Its text."),
        sa.Column(
            "attributes", sa.String(), nullable=True, comment="The source's other WN-LMF attributes, as JSON."
        ),
        comment="One row per example of a synset or of one of its senses.",
    )
    op.create_table(
        "lx_frames",
        sa.Column("frame_id", sa.Integer(), nullable=False, comment="Its id."),
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="Its lexicon."),
        sa.Column("identifier", sa.String(), nullable=True, comment="Its number or id in the source."),
        sa.Column(
            "frame", sa.String(), nullable=False, comment="Its text, such as 'Somebody ----s something'."
        ),
        comment="One row per verb frame of a lexicon.",
    )
    op.create_table(
        "lx_sense_frames",
        sa.Column("sense_id", sa.Integer(), nullable=False, comment="The sense."),
        sa.Column("frame_id", sa.Integer(), nullable=False, comment="The frame."),
        comment="One row per frame that a sense fits.",
    )
    op.create_table(
        "lx_exceptions",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon."),
        sa.Column(
            "pos", sa.String(), nullable=False, comment="n, v, a or r; WN-LMF also allows c, p, t, x and u."
        ),
        sa.Column("form", sa.String(), nullable=False, comment="The word key of the irregular form."),
        sa.Column(
            "base",
            sa.String(),
            nullable=False,
            comment="The word key of its base, which the lexicon may lack.",
        ),
        comment="One row per irregular form and base form that the source lists.",
    )
    op.create_table(
        "lx_synset_names",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon."),
        sa.Column("name", sa.String(), nullable=False, comment="The name, as a word key."),
        sa.Column("synset_id", sa.Integer(), nullable=False, comment="The synset."),
        comment="One row per name that finds a synset: its own, and word.pos.NN for each of its lemmas.",
    )
    op.create_table(
        "lx_taxonomy",
        sa.Column("synset_id", sa.Integer(), nullable=False, comment="The child."),
        sa.Column(
            "parent_id", sa.Integer(), nullable=False, comment="The parent, of the same part of speech."
        ),
        comment="One row per hypernym or instance link that the measures follow. It has no cycles.",
    )
    op.create_table(
        "lx_closure",
        sa.Column("synset_id", sa.Integer(), nullable=False, comment="The node."),
        sa.Column("ancestor_id", sa.Integer(), nullable=False, comment="The ancestor."),
        sa.Column("distance", sa.SmallInteger(), nullable=False, comment="The fewest links up to it."),
        comment="One row per node of a taxonomy and ancestor, the node itself included.",
    )
    op.create_table(
        "lx_depths",
        sa.Column("synset_id", sa.Integer(), nullable=False, comment="The node."),
        sa.Column(
            "min_depth",
            sa.SmallInteger(),
            nullable=False,
            comment="The links on its shortest path to a root; 0 for a root.",
        ),
        sa.Column(
            "max_depth", sa.SmallInteger(), nullable=False, comment="The links on its longest path to a root."
        ),
        comment="One row per node of a taxonomy.",
    )
    op.create_table(
        "lx_forms",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon."),
        sa.Column(
            "form", sa.String(), nullable=False, comment="The word key of a lemma or of an inflection."
        ),
        sa.Column(
            "pos", sa.String(), nullable=False, comment="n, v, a or r; WN-LMF also allows c, p, t, x and u."
        ),
        sa.Column("base", sa.String(), nullable=False, comment="The word key of the lemma."),
        sa.Column(
            "tag_count",
            sa.BigInteger(),
            nullable=False,
            comment="The tag counts of the base's senses, summed.",
        ),
        sa.Column(
            "rank",
            sa.Integer(),
            nullable=False,
            comment="The reading's place among all those of the form; 1 is the likeliest.",
        ),
        comment="One row per surface form, part of speech and base form, so that morphology is one join.",
    )
    op.create_table(
        "lx_word_senses",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon."),
        sa.Column("form", sa.String(), nullable=False, comment="The word key of a surface form."),
        sa.Column(
            "pos", sa.String(), nullable=False, comment="n, v, a or r; WN-LMF also allows c, p, t, x and u."
        ),
        sa.Column("synset_id", sa.Integer(), nullable=False, comment="A synset of one of its base forms."),
        sa.Column("node_id", sa.Integer(), nullable=True, comment="The synset's node in the taxonomy."),
        sa.Column(
            "is_lemma",
            sa.Boolean(),
            nullable=False,
            comment="Whether the form is itself a lemma in this part of speech.",
        ),
        sa.Column(
            "rank",
            sa.Integer(),
            nullable=False,
            comment="The synset's place among those of the form and part of speech, from 1.",
        ),
        sa.Column(
            "tag_count",
            sa.BigInteger(),
            nullable=False,
            comment="The largest count among the synset's lemmas that match.",
        ),
        sa.Column(
            "probability",
            sa.Double(),
            nullable=False,
            comment="tag_count + 1, over its sum for the form and part of speech.",
        ),
        comment="One row per surface form and synset that it can mean, in the order of the forms.",
    )
    op.create_table(
        "lx_function_words",
        sa.Column("word", sa.String(), nullable=False, comment="The word, in lower case."),
        comment="One row per English function word.",
    )
    op.create_table(
        "lx_nouns",
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon."),
        sa.Column("form", sa.String(), nullable=False, comment="Its word key."),
        comment="One row per form, function words aside, whose noun tag count is its largest.",
    )
    op.create_table(
        "lx_count_sets",
        sa.Column("counts_id", sa.Integer(), nullable=False, comment="Its id."),
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="The lexicon whose senses it counts."),
        sa.Column("name", sa.String(), nullable=False, comment="What users call it."),
        sa.Column("source", sa.String(), nullable=False, comment="Where it was loaded from."),
        sa.Column(
            "checksum", sa.String(), nullable=True, comment="SHA-256 of the source; NULL if it was derived."
        ),
        sa.Column(
            "settings", sa.String(), nullable=False, comment="The options it was loaded with, as JSON."
        ),
        sa.Column("licence", sa.String(), nullable=True, comment="The terms of the source, if known."),
        comment="One row per named set of sense frequencies.",
    )
    op.create_table(
        "lx_sense_counts",
        sa.Column("counts_id", sa.Integer(), nullable=False, comment="The set."),
        sa.Column("sense_id", sa.Integer(), nullable=False, comment="The sense."),
        sa.Column("count", sa.BigInteger(), nullable=False, comment="How often it occurs."),
        comment="One row per sense that a set of frequencies counts.",
    )
    op.create_table(
        "lx_counted_senses",
        sa.Column("counts_id", sa.Integer(), nullable=False, comment="The set."),
        sa.Column("form", sa.String(), nullable=False, comment="The word key of a surface form."),
        sa.Column(
            "pos", sa.String(), nullable=False, comment="n, v, a or r; WN-LMF also allows c, p, t, x and u."
        ),
        sa.Column("synset_id", sa.Integer(), nullable=False, comment="A synset of one of its base forms."),
        sa.Column("node_id", sa.Integer(), nullable=True, comment="The synset's node in the taxonomy."),
        sa.Column(
            "is_lemma",
            sa.Boolean(),
            nullable=False,
            comment="Whether the form is itself a lemma in this part of speech.",
        ),
        sa.Column(
            "rank",
            sa.Integer(),
            nullable=False,
            comment="The synset's place among those of the form and part of speech, from 1.",
        ),
        sa.Column(
            "tag_count",
            sa.BigInteger(),
            nullable=False,
            comment="The largest count among the synset's lemmas that match.",
        ),
        sa.Column(
            "probability",
            sa.Double(),
            nullable=False,
            comment="tag_count + 1, over its sum for the form and part of speech.",
        ),
        comment="The rows of lx_word_senses again for each set of frequencies, with that set's counts.",
    )
    op.create_table(
        "lx_entries",
        sa.Column("entry_id", sa.Integer(), nullable=False, comment="Its id."),
        sa.Column("lexicon_id", sa.Integer(), nullable=False, comment="Its lexicon."),
        sa.Column("identifier", sa.String(), nullable=False, comment="Its id in the source."),
        sa.Column(
            "pos",
            sa.String(),
            nullable=False,
            comment="Its part of speech as the source gives it, s included.",
        ),
        sa.Column(
            "attributes", sa.String(), nullable=True, comment="The source's other WN-LMF attributes, as JSON."
        ),
        comment="One row per lexical entry of a WN-LMF source.",
    )
    op.create_table(
        "lx_written_forms",
        sa.Column("entry_id", sa.Integer(), nullable=False, comment="The entry."),
        sa.Column(
            "form_number",
            sa.Integer(),
            nullable=False,
            comment="0 for the lemma, then 1, 2... for the other forms.",
        ),
        sa.Column("form", sa.String(), nullable=False, comment="How it is written."),
        sa.Column(
            "attributes", sa.String(), nullable=True, comment="The source's other WN-LMF attributes, as JSON."
        ),
        comment="One row per written form of an entry.",
    )
    op.create_table(
        "lx_form_notes",
        sa.Column("entry_id", sa.Integer(), nullable=False, comment="The entry."),
        sa.Column(
            "position", sa.Integer(), nullable=False, comment="Its place among the entry's notes, from 1."
        ),
        sa.Column(
            "form_number", sa.Integer(), nullable=False, comment="The form, numbered as in lx_written_forms."
        ),
        sa.Column("kind", sa.String(), nullable=False, comment="Pronunciation or Tag."),
        sa.Column("text", sa.String(), nullable=False, comment="Its text."),
        sa.Column(
            "attributes", sa.String(), nullable=True, comment="The source's other WN-LMF attributes, as JSON."
        ),
        comment="One row per pronunciation or tag of a written form.",
    )
    op.create_table(
        "lx_definitions",
        sa.Column("synset_id", sa.Integer(), nullable=False, comment="The synset."),
        sa.Column(
            "position",
            sa.Integer(),
            nullable=False,
            comment="Its place among the synset's definitions, from 1.",
        ),
        sa.Column("kind", sa.String(), nullable=False, comment="Definition or ILIDefinition."),
        sa.Column("definition", sa.String(), nullable=False, comment="Its text."),
        sa.Column(
            "attributes", sa.String(), nullable=True, comment="The source's other WN-LMF attributes, as JSON."
        ),
        comment="One row per definition in a source that can give a synset several.",
    )
    op.create_table(
        "lx_tallies",
        sa.Column("sense_id", sa.Integer(), nullable=False, comment="The sense."),
        sa.Column(
            "position", sa.Integer(), nullable=False, comment="Its place among the sense's counts, from 1."
        ),
        sa.Column("count", sa.BigInteger(), nullable=False, comment="The count."),
        sa.Column(
            "attributes", sa.String(), nullable=True, comment="The source's other WN-LMF attributes, as JSON."
        ),
        comment="One row per Count of a sense. lx_senses.tag_count is their sum.",
    )
