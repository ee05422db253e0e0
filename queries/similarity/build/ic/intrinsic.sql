-- Fills a model from the shape of the taxonomy alone. Within a part of speech of N nodes:
--   seco     1 - ln(nodes at or below a) / ln(N)                                 Seco, Veale and Hayes 2004
--   zhou     seco / 2 + ln(D(a)) / (2 ln(greatest D))                            Zhou, Wang and Gu 2008
--   sanchez  -ln((leaves below a / nodes at or above a + 1) / (all leaves + 1))  Sánchez, Batet and Isern 2011
INSERT INTO lx_ic BY NAME
WITH nodes AS (
    SELECT node_id, pos, depth, node_id NOT IN (SELECT parent_id FROM lx_taxonomy) AND node_id >= 0 AS is_leaf
    FROM lx_rooted_nodes
    WHERE lexicon_id = $taxonomy_id
),

wholes AS (
    SELECT pos, count(*) AS all_nodes, count_if(is_leaf) AS all_leaves, max(depth) AS deepest FROM nodes GROUP BY pos
),

below AS (
    SELECT ancestor_id AS node_id, count(*) AS descendants, count_if(is_leaf AND distance > 0) AS leaves
    FROM lx_closure
    INNER JOIN nodes ON lx_closure.synset_id = nodes.node_id
    GROUP BY ancestor_id
),

above AS (
    SELECT node_id, count(*) AS ancestors FROM lx_rooted_closure GROUP BY node_id
),

parts AS (
    SELECT
        node_id,
        coalesce(1 - ln(descendants) / nullif(ln(all_nodes), 0), 0) AS rarity,
        coalesce(ln(depth) / nullif(ln(deepest), 0), 0) AS lowness,
        ln((all_leaves + 1) / (leaves / ancestors + 1)) AS leafiness
    FROM nodes
    INNER JOIN wholes USING (pos)
    INNER JOIN below USING (node_id)
    INNER JOIN above USING (node_id)
)

SELECT
    $model_id AS model_id,
    node_id AS synset_id,
    CASE $method WHEN 'seco' THEN rarity WHEN 'zhou' THEN (rarity + lowness) / 2 WHEN 'sanchez' THEN leafiness END AS ic
FROM parts
ORDER BY node_id;
