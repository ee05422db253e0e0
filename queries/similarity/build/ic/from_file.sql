-- Fills a model from counts that are already summed up the taxonomy, taken as they are.
-- A synset that they leave out, or count as zero, has no IC.
INSERT INTO lx_ic BY NAME
WITH given AS (
    SELECT lx_synsets.node_id, max(lx_given.count) AS count, max(lx_given.total) AS total
    FROM lx_given
    INNER JOIN lx_found USING (pos, byte_offset)
    INNER JOIN lx_synsets USING (synset_id)
    GROUP BY lx_synsets.node_id
)

SELECT $model_id AS model_id, node_id AS synset_id, ln(total / nullif(count, 0)) AS ic, coalesce(count, 0) AS count
FROM lx_rooted_nodes
LEFT JOIN given USING (node_id)
WHERE lx_rooted_nodes.lexicon_id = $taxonomy_id AND node_id >= 0
ORDER BY node_id;

-- Gives a synset with a greater count than its parent's, if there is one. The published files omit a few parents.
SELECT lx_synsets.name
FROM lx_taxonomy
INNER JOIN lx_ic AS child ON lx_taxonomy.synset_id = child.synset_id AND child.model_id = $model_id
INNER JOIN lx_ic AS parent ON lx_taxonomy.parent_id = parent.synset_id AND parent.model_id = $model_id
INNER JOIN lx_synsets ON child.synset_id = lx_synsets.synset_id
WHERE child.count > parent.count AND parent.count > 0
ORDER BY 1;
