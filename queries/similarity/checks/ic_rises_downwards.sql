-- IC is never negative, and never falls from a synset to its child.
SELECT child.model_id, child.synset_id
FROM lx_ic AS child
LEFT JOIN lx_taxonomy ON child.synset_id = lx_taxonomy.synset_id
LEFT JOIN lx_ic AS parent ON child.model_id = parent.model_id AND lx_taxonomy.parent_id = parent.synset_id
WHERE
    child.ic < coalesce(parent.ic, 0) - 1e-12
    -- A file's counts are taken as they are.
    AND child.model_id IN (SELECT model_id FROM lx_ic_models WHERE checksum IS NULL);
