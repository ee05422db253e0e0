-- The rows of a table of node pairs (x, y), each with its closeness by way of its lowest common ancestor.
-- That is the best under every formula if the common ancestors form a chain with the fewest links through the
-- lowest, which `is_plain` tells.
CREATE MACRO lx_by_lowest(lx_lowest_of, lx_measure, lx_model_id) AS TABLE
WITH lx_sides AS (
    SELECT
        lx_pair.*,
        lx_x.ancestors,
        lx_x.distances,
        lx_x.depths,
        lx_x.ics,
        lx_x.ic AS ic_x,
        lx_x.height,
        lx_x.top_ic,
        lx_y.ancestors AS y_ancestors,
        lx_y.distances AS y_distances,
        lx_y.ic AS ic_y,
        lx_shared(lx_x.ancestors, lx_y.ancestors) AS shared
    FROM query_table(lx_lowest_of) AS lx_pair
    LEFT JOIN lx_profiles_under(lx_model_id) AS lx_x ON lx_pair.x = lx_x.term_id
    LEFT JOIN lx_profiles_under(lx_model_id) AS lx_y ON lx_pair.y = lx_y.term_id
),

lx_lowest AS (
    SELECT
        lx_s.*,
        list_position(lx_s.ancestors, lx_s.shared[-1]) AS place,
        CASE WHEN lx_uses_links(lx_measure) THEN list_transform(
            lx_s.shared,
            lambda lx_each: lx_s.distances[list_position(lx_s.ancestors, lx_each)]
            + lx_s.y_distances[list_position(lx_s.y_ancestors, lx_each)]
        ) END AS links
    FROM lx_sides AS lx_s
)

SELECT
    lx_s.*,
    len(lx_s.shared) = lx_s.depths[lx_s.place] AND coalesce(lx_s.links[-1] = list_min(lx_s.links), true) AS is_plain,
    lx_closeness_via(
        lx_formula_of(lx_measure), lx_s.links[-1], lx_s.depths[lx_s.place], lx_s.ics[lx_s.place], lx_s.ic_x,
        lx_s.ic_y, lx_s.height, lx_s.top_ic
    ) AS closeness
FROM lx_lowest AS lx_s;

-- One row per row (position, pos, weight, x, y) of a table of node pairs that has a closeness: the best over its
-- common ancestors. All but a few pairs in a hundred are plain, and need only the lowest tried.
CREATE MACRO lx_node_closeness(lx_node_table, lx_measure, lx_model_id) AS TABLE
WITH lx_guessed AS (
    SELECT lx_g.position, lx_g.pos, lx_g.weight, lx_g.x, lx_g.y, lx_g.is_plain, lx_g.closeness
    FROM lx_by_lowest(lx_node_table, lx_measure, lx_model_id) AS lx_g
),

lx_tangled AS (
    SELECT DISTINCT 0 AS position, lx_g.x, lx_g.y FROM lx_guessed AS lx_g WHERE NOT lx_g.is_plain
),

lx_untangled AS (
    SELECT lx_m.x, lx_m.y, max(lx_closeness_via(
        lx_formula_of(lx_measure), lx_m.links, lx_m.depth, lx_m.ic, lx_m.ic_x, lx_m.ic_y, lx_m.height, lx_m.top_ic
    )) AS closeness
    FROM lx_pair_meetings('lx_tangled', lx_model_id) AS lx_m
    GROUP BY lx_m.x, lx_m.y
)

SELECT lx_g.* EXCLUDE (is_plain) FROM lx_guessed AS lx_g WHERE lx_g.is_plain AND NOT isnan(lx_g.closeness)
UNION ALL
SELECT lx_g.* EXCLUDE (is_plain) REPLACE (lx_best.closeness AS closeness)
FROM lx_guessed AS lx_g
INNER JOIN lx_untangled AS lx_best ON lx_g.x = lx_best.x AND lx_g.y = lx_best.y
WHERE NOT lx_g.is_plain AND NOT isnan(lx_best.closeness);
