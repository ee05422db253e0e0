-- The id of the lexicon that gives lemmas and phrases.
SELECT lx_lexicon_id($lexicon::VARCHAR);
