-- The language of $lexicon_id.
SELECT language FROM lx_lexicons WHERE lexicon_id = $lexicon_id;
