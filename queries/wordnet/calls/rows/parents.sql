-- The parents of each synset in the taxonomy, each shown by its first stand-in.
SELECT children.synset_id, min(parents.synset_id)
FROM lx_synsets AS children
JOIN lx_taxonomy ON lx_taxonomy.synset_id = children.node_id
JOIN lx_stand_ins($lexicon_id) AS parents ON parents.node_id = parent_id
WHERE lexicon_id IN ($lexicon_id, $taxonomy_id)
GROUP BY children.synset_id, parent_id
ORDER BY ALL;
