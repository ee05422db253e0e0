-- One row per lexicon, in the order of loading.
FROM lx_lexicons ORDER BY lexicon_id;
