-- The closure holds each node at distance 0, and each ancestor of its parents at the least distance.
WITH expected AS (
    SELECT synset_id, synset_id AS ancestor_id, 0 AS distance FROM lx_synsets WHERE node_id = synset_id
    UNION ALL
    SELECT lx_taxonomy.synset_id, ancestor_id, min(distance) + 1
    FROM lx_taxonomy
    JOIN lx_closure ON lx_closure.synset_id = parent_id
    GROUP BY ALL
)
SELECT synset_id, ancestor_id, lx_closure.distance AS stored, expected.distance AS expected
FROM lx_closure
FULL JOIN expected USING (synset_id, ancestor_id)
WHERE lx_closure.distance IS DISTINCT FROM expected.distance;
