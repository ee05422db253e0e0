-- The row of the lexicon called $lexicon, or of the default one.
FROM lx_lexicons WHERE lexicon_id = lx_lexicon_id($lexicon::VARCHAR);
