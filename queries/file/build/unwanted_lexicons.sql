-- The lexicons that are neither named nor lend their taxonomy to one that is, borrowers first.
SELECT name
FROM lx_lexicons
WHERE lexicon_id NOT IN (
    SELECT unnest([lexicon_id, taxonomy_id]) FROM lx_lexicons WHERE list_contains($lexicons::VARCHAR[], name)
)
ORDER BY lexicon_id = taxonomy_id, lexicon_id;
