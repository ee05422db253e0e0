-- One row per lexicon that could borrow a taxonomy: it has no hypernyms and was told no lender.
SELECT lexicon_id, name
FROM lx_lexicons
WHERE NOT json_exists(settings, '$.taxonomy')
    AND lexicon_id NOT IN (SELECT lexicon_id FROM lx_synsets SEMI JOIN lx_taxonomy USING (synset_id))
ORDER BY lexicon_id;
