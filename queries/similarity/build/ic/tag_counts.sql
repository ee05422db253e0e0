-- Stages lx_own_counts from a lexicon's tag counts, or from one of its named sets of sense frequencies.
CREATE OR REPLACE TEMP TABLE lx_own_counts AS
SELECT node_id, count FROM lx_synset_counts((SELECT name FROM lx_lexicons WHERE lexicon_id = $lexicon_id), $counts);
