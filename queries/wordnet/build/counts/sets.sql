-- The ids of a lexicon's sets of frequencies.
SELECT counts_id FROM lx_count_sets WHERE lexicon_id = $lexicon_id ORDER BY counts_id;
