-- Stages lx_shapes: the part of each term's profile that no IC model affects. It covers the terms of one lexicon,
-- or if that is NULL of all that use the taxonomy. Gives the ids of the taxonomy's models.
CREATE OR REPLACE TEMP TABLE lx_shapes AS
WITH nodes AS (
    SELECT node_id, pos, depth, max(depth) OVER (PARTITION BY pos) - 1 AS height
    FROM lx_rooted_nodes
    WHERE lexicon_id = $taxonomy_id
),

parents AS (
    SELECT node_id, max(ancestor_id) AS parent_id FROM lx_rooted_closure WHERE distance = 1 GROUP BY node_id
),

lineages AS (
    SELECT lx_rooted_closure.*, nodes.depth
    FROM lx_rooted_closure
    INNER JOIN nodes ON lx_rooted_closure.ancestor_id = nodes.node_id
),

forks AS (
    SELECT node_id, depth FROM lineages GROUP BY node_id, depth HAVING count(*) > 1
),

term_ancestors AS (
    SELECT
        lx_terms.term_id,
        lx_terms.lexicon_id,
        lineages.ancestor_id,
        lineages.depth,
        min(lineages.distance) AS distance,
        sum(lx_terms.probability) AS mass,
        count(forks.node_id) > 0 AS forked,
        list(lx_terms.node_id) AS senses
    FROM lx_terms
    INNER JOIN lineages ON lx_terms.node_id = lineages.node_id
    LEFT JOIN forks ON lineages.node_id = forks.node_id AND lineages.depth = forks.depth
    WHERE $lexicon_id IS NULL OR lx_terms.lexicon_id = $lexicon_id
    GROUP BY ALL
),

gathered AS (
    SELECT
        term_id,
        lexicon_id,
        max(ancestor_id) AS any_node_id,
        list_grade_up(list((depth::BIGINT << 32) + ancestor_id)) AS top_down,
        list(ancestor_id) AS ancestors,
        list(distance) AS distances,
        list(depth) AS depths,
        list(mass) AS masses,
        list(parent_id) AS parents,
        list(forked) AS forks,
        list(senses) AS senses
    FROM term_ancestors
    LEFT JOIN parents ON term_ancestors.ancestor_id = parents.node_id
    GROUP BY term_id, lexicon_id
)

-- Ordering the finished lists is far quicker than seven ordered aggregates.
SELECT
    term_id,
    lexicon_id,
    nodes.pos,
    nodes.height,
    list_select(COLUMNS('^(ancestors|distances|depths|masses|parents|forks|senses)$'), top_down) AS "\0"
FROM gathered
INNER JOIN nodes ON gathered.any_node_id = nodes.node_id
ORDER BY term_id;

CREATE OR REPLACE TEMP TABLE lx_new_profiles AS FROM lx_profiles LIMIT 0;

SELECT model_id FROM lx_ic_models WHERE lexicon_id = $taxonomy_id ORDER BY model_id;
