-- The lexicons that use the same taxonomy as this one, beside the lexicon that owns it.
SELECT lexicon_id, taxonomy_id
FROM lx_lexicons
WHERE taxonomy_id = (SELECT taxonomy_id FROM lx_lexicons WHERE lexicon_id = $lexicon_id)
ORDER BY lexicon_id;
