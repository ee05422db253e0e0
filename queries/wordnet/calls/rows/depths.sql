-- The least and greatest depth of each synset's node.
SELECT lx_synsets.synset_id, min_depth, max_depth
FROM lx_synsets
JOIN lx_depths ON lx_depths.synset_id = node_id
WHERE lexicon_id IN ($lexicon_id, $taxonomy_id)
ORDER BY ALL;
