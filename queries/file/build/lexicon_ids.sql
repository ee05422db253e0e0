-- The lexicons, those that own a taxonomy first.
SELECT lexicon_id FROM lx_lexicons ORDER BY lexicon_id <> taxonomy_id, lexicon_id;
