-- Each node is one level below its parents and a root is at 0, so the taxonomy has no cycle.
SELECT nodes.synset_id, own.min_depth, own.max_depth
FROM (FROM lx_synsets WHERE node_id = synset_id) AS nodes
LEFT JOIN lx_depths AS own ON own.synset_id = nodes.synset_id
LEFT JOIN lx_taxonomy ON lx_taxonomy.synset_id = nodes.synset_id
LEFT JOIN lx_depths AS parents ON parents.synset_id = parent_id
GROUP BY nodes.synset_id, own.min_depth, own.max_depth
HAVING own.min_depth IS DISTINCT FROM coalesce(min(parents.min_depth) + 1, 0)
    OR own.max_depth IS DISTINCT FROM coalesce(max(parents.max_depth) + 1, 0);
