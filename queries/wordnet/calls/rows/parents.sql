-- The parents of each synset in the taxonomy, each shown by the lexicon's first synset there, if it has one.
SELECT children.synset_id, coalesce(min(own.synset_id), parent_id)
FROM lx_synsets AS children
JOIN lx_taxonomy ON lx_taxonomy.synset_id = children.node_id
LEFT JOIN lx_synsets AS own ON own.node_id = parent_id AND own.lexicon_id = $lexicon_id
WHERE children.lexicon_id IN ($lexicon_id, $taxonomy_id)
GROUP BY children.synset_id, parent_id
ORDER BY ALL;
