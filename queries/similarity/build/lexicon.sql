-- The ids of a named lexicon and of the one that owns its taxonomy.
SELECT lexicon_id, taxonomy_id FROM lx_lexicons WHERE lexicon_id = lx_lexicon_id($lexicon);
