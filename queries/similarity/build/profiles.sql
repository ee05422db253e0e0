-- Adds the profiles that the terms of one taxonomy lack under its IC models.
-- The part that no model affects is gathered once, and each model's ICs are then looked up by position.
INSERT INTO lx_profiles BY NAME
WITH wanted AS (
    SELECT DISTINCT lx_ic_models.model_id, lx_terms.term_id, lx_terms.lexicon_id
    FROM lx_terms
    INNER JOIN lx_lexicons USING (lexicon_id)
    INNER JOIN lx_ic_models ON lx_lexicons.taxonomy_id = lx_ic_models.lexicon_id
    ANTI JOIN lx_profiles AS present ON lx_ic_models.model_id = present.model_id AND lx_terms.term_id = present.term_id
    WHERE lx_lexicons.taxonomy_id = $taxonomy_id
),

nodes AS (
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
        lineages.ancestor_id,
        lineages.depth,
        min(lineages.distance) AS distance,
        sum(lx_terms.probability) AS mass,
        count(forks.node_id) > 0 AS forked,
        list(lx_terms.node_id) AS senses
    FROM lx_terms
    INNER JOIN lineages ON lx_terms.node_id = lineages.node_id
    LEFT JOIN forks ON lineages.node_id = forks.node_id AND lineages.depth = forks.depth
    WHERE lx_terms.term_id IN (SELECT term_id FROM wanted)
    GROUP BY ALL
),

gathered AS (
    SELECT
        term_id,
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
    GROUP BY term_id
),

-- Ordering the finished lists is far quicker than seven ordered aggregates.
shapes AS (
    SELECT term_id, any_node_id, list_select(COLUMNS(* EXCLUDE (term_id, any_node_id, top_down)), top_down) AS "\0"
    FROM gathered
),

-- A taxonomy's ids are one unbroken range, so a model's ICs make an array.
models AS (
    SELECT model_id, min(synset_id) - 1 AS before_first, list(ic ORDER BY synset_id) AS ic_at
    FROM lx_ic
    WHERE model_id IN (SELECT model_id FROM wanted)
    GROUP BY model_id
),

filled AS (
    SELECT
        models.model_id,
        shapes.* EXCLUDE (senses),
        CASE WHEN term_id >= 0 THEN ic_at[term_id - before_first] END AS ic,
        list_transform(
            ancestors,
            lambda node: CASE WHEN node < 0 THEN 0 ELSE coalesce(ic_at[node - before_first], 'nan'::DOUBLE) END
        ) AS ics,
        list_transform(
            senses, lambda under: list_min(list_transform(under, lambda node: ic_at[node - before_first]))
        ) AS least_ics
    FROM shapes, models
),

tops AS (
    SELECT model_id, pos, max(ic) AS top_ic
    FROM lx_ic
    INNER JOIN nodes ON lx_ic.synset_id = nodes.node_id
    GROUP BY ALL
)

SELECT filled.* EXCLUDE (any_node_id), wanted.lexicon_id, nodes.height, tops.top_ic
FROM filled
INNER JOIN wanted USING (model_id, term_id)
INNER JOIN nodes ON filled.any_node_id = nodes.node_id
INNER JOIN tops USING (model_id, pos)
ORDER BY model_id, term_id;
