-- The links of each synset, borrowed ones included.
SELECT source_id, relation, target_id
FROM lx_links($lexicon_id)
ORDER BY source_id, place, target_id;
