-- The tables that a reader fills for one lexicon. Rows name each other by the source's own identifiers,
-- and `position` keeps the source's order. Other columns are as in the base tables of the same names.

-- A reader gives `name` only to overrule word.pos.NN, and `node_id` only if it knows what the synset borrows.
CREATE OR REPLACE TEMP TABLE lx_new_synsets (
    position BIGINT, identifier VARCHAR, pos VARCHAR, name VARCHAR, definition VARCHAR, node_id INTEGER,
    byte_offset INTEGER, ili VARCHAR, lexfile VARCHAR, attributes VARCHAR
);

-- Further names by which a synset is found, such as its former ids.
CREATE OR REPLACE TEMP TABLE lx_new_aliases (synset VARCHAR, name VARCHAR);

-- `sense_order` sorts the senses of a word and `member_order` those of a synset; `position` breaks ties.
-- A reader gives `given_number` if its source fixes the sense numbers, gaps and all.
CREATE OR REPLACE TEMP TABLE lx_new_senses (
    position BIGINT, identifier VARCHAR, synset VARCHAR, entry VARCHAR, lemma VARCHAR, sense_order INTEGER,
    given_number INTEGER, member_order INTEGER, sense_key VARCHAR, tag_count BIGINT, adjposition VARCHAR,
    attributes VARCHAR
);

CREATE OR REPLACE TEMP TABLE lx_new_synset_relations (
    position BIGINT, source VARCHAR, relation VARCHAR, target VARCHAR, attributes VARCHAR
);
CREATE OR REPLACE TEMP TABLE lx_new_sense_relations AS FROM lx_new_synset_relations;

-- An example has either a synset or a sense.
CREATE OR REPLACE TEMP TABLE lx_new_examples (
    position BIGINT, synset VARCHAR, sense VARCHAR, example VARCHAR, attributes VARCHAR
);
CREATE OR REPLACE TEMP TABLE lx_new_definitions (
    position BIGINT, synset VARCHAR, kind VARCHAR, definition VARCHAR, attributes VARCHAR
);
CREATE OR REPLACE TEMP TABLE lx_new_frames (position BIGINT, identifier VARCHAR, frame VARCHAR);
CREATE OR REPLACE TEMP TABLE lx_new_sense_frames (sense VARCHAR, frame VARCHAR);
CREATE OR REPLACE TEMP TABLE lx_new_exceptions (pos VARCHAR, form VARCHAR, base VARCHAR);

CREATE OR REPLACE TEMP TABLE lx_new_entries (
    position BIGINT, identifier VARCHAR, pos VARCHAR, attributes VARCHAR
);
CREATE OR REPLACE TEMP TABLE lx_new_written_forms (
    entry VARCHAR, form_number INTEGER, form VARCHAR, attributes VARCHAR
);
CREATE OR REPLACE TEMP TABLE lx_new_form_notes (
    position BIGINT, entry VARCHAR, form_number INTEGER, kind VARCHAR, text VARCHAR, attributes VARCHAR
);
CREATE OR REPLACE TEMP TABLE lx_new_tallies (position BIGINT, sense VARCHAR, count BIGINT, attributes VARCHAR);
